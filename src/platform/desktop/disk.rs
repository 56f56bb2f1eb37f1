//! Files on a disk.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
pub use std::fs::{create_dir_all as make_folder, remove_file as remove, rename};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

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

pub fn whereabouts(data_folder: &Path) -> Message {
    msg!("progress-folder", path = data_folder.display().to_string())
}

/// `None` for all but a regular file. A pipe or a device could keep a reader waiting for ever.
pub fn open(path: &Path) -> io::Result<Option<File>> {
    fs::metadata(path)?.is_file().then(|| File::open(path)).transpose()
}

/// Succeeds if anything has this name, even a broken link.
pub fn find(path: &Path) -> io::Result<()> {
    path.symlink_metadata().map(drop)
}

/// What is in a folder; nothing if it cannot be read.
pub fn list(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Writes a new file beside `path`, syncs it and renames it over `path`.
pub fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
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

pub type Lock = File;

/// `None` if another copy keeps it. It is on a file of its own, because each save replaces the file that
/// it saves, and it ends with its process.
pub fn lock(folder: &Path) -> io::Result<Option<Lock>> {
    make_folder(folder)?;
    let file = File::options().create(true).truncate(false).write(true).open(folder.join("progress.lock"))?;
    let began = Instant::now();
    // Any other error means a file system with no locks, where saving is still better than not.
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if began.elapsed() > LONGEST_WAIT_FOR_LOCK {
            return Ok(None);
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    Ok(Some(file))
}

fn prefix(path: &Path) -> OsString {
    let name: String = path.file_name().unwrap_or_default().to_string_lossy().chars().take(40).collect();
    format!(".{name}.").into()
}

/// Removes what killed writers left of one file in `folder`, or of any. No writer may be at work.
pub fn remove_unfinished(folder: &Path, file: Option<&Path>) {
    let prefix = file.map_or(".".into(), prefix);
    for path in list(folder) {
        let name = path.file_name().unwrap_or_default().as_encoded_bytes();
        if name.starts_with(prefix.as_encoded_bytes()) && name.ends_with(UNFINISHED.as_bytes()) {
            let _ = remove(&path);
        }
    }
}
