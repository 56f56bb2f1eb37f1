//! Background work that a board needs, kept from frame to frame without a state of its own.

use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use eframe::egui::{Id, Rect, Ui, UiBuilder, util};

use crate::theory::{Result, Work};
use crate::ui::kit::Job;

struct CachedJob<T> {
    key: Option<u64>,
    job: Job<Arc<T>>,
}

pub enum Start {
    InFrame,
    InBackground,
}

/// The answer of the task that `make` gives whenever `key` changes. Until there is one, `rect` says why not.
pub fn answer<T, Task>(
    ui: &mut Ui,
    (id, key): (Id, impl Hash),
    rect: Rect,
    start: Start,
    make: impl FnOnce() -> Task,
) -> Option<Arc<T>>
where
    T: Send + Sync + 'static,
    Task: Fn(&Work) -> Result<T> + Send + Sync + 'static,
{
    let new = || Arc::new(Mutex::new(CachedJob::<T> { key: None, job: Job::default() }));
    let kept = ui.data_mut(|data| data.get_temp_mut_or_insert_with(id, new).clone());
    let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
    let key = Some(util::hash(key));
    if std::mem::replace(&mut kept.key, key) != key {
        let task = make();
        let task = move |work: &Work| task(work).map(Arc::new);
        match start {
            Start::InFrame => kept.job.start(ui, task),
            Start::InBackground => kept.job.start_in_background(ui, task),
        }
    }
    kept.job.poll();
    kept.job.status(&mut ui.new_child(UiBuilder::new().id_salt(id).max_rect(rect)));
    kept.job.fresh().cloned()
}
