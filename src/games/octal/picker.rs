//! Choosing a move in a row: the first number is the pins taken, and the second those that stay on their left.

use super::Octal;
use crate::games::taken;
use crate::msg;
use crate::text::Message;
use crate::theory::{Aim, Direction, Game, Part, Picker, Remainder, portion};

impl Octal {
    /// The amounts that the code names, whether or not a row has room for them.
    pub fn amounts(&self) -> impl DoubleEndedIterator<Item = u64> {
        (0..self.code.digits.len() as u64).filter(|&amount| self.code.digits[amount as usize] != 0)
    }

    /// In Dawson's chess, the move that pushes the pawn in `column` of a row of `size`.
    pub fn push(column: u64, size: u64) -> Aim {
        let left = column.saturating_sub(1);
        Aim((column + 2).min(size) - left, left)
    }

    pub(super) fn pushed(Aim(take, left): Aim) -> u64 {
        if take == 3 || left > 0 { left + 1 } else { 0 }
    }
}

impl Picker for Octal {
    fn action(&self, game: &dyn Game, part: &Part, aim: Aim) -> Option<Message> {
        match self.is_dawson() {
            true => Some(msg!("play-push", column = Self::pushed(aim) + 1)),
            false => Some(game.wording(part, &self.leaves(part, aim)?).action),
        }
    }

    fn leaves(&self, part: &Part, Aim(take, left): Aim) -> Option<Remainder> {
        Some(match (left, part.size().checked_sub(take)?.checked_sub(left)?) {
            (0, rest) | (rest, 0) => Part::pile(rest).alone(),
            (left, right) => Part::two_piles(left, right),
        })
    }

    fn aim_of(&self, part: &Part, leaves: &[Part]) -> Option<Aim> {
        Some(Aim(taken(part, leaves, 0), leaves.first()?.size()))
    }

    fn near(&self, part: &Part, first: Aim, share: f64) -> Aim {
        Aim(first.0, portion(part.size(), share))
    }

    fn fields(&self) -> [Option<Message>; 2] {
        match self.code.unequal {
            true => [None, Some(msg!("play-field-first-new"))],
            false => [Some(msg!("play-field-pins")), Some(msg!("play-field-on-left"))],
        }
    }

    /// Sideways it slides, and otherwise takes more or fewer. Only the ends and the middle of a row can be special.
    fn nudge(&self, part: &Part, Aim(take, left): Aim, direction: Direction) -> Vec<Aim> {
        let end = |take| part.size().saturating_sub(take);
        let nearby = |take| [left.min(end(take)), 1, end(take)].map(|left| Aim(take, left));
        match direction {
            Direction::Right => [left + 1, left + 2, end(take)].map(|left| Aim(take, left)).into(),
            Direction::Left => [1, 2, left].map(|back| Aim(take, left.saturating_sub(back))).into(),
            Direction::Up => self.amounts().filter(|&other| other > take).flat_map(nearby).collect(),
            Direction::Down => self.amounts().rev().filter(|&other| other < take).flat_map(nearby).collect(),
        }
    }
}
