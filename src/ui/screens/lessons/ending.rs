//! What stands at the foot of a page: the stop that the lesson waits at, or the card that ends it.

use eframe::egui::{Align, Frame, Layout, Margin, OpenUrl, Response, Shape, Stroke, Ui, Vec2};
use eframe::epaint::RoundedRect;
use eframe::epaint::tessellator::path;

use super::standing::tick;
use crate::learner::{Destination, Learner};
use crate::lesson::{Edition, Lesson};
use crate::practice::Mix;
use crate::text::Message;
use crate::ui::kit::{self, Button, Text, font};
use crate::{msg, tr};

/// Returns the Skip button.
pub fn waiting(ui: &mut Ui, invitation: Message) -> Response {
    let frame = Frame::new().inner_margin(Margin::symmetric(16, 14)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        let centred = ui.with_layout(Layout::top_down(Align::Center), |ui| {
            Text::new(invitation).size(15.0).muted().show(ui);
            Button::new(tr!("page-skip")).link().show(ui)
        });
        centred.inner
    });
    let rect = frame.response.rect.shrink(0.5);
    let mut outline = Vec::new();
    path::rounded_rectangle(&mut outline, RoundedRect::new(rect, f32::from(kit::CARD_RADIUS)));
    outline.extend(outline.first().copied());
    let palette = kit::palette(ui);
    let stroke = Stroke::new(1.0, palette.line.lerp_to_gamma(palette.muted, 0.35));
    ui.painter().extend(Shape::dashed_line(&outline, stroke, 5.0, 4.0));
    frame.inner
}

pub fn end_card(ui: &mut Ui, edition: &Edition, lesson: &Lesson, learner: &Learner) {
    ui.spacing_mut().item_spacing = Vec2::splat(8.0);
    kit::card(ui, |ui| {
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            let title = if learner.has_finished(lesson) {
                let (_, mark) = ui.allocate_space(Vec2::splat(26.0));
                tick(ui, mark);
                msg!("page-lesson-done", number = lesson.number)
            } else {
                msg!("page-lesson-end", number = lesson.number)
            };
            Text::new(title).size(font::HEADING).bold().truncate().show(ui);
        });
        if let Some(outcome) = &lesson.front.outcome {
            Text::new(outcome).prose().show(ui);
        }
        let unsolved: Vec<&str> = learner.unsolved(lesson, &lesson.blocks).collect();
        if let Some(&first) = unsolved.first() {
            kit::row(ui, |ui| {
                Text::new(msg!("page-unsolved", count = unsolved.len())).muted().no_wrap().show(ui);
                if Button::new(tr!("page-go-to-unsolved")).link().show(ui).clicked() {
                    kit::navigate(
                        ui,
                        Destination::Lesson { id: lesson.id.clone(), anchor: Some(first.to_owned()) },
                    );
                }
            });
        }
        if !lesson.front.problems.is_empty() {
            kit::row(ui, |ui| problems(ui, lesson));
        }
        ui.add_space(4.0);
        kit::row(ui, |ui| ways_on(ui, edition, lesson));
        ui.add_space(4.0);
    });
}

fn problems(ui: &mut Ui, lesson: &Lesson) {
    Text::new(msg!("page-judge")).muted().no_wrap().show(ui);
    for problem in &lesson.front.problems {
        let link = Button::new(kit::shortened(&problem.name, 40)).link().show(ui);
        if link.on_hover_text(&problem.url).clicked() {
            ui.open_url(OpenUrl::new_tab(&problem.url));
        }
    }
}

fn ways_on(ui: &mut Ui, edition: &Edition, lesson: &Lesson) {
    let (label, next) = match edition.neighbour(&lesson.id, 1) {
        Some(next) => (
            tr!("page-next-named", title = kit::shortened(&next.front.title, 32)),
            Destination::lesson(&next.id),
        ),
        None => (tr!("page-to-map"), Destination::CourseMap),
    };
    if kit::primary_button(ui, label).clicked() {
        kit::navigate(ui, next);
    }
    let (label, mix) = match lesson.front.practice {
        Some(skill) => (tr!("practice-start-named", skill = skill.name()), Mix::Only(skill)),
        None if lesson.stops.is_empty() => return,
        None => (tr!("practice-mixed"), Mix::Met),
    };
    if kit::button(ui, label).clicked() {
        kit::navigate(ui, Destination::Practice(Some(mix.id().to_owned())));
    }
}
