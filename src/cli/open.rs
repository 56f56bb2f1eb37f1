//! `nimlab` and `nimlab open`

use indexmap::IndexSet;

use super::arguments::{Options, Target};
use super::{Done, Failure, read_position};
use crate::learner::{Destination, LabSource};
use crate::lesson::{Course, GLOSSARY};
use crate::msg;
use crate::platform::files;
use crate::practice::{Mix, Skill};
use crate::text::{Language, excerpt};
use crate::theory::limits::MOST_SOURCE_BYTES;
use crate::theory::{Error, Work};

pub fn run(place: Option<Target>, options: Options, work: &Work) -> Done {
    if let Some(folder) = options.lessons.as_ref().filter(|folder| !folder.is_dir()) {
        return Err(Error::input(msg!("cli-no-folder", path = files::shown(folder))).into());
    }
    let start = place.map(|place| destination(place, &options, work)).transpose()?;
    launch(start, options)
}

/// Bad input is refused here, before a window opens on something else.
fn destination(place: Target, options: &Options, work: &Work) -> Result<Destination, Error> {
    let line = |words: Vec<String>| {
        if words.is_empty() {
            Ok(String::new())
        } else {
            read_position(&words, work).map(|read| read.to_string())
        }
    };
    Ok(match place {
        Target::Lesson { id } => find_lesson(&id, options)?,
        Target::Play { position } => Destination::Playground(line(position)?),
        Target::Trace { position } => Destination::Tracer(line(position)?),
        Target::Lab { file: None } => Destination::Lab(LabSource::Draft),
        Target::Lab { file: Some(path) } => {
            files::read_text(&path, MOST_SOURCE_BYTES)?;
            Destination::Lab(LabSource::File(path))
        }
        Target::Practice { skill: None } => Destination::Practice(None),
        Target::Practice { skill: Some(id) } => {
            let ids = Skill::ALL.map(Mix::Only).into_iter().chain([Mix::Met, Mix::Due]).map(Mix::id);
            let unknown = || msg!("cli-no-skill", id = excerpt(&id), ids = Vec::from_iter(ids).join(", "));
            let mix = Mix::find(&id.to_lowercase()).ok_or_else(|| Error::input(unknown()))?;
            Destination::Practice(Some(mix.id().to_owned()))
        }
    })
}

/// A lesson's ID or number, with or without `#ANCHOR`.
fn find_lesson(place: &str, options: &Options) -> Result<Destination, Error> {
    let (wanted, anchor) = place.split_once('#').unwrap_or((place, ""));
    let anchor = Some(anchor).filter(|anchor| !anchor.is_empty());
    let course =
        options.lessons.as_deref().map_or_else(Course::built_in, |folder| Course::in_folder(folder).into());
    let lessons = || Language::ALL.into_iter().flat_map(|language| &course.edition(language).lessons);
    let pages = || Language::ALL.into_iter().flat_map(|language| course.edition(language).pages());
    let numbered = || lessons().find(|lesson| wanted.parse() == Ok(lesson.number));
    let found = pages().find(|page| page.id.eq_ignore_ascii_case(wanted)).or_else(numbered);
    let Some(id) = found.map(|lesson| lesson.id.as_str()).or((wanted == GLOSSARY).then_some(GLOSSARY)) else {
        let ids: IndexSet<&str> = lessons().map(|lesson| lesson.id.as_str()).collect();
        return Err(Error::input(msg!(
            "cli-no-lesson",
            id = excerpt(wanted),
            ids = Vec::from_iter(ids).join(", ")
        )));
    };
    let is_there = |anchor: &&str| match found {
        Some(_) => pages().any(|lesson| lesson.id == id && lesson.row_of_anchor(anchor).is_some()),
        None => Language::ALL.into_iter().any(|language| course.term(language, anchor).is_some()),
    };
    match anchor.filter(|anchor| !is_there(anchor)) {
        Some(anchor) => Err(Error::input(msg!("lesson-no-such-anchor", id = id, anchor = excerpt(anchor)))),
        None => Ok(Destination::Lesson { id: id.to_owned(), anchor: anchor.map(str::to_owned) }),
    }
}

#[cfg(feature = "gui")]
fn launch(start: Option<Destination>, options: Options) -> Done {
    let budget = options.budget();
    let Options { lang: language, theme, lessons: lessons_folder, .. } = options;

    crate::ui::run(crate::ui::Launch { start, language, theme, lessons_folder, budget, data_folder: None })
        .map_err(Failure::NoWindow)
}

#[cfg(not(feature = "gui"))]
fn launch(_: Option<Destination>, _: Options) -> Done {
    Err(Failure::NoWindow(msg!("cli-built-without-window")))
}
