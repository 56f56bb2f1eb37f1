//! A board for any game: each part as cells or as its numbers, with a list of the moves that no click makes.

use std::sync::Arc;

use eframe::egui::{Align2, Painter, Rect, StrokeKind, Ui, Vec2, pos2, vec2};

use super::cached_job::{self, Start};
use super::cells::{self, CellBoard};
use super::drawing::Drawing;
use super::handle::{Handle, Shown};
use super::paint::{self, CAPTION_HEIGHT};
use super::term_view::{SAMPLE, TermView, digits};
use super::tiles::Tiles;
use super::{Board, Mode};
use crate::games::rule::Look;
use crate::msg;
use crate::play::cells::{Cells, Options, look_of};
use crate::text::Message;
use crate::theory::{Aim, Choices, Part, Remainder, Result, Shape, Term, Work};
use crate::ui::kit::{self, Stepper, font, palette};

const HEAD_HEIGHT: f32 = 44.0;
const CHIP_HEIGHT: f32 = 36.0;

/// The rows of cells that a game's lists have room for.
fn cell_rows(term: &Term) -> f32 {
    let lists = term.parts.iter().take(SAMPLE).filter(|part| !is_beside(term, part));
    let cells = lists.filter_map(|part| Cells::of(look_of(&*term.game, part)?, part));
    cells.map(|cells| cells.size().0.max(2)).max().unwrap_or(0) as f32
}

/// Whether a part's stones stand beside its number, and not under it.
fn is_beside(term: &Term, part: &Part) -> bool {
    matches!(part, Part::Number(_)) && look_of(&*term.game, part) == Some(Look::Piles)
}

/// A board of cells needs chips only for the odd move.
fn moves_height(mode: Mode, cell_rows: f32) -> f32 {
    let rows = if cell_rows > 0.0 { 1.0 } else { 2.0 };
    CAPTION_HEIGHT + if mode.is_in_play() { rows * CHIP_HEIGHT } else { 4.0 }
}

fn row_height(mode: Mode, cell_rows: f32) -> f32 {
    HEAD_HEIGHT + cell_rows * cells::LEAST_PITCH + moves_height(mode, cell_rows)
}

pub struct General;

impl Drawing for General {
    fn show(&self, ui: &mut Ui, term_view: &TermView<'_>, rect: Rect) {
        let (mode, term) = (term_view.board.mode, term_view.term);
        let cell_rows = cell_rows(term);
        let least = row_height(mode, cell_rows);
        // In play, further room shows more of the moves.
        let more_moves = if mode.is_in_play() { 3.0 * CHIP_HEIGHT } else { 0.0 };
        let most = if cell_rows > 0.0 { f32::INFINITY } else { 1.6 * least + more_moves };
        let rows = Tiles::rows(term.parts.len(), least, most);
        rows.show(ui, rect, term_view.id, |ui, index, tile| {
            term_view.backdrop(ui, index, tile);
            let spare = if is_beside(term, &term.parts[index]) { 0.4 * (tile.height() - least) } else { 0.0 };
            let (head, rest) = tile.split_top_bottom_at_y(tile.top() + HEAD_HEIGHT + spare.clamp(0.0, 40.0));
            let room = term_view.trailer(ui, index, head);
            let beside = numbers(ui, term_view, index, room);
            moves(ui, term_view, index, [room, beside, rest], cell_rows);
        });
    }

    fn height(&self, board: &Board<'_>, term: &Term, _: f32) -> f32 {
        let cell_rows = cell_rows(term);
        let larger = if board.is_compact() { 0.0 } else { cell_rows.min(5.0) * cells::LEAST_PITCH };
        (row_height(board.mode, cell_rows) + larger) * term.parts.len() as f32
    }

    fn add_label(&self) -> Option<Message> {
        Some(msg!("board-add-part"))
    }
}

