//! Two piles of Nim as a point of a grid, against an opponent that mirrors.

use super::Piles;
use super::piles::read;
use crate::lesson::widgets::{PositionOnly, Remark, Setting, Task, Tone, Widget};
use crate::msg;
use crate::play::Session;
use crate::theory::Result;

pub struct TwoPiles {
    pub session: Session,
}

impl TwoPiles {
    pub const LARGEST: u64 = 7;

    pub fn build(keys: PositionOnly, setting: &Setting<'_>) -> Result<Self> {
        Ok(Self {
            session: Session::against_computer(read(setting, &keys.position, "nim", 2..=2, Self::LARGEST)?),
        })
    }

    /// Every position of the game so far.
    pub fn trail(&self) -> Vec<[u64; 2]> {
        self.session.record().iter().map(|(_, state)| [0, 1].map(|pile| state.position.pile(pile))).collect()
    }

    pub fn now(&self) -> [u64; 2] {
        [0, 1].map(|pile| self.session.position().pile(pile))
    }

    pub fn remark(&self) -> Remark {
        let (trail, [a, b]) = (self.trail(), self.now());
        Tone::Plain.says(match *trail.as_slice() {
            [_] if a + b == 0 => msg!("nim-two-end"),
            [_] if a == b => msg!("nim-two-equal", a = a),
            [_] => msg!("nim-two-unequal", a = a, b = b, count = a.abs_diff(b), least = a.min(b)),
            [.., [was_a, was_b], _] if trail.len() % 2 == 1 => msg!("nim-two-you-left", a = was_a, b = was_b)
                .then(match a == b {
                    true if a == 0 => msg!("nim-two-mirrors", a = a).then(msg!("nim-you-lose")),
                    true => msg!("nim-two-mirrors", a = a),
                    false => msg!("nim-two-must-leave", a = a, b = b),
                }),
            _ => return Tone::Good.says(msg!("nim-you-win")),
        })
    }
}

impl Widget for TwoPiles {
    fn task(&self) -> Option<Task> {
        Some(Task::game(self.now() == [0, 0] && self.session.moves_made() > 0))
    }

    fn position(&self) -> Option<String> {
        Some(self.session.position().to_string())
    }
}
