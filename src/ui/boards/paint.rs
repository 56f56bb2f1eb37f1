//! The pieces and marks that every board is painted with.

use std::f32::consts::TAU;
use std::sync::Arc;

use eframe::egui::emath::Rot2;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align2, Color32, FontId, Galley, Id, Mesh, Pos2, Rangef, Rect, Sense, Shape, Stroke, StrokeKind, Ui,
    Vec2, pos2, vec2,
};

use crate::play::words::abridged;
use crate::text::{Message, grouped};
use crate::ui::kit::{self, font, palette};

pub const CAPTION_HEIGHT: f32 = 22.0;

/// Why a move is singled out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    Marked,
    /// A click or Enter would make it.
    Aimed,
}

impl Emphasis {
    pub fn colour(self, ui: &Ui) -> Color32 {
        if self == Self::Marked { palette(ui).focus } else { palette(ui).ink }
    }

    pub fn fill(self, ui: &Ui) -> Color32 {
        if self == Self::Marked { palette(ui).focus_fill } else { tint(ui, 0.08) }
    }

    pub fn outline(self, ui: &Ui, rect: Rect, radius: f32) {
        ui.painter().rect(rect, radius, self.fill(ui), (1.5, self.colour(ui)), StrokeKind::Inside);
    }
}

/// The colour of stones, thinned. It is opaque, so that the shapes of one piece may overlap.
pub fn tint(ui: &Ui, strength: f32) -> Color32 {
    palette(ui).card.lerp_to_gamma(palette(ui).stone, strength.clamp(0.0, 1.0))
}

pub fn stone(ui: &Ui, centre: Pos2, radius: f32, strength: f32) {
    ui.painter().circle_filled(centre, radius, tint(ui, strength));
    if radius >= 7.0 {
        let light = if ui.visuals().dark_mode { palette(ui).ink } else { palette(ui).card };
        let gleam = tint(ui, strength)
            .lerp_to_gamma(light, if ui.visuals().dark_mode { 0.5 * strength } else { 0.14 });
        ui.painter().circle_filled(centre - Vec2::splat(0.33 * radius), 0.26 * radius, gleam);
    }
}

/// Where a stone was, or would be.
pub fn ghost(ui: &Ui, centre: Pos2, radius: f32) {
    ui.painter().circle_stroke(centre, radius - 0.6, (1.2, tint(ui, 0.32)));
}

/// A bowling pin `height` high, leaning by `tilt` radians.
pub fn pin(ui: &Ui, centre: Pos2, height: f32, strength: f32, tilt: f32) {
    let at = |x: f32, y: f32| centre + Rot2::from_angle(tilt) * vec2(x, y) * height;
    let fill =
        |points: Vec<Pos2>, colour| ui.painter().add(Shape::convex_polygon(points, colour, Stroke::NONE));
    let belly = (0..20).map(|step| Vec2::angled(step as f32 * TAU / 20.0));
    let colour = tint(ui, strength);
    fill(belly.map(|way| at(0.2 * way.x, (0.19 + 0.36 * way.y).min(0.5))).collect(), colour);
    fill(vec![at(-0.065, -0.32), at(0.065, -0.32), at(0.11, -0.08), at(-0.11, -0.08)], colour);
    ui.painter().circle_filled(at(0.0, -0.385), 0.115 * height, colour);
    if height >= 20.0 {
        ui.painter()
            .line_segment([at(-0.1, -0.17), at(0.1, -0.17)], (0.04 * height, tint(ui, 0.2 * strength)));
    }
}

