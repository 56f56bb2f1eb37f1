//! Staircase Nim: real stairs that rise from the ground on the left, with the odd steps shaded.

use std::ops::Range;

use eframe::egui::{Align2, CornerRadius, Pos2, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use super::Board;
use super::drawing::Drawing;
use super::handle::{Handle, Landing, Shown};
use super::paint::{self, CAPTION_HEIGHT, Emphasis};
use super::term_view::{SAMPLE, TermView, digits};
use super::treads::Treads;
use crate::games::staircase::FromStep;
use crate::play::Edit;
use crate::text::Message;
use crate::theory::{Aim, Choices, Part, Term};
use crate::ui::kit;
use crate::ui::kit::{Stepper, font, palette};
use crate::{msg, tr};

/// The lowest step has room for a number and a label.
const BASE_HEIGHT: f32 = 60.0;
const VALUE_HEIGHT: f32 = 36.0;
const GROUND_WIDTH: f32 = 50.0;
const LEAST_PITCH: f32 = 10.0;
const MOST_STONES: u64 = 48;

/// Where the steps are, and how stones are stacked on them.
struct StairsView<'a> {
    term_view: &'a TermView<'a>,
    steps: &'a Part,
    view: Rect,
    /// How far the first step's left edge is to the right of the view's.
    offset: f64,
    treads: &'a Treads,
    rise: f32,
    headroom: f32,
    across: u64,
    pitch: f32,
}

pub struct Stairs;

impl Drawing for Stairs {
    fn show(&self, ui: &mut Ui, term_view: &TermView<'_>, rect: Rect) {
        let steps = &term_view.term.parts[0];
        let count = steps.numbers().len();
        // A sum's narrow staircase does without steppers, rather than scroll.
        let has_steppers = term_view.board.has_steppers() && !term_view.is_in_sum();
        let need =
            |digits| if has_steppers { Stepper::width_for(digits) } else { 9.0 * digits as f32 + 22.0 };
        let needs = steps.sizes().take(SAMPLE).map(|size| need(digits(size).max(2)));
        let needs: Vec<f32> = needs.map(|need| need.max(8.0 * digits(count as u64) as f32 + 14.0)).collect();
        let treads = &Treads::new(&needs, count, rect.width() - GROUND_WIDTH);
        let total = GROUND_WIDTH + treads.left(count) as f32;
        term_view.backdrop(ui, 0, rect);
        if total <= rect.width() + 0.5 {
            StairsView::new(
                ui,
                term_view,
                rect,
                f64::from((rect.width() - total) / 2.0 + GROUND_WIDTH),
                treads,
            )
            .show(ui);
        } else {
            let ui = &mut ui.new_child(UiBuilder::new().id_salt(term_view.id).max_rect(rect));
            ScrollArea::horizontal().id_salt(term_view.id).auto_shrink(false).show_viewport(
                ui,
                |ui, view| {
                    ui.set_width(total);
                    let offset = f64::from(GROUND_WIDTH) - f64::from(view.left());
                    StairsView::new(ui, term_view, rect.with_max_y(rect.bottom() - 8.0), offset, treads)
                        .show(ui);
                },
            );
        }
        if term_view.value(0).is_some() {
            let line = rect.with_max_y(rect.top() + VALUE_HEIGHT);
            let badge = Align2::LEFT_CENTER
                .anchor_size(line.left_center() + vec2(48.0, 0.0), term_view.badge_size(0, line));
            term_view.value_badge(ui, 0, badge);
            paint::note(ui, badge.left_center() - vec2(8.0, 0.0), Align2::RIGHT_CENTER, tr!("board-value"));
        }
    }

    fn height(&self, board: &Board<'_>, _: &Term, width: f32) -> f32 {
        (0.6 * board.span(width)).clamp(210.0, 280.0)
    }

    fn add_label(&self) -> Option<Message> {
        Some(msg!("board-add-step"))
    }

    fn tools(&self, ui: &mut Ui, term_view: &TermView<'_>) {
        if let Some(steps) = term_view.term.parts.first()
            && kit::button(ui, tr!("board-remove-step")).clicked()
        {
            term_view.edit(Edit::drop_step(term_view.place(0), steps));
        }
    }
}

