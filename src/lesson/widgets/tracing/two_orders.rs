//! The recursion and the loop, filling the same table one value at a time.

use super::Pile;
use crate::lesson::widgets::{PositionOnly, Setting, Tool, Widget};
use crate::msg;
use crate::text::Message;
use crate::theory::Result;
use crate::theory::trace::{Approach, Step};
use crate::tracer::{Recording, words};

const LARGEST: u64 = 16;

pub struct TwoOrders {
    /// Top-down, then bottom-up.
    pub recordings: [Recording; 2],
    /// How many values each has had the chance to find.
    pub found: usize,
}

impl TwoOrders {
    pub fn build(parameters: PositionOnly, setting: &Setting<'_>) -> Result<Self> {
        let position = Pile::read(&parameters.position, LARGEST, setting)?.position();
        let record = |approach| Recording::new(&position, approach, setting.work);
        Ok(Self { recordings: [record(Approach::Memo)?, record(Approach::BottomUp)?], found: 0 })
    }

    pub fn most(&self) -> usize {
        self.recordings[1].trace.last_step().returns_so_far()
    }

    pub fn step<'a>(&self, recording: &'a Recording) -> Step<'a> {
        let trace = &recording.trace;
        self.found
            .checked_sub(1)
            .map_or(trace.step(0), |last| trace.nth_return(last).unwrap_or(trace.last_step()))
    }

    /// The positions that it has solved, in order.
    pub fn order(&self, recording: &Recording) -> Message {
        let trace = &recording.trace;
        let calls = (0..self.found).filter_map(|place| trace.nth_return(place)?.call());
        let solved: Vec<String> = calls.map(|call| words::label(call.node())).collect();
        match solved.len() {
            0 => msg!("tracing-order-none"),
            count if count < trace.last_step().returns_so_far() => {
                msg!("tracing-order", order = solved.join(", "))
            }
            count => msg!("tracing-order-done", order = solved.join(", "), count = count),
        }
    }
}

impl Widget for TwoOrders {
    fn position(&self) -> Option<String> {
        Some(self.recordings[0].trace.position().to_string())
    }

    fn opens_in(&self) -> &'static [Tool] {
        &[Tool::Tracer]
    }
}
