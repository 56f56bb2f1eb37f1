//! The pattern finder: a period, a period that rises by a constant, and the period of the outcomes.

use crate::msg;
use crate::text::{Message, grouped};
use crate::theory::period::{self, Proof};
use crate::theory::{Game, Period, Result, Table, Work};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub repeat: Repeat,
    pub period: Period,
}

/// What repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    Values,
    /// g(n + length) = g(n) + this.
    Rising(i64),
    /// Who wins.
    Outcomes,
}

impl Pattern {
    /// Values that a rule gives for good get none: "seen, not proved" would mislead.
    pub fn of_table(game: &dyn Game, table: &Table, work: &Work) -> Result<Vec<Self>> {
        if game.xor_rule().is_some() {
            Ok(Vec::new())
        } else {
            Self::find(table.values(), table.period(), work)
        }
    }

    /// The strongest first. The outcomes are listed only if they say something that the values do not.
    pub fn find(values: &[u32], of_values: Option<Period>, work: &Work) -> Result<Vec<Self>> {
        let first = match of_values {
            Some(period) => Some(Self { repeat: Repeat::Values, period }),
            None => rising(values, work)?,
        };
        // Who wins repeats when the values do, so a few periods say it all.
        let enough = of_values.map_or(u64::MAX, |known| 2 * known.start + 8 * known.length + 16);
        let values = &values[..enough.min(values.len() as u64) as usize];
        let wins = mapped(values.iter().map(|&value| value != 0), work)?;
        let is_news = |found: &Period| {
            let only_the_empty_pile_differs = found.length == 1 && found.start <= 1;
            !only_the_empty_pile_differs
                && of_values.is_none_or(|known| (found.length, found.start) < (known.length, known.start))
        };
        let outcomes = period::find(&wins, Proof::None, work)?.filter(is_news);
        Ok(first
            .into_iter()
            .chain(outcomes.map(|period| Self { repeat: Repeat::Outcomes, period }))
            .collect())
    }

    pub fn headline(self) -> Message {
        let Period { start, length, .. } = self.period;
        match self.repeat {
            Repeat::Values => msg!("sequence-repeats", start = start, length = length),
            Repeat::Rising(rise) => msg!("sequence-rises", start = start, length = length, rise = rise),
            Repeat::Outcomes if length == 1 => msg!("sequence-same-winner", start = start),
            Repeat::Outcomes => msg!("sequence-winner-repeats", start = start, length = length),
        }
    }

    /// "proved", or how far it was seen.
    pub fn evidence(self, last: u64) -> Message {
        if self.period.proved { msg!("sequence-proved") } else { msg!("sequence-seen", last = grouped(last)) }
    }
}

/// The values rise by a constant exactly when their differences repeat.
fn rising(values: &[u32], work: &Work) -> Result<Option<Pattern>> {
    let differences = mapped(values.windows(2).map(|pair| pair[1].wrapping_sub(pair[0])), work)?;
    Ok(period::find(&differences, Proof::None, work)?.and_then(|period| {
        let at = |size: u64| i64::from(values[size as usize]);
        let rise = at(period.start + period.length) - at(period.start);
        (rise > 0).then_some(Pattern { repeat: Repeat::Rising(rise), period })
    }))
}

fn mapped<T>(mut items: impl ExactSizeIterator<Item = T>, work: &Work) -> Result<Vec<T>> {
    const CHUNK: usize = 4096;
    let mut all = Vec::with_capacity(items.len());
    while items.len() > 0 {
        work.spend(CHUNK as u64)?;
        all.extend(items.by_ref().take(CHUNK));
    }
    Ok(all)
}
