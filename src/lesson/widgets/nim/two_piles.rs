//! Two piles of Nim as a point of a grid, against an opponent that mirrors.

use super::piles::read_numbers;
use super::{Piles, Take};
use crate::lesson::widgets::{PositionOnly, Remark, Setting, Tone, Widget};
use crate::msg;
use crate::theory::{Outcome, Result, nim_sum};

pub struct TwoPiles {
    start: Piles,
    /// What the learner's moves and the computer's have left, in turn.
    played: Vec<Piles>,
}

impl Widget for TwoPiles {
    fn position(&self) -> Option<String> {
        Some(self.now().notation())
    }
}

impl TwoPiles {
    pub fn build(parameters: PositionOnly, setting: &Setting<'_>) -> Result<Self> {
        let sizes = read_numbers(setting, &parameters.position, "nim", 2..=2, Self::LARGEST)?;
        Ok(Self { start: Piles::new(sizes), played: Vec::new() })
    }

    pub const LARGEST: u64 = 7;

    pub fn outcome(pair: [u64; 2]) -> Outcome {
        Outcome::of_value(nim_sum(pair))
    }

    /// Every position of the game so far.
    pub fn trail(&self) -> impl Iterator<Item = [u64; 2]> {
        std::iter::once(&self.start).chain(&self.played).map(|piles| [piles[0], piles[1]])
    }

    pub fn now(&self) -> &Piles {
        self.played.last().unwrap_or(&self.start)
    }

    /// The piles before the learner's last move.
    pub fn before_round(&self) -> &Piles {
        let moves = self.played.len().saturating_sub(1) / 2 * 2;
        self.played[..moves].last().unwrap_or(&self.start)
    }

    /// Whether one move leads from the present position to `pair`.
    pub fn reaches(&self, pair: [u64; 2]) -> bool {
        self.now().moves().any(|take| *self.now().after(take) == pair)
    }

    pub fn start_from(&mut self, pair: [u64; 2]) {
        self.start = Piles::new(pair.map(|size| size.min(Self::LARGEST)).to_vec());
        self.played.clear();
    }

    /// The learner's move, and the computer's answer.
    pub fn take(&mut self, take: Take) {
        if self.now().allows(take) {
            self.played.push(self.now().after(take));
            self.played.extend(self.now().best_move().map(|reply| self.now().after(reply)));
        }
    }

    pub fn remark(&self) -> Remark {
        let trail: Vec<[u64; 2]> = self.trail().collect();
        let (a, b) = (self.now()[0], self.now()[1]);
        let round = match *trail.as_slice() {
            [_] if a + b == 0 => msg!("nim-two-end"),
            [_] if a == b => msg!("nim-two-equal", a = a),
            [_] => msg!("nim-two-unequal", a = a, b = b, count = a.abs_diff(b), least = a.min(b)),
            [.., [was_a, was_b], _] if trail.len() % 2 == 1 => {
                let yours = msg!("nim-two-you-left", a = was_a, b = was_b);
                yours.then(match a == b {
                    true if a == 0 => msg!("nim-two-mirrors", a = a).then(msg!("nim-you-lose")),
                    true => msg!("nim-two-mirrors", a = a),
                    false => msg!("nim-two-must-leave", a = a, b = b),
                })
            }
            _ => return Tone::Good.says(msg!("nim-you-win")),
        };
        Tone::Plain.says(round)
    }
}
