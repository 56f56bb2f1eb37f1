//! Endless drills.

mod emblem;
mod overview;
mod sitting;

use eframe::egui::{Context, Key, Modifiers, Rect, ScrollArea, Sense, Ui, UiBuilder, vec2};

use self::sitting::Practising;
use super::Shared;
use crate::learner::{Destination, Screen, SkillRecord};
use crate::practice::{LEVELS, Session, Skill, level_of};
use crate::theory::Result;
use crate::ui::kit::{self, Button, Shortcut, ShortcutHelp};
use crate::{msg, tr};

/// The places of this screen that are not a skill.
const OVERVIEW: &str = "all";
const MIXED: &str = "mixed";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Command {
    Next,
}

const KEYS: &[Shortcut<Command>] =
    &[Shortcut::new(Command::Next, Modifiers::COMMAND, Key::Enter, || msg!("practice-next"))
        .even_while_typing()];

pub struct Practice {
    place: &'static str,
    /// Kept while the overview or a lesson is shown, so that coming back finds the same question.
    sitting: Option<(&'static str, Result<Practising>)>,
}

impl Practice {
    pub fn new(_: &Context, _: &mut Shared) -> Self {
        Self { place: OVERVIEW, sitting: None }
    }

    pub fn open(&mut self, _: &Context, shared: &mut Shared, place: &str) {
        let skill = Skill::find(place);
        self.place = skill.map_or(if place == MIXED { MIXED } else { OVERVIEW }, Skill::id);
        let is_kept = matches!(&self.sitting, Some((kept, Ok(_))) if *kept == self.place);
        if self.place != OVERVIEW && !is_kept {
            self.sitting = Some((self.place, Session::new(skill, &shared.learner).map(Practising::new)));
        }
    }

    pub fn here(&self) -> Destination {
        place(self.place)
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let widest = if self.place == OVERVIEW { 1040.0 } else { 720.0 };
        page(ui, self.place, widest, |ui| match self.sitting.as_mut().filter(|_| self.place != OVERVIEW) {
            None => overview::show(ui, shared),
            Some((_, Ok(sitting))) => sitting.show(ui, shared, kit::pressed(ui, KEYS) == Some(Command::Next)),
            Some((_, Err(error))) => {
                back_button(ui);
                kit::error_line(ui, error.message());
            }
        });
    }

    pub fn shortcuts() -> Vec<ShortcutHelp> {
        kit::shortcut_help(KEYS)
    }
}

fn place(id: &str) -> Destination {
    Destination::Practice(Some(id.to_owned()))
}

/// A centred column that scrolls.
fn page(ui: &mut Ui, id: &str, widest: f32, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().id_salt((Screen::Practice, id)).auto_shrink(false).show(ui, |ui| {
        let width = (ui.available_width() - 48.0).clamp(160.0, widest).floor();
        let corner = ui.max_rect().center_top() + vec2(-width / 2.0, 16.0);
        let column = Rect::from_min_size(corner.round(), vec2(width, ui.available_height()));
        ui.scope_builder(UiBuilder::new().max_rect(column), contents);
        ui.add_space(12.0);
    });
}

fn back_button(ui: &mut Ui) {
    let label = tr!("practice-all-skills");
    if Button::new(format!("← {label}")).name(label).link().show(ui).clicked() {
        kit::navigate(ui, place(OVERVIEW));
    }
}

/// A teacher's course need not have our lessons, so it gets no link.
fn lesson_link(ui: &mut Ui, shared: &Shared, skill: Skill, lesson: &str, label: String) {
    let link = Button::new(label).link().name(tr!("practice-lesson-named", skill = skill.name()));
    if shared.lessons_folder.is_none() && link.show(ui).clicked() {
        kit::navigate(ui, Destination::lesson(lesson));
    }
}

/// Five bars that grow, filled up to the level.
fn level_bars(ui: &mut Ui, record: &SkillRecord) {
    let (rect, response) = ui.allocate_exact_size(vec2(8.0 * LEVELS as f32, 18.0), Sense::hover());
    let words = tr!("practice-level", level = level_of(record) + 1, levels = LEVELS);
    kit::describe(&response, &words);
    response.on_hover_text(words);
    let palette = kit::palette(ui);
    for level in 0..LEVELS {
        let size = vec2(5.0, 6.0 + 3.0 * level as f32);
        let bar = Rect::from_min_size(rect.left_bottom() + vec2(8.0 * level as f32, -size.y), size);
        ui.painter().rect_filled(bar, 2, if level <= level_of(record) { palette.good } else { palette.line });
    }
}