impl<'a> StairsView<'a> {
    fn new(ui: &Ui, term_view: &'a TermView<'a>, view: Rect, offset: f64, treads: &'a Treads) -> Self {
        let (steps, width) = (&term_view.term.parts[0], treads.usual);
        let in_view = (view.width() / width).ceil().min(steps.numbers().len() as f32);
        let free = (view.height() - BASE_HEIGHT - CAPTION_HEIGHT).max(24.0);
        let rise = (0.45 * free / in_view).min(52.0);
        // The value stands above the lowest steps, which a short flight must leave room for.
        let headroom = (free - (rise * (in_view - 1.0)).max(VALUE_HEIGHT)).max(LEAST_PITCH);
        let largest = steps.sizes().take(SAMPLE).filter(|&size| size <= MOST_STONES).max().unwrap_or(0);
        let reach = term_view.reach(ui, 0, largest) + 1;
        let pitch_for = |across: u64| {
            ((width - 12.0) / across as f32).min(headroom / reach.div_ceil(across) as f32).min(64.0)
        };
        let across = (1..=8).rev().max_by(|&a, &b| pitch_for(a).total_cmp(&pitch_for(b))).unwrap_or(1);
        let pitch = pitch_for(across).max(LEAST_PITCH);
        let across = across.min(((width - 8.0) / pitch) as u64).max(1);
        Self { term_view, steps, view, offset, treads, rise, headroom, across, pitch }
    }

    fn block(&self, step: usize) -> Rect {
        let [left, right] = [step, step + 1].map(|edge| (self.offset + self.treads.left(edge)) as f32);
        let in_from_edge = (step as f64 - self.treads.steps_before(-self.offset).max(0.0)) as f32;
        let level = in_from_edge.min((self.view.width() / self.treads.usual).ceil() - 1.0).max(0.0);
        let top = self.view.bottom() - BASE_HEIGHT - self.rise * level;
        Rect::from_x_y_ranges(self.view.left() + left..=self.view.left() + right, top..=self.view.bottom())
    }

    fn capacity(&self) -> u64 {
        ((self.headroom / self.pitch + 0.01) as u64 * self.across).min(MOST_STONES + 1)
    }

    /// Where the stone with this index lies on a step.
    fn slot(&self, step: usize, stone: u64) -> Pos2 {
        let column = (stone % self.across) as f32 - (self.across - 1) as f32 / 2.0;
        self.block(step).center_top() + vec2(column, -0.5 - (stone / self.across) as f32) * self.pitch
    }

    fn cell(&self, step: usize, stone: u64) -> Rect {
        Rect::from_center_size(self.slot(step, stone), vec2(self.pitch, self.pitch))
    }

    fn show(&self, ui: &mut Ui) {
        let first = (self.treads.steps_before(-self.offset) as usize).saturating_sub(1);
        let last =
            (first + (self.view.width() / self.treads.usual) as usize + 4).min(self.steps.numbers().len());
        let ground = self.block(0).left_bottom();
        ui.painter().hline(ground.x - GROUND_WIDTH..=ground.x, ground.y - 1.0, (2.0, paint::tint(ui, 0.35)));
        paint::note(ui, ground - vec2(GROUND_WIDTH / 2.0, 7.0), Align2::CENTER_BOTTOM, tr!("board-ground"));
        for step in first..last {
            self.tread(ui, step);
        }
        for step in first..last {
            self.stones(ui, step);
        }
    }

    /// As much of a step's name as the last step would have room for, so that all are named alike.
    fn label(&self, ui: &Ui, index: usize, is_marked: bool) -> Message {
        let names: [fn(usize) -> Message; 2] = [
            |step| msg!("board-marked-step", step = step, parity = step % 2),
            |step| msg!("board-step", step = step),
        ];
        let fits = |name: Message| {
            paint::fitted(ui, name, font::regular(font::SMALL), f32::INFINITY).size().x + 6.0
                <= self.treads.usual
        };
        let name = names.into_iter().skip(usize::from(!is_marked)).find(|name| {
            fits(name(self.steps.numbers().len() + (self.steps.numbers().len() + index + 1) % 2))
        });
        name.map_or_else(|| Message::verbatim(format!("#{}", index + 1)), |name| name(index + 1))
    }

