//! The small parts that figures share.

use std::ops::RangeInclusive;

use eframe::egui::{Align, Align2, Layout, Pos2, Rect, Ui, Vec2, vec2};

use crate::lesson::widgets::{Remark, Tone};
use crate::text::Message;
use crate::ui::boards::paint::{self, Look};
use crate::ui::kit::{self, Stepper, Text, font};
use crate::ui::widgets::footer::footer;
use crate::ui::widgets::steps::step_buttons;

/// Below this width, what stands side by side is stacked.
const WIDE: f32 = 540.0;

pub fn is_wide(ui: &Ui) -> bool {
    ui.available_width() >= WIDE
}

pub fn square(centre: Pos2, side: f32) -> Rect {
    Rect::from_center_size(centre, Vec2::splat(side))
}

pub fn say(ui: &mut Ui, words: Message) {
    remark(ui, Tone::Plain, words);
}

pub fn remark(ui: &mut Ui, tone: Tone, words: Message) {
    footer(ui, &tone.says(words), &[], |_| {});
}

/// Back and Next beside the sentence of `step`, with room for the longest so that the page stays still.
pub fn steps(ui: &mut Ui, step: &mut usize, sentences: impl IntoIterator<Item = Message>) {
    let remarks: Vec<Remark> = sentences.into_iter().map(|words| Tone::Plain.says(words)).collect();
    footer(ui, &remarks[*step], &remarks.iter().collect::<Vec<_>>(), |ui| {
        *step = step_buttons(ui, *step, remarks.len()).unwrap_or(*step);
    });
}

/// Controls that a row wraps as one piece.
pub fn together<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let layout = Layout::left_to_right(Align::Center);
    ui.allocate_ui_with_layout(vec2(width, kit::CONTROL_HEIGHT), layout, contents).inner
}

/// A stepper after its name. Says whether the number changed.
pub fn labelled_stepper(ui: &mut Ui, name: Message, number: &mut u64, range: RangeInclusive<u64>) -> bool {
    let (label, digits) = (Text::new(&name).muted().no_wrap(), range.end().to_string().len().max(2));
    let indent = label.width(ui) + ui.spacing().item_spacing.x;
    together(ui, indent + Stepper::width_for(digits), |ui| {
        label.show(ui);
        Stepper::new(name, number).range(range).digits(digits).show(ui).changed()
    })
}

/// A cross of its own, for a row too tight for a mark on each node's corner.
pub fn cross(ui: &Ui, centre: Pos2) {
    ui.painter().text(centre, Align2::CENTER_CENTER, "✗", font::bold(font::CONTROL), kit::palette(ui).bad);
}

pub fn equation(ui: &mut Ui, text: String) {
    Text::new(text).mono().bold().truncate().show(ui);
}

/// A column of stones that stands on `foot`.
pub fn tower(ui: &Ui, foot: Pos2, stones: u64, pitch: f32) {
    for level in 0..stones {
        paint::stone_as(ui, foot - vec2(0.0, (level as f32 + 0.5) * pitch), 0.44 * pitch, Look::Solid);
    }
}

/// Two panes side by side, or one above the other where there is no room.
pub fn panes(ui: &mut Ui, mut pane: impl FnMut(&mut Ui, usize)) {
    if !is_wide(ui) {
        return (0..2).for_each(|index| pane(ui, index));
    }
    ui.columns(2, |columns| {
        for (index, column) in columns.iter_mut().enumerate() {
            column.vertical(|ui| pane(ui, index));
        }
    });
}
