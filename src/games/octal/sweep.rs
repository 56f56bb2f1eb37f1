//! The values that splits reach, found for a thousand piles at once.
//!
//! Each value has a row of bits that says which recent piles have it. If the pile of size i has the value a,
//! then the row of b, moved on by i, says which piles reach a XOR b. Each rare part is joined so with every row.
//! A few parts of each value are joined with the fullest rows, which spares nearly all searches.

use std::array::from_fn;
use std::cmp::Reverse;

use super::Code;
use super::rarity::Rarity;

const WORDS: usize = 16;
/// How many piles are swept together. Rows are read from whole bytes, which costs one byte of them.
const SPAN: usize = 64 * WORDS - 8;
/// How many bytes a row goes back, and its length with room to read on.
const REACH: usize = 1 << 12;
const ROW: usize = REACH + 8 * WORDS;
const SAMPLES_A_VALUE: usize = 32;
/// Sparing a search is worth about this many joins.
const SEARCH_COST: usize = 100;

/// A bit for each pile of a span.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Piles([u64; WORDS]);

/// Each part's value and the byte from which it reads a row, listed by how many more bits it skips.
#[derive(Debug, Default)]
struct Parts([Vec<(u32, u32)>; 8]);

impl Parts {
    /// The other part is `back` smaller than the pile.
    fn add(&mut self, value: u32, back: usize) {
        let start = 8 * REACH - back;
        self.0[start % 8].push((value, start as u32 / 8));
    }
}

#[derive(Debug, Default)]
pub struct Sweep {
    /// The first pile of the span. The rows end just before it.
    first: usize,
    /// The row of a value begins at `first / 8 + value * ROW`, so all move on without being copied.
    rows: Vec<u8>,
    /// For each value below a power of two, the end of the last span that had it.
    latest: Vec<usize>,
    rare: Parts,
    /// How far back a rare part reads.
    rare_reach: usize,
    samples: Parts,
    /// The values of recent piles, the most frequent first, and how many of their rows the samples join.
    frequent: Vec<usize>,
    fullest: usize,
    /// The searches that the span has needed.
    pub searches: usize,
    /// In squares of 64 values by 64 piles, turned so that a word has the values of one pile.
    reached: Vec<Piles>,
}

impl Sweep {
    /// With more values, marking each split costs less than joining each row.
    pub const MOST_VALUES: u32 = 1 << 9;

    /// Which of the 64 values from `64 * word` a pile of the span is known to reach.
    #[inline(always)]
    pub fn reached(&self, pile: usize, word: usize) -> u64 {
        let place = pile - self.first;
        self.reached.get(64 * word + place % 64).map_or(0, |piles| piles.0[place / 64 % WORDS])
    }

    /// Chooses the parts, and takes over from `rarity` the rare ones that are in reach.
    pub fn choose(&mut self, values: &[u32], code: &Code, rarity: &mut Rarity) {
        self.note(values);
        // The other part must lie before the span, and be the larger one if the two may not be equal.
        let sizes = SPAN + 8..(self.first >> u8::from(code.unequal)).min(8 * REACH - code.digits.len());
        let rare = rarity.take(sizes.clone());
        self.rare_reach = rare.last().map_or(0, |size| size + code.digits.len());
        (self.rare, self.samples) = Default::default();
        let mut sampled = vec![0; self.latest.len()];
        for amount in code.amounts_leaving(2).map(|amount| amount as usize) {
            rare.iter().for_each(|&size| self.rare.add(values[size], size + amount));
            for size in sizes.clone().take(4 * REACH) {
                if sampled[values[size] as usize] < SAMPLES_A_VALUE {
                    sampled[values[size] as usize] += 1;
                    self.samples.add(values[size], size + amount);
                }
            }
        }
        let mut counts = vec![0; self.latest.len()];
        values[..self.first].iter().rev().take(REACH).for_each(|&value| counts[value as usize] += 1);
        self.frequent = (0..counts.len()).filter(|&value| counts[value] > 0).collect();
        self.frequent.sort_by_key(|&value| Reverse(counts[value]));
        self.reached.clear();
    }

