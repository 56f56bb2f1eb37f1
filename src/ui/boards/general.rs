//! A board for any game: each part as stones or tiles, with its moves to pick from.

use std::sync::Arc;

use eframe::egui::{Align2, Painter, Rect, StrokeKind, Ui, Vec2, pos2, vec2};

use super::cached_job::{self, Start};
use super::drawing::Drawing;
use super::handle::{Handle, Shown};
use super::paint::{self, CAPTION_HEIGHT};
use super::rows::{self, Rows};
use super::stone_row::StoneRow;
use super::term_view::{SAMPLE, TermView, digits};
use super::tiles::Tiles;
use super::{Board, Mode};
use crate::play::Edit;
use crate::text::Message;
use crate::theory::{Aim, Choices, Part, Remainder, Result, Shape, Term, Work};
use crate::ui::kit::{self, Stepper, font, palette};
use crate::{msg, tr};

const HEAD_HEIGHT: f32 = 44.0;
const CHIP_HEIGHT: f32 = 36.0;

/// The rows of stones that a game's parts have room for.
fn stone_rows(term: &Term) -> f32 {
    term.parts.iter().take(SAMPLE).map(|part| rows::count(&*term.game, part)).max().unwrap_or(0) as f32
}

fn moves_height(mode: Mode) -> f32 {
    CAPTION_HEIGHT + if mode.is_in_play() { 2.0 * CHIP_HEIGHT } else { 4.0 }
}

fn row_height(mode: Mode, term: &Term) -> f32 {
    HEAD_HEIGHT + stone_rows(term) * rows::LEAST_PITCH + moves_height(mode)
}

pub struct General;

impl Drawing for General {
    fn show(&self, ui: &mut Ui, term_view: &TermView<'_>, rect: Rect) {
        let least = row_height(term_view.board.mode, term_view.term);
        // In play, further room shows more of the moves.
        let more_moves = if term_view.board.mode.is_in_play() { 3.0 * CHIP_HEIGHT } else { 0.0 };
        let most = 1.6 * least + stone_rows(term_view.term) * rows::LEAST_PITCH + more_moves;
        let rows = Tiles::rows(term_view.term.parts.len(), least, most);
        rows.show(ui, term_view.room_for(&rows, rect), term_view.id, |ui, index, tile| {
            term_view.backdrop(ui, index, tile);
            let (head, rest) = tile.split_top_bottom_at_y(tile.top() + HEAD_HEIGHT);
            let room = term_view.trailer(ui, index, head);
            picture(ui, term_view, index, room);
            moves(ui, term_view, index, room, rest);
        });
    }

    fn height(&self, board: &Board<'_>, term: &Term, _: f32) -> f32 {
        row_height(board.mode, term) * term.parts.len() as f32
    }

    fn part_name(&self, number: usize) -> Message {
        msg!("play-part", number = number)
    }

    fn add_label(&self) -> Option<Message> {
        Some(msg!("board-add-part"))
    }
}

fn picture(ui: &mut Ui, term_view: &TermView<'_>, index: usize, room: Rect) {
    let part = &term_view.term.parts[index];
    let is_plain = !matches!(term_view.game().shape(), Shape::Nodes(_))
        && part.numbers().iter().take(SAMPLE).all(|&number| number >= 0);
    let steppers_fit = (Stepper::width_for(2) + 8.0) * part.numbers().len() as f32 <= room.width();
    match part {
        Part::Number(_) if is_plain => pile(ui, term_view, index, room),
        Part::List(numbers) if is_plain && term_view.is_editing() && steppers_fit && !numbers.is_empty() => {
            term_view.steppers(ui, index, room);
        }
        Part::List(numbers) if !numbers.is_empty() => {
            number_tiles(ui, term_view, index, room, numbers.iter().map(i64::to_string));
        }
        _ => number_tiles(ui, term_view, index, room, [term_view.game().prose(part)].into_iter()),
    }
}

