//! Saved progress.

mod copies;
mod crash;
mod file;
mod scripts;

use std::fs;
use std::path::Path;

use nimlab::learner::{Learner, Missed};
use serde_json::Value;
use tempfile::TempDir;

/// Never change this file: every later build must read it.
const VERSION_1: &str = include_str!("version-1.json");

fn open(folder: impl AsRef<Path>) -> Learner {
    Learner::open(folder.as_ref().to_owned(), || {})
}

fn folder_with(progress: impl AsRef<[u8]>) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("progress.json"), progress).unwrap();
    folder
}

fn saved(folder: impl AsRef<Path>) -> Value {
    serde_json::from_slice(&fs::read(folder.as_ref().join("progress.json")).unwrap()).unwrap()
}

fn notices(learner: &Learner) -> String {
    learner.notices().iter().map(ToString::to_string).collect()
}

/// Records a right answer, or a wrong one to the question with that seed.
fn answer(learner: &mut Learner, skill: &str, missed: Option<u64>) {
    let mut record = learner.practice(skill);
    match missed {
        None => (record.right, record.streak) = (record.right + 1, record.streak + 1),
        Some(seed) => {
            (record.wrong, record.streak) = (record.wrong + 1, 0);
            record.missed.push(Missed { seed, level: record.level });
        }
    }
    learner.set_practice(skill, record);
}
