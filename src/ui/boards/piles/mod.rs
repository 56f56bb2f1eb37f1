//! Games of piles: a row for each, with its number, its stones or pins, and its value.

mod bar;
mod split;
mod take;

use eframe::egui::{Align2, Rect, Ui, Vec2, pos2, vec2};

use super::Board;
use super::drawing::Drawing;
use super::handle::Handle;
use super::paint::{self, CAPTION_HEIGHT};
use super::stone_row::{Piece, StoneRow};
use super::term_view::{SAMPLE, TermView, digits};
use super::tiles::Tiles;
use crate::play::Edit;
use crate::text::Message;
use crate::theory::{Choices, Part, Shape, Term};
use crate::ui::kit::{CONTROL_HEIGHT, Stepper, motion, palette};
use crate::{msg, tr};

const LEAST_PITCH: f32 = 10.0;
const MOST_PITCH: f32 = 84.0;
const MOST_STONES: u64 = 64;
const PHONE_WIDTH: f32 = 340.0;
const HEAD_HEIGHT: f32 = 38.0;

/// One pile, and the room for its pieces and the words under them.
struct Row<'a> {
    piles: Piles,
    term_view: &'a TermView<'a>,
    index: usize,
    size: u64,
    area: Rect,
    strip: StoneRow,
}

impl Row<'_> {
    fn caption_y(&self) -> f32 {
        self.strip.start.y + self.strip.height() / 2.0 + CAPTION_HEIGHT / 2.0 + 1.0
    }

    /// How many pieces fit.
    fn capacity(&self) -> u64 {
        ((self.area.width() / self.strip.pitch + 0.01) as u64).min(MOST_STONES)
    }
}

pub fn number_width(board: &Board<'_>, digits: usize) -> f32 {
    if board.has_steppers() {
        Stepper::width_for(digits.max(3))
    } else {
        (10.4 * digits as f32 + 12.0).max(48.0)
    }
}

fn widest(term: &Term) -> usize {
    term.parts.iter().take(SAMPLE).map(|part| digits(part.size())).max().unwrap_or(1)
}

/// Whether the number and the value go above the pieces, for want of room beside them.
fn is_stacked(board: &Board<'_>, term: &Term, width: f32) -> bool {
    // A long number may have as long a value.
    let (digits, value) = (widest(term), 9.0 * widest(term).saturating_sub(3) as f32);
    // On a phone a lone row gets the whole width, so that a finger can tell its stones apart.
    let is_lone = board.position.terms.len() == 1 && term.parts.len() == 1 && width < PHONE_WIDTH;
    is_lone || width - number_width(board, digits) - value < if board.has_steppers() { 330.0 } else { 220.0 }
}

/// The room under a row's pieces.
fn caption_height(board: &Board<'_>) -> f32 {
    if board.is_compact() { 4.0 } else { CAPTION_HEIGHT }
}

/// What a move does to a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Piles {
    /// Takes stones from its end.
    FromEnd,
    /// Takes pins from anywhere.
    Pins,
    /// Pushes a pawn, which takes its column and those beside it.
    Pawns,
    /// Cuts it in two.
    Cut,
    /// Puts two new piles in its place.
    Replaced,
}

impl Piles {
    fn least_row_height(self, board: &Board<'_>, term: &Term, width: f32) -> f32 {
        let pieces = match self {
            Self::Pawns => 72.0,
            Self::Pins | Self::Replaced => 40.0,
            Self::FromEnd | Self::Cut => 32.0,
        };
        pieces + caption_height(board) + if is_stacked(board, term, width) { HEAD_HEIGHT - 6.0 } else { 0.0 }
    }
}