    fn tread(&self, ui: &mut Ui, step: usize) {
        // That the odd steps matter is an answer too, and is hidden with the others.
        let first = self.term_view.board.first_marked_step.or(self.term_view.value(0).map(|_| 0));
        let (block, is_marked) = (self.block(step), first.is_some_and(|first| step % 2 == first));
        let corners = CornerRadius { nw: 5, ..CornerRadius::ZERO };
        ui.painter().rect_filled(block, corners, paint::tint(ui, if is_marked { 0.14 } else { 0.06 }));
        let edge = block.with_max_y(block.top() + 4.0);
        ui.painter().rect_filled(
            edge,
            corners,
            paint::tint(ui, if is_marked || first.is_none() { 0.75 } else { 0.25 }),
        );
        let name = msg!("board-step", step = step + 1);
        paint::note(
            ui,
            block.center_bottom() - vec2(0.0, 4.0),
            Align2::CENTER_BOTTOM,
            self.label(ui, step, is_marked),
        );
        let width = (block.width() - 8.0).min(Stepper::width_for(digits(self.steps.at(step)).max(3)));
        let rect = Rect::from_center_size(block.center_bottom() - vec2(0.0, 37.0), vec2(width, 32.0));
        if block.width() + 0.5 < Stepper::width_for(2) {
            return paint::number(ui, rect.center(), width, 17.0, self.steps.at(step), palette(ui).ink);
        }
        let (id, name) = (self.term_view.id.with(("step", step)), self.term_view.qualified(name));
        if let Some(stones) = self.term_view.number(ui, rect, id, &name, self.steps.at(step)) {
            self.term_view.edit(Edit::number(self.term_view.place(0), self.steps, step, stones));
        }
    }

    fn stones(&self, ui: &Ui, step: usize) {
        let (size, block) = (self.steps.at(step), self.block(step));
        let is_bar = size > self.capacity();
        let height =
            if is_bar { self.headroom } else { self.pitch * size.div_ceil(self.across).max(1) as f32 };
        let width = if is_bar { (block.width() - 14.0).min(36.0) } else { self.pitch * self.across as f32 };
        let heap = Rect::from_center_size(block.center_top() - vec2(0.0, height / 2.0), vec2(width, height));
        let choices = Choices { game: self.term_view.game(), part: self.steps, picker: &FromStep(step) };
        let name = self.term_view.qualified(msg!("board-step", step = step + 1));
        let mut handle = Handle::of_number(
            ui,
            self.term_view,
            (0, Some(step)),
            name,
            choices,
            heap.expand2(vec2(3.0, 0.0)),
        );
        if is_bar {
            handle.bar(ui, heap, |choices, pos| choices.near(f64::from((heap.bottom() - pos.y) / height)));
        } else {
            for stone in 0..size {
                handle
                    .pieces(ui, self.cell(step, stone), Aim(size - stone, 0), |pos| self.landing(step, pos));
            }
        }
        let shown = handle.finish(ui).into_iter().next();
        match is_bar {
            true => self.paint_bar(ui, step, heap, shown.as_ref()),
            false => self.paint_heap(ui, step, shown.as_ref()),
        }
        if let Some(shown) = shown {
            let at = heap.center_top() - vec2(0.0, CAPTION_HEIGHT / 2.0 + 2.0);
            let words = shown.words(msg!("board-lower", count = shown.aim.0));
            let fits = paint::caption_width(ui, &words) <= block.width();
            let words = if fits { words.to_string() } else { format!("← {}", shown.aim.0) };
            paint::line(ui, at, block.x_range(), words, shown.emphasis.colour(ui));
        }
    }

    fn landing(&self, step: usize, dropped: Pos2) -> Landing {
        let below = step.checked_sub(1).map_or(f32::NEG_INFINITY, |below| self.block(below).left());
        match self.block(step).x_range() {
            own if own.contains(dropped.x) => Landing::Nothing,
            own if (below..own.min).contains(&dropped.x) => Landing::Move,
            _ => Landing::Refused(msg!("board-one-step")),
        }
    }

    fn paint_bar(&self, ui: &Ui, step: usize, heap: Rect, shown: Option<&Shown>) {
        paint::bar(ui, heap);
        if let Some(shown) = shown {
            let height = heap.height() * (shown.aim.0 as f64 / self.steps.at(step) as f64) as f32;
            paint::band(ui, heap.with_max_y(heap.top() + height.max(4.0)), shown.emphasis);
        }
    }

