//! Staircase Nim against an opponent that keeps the nim-sum of the odd steps at 0, or of the even ones.

use serde::Deserialize;

use super::piles::read;
use super::{LARGEST_PILE, Piles};
use crate::games::nim::Nim;
use crate::games::staircase::Staircase;
use crate::lesson::widgets::written::xor_equation;
use crate::lesson::widgets::{Exercise, Remark, Setting, Task, Tone, Widget};
use crate::msg;
use crate::play::Session;
use crate::text::Message;
use crate::theory::{Error, Move, Part, Position, Result, Work};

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

pub struct StairsRule {
    pub session: Session,
    /// The index of the lowest step that the opponent takes for a pile.
    pub first_counted: usize,
    pub is_exercise: bool,
}

impl StairsRule {
    pub fn build(
        Parameters { position, follows, exercise }: Parameters,
        setting: &Setting<'_>,
    ) -> Result<Self> {
        let stairs = read(setting, &position, "staircase", 1..=5, LARGEST_PILE)?;
        if stairs.stones() > LARGEST_PILE {
            return Err(Error::input(msg!("nim-stairs-too-many", most = LARGEST_PILE)));
        }
        Ok(Self {
            session: Session::against_computer(stairs),
            first_counted: usize::from(follows == Parity::Even),
            is_exercise: exercise,
        })
    }

    pub fn steps(&self) -> &Part {
        &self.session.position().terms[0].parts[0]
    }

    /// The Nim position that the opponent sees.
    fn counted(&self, steps: &Part) -> Position {
        Nim::position(steps.sizes().skip(self.first_counted).step_by(2))
    }

    /// The opponent's sum, written out.
    pub fn equation(&self) -> Message {
        msg!(
            "nim-stairs-equation",
            steps = self.parity(),
            sum = xor_equation(self.counted(self.steps()).sizes())
        )
    }

    fn parity(&self) -> Message {
        if self.first_counted == 0 { msg!("nim-stairs-odd") } else { msg!("nim-stairs-even") }
    }

    /// The computer's answer to the learner's last move, and its reason.
    pub fn answer(&self) -> Option<(Move, Message)> {
        let (yours, _) = self.session.last_round()?;
        let ((from, moved), stairs) = (yours.wording.lowered?, &yours.chosen.leaves[0]);
        let (piles, steps) = (self.counted(stairs), self.parity());
        let passes_on = self.counted(&yours.was).nim_sum() == 0 && from % 2 != self.first_counted && from > 0;
        let (index, count, words) = match piles.winning_move() {
            _ if passes_on => (from - 1, moved, msg!("nim-stairs-passes-on", step = from, steps = steps)),
            Some(take) => {
                let (index, count) =
                    (2 * take.place.index + self.first_counted, piles.pile(take.place.index) - take.left());
                (
                    index,
                    count,
                    msg!(
                        "nim-stairs-nim-move",
                        steps = steps,
                        x = piles.nim_sum(),
                        count = count,
                        step = index + 1
                    ),
                )
            }
            None => {
                let index = stairs.sizes().position(|stones| stones > 0)?;
                (index, 1, msg!("nim-stairs-stuck", steps = steps, step = index + 1))
            }
        };
        Some((Move { leaves: Staircase::lower(stairs, index, count).alone(), ..yours.chosen }, words))
    }

    pub fn remark(&self) -> Remark {
        let (steps, is_over) = (self.parity(), self.session.position().stones() == 0);
        let Some((from, count)) = self.session.last_round().and_then(|(yours, _)| yours.wording.lowered)
        else {
            return match self.counted(self.steps()).nim_sum() {
                _ if is_over => Tone::Notice.says(msg!("nim-stairs-empty")),
                0 => Tone::Plain.says(msg!("nim-stairs-expects", steps = steps)),
                x => Tone::Notice.says(msg!("nim-stairs-premise", steps = steps, x = x)),
            };
        };
        let yours = msg!("nim-stairs-yours", count = count, step = from + 1);
        match self.answer() {
            None => Tone::Good.says(yours.then(msg!("nim-computer-stuck"))),
            Some((_, words)) if is_over => Tone::Bad.says(yours.then(words).then(msg!("nim-you-lose"))),
            Some((_, words)) => Tone::Plain.says(yours.then(words)),
        }
    }
}

impl Widget for StairsRule {
    fn task(&self) -> Option<Task> {
        let is_over = self.session.position().stones() == 0 && self.session.moves_made() > 0;
        Some(self.exercise().map_or(Task::game(is_over), |exercise| Task::win(exercise.solved)))
    }

    fn check(&self, work: &Work) -> Result<()> {
        if self.is_exercise && self.session.position().value(work)? == 0 {
            return Err(Error::input(msg!("nim-cannot-win")));
        }
        Ok(())
    }

    fn position(&self) -> Option<String> {
        Some(self.session.position().to_string())
    }

    fn exercise(&self) -> Option<Exercise> {
        self.is_exercise.then(|| Exercise::new(msg!("widget-beat"), self.remark().tone == Tone::Good))
    }
}
