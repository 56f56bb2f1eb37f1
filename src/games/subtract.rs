//! Subtraction games: take one of the listed amounts from one pile.

use std::sync::Arc;

use super::tables::{self, PileTable};
use super::{Amounts, found, only};
use crate::msg;
use crate::text::{Message, one_of};
use crate::theory::period::Proof;
use crate::theory::{Game, Kind, Moves, Nimber, Part, Result, Search, Work, search_moves};

#[derive(Debug)]
pub struct Subtract {
    name: String,
    amounts: Amounts,
    is_range: bool,
    table: PileTable,
}

impl Subtract {
    /// The amounts may come in any order and may repeat.
    pub fn new(amounts: impl IntoIterator<Item = u64>) -> Result<Self> {
        Amounts::new(amounts.into_iter().map(|amount| amount..=amount)).map(Self::of)
    }

    pub fn of(amounts: Amounts) -> Self {
        let theirs = amounts.clone();
        let table =
            PileTable::new(move || tables::subtraction(theirs.clone()), Proof::Window(amounts.most()));
        Self { name: format!("subtract:{amounts}"), is_range: amounts.is_range(), amounts, table }
    }

    pub fn amounts(&self) -> &Amounts {
        &self.amounts
    }

    /// The piles, one move from `size`, whose value is `target`. They fall in at most two runs.
    fn range_moves_to(&self, size: u64, target: Nimber) -> impl Iterator<Item = u64> + use<> {
        let (least, most) = (self.amounts.least(), self.amounts.most());
        let (lowest, highest, period) = (size.saturating_sub(most), size - least, least + most);
        let first = target.checked_mul(least).filter(|&first| first < period);
        let rounds = (lowest / period..=highest / period).rev().map(move |round| round * period);
        first.into_iter().flat_map(move |first| {
            let last = (first + least).min(period) - 1;
            rounds
                .clone()
                .flat_map(move |start| (lowest.max(start + first)..=highest.min(start + last)).rev())
        })
    }
}

impl Game for Subtract {
    fn kind(&self) -> Kind {
        Kind::Subtract
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn rules(&self) -> Message {
        let (least, most) = (self.amounts.least(), self.amounts.most());
        match self.amounts.count() {
            1 => msg!("rules-subtract-one", amount = least),
            5.. if self.is_range => msg!("rules-subtract-range", least = least, most = most),
            _ => msg!("rules-subtract", amounts = one_of(self.amounts.up_to(most))),
        }
    }

    fn moves(&self, part: &Part, _: &Work) -> Result<Moves<'_>> {
        let size = part.size();
        Ok(Moves::lazy(self.amounts.up_to(size).map(move |amount| Part::pile(size - amount).alone())))
    }

    /// A loop over a wide range stops at the pile.
    fn misfits(&self, part: &Part) -> &[u64] {
        self.amounts.listed().map_or(&[], |listed| &listed[self.amounts.count_up_to(part.size()) as usize..])
    }

    fn value(&self, part: &Part, work: &Work) -> Result<Nimber> {
        match part.size() {
            size if self.is_range => Ok(tables::range_value(self.amounts.least(), self.amounts.most(), size)),
            // Amounts may be far larger than any table.
            size if size < self.amounts.least() => Ok(0),
            size => self.table.value(size, work),
        }
    }

    fn moves_to<'a>(&'a self, part: &Part, target: Nimber, work: &'a Work) -> Result<Search<'a>> {
        if part.size() < self.amounts.least() {
            return Ok(found(None));
        }
        if self.is_range {
            return Ok(found(self.range_moves_to(part.size(), target).map(|left| Part::pile(left).alone())));
        }
        let values = self.table.reaching(part.size(), work)?;
        Ok(search_moves(self.moves(part, work)?, work, move |left| Ok(values.at(left[0].size()) == target)))
    }

    fn allows(&self, part: &Part, leaves: &[Part], _: &Work) -> Result<bool> {
        let taken = only(leaves).and_then(|left| part.size().checked_sub(left.size()));
        Ok(taken.is_some_and(|taken| self.amounts.contains(taken)))
    }

    fn sequence(&self, last: u64, work: &Work) -> Result<Arc<Vec<u32>>> {
        self.table.sequence(last, work)
    }

    fn proof(&self) -> Proof {
        self.table.proof()
    }
}
