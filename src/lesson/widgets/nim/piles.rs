//! A few Nim piles, small enough to draw stone by stone.

use std::ops::{Deref, RangeInclusive};

use crate::games::nim::Nim;
use crate::lesson::widgets::Setting;
use crate::lesson::widgets::bounds::list_within;
use crate::lesson::widgets::written::xor_equation;
use crate::msg;
use crate::text::excerpt;
use crate::theory::{Error, Part, Result, highest_bit, nim_sum};

/// Four bits.
pub const LARGEST_PILE: u64 = 15;
pub const MOST_PILES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piles(Vec<u64>);

/// A move of Nim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Take {
    pub pile: usize,
    pub leaves: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PileEdit {
    Set(usize, u64),
    Add,
    Remove(usize),
}

/// The powers of two that add up to `number`, largest first.
pub fn powers(number: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).rev().map(|place| 1 << place).filter(move |power| number & power != 0)
}

/// The numbers of a position of the one game `name`, in normal play.
pub(super) fn read_numbers(
    setting: &Setting<'_>,
    text: &str,
    name: &str,
    count: RangeInclusive<usize>,
    largest: u64,
) -> Result<Vec<u64>> {
    let position = setting.position(text)?;
    let numbers: Vec<u64> = match position.terms.as_slice() {
        [term] if term.game.name() == name && !position.misere => {
            term.parts.iter().flat_map(Part::sizes).collect()
        }
        _ => return Err(Error::input(msg!("nim-needs-game", game = name, text = excerpt(text)))),
    };
    list_within("position", numbers, count, largest)
}

impl Piles {
    pub(super) fn new(sizes: Vec<u64>) -> Self {
        Self(sizes)
    }

    pub(super) fn read(setting: &Setting<'_>, text: &str) -> Result<Self> {
        read_numbers(setting, text, "nim", 1..=MOST_PILES, LARGEST_PILE).map(Self)
    }

    pub fn nim_sum(&self) -> u64 {
        nim_sum(self.iter().copied())
    }

    pub fn stones(&self) -> u64 {
        self.iter().sum()
    }

    pub fn largest(&self) -> u64 {
        self.iter().copied().max().unwrap_or(0)
    }

    pub fn equation(&self) -> String {
        xor_equation(self.iter().copied())
    }

    pub(super) fn notation(&self) -> String {
        Nim::position(self.iter().copied()).to_string()
    }

    pub(super) fn after(&self, take: Take) -> Self {
        let mut next = self.clone();
        next.edit(PileEdit::Set(take.pile, take.leaves));
        next
    }

    pub(super) fn allows(&self, take: Take) -> bool {
        self.get(take.pile).is_some_and(|&size| take.leaves < size)
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = Take> + '_ {
        self.iter().enumerate().flat_map(|(pile, &size)| (0..size).map(move |leaves| Take { pile, leaves }))
    }

    /// The piles whose binary digits include `power`.
    pub(super) fn holders(&self, power: u64) -> impl DoubleEndedIterator<Item = usize> + '_ {
        (0..self.len()).filter(move |&pile| self[pile] & power != 0)
    }

    /// The move that the proof finds: in the first pile that has the nim-sum's highest bit.
    pub(super) fn winning_move(&self) -> Option<Take> {
        let pile = self.holders(highest_bit(self.nim_sum())).next()?;
        Some(Take { pile, leaves: self[pile] ^ self.nim_sum() })
    }

    /// A winning move, or else half of a largest pile, which keeps a shown game short.
    pub(super) fn best_move(&self) -> Option<Take> {
        let largest = self.iter().position(|&size| size > 0 && size == self.largest());
        self.winning_move().or(largest.map(|pile| Take { pile, leaves: self[pile] / 2 }))
    }

    pub(super) fn edit(&mut self, edit: PileEdit) {
        match edit {
            PileEdit::Set(pile, size) if pile < self.len() => self.0[pile] = size.min(LARGEST_PILE),
            PileEdit::Add if self.len() < MOST_PILES => self.0.push(1),
            PileEdit::Remove(pile) if self.len() > 1 && pile < self.len() => drop(self.0.remove(pile)),
            _ => {}
        }
    }
}

impl Deref for Piles {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.0
    }
}
