//! Split Nim: one click chooses the first new pile, and another the second.

use eframe::egui::{Key, Rect, Ui, Vec2, pos2, vec2};

use super::{Row, paint_pile};
use crate::msg;
use crate::theory::Aim;
use crate::ui::boards::handle::Handle;
use crate::ui::boards::paint::{self, Emphasis};
use crate::ui::kit::palette;

pub(super) fn show(ui: &Ui, row: &Row<'_>, mut handle: Handle<'_>) {
    let pointed = handle.takes_moves().then(|| targets(ui, row, &mut handle)).flatten();
    let held = *handle.held();
    let shown = handle.finish(ui).into_iter().next();
    let rect = row.strip.span(0..row.size).expand2(vec2(2.0, 2.0));
    let at = pos2(rect.center().x, row.caption_y() + 2.0);
    match (shown, held.or(pointed)) {
        (Some(shown), _) if shown.is_aimed => {
            two_piles(ui, row, rect, shown.emphasis, [Some(shown.aim.0), Some(shown.aim.1)]);
            shown.caption(ui, at, row.area.x_range());
        }
        (_, Some(first)) => {
            two_piles(ui, row, rect, Emphasis::Aimed, [Some(first), None]);
            let words =
                if held.is_some() { msg!("board-now-second") } else { msg!("board-first-new", size = first) };
            paint::line(ui, at, row.area.x_range(), words, palette(ui).ink);
        }
        (shown, None) => {
            if let Some(shown) = shown {
                shown.emphasis.outline(ui, rect, rect.height() / 2.0);
                shown.caption(ui, at, row.area.x_range());
            }
            paint_pile(ui, row, 0..0, Vec2::ZERO);
        }
    }
}

/// A new pile has the stones before the one that is clicked. Returns the size pointed at for the first.
fn targets(ui: &Ui, row: &Row<'_>, handle: &mut Handle<'_>) -> Option<u64> {
    let (held, mut pointed) = (*handle.held(), None);
    let is_dropped =
        |input: &eframe::egui::InputState| input.key_pressed(Key::Escape) || input.pointer.any_click();
    if ui.input(is_dropped) {
        *handle.held() = None;
    }
    for size in 0..row.size {
        let rect = row.strip.span(size..size + 1);
        if let Some(first) = held {
            handle.target(ui, rect, Aim(first, size));
            continue;
        }
        let spot = handle.spot(ui, rect, ("first", size), || msg!("board-first-new", size = size));
        pointed = pointed.or(spot.hovered().then_some(size));
        if spot.clicked() {
            *handle.held() = Some(size);
            ui.request_repaint();
        }
    }
    pointed
}

/// The new piles, one above the other, in the place of the old one.
fn two_piles(ui: &Ui, row: &Row<'_>, rect: Rect, emphasis: Emphasis, sizes: [Option<u64>; 2]) {
    emphasis.outline(ui, rect, 10.0);
    let radius = 0.19 * rect.height().min(2.0 * row.strip.pitch);
    for (size, side) in sizes.into_iter().zip([-1.0, 1.0]) {
        for at in 0..row.size {
            let centre = row.strip.centre(at) + vec2(0.0, side * 0.22 * rect.height());
            match size {
                Some(size) if at < size => paint::stone(ui, centre, radius, 1.0),
                _ => paint::ghost(ui, centre, radius),
            }
        }
    }
}
