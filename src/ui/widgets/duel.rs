//! A figure in which the learner plays the computer, and a sentence comments on the play.

use eframe::egui::Ui;

use super::footer::footer;
use crate::lesson::widgets::{Remark, Tone};
use crate::play::Session;
use crate::ui::boards::{Live, panels};

/// Undo, and `remark`. That is about a whole round, so it waits for the computer's answer.
pub fn comment(ui: &mut Ui, live: &Live, session: &mut Session, remark: Remark) {
    let waiting = live.turn(session).filter(|_| session.computer_to_move().is_some() && !live.is_over());
    footer(ui, &waiting.map_or(remark, |turn| Tone::Plain.says(turn)), &[], |ui| panels::undo(ui, session));
}
