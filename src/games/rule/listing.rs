//! The moves of one position, from the compiled script.

use std::sync::{Mutex, PoisonError};

use super::compiled::{Exit, Offers, Program, Runner};
use crate::theory::limits::LARGEST_NUMBER;
use crate::theory::{Part, Remainder, Result, Work};

#[derive(Default)]
struct Listing {
    moves: Vec<Remainder>,
    leaves: Remainder,
    bytes: usize,
}

impl Listing {
    fn leave(&mut self, part: Part) -> Option<u32> {
        self.bytes += part.bytes();
        part.numbers()
            .iter()
            .all(|number| number.unsigned_abs() <= LARGEST_NUMBER)
            .then(|| self.leaves.push(part))
            .and(Some(0))
    }
}

impl Offers for Listing {
    fn number(&mut self, number: i64) -> Option<u32> {
        self.leave(Part::Number(number))
    }

    fn list(&mut self, numbers: &[i64]) -> Option<u32> {
        self.leave(Part::List(numbers.into()))
    }

    fn offer(&mut self, _: u32) {
        // A growing list is held twice while it moves.
        self.bytes += 2 * size_of::<Remainder>();
        self.moves.push(std::mem::take(&mut self.leaves));
    }
}

/// Keeps a runner between positions, since making one costs more than a short script does.
#[derive(Debug, Default)]
pub struct Lister(Mutex<Option<Box<Runner>>>);

impl Lister {
    /// `None` if only Rhai can list them.
    pub fn moves(&self, program: &Program, part: &Part, work: &Work) -> Result<Option<Vec<Remainder>>> {
        // It is taken out while it runs, so that no thread waits for another's script.
        let idle = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut runner = idle().take().unwrap_or_else(|| Box::new(Runner::new(program)));
        let mut listing = Listing::default();
        runner.start(program, part);
        let moves = loop {
            let before = runner.steps;
            let exit = runner.run(program, &mut listing);
            work.spend(64 + u64::from(runner.steps - before))?;
            work.hold(listing.bytes)?;
            match exit {
                Exit::Done => break Some(listing.moves),
                Exit::Paused => {}
                Exit::Waits(_) | Exit::GaveUp => break None,
            }
        };
        *idle() = Some(runner);
        Ok(moves)
    }
}
