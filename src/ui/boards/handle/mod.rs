//! How a move is chosen in one part: by a click, by a drag, by the arrow keys, or exactly in a small form.

mod form;

use eframe::egui::{
    AsIdSalt, CursorIcon, EventFilter, FocusDirection, Id, Key, Modifiers, PointerButton, Pos2, Rangef, Rect,
    Response, Role, Sense, Ui, Vec2, WidgetInfo,
};

use super::paint::{self, Emphasis};
use super::term_view::TermView;
use super::{BoardEvent, Mode};
use crate::play::words::abridged;
use crate::text::Message;
use crate::theory::{Aim, Choices, Direction, Move};
use crate::ui::kit;
use crate::{msg, tr};

const ARROWS: [(Key, Direction); 4] = [
    (Key::ArrowLeft, Direction::Left),
    (Key::ArrowRight, Direction::Right),
    (Key::ArrowUp, Direction::Up),
    (Key::ArrowDown, Direction::Down),
];

/// What a handle remembers between frames.
#[derive(Clone, Copy, Default)]
struct HandleState {
    /// A hash of the part that this was for.
    part: u64,
    keyed: Option<Aim>,
    form: Option<Aim>,
    form_has_focus: bool,
    held: Option<u64>,
}

/// One Tab stop. Make it, give it the targets for the pointer, finish it, and then paint.
pub struct Handle<'a> {
    term_view: &'a TermView<'a>,
    index: usize,
    pub choices: Choices<'a>,
    name: Message,
    response: Response,
    state: HandleState,
    aimed: Option<Aim>,
    /// Where the form opens, if the part is too large for each move to have its own target.
    bar: Option<Rect>,
    /// How far the pieces of the move that is aimed at have been dragged.
    dragged: Vec2,
}

/// What it is to let go of dragged pieces.
pub enum Landing {
    /// They go back.
    Nothing,
    Move,
    Refused(Message),
}

impl Landing {
    /// For pieces that are taken by dragging them anywhere off `place`.
    pub fn away_from(place: Rect, dropped: Pos2) -> Self {
        if place.expand(8.0).contains(dropped) { Self::Nothing } else { Self::Move }
    }
}

/// A move to single out.
#[derive(Clone)]
pub struct Shown {
    pub aim: Aim,
    pub emphasis: Emphasis,
    /// Whether it is only pointed at, or marked as well.
    pub is_aimed: bool,
    wins: bool,
    /// How far its pieces have been dragged.
    pub dragged: Vec2,
    pub action: Message,
}

impl Shown {
    pub fn caption(&self, ui: &Ui, at: Pos2, room: Rangef) {
        self.caption_among(ui, at, room, 0);
    }

    /// For the first of several marked moves.
    pub fn caption_among(&self, ui: &Ui, at: Pos2, room: Rangef, more: usize) {
        let among = msg!("board-wins-among", action = &self.action, more = more);
        let fuller =
            (more > 0 && self.wins).then_some(among).into_iter().chain([self.words(self.action.clone())]);
        let mut fitting =
            fuller.filter(|words| paint::caption_width(ui, abridged(&words.to_string())) <= room.span());
        let words = fitting.next().unwrap_or_else(|| self.action.clone());
        paint::line(ui, at, room, words, self.emphasis.colour(ui));
    }

    /// `action`, and that it wins if it does.
    pub fn words(&self, action: Message) -> Message {
        if self.wins { msg!("board-wins", action = action) } else { action }
    }
}

impl<'a> Handle<'a> {
    pub fn new(ui: &Ui, term_view: &'a TermView<'a>, index: usize, choices: Choices<'a>, rect: Rect) -> Self {
        Self::of_number(ui, term_view, (index, None), term_view.name(index), choices, rect)
    }

    /// For the moves from the number at `at` in a list, where each number has a handle of its own.
    pub fn of_number(
        ui: &Ui,
        term_view: &'a TermView<'a>,
        (index, at): (usize, Option<usize>),
        name: Message,
        choices: Choices<'a>,
        rect: Rect,
    ) -> Self {
        let id = term_view.id.with(("handle", index, at));
        let part = at.map_or_else(|| eframe::egui::util::hash(choices.part), |at| choices.part.at(at));
        let in_play = term_view.board.mode.is_in_play();
        let kept =
            ui.data(|data| data.get_temp::<HandleState>(id)).filter(|state| state.part == part && in_play);
        let mut state = kept.unwrap_or(HandleState { part, ..HandleState::default() });
        state.keyed = state.keyed.filter(|&aim| choices.allows(aim)).or_else(|| choices.first());
        // A part that has run out keeps the keyboard until Tab moves it on.
        let is_stop = in_play && (state.keyed.is_some() || ui.memory(|memory| memory.has_focus(id)));
        let response = ui.interact(
            rect,
            id,
            if is_stop { Sense::click() | kit::drag_unless_touch(ui) } else { Sense::hover() },
        );
        if is_stop && term_view.offers_keyboard.take() {
            response.request_focus();
        }
        let mut handle = Self {
            term_view,
            index,
            choices,
            name,
            response,
            state,
            aimed: None,
            bar: None,
            dragged: Vec2::ZERO,
        };
        if kit::has_keyboard(&handle.response) {
            handle.follow_keys(ui);
        }
        handle.describe(is_stop, at);
        handle
    }

