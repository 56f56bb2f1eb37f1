//! How far one step of the controls goes.

use crate::msg;
use crate::text::Message;
use crate::theory::trace::Step;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stride {
    #[default]
    Line,
    /// Where a call begins, and where it ends.
    Call,
    Return,
}

impl Stride {
    pub const ALL: [Self; 3] = [Self::Line, Self::Call, Self::Return];

    pub fn name(self) -> Message {
        match self {
            Self::Line => msg!("tracer-stride-line"),
            Self::Call => msg!("tracer-stride-call"),
            Self::Return => msg!("tracer-stride-return"),
        }
    }

    /// The index of the next stop. The steps that end a sum are stops of every stride.
    pub fn after(self, step: Step<'_>) -> usize {
        let (trace, next) = (step.trace(), step.index() + 1);
        let returned = || trace.nth_return(step.returns_so_far()).map(Step::index);
        let called =
            || (step.calls_so_far() < trace.calls().len()).then(|| trace.call(step.calls_so_far()).begin());
        let stop = match self {
            Self::Line => Some(next),
            Self::Call if step.call().is_some_and(|call| call.end() == Some(next)) => Some(next),
            Self::Call => returned().into_iter().chain(called()).min(),
            Self::Return => returned(),
        };
        let calls_end =
            || trace.calls().next_back().and_then(|call| call.end()).map_or(usize::MAX, |end| end + 1);
        stop.unwrap_or_else(|| calls_end().max(next))
    }

    /// The index of the stop before, or of the first step.
    pub fn before(self, step: Step<'_>) -> usize {
        let earlier = step.trace().step(step.index().saturating_sub(1));
        let returned =
            earlier.returns_so_far().checked_sub(1).and_then(|place| step.trace().nth_return(place));
        let returned = returned.map_or(0, Step::index);
        match self {
            _ if earlier.call().is_none() => earlier.index(),
            Self::Line => earlier.index(),
            Self::Call => {
                let latest = step.trace().call(earlier.calls_so_far() - 1);
                returned.max(latest.end().filter(|&end| end <= earlier.index()).unwrap_or(latest.begin()))
            }
            Self::Return => returned,
        }
    }
}
