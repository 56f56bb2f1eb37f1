//! What a board of piles and bit columns shows at one moment.

use super::{LARGEST_PILE, Piles};
use crate::games::nim::Nim;
use crate::lesson::widgets::written::xor_equation;
use crate::play::Edit;
use crate::theory::{Move, Position};

#[derive(Clone, Debug)]
pub struct BitTable {
    pub rows: Vec<PileRow>,
    /// The lit columns, as a mask.
    pub columns: u64,
    /// The lines under the rule: an equation, and the number whose bits stand beside it.
    pub totals: Vec<(String, u64)>,
    /// How many columns there are.
    pub places: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct PileRow {
    /// The pile as the learner set it.
    pub size: u64,
    /// What is left of it after the move that is shown.
    pub left: u64,
    /// The groups of stones to ring, as a mask.
    pub ringed: u64,
    /// The size that it would need for nim-sum 0, where that is the point.
    pub target: Option<u64>,
}

impl BitTable {
    pub(super) fn of(piles: &Position) -> Self {
        Self::between(piles, piles)
    }

    pub(super) fn after(piles: &Position, take: &Move) -> Self {
        Self::between(piles, &piles.after(take))
    }

    pub(super) fn between(before: &Position, after: &Position) -> Self {
        let row = |(size, left)| PileRow { size, left, ringed: 0, target: None };
        Self {
            rows: before.sizes().zip(after.sizes()).map(row).collect(),
            columns: 0,
            totals: vec![(xor_equation(after.sizes()), after.nim_sum())],
            places: LARGEST_PILE.ilog2() + 1,
        }
    }

    pub(super) fn lighting(self, columns: u64) -> Self {
        Self { columns, ..self }
    }

    pub(super) fn ringing(mut self, piles: impl IntoIterator<Item = usize>, groups: u64) -> Self {
        for pile in piles {
            self.rows[pile].ringed |= groups;
        }
        self
    }

    /// The piles before the move that is shown.
    pub(super) fn before(&self) -> Position {
        Nim::position(self.rows.iter().map(|row| row.size))
    }

    /// The piles after an edit of those before the move.
    pub(super) fn edited(&self, edit: &Edit) -> Position {
        edit.apply(&self.before()).unwrap_or_else(|_| self.before())
    }

    /// The piles whose bits are shown.
    pub fn shown(&self) -> Position {
        Nim::position(self.rows.iter().map(|row| row.left))
    }
}
