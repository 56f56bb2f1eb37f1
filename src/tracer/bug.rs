//! Find the bug: what the right program and a faulty one each do at a step.

use super::{Frame, Recording, words};
use crate::msg;
use crate::text::{Message, grouped};
use crate::theory::trace::{Answer, Comparison, Step, Tally};
use crate::theory::{Mistake, Nimber};

/// One of the two programs at a step.
pub struct Side {
    /// The current call with its set, as far as there are such.
    pub state: String,
    pub doing: Message,
}

impl Mistake {
    pub fn name(self) -> Message {
        match self {
            Self::SharedSet => msg!("tracer-bug-shared"),
            Self::StaleMemo => msg!("tracer-bug-stale"),
            Self::ZeroMeansUnknown => msg!("tracer-bug-zero"),
            Self::MexFromOne => msg!("tracer-bug-one"),
            Self::AddForXor => msg!("tracer-bug-add"),
        }
    }

    /// How it first shows.
    pub fn symptom(self) -> Message {
        match self {
            Self::SharedSet => msg!("tracer-bug-shared-shows"),
            Self::StaleMemo => msg!("tracer-bug-stale-shows"),
            Self::ZeroMeansUnknown => msg!("tracer-bug-zero-shows"),
            Self::MexFromOne => msg!("tracer-bug-one-shows"),
            Self::AddForXor => msg!("tracer-bug-add-shows"),
        }
    }

    /// A position on which it shows.
    pub fn example(self) -> &'static str {
        match self {
            Self::StaleMemo => "subtract:1,2 4 + subtract:2,5 4",
            Self::AddForXor => "split 2",
            Self::ZeroMeansUnknown => "subtract:1,2 5",
            Self::SharedSet | Self::MexFromOne => "subtract:2,5 10",
        }
    }
}

/// The right program and the faulty one, at a step up to their parting.
pub fn sides(recording: &Recording, comparison: &Comparison, step: Step<'_>) -> [Side; 2] {
    let frame = Frame::current(&recording.outline, step);
    let parting = comparison.parting.filter(|parting| parting.step == step.index());
    let side = |seen: &[Nimber], answer: Option<Answer>| Side {
        state: frame.as_ref().map_or_else(String::new, |frame| {
            format!("{}  seen = {}", words::call(frame.call.node()), words::set(seen))
        }),
        doing: answer
            .map(said)
            .or_else(|| Some(frame.as_ref()?.doing.clone()))
            .unwrap_or(msg!("tracer-bug-ending")),
    };
    let seen = frame.as_ref().map_or(&[][..], |frame| &frame.seen);
    [
        side(seen, parting.map(|parting| parting.right)),
        side(&comparison.wrong_set(step, seen), parting.map(|parting| parting.wrong)),
    ]
}

fn said(answer: Answer) -> Message {
    match answer {
        Answer::InMemo(Some(value)) => msg!("tracer-note-hit", value = value),
        Answer::InMemo(None) => msg!("tracer-note-miss"),
        Answer::OfMove(value) => msg!("tracer-bug-move", value = value),
        Answer::InSet { candidate, present: true } => msg!("tracer-bug-present", candidate = candidate),
        Answer::InSet { candidate, present: false } => msg!("tracer-bug-missing", candidate = candidate),
        Answer::Total(value) => msg!("tracer-bug-total", value = value),
    }
}

/// Whether the programs have parted, and then what each comes to.
pub fn standing(recording: &Recording, comparison: &Comparison, step: Step<'_>) -> Message {
    let end = |tally: Option<Tally>| {
        tally.map_or(msg!("tracer-bug-no-end"), |Tally { value, calls }| {
            msg!("tracer-bug-tally", value = value, calls = grouped(calls))
        })
    };
    match comparison.parting {
        None => msg!("tracer-bug-hidden"),
        Some(parting) if step.index() < parting.step => msg!("tracer-bug-alike"),
        Some(_) if comparison.right == comparison.wrong => {
            msg!("tracer-bug-by-luck", both = end(comparison.right))
        }
        Some(_) if !recording.trace.position().has_one_part() => {
            msg!("tracer-bug-parted-sum", right = end(comparison.right), wrong = end(comparison.wrong))
        }
        Some(_) => msg!("tracer-bug-parted", right = end(comparison.right), wrong = end(comparison.wrong)),
    }
}
