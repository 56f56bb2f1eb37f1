//! How a script asks for its positions to be drawn: `const BOARD = "strip";`.

use rhai::AST;

use crate::msg;
use crate::text::{Message, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    /// Each number counts the stones of a row.
    Piles,
    /// Each number counts the squares of a row of a bar.
    Chocolate,
    /// Each number is what a cell holds, in rows of this many. A lone number is a row of full cells.
    Cells(usize),
    /// Each number is the square of a token.
    Strip,
}

impl Look {
    /// `None` without such a constant. The error is for words that name no board.
    pub(super) fn of(tree: &AST) -> Option<Result<Self, Message>> {
        let (.., value) = tree.iter_literal_variables(true, false).find(|(name, ..)| *name == "BOARD")?;
        let words = value.into_immutable_string().ok()?;
        Some(match words.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["piles"] => Ok(Self::Piles),
            ["chocolate"] => Ok(Self::Chocolate),
            ["cells"] => Ok(Self::Cells(usize::MAX)),
            ["grid", columns] if let Ok(columns @ 1..) = columns.parse() => Ok(Self::Cells(columns)),
            ["strip"] => Ok(Self::Strip),
            _ => Err(msg!("rule-no-board", text = excerpt(&words))),
        })
    }
}
