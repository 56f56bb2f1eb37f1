//! An octal code: what may be left of a pile after each amount is taken from it.

use std::ops::Deref;

use crate::msg;
use crate::text::excerpt;
use crate::theory::{Error, Result};

const MOST_DIGITS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    /// The digit at each place says what taking that many may leave: 1 nothing, 2 one pile, 4 two piles.
    pub digits: Vec<u8>,
    /// Whether two piles must differ in size, as in Grundy's game.
    pub unequal: bool,
}

impl Code {
    /// Reads `0.77`, `.77` or `4.3`.
    pub fn read(text: &str) -> Result<Self> {
        let wrong = || Error::input(msg!("octal-bad-code", text = excerpt(text)));
        let (whole, places) = text.split_once('.').ok_or_else(wrong)?;
        if !matches!(whole, "" | "0" | "4")
            || text == "."
            || !places.bytes().all(|digit| matches!(digit, b'0'..=b'7'))
        {
            return Err(wrong());
        }
        let places = places.trim_end_matches('0');
        if places.len() > MOST_DIGITS {
            return Err(Error::limit(msg!("octal-too-long", text = excerpt(text), limit = MOST_DIGITS)));
        }
        let first = if whole == "4" { 4 } else { 0 };
        let digits = std::iter::once(first).chain(places.bytes().map(|digit| digit - b'0')).collect();
        Ok(Self { digits, unequal: false })
    }

    /// Whether taking `taken` may leave exactly `piles` non-empty piles.
    pub fn may_leave(&self, taken: u64, piles: usize) -> bool {
        let digit = usize::try_from(taken).ok().and_then(|place| self.digits.get(place));
        piles <= 2 && digit.is_some_and(|digit| digit >> piles & 1 == 1)
    }

    /// The amounts that may leave exactly `piles` non-empty piles.
    pub fn amounts_leaving(&self, piles: usize) -> impl Iterator<Item = u64> + '_ {
        (0..self.digits.len() as u64).filter(move |&taken| self.may_leave(taken, piles))
    }

    /// The largest size of the smaller pile when `rest` stones are split.
    pub fn largest_half(&self, rest: u64) -> u64 {
        rest.saturating_sub(self.unequal.into()) / 2
    }

    /// For each amount that fits `size`: what is left, whether it may stay whole, and how many ways it may split.
    pub fn takings(code: impl Deref<Target = Self>, size: u64) -> impl Iterator<Item = (u64, bool, u64)> {
        (0..code.digits.len() as u64).filter_map(move |taken| {
            let rest = size.checked_sub(taken)?;
            let splits = if code.may_leave(taken, 2) { code.largest_half(rest) } else { 0 };
            Some((rest, code.may_leave(taken, usize::from(rest > 0)), splits))
        })
    }
}

impl std::fmt::Display for Code {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let places: String = self.digits.iter().skip(1).map(u8::to_string).collect();
        write!(formatter, "{}.{places:0<1}", self.digits.first().unwrap_or(&0))
    }
}
