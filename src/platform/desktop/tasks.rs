//! Background work, on threads.

use std::io;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
pub use std::thread::sleep;
use std::thread::{Builder, JoinHandle};
use std::time::{Duration, Instant};

/// Rhai's parser and deep values need more than the usual stack.
const STACK_BYTES: usize = 16 << 20;

/// If no thread starts, `task` is dropped.
pub fn in_background(name: &str, task: impl FnOnce() + Send + 'static) -> io::Result<()> {
    spawn(name, task).map(drop)
}

/// A thread never holds up the window, so there is nothing to do.
#[inline]
pub fn give_way() {}

fn spawn(name: &str, task: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    Builder::new().name(name.to_owned()).stack_size(STACK_BYTES).spawn(task)
}

/// Runs one task again whenever it is asked to. Dropping it waits for a run that is due.
pub struct Worker {
    schedule: Arc<Schedule>,
    thread: Option<JoinHandle<()>>,
}

#[derive(Default)]
struct Schedule {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    due: Option<Instant>,
    is_running: bool,
    is_closing: bool,
}

impl Worker {
    pub fn start(name: &str, mut task: impl FnMut() + Send + 'static) -> io::Result<Self> {
        let schedule = Arc::new(Schedule::default());
        let theirs = Arc::clone(&schedule);
        let thread = spawn(name, move || {
            while theirs.begin_run() {
                task();
                theirs.update(|state| state.is_running = false);
            }
        })?;
        Ok(Self { schedule, thread: Some(thread) })
    }

    pub fn run_within(&self, delay: Duration) {
        let latest = Instant::now() + delay;
        self.schedule.update(|state| state.due = Some(state.due.map_or(latest, |due| due.min(latest))));
    }

    pub fn run_and_wait(&self) {
        self.run_within(Duration::ZERO);
        drop(self.schedule.wait_while(|state| state.due.is_some() || state.is_running));
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.schedule.update(|state| state.is_closing = true);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Schedule {
    /// Waits until a run is due. False if there will be no more.
    fn begin_run(&self) -> bool {
        let mut state = self.wait_while(|state| state.due.is_none() && !state.is_closing);
        while let Some(rest) = state.due.and_then(|due| due.checked_duration_since(Instant::now()))
            && !state.is_closing
        {
            state = self.changed.wait_timeout(state, rest).unwrap_or_else(PoisonError::into_inner).0;
        }
        state.is_running = state.due.take().is_some();
        state.is_running
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn update(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.lock());
        self.changed.notify_all();
    }

    fn wait_while(&self, condition: impl FnMut(&mut State) -> bool) -> MutexGuard<'_, State> {
        self.changed.wait_while(self.lock(), condition).unwrap_or_else(PoisonError::into_inner)
    }
}
