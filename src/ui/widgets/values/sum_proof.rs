//! The proof that a sum may be played as Nim.

use eframe::egui::Ui;

use super::sum_rows::{Event, SumRows};
use crate::lesson::widgets::values::sum_proof::{ProofStep, SumProof};
use crate::msg;
use crate::ui::kit;
use crate::ui::widgets::set_tiles::SetTiles;
use crate::ui::widgets::{Card, Draw, figure};

impl Draw for SumProof {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), _: &mut Card<'_>) {
        let can_move = self.stage() == ProofStep::NeverSame;
        let rows = SumRows { bit: self.bit(), can_move, lit_pile: self.lit_pile(), take: self.shown_move() };
        match rows.show(ui, &mut self.sum) {
            Some(Event::Edited) => self.edited(),
            Some(Event::Moved(take)) => self.try_move(take),
            None => {}
        }
        kit::card_title(ui, msg!("values-proof-reached"));
        let (reached, total) = (self.reached(), self.sum.total());
        let count = if reached.iter().chain([&total]).all(|&number| number < 8) { 8 } else { 16 };
        let tiles = SetTiles::new(&reached, count)
            .scan(self.stage() == ProofStep::Mex)
            .lit(self.lit_total())
            .show(ui);
        for target in 0..total {
            if tiles.button(ui, target, msg!("values-proof-aim", y = target)).clicked() {
                self.aim_at(target);
            }
        }
        let sentences = self.sentences();
        figure::steps(ui, &mut self.step, sentences);
    }
}