impl Drawing for Piles {
    fn show(&self, ui: &mut Ui, term_view: &TermView<'_>, mut rect: Rect) {
        let (board, term) = (term_view.board, term_view.term);
        let piece = match self {
            Self::Pawns => Piece::Pawns(term_view.piles_switch(ui, &mut rect)),
            Self::Pins => Piece::Pin,
            _ => Piece::Stone,
        };
        let (stacked, widest) = (is_stacked(board, term, rect.width()), widest(term));
        // The games of a sum share one scale.
        let neighbours =
            term_view.board.position.terms.iter().take(8).filter(|term| term.game.shape() == Shape::Piles);
        let sizes = neighbours.chain([term]).flat_map(|term| term.parts.iter().take(SAMPLE).map(Part::size));
        let largest = sizes.filter(|&size| size <= MOST_STONES).max().unwrap_or(0);
        let reach =
            motion::glide(ui, term_view.id.with("scale"), term_view.reach(ui, 0, largest) as f32 + 1.0);
        let beside = motion::glide(ui, term_view.id.with("number width"), number_width(board, widest));
        let least = self.least_row_height(term_view.board, term, rect.width());
        let fitting = ((rect.width() - beside) / reach).clamp(32.0, MOST_PITCH);
        let rows = Tiles::rows(term.parts.len(), least, least.max(piece.height() * fitting + 60.0));
        rows.show(ui, rect, term_view.id, |ui, index, tile| {
            let tile = tile.translate(vec2(0.0, arrival(term_view, index) * tile.height()));
            term_view.backdrop(ui, index, tile.shrink2(vec2(0.0, 1.0)));
            let size = term.parts[index].size();
            let width = if digits(size) > widest { number_width(board, digits(size)) } else { beside };
            let area = controls(ui, term_view, index, tile, width, stacked);
            pile(
                ui,
                &Row {
                    piles: *self,
                    term_view,
                    index,
                    size,
                    area,
                    strip: strip(piece, term_view, area, size, reach),
                },
            );
        });
    }

    fn height(&self, board: &Board<'_>, term: &Term, width: f32) -> f32 {
        // The fewer the rows, the larger their pieces.
        let larger = match (board.position.terms.iter().map(|term| term.parts.len()).take(4).sum(), self) {
            _ if board.is_compact() => 2.0,
            (..=2_usize, Self::Pawns) => 84.0,
            (..=1, _) => 26.0,
            (2, _) => 18.0,
            _ => 12.0,
        };
        let switch = if *self == Self::Pawns && !board.is_compact() { CONTROL_HEIGHT } else { 0.0 };
        switch + (self.least_row_height(board, term, width) + larger) * term.parts.len() as f32
    }

    fn add_label(&self) -> Option<Message> {
        Some(if matches!(self, Self::Pins | Self::Pawns) {
            msg!("board-add-row")
        } else {
            msg!("board-add-pile")
        })
    }
}

/// By how many rows this one is still short of its place, while a new row comes out of a split.
fn arrival(term_view: &TermView<'_>, index: usize) -> f32 {
    let is_below =
        term_view.last().is_some_and(|last| last.chosen.leaves.len() == 2 && index > last.chosen.place.index);
    if is_below { term_view.moved - 1.0 } else { 0.0 }
}

/// Draws the number, the value and Remove, and returns the room for the pieces.
fn controls(
    ui: &mut Ui,
    term_view: &TermView<'_>,
    index: usize,
    tile: Rect,
    width: f32,
    stacked: bool,
) -> Rect {
    let line = tile.with_max_y(if stacked {
        tile.top() + HEAD_HEIGHT
    } else {
        tile.bottom() - caption_height(term_view.board) + 4.0
    });
    let number = line.with_max_x(line.left() + width).intersect(term_view.before_trailer(index, line));
    term_view.pile_number(ui, index, number);
    let rest = term_view.trailer(ui, index, line);
    match stacked {
        true => tile.with_min_y(line.bottom()).shrink2(vec2(4.0, 0.0)),
        false => tile.with_min_x(number.right() + 16.0).with_max_x(rest.right()).with_min_y(tile.top() + 4.0),
    }
}

fn strip(piece: Piece, term_view: &TermView<'_>, area: Rect, size: u64, reach: f32) -> StoneRow {
    let height = area.height() - caption_height(term_view.board);
    let tallest = (height - if piece == Piece::Stone { 4.0 } else { 6.0 }) / piece.height();
    let group = term_view.board.groups.map_or(u64::MAX, |(size, _)| size);
    let length = reach.max(size as f32) * (1.0 + StoneRow::GAP / group as f32);
    let fitting = if size > MOST_STONES { MOST_PITCH } else { area.width() / length };
    let pitch = fitting.min(tallest).clamp(LEAST_PITCH, MOST_PITCH);
    StoneRow { start: pos2(area.left(), area.top() + height / 2.0), pitch, piece, group }
}

