//! The calls of the recursion as they happen, with nothing kept.

use std::fmt;
use std::ops::ControlFlow;

use super::run::{Approach, Conclusion, Games, run};
use crate::msg;
use crate::theory::machine::Event;
use crate::theory::{Error, ErrorKind, Game, Part, Position, Result, Work};

/// Something that the recursion did.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum TraceEvent<'a> {
    /// A call that has to compute.
    Call(TracedPart<'a>),
    /// A call that the memo answers, with this value.
    Memo(TracedPart<'a>, u64),
    /// The end of a [`TraceEvent::Call`], with its value.
    Return(TracedPart<'a>, u64),
}

/// The argument of a call: one pile, pair, staircase or node.
#[derive(Clone, Copy)]
pub struct TracedPart<'a> {
    game: &'a dyn Game,
    part: &'a Part,
}

impl TracedPart<'_> {
    /// As in the notation: `subtract:2,5`.
    pub fn game(&self) -> &str {
        self.game.name()
    }

    /// As in the notation: `10`, or `7 25`.
    pub fn position(&self) -> String {
        self.game.notation(self.part)
    }
}

impl fmt::Debug for TracedPart<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.game(), self.position())
    }
}

/// Shows `see` each event until it breaks. A position of several parts that is traced to its end has a conclusion.
pub fn stream(
    position: &Position,
    with_memo: bool,
    work: &Work,
    mut see: impl FnMut(TraceEvent<'_>) -> ControlFlow<()>,
) -> Result<Option<Conclusion>> {
    let games = Games::of(position)?;
    let approach = if with_memo { Approach::Memo } else { Approach::NoMemo };
    let mut stopped = false;
    let ended = run(position, &games, approach, None, &games.pace(work), |game, event| {
        let traced = |part| TracedPart { game: &*games.list[game], part };
        let flow = match event {
            Event::Enter(part) if !with_memo => see(TraceEvent::Call(traced(part))),
            Event::MemoMiss(part) => see(TraceEvent::Call(traced(part))),
            Event::MemoHit(part, value) => see(TraceEvent::Memo(traced(part), value)),
            Event::Return(part, value) => see(TraceEvent::Return(traced(part), value)),
            _ => ControlFlow::Continue(()),
        };
        stopped = flow.is_break();
        if stopped { Err(Error::new(ErrorKind::Interrupted, msg!("work-cancelled"))) } else { Ok(()) }
    });
    if stopped { Ok(None) } else { ended }
}
