//! Questions that the solver judges.

mod board;
mod build;
mod choices;
mod number;
pub mod parts;
mod play;

pub use number::show_number;
pub use play::show_find_move;

use super::Drawing;
use crate::lesson::widgets::exercises::{
    Beat, BuildPosition, BuildSet, Choose, FalseStep, FindMove, Number, Pick, Predict,
};

pub const DRAWINGS: &[Drawing] = &[
    Drawing::of::<Predict>(),
    Drawing::of::<Pick>(),
    Drawing::of::<FindMove>(),
    Drawing::of::<Number>(),
    Drawing::of::<Beat>(),
    Drawing::of::<BuildPosition>(),
    Drawing::of::<BuildSet>(),
    Drawing::of::<FalseStep>(),
    Drawing::of::<Choose>(),
];
