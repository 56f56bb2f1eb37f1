//! Tables for games of piles. A table grows on demand, and stops for good at a proved period.

use std::fmt::Debug;
use std::sync::Arc;

use crate::msg;
use crate::text::grouped;
use crate::theory::period::{self, Proof};
use crate::theory::{Cache, CacheGuard, Cached, ErrorKind, Nimber, Period, Result, Work};

/// The search for a period takes as much memory as the values do.
const BYTES_A_VALUE: u64 = 2 * size_of::<u32>() as u64;

/// Works out the values of one game, in order.
pub trait Filler: Debug + Send {
    /// Extends `values` to at least `count`. After an error it can go on from where it stopped.
    fn fill(&mut self, values: &mut Vec<u32>, count: usize, work: &Work) -> Result<()>;
}

pub struct PileTable {
    proof: Proof,
    new_filler: Box<dyn Fn() -> Box<dyn Filler> + Send + Sync>,
    state: Cache<State>,
}

impl Debug for PileTable {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("PileTable").field("proof", &self.proof).finish_non_exhaustive()
    }
}

#[derive(Debug)]
struct State {
    values: Values,
    filler: Box<dyn Filler>,
    /// The length at which to look for a period next. It grows by half, so the looking stays linear.
    next_look: usize,
}

/// What a table knew at some moment. It is cheap to clone, and reading it takes no lock.
#[derive(Clone, Debug, Default)]
pub struct Values {
    filled: Arc<Vec<u32>>,
    proved: Option<Period>,
}

impl Values {
    /// The value of a pile that [`PileTable::reaching`] has reached.
    pub fn at(&self, size: u64) -> Nimber {
        self.filled[self.proved.map_or(size, |period| period.reduce(size)) as usize].into()
    }

    pub fn period(&self) -> Option<Period> {
        self.proved
    }
}

impl PileTable {
    pub fn new(new_filler: impl Fn() -> Box<dyn Filler> + Send + Sync + 'static, proof: Proof) -> Self {
        Self { proof, new_filler: Box::new(new_filler), state: Cache::default() }
    }

    pub fn proof(&self) -> Proof {
        self.proof
    }

    pub fn value(&self, size: u64, work: &Work) -> Result<Nimber> {
        Ok(self.reach(size, work)?.values.at(size))
    }

    /// The values of every pile up to `size`.
    pub fn reaching(&self, size: u64, work: &Work) -> Result<Values> {
        Ok(self.reach(size, work)?.values.clone())
    }

    /// The values up to `last` written out, by copying the period where there is one.
    pub fn sequence(&self, last: u64, work: &Work) -> Result<Arc<Vec<u32>>> {
        let mut state = self.reach(last, work)?;
        let values = &mut state.values;
        let count = last as usize + 1;
        if let Some(period) = values.proved.filter(|_| values.filled.len() < count) {
            let (filled, start, length) =
                (Arc::make_mut(&mut values.filled), period.start as usize, period.length as usize);
            filled.reserve_exact(count - filled.len());
            while filled.len() < count {
                let back = (filled.len() - start).min(length.max(1 << 16)) / length * length;
                let (from, copied) = (filled.len() - back, back.min(count - filled.len()));
                filled.extend_from_within(from..from + copied);
                work.spend(copied as u64)?;
            }
        }
        Ok(values.filled.clone())
    }

    fn reach(&self, size: u64, work: &Work) -> Result<CacheGuard<'_, State>> {
        // No period is proved sooner than this, so a table that cannot get that far is not begun.
        let needed = self.proof.values_needed(0, 1).unwrap_or(0).min(size);
        work.allows(needed * BYTES_A_VALUE).map_err(|error| {
            error.reword(|spent| spent.then(msg!("table-needs", count = grouped(needed), size = size)))
        })?;
        let empty = || State { values: Values::default(), filler: (self.new_filler)(), next_look: 64 };
        let mut state = self.state.lock(work, empty)?;
        match state.grow(size, self.proof, work) {
            Ok(()) => Ok(state),
            Err(error) if error.kind() == ErrorKind::Budget => {
                let reached = grouped(state.values.filled.len().saturating_sub(1));
                Err(error.reword(|spent| spent.then(msg!("table-reached", reached = reached, size = size))))
            }
            Err(error) => Err(error),
        }
    }
}

impl Cached for State {
    fn bytes(&self) -> usize {
        size_of::<u32>() * self.values.filled.capacity()
    }
}

impl State {
    /// Progress is reported this often.
    const CHUNK: usize = 4096;

    fn grow(&mut self, size: u64, proof: Proof, work: &Work) -> Result<()> {
        while self.values.proved.is_none() && self.values.filled.len() as u64 <= size {
            let count = self.values.filled.len();
            if count >= self.next_look {
                if proof != Proof::None {
                    self.values.proved =
                        period::find(&self.values.filled, proof, work)?.filter(|found| found.proved);
                }
                self.next_look = count + count / 2;
                continue;
            }
            work.hold(BYTES_A_VALUE as usize * count)?;
            let wanted = (size + 1).min(self.next_look.min(count + Self::CHUNK) as u64) as usize;
            self.filler.fill(Arc::make_mut(&mut self.values.filled), wanted, work)?;
            work.report(wanted as u64, size + 1);
        }
        Ok(())
    }
}
