//! One call on the stack: its own set, what it is doing, and how far its mex scan has come.

use super::{Outline, words};
use crate::msg;
use crate::text::Message;
use crate::theory::Nimber;
use crate::theory::trace::{Action, Approach, Attempt, Call, Step};

#[derive(Clone, Debug, PartialEq)]
pub struct Frame<'a> {
    pub call: Call<'a>,
    /// The move that it is trying, or waits on.
    pub attempt: Option<Attempt<'a>>,
    /// Ascending.
    pub seen: Vec<Nimber>,
    /// The value that this very step inserts or looks for.
    pub touched: Option<Nimber>,
    /// The last number that the mex scan has looked for.
    pub scanned: Option<Nimber>,
    /// What it does now.
    pub doing: Message,
    /// The same, with what it has just been given or else what comes next.
    pub note: Message,
}

/// What the mex scan knows of one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Probe {
    /// The scan has not come to it.
    Ahead {
        present: bool,
    },
    Present,
    Missing,
}

impl<'a> Frame<'a> {
    /// How many calls are on the stack. A loop has only the entry that it is filling.
    pub fn count(step: Step<'_>) -> usize {
        let height = step.call().map_or(0, |call| call.depth() + 1);
        if step.trace().approach() == Approach::BottomUp { height.min(1) } else { height }
    }

    /// The frame of the call that the step is in.
    pub fn current(outline: &Outline, step: Step<'a>) -> Option<Self> {
        Self::at(outline, step, step.call()?.depth())
    }

    /// The frame at `depth`, which is below [`Self::count`].
    pub fn at(outline: &Outline, step: Step<'a>, depth: usize) -> Option<Self> {
        let call = outline.latest(step, depth)?;
        let is_current = step.call() == Some(call);
        let attempt =
            if is_current { step.attempt() } else { Some(outline.latest(step, depth + 1)?.cause()?.0) };
        let seen = match attempt {
            Some(attempt) if !is_current => words::sorted_values(attempt.seen_before()),
            _ => words::sorted_values(step.seen()),
        };
        let (touched, scanned) = match step.action() {
            _ if !is_current => (None, None),
            Action::Insert { attempt, .. } => (Some(attempt.value()), None),
            Action::Probe { candidate, .. } => (Some(candidate), Some(candidate)),
            Action::Store | Action::Return => (None, Some(call.node().value())),
            _ => (None, None),
        };
        let (doing, note) = notes(outline, step, call);
        Some(Self { call, attempt, seen, touched, scanned, doing, note })
    }

    /// The innermost call that has a set.
    pub fn working(outline: &Outline, step: Step<'a>) -> Option<Self> {
        let call = step.call()?;
        Self::at(outline, step, call.depth().checked_sub(call.is_from_memo().into())?)
    }

    pub fn probe(&self, number: Nimber) -> Probe {
        let present = self.seen.binary_search(&number).is_ok();
        match self.scanned.is_some_and(|scanned| number <= scanned) {
            false => Probe::Ahead { present },
            true if present => Probe::Present,
            true => Probe::Missing,
        }
    }
}

fn notes(outline: &Outline, step: Step<'_>, call: Call<'_>) -> (Message, Message) {
    let trace = step.trace();
    let (begun, coming) = outline.children(step, Some(call));
    let child = |&index: &u32| trace.call(index as usize);
    let is_current = step.call() == Some(call);
    let finished = if is_current { begun } else { &begun[..begun.len().saturating_sub(1)] };
    let got = finished
        .last()
        .map(child)
        .map(|last| msg!("tracer-note-got", value = last.node().value(), call = words::call(last.node())));
    let doing = match begun.last().map(child) {
        Some(callee) if !is_current => waiting(callee),
        _ => activity(step, call, coming.first().map(child)),
    };
    let note = match (got, coming.first().map(child)) {
        _ if is_current && matches!(step.action(), Action::Store | Action::Return) => doing.clone(),
        (Some(got), _) => msg!("tracer-note-two", first = got, second = &doing),
        (None, Some(next)) if !is_current => {
            let next = msg!("tracer-note-next", call = words::call(next.node()));
            msg!("tracer-note-two", first = &doing, second = next)
        }
        (None, _) => doing.clone(),
    };
    (doing, note)
}

fn waiting(callee: Call<'_>) -> Message {
    match callee.trace().approach() {
        Approach::BottomUp => msg!("tracer-note-reading", position = words::name(callee.node())),
        _ => msg!("tracer-note-waiting", call = words::call(callee.node())),
    }
}

fn activity(step: Step<'_>, call: Call<'_>, next: Option<Call<'_>>) -> Message {
    let value = call.node().value();
    match (step.action(), next) {
        (Action::MemoHit, _) => msg!("tracer-note-hit", value = value),
        (Action::MemoMiss, _) => msg!("tracer-note-miss"),
        (Action::Try(attempt), _) => {
            msg!("tracer-note-trying", choice = words::the_move(attempt))
        }
        (Action::Misfit(amount), _) => msg!("tracer-note-misfit", take = amount),
        (Action::Wait(..), Some(callee)) => waiting(callee),
        (Action::Xor(attempt), _) => msg!("tracer-note-xor", value = attempt.value()),
        (Action::Insert { attempt, is_new: true }, _) => msg!("tracer-note-insert", value = attempt.value()),
        (Action::Insert { attempt, .. }, _) => msg!("tracer-note-again", value = attempt.value()),
        (Action::Probe { candidate, .. }, _) => msg!("tracer-note-probe", candidate = candidate),
        (Action::Store, _) => msg!("tracer-note-store", value = value),
        (Action::Return, _) => msg!("tracer-note-return", value = value),
        _ => msg!("tracer-note-begun"),
    }
}
