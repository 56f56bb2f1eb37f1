//! A card for each skill, and one for the mix.

use eframe::egui::{Align, Layout, Rect, Ui, UiBuilder, Vec2, vec2};

use super::{lesson_link, level_bars, place};
use crate::learner::Screen;
use crate::practice::{Mix, Skill, due_skills, has_met, summary};
use crate::ui::emblem;
use crate::ui::kit::{self, Button, CONTROL_HEIGHT, GAP, Text, font};
use crate::ui::screens::Shared;
use crate::{msg, platform, tr};

const LEAST_CARD_WIDTH: f32 = 400.0;
const CARD_HEIGHT: f32 = 112.0;
const ABOUT_LINE: f32 = 22.0;
const EMBLEM: f32 = 86.0;

pub fn show(ui: &mut Ui, shared: &Shared) {
    Text::new(Screen::Practice.name()).size(font::TITLE).bold().show(ui);
    Text::new(msg!("practice-intro")).prose().muted().show(ui);
    ui.add_space(4.0);
    let due = due_skills(&shared.learner, platform::now());
    kit::accent_card(ui, kit::palette(ui).focus, |ui| {
        kit::row(ui, |ui| {
            if kit::primary_button(ui, tr!("practice-start-mixed")).clicked() {
                kit::navigate(ui, place(Mix::Met.id()));
            }
            if !due.is_empty() && kit::button(ui, tr!("practice-review")).clicked() {
                kit::navigate(ui, place(Mix::Due.id()));
            }
            ui.add_space(4.0);
            kit::muted(ui, msg!("practice-mixed-about"));
        });
    });
    ui.add_space(GAP - ui.spacing().item_spacing.y);
    let columns = if ui.available_width() >= 2.0 * LEAST_CARD_WIDTH + GAP { 2 } else { 1 };
    // A narrow card takes two lines to say what its skill is about.
    let height = CARD_HEIGHT + if ui.available_width() < LEAST_CARD_WIDTH { ABOUT_LINE } else { 0.0 };
    let pitch = vec2((ui.available_width() + GAP) / columns as f32, height + GAP);
    let rows = Skill::ALL.len().div_ceil(columns);
    let (_, grid) = ui.allocate_space(vec2(ui.available_width(), pitch.y * rows as f32 - GAP));
    for (index, skill) in Skill::ALL.into_iter().enumerate() {
        let corner = grid.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
        let rect = Rect::from_min_size(corner.round(), (pitch - Vec2::splat(GAP)).floor());
        kit::card_in(ui, rect, skill.id(), |ui| skill_card(ui, shared, skill, due.contains(&skill)));
    }
}

fn skill_card(ui: &mut Ui, shared: &Shared, skill: Skill, is_due: bool) {
    let record = shared.learner.practice(skill.id());
    let inside = ui.max_rect();
    let picture = Rect::from_min_size(inside.min - vec2(4.0, 0.0), Vec2::splat(EMBLEM));
    ui.painter().rect_filled(picture, kit::CONTROL_RADIUS, kit::palette(ui).page);
    emblem::paint(ui, picture, skill.emblem());
    let words = inside.with_min_x(inside.left() + EMBLEM + 12.0);
    let mut line = |salt: &str, top: f32, height: f32, layout: Layout| {
        let rect = Rect::from_min_size(words.min + vec2(0.0, top), vec2(words.width(), height));
        ui.new_child(UiBuilder::new().id_salt(salt).max_rect(rect).layout(layout))
    };
    let (rightwards, leftwards) =
        (Layout::left_to_right(Align::Center), Layout::right_to_left(Align::Center));
    Text::new(skill.name()).prose().bold().truncate().show(&mut line("name", 0.0, 26.0, rightwards));
    level_bars(&mut line("level", 0.0, 26.0, leftwards), &record);
    let (about, room) = (Text::new(skill.about()).muted(), words.height() - CONTROL_HEIGHT - 26.0);
    if room >= 2.0 * ABOUT_LINE {
        about.show(&mut line("about", 27.0, room, Layout::top_down(Align::Min)));
    } else {
        about.truncate().show(&mut line("about", 26.0, ABOUT_LINE, rightwards));
    }
    let ui = &mut line("controls", words.height() - CONTROL_HEIGHT, CONTROL_HEIGHT, rightwards);
    if Button::new(tr!("practice-start"))
        .name(tr!("practice-start-named", skill = skill.name()))
        .show(ui)
        .clicked()
    {
        kit::navigate(ui, place(skill.id()));
    }
    lesson_link(ui, shared, skill, skill.lesson(), tr!("practice-lesson"));
    let state = match has_met(skill, &shared.learner) {
        _ if is_due => msg!("practice-due"),
        true => summary(&record),
        false => msg!("practice-not-met"),
    };
    ui.with_layout(leftwards, |ui| Text::new(state).size(font::SMALL).muted().no_wrap().show(ui));
}
