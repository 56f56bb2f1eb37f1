//! Each return twice: with its own set, and with the shared one.

use eframe::egui::{Align2, Rect, Ui, pos2, vec2};

use crate::lesson::widgets::tracing::SharedSeen;
use crate::theory::Nimber;
use crate::tracer::words;
use crate::ui::boards::paint;
use crate::ui::kit::{self, Node, font};
use crate::ui::widgets::steps::count_buttons;
use crate::ui::widgets::{Card, Draw, figure};
use crate::{msg, tr};

const ROW: f32 = 36.0;
const CALLS: f32 = 64.0;

impl Draw for SharedSeen {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), _: &mut Card<'_>) {
        let rows = self.comparisons();
        kit::row(ui, |ui| {
            let labels = [msg!("tracing-next-return"), msg!("tracer-end")];
            self.shown = count_buttons(ui, self.shown, 1..=rows.len(), labels).unwrap_or(self.shown);
            if kit::checkbox(ui, &mut self.clears, tr!("tracing-clear")).changed() {
                ui.request_repaint();
            }
        });
        let (width, palette) = (ui.available_width(), kit::palette(ui));
        let halves = |rect: Rect| rect.with_min_x(rect.left() + CALLS).split_left_right_at_fraction(0.5);
        let (own, shared) = halves(ui.allocate_space(vec2(width, 18.0)).1);
        for (rect, title) in [(own, tr!("tracing-own-set")), (shared, tr!("tracing-shared-set"))] {
            paint::heading(ui, rect.left_center(), Align2::LEFT_CENTER, title);
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        for (number, row) in (1..).zip(&rows) {
            let summary = if number <= self.shown {
                row.explanation()
            } else {
                msg!("tracing-not-yet", call = &row.call)
            };
            let (rect, _) = kit::picture(ui, vec2(width, ROW), summary);
            if number == self.shown {
                ui.painter().rect_filled(rect, kit::CONTROL_RADIUS, palette.focus_fill.gamma_multiply(0.6));
            }
            let ink = if number <= self.shown { palette.ink } else { palette.muted };
            ui.painter().text(
                rect.left_center() + vec2(6.0, 0.0),
                Align2::LEFT_CENTER,
                &row.call,
                font::mono_bold(font::CODE),
                ink,
            );
            if number <= self.shown {
                let (own, shared) = halves(rect);
                set_and_mex(ui, own, (&row.own_set, row.value), &row.own_set, row.value);
                set_and_mex(ui, shared, (&row.shared_set, row.buggy_value), &row.own_set, row.value);
            }
        }
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.add_space(8.0);
        figure::say(ui, rows[self.shown - 1].explanation());
    }
}

/// `mex {0, 1} = 2`, marking whatever differs from the right set and value.
fn set_and_mex(ui: &Ui, rect: Rect, (set, value): (&[Nimber], Nimber), right_set: &[Nimber], right: Nimber) {
    let palette = kit::palette(ui);
    let text = format!("mex {} =", words::set(set));
    let size = ((rect.width() - 60.0) / (0.61 * text.chars().count() as f32)).floor().clamp(7.0, 14.0);
    let colour = if set == right_set { palette.ink } else { palette.bad };
    let written = ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, text, font::mono(size), colour);
    let badge = Rect::from_center_size(pos2(written.right() + 21.0, rect.center().y), vec2(28.0, 28.0));
    Node::value(value).paint(ui.painter(), badge);
    if value != right {
        figure::cross(ui, badge.right_center() + vec2(12.0, 0.0));
    }
}
