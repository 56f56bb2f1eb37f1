//! Two piles with their outcomes, and the record of what the learner has met.

use eframe::egui::{Align2, Rect, Sense, Ui, pos2, vec2};

use crate::lesson::widgets::nim::Piles;
use crate::lesson::widgets::values::outcome_table::OutcomeTable;
use crate::lesson::widgets::values::sum::LARGEST_PILE;
use crate::msg;
use crate::text::all_of;
use crate::theory::Outcome;
use crate::ui::boards::StoneRow;
use crate::ui::boards::paint::{self};
use crate::ui::kit::{self, Node, NodeShape, Stepper, font};
use crate::ui::widgets::figure::{self, square};
use crate::ui::widgets::{Card, Draw};

impl Draw for OutcomeTable {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), card: &mut Card<'_>) {
        for index in 0..2 {
            ui.horizontal(|ui| show_pile(ui, self, index));
        }
        self.record();
        kit::card_title(ui, msg!("values-outcomes-met"));
        let is_wide = figure::is_wide(ui);
        let size = vec2(ui.available_width() / if is_wide { 3.0 } else { 1.0 }, 62.0);
        let (id, area) =
            ui.allocate_space(vec2(ui.available_width(), if is_wide { 1.0 } else { 3.0 } * size.y));
        let step = if is_wide { vec2(size.x, 0.0) } else { vec2(0.0, size.y) };
        for wins in 0..3 {
            let cell = Rect::from_min_size(area.min + wins as f32 * step, size).shrink(2.0);
            let summary = paint_findings(ui, cell, self, wins);
            kit::describe(&ui.interact(cell, id.with(wins), Sense::hover()), summary);
        }
        card.verdict(ui, NodeShape::of_value(self.sum.total()));
        figure::say(ui, self.sentence());
    }
}

fn show_pile(ui: &mut Ui, table: &mut OutcomeTable, index: usize) {
    let (game, mut size) = (table.sum.position().terms[index].game.clone(), table.sum.position().pile(index));
    if Stepper::new(msg!("widget-pile", number = index + 1), &mut size)
        .range(0..=LARGEST_PILE)
        .digits(2)
        .show(ui)
        .changed()
    {
        table.sum.set(index, game, size);
    }
    let outcome = Outcome::of_value(table.sum.values()[index]);
    let alone = msg!("values-outcomes-alone", pile = index + 1, outcome = outcome.to_string());
    Node::outcome(outcome).show(ui, 28.0, alone);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 34.0));
    StoneRow::fitting(row, LARGEST_PILE, 24.0).pieces(ui, 0..size, 1.0);
}

/// Returns the cell in words.
fn paint_findings(ui: &Ui, cell: Rect, table: &OutcomeTable, wins: usize) -> String {
    let (palette, painter) = (kit::palette(ui), ui.painter());
    painter.rect_filled(cell, 8, if wins == table.wins() { palette.focus_fill } else { palette.panel });
    let at = |x: f32| pos2(cell.center().x + x, cell.top() + 22.0);
    let parts = [Outcome::of_win(wins > 1), Outcome::of_win(wins > 0)];
    for (outcome, x, sign) in [(parts[0], -70.0, "+"), (parts[1], -26.0, "→")] {
        Node::outcome(outcome).paint(painter, square(at(x), 26.0));
        painter.text(at(x + 22.0), Align2::CENTER_CENTER, sign, font::regular(font::CONTROL), palette.muted);
    }
    let found: Vec<_> = table.findings(wins).collect();
    if found.is_empty() {
        Node::badge(NodeShape::Unknown, "?")
            .paint(painter, Rect::from_center_size(at(22.0), vec2(30.0, 26.0)));
    }
    for (index, (outcome, [first, second])) in found.iter().enumerate() {
        let centre = at(22.0 + 44.0 * index as f32);
        Node::new(NodeShape::of_outcome(*outcome), outcome).paint(painter, square(centre, 28.0));
        paint::note(ui, centre + vec2(0.0, 25.0), Align2::CENTER_CENTER, format!("{first}, {second}"));
    }
    let outcomes = all_of(found.iter().map(|(outcome, _)| outcome.to_string()));
    let outcomes = if found.is_empty() { "?".to_owned() } else { outcomes.to_string() };
    format!("{} + {} → {outcomes}", parts[0], parts[1])
}
