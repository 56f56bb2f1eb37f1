//! Take-and-break games: the octal games, Kayles among them, and Grundy's game.

use std::sync::Arc;

use super::tables::{self, PileTable, Values};
use crate::msg;
use crate::text::{Message, excerpt, one_of};
use crate::theory::period::Proof;
use crate::theory::{Error, Game, Kind, Leaves, Moves, Nimber, Part, Result, Search, Work};

const MOST_DIGITS: usize = 100;

/// What may be left of a pile after each amount is taken from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    /// The digit at each place says what taking that many may leave: 1 nothing, 2 one pile, 4 two piles.
    pub digits: Vec<u8>,
    /// Whether two piles must differ in size, as in Grundy's game.
    pub unequal: bool,
}

impl Code {
    /// Reads `0.77`, `.77` or `4.3`.
    pub fn read(text: &str) -> Result<Self> {
        let wrong = || Error::input(msg!("octal-bad-code", text = excerpt(text)));
        let (whole, places) = text.split_once('.').ok_or_else(wrong)?;
        if !matches!(whole, "" | "0" | "4")
            || text == "."
            || !places.bytes().all(|digit| matches!(digit, b'0'..=b'7'))
        {
            return Err(wrong());
        }
        let places = places.trim_end_matches('0');
        if places.len() > MOST_DIGITS {
            return Err(Error::limit(msg!("octal-too-long", text = excerpt(text), limit = MOST_DIGITS)));
        }
        let first = if whole == "4" { 4 } else { 0 };
        let digits = std::iter::once(first).chain(places.bytes().map(|digit| digit - b'0')).collect();
        Ok(Self { digits, unequal: false })
    }

    /// Whether taking `taken` may leave exactly `piles` non-empty piles.
    pub fn may_leave(&self, taken: u64, piles: usize) -> bool {
        let digit = usize::try_from(taken).ok().and_then(|place| self.digits.get(place));
        piles <= 2 && digit.is_some_and(|digit| digit >> piles & 1 == 1)
    }

    /// The amounts that may leave exactly `piles` non-empty piles.
    pub fn amounts_leaving(&self, piles: usize) -> impl Iterator<Item = u64> + '_ {
        (0..self.digits.len() as u64).filter(move |&taken| self.may_leave(taken, piles))
    }

    /// The largest size of the smaller pile when `rest` stones are split.
    pub fn largest_half(&self, rest: u64) -> u64 {
        rest.saturating_sub(self.unequal.into()) / 2
    }

    /// For each amount that fits `size`: what is left, whether it may stay whole, and how many ways it may split.
    pub fn takings(&self, size: u64) -> impl Iterator<Item = (u64, bool, u64)> + '_ {
        (0..self.digits.len() as u64).filter_map(move |taken| {
            let rest = size.checked_sub(taken)?;
            let splits = if self.may_leave(taken, 2) { self.largest_half(rest) } else { 0 };
            Some((rest, self.may_leave(taken, usize::from(rest > 0)), splits))
        })
    }
}

impl std::fmt::Display for Code {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let places: String = self.digits.iter().skip(1).map(u8::to_string).collect();
        write!(formatter, "{}.{places:0<1}", self.digits.first().unwrap_or(&0))
    }
}

#[derive(Debug)]
pub struct Octal {
    name: String,
    identity: String,
    code: Code,
    table: PileTable,
}

impl Octal {
    pub fn new(code: Code) -> Self {
        let name = if code.unequal { "grundy".to_owned() } else { format!("octal:{code}") };
        let proof = if code.unequal { Proof::None } else { Proof::GuySmith(code.digits.len() as u64 - 1) };
        let theirs = code.clone();
        let table = PileTable::new(move || tables::take_and_break(theirs.clone()), proof);
        Self { identity: name.clone(), name, code, table }
    }

    pub fn kayles() -> Self {
        Self { name: "kayles".to_owned(), ..Self::new(Code { digits: vec![0, 7, 7], unequal: false }) }
    }

