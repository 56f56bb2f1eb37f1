//! The rule lab's list of named scripts. A change shows at once, and [`Scripts::save`] takes it to the disk.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::script_folder::{ScriptFolder, Stored, check_name, free_name, is_same_name};
use crate::msg;
use crate::text::{Message, excerpt};
use crate::theory::{Error, Result};

/// Clones share one list, so that another thread can save it.
#[derive(Clone, Default)]
pub struct Scripts {
    folder: Option<ScriptFolder>,
    list: Arc<Mutex<List>>,
    /// One saver at a time, or an older text could land last.
    turn: Arc<Mutex<()>>,
}

#[derive(Clone, Debug)]
pub struct Script {
    /// Stays the same when the name changes.
    pub id: u64,
    pub name: String,
    /// A file that cannot be read is listed, and never written.
    pub text: Result<Arc<str>>,
    stored: Option<Stored>,
    is_changed: bool,
}

#[derive(Default)]
struct List {
    scripts: Vec<Script>,
    last_id: u64,
    open: Option<u64>,
    has_switched: bool,
    deleted: Vec<Script>,
    /// Says that the open script was saved under another name.
    notice: Option<Message>,
}

impl List {
    fn push(&mut self, name: String, text: Result<Arc<str>>, stored: Option<Stored>) -> u64 {
        self.last_id += 1;
        let is_changed = stored.is_none() && text.is_ok();
        self.scripts.push(Script { id: self.last_id, name, text, stored, is_changed });
        self.last_id
    }

    fn push_file(&mut self, name: String, file: Result<(Arc<str>, Stored)>) -> u64 {
        let stored = file.as_ref().ok().map(|(_, stored)| stored.clone());
        self.push(name, file.map(|(text, _)| text), stored)
    }

    fn get(&mut self, id: Option<u64>) -> Option<&mut Script> {
        self.scripts.iter_mut().chain(&mut self.deleted).find(|script| Some(script.id) == id)
    }

    fn switch_to(&mut self, id: Option<u64>) {
        (self.open, self.has_switched, self.notice) = (id, true, None);
    }

    fn has_name(&self, name: &str) -> bool {
        self.scripts.iter().any(|script| is_same_name(&script.name, name))
    }
}

impl Scripts {
    /// Reads only the open script. [`Self::look_for_others`] finds the rest.
    pub fn load(data_folder: &Path) -> Self {
        let (folder, mut list) = (ScriptFolder::new(data_folder), List::default());
        // Drafts that cannot be moved are read where they are, and the next save says why.
        _ = folder.migrate();
        list.open = folder.open_name().map(|name| list.push_file(name.clone(), folder.read(&name)));
        for (name, text) in folder.read_drafts() {
            list.open = Some(list.push(name.to_owned(), text, None));
        }
        Self { folder: Some(folder), list: Arc::new(Mutex::new(list)), ..Self::default() }
    }

    fn list(&self) -> MutexGuard<'_, List> {
        self.list.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// By name.
    pub fn all(&self) -> Vec<Script> {
        let mut scripts = self.list().scripts.clone();
        scripts.sort_by_cached_key(|script| script.name.to_lowercase());
        scripts
    }

    /// The script that the lab shows, and that `rule:@draft` names.
    pub fn open(&self) -> Option<Script> {
        let mut list = self.list();
        let open = list.open;
        list.get(open).cloned()
    }

    pub fn notice(&self) -> Option<Message> {
        self.list().notice.clone()
    }

    pub fn choose(&self, id: u64) {
        self.list().switch_to(Some(id));
    }

    /// Opens a new script under a name like `name`, unless one has this very text.
    pub fn add(&self, name: &str, text: &str) {
        let mut list = self.list();
        let same =
            list.scripts.iter().find(|script| script.text.as_deref() == Ok(text)).map(|script| script.id);
        let id = same.unwrap_or_else(|| {
            let name = free_name(name, |name| !list.has_name(name));
            list.push(name, Ok(text.into()), None)
        });
        list.switch_to(Some(id));
    }

    /// Changes the open script. If there is none that could be read, the text becomes a new one.
    pub fn edit(&self, text: &str, name_if_new: &str) {
        let mut list = self.list();
        let open = list.open;
        match list.get(open).filter(|script| script.text.is_ok()) {
            Some(script) => (script.text, script.is_changed) = (Ok(text.into()), true),
            None => {
                let name = free_name(name_if_new, |name| !list.has_name(name));
                let id = list.push(name, Ok(text.into()), None);
                list.switch_to(Some(id));
            }
        }
    }

