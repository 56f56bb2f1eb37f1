//! The parts of the open lesson, and which of them are done.

use eframe::egui::{Frame, Margin, Rect, StrokeKind, Ui, pos2, vec2};

use super::standing::{standing, tick};
use crate::learner::{Destination, Learner};
use crate::lesson::{Lesson, Section};
use crate::ui::kit::{self, CONTROL_RADIUS, Text, font};
use crate::{msg, tr};

const INDENT: f32 = 38.0;

pub struct Outline<'a> {
    pub lesson: &'a Lesson,
    pub learner: &'a Learner,
    pub has_faults: bool,
    /// The block that is being read.
    pub reading: usize,
    /// How many blocks are shown.
    pub shown: usize,
}

impl Outline<'_> {
    pub fn show(&self, ui: &mut Ui) {
        let Self { lesson, learner, .. } = *self;
        Frame::new().inner_margin(Margin::symmetric(10, 10)).show(ui, |ui| {
            Text::new(format!("{} {}", lesson.number, lesson.front.title)).prose().bold().show(ui);
            if let Some(standing) = standing(lesson, learner, self.has_faults) {
                Text::new(standing).size(font::CAPTION).muted().show(ui);
            }
        });
        for (index, section) in lesson.sections.iter().enumerate().take(100) {
            self.entry(ui, section, index == lesson.section_of(self.reading));
        }
    }

    fn entry(&self, ui: &mut Ui, section: &Section, is_read: bool) {
        let (palette, title) =
            (kit::palette(ui), section.title.clone().unwrap_or_else(|| tr!("page-opening")));
        let is_shown = section.blocks.start < self.shown;
        let words = Text::new(&title).colour(if is_shown { palette.ink } else { palette.muted });
        let mut job = words.job(ui);
        (job.wrap.max_width, job.wrap.max_rows) = (ui.available_width() - INDENT - 6.0, 2);
        let galley = ui.painter().layout_job(job);
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), galley.size().y + 16.0));
        if is_read {
            ui.painter().rect(rect, CONTROL_RADIUS, palette.card, (1.0, palette.line), StrokeKind::Inside);
        } else if ui.rect_contains_pointer(rect) {
            ui.painter().rect_filled(rect, CONTROL_RADIUS, palette.line.gamma_multiply(0.45));
        }
        let is_done = self.learner.has_finished_section(self.lesson, section);
        let mark = Rect::from_center_size(pos2(rect.left() + 19.0, rect.center().y), vec2(18.0, 18.0));
        if is_done {
            tick(ui, mark);
        } else {
            let colour = if is_shown { palette.ink } else { palette.line.lerp_to_gamma(palette.muted, 0.4) };
            ui.painter().circle_stroke(mark.center(), 8.0, (1.8, colour));
        }
        ui.painter().galley(rect.min + vec2(INDENT, 8.0), galley, palette.ink);
        let name =
            if is_done { tr!("page-entry", lesson = &title, state = msg!("page-part-done")) } else { title };
        let response = kit::piece(ui, rect, id, name);
        ui.accesskit_node_builder(response.id, |node| node.set_selected(is_read));
        if response.clicked() {
            kit::navigate(
                ui,
                Destination::Lesson { id: self.lesson.id.clone(), anchor: section.anchor.clone() },
            );
        }
    }
}
