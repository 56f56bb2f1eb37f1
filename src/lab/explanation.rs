//! Why a position has its value: what its moves reach.

use indexmap::IndexMap;

use crate::msg;
use crate::text::{Message, all_of};
use crate::theory::{Game, Nimber, Part, Remainder, Result, Work};

#[derive(Clone, Debug)]
pub struct Explanation {
    pub part: Part,
    pub value: Nimber,
    /// The first move to each value, in the order of the moves.
    pub reached: Vec<Reached>,
    /// The parts that moves leave, sorted.
    pub targets: Vec<Part>,
    /// Whether every move was looked at.
    pub complete: bool,
}

#[derive(Clone, Debug)]
pub struct Reached {
    pub leaves: Remainder,
    pub value: Nimber,
}

impl Reached {
    pub fn label(&self, game: &dyn Game) -> String {
        game.prose_left(&self.leaves)
    }
}

impl Explanation {
    const MOST_MOVES: usize = 20_000;
    const MOST_NAMED: usize = 8;

    pub fn of(game: &dyn Game, part: &Part, work: &Work) -> Result<Self> {
        let value = game.value(part, work)?;
        let (mut first_to, mut targets) = (IndexMap::new(), Vec::new());
        let mut moves = game.moves(part, work)?;
        for leaves in moves.by_ref().take(Self::MOST_MOVES) {
            work.spend(64)?;
            targets.extend(leaves.iter().cloned());
            first_to.entry(game.value_left(&leaves, work)?).or_insert(leaves);
        }
        let complete = moves.next().is_none();
        if value != 0
            && !first_to.contains_key(&0)
            && let Some(winning) = game.moves_to(part, 0, work)?.next()
        {
            first_to.insert(0, winning?);
        }
        targets.sort_unstable();
        targets.dedup();
        let reached = first_to.into_iter().map(|(value, leaves)| Reached { leaves, value }).collect();
        Ok(Self { part: part.clone(), value, reached, targets, complete })
    }

    /// The mex, in words.
    pub fn why_value(&self) -> Message {
        let (value, count) = (self.value, self.reached.len());
        match count {
            0 => msg!("sequence-why-no-move"),
            ..=Self::MOST_NAMED if self.complete => {
                let values = all_of(self.reached.iter().map(|reached| reached.value));
                msg!("sequence-why-values", values = values, count = count, value = value)
            }
            _ if value == 0 => msg!("sequence-why-never-zero"),
            _ => msg!("sequence-why-all-below", value = value),
        }
    }

    /// Who wins, in words.
    pub fn why_outcome(&self, game: &dyn Game) -> Message {
        match self.reached.iter().find(|reached| reached.value == 0) {
            Some(winning) => msg!("sequence-why-wins", target = winning.label(game)),
            None if self.reached.is_empty() => msg!("sequence-why-stuck"),
            None => msg!("sequence-why-loses"),
        }
    }
}
