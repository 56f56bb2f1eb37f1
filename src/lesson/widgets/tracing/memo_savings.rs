//! The calls for one pile, with the memo and without.

use super::Pile;
use crate::lesson::widgets::{PositionOnly, Setting, Tool, Widget};
use crate::theory::Result;

pub struct MemoSavings {
    pub pile: Pile,
}

impl MemoSavings {
    pub fn build(parameters: PositionOnly, setting: &Setting<'_>) -> Result<Self> {
        Ok(Self { pile: Pile::read(&parameters.position, Self::LARGEST, setting)? })
    }

    pub const LARGEST: u64 = 1000;
}

impl Widget for MemoSavings {
    fn position(&self) -> Option<String> {
        Some(self.pile.position().to_string())
    }

    fn opens_in(&self) -> &'static [Tool] {
        &[Tool::Tracer]
    }
}
