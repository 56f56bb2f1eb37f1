//! The stack: each open call with its own set.

use std::sync::Arc;

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align2, Galley, Painter, Rect, Role, ScrollArea, Sense, StrokeKind, Ui, UiBuilder, WidgetInfo, pos2, vec2,
};

use super::Moment;
use super::camera::{Camera, Viewport, whole_cells};
use crate::msg;
use crate::play::XorTable;
use crate::text::{Message, grouped};
use crate::theory::trace::{Action, Approach, Conclusion};
use crate::tracer::{Frame, words};
use crate::ui::boards::XorColumns;
use crate::ui::kit::{self, NodeShape, Text, Verdict, font};

const MOST_XOR_ROWS: usize = 100;
const TALL_ROW: f32 = 66.0;
/// With no note under the call.
const SHORT_ROW: f32 = 30.0;
const STONES: f32 = 20.0;

pub fn title(moment: &Moment<'_>) -> Message {
    match Frame::count(moment.step) {
        0 => msg!("tracer-stack-empty"),
        _ if moment.recording.trace.approach() == Approach::BottomUp => msg!("tracer-stack-loop"),
        count @ 8.. => msg!("tracer-stack-deep", count = grouped(count)),
        _ => msg!("tracer-stack"),
    }
}

pub fn show(ui: &mut Ui, rect: Rect, moment: &Moment<'_>, camera: &mut Camera) {
    let count = Frame::count(moment.step);
    if let Some(end) = moment.recording.trace.conclusion().filter(|_| count == 0) {
        return conclusion(ui, rect, end, moment.step.action());
    }
    let deepest = if moment.recording.trace.approach() == Approach::BottomUp {
        1
    } else {
        moment.recording.outline.size().1
    };
    let height = if rect.height() >= TALL_ROW * deepest.min(4) as f32 { TALL_ROW } else { SHORT_ROW };
    let cell = vec2(rect.width().max(1.0), height);
    let rect = whole_cells(rect, cell);
    let viewport = Viewport {
        cell,
        content: [0.0..1.0, 0.0..count as f64],
        centred: false,
        takes_wheel: moment.takes_wheel,
    };
    camera.follow(rect, &viewport, [0.0, count.saturating_sub(1) as f64], [0.0; 2], moment.step.index());
    let (view, _) = camera.view(ui, rect, &viewport, msg!("tracer-stack-summary", count = grouped(count)));
    for depth in view.visible(1, count) {
        let gap = if height == TALL_ROW { 8.0 } else { 3.0 };
        let place = Rect::from_min_size(view.place(0.0, depth as f64), cell - vec2(0.0, gap));
        if let Some(frame) = Frame::at(&moment.recording.outline, moment.step, depth) {
            row(&view.ui, place, moment, &frame, depth + 1 == count);
        }
    }
}

/// When the last call has returned, the values and the verdict take the stack's place.
fn conclusion(ui: &mut Ui, rect: Rect, end: &Conclusion, action: Action<'_>) {
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("conclusion").max_rect(rect));
    let shape = if action == Action::Total { NodeShape::Unknown } else { NodeShape::of_value(end.total) };
    Verdict::new(shape).show(ui);
    if (1..=MOST_XOR_ROWS).contains(&end.values.len()) {
        ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
            XorColumns::new(&XorTable::of_numbers(end.values.iter().copied())).show(ui);
        });
    }
}

