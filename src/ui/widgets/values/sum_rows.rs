//! A sum as one row a pile: its game, its size, its stones, its value, and that value in bits.

use eframe::egui::{Align, Align2, Layout, Rangef, Rect, Ui, UiBuilder, pos2, vec2};

use crate::lesson::widgets::nim::Piles;
use crate::lesson::widgets::values::sum::{LARGEST_PILE, MOST_PILES, Sum, ValuedMove};
use crate::lesson::widgets::written::listed;
use crate::msg;
use crate::play::Edit;
use crate::theory::{Nimber, nim_sum};
use crate::ui::boards::paint::{self, Look};
use crate::ui::boards::{BitColumns, StoneRow, Taking};
use crate::ui::kit::{self, Button, Node, Stepper, font};
use crate::ui::widgets::figure::{self, square};

const ROW: f32 = 38.0;
/// Between piles that take two lines each, so that stones are seen to belong to the game above them.
const STACK_GAP: f32 = 16.0;
const GAME_WIDTH: f32 = 146.0;

pub struct SumRows {
    /// The column that is lit.
    pub bit: Option<Nimber>,
    pub can_move: bool,
    pub lit_pile: Option<usize>,
    /// Drawn as just made, whether or not the sum has made it.
    pub take: Option<ValuedMove>,
}

pub enum Event {
    Edited,
    Moved(ValuedMove),
}

/// The x coordinates that the rows share.
struct Columns {
    stones: Rangef,
    value: f32,
    beside: Rangef,
}

impl Columns {
    fn new(area: Rect, is_wide: bool) -> Self {
        let left = area.left() + if is_wide { GAME_WIDTH + Stepper::width_for(2) + 10.0 } else { 0.0 };
        let value = left + 0.56 * (area.right() - left) + 20.0;
        Self { stones: (left..=value - 20.0).into(), value, beside: (value + 20.0..=area.right()).into() }
    }

    fn bits(&self) -> BitColumns {
        let pitch = (self.beside.span() / 4.3).min(34.0);
        BitColumns { count: 4, pitch, right: self.beside.min + 4.2 * pitch }
    }
}

impl SumRows {
    pub fn show(&self, ui: &mut Ui, sum: &mut Sum) -> Option<Event> {
        let is_wide = figure::is_wide(ui);
        let (lines, gap) = if is_wide { (ROW, 0.0) } else { (2.0 * ROW, STACK_GAP) };
        let pitch = lines + gap;
        let piles_height = pitch * sum.position().terms.len() as f32 - gap;
        let height = 20.0 + piles_height + 6.0 + lines;
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
        let columns = Columns::new(area, is_wide);
        self.paint_headings(ui, area, &columns);
        let line = |top: f32| Rect::from_min_size(pos2(area.left(), top), vec2(area.width(), ROW));
        let mut event = None;
        for index in 0..sum.position().terms.len() {
            let top = area.top() + 20.0 + pitch * index as f32;
            if edit_pile(ui, line(top), sum, index) {
                event = Some(Event::Edited);
            }
            let row = line(top + lines - ROW);
            event = self.show_stones(ui, row, &columns, sum, index).map(Event::Moved).or(event);
            self.show_value(ui, row, &columns, sum, index);
        }
        let rule = area.top() + 23.0 + piles_height;
        ui.painter().hline(columns.stones.min..=area.right(), rule, (1.0, kit::palette(ui).muted));
        self.show_total(ui, line(rule + 3.0), &columns, sum);
        if edit_count(ui, line(area.bottom() - ROW), sum) { Some(Event::Edited) } else { event }
    }

    fn paint_headings(&self, ui: &Ui, area: Rect, columns: &Columns) {
        let y = area.top() + 9.0;
        paint::note(ui, pos2(columns.value, y), Align2::CENTER_CENTER, "sg");
        columns.bits().paint_headings(ui, area, self.bit.unwrap_or(0), kit::palette(ui).focus_fill);
    }

