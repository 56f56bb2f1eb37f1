//! A trace with the indexes that its panels need. It is made once, off the UI thread if it is long.

use super::{MemoLayout, Outline};
use crate::games::read_numbers;
use crate::theory::trace::{Approach, Comparison, Growth, Node, Step, Trace};
use crate::theory::{Mistake, Part, Position, Result, Shape, Work};

#[derive(Debug)]
pub struct Recording {
    pub trace: Trace,
    pub outline: Outline,
    /// With the memo off, what it would have saved.
    pub growth: Option<Growth>,
    /// With a run that makes a mistake, if one was asked for.
    pub comparison: Option<Comparison>,
    memos: Vec<MemoLayout>,
}

impl Recording {
    pub fn new(position: &Position, approach: Approach, work: &Work) -> Result<Self> {
        let growth = if approach == Approach::NoMemo { Growth::of(position, work)? } else { None };
        let trace = Trace::record(position, approach, work)?;
        let (outline, memos) = (Outline::of(&trace), MemoLayout::all(&trace));
        Ok(Self { trace, outline, growth, comparison: None, memos })
    }

    pub fn compared(position: &Position, mistake: Mistake, work: &Work) -> Result<Self> {
        let recording = Self::new(position, Approach::Memo, work)?;
        Ok(Self { comparison: Some(Comparison::new(&recording.trace, mistake, work)?), ..recording })
    }

    /// The step at which a run with a mistake first does something else.
    pub fn parting(&self) -> Option<usize> {
        Some(self.comparison.as_ref()?.parting?.step)
    }

    /// The index of the game that is being worked on, or was last.
    pub fn game_at(&self, step: Step<'_>) -> usize {
        step.call().or_else(|| self.trace.calls().next_back()).map_or(0, |call| call.node().game_index())
    }

    pub fn memo_at(&self, step: Step<'_>) -> &MemoLayout {
        &self.memos[self.game_at(step)]
    }

    pub fn has_grid(&self) -> bool {
        self.memos.iter().take(64).any(MemoLayout::is_grid)
    }

    /// The visited position that `text` names, looking first in the game of `step`.
    pub fn find(&self, text: &str, step: Step<'_>) -> Option<Node<'_>> {
        let signed = || {
            text.split([' ', ',', '[', ']'])
                .filter(|word| !word.is_empty())
                .map(str::parse)
                .collect::<Result<_, _>>()
        };
        let numbers: Option<Vec<i64>> = match read_numbers(text) {
            Ok(numbers) => Some(numbers.into_iter().map(u64::cast_signed).collect()),
            Err(_) => signed().ok(),
        };
        let find_in = |game: usize| {
            let find = |part| self.trace.find(game, part);
            let rules = &self.trace.games()[game];
            match numbers.as_deref() {
                _ if matches!(rules.shape(), Shape::Nodes(_)) => find(rules.token(text.trim()).ok()?),
                Some(&[number]) if !text.contains('[') => {
                    find(Part::Number(number)).or_else(|| find(Part::list([number.cast_unsigned()])))
                }
                numbers => find(Part::List(numbers?.into())),
            }
        };
        std::iter::once(self.game_at(step)).chain(0..self.trace.games().len()).find_map(find_in)
    }
}
