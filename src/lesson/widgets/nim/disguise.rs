//! A game that is Nim in disguise, played against the computer beside its piles.

use serde::Deserialize;

use super::{CoinGame, Coins, Piles};
use crate::games::nim::Nim;
use crate::lesson::widgets::bounds::list_within;
use crate::lesson::widgets::{Exercise, Remark, Setting, Task, Tone, Widget};
use crate::msg;
use crate::play::Session;
use crate::text::Message;
use crate::theory::{Error, Move, Result, Work};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    game: CoinGame,
    squares: Vec<u64>,
    #[serde(default)]
    exercise: bool,
}

pub struct Disguise {
    game: CoinGame,
    /// Its piles are the squares that the coins are on.
    pub session: Session,
    held: Option<usize>,
    is_exercise: bool,
}

impl Widget for Disguise {
    fn task(&self) -> Option<Task> {
        self.exercise().map(|exercise| Task::win(exercise.solved))
    }

    fn check(&self, _: &Work) -> Result<()> {
        if self.is_exercise && self.coins().piles().nim_sum() == 0 {
            return Err(Error::input(msg!("nim-cannot-win")));
        }
        Ok(())
    }

    fn position(&self) -> Option<String> {
        Some(self.coins().piles().to_string())
    }

    fn exercise(&self) -> Option<Exercise> {
        self.is_exercise.then(|| Exercise::new(msg!("widget-beat"), self.has_won()))
    }
}

impl Disguise {
    pub fn build(Parameters { game, squares, exercise }: Parameters, _: &Setting<'_>) -> Result<Self> {
        let most = if game == CoinGame::Nimble { 4 } else { 8 };
        let coins = Coins { game, squares: list_within("squares", squares, 1..=most, Coins::SQUARES - 1)? };
        if !coins.is_legal() {
            return Err(Error::input(msg!("nim-disguise-order")));
        }
        Ok(Self {
            game,
            session: Session::against_computer(Nim::position(coins.squares)),
            held: None,
            is_exercise: exercise,
        })
    }

    pub fn coins(&self) -> Coins {
        self.coins_after(self.session.moves_made())
    }

    fn coins_after(&self, moves: usize) -> Coins {
        Coins {
            game: self.game,
            squares: self.session.after(moves).iter().flat_map(|state| state.position.sizes()).collect(),
        }
    }

    fn has_won(&self) -> bool {
        self.session.computer_to_move().is_some()
    }

    pub fn held(&self) -> Option<usize> {
        self.held
    }

    pub fn can_hold(&self, coin: usize) -> bool {
        !self.has_won() && self.coins().moves(true).any(|(movable, _)| movable == coin)
    }

    /// Picks a coin up, or puts it down again.
    pub fn hold(&mut self, coin: usize) {
        self.held = Some(coin).filter(|_| self.held != Some(coin) && self.can_hold(coin));
    }

    /// The coins as it would be with the held coin on `square`.
    pub fn preview(&self, square: u64) -> Option<Coins> {
        let coin = self.held.filter(|&coin| self.coins().destinations(coin).any(|other| other == square))?;
        Some(self.coins().after((coin, square)))
    }

    /// The learner's move, and the computer's answer.
    pub fn put(&mut self, square: u64) {
        let (Some(coin), Some(next)) = (self.held, self.preview(square)) else { return };
        for (coin, square) in [(coin, square)].into_iter().chain(next.reply()) {
            self.session.play(Move::to_pile(coin, square));
        }
        self.held = None;
    }

    pub fn remark(&self) -> Remark {
        let (tone, now) = match self.held {
            _ if self.has_won() => (Tone::Good, msg!("nim-computer-stuck")),
            _ if self.coins().moves(true).next().is_none() => (Tone::Bad, msg!("nim-you-lose")),
            Some(_) => (Tone::Plain, msg!("nim-disguise-choose-square")),
            None => (Tone::Plain, msg!("nim-disguise-choose-coin")),
        };
        let Some(before) = self.session.moves_made().checked_sub(1).map(|last| last / 2 * 2) else {
            return tone.says(now);
        };
        let [before, next] = [before, before + 1].map(|moves| self.coins_after(moves));
        let yours = msg!("nim-disguise-yours", change = change(&before, &next), x = next.piles().nim_sum());
        let reply =
            (!self.has_won()).then(|| msg!("nim-disguise-reply", change = change(&next, &self.coins())));
        tone.says(reply.into_iter().chain([now]).fold(yours, Message::then))
    }
}

/// A move, told as what it does to the piles.
fn change(before: &Coins, after: &Coins) -> Message {
    let (before, after) = (before.piles(), after.piles());
    let pile = before.sizes().zip(after.sizes()).position(|(a, b)| a != b).unwrap_or(0);
    let (a, b) = (before.pile(pile), after.pile(pile));
    if b < a {
        msg!("nim-disguise-shrinks", pile = pile + 1, a = a, b = b)
    } else {
        msg!("nim-disguise-grows", pile = pile + 1, a = a, b = b)
    }
}
