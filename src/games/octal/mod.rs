//! Take-and-break games: the octal games, Kayles among them, and Grundy's game.

mod code;
mod marks;
mod picker;
mod rarity;
mod sweep;
mod table;

use std::sync::Arc;

pub use code::Code;
use fastrand::Rng;

use super::notation::{Scanner, closing_bracket};
use super::pile_table::{PileTable, Values};
use super::{Build, Entry, Sources, random_piles, taken};
use crate::msg;
use crate::text::{Message, excerpt, one_of};
use crate::theory::period::Proof;
use crate::theory::{
    Error, Game, GameRef, Moves, Nimber, Parameter, Part, Picker, Remainder, Result, Rules, Search, Shape,
    Wording, Work,
};

pub const KAYLES: Entry =
    Entry::new("kayles", || msg!("game-kayles"), "kayles 7 5", Build::Plain(|| Arc::new(Octal::kayles())));

pub const DAWSON: Entry =
    Entry::new("dawson", || msg!("game-dawson"), "dawson 10", Build::Plain(|| Arc::new(Octal::dawson())));

pub const ENTRY: Entry = Entry::new("octal", || msg!("game-octal"), "octal:0.07 9 6", Build::Read(read));

pub const GRUNDY: Entry =
    Entry::new("grundy", || msg!("game-grundy"), "grundy 8 6", Build::Plain(|| Arc::new(Octal::grundy())));

#[derive(Debug)]
pub struct Octal {
    name: String,
    identity: String,
    code: Arc<Code>,
    table: PileTable,
}

impl Octal {
    pub fn new(code: Code) -> Self {
        let name = if code.unequal { "grundy".to_owned() } else { format!("octal:{code}") };
        let proof = if code.unequal { Proof::None } else { Proof::GuySmith(code.digits.len() as u64 - 1) };
        let theirs = code.clone();
        let table = PileTable::new(move || table::take_and_break(theirs.clone()), proof);
        Self { identity: name.clone(), name, code: Arc::new(code), table }
    }

    pub fn kayles() -> Self {
        Self { name: "kayles".to_owned(), ..Self::new(Code { digits: vec![0, 7, 7], unequal: false }) }
    }

    /// A pawn that is pushed forces captures, after which its column and its neighbours are out of play.
    pub fn dawson() -> Self {
        Self {
            name: DAWSON.keyword.to_owned(),
            ..Self::new(Code { digits: vec![0, 1, 3, 7], unequal: false })
        }
    }

    pub fn is_dawson(&self) -> bool {
        self.name == DAWSON.keyword
    }

    pub fn grundy() -> Self {
        Self::new(Code { digits: vec![4], unequal: true })
    }

    pub fn code(&self) -> &Code {
        &self.code
    }
}

impl Rules for Octal {
    fn shape(&self) -> Shape {
        Shape::Piles
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn identity(&self) -> &str {
        &self.identity
    }

    fn moves(&self, part: &Part, _: &Work) -> Result<Moves> {
        Ok(Moves::lazy(Code::takings(self.code.clone(), part.size()).flat_map(|(rest, whole, splits)| {
            let splits = (1..=splits).map(move |smaller| Part::two_piles(smaller, rest - smaller));
            whole.then(|| Part::pile(rest).alone()).into_iter().chain(splits)
        })))
    }

    fn value(&self, part: &Part, work: &Work) -> Result<Nimber> {
        self.table.value(part.size(), work)
    }

    fn moves_to<'a>(&'a self, part: &Part, target: Nimber, work: &'a Work) -> Result<Search<'a>> {
        let values = self.table.reaching(part.size(), work)?;
        Ok(Box::new(Code::takings(self.code(), part.size()).flat_map(move |(rest, whole, splits)| {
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

impl Game for Octal {
    fn rules(&self) -> Message {
        if self.code.unequal {
            return msg!("rules-grundy");
        }
        if self.is_dawson() {
            return msg!("rules-dawson");
        }
        if self.code.digits == [0, 7, 7] {
            return msg!("rules-kayles");
        }
        let amounts =
            |piles| self.code.amounts_leaving(piles).next().map(|_| one_of(self.code.amounts_leaving(piles)));
        if let Some(amounts) = amounts(2).filter(|_| {
            self.code.digits[0] == 0 && self.code.digits.iter().all(|digit| [0, 7].contains(digit))
        }) {
            return msg!("rules-octal-anywhere", amounts = amounts);
        }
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

    fn random_parts(&self, count: usize, _: &[Part], rng: &mut Rng) -> Vec<Part> {
        random_piles(count, 3..=13, rng)
    }

    fn part_name(&self, number: usize) -> Message {
        if self.code.unequal { msg!("play-pile", number = number) } else { msg!("play-row", number = number) }
    }

    fn wording(&self, was: &Part, leaves: &[Part]) -> Wording {
        if self.is_dawson() {
            // What is left of a row lies on the left of the pawn, unless nothing is.
            let pushed = self.aim_of(was, leaves).map_or(0, Self::pushed);
            let plain = Wording::plain(self, was, leaves);
            let deed = Some(msg!("play-deed-push", change = &plain.change));
            return Wording { action: msg!("play-push", column = pushed + 1), deed, ..plain };
        }
        let [a, b] = leaves else { return Wording::taking(self, was, leaves) };
        let (a, b, plain) = (a.size(), b.size(), Wording::plain(self, was, leaves));
        match taken(was, leaves, 0) {
            0 => plain.saying(msg!("play-split", a = a, b = b), msg!("tracer-try-divide")),
            count => plain.saying(
                msg!("play-take-inside", count = count, a = a, b = b),
                msg!("tracer-try-take-and-split", take = count),
            ),
        }
    }

    fn picker(&self) -> Option<&dyn Picker> {
        Some(self)
    }

    fn parameter(&self) -> Option<Parameter<'_>> {
        let read = |text: &str| Ok(Arc::new(Self::new(Code::read(text.trim())?)) as GameRef);
        Some(Parameter { name: msg!("lab-code"), text: self.identity.split_once(':')?.1, read })
    }
}

/// The splits of `rest`, with a smaller pile of up to `splits`, that leave the value `target`.
fn splits_to(
    values: Values,
    rest: u64,
    splits: u64,
    target: Nimber,
    work: &Work,
) -> impl Iterator<Item = Result<Remainder>> {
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

fn read(scanner: &mut Scanner<'_>, _: &Sources, _: &Work) -> Result<GameRef> {
    let word = scanner.word();
    let mut ahead = scanner.clone();
    // CGSuite writes a digit that repeats for ever as `0.[3]`, and schools as `0.(3)`. Here it would be a pile.
    if word.ends_with('.') {
        ahead.skip_spaces();
    }
    if let Some(closing) = ahead.peek().and_then(closing_bracket) {
        ahead.advance();
        if !ahead.take_while(|digit| digit.is_digit(8)).is_empty() && ahead.eat(closing) {
            let brackets = &scanner.rest()[..scanner.rest().len() - ahead.rest().len()];
            return Err(Error::input(msg!("octal-repeats", text = excerpt(brackets.trim()))));
        }
    }
    Ok(Arc::new(Octal::new(Code::read(&word)?)))
}
