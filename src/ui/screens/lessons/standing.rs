//! How a lesson stands, in words and as a tick.

use eframe::egui::{Rect, Shape, Ui, vec2};

use crate::learner::Learner;
use crate::lesson::Lesson;
use crate::msg;
use crate::text::Message;
use crate::ui::kit;

/// `None` until an exercise is solved.
pub fn standing(lesson: &Lesson, learner: &Learner, has_faults: bool) -> Option<Message> {
    match learner.solved_in(lesson) {
        _ if has_faults => Some(msg!("page-has-faults")),
        0 => None,
        solved if solved == lesson.exercises.len() => Some(msg!("page-complete")),
        solved => Some(msg!("page-progress", solved = solved, of = lesson.exercises.len())),
    }
}

pub fn tick(ui: &Ui, rect: Rect) {
    let (palette, radius) = (kit::palette(ui), rect.width() / 2.0);
    ui.painter().circle_filled(rect.center(), radius, palette.good);
    let points = [vec2(-0.42, 0.02), vec2(-0.12, 0.32), vec2(0.42, -0.28)];
    ui.painter().add(Shape::line(
        points.map(|point| rect.center() + radius * point).into(),
        (0.22 * radius, palette.card),
    ));
}
