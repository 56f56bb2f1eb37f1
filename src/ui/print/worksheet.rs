//! The figures of a worksheet.

use std::collections::VecDeque;
use std::sync::Arc;

use eframe::egui::Ui;

use super::{Format, Picture, Printout, Subject, too_large};
use crate::html::worksheet::{self, Contents};
use crate::lesson::widgets::Setting;
use crate::lesson::{Course, Fault, Lesson};
use crate::msg;
use crate::practice::Skill;
use crate::text::Language;
use crate::theory::{Error, Result, Work};
use crate::ui::page::Writer;
use crate::ui::widgets::Live;
use crate::ui::widgets::exercises::{Hints, show_drill};

/// The page shrinks this to the width of a figure's box, and its text to the size of the text round it.
const WIDTH: f32 = 700.0;
const MARGIN: f64 = 2.0;

/// A page of a course, in the current language if it has that.
#[derive(Clone)]
struct Page {
    course: Arc<Course>,
    id: String,
    wanted: Language,
}

impl Page {
    fn new(course: Arc<Course>, id: String) -> Self {
        Self { course, id, wanted: Language::current() }
    }

    fn lesson(&self) -> Result<(Language, &Lesson)> {
        let mut languages = [self.wanted].into_iter().chain(Language::ALL);
        let found =
            languages.find_map(|language| Some((language, self.course.edition(language).page(&self.id)?)));
        let (language, lesson) = found.ok_or_else(|| self.missing())?;
        lesson.faults.first().map_or(Ok((language, lesson)), |fault| Err(Error::input(fault.with_place())))
    }

    fn missing(&self) -> Error {
        Error::input(msg!("lesson-no-such-lesson", id = &self.id))
    }

    /// The task that builds the widget that has this place among the page's widgets.
    fn subject(&self, index: usize) -> impl Fn(&Work) -> Result<Subject> {
        move |work| {
            let (_, lesson) = self.lesson()?;
            let embed = lesson.embeds().nth(index).ok_or_else(|| self.missing())?;
            let at_line = |error: Error| {
                error.reword(|fault| Fault::new(&lesson.file.name, embed.line, fault).with_place())
            };
            let built = Live::builder(embed)(&embed.body, &Setting { sources: &self.course.sources(), work });
            let (mut live, page) = (built.map_err(at_line)?, self.clone());
            let draw = move |ui: &mut Ui, _| {
                if let Ok((language, lesson)) = page.lesson()
                    && let Some(embed) = lesson.embeds().nth(index)
                {
                    live.on_paper(ui, Writer::new(&page.course, language, Some(lesson)), embed);
                }
            };
            Ok(Subject { width: WIDTH, too_large: at_line(too_large()), draw: Box::new(draw) })
        }
    }
}

/// The task that builds the widgets that a lesson's worksheet shows. `id` is that of one of the course's pages.
pub fn lesson_sheet(
    course: Arc<Course>,
    id: String,
    contents: Contents,
) -> impl Fn(&Work) -> Result<Printout> {
    let page = Page::new(course, id);
    move |work| {
        let shown = page.lesson()?.1.embeds().enumerate().filter(|(_, embed)| contents.shows(embed));
        let (places, lines): (Vec<_>, Vec<_>) = shown.map(|(index, embed)| (index, embed.line)).unzip();
        let mut subjects = VecDeque::new();
        for index in places {
            subjects.push_back(page.subject(index)(work)?);
        }
        let page = page.clone();
        let write = move |pictures: &[Picture]| {
            let figures =
                lines.iter().copied().zip(pictures.iter().map(|picture| picture.svg(None, MARGIN))).collect();
            let (language, lesson) = page.lesson()?;
            worksheet::of_lesson(&page.course, language, lesson, &figures, contents).map(String::into_bytes)
        };
        Ok(Printout { subjects, write: Box::new(write) })
    }
}

/// The task that builds one of a lesson's widgets, as its worksheet would show it.
pub fn lesson_figure(
    course: Arc<Course>,
    id: String,
    index: usize,
    format: Format,
) -> impl Fn(&Work) -> Result<Printout> {
    let page = Page::new(course, id);
    move |work| Ok(Printout::of_figure(page.id.clone(), format, WIDTH, page.subject(index)(work)?.draw))
}

/// The task that deals the questions.
pub fn practice_sheet(
    skill: Skill,
    count: u32,
    seed: u64,
    has_key: bool,
) -> impl Fn(&Work) -> Result<Printout> {
    move |work| {
        let drills = skill.sheet(count, seed, work)?;
        let subjects = drills.iter().cloned().map(|mut drill| Subject {
            width: WIDTH,
            too_large: too_large(),
            draw: Box::new(move |ui, _| show_drill(ui, &mut drill, &mut Hints::default())),
        });
        let subjects = subjects.collect();
        let write = move |pictures: &[Picture]| {
            let figures = pictures.iter().map(|picture| picture.svg(None, MARGIN));
            let drills: Vec<_> = drills.iter().cloned().zip(figures).collect();
            Ok(worksheet::of_practice(skill, seed, &drills, has_key).into_bytes())
        };
        Ok(Printout { subjects, write: Box::new(write) })
    }
}
