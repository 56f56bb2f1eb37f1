//! Endless drills.

mod overview;
mod sitting;

use eframe::egui::{Context, Key, Modifiers, Rect, Sense, Ui, vec2};

use self::sitting::Practising;
use super::Shared;
use crate::learner::{Destination, SkillRecord};
use crate::practice::{LEVELS, Mix, Session, Skill, days_to_review, level_of};
use crate::theory::Result;
use crate::ui::kit::{self, Button, Shortcut, ShortcutHelp, Text};
use crate::{msg, platform, tr};

/// The place of this screen that is no sitting.
const OVERVIEW: &str = Destination::ALL_SKILLS;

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
    sitting: Option<(Mix, Result<Option<Practising>>)>,
}

impl Practice {
    pub fn new(_: &Context, _: &mut Shared) -> Self {
        Self { place: OVERVIEW, sitting: None }
    }

    pub fn open(&mut self, _: &Context, shared: &mut Shared, place: &str) {
        let mix = Mix::find(place);
        self.place = mix.map_or(OVERVIEW, Mix::id);
        let is_kept = matches!(&self.sitting, Some((kept, Ok(Some(_)))) if Some(*kept) == mix);
        if let Some(mix) = mix.filter(|_| !is_kept) {
            let session = Session::new(mix, &shared.learner, platform::now());
            self.sitting = Some((mix, session.map(|session| session.map(Practising::new))));
        }
    }

    pub fn here(&self) -> Destination {
        place(self.place)
    }

    pub fn title(&self) -> Option<String> {
        Skill::find(self.place).map(|skill| skill.name().to_string())
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let widest = if self.place == OVERVIEW { 1040.0 } else { 720.0 };
        kit::centred_page(ui, self.place, widest, |ui| {
            match self.sitting.as_mut().filter(|_| self.place != OVERVIEW) {
                None => overview::show(ui, shared),
                Some((mix, Ok(sitting))) => {
                    let wants_next = kit::pressed(ui, KEYS) == Some(Command::Next);
                    match sitting.as_mut().map(|sitting| sitting.show(ui, shared, wants_next)) {
                        Some(true) => {}
                        Some(false) => *sitting = None,
                        None => nothing_to_ask(ui, shared, *mix),
                    }
                }
                Some((_, Err(error))) => {
                    back_button(ui);
                    kit::error_line(ui, error.message());
                }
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

fn nothing_to_ask(ui: &mut Ui, shared: &Shared, mix: Mix) {
    back_button(ui);
    kit::card(ui, |ui| {
        let words = match days_to_review(&shared.learner, platform::now()) {
            _ if mix != Mix::Due => msg!("practice-nothing-met"),
            Some(days) => msg!("practice-next-review", days = days.max(1)),
            None => msg!("page-review-none"),
        };
        kit::announce(&Text::new(words).prose().show(ui));
        if kit::primary_button(ui, tr!("page-to-map")).clicked() {
            kit::navigate(ui, Destination::CourseMap);
        }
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
