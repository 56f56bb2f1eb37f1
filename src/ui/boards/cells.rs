//! A script's own board: piles, a bar of chocolate, cells or a strip, played by clicking what changes.

use eframe::egui::{Align2, Key, Pos2, Rect, StrokeKind, Ui, Vec2, vec2};

use super::handle::{Handle, Shown};
use super::paint::{self, Emphasis};
use super::term_view::TermView;
use crate::games::rule::Look;
use crate::msg;
use crate::play::cells::{Cell, Cells, Choice, Clicks, Options};
use crate::theory::Aim;
use crate::ui::kit::palette;

pub const LEAST_PITCH: f32 = 26.0;
const SMALLEST_PITCH: f32 = 8.0;
const MOST_PITCH: f32 = 120.0;
/// Under a strip, for the numbers of its squares.
const NUMBERS: f32 = 18.0;

pub struct CellBoard<'a> {
    term_view: &'a TermView<'a>,
    index: usize,
    look: Look,
    cells: Cells,
    size: Cell,
    corner: Pos2,
    pitch: f32,
    /// The cells that have been clicked so far.
    pub chosen: Vec<Cell>,
    /// The move that the pointer is about.
    pointed: Option<&'a Clicks>,
}

impl<'a> CellBoard<'a> {
    /// As large as `room` allows, if that is large enough.
    pub fn new(
        ui: &Ui,
        term_view: &'a TermView<'a>,
        index: usize,
        look: Look,
        room: Rect,
        options: &Options,
    ) -> Option<Self> {
        let part = &term_view.term.parts[index];
        let cells = Cells::of(look, part)?;
        let ends = options.clicks.iter().map(|clicks| clicks.after.size());
        let (rows, columns) = ends.fold(cells.size(), |size, end| (size.0.max(end.0), size.1.max(end.1)));
        let is_pile = look == Look::Piles && rows <= 1;
        let columns = term_view.reach(ui, (!is_pile).then_some(index), columns as u64) as usize;
        let extent = vec2(columns.max(1) as f32, rows.max(1) as f32);
        let room = room.with_max_y(room.bottom() - if look == Look::Strip { NUMBERS } else { 0.0 });
        let pitch = (room.size() / extent).min_elem().min(if look == Look::Piles {
            0.7 * MOST_PITCH
        } else {
            MOST_PITCH
        });
        let align = if is_pile { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
        let corner = align.align_size_within_rect(extent * pitch, room).min;
        let kept = ui.data(|data| data.get_temp::<(u64, Vec<Cell>)>(term_view.id.with(("chosen", index))));
        let chosen = kept.filter(|(of, _)| *of == eframe::egui::util::hash(part)).unwrap_or_default().1;
        (pitch >= SMALLEST_PITCH).then_some(Self {
            term_view,
            index,
            look,
            cells,
            size: (rows, columns),
            corner,
            pitch,
            chosen,
            pointed: None,
        })
    }

    fn rect(&self, (row, column): Cell) -> Rect {
        Rect::from_min_size(
            self.corner + vec2(column as f32, row as f32) * self.pitch,
            Vec2::splat(self.pitch),
        )
    }

    fn all(&self) -> impl Iterator<Item = Cell> + use<> {
        let (rows, columns) = self.size;
        (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
    }

    /// A click chooses a cell, and a drag chooses the two at its ends. The move is made once no other is possible.
    pub fn play(&mut self, ui: &Ui, handle: &mut Handle<'_>, options: &'a Options) {
        if !handle.takes_moves() || ui.input(|input| input.key_pressed(Key::Escape)) {
            self.chosen.clear();
        }
        let mut clicked: Vec<Cell> = Vec::new();
        for cell in self.all().filter(|_| handle.takes_moves()).collect::<Vec<_>>() {
            if !options.clickable.contains(&cell) {
                if self.cells.get(cell) != 0 || self.look != Look::Piles {
                    handle.refuse_press(ui, self.rect(cell), || {
                        msg!("board-no-such-move").then(self.term_view.game().rules())
                    });
                }
                continue;
            }
            let choice = || options.choose(&self.with(&[cell]));
            let name = || match choice() {
                Some(Choice::Move(clicks)) => handle.choices.action(Aim(clicks.index as u64, 0)),
                _ => None,
            };
            let name = || name().unwrap_or(msg!("board-cell", row = cell.0 + 1, column = cell.1 + 1));
            let spot = handle.draggable(ui, self.rect(cell), cell, name);
            let under = spot
                .interact_pointer_pos()
                .and_then(|pos| self.all().find(|&other| self.rect(other).contains(pos)));
            let ends: Vec<Cell> = [cell]
                .into_iter()
                .chain(under.filter(|&other| other != cell && self.look != Look::Piles))
                .collect();
            if spot.clicked() || spot.drag_stopped() && under != Some(cell) {
                clicked = ends;
            } else if spot.hovered() || spot.dragged() {
                self.pointed = options
                    .choose(&self.with(&ends))
                    .map(|(Choice::Move(clicks) | Choice::Open(clicks))| clicks);
            }
        }
        if let Some(&first) = clicked.first() {
            self.click(ui, handle, options, &clicked, first);
        }
        self.pointed =
            self.pointed.or_else(|| options.exactly(&self.chosen).filter(|_| !self.chosen.is_empty()));
        if let Some(clicks) = self.pointed {
            handle.aim(Aim(clicks.index as u64, 0));
        }
        let part = eframe::egui::util::hash(&self.term_view.term.parts[self.index]);
        ui.data_mut(|data| {
            data.insert_temp(self.term_view.id.with(("chosen", self.index)), (part, self.chosen.clone()))
        });
    }

    fn with(&self, cells: &[Cell]) -> Vec<Cell> {
        self.chosen.iter().chain(cells.iter().filter(|cell| !self.chosen.contains(cell))).copied().collect()
    }

    /// A second click on a chosen cell makes the move as it stands, or else lets the cell go.
    fn click(&mut self, ui: &Ui, handle: &Handle<'_>, options: &Options, cells: &[Cell], first: Cell) {
        let chosen = self.with(cells);
        let is_again = chosen == self.chosen;
        self.chosen = match (options.choose(&chosen), options.exactly(&chosen).filter(|_| is_again)) {
            (Some(Choice::Move(clicks)), _) | (_, Some(clicks)) => {
                handle.play(Aim(clicks.index as u64, 0));
                Vec::new()
            }
            (Some(_), None) => chosen.into_iter().filter(|&cell| !is_again || cell != first).collect(),
            (None, None) => {
                self.term_view.refuse(
                    ui,
                    self.rect(first),
                    msg!("board-not-together").then(self.term_view.game().rules()),
                );
                Vec::new()
            }
        };
        ui.request_repaint();
    }

    pub fn paint(&self, ui: &Ui, shown: Option<&Shown>, options: &Options) {
        let of_shown = |clicks: &&Clicks| shown.is_some_and(|shown| shown.aim.0 == clicks.index as u64);
        let singled =
            self.pointed.filter(of_shown).or_else(|| options.clicks.iter().find(of_shown)).zip(shown);
        let last = self.term_view.last_at(self.index).filter(|last| last.chosen.leaves.len() == 1);
        let was = last.and_then(|last| Cells::of(self.look, &last.was));
        for cell in self.all() {
            let (rect, holds) = (self.rect(cell), self.cells.get(cell));
            let change = singled.filter(|(clicks, _)| clicks.after.get(cell) != holds);
            if matches!(self.look, Look::Cells(_) | Look::Strip) {
                ui.painter().rect_filled(rect.shrink(1.5), 0.1 * self.pitch, paint::tray(ui));
            }
            let marked = self.chosen.contains(&cell).then_some(Emphasis::Marked);
            if let Some(emphasis) = marked.or(change.map(|(_, shown)| shown.emphasis)) {
                emphasis.outline(
                    ui,
                    rect.shrink(1.0),
                    if self.look == Look::Piles { 0.5 } else { 0.12 } * self.pitch,
                );
            }
            let before = was.as_ref().map_or(holds, |was| was.get(cell));
            let moved = self.term_view.moved;
            if holds == 0 && before != 0 {
                if self.look != Look::Chocolate {
                    paint::ghost(ui, rect.center(), 0.36 * self.pitch);
                }
                self.piece(
                    ui,
                    cell,
                    rect.translate(vec2(0.25, -0.6) * self.pitch * moved),
                    before,
                    1.0 - moved,
                );
            }
            match change.filter(|(_, shown)| shown.is_aimed).map(|(clicks, _)| clicks.after.get(cell)) {
                Some(then) => self.piece(ui, cell, rect, if then == 0 { holds } else { then }, 0.35),
                None => self.piece(ui, cell, rect, holds, if before == 0 { moved } else { 1.0 }),
            }
            if self.look == Look::Strip && self.pitch >= 18.0 {
                paint::index(ui, rect.center_bottom() + vec2(0.0, 2.0), Align2::CENTER_TOP, cell.1);
            }
        }
    }

    fn piece(&self, ui: &Ui, cell: Cell, rect: Rect, holds: i64, strength: f32) {
        match self.look {
            _ if holds == 0 || strength < 0.03 => {}
            Look::Chocolate => chocolate(ui, rect, strength, cell == (0, 0)),
            _ => {
                paint::stone(
                    ui,
                    rect.center(),
                    if self.look == Look::Piles { 0.4 } else { 0.36 } * self.pitch,
                    strength,
                );
                if holds != 1 {
                    paint::number(
                        ui,
                        rect.center(),
                        0.6 * self.pitch,
                        0.4 * self.pitch.min(60.0),
                        holds,
                        palette(ui).card,
                    );
                }
            }
        }
    }
}

pub fn chocolate(ui: &Ui, rect: Rect, strength: f32, is_poisoned: bool) {
    let (palette, painter, side) = (palette(ui), ui.painter(), rect.width());
    let colour = palette.card.lerp_to_gamma(palette.chocolate, strength);
    let top = colour.lerp_to_gamma(palette.icing, 0.12);
    painter.rect(rect.shrink(0.04 * side), 0.1 * side, top, (0.13 * side, colour), StrokeKind::Inside);
    if is_poisoned {
        let at = |x: f32, y: f32| rect.center() + vec2(x, y) * side;
        painter.circle_filled(at(0.0, -0.04), 0.17 * side, palette.icing);
        painter.rect_filled(Rect::from_two_pos(at(-0.1, 0.06), at(0.1, 0.2)), 0.03 * side, palette.icing);
        for x in [-1.0, 1.0] {
            painter.circle_filled(at(0.07 * x, -0.03), 0.048 * side, colour);
            painter.line_segment([at(0.035 * x, 0.13), at(0.035 * x, 0.2)], (0.016 * side, colour));
        }
    }
}
