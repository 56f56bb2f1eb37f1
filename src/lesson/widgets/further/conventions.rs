//! The same Nim piles under normal and misère play.

use serde::Deserialize;

use crate::games::nim::Nim;
use crate::lesson::widgets::bounds::list_within;
use crate::lesson::widgets::written::listed;
use crate::lesson::widgets::{Setting, Widget};
use crate::theory::{Outcome, Position, Result, Work};

pub const LARGEST: u64 = 6;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    piles: Vec<u64>,
}

pub struct BothConventions {
    piles: Vec<u64>,
    /// Normal play, then misère play.
    pub sides: [Side; 2],
}

pub struct Side {
    /// The outcome for each size of the first two piles, with the others as they are.
    map: Vec<Vec<Outcome>>,
    /// The piles that each winning move leaves.
    pub winning_moves: Vec<Vec<u64>>,
}

impl Widget for BothConventions {
    fn position(&self) -> Option<String> {
        Some(nim(&self.piles, true).to_string())
    }
}

impl BothConventions {
    pub fn build(Parameters { piles }: Parameters, setting: &Setting<'_>) -> Result<Self> {
        Self::new(list_within("piles", piles, 2..=4, LARGEST)?, setting.work)
    }

    fn new(piles: Vec<u64>, work: &Work) -> Result<Self> {
        Ok(Self { sides: [Side::new(&piles, false, work)?, Side::new(&piles, true, work)?], piles })
    }

    pub fn piles(&self) -> &[u64] {
        &self.piles
    }

    pub fn set(&mut self, piles: Vec<u64>) {
        if let Ok(changed) = Self::new(piles, &Work::default()) {
            *self = changed;
        }
    }

    pub fn differs(&self, first: u64, second: u64) -> bool {
        self.sides[0].outcome(first, second) != self.sides[1].outcome(first, second)
    }
}

impl Side {
    fn new(piles: &[u64], misere: bool, work: &Work) -> Result<Self> {
        let outcome =
            |first, second| Ok(nim(&[&[first, second], &piles[2..]].concat(), misere).solve(work)?.outcome);
        let column = |first| (0..=LARGEST).map(|second| outcome(first, second)).collect();
        let position = nim(piles, misere);
        let moves = position.solve(work)?.winning_moves;
        let winning_moves = moves.iter().map(|chosen| position.after(chosen).sizes().collect()).collect();
        Ok(Self { map: (0..=LARGEST).map(column).collect::<Result<_>>()?, winning_moves })
    }

    pub fn losing_pairs(&self) -> impl Iterator<Item = (u64, u64)> {
        let all = (0..=LARGEST).flat_map(|first| (0..=LARGEST).map(move |second| (first, second)));
        all.filter(|&(first, second)| self.outcome(first, second) == Outcome::P)
    }

    pub fn outcome(&self, first: u64, second: u64) -> Outcome {
        self.map[first as usize][second as usize]
    }
}

pub(super) fn nim(piles: &[u64], misere: bool) -> Position {
    Position { misere, ..Nim::position(piles.iter().copied()) }
}

/// `1 2 3`
pub fn spaced(piles: &[u64]) -> String {
    listed(piles, " ")
}
