//! Euclid's game by its quotients: the choice that a large one gives, and the chain of them.

use serde::Deserialize;

use crate::games::euclid::Euclid;
use crate::lesson::widgets::bounds::within;
use crate::lesson::widgets::{Setting, Widget};
use crate::msg;
use crate::text::Message;
use crate::theory::{Nimber, Outcome, Part, Result, Rules, Work};

pub const LARGEST: u64 = 99;

/// Two numbers, the smaller first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    pub small: u64,
    pub large: u64,
}

impl Pair {
    pub fn new([first, second]: [u64; 2]) -> Self {
        Self { small: first.min(second), large: first.max(second) }
    }

    fn part(self) -> Part {
        Part::pair(self.small, self.large)
    }

    pub fn quotient(self) -> u64 {
        Euclid::quotient(&self.part())
    }

    pub fn remainder(self) -> u64 {
        self.large - self.quotient() * self.small
    }

    /// The pair in which the smaller number still fits `kept` times into what was the larger.
    pub fn keeping(self, kept: u64) -> Self {
        Self::new(Euclid::subtract(&self.part(), self.quotient().saturating_sub(kept)).as_pair().into())
    }

    /// The pairs of Euclid's algorithm, down to the one that holds a 0.
    pub fn chain(self) -> Vec<Self> {
        std::iter::successors(Some(self), |pair| (pair.small > 0).then(|| pair.keeping(0))).collect()
    }

    pub fn value(self) -> Nimber {
        // The game has a formula, which spends no work and so cannot fail.
        Euclid.value(&self.part(), &Work::default()).unwrap_or_default()
    }

    pub fn outcome(self) -> Outcome {
        Outcome::of_value(self.value())
    }

    pub fn winning_move(self) -> Option<Self> {
        (0..self.quotient().min(2)).map(|kept| self.keeping(kept)).find(|pair| pair.outcome() == Outcome::P)
    }

    pub fn label(self) -> String {
        format!("({}, {})", self.small, self.large)
    }

    /// `25 = 3 × 7 + 4`
    fn division(self) -> String {
        let quotient = self.quotient();
        format!("{} = {quotient} × {} + {}", self.large, self.small, self.remainder())
    }
}

pub fn notation([first, second]: [u64; 2]) -> String {
    format!("{} {first} {second}", Euclid.name())
}

pub fn numbers_within([first, second]: [u64; 2], largest: u64) -> Result<[u64; 2]> {
    Ok([within("pair", first, 1..=largest)?, within("pair", second, 1..=largest)?])
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    pair: [u64; 2],
}

/// The proof that a quotient of 2 or more wins.
pub struct EuclidChoice {
    pub numbers: [u64; 2],
    pub step: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChoiceStep {
    Divide,
    TwoMoves,
    Forced,
    Reveal,
    NoChoice,
}

impl Widget for EuclidChoice {
    fn position(&self) -> Option<String> {
        Some(notation(self.numbers))
    }
}

impl EuclidChoice {
    pub fn build(parameters: Parameters, _: &Setting<'_>) -> Result<Self> {
        Ok(Self { numbers: numbers_within(parameters.pair, LARGEST)?, step: 0 })
    }

    pub fn pair(&self) -> Pair {
        Pair::new(self.numbers)
    }

    pub fn stages(&self) -> &'static [ChoiceStep] {
        match self.pair().quotient() {
            1 => &[ChoiceStep::Divide, ChoiceStep::NoChoice],
            _ => &[ChoiceStep::Divide, ChoiceStep::TwoMoves, ChoiceStep::Forced, ChoiceStep::Reveal],
        }
    }

    pub fn stage(&self) -> ChoiceStep {
        self.stages()[self.step]
    }

    pub fn edited(&mut self) {
        self.step = self.step.min(self.stages().len() - 1);
    }

    /// The pair, and then the options that the step speaks of.
    pub fn shown(&self) -> Vec<Pair> {
        let pair = self.pair();
        match self.stage() {
            ChoiceStep::Divide => vec![pair],
            ChoiceStep::NoChoice => vec![pair, pair.keeping(0)],
            _ => vec![pair, pair.keeping(1), pair.keeping(0)],
        }
    }

    pub fn shows_outcomes(&self) -> bool {
        matches!(self.stage(), ChoiceStep::Reveal | ChoiceStep::NoChoice)
    }

    /// One for each step.
    pub fn sentences(&self) -> Vec<Message> {
        self.stages().iter().map(|&stage| self.sentence(stage)).collect()
    }

    fn sentence(&self, stage: ChoiceStep) -> Message {
        let pair = self.pair();
        let (one, none) = (pair.keeping(1).label(), pair.keeping(0).label());
        match stage {
            ChoiceStep::Divide => {
                msg!("values-choice-divide", division = pair.division(), quotient = pair.quotient())
            }
            ChoiceStep::TwoMoves => msg!("values-choice-two", one = one, none = none),
            ChoiceStep::Forced => msg!("values-choice-forced", one = one, none = none),
            ChoiceStep::Reveal => {
                let target = pair.winning_move().map(Pair::label).unwrap_or_default();
                msg!("values-choice-reveal", pair = pair.label(), target = target)
            }
            ChoiceStep::NoChoice => msg!("values-choice-none").then(reason(pair)),
        }
    }
}

/// Why a pair has its outcome, given that of the next in its chain.
fn reason(pair: Pair) -> Message {
    let (next, label) = (pair.keeping(0), pair.label());
    match (pair.quotient(), pair.winning_move()) {
        (0, _) => msg!("values-chain-end", pair = label),
        (2.., Some(target)) => {
            msg!("values-chain-choice", pair = label, division = pair.division(), target = target.label())
        }
        _ => {
            let (theirs, ours) = (next.outcome().to_string(), pair.outcome().to_string());
            msg!("values-chain-forced", pair = label, next = next.label(), theirs = theirs, ours = ours)
        }
    }
}

pub struct EuclidChain {
    pub numbers: [u64; 2],
    /// An index into the chain.
    pub chosen: usize,
}

impl Widget for EuclidChain {
    fn position(&self) -> Option<String> {
        Some(notation(self.numbers))
    }
}

impl EuclidChain {
    pub fn build(parameters: Parameters, _: &Setting<'_>) -> Result<Self> {
        Ok(Self { numbers: numbers_within(parameters.pair, LARGEST)?, chosen: 0 })
    }

    pub fn chain(&self) -> Vec<Pair> {
        Pair::new(self.numbers).chain()
    }

    pub fn sentence(&self) -> Message {
        reason(self.chain()[self.chosen])
    }
}
