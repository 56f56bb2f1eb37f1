//! Coins on squares, which turn into the Nim piles that they hide.

use eframe::egui::{Align2, Pos2, Rect, Sense, StrokeKind, Ui, Vec2, pos2, vec2};

use super::Board;
use super::drawing::Drawing;
use super::handle::{Handle, Landing, Shown};
use super::paint::{self, CAPTION_HEIGHT};
use super::stone_row::StoneRow;
use super::term_view::TermView;
use crate::games::strip::{Coin, Gap, SQUARES, Slide, Strip};
use crate::msg;
use crate::play::Edit;
use crate::text::Message;
use crate::theory::{Aim, Choices, Part, Term};
use crate::ui::kit::{self, CONTROL_HEIGHT, palette};

const MOST_LANES: usize = 8;
const MOST_SQUARES: u64 = 24;
const MOST_SIDE: f32 = 96.0;
/// Under the squares, for their numbers.
const NUMBERS: f32 = 20.0;
/// On the left of the piles, for their sizes.
const SIZES: f32 = 44.0;

/// The game, and the drawing for a position that is too large for squares.
pub struct Coins(pub &'static dyn Strip, pub &'static dyn Drawing);

impl Coins {
    /// The lanes, and the squares in each.
    fn extent(&self, parts: &[Part]) -> Option<(usize, u64)> {
        let is_small = |part: &Part| part.numbers().len() as u64 <= MOST_SQUARES;
        let coins = (parts.len() <= MOST_LANES && parts.iter().all(is_small)).then(|| self.0.coins(parts))?;
        let lanes = coins.iter().map(|coin| coin.lane + 1).fold(parts.len(), usize::max);
        let squares = coins.iter().map(|coin| coin.square + 1).fold(SQUARES, u64::max);
        (lanes <= MOST_LANES && squares <= MOST_SQUARES).then_some((lanes, squares))
    }
}

impl Drawing for Coins {
    fn show(&self, ui: &mut Ui, term_view: &TermView<'_>, mut rect: Rect) {
        let Some((lanes, squares)) = self.extent(&term_view.term.parts) else {
            return self.1.show(ui, term_view, rect);
        };
        let turned = term_view.piles_switch(ui, &mut rect);
        let (room, caption) = rect.split_top_bottom_at_y(rect.bottom() - CAPTION_HEIGHT);
        let squares = term_view.reach(ui, 0, squares);
        let room_for_squares = room.with_max_y(room.bottom() - NUMBERS);
        let extent = vec2(squares as f32, lanes as f32 * 1.08);
        let side = (room_for_squares.size() / extent).min_elem().clamp(4.0, MOST_SIDE).floor();
        let corner = room_for_squares.center() - extent * side / 2.0;
        let (coins, gaps) = (self.0.coins(&term_view.term.parts), self.0.gaps(&term_view.term.parts));
        let board =
            Squares { game: self.0, term_view, coins, gaps, room, corner, side, lanes, squares, turned };
        board.paint_squares(ui);
        if term_view.is_editing() {
            board.edit(ui);
        }
        let shown = board.moves(ui);
        board.paint_gaps(ui, shown.first());
        board.paint_coins(ui, &shown);
        if let Some((_, first)) = shown.first() {
            first.caption_among(ui, caption.center(), caption.x_range(), shown.len() - 1);
        } else if let Some(side) = self.0.next_side(&term_view.term.parts).filter(|_| turned == 0.0) {
            let above = pos2(caption.center().x, (corner.y - CAPTION_HEIGHT / 2.0).max(room.top() - 8.0));
            paint::prompt(ui, term_view.id.with("next side"), above, caption.x_range(), side);
        }
    }

    fn height(&self, board: &Board<'_>, term: &Term, width: f32) -> f32 {
        let Some((lanes, _)) = self.extent(&term.parts) else { return self.1.height(board, term, width) };
        let rows = lanes.max(self.0.gaps(&term.parts).len()) as f32;
        let switch = if board.is_compact() { 0.0 } else { CONTROL_HEIGHT };
        switch + 1.08 * rows * (width / SQUARES as f32).min(50.0) + NUMBERS + CAPTION_HEIGHT
    }

    fn add_label(&self) -> Option<Message> {
        self.0.stacks().then(|| msg!("board-add-coin")).or_else(|| self.1.add_label())
    }
}

struct Squares<'a> {
    game: &'a dyn Strip,
    term_view: &'a TermView<'a>,
    coins: Vec<Coin>,
    gaps: Vec<Gap>,
    room: Rect,
    corner: Pos2,
    side: f32,
    lanes: usize,
    squares: u64,
    /// How far the board has turned into piles.
    turned: f32,
}

