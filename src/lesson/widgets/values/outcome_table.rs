//! Two piles, and a record of which outcomes of the parts have gone with which outcome of the whole.

use super::sum::Sum;
use crate::lesson::widgets::nim::Piles;
use crate::lesson::widgets::{PositionOnly, Setting, Task, Widget};
use crate::msg;
use crate::text::Message;
use crate::theory::{Error, Outcome, Result};

pub struct OutcomeTable {
    pub sum: Sum,
    /// By how many of the parts are N: the first sizes met that are P together, and the first that are N.
    found: [[Option<[u64; 2]>; 2]; 3],
}

impl Widget for OutcomeTable {
    fn task(&self) -> Option<Task> {
        Some(Task::search(self.found[2].iter().all(Option::is_some)))
    }

    fn position(&self) -> Option<String> {
        Some(self.sum.position().to_string())
    }
}

impl OutcomeTable {
    pub fn build(parameters: PositionOnly, setting: &Setting<'_>) -> Result<Self> {
        let sum = Sum::read(&parameters.position, setting)?;
        if sum.position().terms.len() != 2 {
            return Err(Error::input(msg!("values-not-two-piles")));
        }
        let mut table = Self { sum, found: Default::default() };
        table.record();
        Ok(table)
    }

    /// How many of the two parts are N.
    pub fn wins(&self) -> usize {
        self.sum.values().into_iter().filter(|&value| value != 0).count()
    }

    pub fn record(&mut self) {
        let sizes = [0, 1].map(|pile| self.sum.position().pile(pile));
        self.found[self.wins()][usize::from(self.sum.total() != 0)].get_or_insert(sizes);
    }

    /// The outcomes met so far with this many N parts, each with its example.
    pub fn findings(&self, wins: usize) -> impl Iterator<Item = (Outcome, [u64; 2])> {
        let outcomes = [Outcome::P, Outcome::N].into_iter().zip(self.found[wins]);
        outcomes.filter_map(|(outcome, sizes)| Some((outcome, sizes?)))
    }

    pub fn sentence(&self) -> Message {
        match self.found[2] {
            [Some([a, b]), Some([c, d])] => msg!("values-outcomes-both", a = a, b = b, c = c, d = d),
            _ => msg!("values-outcomes-search"),
        }
    }
}
