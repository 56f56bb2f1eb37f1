//! Notices when a teacher saves a file.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

/// Watches a folder until it is dropped.
pub struct Watch {
    changes: Receiver<PathBuf>,
    _watcher: RecommendedWatcher,
}

impl Watch {
    /// Calls `wake` after each change.
    pub fn new(folder: &Path, wake: impl Fn() + Send + 'static) -> notify::Result<Self> {
        let (sender, changes) = channel();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let changed =
                event.into_iter().filter(|event| !event.kind.is_access()).flat_map(|event| event.paths);
            // Editors keep their scratch copies under names that start with a dot.
            for path in changed.filter(|path| {
                path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
            }) {
                _ = sender.send(path);
                wake();
            }
        })?;
        watcher.watch(folder, RecursiveMode::Recursive)?;
        Ok(Self { changes, _watcher: watcher })
    }

    /// The files that were saved, added or removed since this was last asked.
    pub fn take_changes(&self) -> Vec<PathBuf> {
        self.changes.try_iter().collect()
    }
}
