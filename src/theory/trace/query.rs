//! Reading a trace. The state at a step is looked up, so it cannot depend on how the step was reached.

use std::fmt;

use super::Trace;
use super::record::{CallRecord, NONE, StepKind, StepRecord};
use crate::theory::{GameRef, Nimber, Part, Remainder, nim_sum};

macro_rules! handles {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name<'a> {
            trace: &'a Trace,
            index: usize,
        }

        #[allow(dead_code, reason = "not every kind needs both")]
        impl<'a> $name<'a> {
            /// Its place among its kind, in the order in which the run met them.
            pub fn index(self) -> usize {
                self.index
            }

            pub fn trace(self) -> &'a Trace {
                self.trace
            }
        }

        impl PartialEq for $name<'_> {
            fn eq(&self, other: &Self) -> bool {
                self.index == other.index
            }
        }

        impl fmt::Debug for $name<'_> {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(formatter, "{} {}", stringify!($name), self.index)
            }
        }
    )*};
}

handles!(
    Step,
    /// One call of `sg`, whether it computes or the memo answers it.
    Call,
    /// A distinct position of one game.
    Node,
    /// A move that a call tried.
    Attempt
);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action<'a> {
    Enter,
    MemoHit,
    MemoMiss,
    Try(Attempt<'a>),
    Misfit(u64),
    /// For the part at this place among the attempt's leaves.
    Wait(Attempt<'a>, usize),
    Xor(Attempt<'a>),
    Insert {
        attempt: Attempt<'a>,
        is_new: bool,
    },
    Probe {
        candidate: Nimber,
        present: bool,
    },
    Store,
    Return,
    /// These three end a sum, outside any call; see [`Trace::conclusion`].
    Total,
    Verdict,
    WinningMove,
}

fn index_of(stored: u32) -> Option<usize> {
    (stored != NONE).then_some(stored as usize)
}

impl Trace {
    /// At least 1.
    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// The last step stands for any later one.
    pub fn step(&self, index: usize) -> Step<'_> {
        Step { trace: self, index: index.min(self.steps.len() - 1) }
    }

    pub fn last_step(&self) -> Step<'_> {
        self.step(usize::MAX)
    }

    pub fn steps(&self) -> impl Iterator<Item = Step<'_>> {
        (0..self.steps.len()).map(|index| Step { trace: self, index })
    }

    pub fn call(&self, index: usize) -> Call<'_> {
        Call { trace: self, index }
    }

    pub fn calls(&self) -> impl ExactSizeIterator<Item = Call<'_>> + DoubleEndedIterator + Clone {
        (0..self.calls.len()).map(|index| self.call(index))
    }

    pub fn node(&self, index: usize) -> Node<'_> {
        Node { trace: self, index }
    }

    pub fn nodes(&self) -> impl ExactSizeIterator<Item = Node<'_>> {
        (0..self.nodes.len()).map(|index| self.node(index))
    }

    /// Counting from 0, so that [`Step::returns_so_far`] names the next one.
    pub fn nth_return(&self, place: usize) -> Option<Step<'_>> {
        self.returns.get(place).map(|&at| self.step(at as usize))
    }

    fn calls_begun(&self, step: usize) -> usize {
        self.calls.partition_point(|call| call.begin as usize <= step)
    }

    /// The attempt that left a leaf, and the leaf's place in it.
    fn attempt_of(&self, leaf: u32) -> (Attempt<'_>, usize) {
        let index = self.attempts.partition_point(|attempt| attempt.first_leaf <= leaf) - 1;
        (Attempt { trace: self, index }, (leaf - self.attempts[index].first_leaf) as usize)
    }

    fn set_from(&self, newest: u32) -> impl Iterator<Item = Attempt<'_>> + Clone {
        let links =
            std::iter::successors(index_of(newest), |&index| index_of(self.attempts[index].newest_before));
        links.map(|index| Attempt { trace: self, index })
    }
}

impl<'a> Step<'a> {
    fn record(self) -> StepRecord {
        self.trace.steps[self.index]
    }

