//! Figures for misère play, Wythoff's game and octal games.

mod beatty;
mod code;
mod conventions;
mod formula;
mod misere_rule;
mod period_test;
mod sieve;

use eframe::egui::Ui;

use super::figure;

/// Two panes side by side, or one above the other where there is no room.
fn panes(ui: &mut Ui, mut pane: impl FnMut(&mut Ui, usize)) {
    if !figure::is_wide(ui) {
        return (0..2).for_each(|index| pane(ui, index));
    }
    ui.columns(2, |columns| {
        for (index, column) in columns.iter_mut().enumerate() {
            column.vertical(|ui| pane(ui, index));
        }
    });
}
