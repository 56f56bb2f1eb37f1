//! The machine, watched: as a stream of events, or as a record in which any step can be looked up.

mod compare;
mod count;
mod query;
mod record;
mod run;
mod stream;

pub use compare::{Answer, Comparison, Tally};
pub use count::{CallCounts, Count, Growth, Measure};
pub use query::{Action, Attempt, Call, Node, Step};
pub use record::Trace;
pub use run::{Approach, Conclusion};
pub use stream::{TraceEvent, TracedPart, stream};
