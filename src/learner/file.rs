//! `progress.json` on the disk, which other running copies read and write too.

use std::path::PathBuf;

use super::progress::{Change, MOST_BYTES, Progress, Unusable};
use crate::msg;
use crate::platform::files::{decode, exists, read_bytes, shown};
use crate::platform::storage::{lock, remove_unfinished, rename};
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
        remove_unfinished(&self.folder, Some(&self.path));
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
        if !exists(&self.path)? {
            return Ok(Found::Nothing);
        }
        let bytes = read_bytes(&self.path, MOST_BYTES)?;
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
        let aside = names.find(|path| exists(path) != Ok(true)).unwrap_or_default();
        rename(&self.path, &aside)?;
        self.set_aside = Some(msg!("progress-damaged", cause = cause, path = shown(&aside)));
        Ok(())
    }
}
