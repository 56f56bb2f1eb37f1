//! Three games of coins on squares, and the Nim piles that each of them hides.

use std::ops::Range;

use serde::Deserialize;

use super::Piles;
use crate::games::nim::Nim;
use crate::theory::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CoinGame {
    /// A coin moves left, over or onto others.
    Nimble,
    /// Each row has the learner's piece and then the computer's. They move either way, and never pass.
    Northcott,
    /// A coin moves left, and neither passes nor lands on another.
    #[serde(rename = "coins")]
    Sliding,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coins {
    pub game: CoinGame,
    /// The square of each coin. For sliding coins they ascend.
    pub squares: Vec<u64>,
}

impl Coins {
    pub const SQUARES: u64 = 12;

    pub fn lanes(&self) -> usize {
        self.lane_of(self.squares.len().saturating_sub(1)) + 1
    }

    pub fn lane_of(&self, coin: usize) -> usize {
        if self.game == CoinGame::Northcott { coin / 2 } else { 0 }
    }

    /// Whether the learner, or else the computer, may move this coin.
    pub fn belongs_to(&self, coin: usize, learner: bool) -> bool {
        self.game != CoinGame::Northcott || coin.is_multiple_of(2) == learner
    }

    /// Whether the coins stand as the rules require.
    pub(super) fn is_legal(&self) -> bool {
        match self.game {
            CoinGame::Nimble => true,
            CoinGame::Northcott => {
                self.squares.chunks(2).all(|row| matches!(row, [left, right] if left < right))
            }
            CoinGame::Sliding => self.squares.is_sorted_by(|left, right| left < right),
        }
    }

    /// The empty squares between a coin and the one before it, or the edge.
    fn gap_before(&self, coin: usize) -> Range<u64> {
        coin.checked_sub(1).map_or(0, |before| self.squares[before] + 1)..self.squares[coin]
    }

    pub fn destinations(&self, coin: usize) -> impl Iterator<Item = u64> + use<> {
        let square = self.squares[coin];
        let range = match self.game {
            CoinGame::Nimble => 0..square,
            CoinGame::Northcott if coin.is_multiple_of(2) => 0..self.squares[coin + 1],
            CoinGame::Northcott => self.gap_before(coin).start..Self::SQUARES,
            CoinGame::Sliding => self.gap_before(coin),
        };
        range.filter(move |&other| other != square)
    }

    pub(super) fn moves(&self, learner: bool) -> impl Iterator<Item = (usize, u64)> + '_ {
        let coins = (0..self.squares.len()).filter(move |&coin| self.belongs_to(coin, learner));
        coins.flat_map(|coin| self.destinations(coin).map(move |square| (coin, square)))
    }

    pub(super) fn after(&self, (coin, square): (usize, u64)) -> Self {
        let mut next = self.clone();
        next.squares[coin] = square;
        next
    }

    /// Each pile, as the coin that ends it and the squares that it counts.
    pub fn spans(&self) -> Vec<(usize, Range<u64>)> {
        let coins = 0..self.squares.len();
        let gap = |coin| (coin, self.gap_before(coin));
        match self.game {
            CoinGame::Nimble => coins.map(|coin| (coin, 0..self.squares[coin])).collect(),
            CoinGame::Northcott => coins.skip(1).step_by(2).map(gap).collect(),
            // From the right, so that the piles come in the order of the staircase's steps.
            CoinGame::Sliding => coins.rev().step_by(2).map(gap).collect(),
        }
    }

    /// The squares beyond the last coin, which no coin can enter again.
    pub fn ground(&self) -> Range<u64> {
        self.squares.last().map_or(0, |last| last + 1)..Self::SQUARES
    }

    pub fn piles(&self) -> Position {
        Nim::position(self.spans().into_iter().map(|(_, span)| span.end - span.start))
    }

    /// The computer's move. When it can win it shrinks a pile, so that play ends; otherwise it moves one square.
    pub(super) fn reply(&self) -> Option<(usize, u64)> {
        let stones = self.piles().stones();
        self.moves(false).min_by_key(|&(coin, square)| {
            let piles = self.after((coin, square)).piles();
            (piles.nim_sum() != 0, piles.stones() > stones, self.squares[coin].abs_diff(square))
        })
    }
}
