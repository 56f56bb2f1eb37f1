//! The search field and the list of lessons.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::text::TextWrapping;
use eframe::egui::{Align2, Frame, Id, Key, Margin, Rect, ScrollArea, StrokeKind, Ui, pos2, vec2};

use super::loaded::LoadedCourse;
use super::results;
use crate::learner::{Destination, Learner};
use crate::lesson::search::{Hit, search};
use crate::lesson::{GLOSSARY, Lesson};
use crate::text::Language;
use crate::ui::kit::{self, CONTROL_RADIUS, Text, TextField, font};
use crate::{msg, tr};

const ROW_HEIGHT: f32 = 30.0;
const SIDES: Frame = Frame { inner_margin: Margin::symmetric(10, 0), ..Frame::NONE };

#[derive(Default)]
pub struct Contents {
    query: String,
    /// The hits for the query, once they have been looked for.
    hits: Option<Vec<Hit>>,
    wants_focus: bool,
    chose_a_hit: bool,
    /// The open lesson and the list's width when it was last drawn. A change of either scrolls to that lesson.
    last_shown: (String, f32),
}

/// What stands at the right of a lesson's title.
enum Mark {
    None,
    Started(usize, usize),
    Done,
    Faulty,
}

impl Contents {
    pub fn focus_search(&mut self) {
        self.wants_focus = true;
    }

    pub fn forget_results(&mut self) {
        self.hits = None;
    }

    /// Whether the page is being opened for a search result.
    pub fn take_choice(&mut self) -> bool {
        std::mem::take(&mut self.chose_a_hit)
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        loaded: &LoadedCourse,
        language: Language,
        open: &str,
        learner: &Learner,
    ) {
        let entered = SIDES.show(ui, |ui| self.search_field(ui)).inner;
        let is_searching = !self.query.trim().is_empty();
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().id_salt(("contents", is_searching)).auto_shrink(false).show(ui, |ui| {
            SIDES.show(ui, |ui| {
                if !is_searching {
                    return self.lessons(ui, loaded, language, open, learner);
                }
                let hits = self.hits.get_or_insert_with(|| search(&loaded.course, language, &self.query));
                if results::summary(ui, hits.len()) {
                    self.query.clear();
                    ui.request_repaint();
                }
                if let Some(hit) = results::show(ui, hits).or(hits.first().filter(|_| entered)) {
                    self.chose_a_hit = true;
                    kit::navigate(ui, results::destination(hit));
                }
            });
            ui.add_space(12.0);
        });
    }

    /// Returns whether Enter was pressed in it.
    fn search_field(&mut self, ui: &mut Ui) -> bool {
        let name = tr!("page-search");
        let field =
            TextField::new(&name, &mut self.query).hint(&name).id(Id::unique("lesson search")).show(ui);
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape)) {
            self.query.clear();
        }
        if field.changed() {
            self.hits = None;
        }
        TextField::entered(&field)
    }

    fn lessons(
        &mut self,
        ui: &mut Ui,
        loaded: &LoadedCourse,
        language: Language,
        open: &str,
        learner: &Learner,
    ) {
        let shown = (open.to_owned(), ui.available_width());
        let reveal = std::mem::replace(&mut self.last_shown, shown.clone()) != shown;
        let row = |ui: &mut Ui, id: &str, number: &str, title: &str, mark: Mark| {
            let rect = entry(ui, id, number, title, &mark, id == open);
            if reveal && id == open {
                ui.scroll_to_rect_animation(rect.expand(ROW_HEIGHT), None, ScrollAnimation::none());
            }
        };
        for chapter in loaded.course.edition(language).lessons.chunk_by(|a, b| a.chapter == b.chapter) {
            if !chapter[0].chapter.is_empty() {
                Frame::new().inner_margin(Margin { left: 10, right: 0, top: 6, bottom: 2 }).show(ui, |ui| {
                    Text::new(&chapter[0].chapter).caption().truncate().show(ui);
                });
            }
            for lesson in chapter {
                row(
                    ui,
                    &lesson.id,
                    &lesson.number.to_string(),
                    &lesson.title,
                    Mark::of(lesson, loaded, learner),
                );
            }
            ui.add_space(4.0);
        }
        ui.add_space(4.0);
        kit::divider(ui);
        ui.add_space(8.0);
        row(ui, GLOSSARY, "", &tr!("page-glossary"), Mark::None);
    }
}

impl Mark {
    fn of(lesson: &Lesson, loaded: &LoadedCourse, learner: &Learner) -> Self {
        let solved = lesson.exercises.iter().filter(|key| learner.is_solved(key)).count();
        match solved {
            _ if !loaded.faults_in(lesson).is_empty() => Self::Faulty,
            0 => Self::None,
            _ if solved == lesson.exercises.len() => Self::Done,
            _ => Self::Started(solved, lesson.exercises.len()),
        }
    }
}

fn entry(ui: &mut Ui, id: &str, number: &str, title: &str, mark: &Mark, is_open: bool) -> Rect {
    let palette = kit::palette(ui);
    let (own_id, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    if is_open {
        ui.painter().rect(rect, CONTROL_RADIUS, palette.card, (1.0, palette.line), StrokeKind::Inside);
    } else if ui.rect_contains_pointer(rect) {
        ui.painter().rect_filled(rect, CONTROL_RADIUS, palette.line.gamma_multiply(0.45));
    }
    let (sign, colour, state) = match *mark {
        Mark::None => (String::new(), palette.muted, None),
        Mark::Started(solved, of) => {
            (format!("{solved}/{of}"), palette.muted, Some(msg!("page-progress", solved = solved, of = of)))
        }
        Mark::Done => ("✓".to_owned(), palette.good, Some(msg!("page-complete"))),
        Mark::Faulty => ("⚠".to_owned(), palette.bad, Some(msg!("page-has-faults"))),
    };
    let (painter, inside, face) = (ui.painter(), rect.shrink2(vec2(10.0, 0.0)), font::regular(font::CONTROL));
    let sign = painter.text(inside.right_center(), Align2::RIGHT_CENTER, sign, face.clone(), colour);
    let digits = painter.text(inside.left_center(), Align2::LEFT_CENTER, number, face, palette.muted);
    let left =
        if number.is_empty() { inside.left() } else { (inside.left() + 28.0).max(digits.right() + 6.0) };
    let mut job = Text::new(title).job(ui);
    job.wrap = TextWrapping::truncate_at_width(sign.left() - 6.0 - left);
    let galley = painter.layout_job(job);
    painter.galley(pos2(left, rect.center().y - galley.size().y / 2.0), galley, palette.ink);
    let name = format!("{number} {title}").trim().to_owned();
    let name = state.map_or_else(|| name.clone(), |state| tr!("page-entry", lesson = &name, state = state));
    let response = kit::piece(ui, rect, own_id, name);
    ui.accesskit_node_builder(response.id, |node| node.set_selected(is_open));
    if response.clicked() {
        kit::navigate(ui, Destination::lesson(id));
    }
    rect
}
