//! How many calls the recursion makes with the memo and without. A recurrence counts them; nothing makes them.

use std::ops::Add;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::run::{Games, StepCounter};
use crate::theory::machine::{Event, Memo, evaluate};
use crate::theory::{ErrorKind, Game, Part, Position, Result, Shape, Work};

const MOST_POINTS: u64 = 100;

/// A number of calls. Without a memo it outgrows every integer type, and then only its size is kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Count {
    Exact(u128),
    /// The logarithm to base 10.
    Huge(f64),
}

impl Count {
    pub fn log10(self) -> f64 {
        match self {
            Self::Exact(count) => (count as f64).log10(),
            Self::Huge(logarithm) => logarithm,
        }
    }
}

impl Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        if let (Self::Exact(first), Self::Exact(second)) = (self, other)
            && let Some(sum) = first.checked_add(second)
        {
            return Self::Exact(sum);
        }
        let (first, second) = (self.log10(), other.log10());
        Self::Huge(first.max(second) + (1.0 + 10_f64.powf(-(first - second).abs())).log10())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CallCounts {
    /// Including the calls that the memo answers.
    pub with_memo: Count,
    pub without: Count,
}

/// The calls for a position, and for smaller ones like its largest part.
#[derive(Clone, Debug)]
pub struct Growth {
    /// `None` if even the run with the memo is past the step limit.
    pub total: Option<CallCounts>,
    pub measure: Measure,
    /// Each with its n.
    pub points: Vec<(u64, CallCounts)>,
}

/// What the n of a [`Growth`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Pile,
    LargerOfPair,
    /// The place of a position in the order of solving.
    Rank,
}

impl Measure {
    fn of(game: &dyn Game, part: &Part) -> Self {
        match (game.shape(), part) {
            (Shape::Piles | Shape::Free, Part::Number(0..)) => Self::Pile,
            (Shape::Pairs, _) => Self::LargerOfPair,
            _ => Self::Rank,
        }
    }
}

impl Growth {
    /// `None` for a position with no part.
    pub fn of(position: &Position, work: &Work) -> Result<Option<Self>> {
        let games = Games::of(position)?;
        let work = &games.pace(work);
        let Some((_, game, largest)) = position.parts().max_by_key(|(.., part)| part.sizes().max()) else {
            return Ok(None);
        };
        let total = within_limits(total(&games, work))?;
        let mut points = Vec::new();
        let mut counter = CallCounter::default();
        for (n, part) in counter.samples(&**game, largest, total.is_some(), work)? {
            let counts = counter.count(&**game, std::slice::from_ref(&part), work);
            let Some(counts) = within_limits(counts)? else { break };
            points.push((n, counts));
        }
        Ok(Some(Self { total, measure: Measure::of(&**game, largest), points }))
    }
}

/// Only a cancel is an error here: the trace itself reports whatever else stops the run.
fn within_limits<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::Interrupted => Err(error),
        other => Ok(other.ok()),
    }
}

fn total(games: &Games, work: &Work) -> Result<CallCounts> {
    let mut total = CallCounts { with_memo: Count::Exact(0), without: Count::Exact(0) };
    for (game, parts) in games.list.iter().zip(&games.parts) {
        let counts = CallCounter::default().count(&**game, parts, work)?;
        total = CallCounts {
            with_memo: total.with_memo + counts.with_memo,
            without: total.without + counts.without,
        };
    }
    Ok(total)
}

/// What one run with the memo learns about each position.
#[derive(Default)]
struct CallCounter {
    memo: Memo,
    steps: StepCounter,
    /// In the order in which they were finished.
    solved: IndexMap<Part, Tally, FxBuildHasher>,
}

struct Tally {
    /// The calls that it makes itself, as places in `solved`.
    children: Vec<u32>,
    /// c(x) = 1 + the sum of c over its children.
    without_memo: Count,
}

impl CallCounter {
    fn count(&mut self, game: &dyn Game, parts: &[Part], work: &Work) -> Result<CallCounts> {
        let roots = self.solve(game, parts, work)?;
        let without = self.without_memo(&roots);
        // With the memo, each position that can be reached makes its calls once.
        let (mut reached, mut unvisited, mut calls) = (vec![false; self.solved.len()], roots, parts.len());
        while let Some(index) = unvisited.pop() {
            if !std::mem::replace(&mut reached[index as usize], true) {
                let children = &self.solved[index as usize].children;
                work.spend(children.len() as u64 + 1)?;
                calls += children.len();
                unvisited.extend(children.iter().filter(|&&child| !reached[child as usize]));
            }
        }
        Ok(CallCounts { with_memo: Count::Exact(calls as u128), without })
    }

    fn without_memo(&self, calls: &[u32]) -> Count {
        calls.iter().fold(Count::Exact(0), |sum, &call| sum + self.solved[call as usize].without_memo)
    }

    /// The places of `parts` in `solved`.
    fn solve(&mut self, game: &dyn Game, parts: &[Part], work: &Work) -> Result<Vec<u32>> {
        // Ended calls whose caller is still open, and where each open call's share of them starts.
        let (mut ended, mut starts) = (Vec::new(), Vec::new());
        let mut memo = std::mem::take(&mut self.memo);
        let mut observer = |event: Event<'_>| {
            match event {
                Event::MemoMiss(_) => starts.push(ended.len()),
                Event::MemoHit(part, _) => {
                    ended.extend(self.solved.get_index_of(part).map(|index| index as u32))
                }
                Event::Return(part, _) => {
                    let children = ended.split_off(starts.pop().unwrap_or(0));
                    let without_memo = Count::Exact(1) + self.without_memo(&children);
                    ended.push(
                        self.solved.insert_full(part.clone(), Tally { children, without_memo }).0 as u32,
                    );
                }
                _ => {}
            }
            self.steps.add(1, work)
        };
        let run =
            parts.iter().try_for_each(|part| evaluate(game, part, &mut memo, &mut observer, work).map(drop));
        self.memo = memo;
        run.map(|()| ended)
    }

    /// The positions to plot: up to `largest` if that is `in_reach`, and otherwise the smallest ones.
    fn samples(
        &mut self,
        game: &dyn Game,
        largest: &Part,
        in_reach: bool,
        work: &Work,
    ) -> Result<Vec<(u64, Part)>> {
        let spread = |last: u64| {
            let count = last.min(MOST_POINTS);
            let last = if in_reach { last } else { count };
            (0..=count)
                .map(move |index| (u128::from(last) * u128::from(index) / u128::from(count.max(1))) as u64)
        };
        let (first, second) = largest.as_pair();
        Ok(match Measure::of(game, largest) {
            Measure::Pile => spread(first).map(|n| (n, Part::pile(n))).collect(),
            Measure::LargerOfPair if first > second => {
                spread(first).map(|n| (n, Part::pair(n, second))).collect()
            }
            Measure::LargerOfPair => spread(second).map(|n| (n, Part::pair(first, n))).collect(),
            Measure::Rank => {
                within_limits(self.solve(game, std::slice::from_ref(largest), work))?;
                self.steps = StepCounter::default();
                let ranks = spread(self.solved.len().saturating_sub(1) as u64);
                ranks
                    .filter_map(|rank| Some((rank, self.solved.get_index(rank as usize)?.0.clone())))
                    .collect()
            }
        })
    }
}
