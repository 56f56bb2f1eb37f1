//! Why split Nim ends: the stones may increase, but the fuel, 2^n − 1 for a pile of n, always falls.

use serde::Deserialize;

use crate::games::split::Split;
use crate::lesson::widgets::bounds::within;
use crate::lesson::widgets::{Setting, Widget};
use crate::msg;
use crate::text::Message;
use crate::theory::{Result, Rules};

pub const LARGEST_PILE: u64 = 5;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    pile: u64,
}

pub fn fuel(pile: u64) -> u64 {
    (1 << pile) - 1
}

/// What the piles add up to at one moment.
#[derive(Clone, Copy)]
pub struct Reading {
    pub stones: u64,
    pub fuel: u64,
}

pub struct SplitFuel {
    /// Empty piles are dropped.
    piles: Vec<u64>,
    chosen: usize,
    /// The sizes that the chosen pile is to be replaced by.
    pub halves: [u64; 2],
    /// At the start and after each move.
    readings: Vec<Reading>,
}

impl Widget for SplitFuel {
    fn position(&self) -> Option<String> {
        Some(self.piles.iter().fold(Split.name().to_owned(), |text, pile| format!("{text} {pile}")))
    }
}

impl SplitFuel {
    pub fn build(parameters: Parameters, _: &Setting<'_>) -> Result<Self> {
        within("pile", parameters.pile, 1..=LARGEST_PILE).map(Self::new)
    }

    pub fn new(pile: u64) -> Self {
        let mut game = Self { piles: vec![pile], chosen: 0, halves: [0; 2], readings: Vec::new() };
        game.settle();
        game
    }

    fn settle(&mut self) {
        let fuel = self.piles.iter().copied().map(fuel).sum();
        self.readings.push(Reading { stones: self.piles.iter().sum(), fuel });
        let largest = self.piles.iter().max();
        self.choose(self.piles.iter().position(|pile| Some(pile) == largest).unwrap_or(0));
    }

    pub fn piles(&self) -> &[u64] {
        &self.piles
    }

    pub fn readings(&self) -> &[Reading] {
        &self.readings
    }

    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// The most that a new pile may hold, unless play is over.
    pub fn largest_half(&self) -> Option<u64> {
        self.piles.get(self.chosen).map(|pile| pile - 1)
    }

    pub fn choose(&mut self, index: usize) {
        self.chosen = index;
        self.halves = [self.largest_half().unwrap_or(0); 2];
    }

    pub fn split(&mut self) {
        if self.largest_half().is_some_and(|most| self.halves.iter().all(|&half| half <= most)) {
            self.piles.splice(self.chosen..=self.chosen, self.halves.into_iter().filter(|&half| half > 0));
            self.settle();
        }
    }

    pub fn sentence(&self) -> Message {
        let Some(&pile) = self.piles.get(self.chosen) else {
            return msg!("values-fuel-over", moves = self.readings.len() - 1, fuel = self.readings[0].fuel);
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
