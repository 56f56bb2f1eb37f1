//! Rare piles: the "sparse space" of take-and-break games.
//!
//! Class the piles by the parity of some bits of their value. Two piles of one class XOR to an even value,
//! so an odd value is reached only by a split with a part in the other class. In many games one class is tiny.
//! Any choice of bits gives the right values; a good one gives them fast.

use std::ops::Range;

use super::Code;

/// Listing the rare piles pays only while they are fewer than one in this many.
const WORTHWHILE: usize = 12;

#[derive(Debug)]
pub struct Rarity {
    /// `None` when no choice makes a class small enough.
    classes: Option<Classes>,
    /// The sizes of the rare piles, ascending.
    rare: Vec<usize>,
    /// The length of the table at which to choose afresh.
    next_choice: usize,
}

/// A pile is rare when its key has an even number of the bits of `mask`.
#[derive(Clone, Copy, Debug)]
struct Classes {
    mask: usize,
    offset: usize,
}

/// A value with the parity of a size as one more bit, for games whose values alternate.
fn key(value: u32, size: usize) -> usize {
    2 * value as usize + size % 2
}

impl Classes {
    fn is_even(self, key: usize) -> bool {
        (key & self.mask).count_ones().is_multiple_of(2)
    }

    fn is_rare(self, value: u32, size: usize) -> bool {
        self.is_even(key(value, size + self.offset))
    }
}

impl Rarity {
    /// Takes the mask that leaves the fewest rare piles among `values`.
    pub fn choose(code: &Code, values: &[u32]) -> Self {
        let offset = code.amounts_leaving(2).next().unwrap_or(0) as usize;
        let uses_parity = code.amounts_leaving(2).all(|amount| amount as usize % 2 == offset % 2);
        let mut surplus =
            vec![0i64; key(values.iter().copied().max().unwrap_or(0), 1).next_power_of_two().max(2)];
        for (size, &value) in values.iter().enumerate() {
            surplus[key(value, size + offset)] += 1;
        }
        walsh_hadamard(&mut surplus);
        let masks = (0..surplus.len()).step_by(if uses_parity { 1 } else { 2 });
        let classes = Classes { mask: masks.min_by_key(|&mask| surplus[mask]).unwrap_or(0), offset };
        let next_choice = 64 + values.len() + values.len() / 2;
        let rare_count = (values.len() as i64 + surplus[classes.mask]) as usize / 2;
        if rare_count * WORTHWHILE >= values.len() {
            return Self { classes: None, rare: Vec::new(), next_choice };
        }
        let rare = Vec::from_iter((0..values.len()).filter(|&size| classes.is_rare(values[size], size)));
        let is_settled = rare.last().is_some_and(|&last| last < values.len() / 2);
        let next_choice = if is_settled { 4 * values.len() } else { next_choice };
        Self { classes: Some(classes), rare, next_choice }
    }

    /// Whether to choose afresh for a table of this length.
    pub fn is_due(&self, length: usize) -> bool {
        length >= self.next_choice
    }

    pub fn is_sparse(&self) -> bool {
        self.classes.is_some()
    }

    /// Hands over the rare piles whose size is in `sizes`. They are no longer listed here.
    pub fn take(&mut self, sizes: Range<usize>) -> Vec<usize> {
        self.rare.extract_if(.., |size| sizes.contains(size)).collect()
    }

    /// Takes in the next pile.
    #[inline]
    pub fn note(&mut self, value: u32, size: usize) {
        if self.classes.is_some_and(|classes| classes.is_rare(value, size)) {
            self.rare.push(size);
        }
    }

    pub fn count(&self) -> usize {
        self.rare.len()
    }

    /// The rare piles whose size is in `sizes`.
    #[inline]
    pub fn within(&self, sizes: Range<usize>) -> &[usize] {
        // Most games soon have no more rare piles, and then no search is needed.
        if self.rare.last().is_none_or(|&last| last < sizes.start) {
            return &[];
        }
        let from_start = &self.rare[self.rare.partition_point(|&size| size < sizes.start)..];
        &from_start[..from_start.partition_point(|&size| size < sizes.end)]
    }

    /// Whether a split of `rest` stones with no rare part could have this value.
    #[inline]
    pub fn common_parts_may_give(&self, value: u32, rest: usize) -> bool {
        self.classes.is_none_or(|classes| classes.is_even(key(value, rest)))
    }
}

/// Turns a count for each key into, for each mask, how many more keys are even under it than odd.
fn walsh_hadamard(counts: &mut [i64]) {
    for bit in (0..counts.len().ilog2()).map(|place| 1 << place) {
        for low in (0..counts.len()).filter(|index| index & bit == 0) {
            let (without, with) = (counts[low], counts[low | bit]);
            (counts[low], counts[low | bit]) = (without + with, without - with);
        }
    }
}
