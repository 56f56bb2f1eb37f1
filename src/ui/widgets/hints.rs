//! Hints and the solution, as they are revealed.

use eframe::egui::Ui;

use crate::lesson::widgets::{Help, Hint, Prose, Words};
use crate::ui::kit::{self, Text};
use crate::{msg, tr};

/// The label of the button that reveals the next stage, if one is left.
pub fn hint_label(help: &Help, stages: &[Hint]) -> Option<String> {
    help.next(stages).map(|next| match next {
        _ if stages[next].is_solution => tr!("page-show-solution"),
        0 => tr!("page-hint"),
        _ => tr!("page-another-hint"),
    })
}

pub fn show_stages(ui: &mut Ui, help: &mut Help, stages: &[Hint], prose: impl Fn(&mut Ui, Prose)) {
    let newest = help.newest.take();
    for (index, stage) in stages.iter().enumerate().filter(|&(index, _)| help.shows(index)) {
        let frame = kit::inset_frame(ui).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 2.0;
            let name = if stage.is_solution {
                msg!("page-solution")
            } else {
                msg!("page-hint-number", number = index + 1)
            };
            kit::announce(&Text::new(name).caption().show(ui));
            match &stage.words {
                Words::Lesson(words) => prose(ui, *words),
                Words::Widget(message) => kit::announce(&kit::label(ui, message)),
            }
        });
        if newest == Some(index) {
            ui.scroll_to_rect(frame.response.rect.expand(8.0), None);
        }
    }
}
