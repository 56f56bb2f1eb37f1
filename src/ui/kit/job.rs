//! Work that answers in the same frame if it can, and in the background if it cannot.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::Duration;

use eframe::egui::{Context, Id, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};

use super::{Text, button, error_line, muted, palette, quiet_button, row};
use crate::theory::{Budget, Error, ErrorKind, Monitor, Result, Work};
use crate::{msg, tr};

const IN_FRAME: Duration = Duration::from_millis(2);

type Task<T> = Arc<dyn Fn(&Work) -> Result<T> + Send + Sync>;

/// The latest answer to a question that keeps changing. Call [`Job::poll`] once a frame, before reading it.
pub struct Job<T> {
    value: Option<T>,
    stale: bool,
    arrived: bool,
    error: Option<Error>,
    task: Option<Task<T>>,
    budget: Budget,
    running: Option<Running<T>>,
}

struct Running<T> {
    monitor: Monitor,
    answer: Receiver<Result<T>>,
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self {
            value: None,
            stale: false,
            arrived: false,
            error: None,
            task: None,
            budget: Budget::DEFAULT,
            running: None,
        }
    }
}

impl<T: Send + 'static> Job<T> {
    /// Cancels any older task, tries this one for 2 ms, and if that is too short runs it again in the background.
    pub fn start(&mut self, ctx: &Context, task: impl Fn(&Work) -> Result<T> + Send + Sync + 'static) {
        self.invalidate();
        self.budget = first_budget(ctx);
        let answer = task(&Work::new(self.budget).within(IN_FRAME));
        self.task = Some(Arc::new(task));
        match answer {
            Err(error) if error.kind() == ErrorKind::Interrupted => self.spawn(ctx),
            answer => {
                self.finish(answer);
                // Whatever was drawn earlier in this frame shows the old answer.
                ctx.request_repaint();
            }
        }
    }

    /// For a task that cannot stop within 2 ms, such as reading a file.
    pub fn start_in_background(
        &mut self,
        ctx: &Context,
        task: impl Fn(&Work) -> Result<T> + Send + Sync + 'static,
    ) {
        self.invalidate();
        self.budget = first_budget(ctx);
        self.task = Some(Arc::new(task));
        self.spawn(ctx);
    }

    /// Like [`Self::start`], or [`Self::start_in_background`] if the input is so large that it could not stop in time.
    pub fn start_sized(
        &mut self,
        ctx: &Context,
        is_large: bool,
        task: impl Fn(&Work) -> Result<T> + Send + Sync + 'static,
    ) {
        if is_large { self.start_in_background(ctx, task) } else { self.start(ctx, task) }
    }

    /// Stops, and keeps the last value as stale: the input has changed to something that has no answer.
    pub fn invalidate(&mut self) {
        (self.running, self.task, self.error) = (None, None, None);
        (self.stale, self.arrived) = (true, false);
    }

    /// Takes in a background answer. True once for each new value, however it came.
    pub fn poll(&mut self) -> bool {
        match self.running.as_ref().map(|running| running.answer.try_recv()) {
            Some(Ok(answer)) => self.finish(answer),
            Some(Err(TryRecvError::Disconnected)) => self.finish(Err(Error::limit(msg!("kit-job-failed")))),
            Some(Err(TryRecvError::Empty)) | None => {}
        }
        std::mem::take(&mut self.arrived)
    }

    /// The last value, even if it is stale.
    pub fn value(&self) -> Option<&T> {
        self.value.as_ref()
    }

    /// The value, if it answers the latest task.
    pub fn fresh(&self) -> Option<&T> {
        self.value().filter(|_| !self.stale)
    }

    /// Moves a fresh value out.
    pub fn take(&mut self) -> Option<T> {
        self.value.take_if(|_| !self.stale)
    }

    pub fn is_stale(&self) -> bool {
        self.stale && self.value.is_some()
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    pub fn cancel(&mut self) {
        if self.is_running() {
            self.finish(Err(Error::new(ErrorKind::Interrupted, msg!("work-cancelled"))));
        }
    }

    /// Progress and Cancel, or the error and a way to go on. Nothing when all is well.
    pub fn status(&mut self, ui: &mut Ui) {
        if let Some(running) = &self.running {
            if progress_row(ui, running.monitor.progress()) {
                self.cancel();
            }
        } else if let Some(error) = &self.error
            && let Some(budget) = error_row(ui, error, self.budget)
        {
            self.budget = budget;
            self.spawn(ui);
        }
    }

    /// For an answer that a larger budget may improve.
    pub fn offer_longer(&mut self, ui: &mut Ui) {
        if self.running.is_none()
            && let Some(doubled) = longer_button(ui, self.budget)
        {
            (self.budget, self.stale) = (doubled, true);
            self.spawn(ui);
        }
    }

    fn spawn(&mut self, ctx: &Context) {
        let Some(task) = self.task.clone() else { return };
        let (work, busy) = (Work::in_background(self.budget), Busy::new(ctx));
        let (sender, answer) = channel();
        (self.error, self.running) = (None, Some(Running { monitor: work.monitor(), answer }));
        ctx.request_repaint();
        // If the thread fails to start or panics, `poll` finds the channel closed.
        let _ = crate::platform::in_background("job", move || {
            let _busy = busy;
            let sender = sender;
            let _ = sender.send(task(&work));
        });
    }

    fn finish(&mut self, answer: Result<T>) {
        self.running = None;
        match answer {
            Ok(value) => (self.value, self.stale, self.arrived) = (Some(value), false, true),
            Err(error) => self.error = Some(error),
        }
    }
}

