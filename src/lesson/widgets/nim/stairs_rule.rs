//! Staircase Nim against an opponent that keeps the nim-sum of the odd steps at 0, or of the even ones.

use std::sync::Arc;

use serde::Deserialize;

use super::piles::read_numbers;
use super::{LARGEST_PILE, Piles};
use crate::games::staircase::Staircase;
use crate::lesson::widgets::{Exercise, Remark, Setting, Tone, Widget};
use crate::msg;
use crate::text::Message;
use crate::theory::{Error, Part, Position, Result, Work};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Parity {
    Odd,
    Even,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    position: String,
    follows: Parity,
    #[serde(default)]
    exercise: bool,
}

/// `count` stones go down from the step at `index`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lowering {
    pub index: usize,
    pub count: u64,
}

struct Round {
    before: Part,
    yours: Lowering,
    reply: Option<(Lowering, Message)>,
}

pub struct StairsRule {
    stairs: Part,
    follows: Parity,
    rounds: Vec<Round>,
    is_exercise: bool,
}

impl Widget for StairsRule {
    fn check(&self, work: &Work) -> Result<()> {
        if self.is_exercise && self.whole().value(work)? == 0 {
            return Err(Error::input(msg!("nim-cannot-win")));
        }
        Ok(())
    }

    fn position(&self) -> Option<String> {
        Some(self.whole().to_string())
    }

    fn exercise(&self) -> Option<Exercise> {
        self.is_exercise.then(|| Exercise::new(msg!("widget-beat"), self.has_won()))
    }
}

impl StairsRule {
    pub fn build(
        Parameters { position, follows, exercise }: Parameters,
        setting: &Setting<'_>,
    ) -> Result<Self> {
        let steps = read_numbers(setting, &position, "staircase", 1..=5, LARGEST_PILE)?;
        if steps.iter().sum::<u64>() > LARGEST_PILE {
            return Err(Error::input(msg!("nim-stairs-too-many", most = LARGEST_PILE)));
        }
        Ok(Self { stairs: Part::list(steps), follows, rounds: Vec::new(), is_exercise: exercise })
    }

    fn whole(&self) -> Position {
        Position::of(Arc::new(Staircase), [self.stairs.clone()])
    }

    pub fn steps(&self) -> Vec<u64> {
        self.stairs.sizes().collect()
    }

    /// Whether the opponent takes the step at `index` for a pile.
    pub fn counts(&self, index: usize) -> bool {
        Staircase::counts(index) == (self.follows == Parity::Odd)
    }

    fn counted(&self) -> Piles {
        let steps = self.stairs.sizes().enumerate();
        Piles::new(steps.filter(|&(index, _)| self.counts(index)).map(|(_, stones)| stones).collect())
    }

    /// The opponent's sum, written out.
    pub fn equation(&self) -> Message {
        msg!("nim-stairs-equation", steps = self.parity(), sum = self.counted().equation())
    }

    fn parity(&self) -> Message {
        if self.follows == Parity::Odd { msg!("nim-stairs-odd") } else { msg!("nim-stairs-even") }
    }

    /// The most stones that the step at `index` may be given, or `None` where the stairs are fixed.
    pub fn room(&self, index: usize) -> Option<u64> {
        (!self.is_exercise).then(|| LARGEST_PILE - self.stairs.sizes().sum::<u64>() + self.stairs.at(index))
    }

    pub fn set(&mut self, index: usize, stones: u64) {
        let mut steps = self.steps();
        if let Some((step, room)) = steps.get_mut(index).zip(self.room(index)) {
            *step = stones.min(room);
            self.stairs = Part::list(steps);
            self.rounds.clear();
        }
    }

    /// The learner's last move and the answer to it.
    pub fn last_round(&self) -> Option<(Lowering, Option<Lowering>)> {
        self.rounds.last().map(|round| (round.yours, round.reply.as_ref().map(|(reply, _)| *reply)))
    }

    fn has_won(&self) -> bool {
        self.rounds.last().is_some_and(|round| round.reply.is_none())
    }

    /// The learner's move, and the computer's answer.
    pub fn lower(&mut self, yours: Lowering) {
        if !(1..=self.stairs.at(yours.index)).contains(&yours.count) {
            return;
        }
        let (before, was_balanced) = (self.stairs.clone(), self.counted().nim_sum() == 0);
        self.apply(yours);
        let reply = self.answer(yours, was_balanced);
        if let Some((reply, _)) = reply {
            self.apply(reply);
        }
        self.rounds.push(Round { before, yours, reply });
    }

    pub fn undo(&mut self) {
        if let Some(round) = self.rounds.pop() {
            self.stairs = round.before;
        }
    }

    fn apply(&mut self, Lowering { index, count }: Lowering) {
        self.stairs = Staircase::lower(&self.stairs, index, count);
    }

    fn answer(&self, yours: Lowering, was_balanced: bool) -> Option<(Lowering, Message)> {
        let (piles, steps) = (self.counted(), self.parity());
        if was_balanced && !self.counts(yours.index) && yours.index > 0 {
            let reply = Lowering { index: yours.index - 1, count: yours.count };
            return Some((reply, msg!("nim-stairs-passes-on", step = yours.index, steps = steps)));
        }
        if let Some(take) = piles.winning_move() {
            let index = 2 * take.pile + usize::from(!self.counts(0));
            let count = piles[take.pile] - take.leaves;
            let words = msg!(
                "nim-stairs-nim-move",
                steps = steps,
                x = piles.nim_sum(),
                count = count,
                step = index + 1
            );
            return Some((Lowering { index, count }, words));
        }
        let index = self.stairs.sizes().position(|stones| stones > 0)?;
        Some((Lowering { index, count: 1 }, msg!("nim-stairs-stuck", steps = steps, step = index + 1)))
    }

    pub fn remark(&self) -> Remark {
        let (x, steps, is_over) =
            (self.counted().nim_sum(), self.parity(), self.stairs.sizes().sum::<u64>() == 0);
        let Some(Round { yours, reply, .. }) = self.rounds.last() else {
            return match x {
                _ if is_over => Tone::Notice.says(msg!("nim-stairs-empty")),
                0 => Tone::Plain.says(msg!("nim-stairs-expects", steps = steps)),
                _ => Tone::Notice.says(msg!("nim-stairs-premise", steps = steps, x = x)),
            };
        };
        let yours = msg!("nim-stairs-yours", count = yours.count, step = yours.index + 1);
        match reply {
            None => Tone::Good.says(yours.then(msg!("nim-computer-stuck"))),
            Some((_, words)) if is_over => {
                Tone::Bad.says(yours.then(words.clone()).then(msg!("nim-you-lose")))
            }
            Some((_, words)) => Tone::Plain.says(yours.then(words.clone())),
        }
    }
}
