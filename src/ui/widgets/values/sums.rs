//! A sum beside its Nim piles, and the proof that it may be played as them.

use eframe::egui::Ui;

use super::sum_rows::{Beside, Event, SumRows};
use crate::lesson::widgets::values::equivalent_piles::EquivalentPiles;
use crate::lesson::widgets::values::sum_proof::{ProofStep, SumProof};
use crate::msg;
use crate::ui::boards::panels;
use crate::ui::kit::{self, Button, NodeShape};
use crate::ui::widgets::set_tiles::SetTiles;
use crate::ui::widgets::{Card, Draw, figure};

impl Draw for EquivalentPiles {
    /// Whether a key has just ended a turn. Its control is then gone, so the keyboard passes to the other side's.
    type View = bool;

    fn draw(&mut self, ui: &mut Ui, passes_keyboard: &mut bool, card: &mut Card<'_>) {
        let (take, can_move) = (self.sum.played().pop(), self.is_learners_turn());
        let (takes_keyboard, lit_pile) = (*passes_keyboard, take.map(|take| take.pile));
        let rows = SumRows { beside: Beside::NimPile, can_move, takes_keyboard, lit_pile, take };
        if let Some(Event::Moved(take)) = rows.show(ui, &mut self.sum) {
            self.sum.play(take);
        }
        if self.is_playable {
            kit::row(ui, |ui| show_turns(ui, self, takes_keyboard));
        }
        figure::say(ui, self.sentence());
        *passes_keyboard =
            self.is_learners_turn() != can_move && !ui.input(|input| input.pointer.any_click());
        card.verdict(ui, NodeShape::of_value(self.sum.total()));
    }
}

fn show_turns(ui: &mut Ui, piles: &mut EquivalentPiles, takes_keyboard: bool) {
    panels::undo(ui, &mut piles.sum.session);
    let answer = piles.answer();
    let button = Button::new(msg!("values-answer")).primary().enabled(answer.is_some()).show(ui);
    match answer {
        Some(take) if button.clicked() => piles.sum.play(take),
        Some(_) if takes_keyboard => button.request_focus(),
        _ => {}
    }
}

impl Draw for SumProof {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), _: &mut Card<'_>) {
        let (beside, can_move) = (Beside::Bits(self.bit()), self.stage() == ProofStep::NeverSame);
        let rows = SumRows {
            beside,
            can_move,
            takes_keyboard: false,
            lit_pile: self.lit_pile(),
            take: self.shown_move(),
        };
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
