//! Random choices that one seed makes alike on every machine.
//!
//! Stored practice questions are seeds. `fastrand` draws a `usize` otherwise where it has 32 bits, as in a browser.

use std::ops::Range;

use fastrand::Rng;

pub fn index(rng: &mut Rng, range: Range<usize>) -> usize {
    rng.u64(range.start as u64..range.end as u64) as usize
}

pub fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    for last in 1..items.len() {
        items.swap(last, index(rng, 0..last + 1));
    }
}

pub fn choice<T>(rng: &mut Rng, mut items: Vec<T>) -> Option<T> {
    (!items.is_empty()).then(|| items.swap_remove(index(rng, 0..items.len())))
}
