//! Questions that the solver judges.

mod board;
mod build;
mod choices;
mod find_bug;
mod number;
pub mod parts;
mod play;

pub use number::show_number;
pub use play::show_find_move;
