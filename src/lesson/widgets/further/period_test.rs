//! Tests a guessed period against the values, and against what the Guy–Smith theorem needs.

use serde::Deserialize;

use crate::games::octal::Octal;
use crate::lesson::widgets::bounds::within;
use crate::lesson::widgets::{Setting, Widget};
use crate::msg;
use crate::text::Message;
use crate::theory::{Error, GameRef, Result, Table};

pub const LATEST_START: u64 = 100;
pub const LONGEST: u64 = 36;
pub const FURTHEST: u64 = 299;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    game: String,
    start: u64,
    period: u64,
    to: u64,
}

pub struct PeriodTest {
    pub game: GameRef,
    table: Table,
    pub start: u64,
    pub period: u64,
    /// The largest pile whose value is shown.
    pub to: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The first pile whose value differs from the one a period before it.
    Fails(u64),
    Proved,
    /// It holds so far. The theorem, if there is one, needs the values up to this pile.
    Unproved(Option<u64>),
}

impl Widget for PeriodTest {
    fn position(&self) -> Option<String> {
        Some(format!("{} {}", self.game.name(), self.to))
    }
}

impl PeriodTest {
    pub fn build(parameters: Parameters, setting: &Setting<'_>) -> Result<Self> {
        let game = setting.position(&parameters.game)?.only_game()?.clone();
        if !game.is::<Octal>() {
            return Err(Error::input(msg!("further-test-game")));
        }
        Ok(Self {
            start: within("start", parameters.start, 1..=LATEST_START)?,
            period: within("period", parameters.period, 1..=LONGEST)?,
            to: within("to", parameters.to, 0..=FURTHEST)?,
            table: Table::new(&*game, FURTHEST, setting.work)?,
            game,
        })
    }

    /// `None` past the piles that are shown.
    pub fn value(&self, pile: u64) -> Option<u32> {
        (pile <= self.to).then(|| self.table.values()[pile as usize])
    }

    /// Whether a pile has the value of the one a period before it, where the guess says that it must.
    pub fn agrees(&self, pile: u64) -> Option<bool> {
        let earlier = pile.checked_sub(self.period).filter(|&earlier| earlier >= self.start)?;
        Some(self.value(pile)? == self.value(earlier)?)
    }

    /// The last pile that the theorem looks at.
    pub fn needed(&self) -> Option<u64> {
        Some(self.game.proof().values_needed(self.start, self.period)? - 1)
    }

    pub fn finding(&self) -> Finding {
        match (0..=self.to).find(|&pile| self.agrees(pile) == Some(false)) {
            Some(pile) => Finding::Fails(pile),
            None if self.needed().is_some_and(|needed| needed <= self.to) => Finding::Proved,
            None => Finding::Unproved(self.needed()),
        }
    }

    pub fn compute_more(&mut self) {
        self.to = (self.to + self.period).min(FURTHEST);
    }

    pub fn sentence(&self) -> Message {
        let value = |pile: u64| self.table.values()[pile as usize];
        match self.finding() {
            Finding::Fails(pile) => {
                let earlier = pile - self.period;
                msg!(
                    "further-test-fails",
                    pile = pile,
                    value = value(pile),
                    earlier = earlier,
                    expected = value(earlier)
                )
            }
            Finding::Proved => {
                msg!("further-test-proved", needed = self.needed().unwrap_or(0), start = self.start)
            }
            Finding::Unproved(Some(needed)) => {
                msg!("further-test-unproved", needed = needed, more = needed - self.to)
            }
            Finding::Unproved(None) => msg!("further-test-no-theorem"),
        }
    }
}
