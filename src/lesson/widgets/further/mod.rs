//! Figures for misère play, Wythoff's game and octal games.

pub mod beatty;
pub mod code;
pub mod conventions;
pub mod formula;
pub mod misere_rule;
pub mod period_test;
pub mod sieve;

/// For drawing, and for showing what rounding does. Every answer uses integers.
pub const PHI: f64 = std::f64::consts::GOLDEN_RATIO;
