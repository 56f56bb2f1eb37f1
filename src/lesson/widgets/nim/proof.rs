//! One claim of the proof of the XOR rule, stepped through on the learner's piles.

use serde::Deserialize;

use super::claims::{self, Step};
use super::{PileEdit, Piles, Scene, Take};
use crate::lesson::widgets::{Remark, Setting, Widget};
use crate::theory::Result;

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
    fn position(&self) -> Option<String> {
        Some(self.scene().shown().notation())
    }
}

impl Claim {
    fn steps(self, piles: &Piles) -> Vec<Step> {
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
        Ok(Self { claim, steps: claim.steps(&Piles::read(setting, &position)?), wanted: 0 })
    }

    pub fn at(&self) -> usize {
        self.wanted.min(self.steps.len() - 1)
    }

    pub fn go_to(&mut self, step: usize) {
        self.wanted = step;
    }

    pub fn scene(&self) -> &Scene {
        &self.steps[self.at()].scene
    }

    pub fn remarks(&self) -> Vec<&Remark> {
        self.steps.iter().map(|step| &step.remark).collect()
    }

    pub fn edit(&mut self, edit: PileEdit) {
        let mut piles = self.scene().before();
        piles.edit(edit);
        self.steps = self.claim.steps(&piles);
        if matches!(self.claim, Claim::End | Claim::Play) {
            self.wanted = 0;
        }
    }

    /// Whether the learner chooses the move that the steps follow.
    pub fn takes_moves(&self) -> bool {
        self.claim == Claim::Leave && self.steps.len() > 1
    }

    pub fn follow(&mut self, take: Take) {
        self.steps = claims::leave(&self.scene().before(), Some(take));
        self.wanted = self.wanted.max(1);
    }

    /// The edit that gives the piles nim-sum 0, where the claim needs that and they lack it.
    pub fn repair(&self) -> Option<PileEdit> {
        let take = self.scene().before().winning_move().filter(|_| self.claim == Claim::Leave)?;
        Some(PileEdit::Set(take.pile, take.leaves))
    }
}
