//! What the boards for pairs share: a tile for each pair, headed by its two numbers.

use eframe::egui::{Rect, StrokeKind, Ui, vec2};

use super::paint;
use super::term_view::{TermView, digits};
use super::tiles::Tiles;
use crate::theory::Term;
use crate::ui::kit::{CONTROL_HEIGHT, Stepper, palette};

pub fn tiles(term: &Term) -> Tiles {
    Tiles { count: term.parts.len(), least: vec2(290.0, 200.0), most_height: f32::INFINITY }
}

/// `draw` is given the index of each pair, and the room under its numbers.
pub fn show(
    ui: &mut Ui,
    term_view: &TermView<'_>,
    rect: Rect,
    draw: fn(&mut Ui, &TermView<'_>, usize, Rect),
) {
    tiles(term_view.term).show(ui, rect, term_view.id, |ui, index, tile| {
        let tile = if term_view.term.parts.len() > 1 { tile.shrink(2.0) } else { tile };
        let body = head(ui, term_view, index, tile);
        draw(ui, term_view, index, body);
    });
}

/// The top line of a pair's tile, with its two numbers. Returns the rest of the tile.
fn head(ui: &mut Ui, term_view: &TermView<'_>, index: usize, tile: Rect) -> Rect {
    let (part, line) =
        (&term_view.term.parts[index], tile.with_max_y(tile.top() + 40.0).shrink2(vec2(4.0, 0.0)));
    term_view.backdrop(ui, index, tile);
    if term_view.term.parts.len() > 1 {
        ui.painter().rect_stroke(tile, 8, (1.0, palette(ui).line), StrokeKind::Inside);
    }
    let room = term_view.trailer(ui, index, line);
    let (text, widest) = (term_view.game().prose(part), part.sizes().map(digits).max().unwrap_or(1));
    let needed = match term_view.is_editing() {
        true => 2.0 * (Stepper::least_width_for(widest) + 8.0),
        false => 6.6 * text.len() as f32,
    };
    if needed > room.width() && widest > 3 {
        let first = room.with_max_x(room.right().min(room.left() + Stepper::width_for(widest)));
        let second = first.translate(vec2(0.0, CONTROL_HEIGHT + 4.0));
        term_view.number_of(ui, index, 0, first);
        term_view.number_of(ui, index, 1, second);
        return tile.with_min_y(second.bottom()).shrink2(vec2(4.0, 0.0));
    }
    if term_view.is_editing() {
        term_view.steppers(ui, index, room);
    } else {
        let width = room.width().min(10.2 * text.len() as f32 + 2.0);
        paint::number(ui, room.left_center() + vec2(width / 2.0, 0.0), width, 17.0, text, palette(ui).ink);
    }
    tile.with_min_y(line.bottom()).shrink2(vec2(4.0, 0.0))
}
