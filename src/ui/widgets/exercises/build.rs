//! Building a position, or a set.

use eframe::egui::Ui;

use super::board;
use super::parts::{answer_row, check_button, checklist, feedback, question};
use crate::games::registry;
use crate::lesson::widgets::exercises::{BuildPosition, BuildSet, Finding};
use crate::lesson::widgets::written::{code, set};
use crate::ui::boards::{Board, BoardEvent, Mode};
use crate::ui::kit::{self, Button, Job, Text, TextField};
use crate::ui::widgets::{Card, Draw};
use crate::{msg, tr};

#[derive(Default)]
pub struct BuildView {
    inspection: Job<Vec<Finding>>,
    /// For each game, its numbers as typed, and whether they could not be read.
    fields: Vec<(String, bool)>,
}

impl Draw for BuildPosition {
    type View = BuildView;

    fn draw(&mut self, ui: &mut Ui, view: &mut BuildView, card: &mut Card<'_>) {
        question(ui, card, msg!("exercise-ask-build"));
        checklist(ui, self.checklist());
        board::rules(ui, &self.draft);
        if let Some(BoardEvent::Edit(edit)) = Board::new(&self.draft, Mode::Edit).show(ui).event {
            self.edit(&edit);
            *view = BuildView::default();
        }
        answer_row(ui, card, |ui| view.controls(ui, self));
        view.inspection.poll();
        if let Some(findings) = view.inspection.take() {
            self.accept(findings);
            ui.request_repaint();
        }
        view.inspection.status(ui);
        feedback(ui, &self.marking);
    }
}

impl BuildView {
    fn controls(&mut self, ui: &mut Ui, exercise: &mut BuildPosition) {
        let count = exercise.draft.terms.len();
        if self.fields.len() != count {
            self.fields = (0..count).map(|term| (exercise.numbers(term), false)).collect();
        }
        let mut is_entered = false;
        for (term, (text, is_unread)) in self.fields.iter_mut().enumerate() {
            let game = registry::entry_of(&*exercise.draft.terms[term].game);
            Text::new(if term == 0 { game.keyword.to_owned() } else { format!("+ {}", game.keyword) })
                .mono()
                .muted()
                .no_wrap()
                .show(ui);
            let name = if count == 1 {
                tr!("exercise-numbers")
            } else {
                tr!("exercise-numbers-of", number = term + 1)
            };
            let width = if count == 1 { 180.0 } else { 96.0 };
            let field = TextField::new(name, text).mono().width(width).invalid(*is_unread).show(ui);
            if field.changed() {
                *is_unread = !exercise.type_numbers(term, text);
                self.inspection = Job::default();
                ui.request_repaint();
            }
            if TextField::entered(&field) {
                field.request_focus();
                is_entered = true;
            }
        }
        let is_read = self.fields.iter().all(|(_, is_unread)| !is_unread);
        if (check_button(ui).clicked() || is_entered) && is_read {
            let inspection = exercise.inspection();
            self.inspection.start(ui, move |work| inspection.run(work));
        }
    }
}

impl Draw for BuildSet {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), card: &mut Card<'_>) {
        question(ui, card, self.question());
        kit::row(ui, |ui| {
            for number in 0..=self.most {
                let button =
                    Button::new(number).mono().min_width(40.0).selected(self.members.contains(&number));
                if button.name(tr!("widget-member", number = number)).show(ui).clicked() {
                    self.toggle(number);
                }
            }
        });
        answer_row(ui, card, |ui| {
            if check_button(ui).clicked() {
                self.submit();
            }
            kit::label(ui, msg!("exercise-your-set", set = code(set(self.members.iter().copied()))));
        });
        feedback(ui, &self.marking);
    }
}