/// Returns the room beside a lone number.
fn numbers(ui: &mut Ui, term_view: &TermView<'_>, index: usize, room: Rect) -> Rect {
    let part = &term_view.term.parts[index];
    let is_plain = !matches!(term_view.game().shape(), Shape::Nodes(_))
        && part.numbers().iter().take(SAMPLE).all(|&number| number >= 0);
    let steppers_fit = (Stepper::width_for(2) + 8.0) * part.numbers().len() as f32 <= room.width();
    let is_drawn = look_of(term_view.game(), part).and_then(|look| Cells::of(look, part)).is_some();
    match part {
        Part::Number(_) if is_plain => {
            let width = super::piles::number_width(term_view.board, digits(part.size())).min(room.width());
            term_view.pile_number(ui, index, room.with_max_x(room.left() + width));
            return room.with_min_x(room.left() + width + 16.0);
        }
        Part::List(numbers) if is_plain && term_view.is_editing() && steppers_fit && !numbers.is_empty() => {
            term_view.steppers(ui, index, room);
        }
        Part::List(_) if is_drawn && !term_view.is_editing() => {
            term_view.paint_name(ui, index, room.left_center(), Align2::LEFT_CENTER)
        }
        Part::List(numbers) if !numbers.is_empty() => {
            number_tiles(ui, term_view, index, room, numbers.iter().map(i64::to_string));
        }
        _ => number_tiles(ui, term_view, index, room, [term_view.game().prose(part)].into_iter()),
    }
    Rect::NOTHING
}

fn number_tiles(
    ui: &Ui,
    term_view: &TermView<'_>,
    index: usize,
    room: Rect,
    texts: impl Iterator<Item = String>,
) {
    let changed = |at: usize| {
        term_view
            .last_at(index)
            .is_some_and(|last| last.was.numbers().get(at) != term_view.term.parts[index].numbers().get(at))
    };
    let mut left = room.left() + 4.0;
    for (at, text) in texts.enumerate() {
        let width = (10.0 * text.chars().count() as f32 + 18.0).max(38.0).min(room.width() - 28.0);
        let tile = Rect::from_min_size(pos2(left, room.center().y - 19.0), vec2(width, 38.0));
        if tile.right() > room.right() - 16.0 {
            return paint::note(ui, tile.left_center(), Align2::LEFT_CENTER, "…");
        }
        let arrived = if changed(at) { term_view.moved } else { 1.0 };
        ui.painter().rect_filled(tile.shrink2(vec2(0.0, 19.0 * (1.0 - arrived))), 8, palette(ui).stone);
        paint::number(ui, tile.center(), width - 6.0, 16.0, text, palette(ui).card);
        left += width + 6.0;
    }
}

