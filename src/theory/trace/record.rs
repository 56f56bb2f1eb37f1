//! The record of a run. Nothing in it is undone or copied a step: each entry points at earlier ones.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::run::{Approach, Conclusion, Games, run};
use super::{Node, Step};
use crate::theory::machine::Event;
use crate::theory::{Error, ErrorKind, GameRef, Nimber, Part, Position, Result, Work};

/// In place of an index or a value. The step limit keeps all real ones far below it.
pub(super) const NONE: u32 = u32::MAX;

#[derive(Debug)]
pub struct Trace {
    position: Position,
    approach: Approach,
    games: Vec<GameRef>,
    conclusion: Option<Conclusion>,
    cut: Option<Error>,
    pub(super) steps: Vec<StepRecord>,
    pub(super) calls: Vec<CallRecord>,
    pub(super) attempts: Vec<AttemptRecord>,
    /// The nodes that each attempt leaves, one attempt after another.
    pub(super) leaves: Vec<u32>,
    /// The steps that are returns.
    pub(super) returns: Vec<u32>,
    /// Each distinct position once, with the index of its game.
    pub(super) nodes: IndexSet<(u32, Part), FxBuildHasher>,
    pub(super) findings: Vec<Finding>,
}

#[derive(Clone, Copy, Debug)]
#[repr(C, packed)]
pub(super) struct StepRecord {
    pub call: u32,
    pub detail: u32,
    pub kind: StepKind,
}

/// Each comment says what the step's detail is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StepKind {
    /// The leaf that is called, if there is a caller.
    Enter,
    MemoHit,
    Wait,
    /// The attempt.
    Try,
    Xor,
    InsertNew,
    InsertAgain,
    /// The index among the game's misfits.
    Misfit,
    /// The candidate.
    Present,
    Missing,
    /// Nothing.
    MemoMiss,
    Store,
    Return,
    Total,
    Verdict,
    WinningMove,
}

#[derive(Debug)]
pub(super) struct CallRecord {
    pub node: u32,
    pub parent: u32,
    pub depth: u32,
    pub begin: u32,
    pub end: u32,
    /// The last attempt that added a new value to its set.
    pub newest: u32,
}

#[derive(Debug)]
pub(super) struct AttemptRecord {
    pub first_leaf: u32,
    /// The caller's `newest` when it was tried. These links spell out the set at any step.
    pub newest_before: u32,
}

/// A node's first call, its value, and the step at which that was first known.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finding {
    pub call: u32,
    pub value: u32,
    pub step: u32,
}

impl Trace {
    /// Records a whole run. If a limit or a fault stops it, the steps so far are kept; see [`Self::cut`].
    pub fn record(position: &Position, approach: Approach, work: &Work) -> Result<Self> {
        Self::record_watched(position, approach, work, |_| Ok(()))
    }

