//! A period and a start of the learner's choosing, held against the true values, near and far.

use serde::Deserialize;

use crate::games::subtract::Subtract;
use crate::lesson::widgets::bounds::within;
use crate::lesson::widgets::{Setting, Widget};
use crate::msg;
use crate::text::Message;
use crate::theory::{Error, GameRef, Nimber, Outcome, Part, Period, Position, Result, Table};

pub const MOST: u64 = 24;
/// With the game's own period proved in a table of half this length, a guess that fails does so by here.
const LAST_PILE: u64 = 1_000;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    position: String,
    #[serde(default)]
    start: u64,
    length: u64,
}

pub struct PeriodJump {
    game: GameRef,
    table: Table,
    truth: Period,
    pub guess: Period,
    pub pile: u64,
}

impl Widget for PeriodJump {
    fn position(&self) -> Option<String> {
        Some(Position::of(self.game.clone(), [Part::pile(self.pile)]).to_string())
    }
}

impl PeriodJump {
    pub fn build(parameters: Parameters, setting: &Setting<'_>) -> Result<Self> {
        let position = setting.position(&parameters.position)?;
        let (game, pile) = match position.parts().collect::<Vec<_>>()[..] {
            [(_, game, part)] if game.is::<Subtract>() && !position.misere => (game.clone(), part.size()),
            _ => return Err(Error::input(msg!("values-not-one-subtraction"))),
        };
        let truth = Table::new(&*game, LAST_PILE / 2, setting.work)?.period().filter(|period| period.proved);
        let guess = Period {
            start: within("start", parameters.start, 0..=MOST)?,
            length: within("length", parameters.length, 1..=MOST)?,
            proved: false,
        };
        Ok(Self {
            truth: truth.ok_or_else(|| Error::input(msg!("values-no-period", most = LAST_PILE / 2)))?,
            table: Table::new(&*game, LAST_PILE, setting.work)?,
            game,
            guess,
            pile,
        })
    }

    pub fn value(&self, pile: u64) -> Nimber {
        self.table.values()[self.truth.reduce(pile) as usize].into()
    }

    pub fn guessed(&self, pile: u64) -> Nimber {
        self.value(self.guess.reduce(pile))
    }

    pub fn first_miss(&self) -> Option<u64> {
        (0..=LAST_PILE).find(|&pile| self.guessed(pile) != self.value(pile))
    }

    /// How the pile is reduced.
    pub fn working(&self) -> String {
        let (Period { start, length, .. }, pile) = (self.guess, self.pile);
        match start {
            _ if pile < start => format!("n = {pile} < {start}"),
            0 => format!("n mod {length} = {}", self.guess.reduce(pile)),
            _ => format!("{start} + ((n − {start}) mod {length}) = {}", self.guess.reduce(pile)),
        }
    }

    /// Whether the guess holds for every pile, and what it makes of the learner's.
    pub fn judgement(&self) -> Result<Message, Message> {
        let (guessed, value) = (self.guessed(self.pile), self.value(self.pile));
        let (working, small) = (self.working(), self.guess.reduce(self.pile));
        let jump = msg!("values-jump", working = working, small = small, value = guessed);
        let Some(miss) = self.first_miss() else {
            return Ok(msg!("values-jump-holds").then(jump));
        };
        let truth = if guessed == value {
            msg!("values-jump-lucky")
        } else {
            msg!("values-jump-wrong", value = value, outcome = Outcome::of_value(value).to_string())
        };
        Err(msg!("values-jump-fails", pile = miss).then(jump).then(truth))
    }
}