fn pile(ui: &mut Ui, term_view: &TermView<'_>, index: usize, room: Rect) {
    let size = term_view.term.parts[index].size();
    let number = room.with_max_x(
        room.left() + super::piles::number_width(term_view.board, digits(size)).min(room.width()),
    );
    if let Some(size) =
        term_view.number(ui, number, term_view.id.with(("number", index)), &term_view.name(index), size)
    {
        term_view.edit(Edit::Set(term_view.place(index), Part::pile(size)));
    }
    let was = term_view.last_at(index).map_or(size, |last| last.was.size());
    let pitch = ((room.right() - number.right() - 16.0) / size.max(was) as f32).min(40.0);
    if pitch >= 8.0 {
        let strip = StoneRow::new(number.right_center() + vec2(16.0, 0.0), pitch);
        strip.leaving(ui, size..was, term_view.moved);
        strip.pieces(ui, 0..size, 1.0);
    }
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

fn moves(ui: &mut Ui, term_view: &TermView<'_>, index: usize, head: Rect, rest: Rect) {
    let part = &term_view.term.parts[index];
    let list = || {
        let (game, part) = (term_view.term.game.clone(), part.clone());
        move |work: &Work| {
            let moves = (0..).zip(game.moves(&part, work)?);
            let charged = |count: usize| work.spend(16).and(work.hold(count * 2 * size_of::<Remainder>()));
            moves.map(|(count, leaves)| charged(count).map(|()| leaves)).collect::<Result<Vec<_>>>()
        }
    };
    // The job holds on to its game, so no other game can come to have the same address.
    let key = (term_view.id.with(("moves", index)), (std::ptr::from_ref(term_view.game()).addr(), part));
    let Some::<Arc<Vec<Remainder>>>(listed) = cached_job::answer(ui, key, rest, Start::InFrame, list) else {
        return;
    };
    let choices = Choices { game: term_view.game(), part, picker: &*listed };
    let mut handle = Handle::new(ui, term_view, index, choices, head.shrink(2.0));
    let stones = (rows::count(term_view.game(), part) > 0).then(|| {
        let room =
            rest.with_max_y(rest.bottom() - moves_height(term_view.board.mode)).shrink2(vec2(4.0, 3.0));
        Rows::new(part, room, term_view.reach(ui, index, part.sizes().max().unwrap_or(0)))
    });
    if let Some(stones) = &stones {
        handle.picture(ui, stones.rect, |_, pos| stones.aim_at(&listed, pos));
    }
    let rest = stones.as_ref().map_or(rest, |stones| rest.with_min_y(stones.rect.bottom() + 3.0));
    let mut caption = rest.with_max_y(rest.top() + CAPTION_HEIGHT);
    let mut chips = Vec::new();
    if term_view.board.mode.is_in_play() {
        let room = rest.with_max_y(rest.bottom() - CAPTION_HEIGHT);
        let label = |left: &Remainder| term_view.game().prose_left(left);
        let longest =
            listed.iter().take(24).chain(listed.last()).map(|leaves| label(leaves).chars().count()).max();
        let width = (8.2 * longest.unwrap_or(0) as f32 + 46.0).min(room.width() - 10.0);
        let tiles =
            Tiles { count: listed.len(), least: vec2(width + 2.0, CHIP_HEIGHT), most_height: CHIP_HEIGHT };
        let size = vec2(
            (width + 4.0) * tiles.columns(room.width()) as f32,
            CHIP_HEIGHT * tiles.lines(room.width()) as f32,
        );
        let room = Rect::from_min_size(room.min, size.min(room.size()).max(Vec2::splat(1.0)));
        caption = caption.translate(vec2(0.0, room.height()));
        tiles.show(ui, room, term_view.id.with(("chips", index)), |ui, at, tile| {
            handle.target(ui, tile.shrink(3.0), Aim(at as u64, 0));
            chips.push((ui.painter().clone(), at, tile.shrink(3.0)));
        });
        if listed.is_empty() {
            paint::note(
                ui,
                caption.left_center() + vec2(4.0, 0.0),
                Align2::LEFT_CENTER,
                tr!("board-no-move"),
            );
        }
    }
    let shown = handle.finish(ui);
    for (painter, at, rect) in chips {
        let shown = shown.iter().find(|shown| shown.aim.0 == at as u64);
        paint_chip(ui, &painter, rect, &term_view.game().prose_left(&listed[at]), shown);
    }
    if let Some(stones) = stones {
        let first = shown.first().and_then(|first| Some((first, listed[first.aim.0 as usize].first()?)));
        stones.paint(ui, first, term_view.last_at(index).map(|last| &last.was), term_view.moved);
    }
    if let Some(first) = shown.first() {
        first.caption_among(ui, caption.left_center(), caption.x_range().shrink(4.0), shown.len() - 1);
    }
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
