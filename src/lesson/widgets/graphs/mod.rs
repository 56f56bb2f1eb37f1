//! Game graphs to label, to watch being labelled, and to test a set on.

mod chart;
mod label;
mod three_part;
mod watch;

pub use chart::{Chart, Label, Reason};
pub use label::LabelGraph;
pub use three_part::ThreePartTest;
pub use watch::ExplainedGraph;
