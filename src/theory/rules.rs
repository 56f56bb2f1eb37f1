//! A game as the solver sees it: its moves, and the shortcuts that it may add.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use super::period::Proof;
use super::{Error, Loops, Nimber, Part, Position, Remainder, Result, Solution, Work};

/// Moves found by a search, which may fail part of the way through.
pub type Search<'a> = Box<dyn Iterator<Item = Result<Remainder>> + 'a>;

/// What the parts of a game look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Piles,
    Pairs,
    /// One part, which lists the stones on step 1, 2, …
    Steps,
    /// One part, which lists piles that a move may change together.
    List,
    /// Whole boards, each in the game's own notation.
    Boards,
    /// Tokens on this many named nodes.
    Nodes(u64),
    /// Integers or lists, as a script likes.
    Free,
}

/// [`Rules::moves`] is the reference, and the rest is tested against it.
pub trait Rules: Any + Debug + Send + Sync {
    fn shape(&self) -> Shape;

    /// As in the notation: `subtract:2,5`.
    fn name(&self) -> &str;

    /// Equal for games with the same rules, which may then share their tables.
    fn identity(&self) -> &str {
        self.name()
    }

    /// Refuses parts that the notation can write, but that are no positions of this game.
    fn check_parts(&self, _parts: &[Part]) -> Result<()> {
        Ok(())
    }

    /// Whether every part is a pair.
    fn has_pairs(&self) -> bool {
        self.shape() == Shape::Pairs
    }

    /// What its table of values runs over.
    fn table_shape(&self) -> Shape {
        self.shape()
    }

    /// Shows a cycle, if its rules are known to hold one wherever the parts are.
    fn cycle(&self) -> Option<&Error> {
        None
    }

    /// The graph of `parts`, if cycles keep [`Self::value`] from answering.
    fn loops(&self, _parts: &[&Part], _work: &Work) -> Result<Option<Arc<Loops>>> {
        Ok(None)
    }

    /// Every move, in the order of the textbook recursion.
    fn moves(&self, part: &Part, work: &Work) -> Result<Moves>;

    /// The amounts that the textbook loop tries after the last move, and finds too large.
    fn misfits(&self, _part: &Part) -> &[u64] {
        &[]
    }

    /// The moves again, beginning with those that leave the most play.
    fn slow_moves(&self, part: &Part, work: &Work) -> Result<Moves> {
        self.moves(part, work)
    }

    /// The Grundy value, by a formula, a table or [`machine::evaluate`](super::machine::evaluate).
    fn value(&self, part: &Part, work: &Work) -> Result<Nimber>;

    /// The XOR of the values of the parts that a move leaves.
    fn value_left(&self, leaves: &[Part], work: &Work) -> Result<Nimber> {
        leaves.iter().try_fold(0, |sum, part| Ok(sum ^ self.value(part, work)?))
    }

    /// The same for piles. It is compiled for each game, so a formula is inlined.
    fn value_of_piles(&self, sizes: &[u64], work: &Work) -> Result<Nimber> {
        sizes.iter().try_fold(0, |sum, &size| Ok(sum ^ self.value(&Part::pile(size), work)?))
    }

    /// The moves that leave the value `target`.
    fn moves_to<'a>(&'a self, part: &Part, target: Nimber, work: &'a Work) -> Result<Search<'a>> {
        let moves = self.moves(part, work)?;
        Ok(search_moves(moves, work, move |leaves| Ok(self.value_left(leaves, work)? == target)))
    }

    /// The winning moves when `part` is all that is in play, if they are known where values are not.
    fn winning_moves_alone(&self, _part: &Part) -> Option<Vec<Remainder>> {
        None
    }

    /// Whether those are all of them, and not just one.
    fn lists_every_win(&self) -> bool {
        true
    }

    /// The answer to a misère position of this game alone, if a rule gives it without a search.
    fn solve_misere(&self, _position: &Position) -> Option<Solution> {
        None
    }

    /// Whether a move from `part` leaves `leaves`. Two piles may come in either order.
    fn allows(&self, part: &Part, leaves: &[Part], work: &Work) -> Result<bool> {
        let same = |other: &[Part]| Ok(other == leaves || other.iter().rev().eq(leaves));
        Ok(search_moves(self.moves(part, work)?, work, same).next().transpose()?.is_some())
    }

    /// The values of the piles 0 to `last`, and perhaps of more.
    fn sequence(&self, last: u64, work: &Work) -> Result<Arc<Vec<u32>>> {
        let mut values = Vec::new();
        for size in 0..=last {
            if size % 32 == 0 {
                work.spend(8 * 32)?;
                work.report(size, last);
            }
            values.push(self.value(&Part::pile(size), work)? as u32);
        }
        Ok(Arc::new(values))
    }

    /// The values of the pairs (`first`, 0) to (`first`, `last`).
    fn row(&self, first: u64, last: u64, work: &Work) -> Result<Vec<u32>> {
        work.spend(8 * last)?;
        (0..=last).map(|second| Ok(self.value(&Part::pair(first, second), work)? as u32)).collect()
    }

    /// The rows 0 to `last`.
    fn rows(&self, last: u64, work: &Work) -> Result<Vec<Vec<u32>>> {
        (0..=last)
            .inspect(|&first| work.report(first, last))
            .map(|first| self.row(first, last, work))
            .collect()
    }

    /// What proves a period of its sequence.
    fn proof(&self) -> Proof {
        Proof::None
    }
}

/// The moves that `keep` accepts. Each one looked at is charged to `work`.
pub fn search_moves<'a>(
    moves: impl Iterator<Item = Remainder> + 'a,
    work: &'a Work,
    keep: impl Fn(&[Part]) -> Result<bool> + 'a,
) -> Search<'a> {
    Box::new(moves.filter_map(move |leaves| {
        work.spend(16).and_then(|()| keep(&leaves)).map(|kept| kept.then_some(leaves)).transpose()
    }))
}

/// A cursor over moves. They are made one at a time, since a pile of 10^18 cannot list them.
pub struct Moves {
    cursor: Box<dyn Iterator<Item = Remainder> + Send>,
    bytes: usize,
}

impl Moves {
    pub fn lazy(cursor: impl Iterator<Item = Remainder> + Send + 'static) -> Self {
        Self { bytes: size_of_val(&cursor), cursor: Box::new(cursor) }
    }

    /// Moves that had to be collected first, and so count against the memory budget.
    pub fn listed(moves: Vec<Remainder>) -> Self {
        let parts: usize = moves.iter().flatten().map(Part::bytes).sum();
        Self { bytes: parts + moves.capacity() * size_of::<Remainder>(), cursor: Box::new(moves.into_iter()) }
    }

    /// Adds memory that the cursor owns to what it is charged for.
    pub fn holding(self, bytes: usize) -> Self {
        Self { bytes: self.bytes + bytes, ..self }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }
}

impl Iterator for Moves {
    type Item = Remainder;

    fn next(&mut self) -> Option<Remainder> {
        self.cursor.next()
    }
}
