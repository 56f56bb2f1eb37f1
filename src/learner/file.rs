//! `progress.json` on the disk, which other running copies read and write too.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::PathBuf;

use super::disk::{lock, prefix, remove_unfinished, unwritable};
use super::progress::{Change, MOST_BYTES, Progress, Unusable};
use crate::games::files::{decode, shown, unreadable};
use crate::msg;
use crate::text::Message;
use crate::theory::{Error, Result};

pub(super) struct ProgressFile {
    folder: PathBuf,
    path: PathBuf,
    /// What the file last held, to go on from if it is damaged or deleted while the app runs.
    pub last_good: Progress,
    /// Says where a damaged file went.
    pub set_aside: Option<Message>,
}

enum Found {
    Nothing,
    Good(Progress),
    Damaged(Message),
}

impl ProgressFile {
    pub fn new(folder: PathBuf) -> Self {
        Self { path: folder.join("progress.json"), folder, last_good: Progress::default(), set_aside: None }
    }

    /// The first read. It takes the lock only to set a damaged file aside, since writers never leave half a file.
    pub fn load(&mut self) -> Result<()> {
        match self.read()? {
            Found::Nothing => {}
            Found::Good(progress) => self.last_good = progress,
            Found::Damaged(_) => self.save(&[])?,
        }
        Ok(())
    }

    /// Under the lock, makes `changes` to whatever the file holds by now.
    pub fn save(&mut self, changes: &[Change]) -> Result<()> {
        let _lock = lock(&self.folder)?;
        remove_unfinished(&self.folder, &prefix(&self.path));
        let on_disk = match self.read()? {
            Found::Nothing => None,
            Found::Good(progress) => Some(progress),
            Found::Damaged(cause) => self.move_aside(cause).map(|()| None)?,
        };
        let mut progress = on_disk.as_ref().unwrap_or(&self.last_good).clone();
        changes.iter().for_each(|change| progress.apply(change));
        if on_disk.as_ref() != Some(&progress) {
            progress.write(&self.path)?;
        }
        self.last_good = progress;
        Ok(())
    }

    fn read(&self) -> Result<Found> {
        let mut bytes = Vec::new();
        let read = match fs::metadata(&self.path) {
            Ok(metadata) if !metadata.is_file() => {
                return Err(Error::input(msg!("file-not-plain", path = shown(&self.path))));
            }
            found => found.and_then(|_| File::open(&self.path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)),
        };
        match read {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(Found::Nothing);
            }
            Err(error) => return Err(unreadable(&self.path, &error)),
            Ok(length) if length as u64 > MOST_BYTES => {
                return Err(Error::limit(msg!(
                    "file-too-large",
                    path = shown(&self.path),
                    limit = MOST_BYTES >> 20
                )));
            }
            Ok(_) => {}
        }
        let text = decode(&bytes).map_err(|_| Unusable::Damaged(msg!("progress-not-text")));
        match text.and_then(|text| Progress::parse(&text)) {
            Ok(progress) => Ok(Found::Good(progress)),
            Err(Unusable::Damaged(cause)) => Ok(Found::Damaged(cause)),
            Err(Unusable::Newer(version)) => {
                Err(Error::input(msg!("progress-newer", path = shown(&self.path), version = version)))
            }
        }
    }

    fn move_aside(&mut self, cause: Message) -> Result<()> {
        let mut names = (1_u64..).map(|number| self.folder.join(format!("progress.damaged-{number}.json")));
        let aside = names.find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
        fs::rename(&self.path, &aside).map_err(|error| unwritable(&aside, &error))?;
        self.set_aside = Some(msg!("progress-damaged", cause = cause, path = shown(&aside)));
        Ok(())
    }
}