    pub fn takes_moves(&self) -> bool {
        self.term_view.board.mode == Mode::Play && self.state.keyed.is_some()
    }

    /// Whether the mouse clicked the part itself, and none of its targets.
    pub fn is_clicked(&self) -> bool {
        self.response.clicked_by(PointerButton::Primary)
    }

    pub fn is_hovered(&self) -> bool {
        self.response.hovered()
    }

    /// A number chosen by a first click, for a move that takes two.
    pub fn held(&mut self) -> &mut Option<u64> {
        &mut self.state.held
    }

    /// Which of some pieces is in hand: the one that is dragged, or that was clicked last.
    pub fn in_hand(ui: &Ui, handles: &mut [Self]) -> Option<usize> {
        let held = handles.iter().position(|handle| handle.state.held.is_some());
        let carried = handles.iter().position(|handle| handle.carried().is_some());
        if carried.is_some() || ui.input(|input| input.pointer.any_click()) {
            for (index, handle) in handles.iter_mut().enumerate() {
                handle.state.held = (handle.is_clicked() && held != Some(index)).then_some(0);
            }
            ui.request_repaint();
        }
        carried.or(held)
    }

    pub fn id(&self) -> Id {
        self.response.id
    }

    /// Singles a move out, as if it were pointed at.
    pub fn aim(&mut self, aim: Aim) {
        self.aimed = Some(aim);
    }

    /// Where the pointer has dragged the piece itself, in the frame of the drop too.
    pub fn carried(&self) -> Option<Pos2> {
        let is_carried = self.takes_moves() && (self.response.dragged() || self.response.drag_stopped());
        self.response.interact_pointer_pos().filter(|_| is_carried)
    }

    /// After the targets: where the piece has just been dropped, if that is neither a target nor its own place.
    pub fn dropped_astray(&self) -> Option<Pos2> {
        let is_astray = |pos: &Pos2| self.response.drag_stopped() && !self.response.rect.contains(*pos);
        self.carried().filter(is_astray).filter(|_| self.term_view.response.borrow().event.is_none())
    }

    /// Makes `rect` the place to click for a move, or to drop the piece on, if the move is legal.
    pub fn target(&mut self, ui: &Ui, rect: Rect, aim: Aim) {
        if !self.takes_moves() || !self.choices.allows(aim) {
            return;
        }
        let response = self.spot(ui, rect, aim, || self.action(aim));
        let is_under = self.carried().is_some_and(|pos| rect.contains(pos));
        if response.hovered() || is_under {
            self.aimed = Some(aim);
        }
        if response.clicked() || is_under && self.response.drag_stopped() {
            self.play(aim);
        }
    }

    /// Like [`Self::target`], for pieces that are themselves dragged away. `lands` says what a drop at a place is.
    pub fn pieces(&mut self, ui: &Ui, rect: Rect, aim: Aim, lands: impl Fn(Pos2) -> Landing) {
        if !self.takes_moves() || !self.choices.allows(aim) {
            return;
        }
        let response = self.draggable(ui, rect, aim, || self.action(aim));
        if response.hovered() || response.dragged() {
            self.aimed = Some(aim);
            self.dragged = response.total_drag_delta().unwrap_or_default();
        }
        match response.interact_pointer_pos().filter(|_| response.drag_stopped()).map(lands) {
            Some(Landing::Move) => self.play(aim),
            Some(Landing::Refused(reason)) => self.term_view.refuse(ui, rect, reason),
            None if response.clicked() => self.play(aim),
            _ => {}
        }
    }

    /// After the targets: says why a press in `rect`, on none of them, is no move.
    pub fn refuse_press(&self, ui: &Ui, rect: Rect, reason: impl FnOnce() -> Message) {
        let is_on_target = self.aimed.is_some() && !kit::has_keyboard(&self.response);
        if self.term_view.is_pressed(ui, rect) && !is_on_target {
            self.term_view.refuse(ui, rect, reason());
        }
    }

    fn action(&self, aim: Aim) -> Message {
        self.choices.action(aim).unwrap_or_else(|| Message::verbatim(""))
    }

    pub fn spot(&self, ui: &Ui, rect: Rect, salt: impl AsIdSalt, action: impl Fn() -> Message) -> Response {
        let name = || msg!("board-target", name = &self.name, action = action());
        self.term_view.spot(ui, rect, self.response.id.with(salt), name)
    }

