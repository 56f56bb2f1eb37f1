//! A game that is Nim in disguise, played against the computer beside its piles.

use serde::Deserialize;

use super::{Costume, Strip};
use crate::lesson::widgets::bounds::list_within;
use crate::lesson::widgets::{Exercise, Remark, Setting, Tone, Widget};
use crate::msg;
use crate::text::Message;
use crate::theory::{Error, Result, Work};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    game: Costume,
    squares: Vec<u64>,
    #[serde(default)]
    exercise: bool,
}

pub struct Disguise {
    strip: Strip,
    /// The strip before each of the learner's moves.
    earlier: Vec<Strip>,
    held: Option<usize>,
    last_round: Option<Message>,
    has_won: bool,
    is_exercise: bool,
}

impl Widget for Disguise {
    fn check(&self, _: &Work) -> Result<()> {
        if self.is_exercise && self.strip.piles().nim_sum() == 0 {
            return Err(Error::input(msg!("nim-cannot-win")));
        }
        Ok(())
    }

    fn position(&self) -> Option<String> {
        Some(self.strip.piles().notation())
    }

    fn exercise(&self) -> Option<Exercise> {
        self.is_exercise.then(|| Exercise::new(msg!("widget-beat"), self.has_won))
    }
}

impl Disguise {
    pub fn build(Parameters { game, squares, exercise }: Parameters, _: &Setting<'_>) -> Result<Self> {
        let most = if game == Costume::Nimble { 4 } else { 8 };
        let strip =
            Strip { costume: game, coins: list_within("squares", squares, 1..=most, Strip::SQUARES - 1)? };
        if !strip.is_legal() {
            return Err(Error::input(msg!("nim-disguise-order")));
        }
        Ok(Self {
            strip,
            earlier: Vec::new(),
            held: None,
            last_round: None,
            has_won: false,
            is_exercise: exercise,
        })
    }

    pub fn strip(&self) -> &Strip {
        &self.strip
    }

    pub fn held(&self) -> Option<usize> {
        self.held
    }

    pub fn can_hold(&self, coin: usize) -> bool {
        !self.has_won && self.strip.moves(true).any(|(movable, _)| movable == coin)
    }

    /// Picks a coin up, or puts it down again.
    pub fn hold(&mut self, coin: usize) {
        self.held = Some(coin).filter(|_| self.held != Some(coin) && self.can_hold(coin));
    }

    /// The strip as it would be with the held coin on `square`.
    pub fn preview(&self, square: u64) -> Option<Strip> {
        let coin = self.held.filter(|&coin| self.strip.destinations(coin).any(|other| other == square))?;
        Some(self.strip.after((coin, square)))
    }

    /// The learner's move, and the computer's answer.
    pub fn put(&mut self, square: u64) {
        let Some(next) = self.preview(square) else { return };
        let yours =
            msg!("nim-disguise-yours", change = change(&self.strip, &next), x = next.piles().nim_sum());
        let answered = next.reply().map(|reply| next.after(reply));
        self.has_won = answered.is_none();
        self.last_round = Some(match &answered {
            Some(after) => yours.then(msg!("nim-disguise-reply", change = change(&next, after))),
            None => yours,
        });
        self.earlier.push(std::mem::replace(&mut self.strip, answered.unwrap_or(next)));
        self.held = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(strip) = self.earlier.pop() {
            (self.strip, self.held, self.last_round, self.has_won) = (strip, None, None, false);
        }
    }

    pub fn remark(&self) -> Remark {
        let (tone, now) = match self.held {
            _ if self.has_won => (Tone::Good, msg!("nim-computer-stuck")),
            _ if self.strip.moves(true).next().is_none() => (Tone::Bad, msg!("nim-you-lose")),
            Some(_) => (Tone::Plain, msg!("nim-disguise-choose-square")),
            None => (Tone::Plain, msg!("nim-disguise-choose-coin")),
        };
        tone.says(self.last_round.clone().map_or_else(|| now.clone(), |round| round.then(now.clone())))
    }
}

/// A move, told as what it does to the piles.
fn change(before: &Strip, after: &Strip) -> Message {
    let (before, after) = (before.piles(), after.piles());
    let pile = (0..before.len()).find(|&pile| before[pile] != after[pile]).unwrap_or(0);
    let (a, b) = (before[pile], after[pile]);
    if b < a {
        msg!("nim-disguise-shrinks", pile = pile + 1, a = a, b = b)
    } else {
        msg!("nim-disguise-grows", pile = pile + 1, a = a, b = b)
    }
}
