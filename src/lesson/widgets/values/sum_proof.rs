//! The proof of the Sprague–Grundy theorem, run on the learner's own sum.

use std::collections::BTreeSet;

use super::sum::{Sum, ValuedMove};
use crate::lesson::widgets::{PositionOnly, Setting, Task, Widget, written};
use crate::msg;
use crate::text::Message;
use crate::theory::{Nimber, Result, highest_bit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProofStep {
    Claim,
    NothingSmaller,
    Bit,
    Pile,
    Move,
    NeverSame,
    Mex,
}

pub struct SumProof {
    pub sum: Sum,
    pub step: usize,
    /// The smaller number that a move is to reach.
    target: Nimber,
    tried: Option<ValuedMove>,
}

impl Widget for SumProof {
    fn task(&self) -> Option<Task> {
        Some(Task::steps(self.stage() == ProofStep::Mex))
    }

    fn position(&self) -> Option<String> {
        Some(self.sum.position().to_string())
    }
}

impl SumProof {
    pub fn build(parameters: PositionOnly, setting: &Setting<'_>) -> Result<Self> {
        let sum = Sum::read(&parameters.position, setting)?;
        Ok(Self { target: sum.total() / 2, sum, step: 0, tried: None })
    }

    pub fn stages(&self) -> &'static [ProofStep] {
        match self.sum.total() {
            0 => &[ProofStep::Claim, ProofStep::NothingSmaller, ProofStep::NeverSame, ProofStep::Mex],
            _ => &[
                ProofStep::Claim,
                ProofStep::Bit,
                ProofStep::Pile,
                ProofStep::Move,
                ProofStep::NeverSame,
                ProofStep::Mex,
            ],
        }
    }

    pub fn stage(&self) -> ProofStep {
        self.stages()[self.step]
    }

    pub fn edited(&mut self) {
        self.tried = None;
        self.target = self.target.min(self.sum.total().saturating_sub(1));
        self.step = self.step.min(self.stages().len() - 1);
    }

    pub fn aim_at(&mut self, target: Nimber) {
        self.target = target;
        if !matches!(self.stage(), ProofStep::Pile | ProofStep::Move) {
            self.go_to(ProofStep::Bit);
        }
    }

    pub fn try_move(&mut self, take: ValuedMove) {
        self.tried = Some(take);
        self.go_to(ProofStep::NeverSame);
    }

    fn go_to(&mut self, stage: ProofStep) {
        self.step = self.stages().iter().position(|&other| other == stage).unwrap_or(self.step);
    }

    /// The column that the argument is about, as a power of two.
    pub fn bit(&self) -> Option<Nimber> {
        matches!(self.stage(), ProofStep::Bit | ProofStep::Pile)
            .then(|| highest_bit(self.sum.total() ^ self.target))
    }

    /// The move that the argument is about. Until the learner tries one, a rise is the most telling.
    fn take(&self, stage: ProofStep) -> Option<ValuedMove> {
        match stage {
            ProofStep::Pile | ProofStep::Move => self.sum.lowering_to(self.target),
            ProofStep::NeverSame => self.tried.or_else(|| self.sum.takes().min_by_key(|take| !take.raises())),
            _ => None,
        }
    }

    pub fn lit_pile(&self) -> Option<usize> {
        self.take(self.stage()).map(|take| take.pile)
    }

    /// The move to draw as if it had been made.
    pub fn shown_move(&self) -> Option<ValuedMove> {
        self.take(self.stage()).filter(|_| self.stage() != ProofStep::Pile)
    }

    /// The nim-sum that the step is about.
    pub fn lit_total(&self) -> Option<Nimber> {
        match self.stage() {
            ProofStep::Bit => Some(self.target),
            _ => self.take(self.stage()).map(|take| self.sum.total() ^ take.change()),
        }
    }

    /// The nim-sums that the moves leave.
    pub fn reached(&self) -> BTreeSet<Nimber> {
        self.sum.takes().map(|take| self.sum.total() ^ take.change()).collect()
    }

    /// One for each step.
    pub fn sentences(&self) -> Vec<Message> {
        self.stages().iter().map(|&stage| self.sentence(stage)).collect()
    }

    fn sentence(&self, stage: ProofStep) -> Message {
        let (x, y) = (self.sum.total(), self.target);
        let (d, bit) = (x ^ y, highest_bit(x ^ y));
        match (stage, self.take(stage)) {
            (ProofStep::Claim, _) => msg!("values-proof-claim", x = x),
            (ProofStep::NothingSmaller, _) => msg!("values-proof-nothing-smaller"),
            (ProofStep::Bit, _) => msg!("values-proof-bit", x = x, y = y, d = d, bit = bit),
            (ProofStep::Pile, Some(ValuedMove { pile, old, new, .. })) => {
                msg!("values-proof-pile", pile = pile + 1, bit = bit, old = old, d = d, new = new)
            }
            (ProofStep::Move, Some(ValuedMove { from, to, new, .. })) => {
                msg!("values-proof-move", from = from, to = to, new = new, x = x, d = d, y = y)
            }
            (ProofStep::NeverSame, Some(take)) => {
                let change = take.change();
                take.sentence().then(msg!("values-proof-changes", x = x, change = change, total = x ^ change))
            }
            (ProofStep::Mex, _) => msg!("values-proof-mex", set = written::set(self.reached()), x = x),
            (_, None) => msg!("values-proof-no-move"),
        }
    }
}