    pub fn rename(&self, id: u64, name: &str) -> Result<()> {
        let (mut list, name) = (self.list(), name.trim());
        check_name(name)?;
        if list.scripts.iter().any(|other| other.id != id && is_same_name(&other.name, name)) {
            return Err(Error::input(msg!("lab-name-taken", name = excerpt(name))));
        }
        if let Some(script) = list.get(Some(id)).filter(|script| script.text.is_ok()) {
            (script.name, script.is_changed) = (name.to_owned(), true);
        }
        list.notice = None;
        Ok(())
    }

    pub fn delete(&self, id: u64) {
        let mut list = self.list();
        let deleted: Vec<Script> = list.scripts.extract_if(.., |script| script.id == id).collect();
        list.deleted.extend(deleted);
        if list.open == Some(id) {
            let next = list.scripts.iter().rfind(|script| script.text.is_ok()).map(|script| script.id);
            list.switch_to(next);
        }
    }

    /// Waits for the disk. What cannot be saved stays in the list, and is tried again the next time.
    pub fn save(&self) -> Result<()> {
        let _turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        let (changed, deleted, has_switched) = {
            let list = self.list();
            let changed: Vec<Script> =
                list.scripts.iter().filter(|script| script.is_changed).cloned().collect();
            (changed, list.deleted.clone(), list.has_switched)
        };
        if changed.is_empty() && deleted.is_empty() && !has_switched {
            return Ok(());
        }
        let folder = self.folder.as_ref().ok_or_else(|| Error::input(msg!("lab-no-folder")))?;
        let _lock = folder.lock()?;
        // One file that cannot be written must not hold up the others.
        let mut results: Vec<Result<()>> = Vec::new();
        for script in &deleted {
            let removed = script.stored.iter().try_for_each(|stored| folder.remove(stored));
            results.push(removed.map(|()| self.list().deleted.retain(|other| other.id != script.id)));
        }
        results.extend(changed.iter().map(|script| self.write(folder, script)));
        results.push(self.write_open_name(folder));
        results.into_iter().collect()
    }

    fn write(&self, folder: &ScriptFolder, saved: &Script) -> Result<()> {
        let stored =
            folder.write(&saved.name, saved.text.as_deref().unwrap_or_default(), saved.stored.as_ref())?;
        let mut list = self.list();
        if saved.stored.as_ref().is_some_and(|was| was.name == saved.name) && stored.name != saved.name {
            list.notice = Some(msg!("lab-saved-apart", old = &saved.name, new = &stored.name));
        }
        // The last one edited is the draft, whichever copy has it open.
        list.has_switched |= list.open == Some(saved.id);
        if let Some(script) = list.get(Some(saved.id)) {
            script.is_changed = script.text != saved.text || script.name != saved.name;
            if script.name == saved.name {
                script.name.clone_from(&stored.name);
            }
            script.stored = Some(stored);
        }
        Ok(())
    }

    fn write_open_name(&self, folder: &ScriptFolder) -> Result<()> {
        if !std::mem::take(&mut self.list().has_switched) {
            return Ok(());
        }
        let name = self.open().map(|open| open.stored.map_or(open.name, |stored| stored.name));
        if name == folder.open_name() {
            return Ok(());
        }
        folder.set_open_name(&name.unwrap_or_default()).inspect_err(|_| self.list().has_switched = true)
    }

    /// Takes in what other copies and editors have saved. The open script's text never changes under its writer.
    pub fn look_for_others(&self) {
        let Some(folder) = &self.folder else { return };
        let _turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        let files: Vec<_> = folder.names().into_iter().map(|name| (folder.read(&name), name)).collect();
        let mut list = self.list();
        let open = list.open;
        let is_held = |script: &Script| script.is_changed || Some(script.id) == open && script.text.is_ok();
        let is_file = |script: &Script, name: &str| {
            script.stored.as_ref().map_or(&script.name, |stored| &stored.name) == name
        };
        list.scripts.retain(|script| {
            is_held(script) || Some(script.id) == open || files.iter().any(|(_, name)| is_file(script, name))
        });
        for (file, name) in files {
            if list.deleted.iter().any(|script| is_file(script, &name)) {
                continue;
            }
            match list.scripts.iter_mut().find(|script| is_file(script, &name)) {
                Some(script) if is_held(script) => {}
                Some(script) => {
                    script.stored = file.as_ref().ok().map(|(_, stored)| stored.clone());
                    script.text = file.map(|(text, _)| text);
                    // It could not be read before, so the editor shows other text, which must not replace it.
                    if Some(script.id) == open && script.text.is_ok() {
                        list.open = None;
                    }
                }
                None => _ = list.push_file(name, file),
            }
        }
    }
}
