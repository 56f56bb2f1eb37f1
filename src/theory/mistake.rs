//! The usual mistakes in writing the recursion, which the machine makes on request.

use serde::Deserialize;

use super::Nimber;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    /// All calls put their values in one set.
    SharedSet,
    /// The memo of one game is kept for the next.
    StaleMemo,
    /// A 0 in the memo is taken for no entry.
    ZeroMeansUnknown,
    MexFromOne,
    AddForXor,
}

impl Mistake {
    pub const ALL: [Self; 5] =
        [Self::SharedSet, Self::StaleMemo, Self::ZeroMeansUnknown, Self::MexFromOne, Self::AddForXor];

    /// The value of two parts side by side, to a program that may have a mistake.
    pub fn combine(mistake: Option<Self>, first: Nimber, second: Nimber) -> Nimber {
        if mistake == Some(Self::AddForXor) { first.saturating_add(second) } else { first ^ second }
    }
}
