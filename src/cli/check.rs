//! `nimlab check`

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use super::output::{Output, with_backticks};
use super::{Done, Failure};
use crate::lesson::{Course, Fault, check};
use crate::msg;
use crate::platform::files::shown;
use crate::text::Language;
use crate::theory::{Error, Work};

pub fn run(folder: Option<&Path>, out: &mut Output) -> Done {
    let course = match folder {
        None => Course::built_in(),
        Some(folder) if folder.is_dir() => Arc::new(Course::in_folder(folder)),
        Some(other) => return Err(Error::input(msg!("lesson-not-a-folder", path = shown(other))).into()),
    };
    let faults = check::course(&course, &Work::default())?;
    if !faults.is_empty() {
        // The status must tell of the faults even if nobody reads them all, as with `| head`.
        let mut lines = faults
            .iter()
            .map(|Fault { file, line, message }| format!("{file}:{line}: {}", with_backticks(message)));
        _ = lines.try_for_each(|line| writeln!(out, "{line}"));
        _ = writeln!(out, "{}", msg!("lesson-check-failed", faults = faults.len()));
        return Err(Failure::Refuted);
    }
    let lessons: usize = Language::ALL.iter().map(|&language| course.edition(language).lessons.len()).sum();
    Ok(writeln!(out, "{}", msg!("lesson-check-passed", lessons = lessons))?)
}
