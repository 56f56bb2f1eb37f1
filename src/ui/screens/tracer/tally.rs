//! The count of calls, which is the title of the call tree.

use eframe::egui::Ui;

use crate::msg;
use crate::text::{Message, grouped};
use crate::theory::trace::{Approach, Step};

/// In full where there is room.
pub(super) fn title(ui: &Ui, step: Step<'_>) -> Message {
    if ui.available_width() >= 460.0 { full(step) } else { brief(step) }
}

fn brief(step: Step<'_>) -> Message {
    let (calls, hits) = (step.calls_so_far(), grouped(step.memo_hits_so_far()));
    match step.trace().approach() {
        Approach::NoMemo => calls_so_far(step),
        Approach::Memo => msg!("tracer-tally-brief", calls = grouped(calls), hits = hits),
        Approach::BottomUp => {
            msg!("tracer-tally-loop", filled = grouped(step.returns_so_far()), reads = hits)
        }
    }
}

fn full(step: Step<'_>) -> Message {
    match step.trace().approach() {
        Approach::NoMemo => calls_so_far(step),
        Approach::Memo => {
            msg!("tracer-tally-memo", calls = calls_so_far(step), hits = grouped(step.memo_hits_so_far()))
        }
        Approach::BottomUp => msg!("tracer-tally-no-calls", work = brief(step)),
    }
}

fn calls_so_far(step: Step<'_>) -> Message {
    msg!("tracer-tally-calls", count = step.calls_so_far(), shown = grouped(step.calls_so_far()))
}