/// A column of three squares with a pawn at each end. `spread` is 1, or less while it folds into its middle.
pub fn pawns(ui: &Ui, centre: Pos2, side: f32, spread: f32, strength: f32, is_shaded: bool) {
    let (painter, palette) = (ui.painter(), palette(ui));
    let square =
        |row: f32| Rect::from_center_size(centre + vec2(0.0, row * side * spread), Vec2::splat(side));
    for row in [-1.0, 0.0, 1.0] {
        let shade = if is_shaded == (row == 0.0) { 0.2 } else { 0.07 };
        painter.rect_filled(square(row), 0, palette.stone.gamma_multiply(shade * strength * spread));
    }
    let edge = tint(ui, strength);
    for (row, fill) in [(-1.0, edge), (1.0, palette.card)] {
        let at = |x: f32, y: f32| square(row).center() + vec2(x, y) * side * spread;
        let stroke = Stroke::new((0.03 * side).max(1.0), edge);
        painter.add(Shape::convex_polygon(
            vec![at(-0.07, -0.1), at(0.07, -0.1), at(0.17, 0.26), at(-0.17, 0.26)],
            fill,
            stroke,
        ));
        painter.rect(
            Rect::from_two_pos(at(-0.25, 0.24), at(0.25, 0.35)),
            2,
            fill,
            stroke,
            StrokeKind::Middle,
        );
        painter.circle(at(0.0, -0.19), 0.14 * side * spread, fill, stroke);
    }
}

/// A pile too large to draw.
pub fn bar(ui: &Ui, rect: Rect) {
    ui.painter().rect_filled(rect, 8, palette(ui).stone);
}

/// The part of a bar that a move takes.
pub fn band(ui: &Ui, rect: Rect, emphasis: Emphasis) {
    ui.painter().rect_filled(rect, 5, tint(ui, 0.72));
    ui.painter().rect_stroke(rect.expand(3.0), 9, (2.0, emphasis.colour(ui)), StrokeKind::Inside);
}

/// What a bar holds, on a plate of its own so that the edge of a band does not cross it.
pub fn bar_label(ui: &Ui, rect: Rect, count: u64, words: impl Fn(String) -> Message) {
    let (palette, width) = (palette(ui), rect.width() - 24.0);
    let count =
        if caption_width(ui, words(grouped(count))) <= width { grouped(count) } else { count.to_string() };
    let galley = fitted(ui, words(count), font::semibold(font::CAPTION), width);
    let place = Rect::from_center_size(rect.center(), galley.size());
    ui.painter().rect_filled(place.expand2(vec2(6.0, 1.0)), 6, palette.stone);
    ui.painter().galley(place.min, galley, palette.card);
}

/// One line of no colour yet, at most `width` wide: whole, or else with long numbers abridged, or else cut.
pub fn fitted(ui: &Ui, words: impl ToString, font: FontId, width: f32) -> Arc<Galley> {
    let whole = words.to_string();
    let lay_out = |text: String| ui.painter().layout_no_wrap(text, font.clone(), Color32::PLACEHOLDER);
    let fitting = |text: String| Some(lay_out(text)).filter(|galley| galley.size().x <= width);
    fitting(whole.clone()).or_else(|| fitting(abridged(&whole))).unwrap_or_else(|| {
        let mut job = LayoutJob::simple_singleline(abridged(&whole), font.clone(), Color32::PLACEHOLDER);
        job.wrap = TextWrapping::truncate_at_width(width.max(16.0));
        ui.painter().layout_job(job)
    })
}

pub fn caption_width(ui: &Ui, words: impl ToString) -> f32 {
    fitted(ui, words, font::semibold(font::CAPTION), f32::INFINITY).size().x
}

/// One line of words, centred on `at` as nearly as `room` allows.
pub fn line(ui: &Ui, at: Pos2, room: Rangef, words: impl ToString, colour: Color32) {
    let galley = fitted(ui, words, font::semibold(font::CAPTION), room.span());
    let left = (at.x - galley.size().x / 2.0).min(room.max - galley.size().x).max(room.min);
    ui.painter().galley(pos2(left, at.y - galley.size().y / 2.0), galley, colour);
}

/// A [`line`] that tells the player what to do next, so a screen reader says it too.
pub fn prompt(ui: &Ui, id: Id, at: Pos2, room: Rangef, words: Message) {
    line(ui, at, room, &words, palette(ui).ink);
    let response = ui.interact(Rect::from_center_size(at, Vec2::splat(CAPTION_HEIGHT)), id, Sense::hover());
    kit::describe(&response, words);
    kit::announce(&response);
}

/// A pile's size or another small number, beside what it numbers.
pub fn index(ui: &Ui, at: Pos2, align: Align2, number: impl ToString) {
    ui.painter().text(at, align, number, font::mono(font::SMALL), palette(ui).muted);
}

/// What a row or a column of a figure holds.
pub fn heading(ui: &Ui, at: Pos2, align: Align2, words: impl ToString) {
    ui.painter().text(at, align, words, font::semibold(font::CAPTION), palette(ui).muted);
}

