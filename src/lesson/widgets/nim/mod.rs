//! Figures for Nim and the nim-sum.

mod bits;
mod claims;
mod disguise;
mod every_move;
mod move_rule;
mod piles;
mod proof;
mod rounds;
mod scene;
mod stairs_rule;
mod strip;
mod two_piles;

pub use bits::Bits;
pub use disguise::Disguise;
pub use every_move::EveryMove;
pub use move_rule::MoveRule;
pub use piles::{LARGEST_PILE, MOST_PILES, PileEdit, Piles, Take, powers};
pub use proof::XorProof;
pub use rounds::Rounds;
pub use scene::{Row, Scene};
pub use stairs_rule::{Lowering, StairsRule};
pub use strip::{Costume, Strip};
pub use two_piles::TwoPiles;
