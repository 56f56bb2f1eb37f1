//! Subtraction games: take one of the listed amounts from one pile.

mod table;

use std::sync::Arc;

use fastrand::Rng;

use super::nim::Nim;
use super::notation::{Scanner, read_set_from};
use super::pile_table::PileTable;
use super::{Amounts, Build, Entry, Sources, found, only, random_piles, read_set};
use crate::msg;
use crate::text::{Message, one_of};
use crate::theory::limits::LARGEST_NUMBER;
use crate::theory::period::Proof;
use crate::theory::{
    Aim, Direction, Game, GameRef, Moves, Nimber, Parameter, Part, Picker, Remainder, Result, Rules, Search,
    Shape, Wording, Work, search_moves,
};

pub const ENTRY: Entry =
    Entry::new("subtract", || msg!("game-subtract"), "subtract:2,5 7 12 10", Build::Read(read));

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
        let table = PileTable::new(move || table::subtraction(theirs.clone()), Proof::Window(amounts.most()));
        Self { name: format!("subtract:{amounts}"), is_range: amounts.is_range(), amounts, table }
    }

    pub fn amounts(&self) -> &Amounts {
        &self.amounts
    }

    /// The nearest amount above or below `amount`.
    fn next_amount(&self, amount: u64, larger: bool) -> Option<Aim> {
        let below = || self.amounts.count_up_to(amount.checked_sub(1)?).checked_sub(1);
        Some(Aim(self.amounts.get(if larger { self.amounts.count_up_to(amount) } else { below()? })?, 0))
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

impl Rules for Subtract {
    fn shape(&self) -> Shape {
        Shape::Piles
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn moves(&self, part: &Part, _: &Work) -> Result<Moves> {
        let size = part.size();
        Ok(Moves::lazy(self.amounts.clone().up_to(size).map(move |amount| Part::pile(size - amount).alone())))
    }

    /// A loop over a wide range stops at the pile.
    fn misfits(&self, part: &Part) -> &[u64] {
        self.amounts.listed().map_or(&[], |listed| &listed[self.amounts.count_up_to(part.size()) as usize..])
    }

    fn value(&self, part: &Part, work: &Work) -> Result<Nimber> {
        match part.size() {
            size if self.is_range => Ok(table::range_value(self.amounts.least(), self.amounts.most(), size)),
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

impl Game for Subtract {
    fn rules(&self) -> Message {
        let (least, most) = (self.amounts.least(), self.amounts.most());
        match self.amounts.count() {
            1 => msg!("rules-subtract-one", amount = least),
            5.. if self.is_range => msg!("rules-subtract-range", least = least, most = most),
            _ => msg!("rules-subtract", amounts = one_of(self.amounts.clone().up_to(most))),
        }
    }

    fn random_parts(&self, count: usize, _: &[Part], rng: &mut Rng) -> Vec<Part> {
        let least = self.amounts.least();
        random_piles(count, least..=(3 * least + 10).min(LARGEST_NUMBER), rng)
    }

    fn wording(&self, was: &Part, leaves: &[Part]) -> Wording {
        let taking = Wording::taking(self, was, leaves);
        Wording { attempt: msg!("tracer-try-fits", take = taking.taken.unwrap_or(0)), ..taking }
    }

    fn picker(&self) -> Option<&dyn Picker> {
        Some(self)
    }

    fn only_takes(&self) -> bool {
        true
    }

    fn parameter(&self) -> Option<Parameter<'_>> {
        let text = self.name.split_once(':')?.1;
        Some(Parameter {
            name: msg!("lab-amounts"),
            text,
            read: |text| Ok(Arc::new(Self::of(read_set(text)?))),
        })
    }
}

/// As in Nim, but from one amount to the next.
impl Picker for Subtract {
    fn leaves(&self, part: &Part, aim: Aim) -> Option<Remainder> {
        Nim.leaves(part, aim)
    }

    fn aim_of(&self, part: &Part, leaves: &[Part]) -> Option<Aim> {
        Nim.aim_of(part, leaves)
    }

    fn near(&self, part: &Part, first: Aim, share: f64) -> Aim {
        self.next_amount(Nim.near(part, first, share).0 + 1, false).unwrap_or(first)
    }

    fn fields(&self) -> [Option<Message>; 2] {
        Nim.fields()
    }

    fn nudge(&self, _: &Part, aim: Aim, direction: Direction) -> Vec<Aim> {
        Vec::from_iter(self.next_amount(aim.0, direction.takes_more()))
    }
}

fn read(scanner: &mut Scanner<'_>, _: &Sources, work: &Work) -> Result<GameRef> {
    Ok(Arc::new(Subtract::of(read_set_from(scanner, work)?)))
}
