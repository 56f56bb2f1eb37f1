//! Finding the period of a sequence of values, and proving it where a theorem can.

use super::{Result, Work};

/// From `start` on, g(n + `length`) = g(n). Both are the least possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[non_exhaustive]
pub struct Period {
    /// The first pile size of the repeating part.
    pub start: u64,
    /// The number of values that repeat.
    pub length: u64,
    /// Whether it holds for ever. Otherwise it was only seen in the table.
    pub proved: bool,
}

#[doc(hidden)]
impl Period {
    /// The least pile that the period says has the same value as `size`.
    pub fn reduce(self, size: u64) -> u64 {
        if size < self.start { size } else { self.start + (size - self.start) % self.length }
    }
}

/// The theorem that makes a repeat last for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    None,
    /// Each value depends only on this many before it, so a repeat of that many goes on.
    Window(u64),
    /// Guy and Smith's, for an octal code whose last non-zero digit is at this place.
    GuySmith(u64),
}

impl Proof {
    /// How many values, from g(0), prove a period; `None` if no number does.
    pub fn values_needed(self, start: u64, length: u64) -> Option<u64> {
        match self {
            Self::None => None,
            Self::Window(window) => Some(start + length + window),
            // From 0 the theorem fails, because a split may not leave an empty pile.
            Self::GuySmith(place) => Some(2 * start.max(1) + 2 * length + place),
        }
    }
}

/// A proved period, or else one that repeats three times and covers the last half of `values`.
pub fn find<T: Eq>(values: &[T], proof: Proof, work: &Work) -> Result<Option<Period>> {
    let count = values.len() as u64;
    let can_prove = |start, length| proof.values_needed(start, length).is_some_and(|needed| needed <= count);
    // Either kind of period makes at least this many of the last values match, and has at most this length.
    let (least_match, longest) = match proof {
        Proof::None => (count / 3, count / 3),
        Proof::Window(window) => (window.min(count / 3), count.saturating_sub(window).max(count / 3)),
        Proof::GuySmith(_) => (count / 3, count / 2),
    };
    let mut seen = None;
    let mut repeats = Repeats { values, matched: vec![0; longest as usize + 1], furthest: (0, 0) };
    for first in (1..=longest).step_by(SHIFTS) {
        work.spend(SHIFTS as u64)?;
        let can_glance = least_match >= GLANCE as u64;
        if can_glance && !repeats.any_passes_a_glance(first as usize) {
            continue;
        }
        for length in first..(first + SHIFTS as u64).min(longest + 1) {
            if can_glance && !repeats.passes_a_glance(length as usize) {
                continue;
            }
            let start = count - length - repeats.matched(length as usize, work)? as u64;
            if can_prove(start, length) {
                return Ok(Some(Period { start, length, proved: true }));
            }
            if seen.is_none() && count - start >= 3 * length && 2 * start <= count {
                seen = Some(Period { start, length, proved: false });
            }
        }
    }
    Ok(seen)
}

/// Comparing this many values at once rules nearly every shift out, with a branch that is easy to predict.
const GLANCE: usize = 8;
/// How many shifts get a shorter glance together, in vectors.
const SHIFTS: usize = 64;

/// For shifts in ascending order, how many of the last values equal the value that far before them.
/// This is the Z algorithm, read from the end, so all shifts together take linear time.
struct Repeats<'a, T> {
    values: &'a [T],
    /// Zero for a shift that was skipped. The system gives zeroed pages only when they are written.
    matched: Vec<u32>,
    /// The shift whose match reaches furthest back, and how far.
    furthest: (usize, usize),
}

impl<T: Eq> Repeats<'_, T> {
    fn passes_a_glance(&self, shift: usize) -> bool {
        self.values.last_chunk::<GLANCE>() == self.values[..self.values.len() - shift].last_chunk()
    }

    /// False only if none of the `SHIFTS` shifts from `first` does.
    fn any_passes_a_glance(&self, first: usize) -> bool {
        let earlier = self.values[..self.values.len() - first].last_chunk::<{ SHIFTS + 3 }>();
        let (Some(earlier), Some([a, b, c, d])) = (earlier, self.values.last_chunk()) else { return true };
        (0..SHIFTS).fold(false, |any, at| {
            any | (earlier[at] == *a)
                & (earlier[at + 1] == *b)
                & (earlier[at + 2] == *c)
                & (earlier[at + 3] == *d)
        })
    }

    fn matched(&mut self, shift: usize, work: &Work) -> Result<usize> {
        let (earlier, reach) = self.furthest;
        let known =
            if shift < reach { (self.matched[shift - earlier] as usize).min(reach - shift) } else { 0 };
        let end = self.values.len() - known;
        let pairs = self.values[..end].iter().rev().zip(self.values[..end - shift].iter().rev());
        let matched = known + pairs.take_while(|(later, before)| later == before).count();
        if shift + matched > reach {
            self.furthest = (shift, shift + matched);
        }
        self.matched[shift] = matched as u32;
        work.spend((matched - known) as u64)?;
        Ok(matched)
    }
}
