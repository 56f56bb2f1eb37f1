//! One independent component of a position.

use smallvec::{SmallVec, smallvec};

/// A pile, a pair, a whole staircase, a node of a graph (by index) or a rule's position.
///
/// The integers are signed for the sake of rules; no built-in game makes a negative one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    Number(i64),
    List(SmallVec<[i64; 2]>),
}

/// The parts that a move leaves in place of the part that it was made in.
pub type Remainder = SmallVec<[Part; 2]>;

impl Part {
    pub fn pile(size: u64) -> Self {
        Self::Number(size.cast_signed())
    }

    pub fn pair(first: u64, second: u64) -> Self {
        Self::List(SmallVec::from_buf([first.cast_signed(), second.cast_signed()]))
    }

    pub fn list(sizes: impl IntoIterator<Item = u64>) -> Self {
        Self::List(sizes.into_iter().map(u64::cast_signed).collect())
    }

    pub fn numbers(&self) -> &[i64] {
        match self {
            Self::Number(number) => std::slice::from_ref(number),
            Self::List(numbers) => numbers,
        }
    }

    /// The number at `index` as a count of stones; 0 if there is none.
    pub fn at(&self, index: usize) -> u64 {
        self.numbers().get(index).map_or(0, |&number| number.max(0).cast_unsigned())
    }

    /// Every number as a count of stones.
    pub fn sizes(&self) -> impl DoubleEndedIterator<Item = u64> + ExactSizeIterator + '_ {
        (0..self.numbers().len()).map(|index| self.at(index))
    }

    /// The size of a pile, or the index of a node.
    pub fn size(&self) -> u64 {
        self.at(0)
    }

    /// The list with `number` at `index`, if it has such a place.
    pub fn with_number(&self, index: usize, number: u64) -> Self {
        let mut numbers = self.numbers().to_vec();
        if let Some(old) = numbers.get_mut(index) {
            *old = number.cast_signed();
        }
        Self::List(numbers.into())
    }

    pub fn as_pair(&self) -> (u64, u64) {
        (self.at(0), self.at(1))
    }

    /// The leaves of a move that leaves just this.
    pub fn alone(self) -> Remainder {
        smallvec![self]
    }

    /// The leaves of a move that leaves two piles.
    pub fn two_piles(first: u64, second: u64) -> Remainder {
        smallvec![Self::pile(first), Self::pile(second)]
    }

    pub fn joined(&self, separator: &str) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::List(numbers) => numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(separator),
        }
    }

    /// As where a part may be a number or a list: `7` or `[7,2]`.
    pub fn bracketed(&self, separator: &str) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::List(_) => format!("[{}]", self.joined(separator)),
        }
    }

    /// The memory that it takes, for budgets.
    pub fn bytes(&self) -> usize {
        let spilled = matches!(self, Self::List(numbers) if numbers.spilled());
        size_of::<Self>() + if spilled { 16 + size_of_val(self.numbers()) } else { 0 }
    }
}