fn row(ui: &Ui, rect: Rect, moment: &Moment<'_>, frame: &Frame<'_>, is_top: bool) {
    let (palette, painter, node) = (kit::palette(ui), ui.painter(), frame.call.node());
    let (fill, border) =
        if is_top { (palette.focus_fill, palette.focus) } else { (palette.page, palette.line) };
    let border = if moment.is_lit(node) { (2.5, palette.focus) } else { (1.0, border) };
    painter.rect(rect, kit::CARD_RADIUS, fill, border, StrokeKind::Inside);
    let inside = rect.shrink2(vec2(12.0, 0.0));
    let line = inside.with_max_y(inside.top() + rect.height().min(38.0));
    let name =
        one_line(ui, Text::new(words::call(node)).mono().bold().size(font::CODE).job(ui), line.width() * 0.6);
    let set_room = line.with_min_x(line.left() + name.size().x + 8.0);
    painter.galley(pos2(line.left(), line.center().y - name.size().y / 2.0), name, palette.ink);
    // The set is made only once the memo has failed to answer.
    let is_asking_memo =
        is_top && moment.step.action() == Action::Enter && frame.call.trace().approach() == Approach::Memo;
    let has_set = !frame.call.is_from_memo() && !is_asking_memo;
    let set_left = if has_set { paint_set(painter, set_room, frame) } else { line.right() };
    let stones = set_room.with_min_x(set_room.left().max(line.left() + 60.0)).with_max_x(set_left - 8.0);
    let stones = stones.with_max_x(stones.right().min(stones.left() + 0.4 * line.width()));
    Moment::stones(
        ui,
        Rect::from_center_size(stones.center(), vec2(stones.width(), STONES)),
        node,
        frame.attempt,
        12.0,
    );
    if rect.height() > SHORT_ROW {
        let set = |words: &Message| {
            one_line(ui, Text::new(words).size(font::CAPTION).muted().job(ui), inside.width())
        };
        let note = Some(set(&frame.note)).filter(|note| !note.elided).unwrap_or_else(|| set(&frame.doing));
        painter.galley(pos2(inside.left(), line.bottom() - 6.0), note, palette.muted);
    }
    let response = ui.interact(rect, ui.scope_id().with(frame.call.depth()), Sense::hover());
    let name =
        || msg!("tracer-frame", call = words::call(node), set = words::set(&frame.seen), note = &frame.note);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name().to_string()));
    moment.point(&response, node);
}

fn one_line(ui: &Ui, mut job: LayoutJob, width: f32) -> Arc<Galley> {
    job.wrap = TextWrapping::truncate_at_width(width);
    ui.painter().layout_job(job)
}

/// `seen { 0 1 }` from the right. If there is no room for all, it shows the values round the one in hand.
/// Returns its left edge.
fn paint_set(painter: &Painter, room: Rect, frame: &Frame<'_>) -> f32 {
    let palette = kit::palette(painter.ctx());
    let chip = 8.0 * frame.seen.last().map_or(1, |largest| largest.to_string().len()) as f32 + 14.0;
    let fitting = (((room.width() - 92.0) / (chip + 3.0)) as usize).max(1).min(frame.seen.len());
    let in_hand =
        frame.touched.map_or(frame.seen.len(), |value| frame.seen.partition_point(|&seen| seen <= value));
    let shown = in_hand.saturating_sub(fitting)..in_hand.max(fitting);
    let word = |right: f32, text: &str, colour| {
        painter
            .text(pos2(right, room.center().y), Align2::RIGHT_CENTER, text, font::mono(font::CAPTION), colour)
            .left()
    };
    let mut right =
        word(room.right(), if shown.end < frame.seen.len() { "…}" } else { "}" }, palette.ink) - 4.0;
    for &value in frame.seen[shown.clone()].iter().rev() {
        let rect = Rect::from_center_size(
            pos2(right - chip / 2.0, room.center().y),
            vec2(chip, (room.height() - 6.0).min(23.0)),
        );
        let border = if frame.touched == Some(value) { (2.0, palette.focus) } else { (1.0, palette.line) };
        painter.rect(rect, 6, palette.card, border, StrokeKind::Inside);
        painter.text(rect.center(), Align2::CENTER_CENTER, value, font::mono(font::CAPTION), palette.ink);
        right = rect.left() - 3.0;
    }
    right = word(right - 1.0, if shown.start > 0 { "{…" } else { "{" }, palette.ink);
    if right - 120.0 >= room.left() { word(right - 8.0, "seen", palette.muted) } else { right }
}
