//! The course: its contents and the open lesson.

mod contents;
mod loaded;
mod pages;
mod results;

use contents::Contents;
use eframe::egui::{CentralPanel, Context, Frame, Id, Key, Margin, Modifiers, Panel, Ui};
use loaded::LoadedCourse;
use pages::LessonPage;

use super::Shared;
use crate::learner::{Destination, Screen};
use crate::lesson::{Bookmark, Course, Edition, GLOSSARY, Lesson};
use crate::text::{Language, Message, excerpt};
use crate::ui::kit::{self, Button, Shortcut, ShortcutHelp};
use crate::ui::page::{Scroller, Writer};
use crate::ui::widgets::LiveWidgets;
use crate::{msg, tr};

/// In a narrower window the contents make way for the page.
const ROOM_FOR_BOTH: f32 = 860.0;

pub struct Lessons {
    loaded: LoadedCourse,
    contents: Contents,
    widgets: LiveWidgets,
    scroller: Scroller,
    /// The open lesson's ID, or [`GLOSSARY`].
    id: String,
    /// Where the page last came to rest.
    anchor: Option<String>,
    /// The language of the page as it was last drawn.
    language: Language,
    /// The row that a search or a term led to.
    found: Option<usize>,
    is_new: bool,
    notice: Option<Message>,
    /// In a narrow window, whether the contents cover the page.
    contents_cover: bool,
}

#[derive(Clone, Copy)]
enum Command {
    Search,
    Turn(isize),
    Scroll(f32),
    ShowRow(f32),
}

const SHORTCUTS: &[Shortcut<Command>] = &[
    Shortcut::new(Command::Search, Modifiers::COMMAND, Key::F, || msg!("page-search")).even_while_typing(),
    Shortcut::new(Command::Turn(-1), Modifiers::NONE, Key::OpenBracket, || msg!("page-previous")),
    Shortcut::new(Command::Turn(1), Modifiers::NONE, Key::CloseBracket, || msg!("page-next")),
    Shortcut::new(Command::Scroll(-0.85), Modifiers::NONE, Key::PageUp, || msg!("page-scroll-up")),
    Shortcut::new(Command::Scroll(0.85), Modifiers::NONE, Key::PageDown, || msg!("page-scroll-down")),
];

/// These keys belong to a control while it has the keyboard.
const READING_KEYS: &[Shortcut<Command>] = &[
    Shortcut::new(Command::Scroll(-0.1), Modifiers::NONE, Key::ArrowUp, || msg!("page-line-up")),
    Shortcut::new(Command::Scroll(0.1), Modifiers::NONE, Key::ArrowDown, || msg!("page-line-down")),
    Shortcut::new(Command::ShowRow(0.0), Modifiers::NONE, Key::Home, || msg!("page-top")),
    Shortcut::new(Command::ShowRow(f32::MAX), Modifiers::NONE, Key::End, || msg!("page-bottom")),
];

impl Lessons {
    pub fn new(ctx: &Context, shared: &mut Shared) -> Self {
        let loaded = LoadedCourse::new(ctx, shared.lessons_folder.as_deref());
        let edition = loaded.course.best_edition(Language::current());
        Self {
            id: first_id(edition),
            language: edition.language,
            loaded,
            contents: Contents::default(),
            widgets: LiveWidgets::default(),
            scroller: Scroller::default(),
            anchor: None,
            found: None,
            is_new: false,
            notice: None,
            contents_cover: false,
        }
    }

    pub fn open(&mut self, ctx: &Context, shared: &mut Shared, id: &str, anchor: Option<&str>) {
        let course = self.loaded.course.clone();
        let edition = course.best_edition(Language::current());
        let numbered = || edition.lessons.iter().find(|lesson| id.parse() == Ok(lesson.number));
        let lesson = edition.lesson(id).or_else(numbered);
        if lesson.is_none() && id != GLOSSARY {
            // The last visit may have been to another course.
            let is_resumed = matches!(shared.learner.place(Screen::Lessons), Destination::Lesson { id: last, .. } if last == id);
            self.notice = (!is_resumed).then(|| msg!("lesson-no-such-lesson", id = excerpt(id)));
            return self.scroller.hold(0.0);
        }
        let row = anchor.and_then(|anchor| match lesson {
            Some(lesson) => lesson.row_of_anchor(anchor),
            None => Some(course.terms(edition.language).position(|term| term.id == anchor)? as f32 + 1.0),
        });
        let is_sought = self.contents.take_choice() || lesson.is_none();
        self.found = row.filter(|_| is_sought).map(|row| row as usize);
        self.id = lesson.map_or(GLOSSARY, |lesson| &lesson.id).to_owned();
        (self.anchor, self.language) = (anchor.map(str::to_owned), edition.language);
        (self.is_new, self.notice, self.contents_cover) = (true, None, false);
        self.scroller.jump_to(ctx, row.unwrap_or(0.0));
    }

    pub fn here(&self) -> Destination {
        Destination::Lesson { id: self.id.clone(), anchor: self.anchor.clone() }
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        self.follow_changes(ui);
        if self.panels(ui, shared) {
            CentralPanel::no_frame().show(ui, |ui| self.page(ui, shared));
        }
        let reading_key = || Scroller::has_keyboard(ui).then(|| kit::pressed(ui, READING_KEYS)).flatten();
        if let Some(command) = kit::pressed(ui, SHORTCUTS).or_else(reading_key) {
            self.obey(ui, command);
        }
    }