/// Small muted words, such as the name of an axis.
pub fn note(ui: &Ui, at: Pos2, align: Align2, words: impl ToString) {
    ui.painter().text(at, align, words, font::regular(font::SMALL), palette(ui).muted);
}

/// A number on a board, as large as `size` where `width` allows.
pub fn number(ui: &Ui, at: Pos2, width: f32, size: f32, text: impl ToString, colour: Color32) {
    let size_for = |text: &str| size.min(width / (0.6 * text.chars().count() as f32)).floor();
    let text = text.to_string();
    let text = if size_for(&text) < 11.0 { abridged(&text) } else { text };
    let size = size_for(&text);
    if size >= 6.0 {
        ui.painter().text(at, Align2::CENTER_CENTER, text, font::mono(size), colour);
    }
}

#[derive(Clone, Copy)]
pub enum Look {
    Solid,
    /// About to be moved.
    Aimed,
    /// Not there, and dashed in a colour that tells why.
    Hollow(Color32),
    /// Just taken.
    Gone,
}

pub fn stone_as(ui: &Ui, centre: Pos2, radius: f32, look: Look) {
    let (painter, palette) = (ui.painter(), palette(ui));
    match look {
        Look::Solid => stone(ui, centre, radius, 1.0),
        Look::Aimed => {
            painter.circle(
                centre,
                radius - 0.5,
                palette.focus_fill,
                ((0.3 * radius).min(2.0), palette.focus),
            );
        }
        Look::Gone => ghost(ui, centre, radius),
        Look::Hollow(colour) => {
            let around = (0..=32_u8).map(|part| f32::from(part) * TAU / 32.0);
            let ring: Vec<Pos2> = around.map(|angle| centre + (radius - 0.5) * Vec2::angled(angle)).collect();
            let dash = TAU * (radius - 0.5) / 16.0;
            painter.extend(Shape::dashed_line(&ring, Stroke::new(1.3, colour), dash, dash));
        }
    }
}

/// The colour of what stones lie on. The panel's is too close to the card's in the dark theme.
pub fn tray(ui: &Ui) -> Color32 {
    let palette = palette(ui);
    palette.card.lerp_to_gamma(palette.line, if ui.visuals().dark_mode { 0.9 } else { 0.55 })
}

/// The capsule behind a group of stones.
pub fn capsule(ui: &Ui, rect: Rect, ringed: bool) {
    let palette = palette(ui);
    let (fill, stroke) =
        if ringed { (palette.focus_fill, Stroke::new(1.0, palette.focus)) } else { (tray(ui), Stroke::NONE) };
    ui.painter().rect(rect, rect.height() / 2.0, fill, stroke, StrokeKind::Inside);
}

/// A paper ticket with notched corners, and a perforation `stub` from its left edge.
pub fn ticket(ui: &Ui, rect: Rect, stub: f32, is_valid: bool) {
    let palette = palette(ui);
    let (fill, edge) =
        if is_valid { (palette.focus_fill, palette.focus) } else { (palette.panel, palette.line) };
    let notch = (rect.height() / 8.0).min(10.0);
    let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
    let arc = |(quarter, corner): (u8, Pos2)| {
        (0..=6_u8).map(move |step| {
            corner + notch * Vec2::angled(TAU / 4.0 * (f32::from(quarter + 1) - f32::from(step) / 6.0))
        })
    };
    let outline: Vec<Pos2> = (0..).zip(corners).flat_map(arc).collect();
    // The outline is concave, so it is filled as a fan from the middle.
    let mut paper = Mesh::default();
    outline.iter().chain([&rect.center()]).for_each(|&point| paper.colored_vertex(point, fill));
    let middle = outline.len() as u32;
    (0..middle).for_each(|point| paper.add_triangle(middle, point, (point + 1) % middle));
    ui.painter().add(paper);
    ui.painter().add(Shape::closed_line(outline, (1.5, edge)));
    let tear = [rect.top() + 5.0, rect.bottom() - 3.0].map(|y| pos2(rect.left() + stub, y));
    ui.painter().extend(Shape::dotted_line(&tear, edge, 6.0, 1.1));
}