    pub fn draggable(
        &self,
        ui: &Ui,
        rect: Rect,
        salt: impl AsIdSalt,
        action: impl Fn() -> Message,
    ) -> Response {
        let name = || msg!("board-target", name = &self.name, action = action());
        self.term_view.sensing(
            ui,
            rect,
            self.response.id.with(salt),
            Sense::CLICK | kit::drag_unless_touch(ui),
            name,
        )
    }

    /// Makes `rect` the place to choose a move roughly, and then exactly in the form.
    pub fn bar(&mut self, ui: &Ui, rect: Rect, aim_at: impl Fn(&Choices<'_>, Pos2) -> Option<Aim>) {
        if !self.takes_moves() {
            return;
        }
        let response = self.spot(ui, rect, "bar", || msg!("board-choose-move"));
        let pointed = response.hover_pos().and_then(|pos| aim_at(&self.choices, pos));
        (self.aimed, self.bar) = (pointed.or(self.aimed), Some(rect));
        if response.on_hover_cursor(CursorIcon::Crosshair).clicked() {
            self.open_form(pointed);
        }
    }

    /// [`Self::finish`] for the pieces of one board, where a move that is aimed at hides the marks of all.
    pub fn finish_all<Piece: Copy>(
        ui: &Ui,
        handles: impl Iterator<Item = (Piece, Self)>,
    ) -> Vec<(Piece, Shown)> {
        let mut shown: Vec<_> = handles
            .flat_map(|(piece, handle)| handle.finish(ui).into_iter().map(move |shown| (piece, shown)))
            .collect();
        if shown.iter().any(|(_, shown)| shown.is_aimed) {
            shown.retain(|(_, shown)| shown.is_aimed);
        }
        shown
    }

    /// The moves to single out: the one that is aimed at, or else those that are marked.
    pub fn finish(mut self, ui: &Ui) -> Vec<Shown> {
        if self.takes_moves() && self.response.clicked() && !self.is_clicked() {
            match (self.bar, self.state.keyed) {
                (None, Some(aim)) => self.play(aim),
                _ => self.open_form(None),
            }
        }
        self.show_form(ui);
        kit::focus_ring(ui, &self.response, kit::CONTROL_RADIUS);
        ui.data_mut(|data| data.insert_temp(self.response.id, self.state));
        let mut marks = self.term_view.marks(self.index);
        match self.aimed.filter(|&aim| self.choices.allows(aim)) {
            Some(aim) => {
                self.term_view.response.borrow_mut().aimed = Some((self.term_view.place(self.index), aim));
                let is_marked = marks.any(|mark| self.choices.picker.makes(self.choices.part, aim, mark));
                self.shown(aim, is_marked, true).into_iter().collect()
            }
            None => marks
                .filter_map(|mark| {
                    self.shown(self.choices.picker.aim_of(self.choices.part, mark)?, true, false)
                })
                .collect(),
        }
    }

    fn shown(&self, aim: Aim, is_marked: bool, is_aimed: bool) -> Option<Shown> {
        Some(Shown {
            aim,
            emphasis: if is_marked { Emphasis::Marked } else { Emphasis::Aimed },
            is_aimed,
            dragged: self.dragged,
            wins: is_marked && self.term_view.board.marks_win,
            action: self.choices.action(aim)?,
        })
    }

    fn follow_keys(&mut self, ui: &Ui) {
        let Some(mut aim) = self.state.keyed else { return };
        let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(self.response.id, filter));
        for (key, direction) in ARROWS {
            for _ in 0..ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) {
                aim = self.choices.nudge(aim, direction);
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
        }
        self.state.keyed = Some(aim);
        self.aimed = Some(aim).filter(|_| self.takes_moves());
    }

    fn describe(&self, is_stop: bool, at: Option<usize>) {
        self.response.widget_info(|| {
            let Choices { game, part, .. } = self.choices;
            let holds = at.map_or_else(|| game.prose(part), |at| part.at(at).to_string());
            let part = msg!("board-part", name = &self.name, holds = holds);
            match self.state.keyed.and_then(|aim| self.choices.action(aim)).filter(|_| is_stop) {
                Some(action) => {
                    WidgetInfo::labeled(Role::Button, true, tr!("board-aiming", part = part, action = action))
                }
                None => WidgetInfo::labeled(Role::Image, true, part),
            }
        });
        if self.response.has_focus() {
            kit::announce(&self.response);
        }
    }

    pub fn play(&self, aim: Aim) {
        if let Some(leaves) = self.choices.leaves(aim) {
            self.term_view.remember_aim(&self.response.ctx, self.index, aim);
            self.term_view.emit(BoardEvent::Move(Move { place: self.term_view.place(self.index), leaves }));
        }
    }
}
