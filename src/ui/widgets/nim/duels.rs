//! The playground's boards for one pile and for a staircase, with what the computer goes by marked on them.

use eframe::egui::Ui;

use crate::lesson::widgets::nim::{LARGEST_PILE, Rounds, StairsRule};
use crate::ui::boards::Live;
use crate::ui::kit;
use crate::ui::widgets::{Card, Draw, duel};

impl Draw for Rounds {
    type View = Live;

    fn draw(&mut self, ui: &mut Ui, live: &mut Live, _: &mut Card<'_>) {
        live.update(ui, &mut self.session);
        let board = live.board(&self.session).plain().steppers(1..=Self::MOST_STONES);
        let event = board.groups(self.group, self.first_size() / self.group).show(ui).event;
        live.apply(ui, &mut self.session, event);
        let remark = self.remark();
        duel::comment(ui, live, &mut self.session, remark);
    }
}

impl Draw for StairsRule {
    type View = Live;

    fn draw(&mut self, ui: &mut Ui, live: &mut Live, _: &mut Card<'_>) {
        let answer = self.answer().map(|(answer, _)| answer);
        live.update_by(ui, &mut self.session, answer);
        kit::label(ui, self.equation());
        let board = live.board(&self.session).plain().marked_steps(self.first_counted);
        let event = if self.is_exercise { board } else { board.steppers(0..=LARGEST_PILE) }.show(ui).event;
        live.apply(ui, &mut self.session, event);
        let remark = self.remark();
        duel::comment(ui, live, &mut self.session, remark);
    }
}