impl Squares<'_> {
    fn square(&self, lane: usize, square: u64) -> Rect {
        Rect::from_min_size(
            self.corner + vec2(square as f32, 1.08 * lane as f32) * self.side,
            Vec2::splat(self.side),
        )
    }

    /// All that counts as a square for a coin: in a stack, its whole height.
    fn reach(&self, lane: usize, square: u64) -> Rect {
        match self.game.stacks() {
            true => self.square(0, square).union(self.square(self.lanes - 1, square)),
            false => self.square(lane, square),
        }
    }

    fn pile(&self, index: usize) -> StoneRow {
        let count = self.gaps.len() as f32;
        let pitch = (self.room.height() / count / 1.08)
            .min((self.room.width() - SIZES) / self.squares as f32)
            .min(self.side);
        let y = self.room.center().y - NUMBERS / 2.0 + 1.08 * pitch * (index as f32 + 0.5 - count / 2.0);
        StoneRow::new(pos2(self.corner.x + SIZES, y.max(self.room.top() + pitch / 2.0)), pitch)
    }

    fn part(&self, coin: Coin) -> &Part {
        &self.term_view.term.parts[coin.part]
    }

    fn paint_squares(&self, ui: &Ui) {
        let (fill, every) =
            (paint::tray(ui).gamma_multiply(1.0 - self.turned), if self.side >= 18.0 { 1 } else { 5 });
        for square in (0..self.squares).filter(|_| self.turned < 1.0) {
            for lane in 0..if self.game.stacks() { 1 } else { self.lanes } {
                ui.painter().rect_filled(
                    self.reach(lane, square).shrink2(vec2(1.5, 0.0)),
                    0.12 * self.side,
                    fill,
                );
            }
            if self.turned < 0.5 && square % every == 0 {
                paint::index(
                    ui,
                    self.square(self.lanes - 1, square).center_bottom() + vec2(0.0, 3.0),
                    Align2::CENTER_TOP,
                    square,
                );
            }
        }
    }

    fn edit(&self, ui: &Ui) {
        let TermView { term, index, .. } = *self.term_view;
        for (lane, square) in
            (0..self.lanes).flat_map(|lane| (0..self.squares).map(move |square| (lane, square)))
        {
            let name = || self.term_view.qualified(msg!("board-square", row = lane + 1, square = square));
            let (rect, id) = (self.square(lane, square), self.term_view.id.with(("square", lane, square)));
            let Some(spot) = (self.turned == 0.0).then(|| self.term_view.spot(ui, rect, id, name)) else {
                return;
            };
            if spot.hovered() {
                paint::ghost(ui, rect.center(), 0.38 * self.side);
            }
            if spot.clicked() {
                let parts = self.game.edited(&term.parts, lane, square);
                self.term_view.edit(Edit::SetTerm(index, Term { game: term.game.clone(), parts }));
            }
        }
    }

    /// Lets the coins be moved, and gives the moves to single out.
    fn moves(&self, ui: &Ui) -> Vec<(Coin, Shown)> {
        let pickers: Vec<Slide<'_>> = self.coins.iter().map(|&coin| Slide(self.game, coin)).collect();
        let gap_of =
            |coin: Coin| self.gaps.iter().position(|gap| gap.coin == coin).filter(|_| self.turned > 0.5);
        let handle = |(number, picker): (usize, _)| {
            let &Slide(_, coin) = picker;
            let rect = gap_of(coin).map_or(self.square(coin.lane, coin.square), |gap| {
                self.pile(gap).span(0..self.gaps[gap].size.max(1))
            });
            let choices = Choices { game: self.game, part: self.part(coin), picker };
            let name = self.term_view.qualified(msg!("play-coin", number = number + 1));
            Handle::of_number(ui, self.term_view, (coin.part, Some(coin.at)), name, choices, rect)
        };
        let pickers =
            pickers.iter().enumerate().filter(|(_, picker)| self.turned <= 0.5 || gap_of(picker.1).is_some());
        let (coins, mut handles): (Vec<Coin>, Vec<Handle<'_>>) =
            pickers.map(|picker| (picker.1.1, handle(picker))).unzip();
        let held = Handle::in_hand(ui, &mut handles);
        for (at, (&coin, handle)) in coins.iter().zip(&mut handles).enumerate() {
            match gap_of(coin) {
                Some(gap) => self.take(ui, gap, handle),
                None => self.slide(ui, coin, handle, held == Some(at)),
            }
        }
        Handle::finish_all(ui, coins.into_iter().zip(handles))
    }

    fn take(&self, ui: &Ui, index: usize, handle: &mut Handle<'_>) {
        for left in 0..self.gaps[index].size {
            let stone = self.pile(index).span(left..left + 1);
            handle.pieces(ui, stone, Aim(self.gaps[index].square(left), 0), |pos| {
                Landing::away_from(stone, pos)
            });
        }
    }

    fn slide(&self, ui: &Ui, coin: Coin, handle: &mut Handle<'_>, is_held: bool) {
        let own = self.square(coin.lane, coin.square);
        let obstacle = |square| self.game.obstacle(self.part(coin), coin, square);
        if !handle.takes_moves() {
            return handle.refuse_press(ui, own, || obstacle(coin.square));
        }
        if is_held || handle.is_hovered() {
            ui.painter().rect_stroke(
                own.shrink(1.0),
                0.14 * self.side,
                (2.0, palette(ui).focus),
                StrokeKind::Inside,
            );
        }
        let is_free = |rect: Rect| {
            self.coins.iter().all(|other| !rect.contains(self.square(other.lane, other.square).center()))
        };
        for square in (0..self.squares).filter(|&square| is_held && square != coin.square) {
            // Another coin in the stack must stay within reach of a click.
            let rect = if handle.carried().is_some() {
                self.reach(coin.lane, square)
            } else {
                self.square(coin.lane, square)
            };
            if handle.choices.allows(Aim(square, 0)) {
                handle.target(ui, rect, Aim(square, 0));
                ui.painter().circle_filled(
                    self.square(coin.lane, square).center(),
                    0.08 * self.side,
                    paint::tint(ui, 0.5),
                );
            } else if handle.dropped_astray().is_some_and(|pos| rect.contains(pos)) {
                self.term_view.refuse(ui, rect, obstacle(square));
            } else if is_free(rect) {
                handle.refuse_press(ui, rect, || obstacle(square));
            }
        }
        if let Some(pos) = handle.carried() {
            paint_coin(ui, pos, 0.42 * self.side, coin.is_light, 0.8);
        }
    }

    /// A stone rises from each square of a gap, and glides into its pile.
    fn paint_gaps(&self, ui: &Ui, shown: Option<&(Coin, Shown)>) {
        for (index, gap) in self.gaps.iter().enumerate().filter(|_| self.turned > 0.0) {
            let (pile, shown) = (self.pile(index), shown.filter(|(coin, _)| *coin == gap.coin));
            let first_taken =
                shown.and_then(|(_, shown)| (0..gap.size).find(|&left| gap.square(left) == shown.aim.0));
            if let Some((first, (_, shown))) = first_taken.zip(shown) {
                shown.emphasis.outline(ui, pile.span(first..gap.size), pile.pitch / 2.0);
            }
            for stone in 0..gap.size {
                let from = self.square(gap.coin.lane, gap.square(stone)).center();
                let taking = shown
                    .filter(|(_, shown)| shown.is_aimed && first_taken.is_some_and(|first| stone >= first));
                let centre = from.lerp(pile.centre(stone), self.turned)
                    + taking.map_or(Vec2::ZERO, |(_, shown)| shown.dragged);
                paint::stone(
                    ui,
                    centre,
                    0.4 * pile.pitch * self.turned.sqrt(),
                    if taking.is_some() { 0.4 } else { 1.0 },
                );
            }
            if self.turned > 0.5 {
                let at = pile.start - vec2(SIZES / 2.0, 0.0);
                paint::number(ui, at, SIZES, 17.0, gap.size, palette(ui).ink);
                let size = Rect::from_center_size(at, vec2(SIZES, pile.pitch));
                let name = msg!("board-part", name = msg!("play-pile", number = index + 1), holds = gap.size);
                kit::describe(
                    &ui.interact(size, self.term_view.id.with(("pile", index)), Sense::hover()),
                    name,
                );
            }
        }
    }

    fn paint_coins(&self, ui: &Ui, shown: &[(Coin, Shown)]) {
        let (radius, strength) = (0.38 * self.side, 1.0 - self.turned);
        for &coin in self.coins.iter().filter(|_| strength > 0.0) {
            let centre = self.square(coin.lane, coin.square).center();
            let was = self
                .term_view
                .last_at(coin.part)
                .map(|last| last.was.at(coin.at))
                .filter(|&was| was != coin.square);
            let from = was.map(|was| self.square(coin.lane, was.min(self.squares - 1)).center());
            if let Some(from) = from {
                paint::ghost(ui, from, radius * strength + 1.0);
            }
            for (_, shown) in shown.iter().filter(|(moved, _)| *moved == coin) {
                let target = self.square(coin.lane, shown.aim.0);
                shown.emphasis.outline(ui, target.shrink(1.5), 0.12 * self.side);
                ui.painter().line_segment([centre, target.clamp(centre)], (2.0, shown.emphasis.colour(ui)));
                paint_coin(ui, target.center(), radius, coin.is_light, 0.35 * strength);
            }
            paint_coin(
                ui,
                from.map_or(centre, |from| from.lerp(centre, self.term_view.moved)),
                radius,
                coin.is_light,
                strength,
            );
        }
    }
}

/// Gold, or silver if it is light. The silver one is plain, so that colour is not all that tells them apart.
pub fn paint_coin(ui: &Ui, centre: Pos2, radius: f32, is_light: bool, strength: f32) {
    let palette = palette(ui);
    let (face, rim) =
        if is_light { (palette.icing, palette.muted) } else { (palette.coin, palette.chocolate) };
    let [face, rim] = [face, face.lerp_to_gamma(rim, 0.6)].map(|colour| colour.gamma_multiply(strength));
    ui.painter().circle(centre, radius, face, ((0.07 * radius).max(1.0), rim));
    if !is_light {
        ui.painter().circle_stroke(centre, 0.68 * radius, (1.0, rim));
        ui.painter().circle_filled(centre, 0.16 * radius, rim);
    }
}
