//! The bug of reading the table without asking whether the move fits.

use super::Pile;
use crate::games::subtract::Subtract;
use crate::lesson::widgets::{PositionOnly, Setting, Widget};
use crate::msg;
use crate::text::Message;
use crate::theory::{Error, Nimber, Part, Result, mex};
use crate::tracer::words;

const LARGEST: u64 = 12;
const LARGEST_AMOUNT: u64 = 6;

pub struct NegativeIndex {
    pub amounts: Vec<i64>,
    pub true_values: Vec<Nimber>,
    /// Whether the line `if (take <= x)` is there.
    pub is_guarded: bool,
    /// What happens to lie in memory before the table.
    pub junk: Nimber,
    /// The entry whose reads are shown.
    pub chosen: i64,
}

impl NegativeIndex {
    pub fn build(parameters: PositionOnly, setting: &Setting<'_>) -> Result<Self> {
        let Pile { game, size } = Pile::read(&parameters.position, LARGEST, setting)?;
        let amounts = game.downcast::<Subtract>().and_then(|game| game.amounts().listed());
        let amounts = amounts.filter(|amounts| amounts.iter().all(|&amount| amount <= LARGEST_AMOUNT));
        let amounts =
            amounts.ok_or_else(|| Error::input(msg!("tracing-small-amounts", most = LARGEST_AMOUNT)))?;
        Ok(Self {
            amounts: amounts.iter().map(|amount| amount.cast_signed()).collect(),
            true_values: (0..=size)
                .map(|pile| game.value(&Part::pile(pile), setting.work))
                .collect::<Result<_>>()?,
            is_guarded: false,
            junk: 0,
            chosen: 0,
        })
    }

    /// The indexes that the loop reads for an entry.
    pub fn reads(&self, pile: i64) -> impl Iterator<Item = i64> {
        self.amounts.iter().map(move |take| pile - take).filter(|&index| index >= 0 || !self.is_guarded)
    }

    pub fn table(&self) -> Vec<Nimber> {
        let mut table = Vec::new();
        for pile in 0..self.true_values.len() as i64 {
            table.push(mex(self.reads(pile).map(|index| self.read(&table, index))));
        }
        table
    }

    pub fn explanation(&self) -> Message {
        let (table, pile) = (self.table(), self.chosen);
        let (value, right) = (table[pile as usize], self.true_values[pile as usize]);
        let mut seen: Vec<Nimber> = self.reads(pile).map(|index| self.read(&table, index)).collect();
        seen.sort_unstable();
        seen.dedup();
        let reads = words::joined(self.reads(pile).map(|index| format!("sg[{index}]")), ", ");
        let story = match seen[..] {
            [] => msg!("tracing-index-no-reads", pile = pile),
            _ => msg!(
                "tracing-index-reads",
                pile = pile,
                reads = reads,
                set = words::set(&seen),
                value = value
            ),
        };
        story.then(match self.reads(pile).any(i64::is_negative) {
            true if value == right => msg!("tracing-index-lucky"),
            true => msg!("tracing-index-outside", right = right),
            false if value == right => msg!("tracing-index-right"),
            false => msg!("tracing-index-inherited", right = right),
        })
    }

    fn read(&self, table: &[Nimber], index: i64) -> Nimber {
        usize::try_from(index).map_or(self.junk, |index| table[index])
    }
}

impl Widget for NegativeIndex {}
