//! The games of a sum, side by side or one above another, each with its heading and its row of tools.

use std::cell::{Cell, RefCell};

use eframe::egui::scroll_area::ScrollBarVisibility;
use eframe::egui::{Align, Layout, Rect, ScrollArea, Sense, StrokeKind, Ui, UiBuilder, pos2, vec2};

use super::term_view::TermView;
use super::tiles::Tiles;
use super::{Board, BoardResponse, StoneRow, drawing, paint};
use crate::play::Edit;
use crate::play::catalogue::Offer;
use crate::theory::{Nimber, Shape, Term};
use crate::ui::kit::{self, Button, CONTROL_HEIGHT, Text, font, motion, palette};
use crate::{msg, tr};

const LEAST_WIDTH: f32 = 256.0;
const LEAST_BAND_WIDTH: f32 = 640.0;
const BAND_HEADING: f32 = 210.0;
const MOST_BANDED: usize = 6;
const HEADING_HEIGHT: f32 = 58.0;
const NIM_PILE_HEIGHT: f32 = 40.0;
const TOOLS_HEIGHT: f32 = CONTROL_HEIGHT + 8.0;
const PADDING: f32 = 10.0;
/// Five piles of a rule with their moves: three to begin with, and two splits.
const MOST_NATURAL_HEIGHT: f32 = 720.0;
const MOST_SUMMAND_HEIGHT: f32 = 440.0;

fn sum_tiles(board: &Board<'_>, height: f32) -> Tiles {
    Tiles { count: board.position.terms.len(), least: vec2(LEAST_WIDTH, height), most_height: f32::INFINITY }
}

pub fn natural_height(board: &Board<'_>, width: f32) -> f32 {
    match board.position.terms.as_slice() {
        [term] => body_height(board, term, width) + tools_height(board),
        _ if let Some(heights) = bands(board, width) => heights.iter().sum(),
        _ => summand_height(board, width) * sum_tiles(board, 0.0).lines(width).min(4) as f32,
    }
}

/// The least height of each game, if a few rows of pieces can each have the whole width.
fn bands(board: &Board<'_>, width: f32) -> Option<Vec<f32>> {
    let terms = &board.position.terms;
    let is_rows = |term: &Term| term.game.shape() == Shape::Piles && term.parts.len() <= MOST_BANDED;
    let is_few =
        terms.len() <= MOST_BANDED && terms.iter().map(|term| term.parts.len()).sum::<usize>() <= MOST_BANDED;
    let inside = width - BAND_HEADING - 2.0 * PADDING - 8.0;
    let height = |term: &Term| {
        let body = drawing::of(&*term.game).height(board, term, inside) + tools_height(board);
        body.max(HEADING_HEIGHT + nim_pile_height(board)) + PADDING + 8.0
    };
    (width >= LEAST_BAND_WIDTH && is_few && terms.iter().all(is_rows))
        .then(|| terms.iter().map(height).collect())
}

fn tools_height(board: &Board<'_>) -> f32 {
    if board.can_add_and_remove() { TOOLS_HEIGHT } else { 0.0 }
}

fn nim_pile_height(board: &Board<'_>) -> f32 {
    if board.plain { 0.0 } else { NIM_PILE_HEIGHT }
}

/// The height of each game of a sum that is `width` wide in all.
fn summand_height(board: &Board<'_>, width: f32) -> f32 {
    let trim = 2.0 * PADDING + 8.0;
    let inside = width / sum_tiles(board, 0.0).columns(width) as f32 - trim;
    let bodies = board.position.terms.iter().take(8).map(|term| body_height(board, term, inside));
    bodies.fold(0.0, f32::max).min(MOST_SUMMAND_HEIGHT)
        + HEADING_HEIGHT
        + nim_pile_height(board)
        + tools_height(board)
        + trim
}

fn body_height(board: &Board<'_>, term: &Term, width: f32) -> f32 {
    let least = if board.is_compact() { 48.0 } else { 72.0 };
    drawing::of(&*term.game).height(board, term, width).clamp(least, MOST_NATURAL_HEIGHT)
}

pub fn show(
    ui: &mut Ui,
    board: &Board<'_>,
    rect: Rect,
    tools: &mut dyn FnMut(&mut Ui, usize),
) -> BoardResponse {
    let id = ui.make_persistent_id("board");
    let (response, offers_keyboard) = (RefCell::default(), &Cell::new(board.takes_keyboard));
    let moved = motion::since_change(ui, id, board.last.map(|last| last.fingerprint));
    let terms = &board.position.terms;
    let term_view = |index| TermView {
        board,
        index,
        term: &terms[index],
        id: id.with(index),
        moved,
        response: &response,
        offers_keyboard,
    };
    if terms.len() == 1 {
        let (body, row) = split_tools(board, rect);
        game(ui, &term_view(0), body);
        tool_row(ui, &term_view(0), row, tools);
    } else if let Some(heights) = bands(board, rect.width()) {
        let (scale, mut top) = (rect.height() / heights.iter().sum::<f32>(), rect.top());
        for (index, height) in heights.into_iter().enumerate() {
            top += scale * height;
            let band = Rect::from_x_y_ranges(rect.x_range(), top - scale * height..=top);
            summand(ui, &term_view(index), band.shrink2(vec2(0.0, 3.0)), true, tools);
        }
    } else {
        sum_tiles(board, summand_height(board, rect.width())).show(
            ui,
            rect,
            id.with("terms"),
            |ui, index, tile| {
                summand(ui, &term_view(index), tile.shrink(4.0), false, tools);
            },
        );
    }
    response.into_inner()
}

