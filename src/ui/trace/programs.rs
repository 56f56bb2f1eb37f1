//! The right program beside one with a mistake.

use eframe::egui::{Rect, StrokeKind, Ui, UiBuilder, vec2};

use crate::msg;
use crate::text::Message;
use crate::theory::trace::Step;
use crate::tracer::{Recording, bug};
use crate::ui::kit::{self, Text, font};

pub const HEIGHT: f32 = 76.0;

/// `other` heads the faulty program.
pub fn show(ui: &mut Ui, rect: Rect, recording: &Recording, step: Step<'_>, other: Message) {
    let Some(comparison) = &recording.comparison else { return };
    let (palette, has_parted) = (kit::palette(ui), recording.parting() == Some(step.index()));
    let (left, right) = rect.split_left_right_at_fraction(0.5);
    let looks = [
        (left.with_max_x(left.right() - 4.0), msg!("tracer-bug-right"), palette.good_fill, palette.good),
        (right.with_min_x(right.left() + 4.0), other, palette.bad_fill, palette.bad),
    ];
    for (index, ((rect, title, fill, edge), side)) in
        looks.into_iter().zip(bug::sides(recording, comparison, step)).enumerate()
    {
        let (fill, edge) = if has_parted { (fill, edge) } else { (palette.card, palette.line) };
        ui.painter().rect(rect, kit::CARD_RADIUS, fill, (1.0, edge), StrokeKind::Inside);
        let inside = UiBuilder::new().id_salt(("program", index)).max_rect(rect.shrink2(vec2(12.0, 7.0)));
        let ui = &mut ui.new_child(inside);
        ui.spacing_mut().item_spacing.y = 0.0;
        Text::new(title).caption().truncate().show(ui);
        Text::new(side.state).mono().size(font::CODE).truncate().show(ui);
        let doing = Text::new(side.doing).truncate();
        if has_parted { doing.bold() } else { doing }.show(ui);
    }
}