    pub fn grundy() -> Self {
        Self::new(Code { digits: vec![4], unequal: true })
    }

    pub fn code(&self) -> &Code {
        &self.code
    }
}

impl Game for Octal {
    fn kind(&self) -> Kind {
        if self.code.unequal { Kind::Grundy } else { Kind::Octal }
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn identity(&self) -> &str {
        &self.identity
    }

    fn rules(&self) -> Message {
        if self.code.unequal {
            return msg!("rules-grundy");
        }
        if self.code.digits == [0, 7, 7] {
            return msg!("rules-kayles");
        }
        let amounts =
            |piles| self.code.amounts_leaving(piles).next().map(|_| one_of(self.code.amounts_leaving(piles)));
        let ways = [
            amounts(0).map(|amounts| msg!("rules-octal-all", amounts = amounts)),
            amounts(1).map(|amounts| msg!("rules-octal-end", amounts = amounts)),
            amounts(2).map(|amounts| msg!("rules-octal-middle", amounts = amounts)),
        ];
        let ways = ways
            .into_iter()
            .flatten()
            .reduce(|first, next| msg!("rules-octal-or", first = first, next = next));
        ways.map_or_else(|| msg!("rules-octal-none"), |ways| msg!("rules-octal", ways = ways))
    }

    fn moves(&self, part: &Part, _: &Work) -> Result<Moves<'_>> {
        Ok(Moves::lazy(self.code.takings(part.size()).flat_map(|(rest, whole, splits)| {
            let splits = (1..=splits).map(move |smaller| Part::two_piles(smaller, rest - smaller));
            whole.then(|| Part::pile(rest).alone()).into_iter().chain(splits)
        })))
    }

    fn value(&self, part: &Part, work: &Work) -> Result<Nimber> {
        self.table.value(part.size(), work)
    }

    fn moves_to<'a>(&'a self, part: &Part, target: Nimber, work: &'a Work) -> Result<Search<'a>> {
        let values = self.table.reaching(part.size(), work)?;
        Ok(Box::new(self.code.takings(part.size()).flat_map(move |(rest, whole, splits)| {
            let whole = (whole && values.at(rest) == target).then(|| Ok(Part::pile(rest).alone()));
            whole.into_iter().chain(splits_to(values.clone(), rest, splits, target, work))
        })))
    }

    fn allows(&self, part: &Part, leaves: &[Part], _: &Work) -> Result<bool> {
        let (rest, piles) = match *leaves.iter().map(Part::size).collect::<Vec<_>>() {
            [rest] => (rest, usize::from(rest > 0)),
            [a, b] if a.min(b) > 0 && !(self.code.unequal && a == b) => (a + b, 2),
            _ => return Ok(false),
        };
        Ok(part.size().checked_sub(rest).is_some_and(|taken| self.code.may_leave(taken, piles)))
    }

    fn sequence(&self, last: u64, work: &Work) -> Result<Arc<Vec<u32>>> {
        self.table.sequence(last, work)
    }

    fn proof(&self) -> Proof {
        self.table.proof()
    }
}

/// The splits of `rest`, with a smaller pile of up to `splits`, that leave the value `target`.
fn splits_to(
    values: Values,
    rest: u64,
    splits: u64,
    target: Nimber,
    work: &Work,
) -> impl Iterator<Item = Result<Leaves>> {
    let mut smaller = 0;
    std::iter::from_fn(move || {
        // Inside the period the XOR repeats too, so a whole period without a match ends the search.
        let last =
            values.period().map_or(splits, |period| splits.min(smaller.max(period.start) + period.length));
        while smaller < last {
            smaller += 1;
            if let Err(error) = work.spend(4) {
                return Some(Err(error));
            }
            if values.at(smaller) ^ values.at(rest - smaller) == target {
                return Some(Ok(Part::two_piles(smaller, rest - smaller)));
            }
        }
        None
    })
    .fuse()
}
