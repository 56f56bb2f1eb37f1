//! Euclid's game: a rectangle, from whose long side squares are cut.

use eframe::egui::{Align2, Pos2, Rect, StrokeKind, Ui, Vec2, pos2, vec2};

use super::drawing::Drawing;
use super::handle::{Handle, Shown};
use super::paint::{self, CAPTION_HEIGHT};
use super::term_view::TermView;
use super::{Board, pairs};
use crate::games::euclid::Euclid;
use crate::msg;
use crate::text::Message;
use crate::theory::{Aim, Choices, Part, Term};
use crate::ui::kit::{font, palette};

const MOST_UNIT: f32 = 56.0;
const LEAST_SQUARE: f32 = 12.0;

/// Turns the numbers of a pair into points. The first runs rightwards and the second upwards.
#[derive(Clone, Copy)]
struct Plane {
    origin: Pos2,
    unit: f32,
}

impl Plane {
    fn rect(&self, from: Vec2, to: Vec2) -> Rect {
        let point = |at: Vec2| self.origin + vec2(at.x, -at.y) * self.unit;
        Rect::from_two_pos(point(from), point(to))
    }

    /// What `times` subtractions would cut off.
    fn cut(&self, pair: &Part, times: u64) -> Rect {
        self.between(&Euclid::subtract(pair, times), pair)
    }

    fn between(&self, smaller: &Part, larger: &Part) -> Rect {
        let (left, whole) = (extent(smaller), extent(larger));
        self.rect(if smaller.at(0) < larger.at(0) { vec2(left.x, 0.0) } else { vec2(0.0, left.y) }, whole)
    }

    /// The square that the subtraction with this number cuts off.
    fn square(&self, pair: &Part, times: u64) -> Rect {
        self.cut(&Euclid::subtract(pair, times - 1), 1)
    }
}

fn extent(pair: &Part) -> Vec2 {
    vec2(pair.at(0) as f32, pair.at(1) as f32)
}

pub struct Squares;

impl Drawing for Squares {
    fn show(&self, ui: &mut Ui, term_view: &TermView<'_>, rect: Rect) {
        pairs::show(ui, term_view, rect, show);
    }

    fn height(&self, board: &Board<'_>, term: &Term, width: f32) -> f32 {
        (0.5 * board.span(width)).clamp(200.0, 260.0) * pairs::tiles(term).lines(width) as f32
    }

    fn add_label(&self) -> Option<Message> {
        Some(msg!("board-add-pair"))
    }
}

fn show(ui: &mut Ui, term_view: &TermView<'_>, index: usize, body: Rect) {
    let pair = &term_view.term.parts[index];
    let was = term_view.last_at(index).map(|last| &last.was).filter(|_| term_view.moved < 1.0);
    let fitted = was.map_or(extent(pair), |was| extent(was) + (extent(pair) - extent(was)) * term_view.moved);
    let room = Rect::from_min_max(body.min + vec2(36.0, 22.0), body.max - vec2(36.0, CAPTION_HEIGHT + 6.0));
    let unit = (room.size().max(vec2(20.0, 20.0)) / fitted.max(vec2(1.0, 1.0))).min_elem().min(MOST_UNIT);
    let plane = Plane { origin: room.center() + vec2(-fitted.x, fitted.y) * unit / 2.0, unit };
    let quotient = Euclid::quotient(pair);
    let is_bar = quotient > 0 && extent(pair).min_elem() * unit < LEAST_SQUARE;
    let whole = match is_bar {
        true => Rect::from_center_size(room.center(), vec2(room.width(), 36.0)),
        false => plane.rect(Vec2::ZERO, extent(pair)),
    };
    let mut handle =
        Handle::new(ui, term_view, index, Choices::new(term_view.game(), pair), whole.expand(2.0));
    if is_bar {
        handle.bar(ui, whole, |choices, pos| choices.near(f64::from((pos.x - whole.left()) / whole.width())));
    } else {
        (1..=quotient).for_each(|times| handle.target(ui, plane.square(pair, times), Aim(times, 0)));
    }
    let shown = handle.finish(ui).into_iter().next();
    if is_bar {
        paint_bar(ui, pair, whole, shown.as_ref());
    } else {
        if let Some(was) = was {
            let gone = plane.between(pair, was).intersect(body);
            ui.painter().rect_filled(gone, 3, paint::tint(ui, 0.3 * (1.0 - term_view.moved)));
        }
        paint_squares(ui, plane, pair, shown.as_ref());
        paint_sides(ui, pair, whole);
    }
    if let Some(shown) = shown {
        let x = if is_bar { whole.center().x } else { plane.cut(pair, shown.aim.0).center().x };
        shown.caption(ui, pos2(x, whole.bottom() + 4.0 + CAPTION_HEIGHT / 2.0), body.x_range());
    }
}