    /// Sweeps the span of the next pile, unless it has.
    #[inline(always)]
    pub fn advance(&mut self, values: &[u32]) {
        if self.first + SPAN > values.len() && !self.reached.is_empty() {
            return;
        }
        self.note(values);
        let joins = self.fullest * self.samples.0.iter().map(Vec::len).sum::<usize>();
        let wants_more = std::mem::take(&mut self.searches) * SEARCH_COST > joins;
        let fullest = if wants_more { self.fullest * 9 / 8 + 1 } else { self.fullest.saturating_sub(1) };
        self.fullest = fullest.min(self.frequent.len());
        self.join();
        for square in self.reached.as_chunks_mut().0 {
            transpose(square);
        }
    }

    /// Moves the rows on by each whole span that they lack.
    fn note(&mut self, values: &[u32]) {
        for span in values[self.first..].as_chunks::<SPAN>().0 {
            let bound = (span.iter().fold(0, |all, value| all | value) as usize + 1).next_power_of_two();
            self.latest.resize(bound.max(self.latest.len()), 0);
            // No part is empty, so the pile of 0 has no bit.
            let piles = (8 * REACH - SPAN..).zip(span).skip(usize::from(self.first == 0));
            self.first += SPAN;
            self.rows.resize(self.first / 8 + self.latest.len() * ROW, 0);
            let (rows, latest) = (&mut self.rows[self.first / 8..], &mut self.latest[..]);
            rows.chunks_exact_mut(ROW).for_each(|row| row[REACH - SPAN / 8..REACH].fill(0));
            for (bit, &value) in piles {
                rows[value as usize * ROW + bit / 8] |= 1 << (bit % 8);
                latest[value as usize] = self.first;
            }
        }
    }

    /// Leaves in `reached`, for each value, the piles that reach it.
    #[inline(always)]
    fn join(&mut self) {
        let in_reach = self.first.saturating_sub(self.rare_reach);
        let present = Vec::from_iter((0..self.latest.len()).filter(|&value| self.latest[value] > in_reach));
        // Masking an index with `last`, or with the reach, spares its bounds check.
        let last = self.latest.len().max(64) - 1;
        self.reached.clear();
        self.reached.resize(last + 1, Piles::default());
        let (rows, reached) = (&self.rows[..], &mut self.reached[..=last]);
        for bits in (0..8).rev() {
            // All that was joined so far skips one bit more.
            for Piles(own) in &mut reached[..self.latest.len()] {
                *own = from_fn(|word| own[word] >> 1 | own.get(word + 1).unwrap_or(&0) << 63);
            }
            for (parts, others) in
                [(&self.rare, &present[..]), (&self.samples, &self.frequent[..self.fullest])]
            {
                for &other in others {
                    let row = &rows[self.first / 8 + other * ROW..][..ROW];
                    for &(value, start) in &parts.0[bits] {
                        let words = row[start as usize % REACH..][..8 * WORDS].as_chunks().0;
                        let Piles(own) = &mut reached[(value as usize ^ other) & last];
                        *own = from_fn(|word| own[word] | u64::from_le_bytes(words[word]));
                    }
                }
            }
        }
    }
}

/// In each column of words, swaps bit i of line j with bit j of line i: quarters first, then their quarters.
#[inline(always)]
fn transpose(square: &mut [Piles; 64]) {
    for width in [32, 16, 8, 4, 2, 1] {
        let low = u64::MAX / ((1 << width) + 1);
        for lines in square.chunks_exact_mut(2 * width) {
            let (upper, lower) = lines.split_at_mut(width);
            for (Piles(upper), Piles(lower)) in upper.iter_mut().zip(lower) {
                let differing: [u64; WORDS] = from_fn(|word| (upper[word] >> width ^ lower[word]) & low);
                *upper = from_fn(|word| upper[word] ^ differing[word] << width);
                *lower = from_fn(|word| lower[word] ^ differing[word]);
            }
        }
    }
}
