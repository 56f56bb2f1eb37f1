//! A script's position as cells on a board, and the clicks that choose each of its moves.

use std::collections::{HashMap, HashSet};

use crate::games::rule::{Look, Rule};
use crate::theory::{Game, Part, Remainder, Result, Shape, Work};

const MOST_ROWS: usize = 16;
const MOST_COLUMNS: usize = 48;
/// With more moves than this, they are chosen from a list.
const MOST_MOVES: usize = 5000;

/// Its row and its column.
pub type Cell = (usize, usize);

/// What each cell holds, row by row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cells(pub Vec<Vec<i64>>);

/// How a part is drawn. A lone number is a pile unless its script says otherwise.
pub fn look_of(game: &dyn Game, part: &Part) -> Option<Look> {
    let is_pile = matches!(part, Part::Number(_)) && !matches!(game.shape(), Shape::Nodes(_));
    game.downcast().and_then(Rule::look).or(is_pile.then_some(Look::Piles))
}

impl Cells {
    /// `None` if it is too large to draw, or counts something below 0.
    pub fn of(look: Look, part: &Part) -> Option<Self> {
        let numbers = Some(part.numbers()).filter(|numbers| numbers.len() <= MOST_ROWS * MOST_COLUMNS)?;
        let counts = || {
            numbers.iter().map(|&count| usize::try_from(count).ok().filter(|&count| count <= MOST_COLUMNS))
        };
        let rows: Vec<Vec<i64>> = match (look, part) {
            (Look::Cells(columns), Part::List(_)) => numbers.chunks(columns).map(<[i64]>::to_vec).collect(),
            (Look::Strip, _) => {
                let squares: Vec<usize> = counts().collect::<Option<_>>()?;
                let mut tokens = vec![0; squares.iter().max().map_or(0, |last| last + 1)];
                squares.into_iter().for_each(|square| tokens[square] += 1);
                vec![tokens]
            }
            _ => counts().map(|count| Some(vec![1; count?])).collect::<Option<_>>()?,
        };
        (rows.len() <= MOST_ROWS && rows.iter().all(|row| row.len() <= MOST_COLUMNS)).then_some(Self(rows))
    }

    /// Each way in which a move may look. A stretch can be cut from a row at either of two mirrored places.
    pub fn after(look: Look, part: &Part, leaves: &[Part]) -> Vec<Self> {
        let cut = |left: u64, right: u64| {
            let held = (0..part.size()).map(|at| i64::from(at < left || at >= part.size() - right));
            Self(vec![held.collect()])
        };
        let is_row = matches!(part, Part::Number(_)) && look != Look::Strip && Self::of(look, part).is_some();
        match leaves {
            [] => vec![Self::default()],
            &[Part::Number(a @ 0..), Part::Number(b @ 0..)]
                if is_row && a.saturating_add(b) < part.numbers()[0] =>
            {
                let [a, b] = [a, b].map(i64::cast_unsigned);
                vec![cut(a, b), cut(b, a)]
            }
            [left @ Part::Number(0..)]
                if is_row && matches!(look, Look::Cells(_)) && left.size() < part.size() =>
            {
                vec![cut(left.size(), 0), cut(0, left.size())]
            }
            [left] => Self::of(look, left).into_iter().collect(),
            _ => Vec::new(),
        }
    }

    pub fn get(&self, (row, column): Cell) -> i64 {
        self.0.get(row).and_then(|row| row.get(column)).copied().unwrap_or(0)
    }

    /// The rows, and the columns of the longest.
    pub fn size(&self) -> Cell {
        (self.0.len(), self.0.iter().map(Vec::len).max().unwrap_or(0))
    }

    /// The cells that differ, in reading order.
    pub fn changes(&self, after: &Self) -> Vec<Cell> {
        let (rows, columns) = (self.size().0.max(after.size().0), self.size().1.max(after.size().1));
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        cells.filter(|&cell| self.get(cell) != after.get(cell)).collect()
    }
}

