//! The tracer in a lesson: the sentence, the buttons, the tree, the stack and the memo.

use eframe::egui::{Rect, Ui, UiBuilder, vec2};

use crate::lesson::widgets::tracing::CompactTracer;
use crate::msg;
use crate::text::Message;
use crate::theory::trace::Approach;
use crate::tracer::Recording;
use crate::ui::kit::{self, Text};
use crate::ui::trace::{Moment, TraceView, memo, stack};
use crate::ui::widgets::{Card, Draw};

const TITLE: f32 = 24.0;
/// Narrower than this, the panels go one under another.
const TWO_COLUMNS: f32 = 560.0;

impl Draw for CompactTracer {
    type View = Option<TraceView>;

    fn draw(&mut self, ui: &mut Ui, view: &mut Option<TraceView>, _: &mut Card<'_>) {
        let trace_view = view.get_or_insert_with(|| {
            let mut trace_view = TraceView::default();
            trace_view.code.tab = self.code.unwrap_or_default();
            trace_view.record(ui, self.position.clone(), self.approach);
            trace_view
        });
        let recording = trace_view.recording(&mut self.player);
        trace_view.job.status(ui);
        let Some(recording) = recording else { return };
        let (trace, player) = (&recording.trace, &mut self.player);
        if let Some(error) = trace.cut() {
            kit::notice_line(ui, error.message());
        }
        trace_view.tick(ui, trace, player);
        kit::row(ui, |ui| {
            trace_view.buttons(ui, trace, player, true);
            TraceView::stride(ui, player);
            if ui.max_rect().width() < TWO_COLUMNS + 100.0 {
                ui.end_row();
            }
            TraceView::timeline(ui, trace, player, 0.0);
        });
        let height = TraceView::narration_height(ui.available_width() - 24.0, player) + 12.0;
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        ui.painter().rect_filled(rect, kit::CONTROL_RADIUS, kit::palette(ui).panel);
        trace_view.narrate(ui, rect.shrink2(vec2(12.0, 6.0)), trace, player);
        self.has_ended |= player.is_at_end(trace);
        self.panels(ui, trace_view, &recording);
    }
}

impl CompactTracer {
    fn panels(&mut self, ui: &mut Ui, trace_view: &mut TraceView, recording: &Recording) {
        let moment = Moment::new(ui, recording, self.player.step(&recording.trace));
        let [code, calls, frames] =
            self.places(ui, recording.outline.size(), trace_view.code.height(recording));
        if self.code.is_some() {
            let ui = &mut ui.new_child(UiBuilder::new().id_salt("code").max_rect(code));
            kit::card_title_with(ui, msg!("tracer-code"), |ui| trace_view.code.tabs(ui));
            trace_view.code.show(ui, code.with_min_y(code.top() + TITLE), &moment);
        }
        titled(ui, calls, "calls", msg!("tracer-calls"), |ui, rect| trace_view.tree.show(ui, rect, &moment));
        titled(ui, frames, "stack", stack::title(&moment), |ui, rect| {
            stack::show(ui, rect, &moment, &mut trace_view.stack)
        });
        if self.approach != Approach::NoMemo {
            let rows = recording.memo_at(moment.step).size().1.clamp(1, 6) as f32;
            let more = ((rows - 1.0) * 28.0).max(memo::STONES_HEIGHT);
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), TITLE + memo::STRIP_HEIGHT + more));
            titled(ui, rect, "memo", memo::title(&moment), |ui, rect| {
                memo::show(ui, rect, &moment, &mut trace_view.memo)
            });
        }
        if let Some(node) = moment.finish(ui) {
            self.player.show_value_of(node);
        }
    }

    /// For the code, the calls and the stack. A tree that is wider than it is deep gets a row to itself.
    fn places(&self, ui: &mut Ui, (columns, depth): (usize, usize), listing: f32) -> [Rect; 3] {
        let (width, code) =
            (ui.available_width(), if self.code.is_some() { TITLE + listing + 6.0 } else { 0.0 });
        let mut take = |height: f32| ui.allocate_space(vec2(width, height)).1;
        let tree = TITLE + (72.0 * depth as f32).clamp(216.0, 400.0);
        if width < TWO_COLUMNS {
            return [take(code), take(tree), take(TITLE + 150.0)];
        }
        if self.code.is_some() && columns > depth {
            let [listing, frames] = side_by_side(take(code), 0.58);
            return [listing, take(tree), frames];
        }
        if self.code.is_none() {
            let [calls, frames] = side_by_side(take(tree), 0.56);
            return [Rect::NOTHING, calls, frames];
        }
        let [left, right] = side_by_side(take(code + TITLE + 180.0), 0.52);
        let (listing, frames) = left.split_top_bottom_at_y(left.top() + code);
        [listing.with_max_y(listing.bottom() - 6.0), right, frames]
    }
}

fn side_by_side(rect: Rect, fraction: f32) -> [Rect; 2] {
    let (left, right) = rect.split_left_right_at_fraction(fraction);
    [left.with_max_x(left.right() - 10.0), right.with_min_x(right.left() + 10.0)]
}

fn titled(ui: &mut Ui, rect: Rect, salt: &str, title: Message, contents: impl FnOnce(&mut Ui, Rect)) {
    let ui = &mut ui.new_child(UiBuilder::new().id_salt(salt).max_rect(rect));
    Text::new(title).caption().truncate().show(ui);
    contents(ui, rect.with_min_y(rect.top() + TITLE));
}
