//! Figures for Nim and the nim-sum.

mod basic_piles;
mod bits;
mod claims;
mod disguise;
mod every_move;
mod move_rule;
mod piles;
mod proof;
mod rounds;
mod stairs_rule;
mod table;
mod two_piles;

pub use basic_piles::BasicPiles;
pub use bits::Bits;
pub use disguise::Disguise;
pub use every_move::EveryMove;
pub use move_rule::MoveRule;
pub use piles::{LARGEST_PILE, MOST_PILES, Piles, powers};
pub use proof::XorProof;
pub use rounds::Rounds;
pub use stairs_rule::StairsRule;
pub use table::{BitTable, PileRow};
pub use two_piles::TwoPiles;
