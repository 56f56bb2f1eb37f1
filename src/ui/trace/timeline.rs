//! The timeline to scrub, marked with the returns.

use eframe::egui::accesskit::{Action, ActionData};
use eframe::egui::{CursorIcon, Key, Modifiers, Rect, Response, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::text::grouped;
use crate::theory::trace::Trace;
use crate::tracer::{Player, words};
use crate::ui::kit::{self, NodeShape};
use crate::{msg, tr};

const KNOB: f32 = 8.0;
/// Returns that are closer than this, in points, share a mark.
const LEAST_GAP: f32 = 4.0;

pub(super) fn show(ui: &mut Ui, width: f32, trace: &Trace, player: &mut Player) {
    let (rect, response) = ui.allocate_exact_size(vec2(width, kit::CONTROL_HEIGHT), Sense::click_and_drag());
    let track = Track { rect: rect.shrink2(vec2(KNOB, 0.0)), last: trace.last_step().index() };
    if let Some(step) = wanted_step(ui, &response, &track, player.step(trace).index()) {
        player.seek(trace, step);
        ui.request_repaint();
    }
    let now = player.step(trace).index();
    response.widget_info(|| WidgetInfo {
        value: Some((now + 1) as f64),
        ..WidgetInfo::labeled(Role::Slider, true, tr!("tracer-timeline"))
    });
    paint(ui, &track, trace, player);
    kit::focus_ring(ui, &response, kit::CONTROL_RADIUS);
    if let Some(pointer) = response.hover_pos().filter(|_| !response.dragged()) {
        let step = trace.step(track.step_at(pointer.x));
        let place =
            msg!("tracer-step-of", step = grouped(step.index() + 1), steps = grouped(trace.step_count()));
        let tip = step.call().map_or(place.clone(), |call| {
            msg!("tracer-step-in", step = place, call = words::call(call.node()))
        });
        response
            .on_hover_cursor(CursorIcon::PointingHand)
            .on_hover_ui_at_pointer(|ui| drop(kit::Text::new(tip).no_wrap().show(ui)));
    }
}

struct Track {
    rect: Rect,
    last: usize,
}

impl Track {
    fn x_of(&self, step: usize) -> f32 {
        self.rect.left() + self.rect.width() * (step as f64 / self.last.max(1) as f64) as f32
    }

    fn step_at(&self, x: f32) -> usize {
        (f64::from(((x - self.rect.left()) / self.rect.width()).clamp(0.0, 1.0)) * self.last as f64).round()
            as usize
    }
}

/// By the pointer, by Page Up and Page Down, or by a screen reader.
fn wanted_step(ui: &Ui, response: &Response, track: &Track, now: usize) -> Option<usize> {
    if let Some(pointer) = response.interact_pointer_pos() {
        return Some(track.step_at(pointer.x)).filter(|&step| step != now);
    }
    let (page, has_focus) = ((track.last / 20).max(1), response.has_focus());
    ui.input_mut(|input| {
        if has_focus && input.consume_key(Modifiers::NONE, Key::PageDown) {
            return Some(now + page);
        }
        if has_focus && input.consume_key(Modifiers::NONE, Key::PageUp) {
            return Some(now.saturating_sub(page));
        }
        input.accesskit_action_requests(response.id, Action::SetValue).find_map(|request| {
            match request.data {
                Some(ActionData::NumericValue(number)) => Some((number as usize).saturating_sub(1)),
                _ => None,
            }
        })
    })
}

fn paint(ui: &Ui, track: &Track, trace: &Trace, player: &Player) {
    let (palette, painter, now) = (kit::palette(ui), ui.painter(), player.step(trace).index());
    let knob = pos2(track.x_of(now), track.rect.center().y);
    let line = Rect::from_center_size(track.rect.center(), vec2(track.rect.width(), 4.0));
    painter.rect_filled(line, 2, palette.line);
    painter.rect_filled(line.with_max_x(knob.x), 2, palette.muted);
    let mut next = trace.nth_return(0);
    while let Some((step, call)) = next.and_then(|step| Some((step, step.call()?))) {
        let x = track.x_of(step.index());
        // A coloured mark ahead would give a prediction away. N points up and P down, so colour is not all.
        let (colour, reach) = match NodeShape::of_value(call.node().value()) {
            _ if player.asks && step.index() > now => (palette.muted, -5.0..=5.0),
            NodeShape::N => (palette.n, -9.0..=2.0),
            _ => (palette.p, -2.0..=9.0),
        };
        painter.vline(x, knob.y + reach.start()..=knob.y + reach.end(), (2.0, colour));
        let skipped = track.step_at(x + LEAST_GAP).saturating_sub(1).max(step.index());
        next = trace.nth_return(trace.step(skipped).returns_so_far());
    }
    painter.circle(knob, KNOB, palette.focus, (2.0, palette.page));
}