/// Sets the budget that every task of this window starts with.
pub fn set_first_budget(ctx: &Context, budget: Budget) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, budget));
}

fn first_budget(ctx: &Context) -> Budget {
    ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

/// Returns whether Cancel was pressed.
pub fn progress_row(ui: &mut Ui, progress: Option<(u64, u64)>) -> bool {
    ui.request_repaint_after(Duration::from_millis(100));
    row(ui, |ui| {
        Text::new(msg!("kit-working")).muted().no_wrap().show(ui);
        progress_bar(ui, progress.map(|(done, total)| done as f32 / total as f32));
        quiet_button(ui, tr!("kit-cancel")).clicked()
    })
}

/// Returns the budget with which the user wants to try again.
fn error_row(ui: &mut Ui, error: &Error, budget: Budget) -> Option<Budget> {
    if error.kind() == ErrorKind::Interrupted {
        return row(ui, |ui| {
            muted(ui, error.message());
            button(ui, tr!("kit-try-again")).clicked().then_some(budget)
        });
    }
    // Beside a message of several lines, the button would lie across the last two.
    ui.vertical(|ui| {
        error_line(ui, error.message());
        (error.kind() == ErrorKind::Budget).then(|| longer_button(ui, budget)).flatten()
    })
    .inner
}

fn longer_button(ui: &mut Ui, budget: Budget) -> Option<Budget> {
    let doubled = budget.doubled();
    button(ui, tr!("kit-search-longer", seconds = doubled.seconds)).clicked().then_some(doubled)
}

/// Filled up to `part`, or with a wandering piece if that is not known.
pub fn progress_bar(ui: &mut Ui, part: Option<f32>) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(96.0, 6.0), Sense::hover());
    response.widget_info(|| WidgetInfo {
        value: part.map(|part| (100.0 * f64::from(part)).floor()),
        ..WidgetInfo::labeled(Role::ProgressIndicator, true, tr!("kit-progress"))
    });
    let wander = if super::motion::is_enabled(ui) { (ui.time() * 2.0).sin() as f32 } else { 0.0 };
    let (from, to) =
        part.map_or((0.35 + 0.35 * wander, 0.65 + 0.35 * wander), |part| (0.0, part.clamp(0.0, 1.0)));
    ui.painter().rect_filled(rect, 3, palette(ui).line);
    let filled = Rect::from_min_max(rect.lerp_inside(vec2(from, 0.0)), rect.lerp_inside(vec2(to, 1.0)));
    ui.painter().rect_filled(filled, 3, palette(ui).stone);
    response
}

/// Held by a background thread while it works. Dropping it repaints the window.
pub struct Busy {
    ctx: Context,
    threads: Arc<Threads>,
}

#[derive(Default)]
struct Threads {
    started: AtomicUsize,
    ended: AtomicUsize,
}

impl Busy {
    pub fn new(ctx: &Context) -> Self {
        let threads = busy_threads(ctx);
        threads.started.fetch_add(1, SeqCst);
        Self { ctx: ctx.clone(), threads }
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        self.ctx.request_repaint();
        self.threads.ended.fetch_add(1, SeqCst);
    }
}

fn busy_threads(ctx: &Context) -> Arc<Threads> {
    ctx.data_mut(|data| Arc::clone(data.get_temp_mut_or_default(Id::unique("busy threads"))))
}

/// Whether no background work of this window is running.
pub fn is_idle(ctx: &Context) -> bool {
    busy_threads(ctx).ended.load(SeqCst) == threads_started(ctx)
}

/// If this is the same after a frame that began idle, no answer is waiting to be shown.
pub fn threads_started(ctx: &Context) -> usize {
    busy_threads(ctx).started.load(SeqCst)
}
