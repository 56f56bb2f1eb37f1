//! The values of the piles 0, 1, 2, … side by side, each under its pile's size.

use eframe::egui::{Align2, Pos2, Rect, Ui, vec2};

use super::figure;
use crate::theory::Nimber;
use crate::ui::boards::paint;
use crate::ui::kit::Node;

const NUMBER_HEIGHT: f32 = 20.0;
const ROW_HEIGHT: f32 = 34.0;

#[derive(Clone, Copy)]
pub struct ValueStrip {
    /// The top left of pile 0's column.
    pub corner: Pos2,
    pub pitch: f32,
    /// How many piles stand in a line, and how far apart the lines are, if it has several.
    pub wrap: Option<(i64, f32)>,
}

impl ValueStrip {
    /// Of the numbers and this many rows of nodes.
    pub const fn height(rows: u8) -> f32 {
        NUMBER_HEIGHT + rows as f32 * ROW_HEIGHT
    }

    pub fn column(self, pile: i64, rows: u8) -> Rect {
        let (along, down) =
            self.wrap.map_or((pile, 0.0), |(across, line)| (pile % across, (pile / across) as f32 * line));
        Rect::from_min_size(
            self.corner + vec2(along as f32 * self.pitch, down),
            vec2(self.pitch, Self::height(rows)),
        )
    }

    pub fn cell(self, pile: i64, row: u8) -> Rect {
        let centre = self.column(pile, row).center_bottom() + vec2(0.0, ROW_HEIGHT / 2.0);
        figure::square(centre, self.pitch.min(ROW_HEIGHT) - 5.0)
    }

    pub fn paint(self, ui: &Ui, pile: i64, node: Node) {
        paint::index(ui, self.column(pile, 0).center(), Align2::CENTER_CENTER, pile);
        node.paint(ui.painter(), self.cell(pile, 0));
    }

    /// Two rows, and a cross in a third where they differ.
    pub fn compare(self, ui: &Ui, pile: i64, [upper, lower]: [Nimber; 2]) {
        self.paint(ui, pile, Node::value(upper));
        Node::value(lower).paint(ui.painter(), self.cell(pile, 1));
        if upper != lower {
            figure::cross(ui, self.column(pile, 2).center_bottom() + vec2(0.0, 10.0));
        }
    }
}
