//! A pile too large to draw, as a labelled bar.

use eframe::egui::{Rect, Ui, pos2, vec2};

use super::{Piles, Row};
use crate::msg;
use crate::theory::Aim;
use crate::ui::boards::handle::Handle;
use crate::ui::boards::paint::{self, CAPTION_HEIGHT};

pub(super) fn place(row: &Row<'_>) -> Rect {
    let height = (row.area.height() - CAPTION_HEIGHT).clamp(28.0, 38.0) - 6.0;
    Rect::from_center_size(pos2(row.area.center().x, row.strip.start.y), vec2(row.area.width(), height))
}

pub(super) fn show(ui: &Ui, row: &Row<'_>, mut handle: Handle<'_>) {
    let whole = place(row);
    handle.bar(ui, whole, |choices, pos| choices.near(f64::from((pos.x - whole.left()) / whole.width())));
    let shown = handle.finish(ui);
    let x = |stones: u64| whole.left() + whole.width() * (stones as f64 / row.size as f64) as f32;
    paint::bar(ui, whole);
    if let Some(shown) = shown.first() {
        let Aim(first, second) = shown.aim;
        let (from, to) = match row.piles {
            Piles::FromEnd => (row.size - first, row.size),
            Piles::Replaced => (first.max(second), row.size),
            _ => (second, second + first),
        };
        let width = (x(to) - x(from)).max(4.0);
        let left = x(from).min(whole.right() - width);
        let band = whole.with_min_x(left).with_max_x(left + width);
        paint::band(ui, band, shown.emphasis);
        shown.caption(
            ui,
            pos2(band.center().x, band.bottom() + 4.0 + CAPTION_HEIGHT / 2.0),
            row.area.x_range(),
        );
    }
    paint::bar_label(ui, whole, row.size, |count| match row.piles {
        Piles::Pins => msg!("board-pins", count = count),
        Piles::Pawns => msg!("board-columns", count = count),
        _ => msg!("board-stones", count = count),
    });
}
