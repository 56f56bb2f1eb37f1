//! The bug of one `seen` for all calls. Values never steer the recursion, so the true trace can be replayed with it.

use std::collections::BTreeSet;

use super::Pile;
use crate::lesson::widgets::{PositionOnly, Setting, Tool, Widget};
use crate::msg;
use crate::text::{Message, all_of};
use crate::theory::trace::{Action, Approach, Trace};
use crate::theory::{Nimber, Result, mex, nim_sum};
use crate::tracer::words;

const LARGEST: u64 = 12;

pub struct SharedSeen {
    trace: Trace,
    /// Whether each call begins by emptying the shared set, which is the usual attempt at a cure.
    pub clears: bool,
    /// How many returns are shown.
    pub shown: usize,
}

/// One return, in the right program and in the wrong one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub call: String,
    pub own_set: Vec<Nimber>,
    pub value: Nimber,
    pub shared_set: Vec<Nimber>,
    pub buggy_value: Nimber,
}

impl SharedSeen {
    pub fn build(parameters: PositionOnly, setting: &Setting<'_>) -> Result<Self> {
        let position = Pile::read(&parameters.position, LARGEST, setting)?.position();
        Ok(Self { trace: Trace::record(&position, Approach::Memo, setting.work)?, clears: false, shown: 1 })
    }

    pub fn comparisons(&self) -> Vec<Comparison> {
        let (mut shared, mut memo, mut rows) =
            (BTreeSet::new(), vec![0; self.trace.nodes().len()], Vec::new());
        for step in self.trace.steps() {
            let Some(node) = step.call().map(|call| call.node()) else { continue };
            match step.action() {
                Action::MemoMiss if self.clears => shared.clear(),
                Action::Insert { attempt, .. } => {
                    shared.insert(nim_sum(attempt.leaves().map(|leaf| memo[leaf.index()])));
                }
                Action::Return => {
                    memo[node.index()] = mex(shared.iter().copied());
                    rows.push(Comparison {
                        call: words::call(node),
                        own_set: words::sorted_values(step.seen()),
                        value: node.value(),
                        shared_set: shared.iter().copied().collect(),
                        buggy_value: memo[node.index()],
                    });
                }
                _ => {}
            }
        }
        rows
    }
}

impl Comparison {
    pub fn explanation(&self) -> Message {
        let strays: Vec<&Nimber> =
            self.shared_set.iter().filter(|value| !self.own_set.contains(value)).collect();
        let (call, wrong, right) = (&self.call, self.buggy_value, self.value);
        match () {
            () if wrong == right => msg!("tracing-shared-agrees", call = call, value = right),
            () if strays.contains(&&right) => {
                msg!(
                    "tracing-shared-stray",
                    call = call,
                    strays = all_of(strays),
                    wrong = wrong,
                    right = right
                )
            }
            () => msg!("tracing-shared-lost", call = call, lost = wrong, right = right),
        }
    }
}

impl Widget for SharedSeen {
    fn position(&self) -> Option<String> {
        Some(self.trace.position().to_string())
    }

    fn opens_in(&self) -> &'static [Tool] {
        &[Tool::Tracer]
    }
}