    /// The call that it happens in.
    pub fn call(self) -> Option<Call<'a>> {
        index_of(self.record().call).map(|index| self.trace.call(index))
    }

    pub fn action(self) -> Action<'a> {
        let StepRecord { detail, kind, .. } = self.record();
        let attempt = Attempt { trace: self.trace, index: detail as usize };
        match kind {
            StepKind::Enter => Action::Enter,
            StepKind::MemoHit => Action::MemoHit,
            StepKind::MemoMiss => Action::MemoMiss,
            StepKind::Try => Action::Try(attempt),
            StepKind::Misfit => {
                let amount = |node: Node<'_>| node.game().misfits(node.part())[detail as usize];
                Action::Misfit(self.call().map(Call::node).map_or(0, amount))
            }
            StepKind::Wait => {
                let (attempt, place) = self.trace.attempt_of(detail);
                Action::Wait(attempt, place)
            }
            StepKind::Xor => Action::Xor(attempt),
            StepKind::InsertNew => Action::Insert { attempt, is_new: true },
            StepKind::InsertAgain => Action::Insert { attempt, is_new: false },
            StepKind::Present => Action::Probe { candidate: detail.into(), present: true },
            StepKind::Missing => Action::Probe { candidate: detail.into(), present: false },
            StepKind::Store => Action::Store,
            StepKind::Return => Action::Return,
            StepKind::Total => Action::Total,
            StepKind::Verdict => Action::Verdict,
            StepKind::WinningMove => Action::WinningMove,
        }
    }

    /// The move that its call has in hand.
    pub fn attempt(self) -> Option<Attempt<'a>> {
        match self.action() {
            Action::Try(attempt)
            | Action::Wait(attempt, _)
            | Action::Xor(attempt)
            | Action::Insert { attempt, .. } => Some(attempt),
            _ => None,
        }
    }

    /// Whether the mex scan begins here.
    pub fn starts_scan(self) -> bool {
        let StepRecord { detail, kind, .. } = self.record();
        detail == 0 && matches!(kind, StepKind::Present | StepKind::Missing)
    }

    /// Its call's set after this step: for each value, the move that first gave it, newest first.
    pub fn seen(self) -> impl Iterator<Item = Attempt<'a>> + Clone {
        self.trace.set_from(match self.action() {
            Action::Enter | Action::MemoHit | Action::MemoMiss => NONE,
            Action::Insert { attempt, is_new: true } => attempt.index as u32,
            Action::Try(attempt)
            | Action::Wait(attempt, _)
            | Action::Xor(attempt)
            | Action::Insert { attempt, .. } => self.trace.attempts[attempt.index].newest_before,
            _ => self.call().map_or(NONE, |call| call.record().newest),
        })
    }

    /// Including this step's.
    pub fn calls_so_far(self) -> usize {
        self.trace.calls_begun(self.index)
    }

    pub fn returns_so_far(self) -> usize {
        self.trace.returns.partition_point(|&at| at as usize <= self.index)
    }

    /// A call that is neither open nor returned was answered by the memo.
    pub fn memo_hits_so_far(self) -> usize {
        let open = self.call().map_or(0, |call| call.depth() + usize::from(!call.has_ended(self.index)));
        self.calls_so_far() - open - self.returns_so_far()
    }
}

impl<'a> Call<'a> {
    fn record(self) -> &'a CallRecord {
        &self.trace.calls[self.index]
    }

    pub fn node(self) -> Node<'a> {
        self.trace.node(self.record().node as usize)
    }

    pub fn parent(self) -> Option<Self> {
        index_of(self.record().parent).map(|index| self.trace.call(index))
    }

    /// 0 for a call that has no caller.
    pub fn depth(self) -> usize {
        self.record().depth as usize
    }

    /// Its first step.
    pub fn begin(self) -> usize {
        self.record().begin as usize
    }

    /// Its last step, unless the trace was cut before that.
    pub fn end(self) -> Option<usize> {
        index_of(self.record().end)
    }

    pub fn has_ended(self, step: usize) -> bool {
        self.end().is_some_and(|end| end <= step)
    }

    pub fn is_from_memo(self) -> bool {
        self.end().is_some_and(|end| self.trace.steps[end].kind == StepKind::MemoHit)
    }

    /// The caller's move that led here, and this part's place among its leaves.
    pub fn cause(self) -> Option<(Attempt<'a>, usize)> {
        self.parent().map(|_| self.trace.attempt_of(self.trace.steps[self.begin()].detail))
    }

    /// How many calls happen inside it.
    pub fn descendants(self) -> usize {
        self.trace.calls_begun(self.record().end as usize) - self.index - 1
    }
}

impl<'a> Node<'a> {
    /// Its game's place in [`Trace::games`].
    pub fn game_index(self) -> usize {
        self.trace.nodes[self.index].0 as usize
    }

    pub fn game(self) -> &'a GameRef {
        &self.trace.games()[self.game_index()]
    }

    pub fn part(self) -> &'a Part {
        &self.trace.nodes[self.index].1
    }

    /// Its value, if that has been found by `step`.
    pub fn value_at(self, step: usize) -> Option<Nimber> {
        let finding = self.trace.findings[self.index];
        index_of(finding.step).filter(|&found| found <= step).map(|_| finding.value.into())
    }

    /// For a node whose call is known to have ended.
    pub fn value(self) -> Nimber {
        self.value_at(usize::MAX).unwrap_or_default()
    }

    /// The call that first works its value out, unless the trace was cut before that.
    pub fn first_call(self) -> Option<Call<'a>> {
        index_of(self.trace.findings[self.index].call).map(|index| self.trace.call(index))
    }
}

impl<'a> Attempt<'a> {
    pub fn leaves(self) -> impl ExactSizeIterator<Item = Node<'a>> + Clone {
        let Trace { attempts, leaves, .. } = self.trace;
        let end = attempts.get(self.index + 1).map_or(leaves.len(), |next| next.first_leaf as usize);
        leaves[attempts[self.index].first_leaf as usize..end]
            .iter()
            .map(move |&node| self.trace.node(node as usize))
    }

    pub fn parts(self) -> Remainder {
        self.leaves().map(|node| node.part().clone()).collect()
    }

    /// The XOR of the values of its leaves, once they all have one.
    pub fn value(self) -> Nimber {
        nim_sum(self.leaves().map(Node::value))
    }

    /// The caller's set while this move is being valued, as in [`Step::seen`].
    pub fn seen_before(self) -> impl Iterator<Item = Self> + Clone {
        self.trace.set_from(self.trace.attempts[self.index].newest_before)
    }
}
