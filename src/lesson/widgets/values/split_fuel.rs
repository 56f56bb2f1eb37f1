//! Why split Nim ends: the stones may increase, but the fuel, 2^n − 1 for a pile of n, always falls.

use std::sync::Arc;

use serde::Deserialize;

use crate::games::split::Split;
use crate::lesson::widgets::bounds::within;
use crate::lesson::widgets::{Setting, Widget};
use crate::msg;
use crate::play::Session;
use crate::text::Message;
use crate::theory::{Move, Part, Place, Position, Result};

pub const LARGEST_PILE: u64 = 5;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    pile: u64,
}

pub fn fuel(pile: u64) -> u64 {
    (1 << pile) - 1
}

pub struct SplitFuel {
    /// Its moves leave no empty piles.
    session: Session,
    chosen: usize,
    /// The sizes that the chosen pile is to be replaced by.
    pub halves: [u64; 2],
}

impl SplitFuel {
    pub fn build(parameters: Parameters, _: &Setting<'_>) -> Result<Self> {
        let pile = Part::pile(within("pile", parameters.pile, 1..=LARGEST_PILE)?);
        let mut game = Self {
            session: Session::between_people(Position::of(Arc::new(Split), [pile])),
            chosen: 0,
            halves: [0; 2],
        };
        game.choose(0);
        Ok(game)
    }

    pub fn piles(&self) -> Vec<u64> {
        self.session.position().sizes().collect()
    }

    /// The stones and the fuel, at the start and after each move.
    pub fn readings(&self) -> (Vec<u64>, Vec<u64>) {
        let totals = |piles: &Position| (piles.sizes().sum::<u64>(), piles.sizes().map(fuel).sum::<u64>());
        self.session.record().iter().map(|(_, state)| totals(&state.position)).unzip()
    }

    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// The most that a new pile may hold, unless play is over.
    pub fn largest_half(&self) -> Option<u64> {
        self.piles().get(self.chosen).map(|pile| pile - 1)
    }

    pub fn choose(&mut self, index: usize) {
        self.chosen = index;
        self.halves = [self.largest_half().unwrap_or(0); 2];
    }

    pub fn split(&mut self) {
        if self.largest_half().is_some_and(|most| self.halves.iter().all(|&half| half <= most)) {
            let leaves = self.halves.into_iter().filter(|&half| half > 0).map(Part::pile).collect();
            self.session.play(Move { place: Place { term: 0, index: self.chosen }, leaves });
            let piles = self.piles();
            self.choose(piles.iter().position(|pile| Some(pile) == piles.iter().max()).unwrap_or(0));
        }
    }

    pub fn sentence(&self) -> Message {
        let Some(&pile) = self.piles().get(self.chosen) else {
            return msg!("values-fuel-over", moves = self.session.moves_made(), fuel = self.readings().1[0]);
        };
        let [i, j] = self.halves;
        let (before, a, b) = (fuel(pile), fuel(i), fuel(j));
        msg!(
            "values-fuel-next",
            pile = pile,
            i = i,
            j = j,
            stones = i + j,
            before = before,
            a = a,
            b = b,
            after = a + b
        )
    }
}

impl Widget for SplitFuel {
    fn position(&self) -> Option<String> {
        Some(self.session.position().to_string())
    }
}
