//! Wythoff's game: a queen that moves left, down or diagonally towards the corner.

use eframe::egui::{Align2, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::drawing::Drawing;
use super::handle::{Handle, Shown};
use super::paint::{self, CAPTION_HEIGHT};
use super::term_view::TermView;
use super::{Board, pairs};
use crate::games::wythoff::Wythoff;
use crate::msg;
use crate::play::Edit;
use crate::text::Message;
use crate::theory::{Aim, Choices, Part, Term};
use crate::ui::kit::palette;

/// With smaller squares the board becomes a map.
const LEAST_CELL: f32 = 10.0;
const MOST_CELL: f32 = 76.0;
const GOLDEN_RATIO: f32 = 1.618_034;

#[derive(Clone, Copy)]
struct Grid {
    rect: Rect,
    columns: u64,
    rows: u64,
    cell: f32,
}

impl Grid {
    fn is_map(&self) -> bool {
        self.cell < LEAST_CELL
    }

    fn centre(&self, (a, b): (u64, u64)) -> Pos2 {
        self.rect.left_bottom() + vec2(a as f32 + 0.5, -(b as f32) - 0.5) * self.cell
    }

    fn square(&self, at: (u64, u64)) -> Rect {
        Rect::from_center_size(self.centre(at), Vec2::splat(self.cell.max(LEAST_CELL)))
    }

    fn under(&self, pos: Pos2) -> (u64, u64) {
        let from_corner = (pos - self.rect.left_bottom()) / self.cell;
        ((from_corner.x as u64).min(self.columns - 1), (-from_corner.y as u64).min(self.rows - 1))
    }
}

pub struct Queen;

impl Drawing for Queen {
    fn show(&self, ui: &mut Ui, term_view: &TermView<'_>, rect: Rect) {
        pairs::show(ui, term_view, rect, show);
    }

    fn height(&self, board: &Board<'_>, term: &Term, width: f32) -> f32 {
        (0.8 * board.span(width)).clamp(240.0, 380.0) * pairs::tiles(term).lines(width) as f32
    }

    fn add_label(&self) -> Option<Message> {
        Some(msg!("board-add-pair"))
    }
}

fn show(ui: &mut Ui, term_view: &TermView<'_>, index: usize, body: Rect) {
    let pair = &term_view.term.parts[index];
    let (grid, (a, b)) = (grid(ui, term_view, index, body), pair.as_pair());
    // Far out a pair has no value, but the losing pairs are still known.
    let is_solved_alone = grid.is_map() && term_view.board.marks_win && !term_view.board.position.misere;
    let shows_zeros = term_view.value(index).is_some() || is_solved_alone;
    paint_board(ui, grid, shows_zeros);
    if shows_zeros && body.right() - grid.rect.right() > 84.0 {
        legend(ui, grid);
    }
    let queen = grid.square((a, b));
    let mut handle = Handle::new(ui, term_view, index, Choices::new(term_view.game(), pair), queen);
    if grid.is_map() {
        handle.bar(ui, grid.rect, |choices, pos| {
            Some(nearest(pair, grid.under(pos))).filter(|&aim| choices.allows(aim))
        });
        for end in [(0, b), (a, 0), (a - a.min(b), b - a.min(b))] {
            ui.painter().line_segment([queen.center(), grid.centre(end)], (1.5, paint::tint(ui, 0.45)));
        }
    } else if handle.takes_moves() {
        let lines = [(a, Aim(1, 0)), (b, Aim(0, 1)), (a.min(b), Aim(1, 1))];
        for aim in
            lines.into_iter().flat_map(|(most, way)| (1..=most).map(move |far| Aim(way.0 * far, way.1 * far)))
        {
            let square = grid.square((a - aim.0, b - aim.1));
            handle.target(ui, square, aim);
            ui.painter().circle_filled(square.center(), (0.1 * grid.cell).max(1.5), paint::tint(ui, 0.55));
        }
    }
    let carried = handle.carried();
    if let Some(pos) = handle.dropped_astray() {
        term_view.refuse(ui, grid.square(grid.under(pos)), msg!("board-queen-lines"));
    } else if let Some(pos) = ui.pointer_hover_pos().filter(|&pos| !grid.is_map() && !queen.contains(pos)) {
        handle.refuse_press(ui, grid.square(grid.under(pos)), || msg!("board-queen-lines"));
    }
    let shown = handle.finish(ui);
    shown.iter().for_each(|shown| paint_move(ui, grid, pair, shown));
    if let Some(first) = shown.first() {
        let at = pos2(grid.rect.center().x, grid.rect.bottom() + 16.0 + CAPTION_HEIGHT / 2.0);
        first.caption_among(ui, at, body.x_range(), shown.len() - 1);
    }
    if term_view.is_editing() {
        place(ui, term_view, index, grid);
    }
    let radius = (0.42 * grid.cell).max(9.0);
    let from = term_view.last_at(index).map(|last| grid.rect.clamp(grid.centre(last.was.as_pair())));
    if let Some(from) = from {
        paint::ghost(ui, from, radius);
    }
    paint_queen(
        ui,
        carried.unwrap_or(from.map_or(queen.center(), |from| from.lerp(queen.center(), term_view.moved))),
        radius,
        1.0,
    );
}

fn grid(ui: &Ui, term_view: &TermView<'_>, index: usize, body: Rect) -> Grid {
    let pair = &term_view.term.parts[index];
    let room = Rect::from_min_max(body.min + vec2(20.0, 6.0), body.max - vec2(20.0, 16.0 + CAPTION_HEIGHT));
    let size = room.size().max(vec2(40.0, 40.0));
    let fit = |(a, b): (u64, u64)| {
        let (mut columns, mut rows) = ((a + 2).max(8), (b + 2).max(8));
        let mut cell = (size / vec2(columns as f32, rows as f32)).min_elem().min(MOST_CELL);
        if cell < LEAST_CELL {
            let side = a.max(b) + a.max(b) / 12 + 2;
            (columns, rows, cell) = (side, side, (size.min_elem() / side as f32).min(LEAST_CELL - 0.1));
        }
        let rect = Rect::from_center_size(room.center(), vec2(columns as f32, rows as f32) * cell);
        Grid { rect, columns, rows, cell }
    };
    let steady =
        fit((term_view.reach(ui, (index, 0), pair.at(0)), term_view.reach(ui, (index, 1), pair.at(1))));
    if steady.is_map() { fit(pair.as_pair()) } else { steady }
}

/// The move along whichever of the three lines passes nearest to a square.
fn nearest(pair: &Part, (x, y): (u64, u64)) -> Aim {
    let (left, down) = (pair.at(0).saturating_sub(x), pair.at(1).saturating_sub(y));
    match left.midpoint(down).min(pair.at(0)).min(pair.at(1)) {
        _ if down < left / 2 => Aim(left, 0),
        _ if left < down / 2 => Aim(0, down),
        both => Aim(both, both),
    }
}

fn paint_board(ui: &Ui, grid: Grid, shows_zeros: bool) {
    let (palette, painter) = (palette(ui), ui.painter());
    painter.rect(grid.rect, 2, paint::tint(ui, 0.03), (1.0, paint::tint(ui, 0.3)), StrokeKind::Outside);
    if grid.is_map() {
        let side = grid.rect.width();
        for way in [vec2(side, -side / GOLDEN_RATIO), vec2(side / GOLDEN_RATIO, -side)]
            .into_iter()
            .filter(|_| shows_zeros)
        {
            painter.line_segment([grid.rect.left_bottom(), grid.rect.left_bottom() + way], (1.5, palette.p));
        }
        return;
    }
    for a in 0..grid.columns {
        for b in (a % 2..grid.rows).step_by(2) {
            painter.rect_filled(grid.square((a, b)), 0, paint::tint(ui, 0.11));
        }
        let zero = (a, Wythoff::partner(a));
        if shows_zeros && zero.1 < grid.rows {
            paint_zero(ui, grid.square(zero).shrink(0.28 * grid.cell));
        }
    }
    let every = if grid.cell >= 18.0 { 1 } else { 5 };
    for a in (0..grid.columns).step_by(every) {
        paint::number(
            ui,
            pos2(grid.centre((a, 0)).x, grid.rect.bottom() + 10.0),
            20.0,
            11.0,
            a,
            palette.muted,
        );
    }
    for b in (0..grid.rows).step_by(every) {
        paint::number(ui, pos2(grid.rect.left() - 11.0, grid.centre((0, b)).y), 20.0, 11.0, b, palette.muted);
    }
}

fn paint_zero(ui: &Ui, mark: Rect) {
    ui.painter().rect(mark, 2, palette(ui).p_fill, (1.2, palette(ui).p), StrokeKind::Inside);
}

fn legend(ui: &Ui, grid: Grid) {
    let at = grid.rect.right_bottom() + vec2(24.0, -10.0);
    let mark = Rect::from_center_size(at, Vec2::splat(12.0));
    match grid.is_map() {
        true => _ = ui.painter().line_segment([mark.left_bottom(), mark.right_top()], (1.5, palette(ui).p)),
        false => paint_zero(ui, mark),
    }
    paint::note(ui, at + vec2(11.0, 0.0), Align2::LEFT_CENTER, msg!("kit-value", value = 0));
}

fn paint_move(ui: &Ui, grid: Grid, pair: &Part, shown: &Shown) {
    let target = grid.square((pair.at(0) - shown.aim.0, pair.at(1) - shown.aim.1));
    let stroke = Stroke::new(2.0, shown.emphasis.colour(ui));
    let from = grid.centre(pair.as_pair());
    ui.painter().line_segment([from, target.shrink(1.0).clamp(from)], stroke);
    ui.painter().rect_stroke(target, 4, stroke, StrokeKind::Inside);
    if shown.is_aimed {
        paint_queen(ui, target.center(), 0.38 * target.width(), 0.45);
    }
}

/// In Edit mode a click puts the queen on any square.
fn place(ui: &Ui, term_view: &TermView<'_>, index: usize, grid: Grid) {
    let name = || msg!("board-place-queen", name = term_view.name(index));
    let spot = term_view.spot(ui, grid.rect, term_view.id.with(("place", index)), name);
    let Some((a, b)) = spot.hover_pos().map(|pos| grid.under(pos)) else { return };
    paint_queen(ui, grid.centre((a, b)), (0.42 * grid.cell).max(9.0), 0.4);
    if spot.clicked() {
        let most = crate::theory::limits::LARGEST_NUMBER;
        term_view.edit(Edit::Set(term_view.place(index), Part::pair(a.min(most), b.min(most))));
    }
}

fn paint_queen(ui: &Ui, centre: Pos2, radius: f32, strength: f32) {
    let (painter, colour) = (ui.painter(), palette(ui).card);
    let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
    painter.circle_filled(centre, radius, paint::tint(ui, strength));
    for (tip, height, foot) in [(-0.55, -0.3, -0.16), (0.0, -0.48, 0.0), (0.55, -0.3, 0.16)] {
        let spike = vec![at(tip, height), at(foot + 0.26, 0.26), at(foot - 0.26, 0.26)];
        painter.add(Shape::convex_polygon(spike, colour, Stroke::NONE));
        painter.circle_filled(at(tip, height), 0.1 * radius, colour);
    }
    painter.rect_filled(Rect::from_min_max(at(-0.42, 0.33), at(0.42, 0.48)), 1, colour);
}
