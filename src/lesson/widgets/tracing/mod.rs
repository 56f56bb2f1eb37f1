//! The recursion, step by step.

mod compact;
mod find_bug;
mod memo_savings;
mod negative_index;
mod shared_seen;
mod two_orders;

pub use compact::CompactTracer;
pub use find_bug::FindBug;
pub use memo_savings::MemoSavings;
pub use negative_index::NegativeIndex;
pub use shared_seen::SharedSeen;
pub use two_orders::TwoOrders;

use super::Setting;
use crate::msg;
use crate::theory::{Error, GameRef, Part, Position, Result, Shape};

/// One pile in normal play, which the learner may resize.
#[derive(Clone, Debug)]
pub struct Pile {
    pub game: GameRef,
    pub size: u64,
}

impl Pile {
    fn read(text: &str, most: u64, setting: &Setting<'_>) -> Result<Self> {
        let position = setting.position(text)?;
        match position.parts().take(2).collect::<Vec<_>>()[..] {
            [(_, game, part)] if !position.misere && game.shape() == Shape::Piles && part.size() <= most => {
                Ok(Self { game: game.clone(), size: part.size() })
            }
            _ => Err(Error::input(msg!("tracing-one-pile", most = most))),
        }
    }

    pub fn position(&self) -> Position {
        Position::of(self.game.clone(), [Part::pile(self.size)])
    }
}
