//! The ten things to practise.

use crate::msg;
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Skill {
    LabelGraph,
    NimSum,
    WinningMove,
    Staircase,
    Mex,
    GrundyValue,
    Raise,
    Period,
    Split,
    Euclid,
}

impl Skill {
    /// In the order of the course.
    pub const ALL: [Self; 10] = [
        Self::LabelGraph,
        Self::NimSum,
        Self::WinningMove,
        Self::Staircase,
        Self::Mex,
        Self::GrundyValue,
        Self::Raise,
        Self::Period,
        Self::Split,
        Self::Euclid,
    ];

    pub fn find(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|skill| skill.id() == id)
    }

    /// Progress is saved under it, so it never changes.
    pub fn id(self) -> &'static str {
        self.ids().0
    }

    /// The ID of the lesson that teaches it.
    pub fn lesson(self) -> &'static str {
        self.ids().1
    }

    fn ids(self) -> (&'static str, &'static str) {
        match self {
            Self::LabelGraph => ("label-graph", "p-and-n"),
            Self::NimSum => ("nim-sum", "xor"),
            Self::WinningMove => ("winning-move", "winning-move"),
            Self::Staircase => ("staircase", "staircase"),
            Self::Mex => ("mex", "mex"),
            Self::GrundyValue => ("grundy-value", "grundy-values"),
            Self::Raise => ("raise", "sums"),
            Self::Period => ("period", "periods"),
            Self::Split => ("split", "split-nim"),
            Self::Euclid => ("euclid", "euclid"),
        }
    }

    /// Mixed into each seed. Stored questions depend on it, so it never changes.
    pub(super) fn seed_offset(self) -> u64 {
        match self {
            Self::LabelGraph => 0,
            Self::NimSum => 1,
            Self::WinningMove => 2,
            Self::Staircase => 3,
            Self::Mex => 4,
            Self::GrundyValue => 5,
            Self::Raise => 6,
            Self::Period => 7,
            Self::Split => 8,
            Self::Euclid => 9,
        }
    }

    pub fn name(self) -> Message {
        self.words().0
    }

    pub fn about(self) -> Message {
        self.words().1
    }

    fn words(self) -> (Message, Message) {
        match self {
            Self::LabelGraph => (msg!("practice-label-graph"), msg!("practice-label-graph-about")),
            Self::NimSum => (msg!("practice-nim-sum"), msg!("practice-nim-sum-about")),
            Self::WinningMove => (msg!("practice-winning-move"), msg!("practice-winning-move-about")),
            Self::Staircase => (msg!("practice-staircase"), msg!("practice-staircase-about")),
            Self::Mex => (msg!("practice-mex"), msg!("practice-mex-about")),
            Self::GrundyValue => (msg!("practice-grundy-value"), msg!("practice-grundy-value-about")),
            Self::Raise => (msg!("practice-raise"), msg!("practice-raise-about")),
            Self::Period => (msg!("practice-period"), msg!("practice-period-about")),
            Self::Split => (msg!("practice-split"), msg!("practice-split-about")),
            Self::Euclid => (msg!("practice-euclid"), msg!("practice-euclid-about")),
        }
    }
}
