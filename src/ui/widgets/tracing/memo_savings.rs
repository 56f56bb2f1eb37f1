//! A pile to resize, over the two counts of calls and their plot.

use eframe::egui::Ui;

use crate::lesson::widgets::tracing::MemoSavings;
use crate::msg;
use crate::theory::trace::Growth;
use crate::ui::kit::{self, Job};
use crate::ui::trace::growth;
use crate::ui::widgets::{Card, Draw, figure};

impl Draw for MemoSavings {
    type View = Option<Job<Option<Growth>>>;

    fn draw(&mut self, ui: &mut Ui, view: &mut Self::View, _: &mut Card<'_>) {
        let is_new = view.is_none();
        let job = view.get_or_insert_default();
        kit::row(ui, |ui| {
            let size = &mut self.pile.size;
            if figure::labelled_stepper(ui, msg!("tracing-pile"), size, 0..=Self::LARGEST) || is_new {
                let position = self.pile.position();
                job.start(ui, move |work| Growth::of(&position, work));
            }
            job.poll();
            job.status(ui);
        });
        if let Some(Some(counts)) = job.value() {
            ui.scope(|ui| {
                ui.set_opacity(if job.is_stale() { 0.5 } else { 1.0 });
                growth::show(ui, counts, 260.0);
            });
        }
    }
}
