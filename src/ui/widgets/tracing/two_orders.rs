//! Two memos, one above the other.

use eframe::egui::{Ui, vec2};

use crate::lesson::widgets::tracing::TwoOrders;
use crate::msg;
use crate::ui::kit::{self, Text};
use crate::ui::trace::{Camera, Moment, memo};
use crate::ui::widgets::steps::count_buttons;
use crate::ui::widgets::{Card, Draw};

impl Draw for TwoOrders {
    type View = [Camera; 2];

    fn draw(&mut self, ui: &mut Ui, cameras: &mut [Camera; 2], _: &mut Card<'_>) {
        let most = self.most();
        let labels = [msg!("tracing-next-value"), msg!("tracer-end")];
        self.found = kit::row(ui, |ui| count_buttons(ui, self.found, 0..=most, labels)).unwrap_or(self.found);
        let titles = [msg!("tracing-top-down"), msg!("tracing-bottom-up")];
        for ((recording, camera), title) in self.recordings.iter().zip(cameras).zip(titles) {
            let moment = Moment::new(ui, recording, self.step(recording));
            ui.push_id(title.key(), |ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                ui.add_space(4.0);
                Text::new(title).bold().show(ui);
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), memo::STRIP_HEIGHT));
                memo::show(ui, rect, &moment, camera);
                kit::announce(&kit::muted(ui, self.order(recording)));
            });
            if let Some(end) = moment.finish(ui).and_then(|node| node.first_call()?.end()) {
                self.found = recording.trace.step(end).returns_so_far();
            }
        }
    }
}
