//! Piles to split, and what becomes of the stones and of the fuel.

use eframe::egui::{Align2, Rect, Sense, Ui, pos2, vec2};

use crate::lesson::widgets::values::split_fuel::{SplitFuel, fuel};
use crate::msg;
use crate::text::Message;
use crate::ui::boards::paint;
use crate::ui::kit::{self, Button, font};
use crate::ui::widgets::{Card, Draw, figure};

const CHART_HEIGHT: f32 = 88.0;

impl Draw for SplitFuel {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), _: &mut Card<'_>) {
        if let Some(index) = show_piles(ui, self) {
            self.choose(index);
        }
        kit::row(ui, |ui| {
            let most = self.largest_half();
            let names = [msg!("values-fuel-first"), msg!("values-fuel-second")];
            for (name, half) in names.into_iter().zip(&mut self.halves) {
                figure::labelled_stepper(ui, name, half, 0..=most.unwrap_or(0));
            }
            if Button::new(msg!("values-fuel-split")).primary().enabled(most.is_some()).show(ui).clicked() {
                self.split();
            }
        });
        show_charts(ui, self);
        figure::say(ui, self.sentence());
    }
}

fn show_piles(ui: &mut Ui, game: &SplitFuel) -> Option<usize> {
    let (id, area) = ui.allocate_space(vec2(ui.available_width(), 122.0));
    let (palette, piles) = (kit::palette(ui), game.piles());
    let pitch = ((area.width() - 40.0) / piles.len().max(1) as f32).min(48.0);
    let left = area.center().x + 20.0 - pitch * piles.len() as f32 / 2.0;
    let ground = area.bottom() - 24.0;
    let pressed = |&index: &usize| {
        let corner = pos2(left + index as f32 * pitch, area.top());
        let column = Rect::from_min_size(corner, vec2(pitch, area.height())).shrink2(vec2(1.0, 0.0));
        if index == game.chosen() {
            ui.painter().rect(
                column,
                8,
                palette.focus_fill,
                (1.0, palette.focus),
                eframe::egui::StrokeKind::Inside,
            );
        }
        let stones = piles[index];
        figure::tower(ui, pos2(column.center().x, ground - 2.0), stones, pitch.min(18.0));
        paint::index(ui, pos2(column.center().x, ground + 12.0), Align2::CENTER_CENTER, fuel(stones));
        kit::piece(ui, column, id.with(index), msg!("values-fuel-pile", pile = index + 1, stones = stones))
            .clicked()
    };
    let chosen = (0..piles.len()).filter(pressed).max();
    ui.painter().hline(area.x_range(), ground, (1.0, palette.line));
    paint::note(ui, pos2(area.left(), ground + 12.0), Align2::LEFT_CENTER, msg!("values-fuel"));
    chosen
}

fn show_charts(ui: &mut Ui, game: &SplitFuel) {
    let (id, area) = ui.allocate_space(vec2(ui.available_width(), CHART_HEIGHT));
    let (left, right) = area.split_left_right_at_fraction(0.5);
    let (stones, fuel) = game.readings();
    let last = |series: &[u64]| series.last().copied().unwrap_or(0);
    let charts = [
        (left, &stones, msg!("values-fuel-stones", count = last(&stones))),
        (right, &fuel, msg!("values-fuel-left", count = last(&fuel))),
    ];
    for (index, (rect, series, title)) in charts.into_iter().enumerate() {
        // No play is longer than its fuel, and none has more stones than that.
        paint_chart(ui, rect.shrink2(vec2(4.0, 0.0)), series, fuel[0], &title);
        kit::describe(&ui.interact(rect, id.with(index), Sense::hover()), title);
    }
}

/// One bar for the start and one for each move.
fn paint_chart(ui: &Ui, rect: Rect, series: &[u64], most: u64, title: &Message) {
    let (palette, painter) = (kit::palette(ui), ui.painter());
    painter.rect_filled(rect, 8, palette.page);
    let inside = rect.shrink(8.0);
    painter.text(inside.left_top(), Align2::LEFT_TOP, title, font::semibold(font::CAPTION), palette.ink);
    let (pitch, unit) = (inside.width() / (most + 1) as f32, (inside.height() - 22.0) / most as f32);
    for (index, &count) in series.iter().enumerate() {
        let foot = inside.left_bottom() + vec2(index as f32 * pitch, 0.0);
        let bar = Rect::from_two_pos(foot, foot + vec2(0.8 * pitch, -(count as f32 * unit).max(1.0)));
        painter.rect_filled(bar, 1, if index + 1 == series.len() { palette.focus } else { palette.stone });
    }
}
