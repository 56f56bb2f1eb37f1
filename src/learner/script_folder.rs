//! The rule lab's scripts on the disk: a file for each in `scripts/`, which other running copies write too.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::msg;
use crate::platform::files::{decode, exists, in_file, list, read_bytes, read_text};
use crate::platform::storage::{self, Lock, lock, remove_unfinished, write_safely};
use crate::text::excerpt;
use crate::theory::limits::MOST_SOURCE_BYTES;
use crate::theory::{Error, Result};

/// A script that is too large to run must still come back.
const MOST_BYTES: u64 = 4 * MOST_SOURCE_BYTES;
const LONGEST_NAME: usize = 48;
/// The files of the first release, with the names that they get. The last one is the open script.
const DRAFTS: [(&str, &str); 2] = [("previous-draft.rhai", "Previous draft"), ("draft.rhai", "Draft")];

#[derive(Clone, Debug)]
pub(super) struct ScriptFolder {
    data: PathBuf,
}

/// A file as it was last read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stored {
    pub name: String,
    bytes: Arc<[u8]>,
}

/// The text of `rule:@draft`, which is the script that the lab would open. It changes nothing on the disk.
pub fn read_draft(data_folder: &Path) -> Option<Result<Arc<str>>> {
    let folder = ScriptFolder::new(data_folder);
    let unmigrated = folder.drafts().pop().filter(|(_, name)| *name == DRAFTS[1].1).map(|(path, _)| path);
    let path = unmigrated.or_else(|| Some(folder.path(&folder.open_name()?)))?;
    Some(read_text(&path, MOST_BYTES).map(Arc::from))
}

/// Refuses a name that some system could not give to a file.
pub(super) fn check_name(name: &str) -> Result<()> {
    let stem = name.split('.').next().unwrap_or_default().to_uppercase();
    let is_device =
        ["CON", "PRN", "AUX", "NUL", "COM", "LPT"].contains(&stem.trim_end_matches(char::is_numeric));
    match name {
        "" => Err(Error::input(msg!("lab-name-empty"))),
        _ if name.chars().count() > LONGEST_NAME => {
            Err(Error::input(msg!("lab-name-long", most = LONGEST_NAME)))
        }
        _ if is_device || name.starts_with('.') || name.contains(is_forbidden) => {
            Err(Error::input(msg!("lab-name-bad", name = excerpt(name))))
        }
        _ => Ok(()),
    }
}

fn is_forbidden(character: char) -> bool {
    character.is_control() || r#"/\:*?"<>|"#.contains(character)
}

/// The first of `wanted`, `wanted 2`, `wanted 3`, … that is sound and that `is_free` accepts.
pub(super) fn free_name(wanted: &str, is_free: impl Fn(&str) -> bool) -> String {
    let sound: String = wanted.trim_start_matches('.').chars().filter(|&c| !is_forbidden(c)).collect();
    let stem = sound
        .rsplit_once(' ')
        .filter(|(_, count)| count.parse::<u8>().is_ok())
        .map_or(&*sound, |(stem, _)| stem);
    let stem: String = stem.replace('.', " ").chars().take(LONGEST_NAME - 8).collect();
    let numbered = (2_u64..).map(|count| format!("{} {count}", stem.trim()).trim().to_owned());
    [sound.clone()]
        .into_iter()
        .chain(numbered)
        .find(|name| check_name(name).is_ok() && is_free(name))
        .unwrap_or_default()
}

/// Some file systems do not tell letter cases apart.
pub(super) fn is_same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

impl ScriptFolder {
    pub fn new(data_folder: &Path) -> Self {
        Self { data: data_folder.to_owned() }
    }

    fn scripts(&self) -> PathBuf {
        self.data.join("scripts")
    }

    fn path(&self, name: &str) -> PathBuf {
        self.scripts().join(format!("{name}.rhai"))
    }

