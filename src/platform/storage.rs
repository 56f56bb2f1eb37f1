//! Where the learner's files go, and how to write one so that a crash cannot leave half of it.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::files::{cause_of, shown};
use super::system::disk;
pub use super::system::disk::{Lock, data_folder, remove_unfinished, whereabouts};
use crate::error::{Error, Result};
use crate::msg;

/// Replaces the file whole or not at all. It waits for the disk.
pub fn write_safely(path: &Path, bytes: &[u8]) -> Result<()> {
    stream_safely(path, |file| file.write_all(bytes))
}

/// Like [`write_safely`], for what is too long to hold in memory. If `fill` fails, `path` stays as it was.
pub fn stream_safely(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    disk::replace(path, fill).map_err(|error| unwritable(path, &error))
}

pub fn rename(from: &Path, to: &Path) -> Result<()> {
    disk::rename(from, to).map_err(|error| unwritable(to, &error))
}

pub fn remove(path: &Path) -> Result<()> {
    disk::remove(path).map_err(|error| unwritable(path, &error))
}

pub fn make_folder(path: &Path) -> Result<()> {
    disk::make_folder(path).map_err(|error| unwritable(path, &error))
}

/// Keeps other copies from writing in the data folder while it is held.
pub fn lock(folder: &Path) -> Result<Lock> {
    let lock = disk::lock(folder).map_err(|error| unwritable(folder, &error))?;
    lock.ok_or_else(|| Error::input(msg!("progress-locked")))
}

fn unwritable(path: &Path, error: &io::Error) -> Error {
    let cause = match error.kind() {
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!("progress-cause-read-only"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("progress-cause-full"),
        ErrorKind::NotFound => msg!("progress-cause-no-folder"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => msg!("progress-cause-not-folder"),
        ErrorKind::IsADirectory => msg!("progress-cause-folder"),
        _ => cause_of(error),
    };
    Error::input(msg!("progress-unwritable", path = shown(path), cause = cause))
}
