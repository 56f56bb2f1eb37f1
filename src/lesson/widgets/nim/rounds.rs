//! Take 1 to k from one pile, against an opponent that completes each group of k + 1.

use serde::Deserialize;

use super::Piles;
use crate::lesson::widgets::bounds::within;
use crate::lesson::widgets::{Remark, Setting, Task, Tone, Widget};
use crate::msg;
use crate::play::Session;
use crate::theory::Result;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    stones: u64,
    most: u64,
}

pub struct Rounds {
    pub session: Session,
    /// The stones that a move and its answer use up.
    pub group: u64,
}

impl Rounds {
    pub const MOST_STONES: u64 = 24;

    pub fn build(Parameters { stones, most }: Parameters, setting: &Setting<'_>) -> Result<Self> {
        let (stones, most) = (within("stones", stones, 1..=Self::MOST_STONES)?, within("most", most, 1..=5)?);
        Ok(Self {
            session: Session::against_computer(setting.position(&format!("subtract:1-{most} {stones}"))?),
            group: most + 1,
        })
    }

    pub fn first_size(&self) -> u64 {
        self.session.after(0).map_or(0, |start| start.position.stones())
    }

    pub fn remark(&self) -> Remark {
        let (left, group) = (self.session.position().stones(), self.group);
        let round = match self.session.last_round() {
            None if left % group == 0 => return Tone::Plain.says(msg!("nim-rounds-whole", group = group)),
            None => return Tone::Plain.says(msg!("nim-rounds-loose", group = group, loose = left % group)),
            Some((_, None)) => return Tone::Good.says(msg!("nim-you-win")),
            Some((yours, Some(reply))) => {
                let [yours, reply] = [yours, reply].map(|played| played.wording.taken.unwrap_or(0));
                msg!("nim-rounds-round", yours = yours, reply = reply)
            }
        };
        Tone::Plain.says(round.then(match (left, left % group) {
            (0, _) => msg!("nim-you-lose"),
            (_, 0) => msg!("nim-rounds-whole-again", left = left),
            _ => msg!("nim-rounds-broken", left = left),
        }))
    }
}

impl Widget for Rounds {
    fn task(&self) -> Option<Task> {
        Some(Task::game(self.session.position().stones() == 0))
    }

    fn position(&self) -> Option<String> {
        Some(self.session.position().to_string())
    }
}
