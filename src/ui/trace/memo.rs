//! The memo: a strip of cells, or a grid for pairs.

use eframe::egui::{Align2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::Moment;
use super::camera::{Camera, View, Viewport, whole_cells};
use crate::msg;
use crate::text::{Message, excerpt, grouped};
use crate::theory::trace::{Approach, Node};
use crate::tracer::{Cell, MemoLayout, words};
use crate::ui::kit::{self, NodeShape, font};

pub const STRIP_HEIGHT: f32 = 56.0;
/// Under the cells of a strip, where there is room.
pub const STONES_HEIGHT: f32 = 22.0;
const HEADINGS: f32 = 19.0;

pub fn title(moment: &Moment<'_>) -> Message {
    let trace = &moment.recording.trace;
    let title =
        if trace.approach() == Approach::BottomUp { msg!("tracer-table") } else { msg!("tracer-memo") };
    match trace.games() {
        [_] => title,
        games => msg!(
            "tracer-memo-of",
            title = title,
            game = excerpt(games[moment.recording.game_at(moment.step)].name())
        ),
    }
}

pub fn show(ui: &mut Ui, rect: Rect, moment: &Moment<'_>, camera: &mut Camera) {
    let (layout, trace) = (moment.recording.memo_at(moment.step), &moment.recording.trace);
    let (columns, rows) = layout.size();
    let side = layout
        .row_heading(rows.saturating_sub(1))
        .map_or(0.0, |last| 7.5 * last.to_string().len() as f32 + 10.0);
    let has_stones = !layout.is_grid() && rect.height() >= STRIP_HEIGHT + STONES_HEIGHT;
    let below = if has_stones { STONES_HEIGHT } else { 0.0 };
    let cells = Rect::from_min_max(rect.min + vec2(side, HEADINGS), rect.max - vec2(0.0, below));
    let least = vec2((layout.widest.min(24) as f32 * 7.3 + 10.0).max(30.0), 28.0);
    let cell = (cells.size() / vec2(columns as f32, rows as f32)).min(vec2(48.0, 40.0)).max(least).floor();
    let cell = if cell.x * columns as f32 > cells.width() { cell.max(vec2(38.0, 0.0)) } else { cell };
    let cell = cell + vec2(0.0, below);
    let cells = whole_cells(cells.with_max_y(rect.bottom()), cell);
    let content = [0.0..columns as f64, 0.0..rows as f64];
    let viewport = Viewport { cell, content, centred: false, takes_wheel: moment.takes_wheel };
    if let Some((column, row)) = moment.step.call().map(|call| layout.place_of(call.node())) {
        let most = ((cells.size() / cell - Vec2::splat(0.5)) / 2.0).floor();
        let margin = [most.x.min(8.0), most.y.min(1.0)].map(f64::from);
        camera.follow(cells, &viewport, [column as f64, row as f64], margin, moment.step.index());
    }
    let summary = msg!("tracer-memo-summary", count = grouped(moment.step.returns_so_far()));
    let (view, _) = camera.view(ui, cells, &viewport, summary);
    headings(ui, rect, &view, moment, layout);
    for row in view.visible(1, rows) {
        for column in view.visible(0, columns) {
            let place =
                Rect::from_min_size(view.place(column as f64, row as f64), cell).shrink2(vec2(2.5, 2.0));
            let (place, stones) = place.split_top_bottom_at_y(place.bottom() - below);
            match layout.node_at(trace, column, row) {
                Some(node) => {
                    if has_stones {
                        Moment::stones(&view.ui, stones.shrink(3.0), node, None, 7.5);
                    }
                    entry(&view.ui, place, moment, node);
                }
                None if layout.is_grid() => {
                    view.ui.painter().circle_filled(place.center(), 1.5, kit::palette(ui).line);
                }
                None => empty_box(&view.ui, place),
            }
        }
    }
}

fn headings(ui: &Ui, rect: Rect, view: &View, moment: &Moment<'_>, layout: &MemoLayout) {
    let (font, colour, (columns, rows)) = (font::mono(font::SMALL), kit::palette(ui).muted, layout.size());
    let top = ui.painter().with_clip_rect(rect.with_min_x(view.rect.left()));
    for column in view.visible(0, columns) {
        let mut heading = layout.heading(&moment.recording.trace, column);
        if let Some((end, _)) = heading.char_indices().nth(24) {
            heading.replace_range(heading.floor_char_boundary(end - 1).., "…");
        }
        top.text(
            pos2(view.place(column as f64 + 0.5, 0.0).x, rect.top()),
            Align2::CENTER_TOP,
            heading,
            font.clone(),
            colour,
        );
    }
    let side = ui.painter().with_clip_rect(rect.with_min_y(view.rect.top()));
    for (row, heading) in view.visible(1, rows).filter_map(|row| Some((row, layout.row_heading(row)?))) {
        let at = pos2(view.rect.left() - 6.0, view.place(0.0, row as f64 + 0.5).y);
        side.text(at, Align2::RIGHT_CENTER, heading, font.clone(), colour);
    }
}

fn entry<'a>(ui: &Ui, rect: Rect, moment: &Moment<'a>, node: Node<'a>) {
    let (palette, painter, position) = (kit::palette(ui), ui.painter(), words::name(node));
    if moment.is_lit(node) {
        painter.rect_filled(rect.expand(2.5), 8, palette.focus.gamma_multiply(0.45));
        painter.rect_filled(rect, 6, palette.card);
    }
    let cell = Cell::of(node, moment.step);
    match cell {
        Cell::Known(value) => {
            kit::Node::badge(NodeShape::of_value(value), value)
                .focus(moment.is_current(node))
                .paint(painter, rect);
        }
        _ if moment.is_current(node) => {
            painter.rect(rect, 6, palette.focus_fill, (1.5, palette.focus), StrokeKind::Inside);
        }
        _ => empty_box(ui, rect),
    }
    let name = match cell {
        Cell::Known(value) => msg!("tracer-cell-known", position = position, value = value),
        Cell::Empty => msg!("tracer-cell-empty", position = position),
        Cell::Open => {
            painter.text(
                rect.center() - 3.0 * Vec2::Y,
                Align2::CENTER_CENTER,
                "…",
                font::mono(font::CODE),
                palette.ink,
            );
            msg!("tracer-cell-open", position = position)
        }
    };
    moment.piece(ui, rect, ui.scope_id().with(node.index()), node, name);
}

fn empty_box(ui: &Ui, rect: Rect) {
    let mut outline = NodeShape::P.outline(rect.shrink(0.5));
    outline.push(outline[0]);
    ui.painter().extend(Shape::dashed_line(
        &outline,
        Stroke::new(1.0, kit::palette(ui).muted.gamma_multiply(0.4)),
        3.0,
        3.0,
    ));
}
