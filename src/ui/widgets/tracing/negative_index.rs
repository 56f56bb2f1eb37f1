//! The table with the memory before it, and arrows to what one entry reads.

use eframe::egui::{Align2, Sense, StrokeKind, Ui, vec2};

use crate::lesson::widgets::tracing::NegativeIndex;
use crate::ui::boards::paint;
use crate::ui::graph::{Arrow, bow};
use crate::ui::kit::{self, font};
use crate::ui::widgets::value_strip::ValueStrip;
use crate::ui::widgets::{Card, Draw, figure};
use crate::{msg, tr};

const ARCS: f32 = 44.0;
const HEIGHT: f32 = ARCS + ValueStrip::height(2) + 20.0;

impl Draw for NegativeIndex {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), _: &mut Card<'_>) {
        kit::row(ui, |ui| {
            kit::checkbox(ui, &mut self.is_guarded, tr!("tracing-guard"));
            ui.add_space(12.0);
            figure::labelled_stepper(ui, msg!("tracing-junk"), &mut self.junk, 0..=9);
        });
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
        let before = self.amounts.last().copied().unwrap_or(0);
        let pitch = (rect.width() / (before as usize + self.true_values.len()) as f32).min(46.0);
        let row = ValueStrip { corner: rect.min + vec2(pitch * before as f32, ARCS), pitch, wrap: None };
        self.paint_outside(ui, row, before);
        self.entries(ui, row);
        for index in self.reads(self.chosen) {
            let look = if index < 0 { Arrow::Bad } else { Arrow::Lit };
            let [from, to] =
                [self.chosen, index].map(|index| row.column(index, 0).center_top() - vec2(0.0, 2.0));
            let rise = (10.0 + (from.x - to.x) * 0.14).min(ARCS - 6.0);
            look.paint(ui.painter(), &bow(from, to, vec2(0.0, -rise)), 0.9);
        }
        figure::say(ui, self.explanation());
    }
}

impl NegativeIndex {
    fn paint_outside(&self, ui: &Ui, row: ValueStrip, count: i64) {
        let (palette, painter) = (kit::palette(ui), ui.painter());
        for index in -count..0 {
            painter.rect_filled(row.cell(index, 0), 0, palette.bad_fill);
            painter.text(
                row.cell(index, 0).center(),
                Align2::CENTER_CENTER,
                self.junk,
                font::italic(font::CONTROL),
                palette.bad,
            );
            paint::index(ui, row.column(index, 0).center(), Align2::CENTER_CENTER, index);
        }
        let label = painter.layout(
            tr!("tracing-true-values"),
            font::regular(font::CAPTION),
            palette.muted,
            row.pitch * count as f32,
        );
        painter.galley(
            row.cell(0, 1).left_center() - label.size() * vec2(1.0, 0.5) - vec2(12.0, 0.0),
            label,
            palette.muted,
        );
    }

    fn entries(&mut self, ui: &Ui, row: ValueStrip) {
        for ((index, value), right) in (0..).zip(self.table()).zip(self.true_values.clone()) {
            if index == self.chosen {
                let palette = kit::palette(ui);
                ui.painter().rect(
                    row.column(index, 2),
                    kit::CONTROL_RADIUS,
                    palette.focus_fill,
                    (1.0, palette.focus),
                    StrokeKind::Inside,
                );
            }
            row.compare(ui, index, [value, right]);
            let name = msg!("tracing-entry", pile = index, value = value, right = right);
            if kit::piece(ui, row.cell(index, 0), ui.scope_id().with(index), name).clicked() {
                self.chosen = index;
                ui.request_repaint();
            }
        }
    }
}
