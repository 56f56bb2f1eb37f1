//! The recorded recursion, held against a plain recursive function, and what the tracer makes of it.

mod command;
mod counts;
pub mod listings;
mod mistakes;
mod panels;
mod record;
mod sentences;
mod time_travel;
mod widgets;

use fastrand::Rng;
use nimlab::theory::Work;
use nimlab::theory::trace::{Approach, Trace};
use nimlab::tracer::Recording;

use crate::theory::{brute, position};

const APPROACHES: [Approach; 3] = [Approach::Memo, Approach::NoMemo, Approach::BottomUp];

/// Small enough to run without a memo: every kind of game, a sum, and positions with no move or no part.
const SMALL: [&str; 15] = [
    "nim 4",
    "staircase 1 0 2",
    "subtract:2,5 10",
    "split 3",
    "euclid 7 25",
    "wythoff 2 3",
    "kayles 5",
    "octal:4.3 4",
    "grundy 8",
    "graph:{a>b,a>c,b>c,c>d} a b",
    "rule:@lasker 4",
    "subtract:2,5 7 + nim 1 + subtract:2,5 9",
    "nim 2 2",
    "nim 0",
    "nim",
];

fn recording(text: &str, approach: Approach) -> Recording {
    Recording::new(&position(text), approach, &Work::default())
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn small_recordings() -> impl Iterator<Item = Recording> {
    SMALL.into_iter().flat_map(|text| APPROACHES.map(|approach| recording(text, approach)))
}

fn random_line(rng: &mut Rng) -> (brute::Sum, String) {
    let sum = brute::random_sum(rng, 2);
    let line = brute::line(&sum, false);
    (sum, line)
}

/// Each return's position and value.
fn returns(trace: &Trace) -> Vec<(String, u64)> {
    let nodes = (0..).map_while(|place| trace.nth_return(place)).map(|step| step.call().unwrap().node());
    nodes.map(|node| (node.game().notation(node.part()), node.value())).collect()
}
