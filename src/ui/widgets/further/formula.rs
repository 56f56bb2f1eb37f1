use eframe::egui::Ui;

use crate::lesson::widgets::further::formula::{Attempt, LARGEST, WythoffFormula};
use crate::msg;
use crate::ui::kit::{self, Button, Node, Text};
use crate::ui::widgets::{Card, Draw, figure};

impl Draw for WythoffFormula {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), _: &mut Card<'_>) {
        let mut k = self.k();
        figure::labelled_stepper(ui, msg!("further-formula-k"), &mut k, 0..=LARGEST);
        kit::row(ui, |ui| {
            for &suggested in &self.tries {
                if Button::new(format!("k = {suggested}")).mono().selected(suggested == k).show(ui).clicked()
                {
                    k = suggested;
                    ui.request_repaint();
                }
            }
        });
        if k != self.k() {
            self.set(k);
        }
        self.attempts.iter().for_each(|attempt| show(ui, attempt));
    }
}

fn show(ui: &mut Ui, attempt: &Attempt) {
    kit::divider(ui);
    ui.horizontal_top(|ui| {
        let outcome = attempt.outcome;
        Node::outcome(outcome).show(ui, 32.0, outcome);
        ui.add_space(4.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            kit::card_title(ui, &attempt.method);
            Text::new(format!("{:?}", attempt.pair)).mono().bold().show(ui);
            match attempt.refutation {
                Some((a, b)) => kit::error_line(ui, msg!("further-formula-refuted", a = a, b = b)),
                None => kit::success_line(ui, msg!("further-formula-right")),
            };
        });
    });
}
