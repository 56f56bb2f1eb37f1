//! Where the learner's files go, and how to write one so that a crash cannot leave half of it.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::files::shown;
use crate::error::{Error, Result};
use crate::msg;
use crate::text::Message;

const UNFINISHED: &str = ".unfinished";
const LONGEST_WAIT_FOR_LOCK: Duration = Duration::from_secs(3);

/// `NIMLAB_DATA_DIR`, or else the platform's place for an app's data.
pub fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("NIMLAB_DATA_DIR").filter(|folder| !folder.is_empty());
    let usual = || Some(directories::ProjectDirs::from("", "", "Nimlab")?.data_dir().to_owned());
    chosen.map(PathBuf::from).or_else(usual)
}

/// Writes a new file beside `path`, syncs it and renames it over `path`. It waits for the disk.
pub fn write_safely(path: &Path, bytes: &[u8]) -> Result<()> {
    stream_safely(path, |file| file.write_all(bytes))
}

/// Like [`write_safely`], for what is too long to hold in memory. If `fill` fails, `path` stays as it was.
pub fn stream_safely(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> Result<()> {
    replace(path, fill).map_err(|error| unwritable(path, &error))
}

fn replace(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    // A link stays a link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Some(old) if !old.is_file() || old.permissions().readonly() => {
            return Err(ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let folder = path.parent().ok_or(ErrorKind::NotFound)?;
    let mut file = tempfile::Builder::new()
        .prefix(&prefix(&path))
        .suffix(UNFINISHED)
        .make_in(folder, |new| File::create_new(new))?;
    if let Some(old) = old {
        // Some file systems have no permissions to keep.
        let _ = file.as_file().set_permissions(old.permissions());
    }
    fill(file.as_file_mut())?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    // The rename is made by now, and not every system can sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> Result<()> {
    fs::rename(from, to).map_err(|error| unwritable(to, &error))
}

pub fn remove(path: &Path) -> Result<()> {
    fs::remove_file(path).map_err(|error| unwritable(path, &error))
}

pub fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(|error| unwritable(path, &error))
}

/// Held while the data folder is written in.
pub type Lock = File;

pub fn prefix(path: &Path) -> OsString {
    let name: String = path.file_name().unwrap_or_default().to_string_lossy().chars().take(40).collect();
    format!(".{name}.").into()
}

/// Keeps other copies from writing in the data folder. It is on a file of its own, because each save
/// replaces the file that it saves, and it ends with its process.
pub fn lock(folder: &Path) -> Result<Lock> {
    let open = || File::options().create(true).truncate(false).write(true).open(folder.join("progress.lock"));
    let file =
        fs::create_dir_all(folder).and_then(|()| open()).map_err(|error| unwritable(folder, &error))?;
    let began = Instant::now();
    // Any other error means a file system with no locks, where saving is still better than not.
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if began.elapsed() > LONGEST_WAIT_FOR_LOCK {
            return Err(Error::input(msg!("progress-locked")));
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    Ok(file)
}

/// Removes what killed writers left under names that begin with `prefix`. No writer may be at work.
pub fn remove_unfinished(folder: &Path, prefix: &OsStr) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let name = name.as_encoded_bytes();
        if name.starts_with(prefix.as_encoded_bytes()) && name.ends_with(UNFINISHED.as_bytes()) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn unwritable(path: &Path, error: &io::Error) -> Error {
    let cause = match error.kind() {
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!("progress-cause-read-only"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("progress-cause-full"),
        ErrorKind::NotFound => msg!("progress-cause-no-folder"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => msg!("progress-cause-not-folder"),
        ErrorKind::IsADirectory => msg!("progress-cause-folder"),
        _ => Message::verbatim(error.to_string()),
    };
    Error::input(msg!("progress-unwritable", path = shown(path), cause = cause))
}
