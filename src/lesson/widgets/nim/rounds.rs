//! Take 1 to k from one pile, against an opponent that completes each group of k + 1.

use serde::Deserialize;

use crate::lesson::widgets::bounds::within;
use crate::lesson::widgets::{Remark, Setting, Tone, Widget};
use crate::msg;
use crate::theory::Result;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    stones: u64,
    most: u64,
}

pub struct Rounds {
    stones: u64,
    most: u64,
    /// The learner's takes and the computer's, in turn.
    takes: Vec<u64>,
}

impl Widget for Rounds {
    fn position(&self) -> Option<String> {
        Some(format!("subtract:1-{} {}", self.most, self.left()))
    }
}

impl Rounds {
    pub fn build(Parameters { stones, most }: Parameters, _: &Setting<'_>) -> Result<Self> {
        let stones = within("stones", stones, 1..=Self::MOST_STONES)?;
        let most = within("most", most, 1..=Self::LARGEST_TAKE)?;
        Ok(Self { stones, most, takes: Vec::new() })
    }

    pub const MOST_STONES: u64 = 24;
    const LARGEST_TAKE: u64 = 5;

    pub fn stones(&self) -> u64 {
        self.stones
    }

    pub fn most(&self) -> u64 {
        self.most
    }

    pub fn group(&self) -> u64 {
        self.most + 1
    }

    pub fn takes(&self) -> &[u64] {
        &self.takes
    }

    pub fn left(&self) -> u64 {
        self.stones - self.takes.iter().sum::<u64>()
    }

    pub fn start_from(&mut self, stones: u64) {
        self.stones = stones.clamp(1, Self::MOST_STONES);
        self.takes.clear();
    }

    pub fn allows(&self, count: u64) -> bool {
        (1..=self.most.min(self.left())).contains(&count)
    }

    /// The learner's move, and the computer's answer.
    pub fn take(&mut self, count: u64) {
        if !self.allows(count) {
            return;
        }
        self.takes.push(count);
        if self.left() > 0 {
            self.takes.push((self.left() % self.group()).max(1));
        }
    }

    pub fn remark(&self) -> Remark {
        let (left, group) = (self.left(), self.group());
        let loose = left % group;
        let round = match *self.takes.as_slice() {
            [] if loose == 0 => return Tone::Plain.says(msg!("nim-rounds-whole", group = group)),
            [] => return Tone::Plain.says(msg!("nim-rounds-loose", group = group, loose = loose)),
            [.., yours, reply] if self.takes.len().is_multiple_of(2) => {
                msg!("nim-rounds-round", yours = yours, reply = reply)
            }
            _ => return Tone::Good.says(msg!("nim-you-win")),
        };
        Tone::Plain.says(round.then(match (left, loose) {
            (0, _) => msg!("nim-you-lose"),
            (_, 0) => msg!("nim-rounds-whole-again", left = left),
            _ => msg!("nim-rounds-broken", left = left),
        }))
    }
}
