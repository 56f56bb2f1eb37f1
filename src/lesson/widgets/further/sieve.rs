//! Wythoff's P positions, found pair by pair by crossing out the squares that can reach one.

use serde::Deserialize;

use crate::games::wythoff::Wythoff;
use crate::lesson::widgets::bounds::within;
use crate::lesson::widgets::{Setting, Widget};
use crate::msg;
use crate::text::Message;
use crate::theory::Result;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    size: u64,
    #[serde(default)]
    finished: bool,
}

pub struct WythoffSieve {
    /// The largest pile on the board.
    pub size: u64,
    /// The P positions on the board, smaller pile first.
    pub pairs: Vec<(u64, u64)>,
    /// The index of the last pair found.
    pub step: usize,
    pub shows_lines: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    /// One of the pair with this index.
    Losing(usize),
    /// A move reaches the pair with this index, and no earlier one.
    Winning(usize),
    Open,
}

impl Widget for WythoffSieve {
    fn position(&self) -> Option<String> {
        let (smaller, larger) = self.pairs[self.step];
        Some(format!("wythoff {smaller} {larger}"))
    }
}

impl WythoffSieve {
    pub fn build(parameters: Parameters, _: &Setting<'_>) -> Result<Self> {
        let size = within("size", parameters.size, 5..=26)?;
        let pairs: Vec<_> =
            (0..).map(Wythoff::losing_pair).take_while(|&(_, larger)| larger <= size).collect();
        let step = if parameters.finished { pairs.len() - 1 } else { 0 };
        Ok(Self { size, pairs, step, shows_lines: parameters.finished })
    }

    pub fn found(&self) -> &[(u64, u64)] {
        &self.pairs[..=self.step]
    }

    pub fn square(&self, x: u64, y: u64) -> Square {
        let reaches = |a, b| a <= x && b <= y && (a == x || b == y || x - a == y - b);
        match self.found().iter().position(|&(a, b)| reaches(a, b) || reaches(b, a)) {
            Some(index) if self.pairs[index] == (x.min(y), x.max(y)) => Square::Losing(index),
            Some(index) => Square::Winning(index),
            None => Square::Open,
        }
    }

    /// One for each step.
    pub fn sentences(&self) -> Vec<Message> {
        let sentence = |&(a, b): &(u64, u64)| match b - a {
            0 => msg!("further-sieve-start"),
            k => msg!("further-sieve-step", a = a, b = b, k = k, before = k - 1),
        };
        self.pairs.iter().map(sentence).collect()
    }
}
