//! The recursion, step by step.

mod compact;
mod memo_savings;
mod negative_index;
mod shared_seen;
mod two_orders;
