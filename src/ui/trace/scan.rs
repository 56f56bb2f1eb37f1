//! The call at work: its move on its stones, and the mex scan, which looks for the numbers from 0 in its set.

use eframe::egui::{Align2, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use super::Moment;
use crate::tracer::{Frame, Probe, words};
use crate::ui::kit::{self, font};
use crate::{msg, tr};

const CELL: f32 = 58.0;
const SCAN: f32 = 50.0;

pub fn show(ui: &mut Ui, moment: &Moment<'_>) {
    let Some(frame) = Frame::working(&moment.recording.outline, moment.step) else {
        kit::card_title(ui, msg!("tracer-scan-idle"));
        return;
    };
    kit::Text::new(msg!("tracer-scan", call = words::call(frame.call.node()))).caption().truncate().show(ui);
    let (_, stones) =
        ui.allocate_space(vec2(ui.available_width(), (ui.available_height() - SCAN - 8.0).max(0.0)));
    Moment::stones(ui, stones, frame.call.node(), frame.attempt, 28.0);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), SCAN), Sense::hover());
    let set = words::set(&frame.seen);
    kit::describe(
        &response,
        match frame.scanned {
            Some(number) => msg!("tracer-scan-summary", set = set, number = number),
            None => msg!("tracer-scan-not-begun", set = set),
        },
    );
    let fitting = ((rect.width() / CELL) as u64).max(2);
    let first = frame.scanned.map_or(0, |scanned| (scanned + 2).saturating_sub(fitting));
    let wanted = frame.seen.last().map_or(0, |largest| largest + 2).max(4);
    for number in first..(first + fitting).min(wanted) {
        let place = Rect::from_min_size(
            rect.min + vec2((number - first) as f32 * CELL, 0.0),
            vec2(CELL - 10.0, 32.0),
        );
        cell(ui, place, number, frame.probe(number), frame.scanned == Some(number));
    }
}

fn cell(ui: &Ui, rect: Rect, number: u64, probe: Probe, is_at: bool) {
    let (palette, painter) = (kit::palette(ui), ui.painter());
    let (fill, ink, word) = match probe {
        Probe::Missing => (palette.focus_fill, palette.ink, tr!("tracer-missing")),
        Probe::Present => (palette.line, palette.ink, format!("✓ {}", tr!("tracer-seen"))),
        Probe::Ahead { present: true } => (palette.line, palette.ink, tr!("tracer-seen")),
        Probe::Ahead { present: false } => (palette.card, palette.muted, String::new()),
    };
    let border = if is_at { Stroke::new(1.5, palette.focus) } else { Stroke::new(1.0, palette.line) };
    painter.rect(rect, 6, fill, border, StrokeKind::Inside);
    painter.text(rect.center(), Align2::CENTER_CENTER, number, font::mono(font::CODE), ink);
    let colour = if is_at { palette.focus } else { palette.muted };
    painter.text(
        rect.center_bottom() + vec2(0.0, 3.0),
        Align2::CENTER_TOP,
        word,
        font::regular(font::SMALL),
        colour,
    );
}
