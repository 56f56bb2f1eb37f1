//! What is painted on the plot: the values, and the bands behind them.

use std::ops::Range;

use eframe::egui::{Color32, Mesh, Painter, Pos2, Rangef, Rect, Shape, StrokeKind, Vec2, pos2, vec2};
use egui_plot::PlotTransform;

use super::Shown;
use crate::lab::{Pattern, Repeat, Survey};
use crate::ui::kit::{Palette, font, palette};
use crate::{msg, tr};

/// Below this many points a pile, values become a cloud of specks.
const LEAST_ROOM: f32 = 4.0;
const SPECK: f32 = 2.5;

/// The plot's frame, measured in piles and values.
#[derive(Clone, Copy)]
pub struct Axes<'a>(pub &'a PlotTransform);

impl Axes<'_> {
    fn frame(self) -> Rect {
        *self.0.frame()
    }

    fn room(self) -> f32 {
        self.0.dpos_dvalue_x() as f32
    }

    pub fn is_dense(self) -> bool {
        self.room() < LEAST_ROOM
    }

    fn point(self, pile: f64, value: u32) -> Pos2 {
        pos2(self.0.position_from_point_x(pile), self.0.position_from_point_y(value.into()))
    }

    /// The full height over some piles, at least wide enough to see.
    fn band(self, piles: Range<u64>) -> Rect {
        let [left, right] =
            [piles.start, piles.end].map(|pile| self.0.position_from_point_x(pile as f64 - 0.5));
        let spare = (2.0 - (right - left)).max(0.0) / 2.0;
        Rect::from_x_y_ranges(Rangef::new(left, right).expand(spare), self.frame().y_range())
            .intersect(self.frame())
    }
}

fn colour(value: u32, palette: &Palette) -> Color32 {
    if value == 0 { palette.p } else { palette.n }
}

/// The period, what comes before it, and the marked piles. They go under the grid.
pub fn bands(painter: &Painter, axes: Axes<'_>, shown: &Shown<'_>) -> Shape {
    let palette = palette(painter.ctx());
    let mut shapes = Vec::new();
    if let Some(pattern) = shown.survey.patterns.first() {
        let (start, end) = (pattern.period.start, pattern.period.start + pattern.period.length);
        // Marked piles have the focus colour, so the period gives it up.
        let fill =
            if shown.marked.is_empty() { palette.focus_fill } else { palette.n_fill.gamma_multiply(0.6) };
        let (before, period) = (axes.band(0..start), axes.band(start..end));
        if start > 0 && before.is_positive() {
            shapes.push(Shape::rect_filled(before, 0, palette.line.gamma_multiply(0.4)));
            let words = match pattern.repeat {
                Repeat::Values => tr!("sequence-before-period"),
                Repeat::Outcomes | Repeat::Rising(_) => tr!("sequence-before-pattern"),
            };
            caption(painter, before, &words, palette.muted);
        }
        if period.is_positive() {
            shapes.push(Shape::rect_filled(period, 0, fill));
            name_period(painter, period, axes.frame(), pattern);
        }
    }
    let marked = shown.marked.iter().map(|&pile| axes.band(pile..pile + 1)).filter(Rect::is_positive);
    for band in marked.map(|band| below_captions(band, shown)) {
        let band = band.shrink2(vec2(band.width() * 0.08, 0.0));
        shapes.push(Shape::rect_filled(band, 5, palette.focus_fill));
        shapes.push(Shape::rect_stroke(
            band,
            5,
            (1.0, palette.focus.gamma_multiply(0.5)),
            StrokeKind::Inside,
        ));
    }
    Shape::Vec(shapes)
}

/// The room above the largest value.
pub fn headroom(survey: &Survey) -> f32 {
    if survey.patterns.is_empty() { 12.0 } else { 34.0 }
}

fn below_captions(band: Rect, shown: &Shown<'_>) -> Rect {
    band.with_min_y(band.top() + headroom(shown.survey) - 12.0)
}

