//! Figures for mex, Grundy values and sums.

pub mod equivalent_piles;
pub mod euclid;
pub mod euclid_plane;
pub mod members;
pub mod option_values;
pub mod outcome_table;
pub mod period_jump;
pub mod period_window;
pub mod split_fuel;
pub mod split_table;
pub mod sum;
pub mod sum_proof;
pub mod ticket;
