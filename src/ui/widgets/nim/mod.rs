//! Figures for Nim and the nim-sum.

mod board;
mod columns;
mod disguise;
mod rounds;
mod stairs_rule;
mod stones;
mod two_piles;
