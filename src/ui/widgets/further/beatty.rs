//! The multiples of φ above a number line, and those of φ² below it.

use eframe::egui::{Align2, Rect, Ui, pos2, vec2};

use crate::lesson::widgets::further::beatty::{GoldenMultiples, LARGEST, Multiple};
use crate::msg;
use crate::ui::boards::paint;
use crate::ui::kit::{self, font};
use crate::ui::widgets::{Card, Draw, figure};

const MARGIN: f32 = 24.0;
const LEAST_GAP: f32 = 48.0;
/// From the line to a lane of multiples.
const LANE: f32 = 24.0;

impl Draw for GoldenMultiples {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), _: &mut Card<'_>) {
        figure::labelled_stepper(ui, msg!("further-multiples-n"), &mut self.n, 1..=LARGEST);
        number_line(ui, self.n);
        figure::say(ui, self.sentence());
    }
}

fn number_line(ui: &mut Ui, n: u64) {
    let length = ui.available_width() - 2.0 * MARGIN;
    let gaps = ((length / LEAST_GAP) as u64).max(1);
    let from = n.saturating_sub(gaps * 2 / 3).max(1);
    let summary = msg!("further-multiples-summary", from = from, to = from + gaps);
    let (rect, response) = kit::picture(ui, vec2(ui.available_width(), 112.0), summary);
    let (painter, palette) = (ui.painter_at(rect), kit::palette(ui));
    let start = kit::motion::glide(ui, response.id, from as f32);
    let x = |number: f64| rect.left() + MARGIN + (number as f32 - start) * length / gaps as f32;
    let middle = rect.center().y;
    for side in [-1.0, 1.0] {
        let ends = [10.0, LANE + 8.0].map(|away| middle + side * away);
        let gap = Rect::from_two_pos(pos2(x(n as f64), ends[0]), pos2(x(n as f64 + 1.0), ends[1]));
        painter.rect_filled(gap, 0, palette.focus_fill);
        painter.hline(rect.x_range(), middle + side * LANE, (1.0, palette.line));
        for whole in from..=from + gaps {
            painter.line_segment(ends.map(|y| pos2(x(whole as f64), y)), (1.0, palette.muted));
        }
    }
    for whole in from..=from + gaps {
        let place = pos2(x(whole as f64), middle);
        paint::index(ui, place, Align2::CENTER_CENTER, whole);
    }
    for whole in from..from + gaps {
        let Multiple { k, of_square, value } = GoldenMultiples::after(whole);
        let (side, name) = if of_square { (1.0, format!("{k}φ²")) } else { (-1.0, format!("{k}φ")) };
        let at = |away: f32| pos2(x(value), middle + side * away);
        painter.circle_filled(at(LANE), 4.5, if whole == n { palette.focus } else { palette.stone });
        painter.text(at(LANE + 20.0), Align2::CENTER_CENTER, name, font::medium(font::CAPTION), palette.ink);
    }
}
