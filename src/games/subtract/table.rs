//! The values of a subtraction game.

use std::ops::RangeInclusive;
use std::sync::Arc;

use fearless_simd::{Level, dispatch};

use crate::games::Amounts;
use crate::games::pile_table::Filler;
use crate::theory::{Nimber, Result, Work};

/// How many piles are worked on at once. Only an amount below this can reach inside its own block.
const BLOCK: usize = 32;

pub fn subtraction(amounts: Amounts) -> Box<dyn Filler> {
    match amounts {
        Amounts::Listed(amounts) => Box::new(Subtraction { amounts, level: Level::new(), counts: None }),
        Amounts::Wide(range) => Box::new(range),
    }
}

/// When any amount from `least` to `most` may be taken, the values rise by 1 every `least` piles,
/// and start again every `least + most`.
pub fn range_value(least: u64, most: u64, size: u64) -> Nimber {
    size % (least + most) / least
}

impl Filler for RangeInclusive<u64> {
    fn fill(&mut self, values: &mut Vec<u32>, count: usize, work: &Work) -> Result<()> {
        let sizes = values.len() as u64..count as u64;
        work.spend(count.saturating_sub(values.len()) as u64)?;
        values.extend(sizes.map(|size| range_value(*self.start(), *self.end(), size) as u32));
        Ok(())
    }
}

#[derive(Debug)]
struct Subtraction {
    amounts: Arc<[u64]>,
    level: Level,
    /// Takes over from the blocks at the first value that a 64-bit set cannot hold.
    counts: Option<Counts>,
}

impl Filler for Subtraction {
    fn fill(&mut self, values: &mut Vec<u32>, count: usize, work: &Work) -> Result<()> {
        while self.counts.is_none() && values.len() < count {
            let fitting = self.amounts.partition_point(|&amount| amount < (values.len() + BLOCK) as u64);
            work.spend(4 * (BLOCK + fitting) as u64)?;
            if !dispatch!(self.level, _ => add_block(values, &self.amounts[..fitting])) {
                self.counts = Some(Counts::new(&self.amounts, values));
            }
        }
        self.counts.as_mut().map_or(Ok(()), |counts| counts.fill(values, count, work))
    }
}

/// Adds a block of values, with each pile's set of options as one word. Says whether they all fitted.
#[inline(always)]
fn add_block(values: &mut Vec<u32>, amounts: &[u64]) -> bool {
    let first = values.len();
    let (near, far) = amounts.split_at(amounts.partition_point(|&amount| amount < BLOCK as u64));
    let (far, just_fitting) = far.split_at(far.partition_point(|&amount| amount <= first as u64));
    let mut sets = [0u64; BLOCK];
    for &amount in far {
        let Some(options) = values[first - amount as usize..].first_chunk::<BLOCK>() else { continue };
        for (set, &option) in sets.iter_mut().zip(options) {
            *set |= 1 << option;
        }
    }
    for (size, mut set) in (first..).zip(sets) {
        for &amount in near.iter().chain(just_fitting) {
            set |= size.checked_sub(amount as usize).map_or(0, |left| 1 << values[left]);
        }
        if set == u64::MAX {
            return false;
        }
        values.push(set.trailing_ones());
    }
    true
}

/// How many moves from the next pile reach each value.
///
/// From one pile to the next, a run of amounts such as 1–1000 gains one option and loses one.
#[derive(Debug)]
struct Counts {
    runs: Vec<RangeInclusive<u64>>,
    reaching: Vec<u32>,
    /// Every value below this is reached.
    least_missing: usize,
}

impl Counts {
    fn new(amounts: &[u64], values: &[u32]) -> Self {
        let runs = amounts.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..=run[run.len() - 1]).collect();
        let mut reaching = vec![0; amounts.len() + 1];
        for left in amounts.iter().map_while(|&amount| (values.len() as u64).checked_sub(amount)) {
            reaching[values[left as usize] as usize] += 1;
        }
        Self { runs, reaching, least_missing: 0 }
    }

    fn fill(&mut self, values: &mut Vec<u32>, count: usize, work: &Work) -> Result<()> {
        while values.len() < count {
            let skipped = self.reaching[self.least_missing..].iter().take_while(|&&moves| moves > 0).count();
            self.least_missing += skipped;
            values.push(self.least_missing as u32);
            let size = values.len() as u64;
            let runs = &self.runs[..self.runs.partition_point(|run| *run.start() <= size)];
            for run in runs {
                self.reaching[values[(size - run.start()) as usize] as usize] += 1;
            }
            for lost in runs.iter().map_while(|run| size.checked_sub(run.end() + 1)) {
                let value = values[lost as usize] as usize;
                self.reaching[value] -= 1;
                if self.reaching[value] == 0 {
                    self.least_missing = self.least_missing.min(value);
                }
            }
            work.spend((1 + skipped + runs.len()) as u64)?;
        }
        Ok(())
    }
}
