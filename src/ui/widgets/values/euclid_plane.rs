//! The plane of pairs, with the golden wedge.

use std::f32::consts::GOLDEN_RATIO;

use eframe::egui::{Align2, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::euclid::edit_numbers;
use crate::lesson::widgets::values::euclid_plane::EuclidPlane;
use crate::msg;
use crate::ui::boards::paint;
use crate::ui::kit::{self, Node, NodeShape, font};
use crate::ui::widgets::pair_grid::PairGrid;
use crate::ui::widgets::{Card, Draw, figure};

impl Draw for EuclidPlane {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), card: &mut Card<'_>) {
        kit::row(ui, |ui| {
            edit_numbers(ui, &mut self.numbers, self.side);
            ui.add_space(8.0);
            if self.shows_values {
                kit::checkbox(ui, &mut self.stops_at_equal, msg!("values-plane-variant"));
            } else {
                kit::checkbox(ui, &mut self.shows_wedge, msg!("widget-golden-lines"));
            }
        });
        show_plane(ui, self);
        card.verdict(ui, NodeShape::of_value(self.value(self.numbers)));
        figure::say(ui, self.sentence());
    }
}

fn show_plane(ui: &mut Ui, plane: &mut EuclidPlane) {
    let summary = if plane.shows_values {
        msg!("values-plane-summary-values", side = plane.side)
    } else {
        msg!("values-plane-summary", side = plane.side)
    };
    ui.add_space(18.0);
    let (grid, picture) = PairGrid::allocate(ui, 1..=plane.side, 364.0 / plane.side as f32, summary);
    let [pointed, clicked] = grid.pointer(ui, picture.id, msg!("values-plane-choose"));
    plane.numbers = clicked.unwrap_or(plane.numbers);
    if !ui.is_rect_visible(picture.rect) {
        return;
    }
    paint::note(ui, grid.area.right_bottom() + vec2(12.0, 4.0), Align2::LEFT_TOP, "a");
    paint::note(ui, grid.area.left_top() - vec2(8.0, 4.0), Align2::RIGHT_BOTTOM, "b");
    paint_cells(ui, &grid, plane);
    if plane.shows_wedge {
        paint_wedge(ui, &grid, plane.side as f32 + 0.5);
    }
    let palette = kit::palette(ui);
    let outline = |pair, stroke: (f32, _)| {
        ui.painter().rect_stroke(grid.square(pair).shrink(1.0), 3, stroke, StrokeKind::Outside)
    };
    for pair in plane.options().into_iter().chain(pointed) {
        outline(pair, (2.0, palette.focus));
    }
    outline(plane.numbers, (2.5, palette.ink));
}

fn paint_cells(ui: &Ui, grid: &PairGrid, plane: &EuclidPlane) {
    let (palette, painter) = (kit::palette(ui), ui.painter());
    for pair in grid.pairs() {
        let (cell, value) = (grid.square(pair).shrink(1.5), plane.value(pair));
        if plane.shows_values {
            Node::value(value).dashed(plane.differs(pair)).paint(painter, cell);
        } else if value == 0 {
            painter.rect_filled(cell, 2, palette.p.gamma_multiply(0.6));
        } else {
            painter.circle_filled(cell.center(), 0.2 * grid.pitch, palette.n.gamma_multiply(0.45));
        }
    }
}

fn paint_wedge(ui: &Ui, grid: &PairGrid, extent: f32) {
    let (palette, short) = (kit::palette(ui), extent / GOLDEN_RATIO);
    let (steep, flat) = (grid.point(short, extent), grid.point(extent, short));
    ui.painter().add(Shape::line(vec![steep, grid.point(0.0, 0.0), flat], Stroke::new(2.0, palette.focus)));
    let face = font::bold(font::CAPTION);
    ui.painter().text(steep - Vec2::Y, Align2::CENTER_BOTTOM, "b = φa", face.clone(), palette.focus);
    if ui.max_rect().right() - flat.x > 56.0 {
        ui.painter().text(flat + 6.0 * Vec2::X, Align2::LEFT_CENTER, "a = φb", face, palette.focus);
    }
}
