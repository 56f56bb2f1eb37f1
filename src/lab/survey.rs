//! A filled table, with all that the sequence view says about it.

use std::ops::Range;

use super::envelope::Envelope;
use super::{Extent, Form, Pattern};
use crate::msg;
use crate::text::{Message, grouped};
use crate::theory::{GameRef, PairTable, Part, Result, Table, Work};

#[derive(Debug)]
pub struct Survey {
    pub game: GameRef,
    pub extent: Extent,
    /// The strongest first. Only a sequence has any.
    pub patterns: Vec<Pattern>,
    /// The P positions, by index. Only lists other than pairs have more than the first few.
    pub losing: Vec<u32>,
    /// Those of `losing` whose numbers never rise.
    pub descending: Vec<u32>,
    pub losing_count: u64,
    values: Values,
    envelope: Envelope,
}

#[derive(Debug)]
enum Values {
    /// Shared with the game.
    Sequence(Table),
    Listed(Vec<u32>),
}

impl Values {
    fn fill(game: &GameRef, extent: Extent, work: &Work) -> Result<Self> {
        extent.check(&**game, work)?;
        let value = |index| {
            work.report(index, extent.count());
            Ok(game.value(&extent.part(index), work)? as u32)
        };
        Ok(match extent.form {
            Form::Piles => Self::Sequence(Table::new(&**game, extent.last, work)?),
            Form::PAIRS => Self::Listed(PairTable::new(&**game, extent.last, work)?.rows.concat()),
            Form::Lists(_) => Self::Listed((0..extent.count()).map(value).collect::<Result<_>>()?),
        })
    }

    fn as_slice(&self) -> &[u32] {
        match self {
            Self::Sequence(table) => table.values(),
            Self::Listed(values) => values,
        }
    }
}

impl Survey {
    const LOSING_NAMED: usize = 10;

    pub fn new(game: &GameRef, extent: Extent, work: &Work) -> Result<Self> {
        let values = Values::fill(game, extent, work)?;
        let work = &work.untimed();
        let patterns = match &values {
            Values::Sequence(table) => Pattern::of_table(&**game, table, work)?,
            _ => Vec::new(),
        };
        let kept =
            if matches!(extent.form, Form::Piles | Form::PAIRS) { Self::LOSING_NAMED } else { usize::MAX };
        let (mut losing, mut descending, mut losing_count) = (Vec::new(), Vec::new(), 0);
        for (index, _) in (0..).zip(values.as_slice()).filter(|&(_, &value)| value == 0) {
            work.spend(2)?;
            losing_count += 1;
            if losing.len() < kept {
                losing.push(index);
                if extent.part(index.into()).numbers().is_sorted_by(|a, b| a >= b) {
                    descending.push(index);
                }
            }
        }
        let envelope = Envelope::new(values.as_slice(), work)?;
        Ok(Self { game: game.clone(), extent, patterns, losing, descending, losing_count, values, envelope })
    }

    pub fn values(&self) -> &[u32] {
        self.values.as_slice()
    }

    pub fn largest(&self, range: Range<usize>) -> u32 {
        self.envelope.bounds(self.values(), range).1
    }

    /// Ascending values that stand for a stretch in a plot: its least, its greatest and a sample of the rest.
    pub fn sample(&self, range: Range<usize>) -> Vec<u32> {
        const MOST: usize = 96;
        let (least, greatest) = self.envelope.bounds(self.values(), range.clone());
        // Neighbours, since any stride would fall into step with some period.
        let mut sample: Vec<u32> = self.values()[range].iter().take(MOST).copied().collect();
        if !sample.is_empty() {
            sample.extend([least, greatest]);
        }
        sample.sort_unstable();
        sample.dedup();
        sample
    }

    /// Where a part is shown: at its own index or, by a proved period, at that of a smaller pile.
    pub fn place_of(&self, part: &Part, most: u64) -> Option<u64> {
        let proved = self.patterns.first().map(|pattern| pattern.period).filter(|period| period.proved);
        let reduced = || self.extent.index_of(&Part::pile(proved?.reduce(part.size())));
        self.extent.index_of(part).filter(|&index| index <= most).or_else(reduced)
    }

    /// `sg(7) = 3`
    pub fn equation(&self, index: u64) -> String {
        format!("sg({}) = {}", self.game.label(&self.extent.part(index)), self.values()[index as usize])
    }

    pub fn headline(&self) -> Message {
        match (self.patterns.first(), self.extent.form) {
            (Some(pattern), _) => pattern.headline(),
            (None, _) if let Some(values) = self.game.xor_rule().and_then(|rule| rule.values) => values,
            (None, Form::Piles) => msg!("sequence-no-pattern", last = grouped(self.extent.last)),
            (None, _) => {
                let (losing, count) = (grouped(self.losing_count), grouped(self.extent.count()));
                msg!("sequence-losing-share", losing = losing, count = count)
            }
        }
    }

    pub fn evidence(&self) -> Option<Message> {
        self.patterns.first().map(|pattern| pattern.evidence(self.extent.last))
    }

    /// The first P positions, and any pattern that the headline leaves out.
    pub fn details(&self) -> Message {
        let most = if self.extent.form == Form::Piles { Self::LOSING_NAMED } else { 4 };
        let name = |&index: &u32| match self.extent.part(index.into()) {
            Part::Number(size) => Message::verbatim(size),
            part => Extent::name_of(&*self.game, &part),
        };
        let names = self.losing.iter().take(most).map(name);
        let last = grouped(self.extent.last);
        let losing = match names.reduce(|first, next| msg!("list-comma", first = first, next = next)) {
            None => msg!("sequence-never-loses", last = &last),
            Some(list) if self.losing_count > most as u64 => msg!("sequence-loses-at", list = list),
            Some(list) => msg!("sequence-loses-only-at", list = list, last = &last),
        };
        match self
            .patterns
            .get(1)
            .filter(|pattern| pattern.period.length > 1 || self.losing_count > most as u64)
        {
            Some(pattern) => {
                msg!("sequence-also-seen", pattern = pattern.headline(), last = last).then(losing)
            }
            None => losing,
        }
    }

    /// The plot or map in words.
    pub fn summary(&self) -> Message {
        let (last, largest) = (grouped(self.extent.last), self.largest(0..self.values().len()));
        let finding = match self.evidence() {
            Some(evidence) => msg!("sequence-finding", headline = self.headline(), evidence = evidence),
            None => self.headline(),
        };
        msg!("sequence-summary", last = last, largest = largest, finding = finding).then(self.details())
    }
}
