//! Random positions that are small enough to play.

use fastrand::Rng;

use crate::games::graph::Graph;
use crate::games::subtract::Subtract;
use crate::theory::{Kind, Part, Position, Term};

/// The same games with other numbers.
pub fn random_like(position: &Position, rng: &mut Rng) -> Position {
    let is_sum = position.terms.len() > 1;
    let mut draw = || {
        let term = |term: &Term| Term { game: term.game.clone(), parts: parts(term, is_sum, rng) };
        Position { misere: position.misere, terms: position.terms.iter().map(term).collect() }
    };
    let first = draw();
    // A tiny graph may have no other position, so the tries are few.
    if first == *position { draw() } else { first }
}

fn parts(term: &Term, is_sum: bool, rng: &mut Rng) -> Vec<Part> {
    let count = if is_sum { rng.usize(1..=2) } else { rng.usize(2..=4) };
    let mut piles = |least: u64, most: u64| (0..count).map(|_| Part::pile(rng.u64(least..=most))).collect();
    match term.game.kind() {
        Kind::Nim => piles(1, 12),
        Kind::Split => piles(1, 5),
        Kind::Octal | Kind::Grundy => piles(3, 13),
        Kind::Subtract => {
            let least = term.game.downcast::<Subtract>().map_or(1, |game| game.amounts().least());
            piles(least, (3 * least + 10).min(crate::theory::limits::LARGEST_NUMBER))
        }
        Kind::Graph => match term.game.downcast::<Graph>().map_or(0, |graph| graph.values().len()) {
            0 => Vec::new(),
            nodes => piles(0, nodes as u64 - 1),
        },
        Kind::Staircase => vec![Part::list((0..count + 2).map(|_| rng.u64(0..=6)))],
        Kind::Euclid => vec![Part::pair(rng.u64(13..=40), rng.u64(3..=12))],
        Kind::Wythoff => vec![Part::pair(rng.u64(3..=12), rng.u64(3..=12))],
        Kind::Rule if term.parts.is_empty() => piles(1, 12),
        // Only the script knows which lists make sense, so they keep their lengths and ranges.
        Kind::Rule => term.parts.iter().take(4).map(|part| similar(part, rng)).collect(),
    }
}

fn similar(part: &Part, rng: &mut Rng) -> Part {
    let Part::List(numbers) = part else { return Part::pile(rng.u64(1..=12)) };
    let (least, most) = (numbers.iter().min().copied(), numbers.iter().max().copied());
    let range = least.unwrap_or(0).min(1)..=most.unwrap_or(0);
    let mut drawn: Vec<i64> = numbers.iter().map(|_| rng.i64(range.clone())).collect();
    if numbers.len() > 1 && numbers.is_sorted_by(|a, b| a >= b) {
        drawn.sort_unstable_by(|a, b| b.cmp(a));
    }
    Part::List(drawn.into())
}