    fn paint_heap(&self, ui: &Ui, step: usize, shown: Option<&Shown>) {
        let (size, radius) = (self.steps.at(step), 0.4 * self.pitch);
        let wanted = self.term_view.is_editing().then(|| self.resize(ui, step)).flatten();
        let arrived = self.paint_last_move(ui, step);
        let staying = size - shown.map_or(0, |shown| shown.aim.0);
        if let Some(shown) = shown {
            self.outline(ui, step, staying..size, shown.emphasis);
        }
        for stone in 0..size.saturating_sub(arrived) {
            let moving = shown.filter(|_| stone >= staying);
            let is_faded =
                moving.is_some_and(|shown| shown.is_aimed) || wanted.is_some_and(|wanted| stone >= wanted);
            let centre = self.slot(step, stone) + moving.map_or(Vec2::ZERO, |shown| shown.dragged);
            paint::stone(ui, centre, radius, if is_faded { 0.4 } else { 1.0 });
        }
        (size..wanted.unwrap_or(0)).for_each(|stone| paint::ghost(ui, self.slot(step, stone), radius));
        if let (Some(shown), Some(below)) = (shown.filter(|shown| shown.is_aimed), step.checked_sub(1)) {
            let landing = self.steps.at(below)..(self.steps.at(below) + shown.aim.0).min(self.capacity());
            landing.for_each(|stone| paint::ghost(ui, self.slot(below, stone), radius));
        }
    }

    /// One outline round some stones: every edge first, and then every fill over the edges that lie inside.
    fn outline(&self, ui: &Ui, step: usize, stones: Range<u64>, emphasis: Emphasis) {
        for (colour, inset) in [(emphasis.colour(ui), 0.0), (emphasis.fill(ui), 1.5)] {
            for stone in stones.clone() {
                let beside = stone + u64::from(!(stone + 1).is_multiple_of(self.across));
                for other in
                    [stone, beside, stone + self.across].into_iter().filter(|other| stones.contains(other))
                {
                    let both = self.cell(step, stone).union(self.cell(step, other)).expand(2.0 - inset);
                    ui.painter().rect_filled(both, both.size().min_elem() / 2.0, colour);
                }
            }
        }
    }

    /// Paints the stones that are on their way down, and returns how many of this step's those are.
    fn paint_last_move(&self, ui: &Ui, step: usize) -> u64 {
        let Some((from, count)) = self.term_view.last().and_then(|last| last.wording.lowered) else {
            return 0;
        };
        let (moved, radius, left) = (self.term_view.moved, 0.4 * self.pitch, self.steps.at(from));
        let slots = (left..left + count).take(self.capacity() as usize);
        if from == step {
            slots
                .clone()
                .filter(|&stone| stone < self.capacity())
                .for_each(|stone| paint::ghost(ui, self.slot(from, stone), radius));
        }
        if moved >= 1.0 || step != from.saturating_sub(1) {
            return 0;
        }
        for (stone, number) in slots.zip(0..) {
            let (end, strength) = match from {
                0 => (self.block(0).left_bottom() - vec2(GROUND_WIDTH / 2.0, self.pitch), 1.0 - moved),
                _ => (self.slot(step, self.steps.at(step).saturating_sub(count) + number), 1.0),
            };
            let hop = vec2(0.0, -2.0 * self.pitch * moved * (1.0 - moved));
            paint::stone(
                ui,
                self.slot(from, stone.min(self.capacity())).lerp(end, moved) + hop,
                radius,
                strength,
            );
        }
        if from == 0 { 0 } else { count }
    }

    /// Clicking a place fills the step up to it, and clicking a stone clears it from there up.
    fn resize(&self, ui: &Ui, step: usize) -> Option<u64> {
        let mut pointed = None;
        for at in 0..self.capacity() {
            let size = if at < self.steps.at(step) { at } else { at + 1 };
            let name = || {
                msg!(
                    "board-set-to",
                    name = self.term_view.qualified(msg!("board-step", step = step + 1)),
                    size = size
                )
            };
            let spot = self.term_view.spot(
                ui,
                self.cell(step, at),
                self.term_view.id.with(("resize", step, at)),
                name,
            );
            if spot.clicked() {
                self.term_view.edit(Edit::number(self.term_view.place(0), self.steps, step, size));
            }
            pointed = pointed.or(spot.hovered().then_some(size));
        }
        pointed
    }
}
