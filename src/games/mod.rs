//! The games, their registry, and the notation that names a position.

mod amounts;
pub mod euclid;
pub mod files;
pub mod graph;
pub mod nim;
mod notation;
pub mod octal;
pub mod registry;
pub mod rule;
pub mod split;
pub mod staircase;
pub mod subtract;
pub mod tables;
pub mod wythoff;

pub use amounts::Amounts;
pub use notation::{
    Sources, is_closing, is_opening, is_separator, quoted, read_number, read_numbers, read_set,
};

use crate::theory::{Leaves, Part, Search};

/// A search whose answers a formula gives.
fn found<'a>(moves: impl IntoIterator<Item = Leaves> + 'a) -> Search<'a> {
    Box::new(moves.into_iter().map(Ok))
}

/// The part that a move leaves, if it leaves exactly one.
fn only(leaves: &[Part]) -> Option<&Part> {
    leaves.first().filter(|_| leaves.len() == 1)
}
