//! Figures for misère play, Wythoff's game and octal games.

mod beatty;
mod code;
mod conventions;
mod formula;
mod misere_rule;
mod period_test;
mod sieve;
