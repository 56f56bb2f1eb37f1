use eframe::egui::{Align2, Rect, Shape, Stroke, StrokeKind, Ui, pos2, vec2};

use crate::lesson::widgets::further::period_test::{FURTHEST, Finding, LATEST_START, LONGEST, PeriodTest};
use crate::ui::boards::paint;
use crate::ui::kit::{self, Button, Text, font};
use crate::ui::widgets::footer::steady_sentence;
use crate::ui::widgets::{Card, Draw, figure};
use crate::{msg, tr};

const MARGIN: f32 = 36.0;
const ROW: f32 = 26.0;
const LEAST_PITCH: f32 = 21.0;

impl Draw for PeriodTest {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), card: &mut Card<'_>) {
        kit::row(ui, |ui| {
            figure::labelled_stepper(ui, msg!("further-test-start"), &mut self.start, 1..=LATEST_START);
            figure::labelled_stepper(ui, msg!("further-test-period"), &mut self.period, 1..=LONGEST);
            figure::labelled_stepper(ui, msg!("further-test-to"), &mut self.to, 0..=FURTHEST);
            if Button::new(tr!("further-test-more")).primary().enabled(self.to < FURTHEST).show(ui).clicked()
            {
                self.compute_more();
                ui.request_repaint();
            }
        });
        steady_sentence(ui, self.sentence(), 2);
        table(ui, self);
        Text::new(msg!("further-test-key")).size(font::CAPTION).muted().show(ui);
        let palette = kit::palette(ui);
        let (title, colour) = match self.finding() {
            Finding::Fails(_) => (msg!("further-test-title-fails"), palette.bad),
            Finding::Proved => (msg!("further-test-title-proved"), palette.good),
            Finding::Unproved(_) => (msg!("further-test-title-unproved", to = self.to), palette.ink),
        };
        card.header(ui, |ui| drop(Text::new(title).bold().colour(colour).truncate().show(ui)));
    }
}

/// The values in rows of whole periods, so that a repeat lines up. The guessed start begins a row.
fn table(ui: &mut Ui, test: &PeriodTest) {
    let room = ui.available_width() - MARGIN;
    let width = test.period * ((room / LEAST_PITCH) as u64 / test.period).max(1);
    let pitch = (room / width as f32).min(ROW).floor();
    let blanks = (width - test.start % width) % width;
    let last = test.to.max(test.needed().unwrap_or(0));
    let values: Vec<String> = (0..=test.to).filter_map(|pile| Some(test.value(pile)?.to_string())).collect();
    let summary = msg!(
        "further-test-summary",
        game = test.game.name(),
        to = test.to,
        width = width,
        values = values.join(" ")
    );
    let (rect, response) =
        kit::picture(ui, vec2(room + MARGIN, ((last + blanks) / width + 1) as f32 * ROW), summary);
    for pile in 0..=last {
        let (row, column) = ((pile + blanks) / width, (pile + blanks) % width);
        let corner = rect.min + vec2(MARGIN + column as f32 * pitch, row as f32 * ROW);
        let cell = Rect::from_min_size(corner, vec2(pitch, ROW));
        if column == 0 || pile == 0 {
            let beside = pos2(cell.left() - 6.0, cell.center().y);
            paint::index(ui, beside, Align2::RIGHT_CENTER, format!("{pile}:"));
        }
        paint_cell(ui, test, pile, cell.shrink(1.5));
        if let Some(value) =
            test.value(pile).filter(|_| response.hover_pos().is_some_and(|pointer| cell.contains(pointer)))
        {
            response.clone().on_hover_text_at_pointer(format!("sg({pile}) = {value}"));
        }
    }
}

fn paint_cell(ui: &Ui, test: &PeriodTest, pile: u64, cell: Rect) {
    let (painter, palette) = (ui.painter(), kit::palette(ui));
    let Some(value) = test.value(pile) else {
        let corners =
            [cell.left_top(), cell.right_top(), cell.right_bottom(), cell.left_bottom(), cell.left_top()];
        return painter.extend(Shape::dashed_line(
            &corners,
            (1.0, palette.muted.gamma_multiply(0.5)),
            2.0,
            2.0,
        ));
    };
    let (fill, stroke, ink) = match test.agrees(pile) {
        _ if pile < test.start => (palette.panel, Stroke::NONE, palette.muted),
        None => (palette.focus_fill, Stroke::new(1.0, palette.focus), palette.ink),
        Some(true) => (palette.good_fill, Stroke::NONE, palette.good),
        Some(false) => (palette.bad, Stroke::NONE, palette.card),
    };
    painter.rect(cell, 4, fill, stroke, StrokeKind::Inside);
    let size = font::CODE.min(1.5 * cell.width() / value.to_string().len() as f32);
    painter.text(cell.center(), Align2::CENTER_CENTER, value, font::mono(size), ink);
}
