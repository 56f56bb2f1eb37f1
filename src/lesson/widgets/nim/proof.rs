//! One claim of the proof of the XOR rule, stepped through on the learner's piles.

use serde::Deserialize;

use super::claims::{self, Step};
use super::piles::read_piles;
use super::{BitTable, Piles};
use crate::lesson::widgets::{Remark, Setting, Task, Widget};
use crate::play::Edit;
use crate::theory::{Move, Position, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Claim {
    End,
    Reach,
    Leave,
    Play,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    position: String,
    claim: Claim,
}

pub struct XorProof {
    claim: Claim,
    /// Never empty.
    steps: Vec<Step>,
    /// Kept while a failed premise leaves fewer steps, so that an edit comes back to the same one.
    wanted: usize,
}

impl Widget for XorProof {
    fn task(&self) -> Option<Task> {
        Some(Task::steps(self.at() > 0 && self.at() + 1 == self.steps.len()))
    }

    fn position(&self) -> Option<String> {
        Some(self.table().shown().to_string())
    }
}

impl Claim {
    fn steps(self, piles: &Position) -> Vec<Step> {
        match self {
            Self::End => claims::end(piles),
            Self::Reach => claims::reach(piles),
            Self::Leave => claims::leave(piles, None),
            Self::Play => claims::play(piles),
        }
    }
}

impl XorProof {
    pub fn build(Parameters { position, claim }: Parameters, setting: &Setting<'_>) -> Result<Self> {
        Ok(Self { claim, steps: claim.steps(&read_piles(setting, &position)?), wanted: 0 })
    }

    pub fn at(&self) -> usize {
        self.wanted.min(self.steps.len() - 1)
    }

    pub fn go_to(&mut self, step: usize) {
        self.wanted = step;
    }

    pub fn table(&self) -> &BitTable {
        &self.steps[self.at()].table
    }

    pub fn remarks(&self) -> Vec<&Remark> {
        self.steps.iter().map(|step| &step.remark).collect()
    }

    pub fn edit(&mut self, edit: &Edit) {
        self.steps = self.claim.steps(&self.table().edited(edit));
        if matches!(self.claim, Claim::End | Claim::Play) {
            self.wanted = 0;
        }
    }

    /// Whether the learner chooses the move that the steps follow.
    pub fn takes_moves(&self) -> bool {
        self.claim == Claim::Leave && self.steps.len() > 1
    }

    pub fn follow(&mut self, take: Move) {
        self.steps = claims::leave(&self.table().before(), Some(take));
        self.wanted = self.wanted.max(1);
    }

    /// The edit that gives the piles nim-sum 0, where the claim needs that and they lack it.
    pub fn repair(&self) -> Option<Edit> {
        let take = self.table().before().winning_move().filter(|_| self.claim == Claim::Leave)?;
        Some(Edit::pile(take.place.index, take.left()))
    }
}
