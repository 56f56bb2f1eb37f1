//! The recursion, step by step.

mod compact;
mod memo_savings;
mod negative_index;
pub mod panels;
mod shared_seen;
mod two_orders;