fn pile(ui: &mut Ui, row: &Row<'_>) {
    let Row { term_view, index, size, strip, .. } = *row;
    let choices = Choices::new(term_view.game(), &term_view.term.parts[index]);
    let is_bar = size > row.capacity();
    let place = match is_bar {
        true => bar::place(row).expand(2.0),
        false => strip.span(0..size.max(1)).expand2(vec2(4.0, 0.0)),
    };
    let handle = Handle::new(ui, term_view, index, choices, place);
    if is_bar {
        return bar::show(ui, row, handle);
    }
    for group in 0..term_view.board.groups.map_or(0, |(_, count)| count) {
        paint::capsule(
            ui,
            strip.span(group * strip.group..(group + 1) * strip.group).expand2(vec2(2.0, 0.0)),
            false,
        );
    }
    let wanted = term_view.is_editing().then(|| resize(ui, row)).flatten();
    if let Some(wanted) = wanted {
        handle.finish(ui);
        return preview_size(ui, row, wanted);
    }
    if size == 0 && term_view.last_at(index).is_none() {
        paint::note(ui, strip.start + vec2(6.0, 0.0), Align2::LEFT_CENTER, tr!("board-empty-pile"));
    }
    match row.piles {
        Piles::Replaced => split::show(ui, row, handle),
        _ => take::show(ui, row, handle),
    }
}

/// Clicking a place fills the row up to it, and clicking a piece cuts the row there. Returns the size pointed at.
fn resize(ui: &Ui, row: &Row<'_>) -> Option<u64> {
    let mut pointed = None;
    for at in 0..row.capacity() {
        let size = if at < row.size { at } else { at + 1 };
        let name = || msg!("board-set-to", name = row.term_view.name(row.index), size = size);
        let spot = row.term_view.spot(
            ui,
            row.strip.span(at..at + 1),
            row.term_view.id.with(("resize", row.index, at)),
            name,
        );
        if spot.clicked() {
            row.term_view.edit(Edit::Set(row.term_view.place(row.index), Part::pile(size)));
        }
        pointed = pointed.or(spot.hovered().then_some(size));
    }
    pointed
}

fn preview_size(ui: &Ui, row: &Row<'_>, wanted: u64) {
    let (least, most) = (row.size.min(wanted), row.size.max(wanted));
    row.strip.pieces(ui, 0..least, 1.0);
    match wanted > row.size {
        true => row.strip.ghosts(ui, least..most),
        false => row.strip.pieces(ui, least..most, 0.35),
    }
    let at = pos2(row.strip.span(least..most).center().x, row.caption_y());
    let colour = palette(ui).muted;
    paint::line(ui, at, row.area.x_range(), msg!("board-make-it", size = wanted), colour);
}

/// The pile as it stands, with the motion and the trace of the last move.
fn paint_pile(ui: &Ui, row: &Row<'_>, faded: std::ops::Range<u64>, dragged: Vec2) {
    let Row { term_view, index, size, mut strip, .. } = *row;
    let is_cut = row.piles != Piles::Replaced;
    if let Some(last) = term_view
        .last_at(index)
        .filter(|_| strip.piece != Piece::Stone && term_view.was_taken_from_left(ui, index))
    {
        let taken = (last.was.size() - size).min(row.capacity());
        strip.falling(ui, 0..taken, term_view.moved);
        // The rest close up only once the fallen pins have faded.
        let closed = term_view.moved.powi(4);
        strip = strip.shifted(vec2(taken as f32 * strip.pitch * (1.0 - closed), 0.0));
    } else if let Some(last) = term_view.last_at(index) {
        let second = last.chosen.leaves.get(1).filter(|_| is_cut).map_or(0, Part::size);
        strip.leaving(ui, size..last.was.size().saturating_sub(second).min(row.capacity()), term_view.moved);
    }
    let parent = index.checked_sub(1).and_then(|above| term_view.last_at(above));
    if let Some(last) = parent.filter(|last| is_cut && last.chosen.leaves.len() == 2) {
        let origin = last.was.size().saturating_sub(size).min(row.capacity()) as f32;
        strip = strip.shifted(vec2(origin * strip.pitch * (1.0 - term_view.moved), 0.0));
    }
    strip.pieces(ui, 0..faded.start, 1.0);
    strip.pieces(ui, faded.end..size, 1.0);
    strip.shifted(dragged).pieces(ui, faded, if dragged == Vec2::ZERO { 0.4 } else { 0.8 });
}
