//! The triangle of sg(i) ⊕ sg(j), and the set that it makes.

use eframe::egui::{Align2, Pos2, Rect, Ui, vec2};

use crate::lesson::widgets::values::split_table::{Halves, LARGEST_PILE, SplitTable};
use crate::msg;
use crate::ui::kit::{self, Node, font};
use crate::ui::widgets::figure::{self, square};
use crate::ui::widgets::set_tiles::SetTiles;
use crate::ui::widgets::{Card, Draw};

const ROW: f32 = 34.0;
const HEADING_WIDTH: f32 = 86.0;

impl Draw for SplitTable {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), _: &mut Card<'_>) {
        kit::row(ui, |ui| {
            let resized =
                figure::labelled_stepper(ui, msg!("values-split-pile"), &mut self.pile, 0..=LARGEST_PILE);
            let readings = [(false, msg!("values-split-sum")), (true, msg!("values-split-separate"))];
            if kit::segmented(ui, &mut self.is_separate, readings).changed() || resized {
                self.chosen = None;
            }
        });
        if let Some(halves) = show_triangle(ui, self) {
            self.chosen = (self.chosen != Some(halves)).then_some(halves);
        }
        SetTiles::new(&self.seen(), 16)
            .scan(true)
            .lit(self.chosen.map(|halves| self.left_by(halves)))
            .show(ui);
        figure::say(ui, self.sentence());
    }
}

fn show_triangle(ui: &mut Ui, table: &SplitTable) -> Option<Halves> {
    let (id, area) = ui.allocate_space(vec2(ui.available_width(), 44.0 + ROW * LARGEST_PILE as f32));
    let pitch = ((area.width() - HEADING_WIDTH) / LARGEST_PILE as f32).min(56.0);
    let left = area.center().x + (HEADING_WIDTH - pitch * LARGEST_PILE as f32) / 2.0;
    let centre =
        |(i, j): Halves| Pos2::new(left + (j as f32 + 0.5) * pitch, area.top() + (i as f32 + 0.5) * ROW);
    paint_headings(ui, table, pitch, centre);
    for halves in (table.pile..LARGEST_PILE).flat_map(|i| (0..=i).map(move |j| (i, j))) {
        ui.painter().circle_filled(centre(halves), 2.0, kit::palette(ui).muted.gamma_multiply(0.5));
    }
    let refutation = table.refutation();
    let pressed = |&halves: &Halves| {
        let (cell, is_refutation) = (square(centre(halves), 29.0), refutation == Some(halves));
        Node::value(table.left_by(halves))
            .stale(!table.is_counted(halves))
            .bad(is_refutation)
            .focus(table.chosen == Some(halves))
            .paint(ui.painter(), cell);
        kit::piece(ui, cell, id.with(halves), msg!("values-split-cell", i = halves.0, j = halves.1)).clicked()
    };
    table.moves().filter(pressed).max()
}

/// The larger new pile is named at the left and the smaller below, each with its value.
fn paint_headings(ui: &Ui, table: &SplitTable, pitch: f32, centre: impl Fn(Halves) -> Pos2) {
    let (palette, painter) = (kit::palette(ui), ui.painter());
    if let Some((i, j)) = table.chosen {
        let reach = |from: Pos2| Rect::from_two_pos(from, centre((i, j))).expand2(vec2(20.0, 16.0));
        painter.rect_filled(reach(centre((i, 0)) - vec2(pitch / 2.0 + 68.0, 0.0)), 8, palette.focus_fill);
        painter.rect_filled(reach(centre((LARGEST_PILE, j)) + vec2(0.0, 12.0)), 8, palette.focus_fill);
    }
    for size in 0..LARGEST_PILE {
        let (value, face) = (table.value(size), font::mono(font::SMALL));
        let ink = if size < table.pile { palette.ink } else { palette.muted };
        let known = if size < table.pile { value.to_string() } else { "?".to_owned() };
        let beside = centre((size, 0)) - vec2(pitch / 2.0 + HEADING_WIDTH - 4.0, 0.0);
        painter.text(beside, Align2::LEFT_CENTER, format!("sg({size}) = {known}"), face.clone(), ink);
        let below = centre((LARGEST_PILE, size));
        painter.text(below, Align2::CENTER_CENTER, format!("sg({size})"), font::mono(10.0), ink);
        painter.text(below + vec2(0.0, 16.0), Align2::CENTER_CENTER, known, face, ink);
    }
}