fn moves(
    ui: &mut Ui,
    term_view: &TermView<'_>,
    index: usize,
    [head, beside, rest]: [Rect; 3],
    cell_rows: f32,
) {
    let (part, mode) = (&term_view.term.parts[index], term_view.board.mode);
    let look = look_of(term_view.game(), part);
    let list = || {
        let (game, part) = (term_view.term.game.clone(), part.clone());
        move |work: &Work| {
            let moves = (0..).zip(game.moves(&part, work)?);
            let charged = |count: usize| work.spend(16).and(work.hold(count * 2 * size_of::<Remainder>()));
            let moves: Vec<_> =
                moves.map(|(count, leaves)| charged(count).map(|()| leaves)).collect::<Result<_>>()?;
            Options::new(look, &part, moves, work)
        }
    };
    // The job holds on to its game, so no other game can come to have the same address.
    let key = (term_view.id.with(("moves", index)), (std::ptr::from_ref(term_view.game()).addr(), part));
    let Some::<Arc<Options>>(options) = cached_job::answer(ui, key, rest, Start::InFrame, list) else {
        return;
    };
    let choices = Choices { game: term_view.game(), part, picker: &options.moves };
    let mut handle = Handle::new(ui, term_view, index, choices, head.shrink(2.0));
    let under = rest.with_max_y(rest.bottom() - moves_height(mode, cell_rows));
    let is_beside = is_beside(term_view.term, part);
    let room = if is_beside { beside } else { under.shrink2(vec2(4.0, 3.0)) };
    let mut board = look.and_then(|look| CellBoard::new(ui, term_view, index, look, room, &options));
    let offered: Vec<usize>;
    let listed = match &mut board {
        Some(board) => {
            board.play(ui, &mut handle, &options);
            offered = options.exactly(&board.chosen).map(|clicks| clicks.index).into_iter().collect();
            Some(if board.chosen.is_empty() { &options.unplaced } else { &offered })
        }
        None => None,
    };
    let rest = if board.is_some() && !is_beside { rest.with_min_y(under.bottom()) } else { rest };
    let (caption, room) = rest.split_top_bottom_at_y(rest.top() + CAPTION_HEIGHT);
    let chips = if mode.is_in_play() {
        chips(ui, term_view, &mut handle, room, &options.moves, listed)
    } else {
        Vec::new()
    };
    let shown = handle.finish(ui);
    for (painter, at, rect) in chips {
        let shown = shown.iter().find(|shown| shown.aim.0 == at as u64);
        paint_chip(ui, &painter, rect, &term_view.game().prose_left(&options.moves[at]), shown);
    }
    if let Some(board) = &board {
        board.paint(ui, shown.first(), &options);
    }
    let at = if board.is_some() && !is_beside { caption.center() } else { caption.left_center() };
    let across = caption.x_range().shrink(4.0);
    match shown.first() {
        _ if board.is_some_and(|board| !board.chosen.is_empty()) => {
            paint::prompt(ui, term_view.id.with(("more", index)), at, across, msg!("board-click-more"))
        }
        Some(first) => first.caption_among(ui, at, across, shown.len() - 1),
        None if mode.is_in_play() && options.moves.is_empty() => {
            paint::line(ui, at, across, msg!("board-no-move"), palette(ui).muted)
        }
        None => {}
    }
}

/// Lays out the moves at the indices `listed`, or all of them, as things to click. Gives where to paint each.
fn chips(
    ui: &mut Ui,
    term_view: &TermView<'_>,
    handle: &mut Handle<'_>,
    room: Rect,
    moves: &[Remainder],
    listed: Option<&Vec<usize>>,
) -> Vec<(Painter, usize, Rect)> {
    let (count, index) =
        (listed.map_or(moves.len(), Vec::len), |at: usize| listed.map_or(at, |listed| listed[at]));
    let sample = (0..count.min(24)).chain(count.checked_sub(1));
    let longest = sample.map(|at| term_view.game().prose_left(&moves[index(at)]).chars().count()).max();
    let width = (8.2 * longest.unwrap_or(0) as f32 + 46.0).min(room.width() - 10.0);
    let tiles = Tiles { count, least: vec2(width + 2.0, CHIP_HEIGHT), most_height: CHIP_HEIGHT };
    let size = vec2(
        (width + 4.0) * tiles.columns(room.width()) as f32,
        CHIP_HEIGHT * tiles.lines(room.width()) as f32,
    );
    let (room, mut chips) =
        (Rect::from_min_size(room.min, size.min(room.size()).max(Vec2::splat(1.0))), Vec::new());
    tiles.show(ui, room, handle.id().with("chips"), |ui, at, tile| {
        handle.target(ui, tile.shrink(3.0), Aim(index(at) as u64, 0));
        chips.push((ui.painter().clone(), index(at), tile.shrink(3.0)));
    });
    chips
}

fn paint_chip(ui: &Ui, painter: &Painter, rect: Rect, leaves: &str, shown: Option<&Shown>) {
    let palette = palette(ui);
    let (fill, stroke) = shown.map_or((palette.card, (1.0, palette.line)), |shown| {
        (shown.emphasis.fill(ui), (1.5, shown.emphasis.colour(ui)))
    });
    painter.rect(rect, kit::CONTROL_RADIUS, fill, stroke, StrokeKind::Inside);
    let words = paint::fitted(ui, format!("→ {leaves}"), font::mono(font::CODE), rect.width() - 8.0);
    painter.galley(rect.center() - words.size() / 2.0, words, palette.ink);
}