    pub fn names(&self) -> Vec<String> {
        list(&self.scripts())
            .filter_map(|path| Some(path.file_name()?.to_str()?.strip_suffix(".rhai")?.to_owned()))
            .collect()
    }

    pub fn open_name(&self) -> Option<String> {
        let name = read_text(&self.scripts().join("open.txt"), MOST_BYTES).ok()?;
        self.names().into_iter().find(|known| known == name.trim_end_matches('\n'))
    }

    pub fn read(&self, name: &str) -> Result<(Arc<str>, Stored)> {
        let bytes = read_bytes(&self.path(name), MOST_BYTES)?;
        let text = decode(&bytes).map_err(|error| in_file(&self.path(name), error))?;
        Ok((text.into(), Stored { name: name.to_owned(), bytes: bytes.into() }))
    }

    fn drafts(&self) -> Vec<(PathBuf, &'static str)> {
        let drafts = DRAFTS.into_iter().map(|(file, name)| (self.data.join(file), name));
        drafts.filter(|(path, _)| exists(path) == Ok(true)).collect()
    }

    /// The drafts that are still where the first release kept them.
    pub fn read_drafts(&self) -> impl Iterator<Item = (&'static str, Result<Arc<str>>)> {
        self.drafts().into_iter().map(|(path, name)| (name, read_text(&path, MOST_BYTES).map(Arc::from)))
    }

    /// Moves the first release's drafts in among the scripts. They are renamed, so no byte of them changes.
    pub fn migrate(&self) -> Result<()> {
        if self.drafts().is_empty() {
            return Ok(());
        }
        let _lock = self.lock()?;
        for (path, name) in self.drafts() {
            let taken = self.names();
            let free = free_name(name, |name| !taken.iter().any(|other| is_same_name(other, name)));
            // Noted first, since until the move the draft is open anyway.
            if name == DRAFTS[1].1 {
                self.set_open_name(&free)?;
            }
            storage::rename(&path, &self.path(&free))?;
        }
        Ok(())
    }

    /// Every change below needs it.
    pub fn lock(&self) -> Result<Lock> {
        let lock = lock(&self.data)?;
        storage::make_folder(&self.scripts())?;
        remove_unfinished(&self.scripts(), None);
        Ok(lock)
    }

    pub fn set_open_name(&self, name: &str) -> Result<()> {
        write_safely(&self.scripts().join("open.txt"), format!("{name}\n").as_bytes())
    }

    fn is_unchanged(&self, stored: &Stored) -> bool {
        read_bytes(&self.path(&stored.name), MOST_BYTES).is_ok_and(|bytes| bytes == *stored.bytes)
    }

    /// Replaces only the file `was`, and only if it still holds what it did. Otherwise the text gets a new name.
    pub fn write(&self, name: &str, text: &str, was: Option<&Stored>) -> Result<Stored> {
        let (own, taken) = (was.filter(|was| self.is_unchanged(was)), self.names());
        let is_own = |name: &String| own.is_some_and(|own| own.name == *name);
        let is_free = |name: &str| taken.iter().all(|other| is_own(other) || !is_same_name(other, name));
        let bytes: Arc<[u8]> = text.as_bytes().into();
        // Opening one file again need not make another copy of it.
        let is_copy = |name: &str| {
            was.is_none() && self.is_unchanged(&Stored { name: name.to_owned(), bytes: bytes.clone() })
        };
        let name = match own {
            Some(own) if own.name == name => own.name.clone(),
            _ => free_name(name, |name| is_free(name) || is_copy(name)),
        };
        if let Some(own) = own.filter(|own| own.name != name) {
            storage::rename(&self.path(&own.name), &self.path(&name))?;
        }
        write_safely(&self.path(&name), &bytes)?;
        Ok(Stored { name, bytes })
    }

    /// Leaves a file that someone else has changed.
    pub fn remove(&self, stored: &Stored) -> Result<()> {
        let path = self.path(&stored.name);
        if self.is_unchanged(stored) { storage::remove(&path) } else { Ok(()) }
    }
}
