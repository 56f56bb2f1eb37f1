//! Each panel in its card.

use eframe::egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};

use super::layout::Places;
use super::{Tracer, tally};
use crate::tracer::Recording;
use crate::ui::kit::{self, CONTROL_HEIGHT, Text};
use crate::ui::trace::{Moment, growth, memo, scan, stack};
use crate::{msg, tr};

impl Tracer {
    pub(super) fn cards(&mut self, ui: &mut Ui, places: &Places, recording: &Recording, is_roomy: bool) {
        let mut moment = Moment::new(ui, recording, self.player.step(&recording.trace));
        moment.takes_wheel = is_roomy;
        kit::card_in(ui, places.code, "code", |ui| self.code(ui, &moment));
        kit::card_in(ui, places.scan, "scan", |ui| scan::show(ui, &moment));
        kit::card_in(ui, places.calls, "calls", |ui| self.calls(ui, &moment, is_roomy));
        kit::card_in(ui, places.stack, "stack", |ui| {
            Text::new(stack::title(&moment)).caption().truncate().show(ui);
            stack::show(ui, ui.available_rect_before_wrap(), &moment, &mut self.trace_view.stack);
        });
        kit::card_in(ui, places.memo, "memo", |ui| self.memo(ui, &moment));
        if let Some(node) = moment.finish(ui) {
            self.player.show_value_of(node);
        }
    }

    fn code(&mut self, ui: &mut Ui, moment: &Moment<'_>) {
        kit::card_title_with(ui, msg!("tracer-code"), |ui| self.trace_view.code.tabs(ui));
        let room = ui.available_rect_before_wrap();
        let (listing, foot) = room.split_top_bottom_at_y(room.bottom() - 24.0);
        self.trace_view.code.show(ui, listing, moment);
        let foot = Rect::from_min_size(foot.min, vec2(foot.width(), CONTROL_HEIGHT));
        let foot =
            UiBuilder::new().id_salt("foot").max_rect(foot).layout(Layout::right_to_left(Align::Center));
        self.trace_view.code.copy_button(&mut ui.new_child(foot), moment);
    }

    fn calls(&mut self, ui: &mut Ui, moment: &Moment<'_>, is_roomy: bool) {
        let title = if is_roomy { msg!("tracer-calls") } else { tally::brief(moment.step) };
        kit::card_title_with(ui, title, |ui| {
            kit::tabs(ui, &mut self.shows_graph, [(false, tr!("tracer-tree")), (true, tr!("tracer-graph"))]);
        });
        let room = ui.available_rect_before_wrap();
        let figure = room.with_max_y(room.bottom() - CONTROL_HEIGHT);
        if self.shows_graph {
            return self.trace_view.graph(ui, figure, moment);
        }
        self.trace_view.tree.tools(ui, room.translate(vec2(8.0, 6.0)), moment.recording);
        self.trace_view.tree.show(ui, figure, moment);
    }

    fn memo(&mut self, ui: &mut Ui, moment: &Moment<'_>) {
        let room = ui.max_rect();
        if let Some(counts) = &moment.recording.growth {
            Text::new(msg!("tracer-growth")).caption().truncate().show(ui);
            return growth::show(ui, counts, ui.available_height());
        }
        let title = Text::new(memo::title(moment)).caption().truncate();
        let mut cells = if room.height() > memo::STRIP_HEIGHT + 24.0 {
            title.show(ui);
            ui.available_rect_before_wrap()
        } else {
            let side = Rect::from_min_size(room.min + vec2(0.0, 27.0), vec2(room.width() / 4.0, 20.0));
            let shown = title.show(&mut ui.new_child(UiBuilder::new().max_rect(side)));
            room.with_min_x(shown.rect.right() + 20.0).expand2(vec2(0.0, 2.0))
        };
        if !moment.recording.memo_at(moment.step).is_grid() {
            cells.set_height(cells.height().min(memo::STRIP_HEIGHT + 2.0));
        }
        memo::show(ui, cells, moment, &mut self.trace_view.memo);
    }
}
