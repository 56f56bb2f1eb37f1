//! Patterns and guesses about a table of values. No egui.

pub mod csv;
mod envelope;
mod explanation;
mod extent;
pub mod guess;
mod input;
mod pattern;
mod survey;
mod window;

pub use explanation::{Explanation, Reached};
pub use extent::{Extent, Form};
pub use input::{Compiled, LabInput, tidy_indent};
pub use pattern::{Pattern, Repeat};
pub use survey::Survey;
pub use window::Window;