    /// Clicking a stone takes it and those to its right, where the rules allow that.
    fn show_stones(
        &self,
        ui: &Ui,
        row: Rect,
        columns: &Columns,
        sum: &Sum,
        index: usize,
    ) -> Option<ValuedMove> {
        let stones =
            StoneRow::fitting(Rect::from_x_y_ranges(columns.stones, row.y_range()), LARGEST_PILE, ROW);
        let takes: Vec<ValuedMove> = sum.takes().filter(|take| self.can_move && take.pile == index).collect();
        let size = sum.position().pile(index);
        let taking = Taking::of(
            ui,
            index,
            size,
            takes.iter().rev().map(|take| (take.to, stones.span(take.to..take.to + 1))),
        );
        for take in &takes {
            ui.painter().circle_filled(
                stones.centre(take.to) + vec2(0.0, 0.44 * stones.pitch + 4.0),
                1.8,
                kit::palette(ui).focus,
            );
        }
        let (before, after) = self.take_in(index).map_or((size, size), |take| (take.from, take.to));
        stones.stones(ui, before.max(size), |stone| {
            if stone < size { taking.look(stone, after) } else { Look::Gone }
        });
        takes.into_iter().find(|take| Some(take.to) == taking.clicked)
    }

    fn take_in(&self, index: usize) -> Option<ValuedMove> {
        self.take.filter(|take| take.pile == index)
    }

    fn show_value(&self, ui: &Ui, row: Rect, columns: &Columns, sum: &Sum, index: usize) {
        let value = sum.values()[index];
        let new = self.take_in(index).map_or(value, |take| take.new);
        let badge = square(pos2(columns.value, row.center().y), 28.0);
        Node::value(new).focus(self.lit_pile == Some(index)).paint(ui.painter(), badge);
        let response = ui.interact(badge, ui.scope_id().with(("value", index)), eframe::egui::Sense::hover());
        kit::describe(&response, msg!("values-pile-value", pile = index + 1, value = new));
        columns.bits().paint_number(ui, row, new, 0);
    }

    fn show_total(&self, ui: &Ui, row: Rect, columns: &Columns, sum: &Sum) {
        let mut values = sum.values();
        if let Some(take) = self.take {
            values[take.pile] = take.new;
        }
        let (terms, total) = (format!("{} =", listed(&values, " ⊕ ")), nim_sum(values));
        let (at, ink) = (pos2(columns.stones.max - 3.0, row.center().y), kit::palette(ui).ink);
        let words = ui.painter().text(at, Align2::RIGHT_CENTER, &terms, font::mono(font::CONTROL), ink);
        let response = ui.interact(words, ui.scope_id().with("total"), eframe::egui::Sense::hover());
        kit::describe(&response, format!("{terms} {total}"));
        Node::value(total).paint(ui.painter(), square(pos2(columns.value, row.center().y), 28.0));
        columns.bits().paint_number(ui, row, total, 0);
    }
}

fn controls_in(ui: &mut Ui, rect: Rect, salt: usize) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(salt).max_rect(rect).layout(Layout::left_to_right(Align::Center)))
}

pub fn edit_pile(ui: &mut Ui, row: Rect, sum: &mut Sum, index: usize) -> bool {
    let own = sum.position().terms[index].game.name();
    let (mut game, mut size) =
        (sum.games.iter().position(|game| game.name() == own).unwrap_or(0), sum.position().pile(index));
    let ui = &mut controls_in(ui, row.with_max_x(row.left() + GAME_WIDTH), index);
    let menu = kit::dropdown(
        ui,
        msg!("values-game-of", pile = index + 1),
        &mut game,
        sum.games.iter().map(Sum::game_name).enumerate(),
    );
    let corner = row.left_center() + vec2(GAME_WIDTH, -kit::CONTROL_HEIGHT / 2.0);
    let place = Rect::from_min_size(corner, vec2(Stepper::width_for(2), kit::CONTROL_HEIGHT));
    let stepper = Stepper::new(msg!("widget-pile", number = index + 1), &mut size).range(0..=LARGEST_PILE);
    let has_changed = stepper.show_at(ui, place).changed() || menu.changed();
    if has_changed {
        sum.set(index, sum.games[game].clone(), size);
    }
    has_changed
}

pub fn edit_count(ui: &mut Ui, row: Rect, sum: &mut Sum) -> bool {
    let (ui, count) = (&mut controls_in(ui, row, MOST_PILES), sum.position().terms.len());
    if Button::new(msg!("widget-add-pile")).quiet().enabled(count < MOST_PILES).show(ui).clicked() {
        sum.set(count, sum.games[count % sum.games.len()].clone(), 3);
    }
    if Button::new(msg!("values-remove-pile")).quiet().enabled(count > 1).show(ui).clicked() {
        _ = sum.session.edit(&Edit::RemoveTerm(count - 1));
    }
    sum.position().terms.len() != count
}
