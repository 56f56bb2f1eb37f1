//! Taking from a row: stones from its end, pins from anywhere, or nothing at all but a cut.

use std::ops::Range;

use eframe::egui::{Rangef, Rect, Shape, Ui, Vec2, pos2, vec2};

use super::{Piles, Row, paint_pile};
use crate::games::octal::Octal;
use crate::msg;
use crate::theory::Aim;
use crate::ui::boards::Mode;
use crate::ui::boards::handle::{Handle, Landing, Shown};
use crate::ui::boards::stone_row::Piece;
use crate::ui::kit::{NodeShape, palette};

/// More outlines than these beside the first would tangle.
const MOST_DASHED: usize = 3;

pub(super) fn show(ui: &Ui, row: &Row<'_>, mut handle: Handle<'_>) {
    let from_end = row.piles == Piles::FromEnd;
    match row.piles {
        _ if row.term_view.board.mode != Mode::Play => {}
        Piles::FromEnd => end_targets(ui, row, &mut handle),
        Piles::Pawns => pawn_targets(ui, row, &mut handle),
        _ => inner_targets(ui, row, &mut handle),
    }
    let shown = handle.finish(ui);
    let taken =
        |Aim(count, left): Aim| if from_end { row.size - count..row.size } else { left..left + count };
    let first = shown.first();
    if let Some(first) = first {
        outline(ui, row, first, taken(first.aim), shown.len() - 1);
    }
    for other in shown.iter().skip(1).take(MOST_DASHED) {
        dashed(ui, row, taken(other.aim));
    }
    let aimed = first.filter(|first| first.is_aimed);
    paint_pile(
        ui,
        row,
        aimed.map_or(0..0, |first| taken(first.aim)),
        aimed.map_or(Vec2::ZERO, |first| first.dragged),
    );
}

/// A stone stands for the move that takes it and those after it. Where some do not, a dot marks those that do.
fn end_targets(ui: &Ui, row: &Row<'_>, handle: &mut Handle<'_>) {
    let is_any_allowed = (1..=row.size).all(|count| handle.choices.allows(Aim(count, 0)));
    for count in 1..=row.size {
        let stone = row.strip.span(row.size - count..row.size - count + 1);
        if !handle.choices.allows(Aim(count, 0)) {
            handle.refuse_press(ui, stone, || {
                msg!("board-cannot-take", count = count).then(row.term_view.game().rules())
            });
            continue;
        }
        handle.pieces(ui, stone, Aim(count, 0), |pos| Landing::away_from(stone, pos));
        if !is_any_allowed {
            ui.painter().circle_filled(stone.center_bottom() + vec2(0.0, 0.5), 2.0, palette(ui).focus);
        }
    }
}

fn pawn_targets(ui: &Ui, row: &Row<'_>, handle: &mut Handle<'_>) {
    // In a row of two, both pawns make the same move.
    let width = if row.size == 2 { 2 } else { 1 };
    for column in (0..row.size).step_by(width as usize) {
        let pawns = row.strip.span(column..column + width);
        handle.pieces(ui, pawns, Octal::push(column, row.size), |_| Landing::Move);
    }
}

/// A move is clicked at the middle of what it takes: on a pin for one, between two pins for both.
/// Amounts with the same middle share its height.
fn inner_targets(ui: &Ui, row: &Row<'_>, handle: &mut Handle<'_>) {
    let mut takes: Vec<u64> = row.term_view.game().downcast().into_iter().flat_map(Octal::amounts).collect();
    let fits = |take: u64| [0, 1].into_iter().any(|left| handle.choices.allows(Aim(take, left)));
    takes.retain(|&take| fits(take));
    let has_both_parities = takes.iter().any(|take| take % 2 != takes[0] % 2);
    let half_width = row.strip.pitch / if has_both_parities { 4.0 } else { 2.0 };
    let lane = row.strip.span(0..1).y_range();
    for twice_middle in 1..2 * row.size {
        let fitting = takes.iter().filter(|&&take| take <= twice_middle && (twice_middle - take) % 2 == 0);
        let aims = fitting.map(|&take| Aim(take, (twice_middle - take) / 2));
        let aims: Vec<Aim> = aims.filter(|&aim| handle.choices.allows(aim)).collect();
        let (x, height) = (row.strip.x(twice_middle as f32 / 2.0), lane.span() / aims.len().max(1) as f32);
        for (at, &aim) in aims.iter().enumerate() {
            let top = lane.min + height * at as f32;
            let place = Rect::from_x_y_ranges(Rangef::point(x).expand(half_width), top..=top + height);
            handle.pieces(ui, place, aim, |pos| Landing::away_from(place, pos));
        }
    }
    let pointed = ui.pointer_hover_pos().map(|pos| ((pos.x - row.strip.start.x) / row.strip.pitch) as u64);
    if let Some(pin) = pointed.filter(|&pin| pin < row.size) {
        let reason = || msg!("board-no-such-move").then(row.term_view.game().rules());
        handle.refuse_press(ui, row.strip.span(pin..pin + 1), reason);
    }
}

fn outline(ui: &Ui, row: &Row<'_>, shown: &Shown, taken: Range<u64>, more: usize) {
    let rect = row.strip.span(taken.clone());
    if taken.is_empty() {
        ui.painter().rect_filled(rect.expand2(vec2(1.5, 2.0)), 2, shown.emphasis.colour(ui));
    } else {
        let radius = if row.strip.piece == Piece::Stone { rect.height() / 2.0 } else { 10.0 };
        shown.emphasis.outline(ui, rect.expand2(vec2(2.0, 0.0)), radius);
    }
    shown.caption_among(ui, pos2(rect.center().x, row.caption_y()), row.area.x_range(), more);
}

fn dashed(ui: &Ui, row: &Row<'_>, taken: Range<u64>) {
    let rect = row.strip.span(taken).expand2(vec2(1.0, -1.0));
    let mut line = if row.strip.piece == Piece::Stone { NodeShape::N } else { NodeShape::P }.outline(rect);
    line.extend(line.first().copied());
    ui.painter().extend(Shape::dashed_line(&line, (1.2, palette(ui).focus), 4.0, 3.0));
}
