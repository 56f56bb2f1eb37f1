//! What a tracer keeps between frames besides its step: the recording, the cameras and the keyboard's place.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{Context, Ui};

use super::code::Code;
use super::{Camera, Tree};
use crate::theory::trace::{Approach, Trace};
use crate::theory::{Mistake, Position};
use crate::tracer::{Command, Player, PositionGraph, Recording};
use crate::ui::kit::Job;

/// Freeing a longer recording would hold up a frame.
const MOST_STEPS_FREED_IN_FRAME: usize = 100_000;

#[derive(Default)]
pub struct TraceView {
    pub job: Job<Recording>,
    pub tree: Tree,
    pub code: Code,
    pub stack: Camera,
    pub memo: Camera,
    pub(super) recording: Option<Arc<Recording>>,
    /// Laid out when it is first shown.
    pub(super) graph: Option<Job<Option<PositionGraph>>>,
    last_tick: Option<f64>,
    pub(super) typed_answer: String,
    pub(super) focus: Option<Focus>,
}

/// A question takes the keyboard from the buttons, and gives it back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Focus {
    Answer,
    Step,
}

impl TraceView {
    pub fn record(&mut self, ctx: &Context, position: Position, approach: Approach) {
        self.job.start(ctx, move |work| Recording::new(&position, approach, work));
    }

    pub fn compare(&mut self, ctx: &Context, position: Position, mistake: Mistake) {
        self.job.start(ctx, move |work| Recording::compared(&position, mistake, work));
    }

    /// The latest recording. It answers an earlier input while the job runs, or if that failed.
    pub fn recording(&mut self, player: &mut Player) -> Option<Arc<Recording>> {
        if let Some(fresh) = self.job.poll().then(|| self.job.take()).flatten() {
            player.limit = fresh.parting();
            player.seek(&fresh.trace, 0);
            (self.tree, self.stack, self.memo, self.graph) = Default::default();
            self.code.forget();
            let old = self.recording.replace(Arc::new(fresh));
            if let Some(old) = old.filter(|old| old.trace.step_count() > MOST_STEPS_FREED_IN_FRAME) {
                // If no thread starts, it is freed here after all.
                let _ = crate::platform::in_background("free", move || drop(old));
            }
        }
        self.recording.clone()
    }

    pub fn obey(&mut self, ui: &Ui, trace: &Trace, player: &mut Player, command: Command) {
        player.obey(trace, command);
        if player.question(trace).is_some()
            && !matches!(command, Command::Back)
            && !ui.input(|input| input.pointer.any_click())
        {
            self.focus = Some(Focus::Answer);
        }
        ui.request_repaint();
    }

    /// Plays on. Time during which the tracer was not shown does not count.
    pub fn tick(&mut self, ui: &Ui, trace: &Trace, player: &mut Player) {
        const LONGEST_WAIT: f64 = 0.25;
        let now = ui.time();
        let passed = self.last_tick.map_or(0.0, |last| (now - last).min(2.0 * LONGEST_WAIT));
        let wait = player.tick(trace, passed);
        self.last_tick = wait.map(|_| now);
        if let Some(wait) = wait {
            ui.request_repaint_after(Duration::from_secs_f64(wait.clamp(0.035, LONGEST_WAIT)));
        }
    }
}
