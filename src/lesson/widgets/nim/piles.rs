//! A few Nim piles, small enough to draw stone by stone.

use std::ops::RangeInclusive;

use crate::lesson::widgets::Setting;
use crate::lesson::widgets::bounds::list_within;
use crate::msg;
use crate::text::excerpt;
use crate::theory::{Error, Move, Part, Position, Result, Work, nim_sum};

/// Four bits.
pub const LARGEST_PILE: u64 = 15;
pub const MOST_PILES: usize = 5;

/// The powers of two that add up to `number`, largest first.
pub fn powers(number: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).rev().map(|place| 1 << place).filter(move |power| number & power != 0)
}

/// A position of the one game `name`, in normal play.
pub(super) fn read(
    setting: &Setting<'_>,
    text: &str,
    name: &str,
    count: RangeInclusive<usize>,
    largest: u64,
) -> Result<Position> {
    let position = setting.position(text)?;
    match position.terms.as_slice() {
        [term] if term.game.name() == name && !position.misere => {
            list_within("position", term.parts.iter().flat_map(Part::sizes).collect(), count, largest)?;
            Ok(position)
        }
        _ => Err(Error::input(msg!("nim-needs-game", game = name, text = excerpt(text)))),
    }
}

pub(super) fn read_piles(setting: &Setting<'_>, text: &str) -> Result<Position> {
    read(setting, text, "nim", 1..=MOST_PILES, LARGEST_PILE)
}

/// What the figures ask of a small Nim position. Nothing can fail at this size.
pub trait Piles {
    fn pile(&self, index: usize) -> u64;
    fn nim_sum(&self) -> u64;
    fn stones(&self) -> u64;
    /// The piles whose binary digits include `power`.
    fn holders(&self, power: u64) -> Vec<usize>;
    fn all_moves(&self) -> Vec<Move>;
    fn winning_move(&self) -> Option<Move>;
}

impl Piles for Position {
    fn pile(&self, index: usize) -> u64 {
        self.sizes().nth(index).unwrap_or(0)
    }

    fn nim_sum(&self) -> u64 {
        nim_sum(self.sizes())
    }

    fn stones(&self) -> u64 {
        self.parts().flat_map(|(.., part)| part.sizes()).sum()
    }

    fn holders(&self, power: u64) -> Vec<usize> {
        self.sizes().enumerate().filter(|(_, size)| size & power != 0).map(|(index, _)| index).collect()
    }

    fn all_moves(&self) -> Vec<Move> {
        self.moves(usize::MAX, &Work::default()).unwrap_or_default()
    }

    fn winning_move(&self) -> Option<Move> {
        self.solve(&Work::default()).ok()?.winning_moves.into_iter().next()
    }
}
