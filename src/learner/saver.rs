//! The thread that saves, so that the window never waits for a disk or a lock.

use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::file::ProgressFile;
use super::progress::{Change, Progress};
use crate::msg;
use crate::platform::JoinHandle;
use crate::text::Message;
use crate::theory::Result;

/// Scrolling or typing changes the place in every frame, and need not sync the disk as often.
const PLACE_DELAY: Duration = Duration::from_millis(500);

/// Dropping it saves what is left.
pub(super) struct Saver {
    queue: Arc<Queue>,
    thread: Option<JoinHandle<()>>,
}

#[derive(Default)]
struct Queue {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    /// Changes that the thread has not taken yet.
    pending: Vec<Change>,
    /// A save is wanted now, and not only after `PLACE_DELAY`.
    urgent: bool,
    saving: bool,
    closing: bool,
    /// The file as it was last saved, with everything but `pending` in it.
    merged: Option<Progress>,
    notices: Vec<Message>,
}

impl Saver {
    pub fn start(folder: PathBuf, wake: impl Fn() + Send + 'static) -> (Progress, Option<Self>) {
        let mut file = ProgressFile::new(folder);
        let loaded = file.load();
        let progress = file.last_good.clone();
        let queue = Arc::new(Queue::default());
        queue.lock().notices = notices(&file, &loaded);
        let theirs = Arc::clone(&queue);
        let thread = crate::platform::in_background("saver", move || theirs.serve(file, wake));
        (progress, thread.ok().map(|thread| Self { queue, thread: Some(thread) }))
    }

    pub fn send(&self, change: Change) {
        self.queue.update(|state| {
            state.urgent |= !matches!(change, Change::Visit(_));
            add(&mut state.pending, change);
        });
    }

    pub fn request(&self) {
        self.queue.update(|state| state.urgent = true);
    }

    pub fn flush(&self) {
        self.request();
        drop(self.queue.wait_while(|state| state.urgent || state.saving));
    }

    pub fn take_merged(&self) -> Option<Progress> {
        let mut state = self.queue.lock();
        let mut merged = state.merged.take()?;
        state.pending.iter().for_each(|change| merged.apply(change));
        Some(merged)
    }

    pub fn notices(&self) -> Vec<Message> {
        self.queue.lock().notices.clone()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.queue.update(|state| state.closing = true);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Queue {
    fn serve(&self, mut file: ProgressFile, wake: impl Fn()) {
        // What fails to be saved stays here, and is tried again with the next change.
        let mut unsaved = Vec::new();
        loop {
            let closing = self.take_changes(&mut unsaved);
            if closing && unsaved.is_empty() {
                return;
            }
            let mut expected = file.last_good.clone();
            unsaved.iter().for_each(|change| expected.apply(change));
            let saved = file.save(&unsaved);
            let notices = notices(&file, &saved);
            let is_news = (saved.is_ok() && file.last_good != expected) || notices != self.lock().notices;
            self.update(|state| {
                state.merged = saved.is_ok().then(|| file.last_good.clone());
                (state.notices, state.saving) = (notices, false);
            });
            if saved.is_ok() {
                unsaved.clear();
            }
            if closing {
                return;
            } else if is_news {
                wake();
            }
        }
    }

    /// Waits until there is reason to save. Returns whether it is for the last time.
    fn take_changes(&self, unsaved: &mut Vec<Change>) -> bool {
        let can_wait = |state: &mut State| !state.urgent && !state.closing;
        let state = self.wait_while(|state| can_wait(state) && state.pending.is_empty());
        let (mut state, _) = self
            .changed
            .wait_timeout_while(state, PLACE_DELAY, can_wait)
            .unwrap_or_else(PoisonError::into_inner);
        state.pending.drain(..).for_each(|change| add(unsaved, change));
        (state.urgent, state.saving, state.merged) = (false, true, None);
        state.closing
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

/// Only the latest place on a screen matters, so a list that cannot be saved does not grow with each one.
fn add(changes: &mut Vec<Change>, change: Change) {
    if let Change::Visit(new) = &change {
        changes.retain(|earlier| !matches!(earlier, Change::Visit(old) if old.screen() == new.screen()));
    }
    changes.push(change);
}

fn notices(file: &ProgressFile, outcome: &Result<()>) -> Vec<Message> {
    let failure = outcome.as_ref().err().map(|error| msg!("progress-not-saved", cause = error.message()));
    file.set_aside.iter().cloned().chain(failure).collect()
}
