//! Boards to edit and play on.

mod board;
mod game;

pub use board::EditBoard;
pub use game::PlayGame;
use serde::Deserialize;

use super::Entry;
use crate::play::Session;
use crate::play::line::Line;

pub const WIDGETS: &[Entry] = &[Entry::of::<EditBoard>(), Entry::of::<PlayGame>()];

/// Something that the solver knows, and a widget may show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Verdict,
    Values,
    Xor,
    Moves,
}

impl Answer {
    pub const ALL: [Self; 4] = [Self::Verdict, Self::Values, Self::Xor, Self::Moves];
}

fn line(session: &Session) -> Option<String> {
    Line::for_link(session.position())
}
