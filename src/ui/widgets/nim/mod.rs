//! Figures for Nim and the nim-sum.

mod basic_piles;
mod board;
mod columns;
mod disguise;
mod duels;
mod stones;
mod two_piles;
