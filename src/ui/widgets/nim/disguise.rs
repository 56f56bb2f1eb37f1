//! A game of coins, which its board can turn into piles.

use eframe::egui::Ui;

use crate::lesson::widgets::nim::Disguise;
use crate::ui::boards::Live;
use crate::ui::widgets::{Card, Draw, board};

impl Draw for Disguise {
    type View = (board::View, Live);

    fn draw(&mut self, ui: &mut Ui, (view, live): &mut Self::View, card: &mut Card<'_>) {
        match self {
            Self::Game(game) => game.draw(ui, view, card),
            Self::Exercise(beat) => beat.draw(ui, live, card),
        }
    }
}
