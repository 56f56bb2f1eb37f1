//! Figures for mex, Grundy values and sums.

mod euclid;
mod euclid_plane;
mod members;
mod option_values;
mod outcome_table;
mod period_jump;
mod period_window;
mod split_fuel;
mod split_table;
mod sum_proof;
mod sum_rows;
mod ticket;
mod twins;
