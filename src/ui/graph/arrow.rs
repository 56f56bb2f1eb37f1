//! One arrow of a graph.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2};
use eframe::epaint::QuadraticBezierShape;

use crate::ui::kit::palette;

/// Later ones are drawn over earlier ones. Those that carry a meaning are also thicker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Arrow {
    Faint,
    Dashed,
    #[default]
    Plain,
    Strong,
    /// What the current step is about.
    Lit,
    Good,
    Bad,
}

impl Arrow {
    /// Draws it along `line`, with its head at the end. `scale` is 1 beside nodes of full size.
    pub fn paint(self, painter: &Painter, line: &[Pos2], scale: f32) {
        let Some(&tip) = line.last() else { return };
        if !painter.clip_rect().intersects(Rect::from_points(line).expand(6.0)) {
            return;
        }
        let palette = palette(painter.ctx());
        let (width, colour) = match self {
            Self::Faint => (1.0, palette.line.lerp_to_gamma(palette.muted, 0.25)),
            Self::Dashed | Self::Plain => (1.1, palette.line.lerp_to_gamma(palette.muted, 0.75)),
            Self::Strong => (1.7, palette.ink),
            Self::Lit => (2.2, palette.focus),
            Self::Good => (2.6, palette.good),
            Self::Bad => (2.6, palette.bad),
        };
        let head = (6.0 + 1.6 * width) * scale.max(0.5).sqrt();
        let kept = line.iter().rposition(|point| point.distance(tip) > head).unwrap_or(0);
        let direction = (tip - line[kept]).normalized();
        let (base, wing) = (tip - direction * head, direction.rot90() * head * 0.4);
        let shaft: Vec<Pos2> = line[..=kept].iter().copied().chain([base + direction]).collect();
        let stroke = Stroke::new(width, colour);
        if self == Self::Dashed {
            painter.extend(Shape::dashed_line(&shaft, stroke, 4.0, 3.0));
        } else {
            painter.add(Shape::line(shaft, stroke));
        }
        painter.add(Shape::convex_polygon(vec![tip, base - wing, base + wing], colour, Stroke::NONE));
    }
}

/// A curve between two points, whose middle is `bulge` away from the straight line.
pub fn bow(from: Pos2, to: Pos2, bulge: Vec2) -> Vec<Pos2> {
    let points = [from, from.lerp(to, 0.5) + 2.0 * bulge, to];
    let curve = QuadraticBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, Stroke::NONE);
    (0..=20).map(|step| curve.sample(step as f32 / 20.0)).collect()
}