    pub fn shortcuts() -> Vec<ShortcutHelp> {
        [SHORTCUTS, READING_KEYS].into_iter().flat_map(kit::shortcut_help).collect()
    }

    /// Keeps the place through a change of language or a teacher's save.
    fn follow_changes(&mut self, ctx: &Context) {
        let before = self.loaded.course.clone();
        let saved = self.loaded.refresh(ctx);
        let edition = self.loaded.course.best_edition(Language::current());
        if saved.is_empty() && edition.language == self.language {
            return;
        }
        saved.iter().for_each(|file| self.widgets.forget_users_of(file));
        let old = before.edition(self.language).lesson(&self.id);
        let place = old.map_or_else(Bookmark::default, |lesson| lesson.place_of_row(self.scroller.row()));
        (self.language, self.found) = (edition.language, None);
        self.contents.forget_results();
        if let Some(lesson) = edition.lesson(&self.id) {
            self.scroller.hold(lesson.row_of_place(place));
        }
    }

    /// The contents, beside the page or in its place. Returns whether the page is to be shown.
    fn panels(&mut self, ui: &mut Ui, shared: &Shared) -> bool {
        let frame =
            Frame::new().fill(kit::palette(ui).panel).inner_margin(Margin { top: 10, ..Margin::ZERO });
        let is_narrow = ui.available_width() < ROOM_FOR_BOTH;
        if is_narrow {
            let strip = Panel::top("contents strip")
                .frame(frame.inner_margin(Margin::symmetric(8, 2)))
                .resizable(false);
            strip.show(ui, |ui| {
                let button = Button::new(format!("☰  {}", msg!("page-contents"))).name(tr!("page-contents"));
                self.contents_cover ^= button.tab(self.contents_cover).show(ui).clicked();
            });
        }
        self.contents_cover &= is_narrow;
        let open = self.shown_id();
        let contents =
            |ui: &mut Ui| self.contents.show(ui, &self.loaded, self.language, &open, &shared.learner);
        if !is_narrow {
            Panel::left("contents").exact_size(248.0).resizable(false).frame(frame).show(ui, contents);
        } else if self.contents_cover {
            CentralPanel::no_frame().frame(frame).show(ui, contents);
        }
        !self.contents_cover
    }

    /// The open lesson, or the first while the open one is missing from a teacher's folder.
    fn shown_id(&self) -> String {
        let edition = self.loaded.course.edition(self.language);
        if self.id == GLOSSARY || edition.lesson(&self.id).is_some() {
            self.id.clone()
        } else {
            first_id(edition)
        }
    }

    fn page(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let (course, id) = (&*self.loaded.course, self.shown_id());
        let lesson = course.edition(self.language).lesson(&id);
        let writer = Writer::new(course, self.language, lesson);
        let contents = Id::unique((&id, self.language, self.loaded.version));
        let (found, is_new) = (self.found, std::mem::take(&mut self.is_new));
        let mut notes = self.loaded.stray_faults(self.language);
        notes.splice(0..0, self.notice.clone());
        self.scroller.weigh(lesson.map_or(0, |lesson| lesson.heaviest_block));
        match lesson {
            Some(lesson) => {
                let faults = self.loaded.faults_in(lesson);
                let mut page = LessonPage {
                    lesson,
                    faults,
                    notes,
                    widgets: &mut self.widgets,
                    learner: &mut shared.learner,
                };
                self.scroller.show(ui, contents, lesson.blocks.len() + 2, |ui, row| {
                    let writer = writer.unfolding(is_new && found == Some(row));
                    page.row(ui, writer, row, found == Some(row));
                });
            }
            None => {
                let terms: Vec<_> = course.terms(self.language).filter(|_| id == GLOSSARY).collect();
                self.scroller.show(ui, contents, terms.len() + 2, |ui, row| {
                    pages::glossary_row(ui, writer, &terms, &notes, row, found == Some(row));
                });
            }
        }
        if !self.scroller.is_moving() {
            self.anchor = anchor_at(course, self.language, lesson, self.scroller.row());
        }
    }

    fn obey(&mut self, ctx: &Context, command: Command) {
        match command {
            Command::Search => {
                self.contents_cover = true;
                self.contents.focus_search();
            }
            Command::Turn(by) => {
                if let Some(lesson) =
                    self.loaded.course.edition(self.language).neighbour(&self.shown_id(), by)
                {
                    kit::navigate(ctx, Destination::lesson(&lesson.id));
                }
            }
            Command::Scroll(pages) => self.scroller.scroll_by(pages),
            Command::ShowRow(row) => self.scroller.hold(row),
        }
        ctx.request_repaint();
    }
}

fn first_id(edition: &Edition) -> String {
    edition.lessons.first().map(|lesson| lesson.id.clone()).unwrap_or_default()
}

fn anchor_at(course: &Course, language: Language, lesson: Option<&Lesson>, row: f32) -> Option<String> {
    match lesson {
        Some(lesson) => lesson.place_of_row(row).anchor(),
        None => Some(course.terms(language).nth((row as usize).checked_sub(1)?)?.id.clone()),
    }
}