fn paint_squares(ui: &Ui, plane: Plane, pair: &Part, shown: Option<&Shown>) {
    let (palette, quotient) = (palette(ui), Euclid::quotient(pair));
    if quotient == 0 {
        ui.painter().rect_filled(plane.rect(Vec2::ZERO, extent(pair)).expand(1.5), 2, palette.stone);
        return;
    }
    paint_remainder(ui, plane, Euclid::subtract(pair, quotient));
    for times in 1..=quotient {
        let square = plane.square(pair, times);
        let cut = shown.filter(|shown| times <= shown.aim.0);
        ui.painter().rect_filled(
            square,
            0,
            cut.map_or(paint::tint(ui, 0.2), |shown| shown.emphasis.fill(ui)),
        );
        paint_grid(ui, square, plane.unit);
        ui.painter().rect_stroke(square, 0, (1.5, palette.stone), StrokeKind::Middle);
        let side = pair.at(0).min(pair.at(1));
        paint::number(
            ui,
            square.center(),
            square.width() - 6.0,
            (square.width() / 4.0).clamp(11.0, 22.0),
            side,
            palette.ink,
        );
    }
    if let Some(shown) = shown {
        ui.painter().rect_stroke(
            plane.cut(pair, shown.aim.0),
            2,
            (3.0, shown.emphasis.colour(ui)),
            StrokeKind::Middle,
        );
    }
}

/// What is left when every square has gone, with the squares of later moves faint in it.
fn paint_remainder(ui: &Ui, plane: Plane, mut rest: Part) {
    let whole = plane.rect(Vec2::ZERO, extent(&rest));
    ui.painter().rect_filled(whole, 0, paint::tint(ui, 0.05));
    while extent(&rest).min_elem() * plane.unit >= 3.0 {
        ui.painter().rect_stroke(plane.cut(&rest, 1), 0, (1.0, paint::tint(ui, 0.28)), StrokeKind::Middle);
        rest = Euclid::subtract(&rest, 1);
    }
    ui.painter().rect_stroke(whole, 0, (1.5, palette(ui).stone), StrokeKind::Middle);
}

fn paint_grid(ui: &Ui, square: Rect, unit: f32) {
    let stroke = (1.0, palette(ui).stone.gamma_multiply(0.1));
    for line in (1..(square.width() / unit).round() as u32).take_while(|_| unit >= 9.0) {
        ui.painter().vline(square.left() + line as f32 * unit, square.y_range(), stroke);
        ui.painter().hline(square.x_range(), square.top() + line as f32 * unit, stroke);
    }
}

/// Long numbers are read above the board, where there is room for them.
fn paint_sides(ui: &Ui, pair: &Part, whole: Rect) {
    let label = |at, align, number: u64| {
        ui.painter().text(at, align, number, font::mono(font::CODE), palette(ui).muted)
    };
    if pair.sizes().all(|side| side < 1000) {
        label(whole.center_top() - vec2(0.0, 5.0), Align2::CENTER_BOTTOM, pair.at(0));
        label(whole.left_center() - vec2(9.0, 0.0), Align2::RIGHT_CENTER, pair.at(1));
    }
}

fn paint_bar(ui: &Ui, pair: &Part, whole: Rect, shown: Option<&Shown>) {
    let quotient = Euclid::quotient(pair);
    paint::bar(ui, whole);
    if let Some(shown) = shown {
        let width = (whole.width() * (shown.aim.0 as f64 / quotient as f64) as f32).max(4.0);
        paint::band(ui, whole.with_min_x(whole.right() - width), shown.emphasis);
    }
    let side = pair.at(0).min(pair.at(1));
    paint::bar_label(ui, whole, quotient, |count| msg!("board-squares", count = count, side = side));
}
