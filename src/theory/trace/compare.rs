//! The machine run again with a mistake, and held against a right run step by step.

use super::run::{Games, run};
use super::{Action, Approach, Step, Trace};
use crate::theory::machine::Event;
use crate::theory::{ErrorKind, Mistake, Nimber, Result, Work};

#[derive(Debug)]
pub struct Comparison {
    pub mistake: Mistake,
    /// `None` if the mistake makes no difference to the steps that were recorded.
    pub parting: Option<Parting>,
    /// `None` for a run that a limit stopped.
    pub right: Option<Tally>,
    pub wrong: Option<Tally>,
    /// Under [`Mistake::SharedSet`], each value with the step at which it went in.
    shared: Vec<(usize, Nimber)>,
}

/// The first step at which the two runs do different things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parting {
    pub step: usize,
    pub right: Answer,
    pub wrong: Answer,
}

/// What a step finds out. The other steps follow from these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    InMemo(Option<Nimber>),
    OfMove(Nimber),
    InSet { candidate: Nimber, present: bool },
    Total(Nimber),
}

/// What a whole run comes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub value: Nimber,
    pub calls: usize,
}

impl Comparison {
    /// `trace` is of the recursion with a memo.
    pub fn new(trace: &Trace, mistake: Mistake, work: &Work) -> Result<Self> {
        let (position, games) = (trace.position(), Games::of(trace.position())?);
        let (mut step, mut tally, mut parting, mut shared) = (0, Tally::default(), None, Vec::new());
        let ended = run(position, &games, Approach::Memo, Some(mistake), &games.pace(work), |_, event| {
            match event {
                Event::Enter(_) => tally.calls += 1,
                Event::Return(_, value) => tally.value = value,
                Event::Insert { value, is_new: true } if mistake == Mistake::SharedSet => {
                    shared.push((step, value))
                }
                _ => {}
            }
            parting = parting.or_else(|| Parting::at(trace, step, Answer::of_event(event)?));
            step += 1;
            Ok(())
        });
        let wrong = match ended {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Err(error),
            Err(_) => None,
            Ok(None) => Some(tally),
            Ok(Some(end)) => {
                parting = parting.or_else(|| Parting::at(trace, step, Answer::Total(end.total)));
                Some(Tally { value: end.total, ..tally })
            }
        };
        let value = trace.conclusion().map_or_else(|| trace.call(0).node().value(), |end| end.total);
        let right = trace.cut().is_none().then(|| Tally { value, calls: trace.calls().len() });
        Ok(Self { mistake, parting, right, wrong, shared })
    }

    /// The faulty run's set after a step up to the parting, where the right run has `right`. Both ascend.
    pub fn wrong_set(&self, step: Step<'_>, right: &[Nimber]) -> Vec<Nimber> {
        let mut set: Vec<Nimber> = match self.parting {
            _ if self.mistake == Mistake::SharedSet => self
                .shared
                .iter()
                .take_while(|(at, _)| *at <= step.index())
                .map(|&(_, value)| value)
                .collect(),
            Some(Parting { step: at, wrong: Answer::OfMove(value), .. }) if at == step.index() => {
                step.trace().step(at - 1).seen().map(|attempt| attempt.value()).chain([value]).collect()
            }
            _ => return right.to_vec(),
        };
        set.sort_unstable();
        set.dedup();
        set
    }
}

impl Parting {
    fn at(trace: &Trace, step: usize, wrong: Answer) -> Option<Self> {
        let right = Answer::of_step(trace.step(step)).filter(|_| step < trace.step_count())?;
        (right != wrong).then_some(Self { step, right, wrong })
    }
}

impl Answer {
    fn of_event(event: Event<'_>) -> Option<Self> {
        match event {
            Event::MemoHit(_, value) => Some(Self::InMemo(Some(value))),
            Event::MemoMiss(_) => Some(Self::InMemo(None)),
            Event::Insert { value, .. } => Some(Self::OfMove(value)),
            Event::Probe { candidate, present } => Some(Self::InSet { candidate, present }),
            _ => None,
        }
    }

    fn of_step(step: Step<'_>) -> Option<Self> {
        match step.action() {
            Action::MemoHit => Some(Self::InMemo(Some(step.call()?.node().value()))),
            Action::MemoMiss => Some(Self::InMemo(None)),
            Action::Insert { attempt, .. } => Some(Self::OfMove(attempt.value())),
            Action::Probe { candidate, present } => Some(Self::InSet { candidate, present }),
            Action::Total => Some(Self::Total(step.trace().conclusion()?.total)),
            _ => None,
        }
    }
}
