//! Moving through a trace. The only state is the number of the step, so every route to it shows the same.

use super::{Question, Stride, words};
use crate::msg;
use crate::text::Message;
use crate::theory::Nimber;
use crate::theory::trace::{Action, Node, Step, Trace};

/// Multiples of one step a second.
pub const SPEEDS: [f64; 8] = [0.5, 1.0, 2.0, 4.0, 16.0, 64.0, 1000.0, 100_000.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Start,
    Back,
    PlayOrPause,
    Step,
    /// To the next step that is not inside a call made from here.
    Over,
    /// To the return of this call, or from there to its caller's.
    Out,
    End,
    PreviousReturn,
    NextReturn,
    Slower,
    Faster,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    Right(Message),
    Wrong(Nimber, Message),
}

#[derive(Clone, Debug)]
pub struct Player {
    /// An index into [`SPEEDS`].
    pub speed: usize,
    /// Whether stepping and playing stop for a prediction before each return.
    pub asks: bool,
    pub stride: Stride,
    /// A step that it does not go beyond.
    pub limit: Option<usize>,
    at: usize,
    /// While it plays, the part of a step that time has earned.
    earned: Option<f64>,
    feedback: Option<Feedback>,
}

impl Default for Player {
    fn default() -> Self {
        Self { speed: 1, asks: false, stride: Stride::Line, limit: None, at: 0, earned: None, feedback: None }
    }
}

impl Player {
    pub fn step<'a>(&self, trace: &'a Trace) -> Step<'a> {
        trace.step(self.at)
    }

    pub fn is_at_end(&self, trace: &Trace) -> bool {
        self.at == self.within(trace, usize::MAX)
    }

    fn within(&self, trace: &Trace, step: usize) -> usize {
        trace.step(step.min(self.limit.unwrap_or(step))).index()
    }

    pub fn is_playing(&self) -> bool {
        self.earned.is_some()
    }

    /// On the last answer, until the step changes.
    pub fn feedback(&self) -> Option<&Feedback> {
        self.feedback.as_ref().filter(|_| self.asks)
    }

    pub fn question<'a>(&self, trace: &'a Trace) -> Option<Question<'a>> {
        Question::after(self.step(trace)).filter(|_| self.asks && !self.is_at_end(trace))
    }

    /// Pauses, and goes there without stopping for a question.
    pub fn seek(&mut self, trace: &Trace, step: usize) {
        (self.at, self.earned, self.feedback) = (self.within(trace, step), None, None);
    }

    pub fn obey(&mut self, trace: &Trace, command: Command) {
        let step = self.step(trace);
        match command {
            Command::Start => self.seek(trace, 0),
            Command::Back => self.seek(trace, self.stride.before(step)),
            Command::End => self.seek(trace, usize::MAX),
            Command::PreviousReturn => {
                let earlier = step.returns_so_far() - usize::from(step.action() == Action::Return);
                let found = earlier.checked_sub(1).and_then(|place| trace.nth_return(place));
                self.seek(trace, found.map_or(0, Step::index));
            }
            Command::PlayOrPause => self.play_or_pause(trace),
            Command::Step => self.advance(trace, self.stride.after(step)),
            Command::Over => self.advance(trace, over(step)),
            Command::Out => self.advance(trace, out(step)),
            Command::NextReturn => {
                self.advance(trace, trace.nth_return(step.returns_so_far()).map_or(usize::MAX, Step::index));
            }
            Command::Slower => self.speed = self.speed.saturating_sub(1),
            Command::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
        }
    }

    /// Lets time pass. While it plays, gives the seconds until the next step.
    pub fn tick(&mut self, trace: &Trace, seconds: f64) -> Option<f64> {
        let speed = SPEEDS[self.speed];
        let earned = self.earned? + seconds * speed;
        if earned >= 1.0 {
            let target = (0..earned as usize).fold(self.at, |at, _| self.stride.after(trace.step(at)));
            self.advance(trace, target);
        }
        let stopped = self.question(trace).is_some() || self.is_at_end(trace);
        self.earned = (!stopped).then_some(earned.fract());
        self.earned.map(|earned| (1.0 - earned) / speed)
    }

    /// Goes to the step at which the node's value was found, or as near as a cut trace comes.
    pub fn show_value_of(&mut self, node: Node<'_>) {
        let step = node.first_call().map_or(usize::MAX, |call| call.end().unwrap_or(call.begin()));
        self.seek(node.trace(), step);
    }

    /// Goes to the node's next call, or round to its first.
    pub fn run_to(&mut self, node: Node<'_>) {
        let trace = node.trace();
        let mut later = (self.step(trace).calls_so_far()..trace.calls().len()).map(|index| trace.call(index));
        let call = later.find(|call| call.node() == node).or_else(|| node.first_call());
        self.seek(trace, call.map_or(usize::MAX, |call| call.begin()));
    }

    /// A right answer goes on to the return. A wrong one stays, with the reason.
    pub fn answer(&mut self, trace: &Trace, answer: Nimber) {
        let Some(question) = self.question(trace) else { return };
        self.feedback = Some(match question.refute(answer) {
            Some(reason) => Feedback::Wrong(answer, reason),
            None => {
                self.seek(trace, question.call.end().unwrap_or(self.at));
                Feedback::Right(msg!(
                    "tracer-right",
                    call = words::call(question.call.node()),
                    value = answer
                ))
            }
        });
    }

    /// Leaves the question unanswered, and begins the mex scan.
    pub fn pass(&mut self, trace: &Trace) {
        self.seek(trace, self.at + 1);
    }

    fn play_or_pause(&mut self, trace: &Trace) {
        if self.is_playing() {
            self.earned = None;
        } else if self.is_at_end(trace) {
            self.seek(trace, 0);
            self.earned = Some(0.0);
        } else {
            // The first step comes at once, so that the button is seen to work.
            self.earned = Some(1.0);
        }
    }

    /// Goes forward, but not past an open question.
    fn advance(&mut self, trace: &Trace, target: usize) {
        let target = self.within(trace, target);
        let asked = |&index: &usize| Question::after(trace.step(index)).is_some();
        let stop = if self.asks { (self.at..target).find(asked).unwrap_or(target) } else { target };
        if stop != self.at {
            self.seek(trace, stop);
        }
    }
}

fn over(step: Step<'_>) -> usize {
    let next = step.trace().step(step.index() + 1);
    match next.call().filter(|callee| callee.begin() == next.index() && callee.parent().is_some()) {
        Some(callee) => callee.end().map_or(usize::MAX, |end| end + 1),
        None => next.index(),
    }
}

fn out(step: Step<'_>) -> usize {
    let Some(call) = step.call() else { return usize::MAX };
    if !call.has_ended(step.index()) {
        return call.end().unwrap_or(usize::MAX);
    }
    // After a call that has no caller comes the next such call, if there is one.
    let next = call.parent().or_else(|| step.trace().step(step.index() + 1).call());
    next.and_then(|next| next.end()).unwrap_or(usize::MAX)
}
