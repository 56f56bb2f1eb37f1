//! What releases promised. Each folder here was written by the release that it is named after, and never changes.

mod course;
mod practice;
#[cfg(unix)]
mod transcript;

use std::path::Path;

use nimlab::learner::{Destination, Learner, Screen, Theme};
use tempfile::TempDir;

const RELEASE: &str = "tests/release/a7c35fe";

pub fn stored(file: &str) -> String {
    std::fs::read_to_string(Path::new(RELEASE).join(file)).unwrap()
}

/// A copy of the data folder that the release wrote.
pub fn data_folder() -> TempDir {
    let copy = TempDir::new().unwrap();
    for file in std::fs::read_dir(Path::new(RELEASE).join("data")).unwrap().flatten() {
        std::fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
    }
    copy
}

#[test]
fn stored_progress_opens_whole() {
    let folder = data_folder();
    let learner = Learner::open(folder.path().to_owned(), || {});
    assert_eq!(learner.notices(), []);
    assert!(learner.is_solved("mex/mex-of-one"));
    let record = learner.practice("mex");
    assert_eq!((record.right, record.wrong, record.missed.len()), (1, 1, 1));
    assert_eq!(learner.settings().theme, Theme::Dark);
    assert_eq!(learner.place(Screen::Playground), Destination::Playground("rule:@draft 9 + nim 2".into()));
    assert_eq!(learner.place(Screen::Tracer), Destination::Tracer("euclid 25 7".into()));
    assert!(matches!(learner.place(Screen::Lessons), Destination::Lesson { id, .. } if id == "mex"));
}
