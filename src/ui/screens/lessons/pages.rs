//! The rows of a lesson and of the glossary.

use eframe::egui::{Margin, Rect, Ui, UiBuilder, pos2, vec2};

use super::ending;
use crate::learner::Learner;
use crate::lesson::widgets::Embed;
use crate::lesson::{Block, Fault, FrontMatter, Inline, Lesson, Stop, Term};
use crate::text::Message;
use crate::ui::kit::{self, Text, font};
use crate::ui::page::{Writer, gap_above};
use crate::ui::widgets::LiveWidgets;
use crate::{msg, tr};

const WIDEST_FIGURE: f32 = 1000.0;
const ABOVE_TITLE: f32 = 28.0;
const BELOW_PAGE: f32 = 56.0;

/// Row 0 is the title, each block that is shown has a row, and the last row is the stop or the end.
pub struct LessonPage<'a> {
    pub lesson: &'a Lesson,
    pub faults: Vec<&'a Fault>,
    /// Trouble that belongs to no line of this lesson.
    pub notes: Vec<Message>,
    pub widgets: &'a mut LiveWidgets,
    pub learner: &'a mut Learner,
    pub waits_at: Option<&'a Stop>,
    pub skipped_by_key: bool,
}

impl LessonPage<'_> {
    pub fn row(&mut self, ui: &mut Ui, writer: Writer<'_>, row: usize, is_found: bool) {
        let blocks = shown(self.lesson, self.waits_at);
        match row.checked_sub(1).map(|index| (index, blocks.get(index))) {
            None => self.title(ui, writer),
            Some((_, None)) => return self.footer(ui, writer),
            Some((index, Some(block))) => {
                ui.add_space(gap_above(blocks[..index].last(), block));
                let top = ui.cursor().top();
                self.block(ui, writer, block);
                mark(ui, top, is_found);
            }
        }
        let line_of = |row: usize| {
            row.checked_sub(1).map_or(0, |index| blocks.get(index).map_or(usize::MAX, |block| block.line))
        };
        let lines = line_of(row)..line_of(row + 1);
        for fault in self.faults.iter().filter(|fault| lines.contains(&fault.line)) {
            trouble(ui, &msg!("page-fault", line = fault.line, fault = &fault.message));
        }
    }

    /// The checker may not have come to a widget's error yet. Once it has, its fault is shown instead.
    fn widget(&mut self, ui: &mut Ui, writer: Writer<'_>, embed: &Embed) {
        if let Some(error) = self.widgets.show(ui, writer, self.lesson, embed, self.learner)
            && self.faults.iter().all(|fault| fault.line != embed.line)
        {
            trouble(ui, &msg!("page-fault", line = embed.line, fault = &error));
        }
    }

    fn title(&self, ui: &mut Ui, writer: Writer<'_>) {
        let Lesson { number, front: FrontMatter { minutes, title, .. }, .. } = self.lesson;
        let label = match minutes {
            Some(minutes) => msg!("page-number-and-minutes", number = number, minutes = minutes),
            None => msg!("page-number", number = number),
        };
        ui.add_space(ABOVE_TITLE);
        Text::new(label).size(font::CAPTION).muted().show(ui);
        ui.add_space(4.0);
        writer.heading(ui, 1, &Inline::plain(title));
        self.notes.iter().for_each(|note| trouble(ui, note));
        ui.add_space(12.0);
    }

    fn block(&mut self, ui: &mut Ui, writer: Writer<'_>, block: &Block) {
        let is_wide = block.embed().is_some_and(|embed| embed.frame.wide);
        let spare = (ui.clip_rect().width() - 56.0).min(WIDEST_FIGURE) - ui.available_width();
        let room = ui
            .available_rect_before_wrap()
            .expand2(vec2(if is_wide { (spare / 2.0).max(0.0).floor() } else { 0.0 }, 0.0));
        ui.scope_builder(UiBuilder::new().max_rect(room), |ui| {
            writer.block(ui, block, &mut |ui, embed| self.widget(ui, writer, embed));
        });
    }

    fn footer(&mut self, ui: &mut Ui, writer: Writer<'_>) {
        if let Some(stop) = self.waits_at {
            ui.add_space(20.0);
            let embed = self.lesson.blocks[stop.block].embed();
            let invitation = embed.and_then(|embed| self.widgets.invitation(self.lesson, embed));
            let skip = ending::waiting(ui, invitation.unwrap_or(msg!("page-wait-answer")));
            if skip.clicked() {
                self.learner.pass(stop);
                self.skipped_by_key = skip.has_focus();
            }
        } else {
            ui.add_space(32.0);
            ending::end_card(ui, writer.course.edition(writer.language), self.lesson, self.learner);
        }
        ui.add_space(BELOW_PAGE);
    }
}

pub fn shown<'a>(lesson: &'a Lesson, waits_at: Option<&Stop>) -> &'a [Block] {
    &lesson.blocks[..waits_at.map_or(lesson.blocks.len(), |stop| stop.block + 1)]
}

/// With no terms, this is the page of a folder that holds no lessons.
pub fn glossary_row(
    ui: &mut Ui,
    writer: Writer<'_>,
    terms: &[&Term],
    notes: &[Message],
    row: usize,
    is_found: bool,
) {
    match row.checked_sub(1).map(|index| terms.get(index)) {
        None => {
            ui.add_space(ABOVE_TITLE);
            let (title, lead) = match terms {
                [] => (tr!("page-no-lessons"), tr!("page-no-lessons-lead")),
                _ => (tr!("page-glossary"), tr!("page-glossary-lead")),
            };
            writer.heading(ui, 1, &Inline::plain(title));
            writer.coloured(kit::palette(ui).muted).inline(ui, &Inline::plain(lead));
            notes.iter().for_each(|note| trouble(ui, note));
        }
        Some(Some(term)) => {
            ui.add_space(20.0);
            let top = ui.cursor().top();
            writer.heading(ui, 3, &Inline::plain(&term.name));
            writer.blocks(ui, &term.definition);
            mark(ui, top, is_found);
        }
        Some(None) => ui.add_space(BELOW_PAGE),
    }
}

/// A bar in the margin, beside what the reader looked for.
fn mark(ui: &Ui, top: f32, is_found: bool) {
    if is_found {
        let drawn = ui.min_rect();
        let bar =
            Rect::from_min_max(pos2(drawn.left() - 13.0, top), pos2(drawn.left() - 10.0, drawn.bottom()));
        ui.painter().rect_filled(bar, 2, kit::palette(ui).focus);
    }
}

fn trouble(ui: &mut Ui, message: &Message) {
    ui.add_space(8.0);
    let palette = kit::palette(ui);
    let frame = kit::card_frame(ui).fill(palette.bad_fill).stroke((1.0, palette.bad));
    frame.inner_margin(Margin::symmetric(12, 8)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        kit::error_line(ui, message);
    });
}
