//! A game of coins that is Nim in disguise, as a game to play or as one to win.

use std::sync::Arc;

use serde::Deserialize;

use crate::games::nimble::Nimble;
use crate::games::northcott::Northcott;
use crate::games::sliding::Sliding;
use crate::games::strip::SQUARES;
use crate::lesson::widgets::board::GameBoard;
use crate::lesson::widgets::bounds::list_within;
use crate::lesson::widgets::exercises::{Beat, By, First, Solved};
use crate::lesson::widgets::{Exercise, Setting, Task, Widget};
use crate::msg;
use crate::text::Message;
use crate::theory::{Error, Part, Position, Result, Work};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum CoinGame {
    Nimble,
    Northcott,
    Coins,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    game: CoinGame,
    squares: Vec<u64>,
    #[serde(default)]
    exercise: bool,
}

pub enum Disguise {
    Game(GameBoard),
    Exercise(Box<Beat>),
}

impl Disguise {
    pub fn build(Parameters { game, squares, exercise }: Parameters, setting: &Setting<'_>) -> Result<Self> {
        let most = if game == CoinGame::Nimble { 4 } else { 8 };
        let squares = list_within("squares", squares, 1..=most, SQUARES - 1)?.into_iter();
        let position = match game {
            CoinGame::Nimble => Position::of(Arc::new(Nimble), squares.map(Part::pile)),
            CoinGame::Northcott => {
                Position::of(Arc::new(Northcott), [Part::list([0].into_iter().chain(squares))])
            }
            CoinGame::Coins => Position::of(Arc::new(Sliding), [Part::list(squares)]),
        };
        let term = &position.terms[0];
        term.game.check_parts(&term.parts).map_err(|_| Error::input(msg!("nim-disguise-order")))?;
        Ok(match exercise {
            true => Self::Exercise(Box::new(Beat::new(
                Solved::new(position, By::default(), setting.work)?,
                First::You,
            ))),
            false => Self::Game(GameBoard::against_computer(position)),
        })
    }

    fn inner(&self) -> &dyn Widget {
        match self {
            Self::Game(game) => game,
            Self::Exercise(beat) => &**beat,
        }
    }
}

impl Widget for Disguise {
    fn check(&self, work: &Work) -> Result<()> {
        if let Self::Exercise(beat) = self { beat.check(work) } else { Ok(()) }
    }

    fn position(&self) -> Option<String> {
        self.inner().position()
    }

    fn exercise(&self) -> Option<Exercise> {
        self.inner().exercise().map(|exercise| Exercise { can_vary: false, ..exercise })
    }

    fn task(&self) -> Option<Task> {
        self.inner().task()
    }

    fn help(&self) -> Vec<Message> {
        self.inner().help()
    }
}
