//! Piles with their steppers, stones and bit columns.

use eframe::egui::{Align2, Rect, Ui, pos2, vec2};

use crate::lesson::widgets::nim::{BitTable, LARGEST_PILE, MOST_PILES, PileRow};
use crate::play::Edit;
use crate::theory::Place;
use crate::tr;
use crate::ui::boards::BitColumns;
use crate::ui::kit::{self, Button, CONTROL_HEIGHT, Stepper, font};

const HEAD: f32 = BitColumns::HEADING_HEIGHT + 4.0;
const LINE: f32 = 44.0;
const STEPPER: f32 = 104.0;
const REMOVE: f32 = 24.0;
/// Below this width, stones and equations get lines of their own.
const WIDE: f32 = 550.0;
/// Below this width, the columns close up to leave more room for the stones.
const ROOMY: f32 = 640.0;

/// The board as it is laid out in this frame.
pub struct Board<'a> {
    table: &'a BitTable,
    rect: Rect,
    is_wide: bool,
    columns: BitColumns,
}

impl<'a> Board<'a> {
    /// Takes room, and paints the columns.
    pub fn new(ui: &mut Ui, table: &'a BitTable) -> Self {
        let width = ui.available_width();
        let is_wide = width >= WIDE;
        let widest = if width >= ROOMY { 38.0 } else { 32.0 };
        let pitch = ((width - STEPPER - REMOVE - 8.0) / table.places as f32).min(widest);
        let columns = BitColumns { count: table.places, pitch, right: ui.cursor().left() + width - REMOVE };
        let mut board = Self { table, rect: Rect::ZERO, is_wide, columns };
        let height = board.top_of(table.rows.len() + table.totals.len());
        board.rect = kit::picture(ui, vec2(width, height), summary(table)).0;
        board.paint_columns(ui);
        board
    }

    /// How far down a row starts. The totals follow the piles.
    fn top_of(&self, row: usize) -> f32 {
        let rule = if row >= self.table.rows.len() && !self.table.totals.is_empty() { 8.0 } else { 0.0 };
        HEAD + rule + row as f32 * if self.is_wide { LINE } else { LINE + 30.0 }
    }

    /// The first line of a row.
    fn line(&self, row: usize) -> Rect {
        Rect::from_min_size(self.rect.min + vec2(0.0, self.top_of(row)), vec2(self.rect.width(), LINE))
    }

    /// Where the stones of a row go, or its equation.
    pub fn stones(&self, row: usize) -> Rect {
        let line = self.line(row);
        if !self.is_wide {
            return Rect::from_min_size(line.left_bottom() - vec2(0.0, 2.0), vec2(line.width(), 30.0));
        }
        line.with_min_x(line.left() + STEPPER + 14.0)
            .with_max_x(self.columns.cell(line, self.table.places - 1).left() - 10.0)
    }

    fn paint_columns(&self, ui: &Ui) {
        let (painter, palette, piles) = (ui.painter(), kit::palette(ui), self.table.rows.len());
        let last = self.line(piles + self.table.totals.len() - 1);
        self.columns.paint_headings(
            ui,
            self.rect.with_max_y(last.bottom()),
            self.table.columns,
            palette.focus_fill,
        );
        for (index, (equation, total)) in self.table.totals.iter().enumerate() {
            let (line, room) = (self.line(piles + index), self.stones(piles + index));
            let span =
                self.columns.cell(line, self.table.places - 1).left()..=self.columns.cell(line, 0).right();
            if index == 0 {
                painter.hline(span, line.top() - 3.0, (1.0, palette.muted));
            }
            let end = room.right_center() - vec2(if self.is_wide { 2.0 } else { REMOVE + 12.0 }, 0.0);
            painter.text(end, Align2::RIGHT_CENTER, equation, font::mono(15.0), palette.ink);
            self.columns.paint_number(ui, line, *total, 0);
        }
    }

    /// Draws the piles, with `stones` drawing the stones of each. Gives the edit that was asked for.
    pub fn show(&self, ui: &mut Ui, can: Can, mut stones: impl FnMut(&Ui, usize, &PileRow)) -> Option<Edit> {
        let (mut edit, piles) = (None, self.table.rows.len());
        for (pile, row) in self.table.rows.iter().enumerate() {
            let (line, mut size) = (self.line(pile), row.size);
            let stepper =
                Stepper::new(tr!("widget-pile", number = pile + 1), &mut size).range(0..=LARGEST_PILE);
            if stepper.show_at(ui, control(line)).changed() {
                edit = Some(Edit::pile(pile, size));
            }
            stones(ui, pile, row);
            if can.toggle_bits {
                edit = self.toggles(ui, pile, row).or(edit);
            }
            self.columns.paint_number(ui, line, row.left, row.left ^ row.size);
            if can.add_piles && piles > 1 {
                let rect =
                    Rect::from_center_size(pos2(line.right() - 8.0, line.center().y), vec2(28.0, 30.0));
                let button = Button::new("×").quiet().name(tr!("nim-remove-pile", number = pile + 1));
                let clicked = button.show_at(ui, rect, ui.scope_id().with(("remove", pile))).clicked();
                edit = clicked.then_some(Edit::Remove(Place { term: 0, index: pile })).or(edit);
            }
        }
        if can.add_piles {
            let button = Button::new(tr!("widget-add-pile")).enabled(piles < MOST_PILES);
            let clicked = button.show_at(ui, control(self.line(piles)), ui.scope_id().with("add")).clicked();
            edit = clicked.then_some(Edit::Grow(0)).or(edit);
        }
        edit
    }

    fn toggles(&self, ui: &Ui, pile: usize, row: &PileRow) -> Option<Edit> {
        let (palette, mut edit) = (kit::palette(ui), None);
        for place in (0..=LARGEST_PILE.ilog2()).rev() {
            let (rect, power) = (
                Rect::from_center_size(self.columns.cell(self.line(pile), place).center(), vec2(30.0, 30.0)),
                1 << place,
            );
            let name = tr!("nim-bit", power = power, pile = pile + 1, bit = row.size >> place & 1);
            let response = kit::piece(ui, rect, ui.scope_id().with(("bit", pile, place)), name);
            let fill = if row.size & power == 0 { palette.card } else { palette.panel };
            let edge = if response.hovered() { palette.muted } else { palette.line };
            ui.painter().rect(rect, kit::CONTROL_RADIUS, fill, (1.0, edge), eframe::egui::StrokeKind::Inside);
            edit = response.clicked().then_some(Edit::pile(pile, row.size ^ power)).or(edit);
        }
        edit
    }
}

/// What the learner may do besides setting sizes.
#[derive(Clone, Copy)]
pub struct Can {
    pub add_piles: bool,
    pub toggle_bits: bool,
}

impl Can {
    pub const ADD_PILES: Self = Self { add_piles: true, toggle_bits: false };
}

fn control(line: Rect) -> Rect {
    Rect::from_min_size(line.left_center() - vec2(0.0, CONTROL_HEIGHT / 2.0), vec2(STEPPER, CONTROL_HEIGHT))
}

fn summary(table: &BitTable) -> String {
    let rows = table.rows.iter().map(|row| format!("{0} = {0:04b}", row.left));
    let lines: Vec<String> = rows.chain(table.totals.iter().map(|(equation, _)| equation.clone())).collect();
    tr!("nim-board-summary", lines = lines.join("; "))
}
