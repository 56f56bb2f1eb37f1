//! All that is asked of the machine: the time, threads, files and dialogs. Only `cli` goes round it.

#[cfg(feature = "gui")]
pub mod dialog;
pub mod files;
pub mod storage;
#[cfg(feature = "gui")]
pub mod watch;

pub use std::thread::{JoinHandle, sleep};
pub use std::time::Instant;

/// The date and time, in seconds since 1970.
pub fn now() -> u64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs())
}

/// Rhai's parser and deep values need more than the usual stack.
const STACK_BYTES: usize = 16 << 20;

/// If no thread starts, `task` is dropped.
pub fn in_background<T: Send + 'static>(
    name: &str,
    task: impl FnOnce() -> T + Send + 'static,
) -> std::io::Result<JoinHandle<T>> {
    std::thread::Builder::new().name(name.to_owned()).stack_size(STACK_BYTES).spawn(task)
}
