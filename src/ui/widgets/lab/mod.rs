//! Rules, tables and their plots.

mod rule;
mod sequence;
