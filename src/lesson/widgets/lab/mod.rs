//! Rules, tables and their plots.

mod rule;
mod sequence;

pub use rule::{Judgement, RuleLab};
pub use sequence::Sequence;

use crate::lab::Extent;
use crate::msg;
use crate::text::grouped;
use crate::theory::{Error, Result};

/// A page should not start a long job just by being read.
fn modest(extent: Extent) -> Result<Extent> {
    const MOST_VALUES: u64 = 1_000_001;
    if extent.count() > MOST_VALUES {
        return Err(Error::limit(msg!("lab-widget-too-long", count = grouped(MOST_VALUES - 1))));
    }
    Ok(extent)
}