    /// Also shows `watch` each step as soon as it is recorded.
    pub fn record_watched(
        position: &Position,
        approach: Approach,
        work: &Work,
        mut watch: impl FnMut(Step<'_>) -> Result<()>,
    ) -> Result<Self> {
        let games = Games::of(position)?;
        let work = &games.pace(work);
        let trace = Self::empty(position.clone(), approach, games.list.clone());
        let mut recorder = Recorder { trace, open: Vec::new(), node_bytes: 0 };
        let ended = run(position, &games, approach, None, work, |game, event| {
            recorder.see(game as u32, event);
            watch(recorder.trace.last_step())?;
            work.hold(recorder.node_bytes)
        });
        let mut trace = recorder.trace;
        match ended {
            Err(error) if error.kind() == ErrorKind::Interrupted || trace.steps.is_empty() => {
                return Err(error);
            }
            Err(error) => trace.cut = Some(error),
            Ok(None) => {}
            Ok(Some(conclusion)) => trace.conclude(conclusion, watch)?,
        }
        trace.shrink();
        Ok(trace)
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn approach(&self) -> Approach {
        self.approach
    }

    /// The different games of the position.
    pub fn games(&self) -> &[GameRef] {
        &self.games
    }

    pub fn conclusion(&self) -> Option<&Conclusion> {
        self.conclusion.as_ref()
    }

    /// Why the record stops before the run's end, if it does.
    pub fn cut(&self) -> Option<&Error> {
        self.cut.as_ref()
    }

    /// The node of a part of one of [`Self::games`], if the run meets it.
    pub fn find(&self, game: usize, part: Part) -> Option<Node<'_>> {
        self.nodes.get_index_of(&(game as u32, part)).map(|index| self.node(index))
    }

    /// Its memory, apart from what each distinct position takes once.
    #[cfg(feature = "internals")]
    pub fn step_bytes(&self) -> usize {
        fn bytes<T>(list: &Vec<T>) -> usize {
            list.capacity() * size_of::<T>()
        }
        bytes(&self.steps)
            + bytes(&self.calls)
            + bytes(&self.attempts)
            + bytes(&self.leaves)
            + bytes(&self.returns)
    }

    fn empty(position: Position, approach: Approach, games: Vec<GameRef>) -> Self {
        Self {
            position,
            approach,
            games,
            conclusion: None,
            cut: None,
            steps: Vec::new(),
            calls: Vec::new(),
            attempts: Vec::new(),
            leaves: Vec::new(),
            returns: Vec::new(),
            nodes: IndexSet::default(),
            findings: Vec::new(),
        }
    }

    fn conclude(
        &mut self,
        conclusion: Conclusion,
        mut watch: impl FnMut(Step<'_>) -> Result<()>,
    ) -> Result<()> {
        let winning = conclusion.winning_move.as_ref().map(|_| StepKind::WinningMove);
        let total = (!conclusion.values.is_empty()).then_some(StepKind::Total);
        self.conclusion = Some(conclusion);
        for kind in [total, Some(StepKind::Verdict), winning].into_iter().flatten() {
            self.steps.push(StepRecord { call: NONE, detail: NONE, kind });
            watch(self.last_step())?;
        }
        Ok(())
    }

    fn shrink(&mut self) {
        self.steps.shrink_to_fit();
        self.calls.shrink_to_fit();
        self.attempts.shrink_to_fit();
        self.leaves.shrink_to_fit();
        self.returns.shrink_to_fit();
    }
}

struct Recorder {
    trace: Trace,
    open: Vec<OpenCall>,
    node_bytes: usize,
}

#[derive(Clone, Copy)]
struct OpenCall {
    call: u32,
    attempt: u32,
    /// The leaf that it will call next, or is waiting for.
    leaf: u32,
}

impl Recorder {
    const TOP_LEVEL: OpenCall = OpenCall { call: NONE, attempt: NONE, leaf: NONE };

    /// Adds exactly one step.
    fn see(&mut self, game: u32, event: Event<'_>) {
        let top = self.top();
        match event {
            Event::Enter(part) => {
                self.begin(game, part);
                self.push(StepKind::Enter, top.leaf);
            }
            Event::MemoHit(part, _) => {
                if self.trace.approach == Approach::BottomUp {
                    self.begin(game, part);
                }
                self.end(StepKind::MemoHit, top.leaf);
            }
            Event::MemoMiss(_) => self.push(StepKind::MemoMiss, NONE),
            Event::Try(leaves) => self.attempt(game, leaves),
            Event::Misfit => {
                let before = self.trace.steps.last().filter(|step| step.kind == StepKind::Misfit);
                self.push(StepKind::Misfit, before.map_or(0, |step| step.detail + 1));
            }
            Event::Wait => self.push(StepKind::Wait, top.leaf),
            Event::Xor => self.push(StepKind::Xor, top.attempt),
            Event::Insert { is_new: false, .. } => self.push(StepKind::InsertAgain, top.attempt),
            Event::Insert { is_new: true, .. } => {
                self.trace.calls[top.call as usize].newest = top.attempt;
                self.push(StepKind::InsertNew, top.attempt);
            }
            Event::Probe { candidate, present } => {
                self.push(if present { StepKind::Present } else { StepKind::Missing }, candidate as u32);
            }
            Event::Store(value) => {
                self.found(value);
                self.push(StepKind::Store, NONE);
            }
            Event::Return(_, value) => {
                self.found(value);
                self.trace.returns.push(self.now());
                self.end(StepKind::Return, NONE);
            }
        }
    }

    fn top(&self) -> OpenCall {
        self.open.last().copied().unwrap_or(Self::TOP_LEVEL)
    }

    fn now(&self) -> u32 {
        self.trace.steps.len() as u32
    }

    fn push(&mut self, kind: StepKind, detail: u32) {
        self.trace.steps.push(StepRecord { call: self.top().call, detail, kind });
    }

    fn node(&mut self, game: u32, part: &Part) -> u32 {
        let (index, is_new) = self.trace.nodes.insert_full((game, part.clone()));
        if is_new {
            self.node_bytes += 2 * part.bytes();
            self.trace.findings.push(Finding { call: NONE, value: NONE, step: NONE });
        }
        index as u32
    }

    fn begin(&mut self, game: u32, part: &Part) {
        let OpenCall { call: parent, leaf, .. } = self.top();
        let node = self.trace.leaves.get(leaf as usize).copied().unwrap_or_else(|| self.node(game, part));
        let (depth, begin) = (self.open.len() as u32, self.now());
        let (call, finding) = (self.trace.calls.len() as u32, &mut self.trace.findings[node as usize]);
        finding.call = finding.call.min(call);
        self.open.push(OpenCall { call, ..Self::TOP_LEVEL });
        self.trace.calls.push(CallRecord { node, parent, depth, begin, end: NONE, newest: NONE });
    }

    fn end(&mut self, kind: StepKind, detail: u32) {
        let call = self.top().call as usize;
        self.trace.calls[call].end = self.now();
        self.push(kind, detail);
        self.open.pop();
        if let Some(caller) = self.open.last_mut() {
            caller.leaf += 1;
        }
    }

    fn attempt(&mut self, game: u32, leaves: &[Part]) {
        let (attempt, first_leaf) = (self.trace.attempts.len() as u32, self.trace.leaves.len() as u32);
        let Some(top) = self.open.last_mut() else { return };
        (top.attempt, top.leaf) = (attempt, first_leaf);
        let newest_before = self.trace.calls[top.call as usize].newest;
        self.trace.attempts.push(AttemptRecord { first_leaf, newest_before });
        for part in leaves {
            let node = self.node(game, part);
            self.trace.leaves.push(node);
        }
        self.push(StepKind::Try, attempt);
    }

    fn found(&mut self, value: Nimber) {
        let (node, step) = (self.trace.calls[self.top().call as usize].node, self.now());
        let finding = &mut self.trace.findings[node as usize];
        if finding.step == NONE {
            (finding.value, finding.step) = (value as u32, step);
        }
    }
}
