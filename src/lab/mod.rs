//! Patterns and guesses about a table of values. No egui.

pub mod csv;
mod desk;
mod envelope;
mod explanation;
mod extent;
pub mod guess;
mod pattern;
mod survey;
mod window;

pub use desk::{Compiled, Desk, tidy_indent};
pub use explanation::{Explanation, Reached};
pub use extent::{Extent, Form};
pub use pattern::{Pattern, Repeat};
pub use survey::Survey;
pub use window::Window;
