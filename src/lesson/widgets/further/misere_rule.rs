//! The proof of misère Nim's rule, run on the learner's piles.

use serde::Deserialize;

use super::conventions::{nim, sizes, spaced};
use crate::lesson::widgets::bounds::list_within;
use crate::lesson::widgets::{Setting, Widget};
use crate::msg;
use crate::text::Message;
use crate::theory::{Outcome, Result, Work, nim_sum};

pub const LARGEST: u64 = 9;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    piles: Vec<u64>,
}

pub struct MisereRule {
    piles: Vec<u64>,
    pub outcome: Outcome,
    /// What a winning move leaves or, with none, what taking one stone from a largest pile does.
    pub next: Option<Vec<u64>>,
}

/// A pile is big if it has two stones or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    NoBigPile,
    OneBigPile,
    SeveralUnbalanced,
    SeveralBalanced,
}

impl Widget for MisereRule {
    fn position(&self) -> Option<String> {
        Some(nim(&self.piles, true).to_string())
    }
}

impl MisereRule {
    pub fn build(Parameters { piles }: Parameters, setting: &Setting<'_>) -> Result<Self> {
        Self::new(list_within("piles", piles, 1..=5, LARGEST)?, setting.work)
    }

    fn new(piles: Vec<u64>, work: &Work) -> Result<Self> {
        let position = nim(&piles, true);
        let solution = position.solve(work)?;
        let winning = solution.winning_moves.first().map(|chosen| sizes(&position.after(chosen)));
        let largest = (0..piles.len()).filter(|&pile| piles[pile] > 0).max_by_key(|&pile| piles[pile]);
        let stalling = largest
            .map(|largest| (0..piles.len()).map(|pile| piles[pile] - u64::from(pile == largest)).collect());
        Ok(Self { outcome: solution.outcome, next: winning.or(stalling), piles })
    }

    pub fn piles(&self) -> &[u64] {
        &self.piles
    }

    pub fn set(&mut self, piles: Vec<u64>) {
        if let Ok(changed) = Self::new(piles, &Work::default()) {
            *self = changed;
        }
    }

    pub fn case(&self) -> Case {
        match self.piles.iter().filter(|&&pile| pile > 1).count() {
            0 => Case::NoBigPile,
            1 => Case::OneBigPile,
            _ if nim_sum(self.piles.iter().copied()) == 0 => Case::SeveralBalanced,
            _ => Case::SeveralUnbalanced,
        }
    }

    pub fn argument(&self) -> Message {
        let Some(next) = &self.next else { return msg!("further-rule-over") };
        let ones = |piles: &[u64]| piles.iter().filter(|&&pile| pile == 1).count();
        let after = spaced(next);
        match self.case() {
            Case::NoBigPile if self.outcome == Outcome::P => {
                msg!("further-rule-odd", ones = ones(&self.piles))
            }
            Case::NoBigPile => msg!("further-rule-even", ones = ones(&self.piles)),
            Case::OneBigPile => msg!("further-rule-one-big", after = after, ones = ones(next)),
            Case::SeveralUnbalanced => {
                msg!("further-rule-unbalanced", sum = nim_sum(self.piles.iter().copied()), after = after)
            }
            Case::SeveralBalanced => {
                msg!("further-rule-balanced", after = after, sum = nim_sum(next.iter().copied()))
            }
        }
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
