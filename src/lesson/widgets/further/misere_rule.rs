//! The proof of misère Nim's rule, run on the learner's piles.

use serde::Deserialize;

use super::conventions::nim;
use crate::diagram::short_name;
use crate::lesson::widgets::bounds::list_within;
use crate::lesson::widgets::nim::Piles;
use crate::lesson::widgets::{Setting, Widget};
use crate::msg;
use crate::text::Message;
use crate::theory::{Move, Outcome, Position, Result, Work};

pub const LARGEST: u64 = 9;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    piles: Vec<u64>,
}

pub struct MisereRule {
    pub piles: Position,
}

/// A pile is big if it has two stones or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    NoBigPile,
    OneBigPile,
    SeveralUnbalanced,
    SeveralBalanced,
}

impl MisereRule {
    pub fn build(Parameters { piles }: Parameters, _: &Setting<'_>) -> Result<Self> {
        Ok(Self { piles: nim(&list_within("piles", piles, 1..=5, LARGEST)?, true) })
    }

    pub fn outcome(&self) -> Outcome {
        self.piles.outcome(&Work::default()).unwrap_or(Outcome::N)
    }

    /// A winning move or, with none, taking one stone from a largest pile.
    pub fn next(&self) -> Option<Move> {
        let (pile, size) = self.piles.sizes().enumerate().max_by_key(|&(_, size)| size)?;
        self.piles.winning_move().or(Some(Move::to_pile(pile, size.checked_sub(1)?)))
    }

    pub fn case(&self) -> Case {
        match self.piles.sizes().filter(|&pile| pile > 1).count() {
            0 => Case::NoBigPile,
            1 => Case::OneBigPile,
            _ if self.piles.nim_sum() == 0 => Case::SeveralBalanced,
            _ => Case::SeveralUnbalanced,
        }
    }

    pub fn argument(&self) -> Message {
        let Some(next) = self.next().map(|chosen| self.piles.after(&chosen)) else {
            return msg!("further-rule-over");
        };
        let (ones, after) =
            (|piles: &Position| piles.sizes().filter(|&pile| pile == 1).count(), short_name(&next));
        match self.case() {
            Case::NoBigPile if self.outcome() == Outcome::P => {
                msg!("further-rule-odd", ones = ones(&self.piles))
            }
            Case::NoBigPile => msg!("further-rule-even", ones = ones(&self.piles)),
            Case::OneBigPile => msg!("further-rule-one-big", after = after, ones = ones(&next)),
            Case::SeveralUnbalanced => {
                msg!("further-rule-unbalanced", sum = self.piles.nim_sum(), after = after)
            }
            Case::SeveralBalanced => msg!("further-rule-balanced", after = after, sum = next.nim_sum()),
        }
    }
}

impl Widget for MisereRule {
    fn position(&self) -> Option<String> {
        Some(self.piles.to_string())
    }
}

impl Case {
    pub const ALL: [Self; 4] =
        [Self::NoBigPile, Self::OneBigPile, Self::SeveralUnbalanced, Self::SeveralBalanced];

    pub fn name(self) -> Message {
        match self {
            Self::NoBigPile => msg!("further-case-none"),
            Self::OneBigPile => msg!("further-case-one"),
            Self::SeveralUnbalanced => msg!("further-case-unbalanced"),
            Self::SeveralBalanced => msg!("further-case-balanced"),
        }
    }
}
