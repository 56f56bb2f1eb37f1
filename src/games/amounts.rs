//! The amounts that a subtraction game lets a player take.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::msg;
use crate::theory::limits::MOST_AMOUNTS;
use crate::theory::{Error, Result};

/// A set that is not empty and does not hold 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Amounts {
    /// Ascending.
    Listed(Arc<[u64]>),
    /// A range that is too long to list.
    Wide(RangeInclusive<u64>),
}

impl Amounts {
    /// The ranges may come in any order and may overlap.
    pub fn new(ranges: impl IntoIterator<Item = RangeInclusive<u64>>) -> Result<Self> {
        let mut ranges: Vec<(u64, u64)> = ranges.into_iter().map(RangeInclusive::into_inner).collect();
        ranges.sort_unstable();
        ranges.dedup_by(|next, kept| {
            let touches = next.0 <= kept.1 + 1;
            kept.1 = if touches { kept.1.max(next.1) } else { kept.1 };
            touches
        });
        let fits = ranges.iter().map(|(low, high)| high - low + 1).sum::<u64>() <= MOST_AMOUNTS as u64;
        match ranges[..] {
            [] => Err(Error::input(msg!("set-empty"))),
            [(0, _), ..] => Err(Error::input(msg!("set-zero"))),
            _ if fits => Ok(Self::Listed(ranges.into_iter().flat_map(|(low, high)| low..=high).collect())),
            [(low, high)] => Ok(Self::Wide(low..=high)),
            _ => Err(Error::limit(msg!("set-too-large"))),
        }
    }

    pub fn count(&self) -> u64 {
        self.count_up_to(u64::MAX)
    }

    pub fn count_up_to(&self, most: u64) -> u64 {
        match self {
            Self::Listed(amounts) => amounts.partition_point(|&amount| amount <= most) as u64,
            Self::Wide(range) => (most.min(*range.end()) + 1).saturating_sub(*range.start()),
        }
    }

    /// In ascending order, from 0.
    pub fn get(&self, index: u64) -> Option<u64> {
        match self {
            Self::Listed(amounts) => amounts.get(usize::try_from(index).ok()?).copied(),
            Self::Wide(range) => range.start().checked_add(index).filter(|amount| range.contains(amount)),
        }
    }

    pub fn up_to(self, most: u64) -> impl Iterator<Item = u64> {
        (0..self.count_up_to(most)).filter_map(move |index| self.get(index))
    }

    pub fn least(&self) -> u64 {
        self.get(0).unwrap_or(1)
    }

    pub fn most(&self) -> u64 {
        self.get(self.count().saturating_sub(1)).unwrap_or(1)
    }

    pub fn contains(&self, amount: u64) -> bool {
        amount > 0 && self.count_up_to(amount) > self.count_up_to(amount - 1)
    }

    pub fn is_range(&self) -> bool {
        self.most() - self.least() + 1 == self.count()
    }

    pub fn listed(&self) -> Option<&[u64]> {
        match self {
            Self::Listed(amounts) => Some(amounts),
            Self::Wide(_) => None,
        }
    }
}

/// As in the notation.
impl fmt::Display for Amounts {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Listed(amounts) => {
                formatter.write_str(&amounts.iter().map(u64::to_string).collect::<Vec<_>>().join(","))
            }
            Self::Wide(range) => write!(formatter, "{}-{}", range.start(), range.end()),
        }
    }
}
