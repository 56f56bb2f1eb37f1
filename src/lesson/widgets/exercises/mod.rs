//! Questions that the solver judges. Practice is made of these too.

mod beat;
mod build;
mod build_set;
mod find_move;
mod goal;
mod hints;
mod marking;
mod number;
mod pick;
mod predict;
mod question;
pub mod reasons;
mod statements;
mod variation;

pub use beat::{Beat, First};
pub use build::BuildPosition;
pub use build_set::BuildSet;
pub use find_move::{FindMove, Wanted};
pub use goal::{Count, Finding, Goal, Property};
pub use marking::{Marking, Replay};
pub use number::{Number, PileValues, read_answer};
pub use pick::Pick;
pub use predict::Predict;
pub use question::{Cell, Question};
pub use reasons::{By, Solved};
pub use statements::Statements;

use crate::theory::{Budget, Work};

/// For judging an answer in the frame. The question was solved within the same budget when it was built.
pub fn brief_work() -> Work {
    Work::new(Budget { seconds: 1 })
}
