//! Each panel in its card.

use eframe::egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};

use super::layout::Places;
use super::{Tracer, tally};
use crate::theory::trace::Approach;
use crate::tracer::Recording;
use crate::ui::kit::{self, CONTROL_HEIGHT, Text, font};
use crate::ui::trace::code::Code;
use crate::ui::trace::{Moment, growth, memo, scan, stack};
use crate::{msg, tr};

impl Tracer {
    pub(super) fn cards(&mut self, ui: &mut Ui, places: &Places, recording: &Recording, is_roomy: bool) {
        let mut moment = Moment::new(ui, recording, self.player.step(&recording.trace));
        moment.takes_wheel = is_roomy;
        if let Some([code, _]) = places.more {
            kit::card_in(ui, code, "code", |ui| self.code(ui, &moment));
        }
        kit::card_in(ui, places.calls, "calls", |ui| self.calls(ui, &moment, places.more.is_some()));
        kit::card_in(ui, places.stack, "stack", |ui| {
            Text::new(stack::title(&moment)).caption().truncate().show(ui);
            stack::show(ui, ui.available_rect_before_wrap(), &moment, &mut self.trace_view.stack);
        });
        kit::card_in(ui, places.scan, "scan", |ui| scan::show(ui, &moment));
        if let Some([_, memo]) = places.more {
            kit::card_in(ui, memo, "memo", |ui| self.memo(ui, &moment));
        }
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
        let ui = &mut ui.new_child(foot);
        self.trace_view.code.copy_button(ui, moment);
        if self.approach == Approach::Memo && kit::quiet_button(ui, tr!("tracer-fewer-panels")).clicked() {
            self.shows_all = false;
        }
    }

    /// The code's tabs, each of which brings the other panels.
    fn more_panels(&mut self, ui: &mut Ui, line: Rect) {
        let line =
            UiBuilder::new().id_salt("more").max_rect(line).layout(Layout::left_to_right(Align::Center));
        let ui = &mut ui.new_child(line);
        if ui.available_width() > 400.0 {
            Text::new(msg!("tracer-more-panels")).size(font::CAPTION).muted().no_wrap().show(ui);
        }
        let mut chosen = None;
        kit::tabs(ui, &mut chosen, Code::choices().map(|(tab, name)| (Some(tab), name)));
        if let Some(tab) = chosen {
            (self.trace_view.code.tab, self.shows_all) = (tab, true);
        }
    }

    fn calls(&mut self, ui: &mut Ui, moment: &Moment<'_>, has_tools: bool) {
        let title = tally::title(ui, moment.step);
        kit::card_title_with(ui, title, |ui| {
            kit::tabs(ui, &mut self.shows_graph, [(false, tr!("tracer-tree")), (true, tr!("tracer-graph"))]);
        });
        let room = ui.available_rect_before_wrap();
        let figure = room.with_max_y(room.bottom() - CONTROL_HEIGHT);
        let foot = room.with_min_y(figure.bottom()).translate(vec2(0.0, 6.0));
        if !has_tools {
            self.more_panels(ui, foot);
        }
        if self.shows_graph {
            return self.trace_view.graph(ui, figure, moment);
        }
        if has_tools || foot.width() > 620.0 {
            self.trace_view.tree.tools(ui, foot.translate(vec2(8.0, 0.0)), moment.recording);
        }
        self.trace_view.tree.show(ui, figure, moment);
    }

    fn memo(&mut self, ui: &mut Ui, moment: &Moment<'_>) {
        let room = ui.max_rect();
        if let Some(counts) = &moment.recording.growth {
            Text::new(msg!("tracer-growth")).caption().truncate().show(ui);
            return growth::show(ui, counts, ui.available_height());
        }
        let title = Text::new(memo::title(moment)).caption().truncate();
        let mut cells = if room.height() > memo::STRIP_HEIGHT + memo::STONES_HEIGHT + 24.0 {
            title.show(ui);
            ui.available_rect_before_wrap()
        } else {
            let side = Rect::from_min_size(room.min + vec2(0.0, 27.0), vec2(room.width() / 4.0, 20.0));
            let shown = title.show(&mut ui.new_child(UiBuilder::new().max_rect(side)));
            room.with_min_x(shown.rect.right() + 20.0).expand2(vec2(0.0, 2.0))
        };
        if !moment.recording.memo_at(moment.step).is_grid() {
            cells.set_height(cells.height().min(memo::STRIP_HEIGHT + memo::STONES_HEIGHT + 2.0));
        }
        memo::show(ui, cells, moment, &mut self.trace_view.memo);
    }
}