/// A move, as it is made on the board.
#[derive(Clone, Debug)]
pub struct Clicks {
    /// Its place in the list of moves.
    pub index: usize,
    /// The cells to click, in any order.
    pub cells: Vec<Cell>,
    pub after: Cells,
}

/// What one more click comes to.
#[derive(Clone, Copy, Debug)]
pub enum Choice<'a> {
    Move(&'a Clicks),
    /// Several moves are still possible. This is one with the fewest clicks.
    Open(&'a Clicks),
}

/// The moves of one part.
#[derive(Debug)]
pub struct Options {
    pub moves: Vec<Remainder>,
    pub clicks: Vec<Clicks>,
    /// Every cell that some move takes a click on.
    pub clickable: HashSet<Cell>,
    /// The moves that no clicks tell from every other.
    pub unplaced: Vec<usize>,
}

impl Options {
    pub fn new(look: Option<Look>, part: &Part, moves: Vec<Remainder>, work: &Work) -> Result<Self> {
        let board =
            look.filter(|_| moves.len() <= MOST_MOVES).and_then(|look| Some((look, Cells::of(look, part)?)));
        let (mut clicks, mut unplaced) = (Vec::new(), Vec::new());
        let mut taken = HashMap::new();
        for (index, leaves) in moves.iter().enumerate() {
            let mut is_placed = false;
            if let Some((look, before)) = &board {
                work.spend(64 + (before.size().0 * before.size().1) as u64)?;
                for after in Cells::after(*look, part, leaves) {
                    let cells = to_click(*look, before, &after, leaves.len());
                    let (owner, picture) =
                        taken.entry(cells.clone()).or_insert_with(|| (index, after.clone()));
                    if *owner == index && !cells.is_empty() {
                        clicks.push(Clicks { index, cells, after });
                        is_placed = true;
                    } else {
                        // A mirror image or a repeat needs no way of its own.
                        is_placed |= picture.changes(&after).is_empty()
                            && same_parts(&moves[*owner], leaves)
                            && *owner != index;
                    }
                }
            }
            unplaced.extend((!is_placed).then_some(index));
        }
        let clickable = clicks.iter().flat_map(|clicks| clicks.cells.iter().copied()).collect();
        Ok(Self { moves, clicks, clickable, unplaced })
    }

    /// `None` if no move takes all of these clicks.
    pub fn choose(&self, chosen: &[Cell]) -> Option<Choice<'_>> {
        let open =
            || self.clicks.iter().filter(|clicks| chosen.iter().all(|cell| clicks.cells.contains(cell)));
        let nearest = open().min_by_key(|clicks| clicks.cells.len())?;
        Some(if open().all(|other| other.index == nearest.index) {
            Choice::Move(nearest)
        } else {
            Choice::Open(nearest)
        })
    }

    /// The move that takes these clicks and no more.
    pub fn exactly(&self, chosen: &[Cell]) -> Option<&Clicks> {
        let (Choice::Move(nearest) | Choice::Open(nearest)) = self.choose(chosen)?;
        (nearest.cells.len() == chosen.len()).then_some(nearest)
    }
}

fn same_parts(first: &[Part], second: &[Part]) -> bool {
    first == second || first.iter().rev().eq(second)
}

/// A pile is cut, or filled, by one click at its new end. A bar is bitten at the corner of the bite.
fn to_click(look: Look, before: &Cells, after: &Cells, parts_left: usize) -> Vec<Cell> {
    let mut changes = before.changes(after);
    match look {
        Look::Chocolate => changes.truncate(1),
        Look::Piles if parts_left < 2 => {
            let end = |row: &[Cell]| if before.get(row[0]) > 0 { row[0] } else { row[row.len() - 1] };
            changes = changes.chunk_by(|a, b| a.0 == b.0).map(end).collect();
        }
        _ => {}
    }
    changes
}
