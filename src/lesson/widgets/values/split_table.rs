//! Every move from one pile of split Nim, as a triangle of XORs.

use std::collections::BTreeSet;

use serde::Deserialize;

use crate::games::split::Split;
use crate::lesson::widgets::bounds::within;
use crate::lesson::widgets::{Setting, Tool, Widget};
use crate::msg;
use crate::text::Message;
use crate::theory::{Nimber, Part, Result, Rules, mex};

pub const LARGEST_PILE: u64 = 7;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    pile: u64,
}

/// The two piles that a move leaves, the larger first.
pub type Halves = (u64, u64);

pub struct SplitTable {
    values: Vec<Nimber>,
    pub pile: u64,
    /// The mistake of taking each new pile for an option by itself.
    pub is_separate: bool,
    pub chosen: Option<Halves>,
}

impl Widget for SplitTable {
    fn position(&self) -> Option<String> {
        Some(format!("{} {}", Split.name(), self.pile))
    }

    fn opens_in(&self) -> &'static [Tool] {
        &[Tool::Playground, Tool::Tracer]
    }
}

impl SplitTable {
    pub fn build(parameters: Parameters, setting: &Setting<'_>) -> Result<Self> {
        let values = (0..=LARGEST_PILE).map(|size| Split.value(&Part::pile(size), setting.work));
        let pile = within("pile", parameters.pile, 0..=LARGEST_PILE)?;
        Ok(Self { values: values.collect::<Result<_>>()?, pile, is_separate: false, chosen: None })
    }

    pub fn value(&self, pile: u64) -> Nimber {
        self.values[pile as usize]
    }

    pub fn left_by(&self, (larger, smaller): Halves) -> Nimber {
        self.value(larger) ^ self.value(smaller)
    }

    pub fn moves(&self) -> impl Iterator<Item = Halves> + use<> {
        (0..self.pile).flat_map(|larger| (0..=larger).map(move |smaller| (larger, smaller)))
    }

    /// A pile by itself is the same as that pile beside an empty one.
    pub fn is_counted(&self, (_, smaller): Halves) -> bool {
        !self.is_separate || smaller == 0
    }

    pub fn seen(&self) -> BTreeSet<Nimber> {
        self.moves().filter(|&halves| self.is_counted(halves)).map(|halves| self.left_by(halves)).collect()
    }

    /// A move that leaves the very number that the mistake takes for the value.
    pub fn refutation(&self) -> Option<Halves> {
        let claimed = mex(self.seen());
        self.moves().find(|&halves| self.left_by(halves) == claimed)
    }

    pub fn describe(&self, (i, j): Halves) -> Message {
        let (a, b) = (self.value(i), self.value(j));
        msg!("values-split-move", i = i, j = j, a = a, b = b, value = a ^ b)
    }

    pub fn sentence(&self) -> Message {
        let (pile, value) = (self.pile, mex(self.seen()));
        match (self.chosen, self.refutation()) {
            (Some(halves), _) => self.describe(halves),
            (None, Some((i, j))) => msg!("values-split-refuted", pile = pile, value = value, i = i, j = j),
            (None, None) if pile == 0 => msg!("values-split-empty"),
            (None, None) if self.is_separate => msg!("values-split-agrees", value = value),
            (None, None) => {
                msg!("values-split-mex", pile = pile, moves = self.moves().count(), value = value)
            }
        }
    }
}
