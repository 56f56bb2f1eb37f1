//! Which positions a table holds, and in what order.

use crate::games::rule::Usage;
use crate::msg;
use crate::text::{Message, grouped};
use crate::theory::limits::MOST_TABLE_VALUES;
use crate::theory::{Error, Game, PairTable, Part, Result, Table, Work};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    Piles,
    /// Lists of this length.
    Lists(usize),
}

/// Every position of a form whose numbers are at most `last`, in dictionary order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Extent {
    pub form: Form,
    pub last: u64,
}

impl Form {
    pub const PAIRS: Self = Self::Lists(2);
    pub const LONGEST_LIST: usize = 8;

    /// What a guess, and the header of a CSV file, call the numbers of a position.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Piles => &["n"],
            Self::Lists(length) => {
                &["a", "b", "c", "d", "e", "f", "g", "h"][..length.min(Self::LONGEST_LIST)]
            }
        }
    }

    /// A size that a script fills at once and that still shows a pattern.
    pub fn usual_extent(self) -> Extent {
        let last = match self {
            Self::Piles => 1000,
            Self::Lists(1) => 100,
            Self::Lists(2) => 20,
            Self::Lists(3) => 7,
            Self::Lists(4) => 4,
            Self::Lists(5) => 3,
            Self::Lists(_) => 2,
        };
        Extent { form: self, last }
    }

    pub fn of_part(part: &Part) -> Self {
        match part {
            Part::Number(_) => Self::Piles,
            Part::List(numbers) => Self::Lists(numbers.len()),
        }
    }

    /// A first reading of a script's positions, from how it uses them.
    pub fn of_script(usage: &Usage) -> Self {
        match usage.highest_index {
            _ if usage.as_list.is_none() && (usage.as_integer.is_some() || !usage.walks_list) => Self::Piles,
            Some(index @ 1..) => Self::Lists((index + 1).min(Self::LONGEST_LIST)),
            _ => Self::Lists(3),
        }
    }
}

impl Extent {
    pub fn side(self) -> u64 {
        self.last.saturating_add(1)
    }

    pub fn count(self) -> u64 {
        self.side().saturating_pow(self.form.names().len() as u32)
    }

    pub fn part(self, index: u64) -> Part {
        match self.form {
            Form::Piles => Part::pile(index),
            Form::Lists(length) => {
                Part::list((0..length as u32).rev().map(|place| index / self.side().pow(place) % self.side()))
            }
        }
    }

    pub fn index_of(self, part: &Part) -> Option<u64> {
        let fits = |&number: &i64| u64::try_from(number).is_ok_and(|number| number <= self.last);
        let is_inside = Form::of_part(part) == self.form && part.numbers().iter().all(fits);
        is_inside.then(|| part.sizes().fold(0, |index, size| index * self.side() + size))
    }

    /// Refuses a game that has no such table, and a table past the limit.
    pub fn check(self, game: &dyn Game, work: &Work) -> Result<()> {
        match self.form {
            _ if self.count() > MOST_TABLE_VALUES + 1 => {
                Err(Error::limit(msg!("table-too-long", count = grouped(self.count()))))
            }
            Form::Piles => Table::new(game, 0, work).map(drop),
            Form::PAIRS => PairTable::new(game, 0, work).map(drop),
            Form::Lists(_) => Ok(()),
        }
    }

    /// Growing extents that end with this one, each with about eight times the positions of the one before.
    pub fn stages(self) -> Vec<Self> {
        let factor = if self.form == Form::Piles { 8 } else { 2 };
        let smaller = |extent: &Self| {
            Some(Self { last: extent.last / factor, ..*extent }).filter(|next| next.count() > 16)
        };
        let mut stages: Vec<Self> = std::iter::successors(Some(self), smaller).collect();
        stages.reverse();
        stages
    }

    /// `n = 7`, or the list itself.
    pub fn name_of(game: &dyn Game, part: &Part) -> Message {
        Message::verbatim(match (part, game.label(part)) {
            (Part::Number(_), label) => format!("n = {label}"),
            (_, label) if label.starts_with('[') => label,
            (_, label) => format!("({label})"),
        })
    }
}