/// The name and the evidence: on the band as far as they fit there, and otherwise beside it.
fn name_period(painter: &Painter, band: Rect, frame: Rect, pattern: &Pattern) {
    let palette = palette(painter.ctx());
    let name = match pattern.repeat {
        Repeat::Outcomes => msg!("sequence-winners-period"),
        Repeat::Rising(_) => msg!("sequence-rising-pattern"),
        Repeat::Values => msg!("sequence-period"),
    };
    let (evidence, beside) = (pattern.evidence(), frame.with_min_x(band.right()));
    let both = tr!("sequence-finding", headline = &name, evidence = &evidence);
    if caption(painter, band, &both, palette.ink) {
        return;
    }
    if caption(painter, band, &name.to_string(), palette.ink) {
        caption(painter, beside, &evidence.to_string(), palette.muted);
    } else {
        caption(painter, beside, &format!("← {both}"), palette.ink);
    }
}

/// Says whether it fits. If not, it is left out.
fn caption(painter: &Painter, room: Rect, text: &str, colour: Color32) -> bool {
    let galley = painter.layout_no_wrap(text.to_owned(), font::regular(font::SMALL), colour);
    let fits = galley.size().x + 8.0 <= room.width();
    if fits {
        painter.galley(room.min + vec2(5.0, 4.0), galley, colour);
    }
    fits
}

/// A round dot on a stem for N, and a square for P.
pub fn dots(painter: &Painter, axes: Axes<'_>, shown: &Shown<'_>, piles: Range<usize>) {
    let palette = palette(painter.ctx());
    let radius = (0.36 * axes.room()).clamp(2.0, 4.5);
    let stem = palette.n.gamma_multiply(if axes.room() < 8.0 { 0.14 } else { 0.25 });
    for (pile, value) in piles.filter_map(|pile| Some((pile, shown.survey.value(pile as u64)?))) {
        let centre = axes.point(pile as f64, value);
        if shown.is_target(pile as u64) {
            painter.circle_filled(centre, radius + 4.0, palette.focus.gamma_multiply(0.4));
        }
        if value == 0 {
            painter.rect_filled(Rect::from_center_size(centre, Vec2::splat(2.0 * radius)), 0, palette.p);
        } else {
            painter.vline(centre.x, centre.y..=axes.point(0.0, 0).y, (1.0, stem));
            painter.circle_filled(centre, radius, palette.n);
        }
    }
}

/// One column of specks for each few points of width, however many piles that is.
pub fn cloud(axes: Axes<'_>, survey: &Survey, piles: Range<usize>, palette: &Palette) -> Mesh {
    let stride = ((SPECK / 2.0 / axes.room()).round() as usize).max(1);
    let mut mesh = Mesh::default();
    // Columns start at multiples of the stride, so that they do not shimmer in a drag.
    for start in (piles.start / stride * stride..piles.end).step_by(stride) {
        let column = start.max(piles.start)..(start + stride).min(piles.end);
        let middle = (column.start + column.end - 1) as f64 / 2.0;
        let speck = |value| Rect::from_center_size(axes.point(middle, value), Vec2::splat(SPECK));
        let touches = |&low: &u32, &high: &u32| low != 0 && speck(high).bottom() >= speck(low).top();
        for run in survey.sample(column).chunk_by(touches) {
            let rect = speck(run[0]).union(speck(run[run.len() - 1]));
            let taller = if run[0] == 0 { 1.5 } else { 0.0 };
            mesh.add_colored_rect(rect.expand2(vec2(0.0, taller)), colour(run[0], palette));
        }
    }
    mesh
}

/// Rings the selected value and the one that is pointed at.
pub fn rings(painter: &Painter, axes: Axes<'_>, shown: &Shown<'_>, piles: Range<usize>) {
    let palette = palette(painter.ctx());
    for (pile, stroke) in [(shown.pointed, (1.5, palette.muted)), (shown.selected, (2.5, palette.focus))] {
        if let Some(pile) = pile.filter(|&pile| usize::try_from(pile).is_ok_and(|pile| piles.contains(&pile)))
        {
            painter.circle_stroke(axes.point(pile as f64, shown.survey.values()[pile as usize]), 8.0, stroke);
        }
    }
}