fn split_tools(board: &Board<'_>, rect: Rect) -> (Rect, Rect) {
    rect.split_top_bottom_at_y(rect.bottom() - tools_height(board))
}

fn summand(
    ui: &mut Ui,
    term_view: &TermView<'_>,
    tile: Rect,
    is_band: bool,
    tools: &mut dyn FnMut(&mut Ui, usize),
) {
    ui.painter().rect_stroke(tile, kit::CARD_RADIUS, (1.0, palette(ui).line), StrokeKind::Inside);
    let inside = tile.shrink(PADDING);
    let column = if is_band { inside.with_max_x(inside.left() + BAND_HEADING - PADDING) } else { inside };
    let (top, rest) = column.split_top_bottom_at_y(column.top() + HEADING_HEIGHT);
    let (rest, bottom) = rest.split_top_bottom_at_y(rest.bottom() - nim_pile_height(term_view.board));
    let rest =
        if is_band { inside.with_min_x(column.right() + PADDING).expand2(vec2(0.0, 4.0)) } else { rest };
    let (body, row) = split_tools(term_view.board, rest);
    heading(ui, term_view, top);
    game(ui, term_view, body);
    tool_row(ui, term_view, row, tools);
    if let Some(&value) = term_view.board.nim_piles.get(term_view.index) {
        nim_pile(ui, term_view, bottom.with_min_y(bottom.top() + 8.0), value);
    }
}

fn game(ui: &mut Ui, term_view: &TermView<'_>, rect: Rect) {
    match term_view.term.parts.is_empty() {
        true => term_view.drawing().show_empty(ui, term_view, rect),
        false => term_view.drawing().show(ui, term_view, rect),
    }
}

fn heading(ui: &mut Ui, term_view: &TermView<'_>, rect: Rect) {
    let remove = if term_view.board.can_add_and_remove() { 30.0 } else { 4.0 };
    let room = rect.with_max_x(rect.right() - remove).translate(vec2(4.0, 0.0));
    let child = &mut ui.new_child(UiBuilder::new().id_salt(term_view.id.with("heading")).max_rect(room));
    child.spacing_mut().item_spacing.y = 2.0;
    Text::new(msg!(
        "board-game-heading",
        number = term_view.index + 1,
        title = Offer::of(term_view.game()).title
    ))
    .bold()
    .truncate()
    .show(child);
    let mut rules = Text::new(term_view.game().rules()).size(font::SMALL).muted().job(child);
    (rules.wrap.max_width, rules.wrap.max_rows) = (room.width(), 2);
    child.label(child.painter().layout_job(rules));
    if term_view.board.can_add_and_remove() {
        let name = tr!("board-remove-game", number = term_view.index + 1);
        let place = Rect::from_min_size(pos2(rect.right() - 30.0, rect.top() - 4.0), vec2(30.0, 30.0));
        let button = Button::new("×").quiet().font(font::regular(17.0)).name(&name);
        if button.show_at(ui, place, term_view.id.with("remove")).on_hover_text(name).clicked() {
            term_view.edit(Edit::RemoveTerm(term_view.index));
        }
    }
}

/// The Nim pile that this game of the sum plays like.
fn nim_pile(ui: &Ui, term_view: &TermView<'_>, rect: Rect, value: Nimber) {
    let words = msg!("board-nim-pile", value = value);
    kit::describe(
        &ui.interact(rect, term_view.id.with("nim pile"), Sense::hover()),
        term_view.qualified(words.clone()),
    );
    ui.painter().rect_filled(rect, kit::CONTROL_RADIUS, palette(ui).page);
    let galley = paint::fitted(ui, words, font::medium(font::CAPTION), rect.width() - 16.0);
    let (corner, width) = (rect.left_center() + vec2(10.0, -galley.size().y / 2.0), galley.size().x);
    ui.painter().galley(corner, galley, palette(ui).ink);
    let room = rect.with_min_x(corner.x + width + 10.0).with_max_x(rect.right() - 8.0);
    let row = StoneRow::fitting(room, value, 16.0);
    if row.pitch >= 6.0 {
        row.pieces(ui, 0..value, 1.0);
    }
}

fn tool_row(ui: &mut Ui, term_view: &TermView<'_>, rect: Rect, tools: &mut dyn FnMut(&mut Ui, usize)) {
    if !term_view.board.can_add_and_remove() {
        return;
    }
    let builder =
        UiBuilder::new().id_salt(term_view.id.with("tools")).max_rect(rect.with_min_y(rect.top() + 8.0));
    let ui = &mut ui.new_child(builder.layout(Layout::left_to_right(Align::Center)));
    // On a phone the row may be wider than the board.
    ScrollArea::horizontal().scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden).show(ui, |ui| {
        if let Some(label) = term_view.drawing().add_label()
            && Button::new(&label).name(term_view.qualified(label.clone())).show(ui).clicked()
        {
            term_view.edit(Edit::Grow(term_view.index));
        }
        term_view.drawing().tools(ui, term_view);
        tools(ui, term_view.index);
    });
}
