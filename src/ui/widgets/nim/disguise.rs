//! Coins on squares, over the Nim piles that they stand for.

use std::ops::Range;

use eframe::egui::{Align2, Pos2, Rect, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::lesson::widgets::nim::{CoinGame, Coins, Disguise};
use crate::lesson::widgets::written::{listed, xor_equation};
use crate::tr;
use crate::ui::boards::paint::{self, Look};
use crate::ui::boards::{StoneRow, panels};
use crate::ui::kit::{self, font, motion};
use crate::ui::widgets::footer::footer;
use crate::ui::widgets::{Card, Draw};

/// Above this width the piles stand beside the squares.
const WIDE: f32 = 550.0;
const PILES: f32 = 236.0;
const PILE_LINE: f32 = 26.0;
/// Over and under the squares, for the piles' numbers and the squares'.
const MARGIN: f32 = 20.0;

struct Squares {
    corner: Pos2,
    side: f32,
    /// Taller than `side` in Nimble, where coins share a square.
    height: f32,
}

impl Squares {
    fn at(&self, lane: usize, square: u64) -> Rect {
        let offset = vec2(square as f32 * self.side, lane as f32 * (self.height + 4.0));
        Rect::from_min_size(self.corner + offset, vec2(self.side, self.height))
    }

    fn coin(&self, coins: &Coins, coin: usize) -> Rect {
        let square = self.at(coins.lane_of(coin), coins.squares[coin]);
        let drop = if coins.game == CoinGame::Nimble { coin as f32 * self.side } else { 0.0 };
        Rect::from_min_size(square.min + vec2(0.0, drop), Vec2::splat(self.side))
    }
}

impl Draw for Disguise {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), _: &mut Card<'_>) {
        let (coins, width) = (self.coins(), ui.available_width());
        let is_wide = width >= WIDE;
        let side = ((if is_wide { width - PILES - 20.0 } else { width }) / Coins::SQUARES as f32).min(40.0);
        let height = if coins.game == CoinGame::Nimble { side * coins.squares.len() as f32 } else { side };
        let board = coins.lanes() as f32 * (height + 4.0) + 2.0 * MARGIN;
        let beside = (coins.spans().len() + 1) as f32 * PILE_LINE + MARGIN;
        let size = vec2(width, if is_wide { board.max(beside) } else { board + beside });
        let rect = kit::picture(ui, size, summary(&coins)).0;
        let squares = Squares { corner: rect.min + vec2(0.0, MARGIN), side, height };
        paint_squares(ui, &coins, &squares);
        let preview = play(ui, self, &squares);
        let corner =
            if is_wide { pos2(rect.right() - PILES, rect.top()) } else { rect.min + vec2(0.0, board) };
        paint_piles(ui, Rect::from_min_size(corner, vec2(PILES, beside)), &self.coins(), preview.as_ref());
        footer(ui, &self.remark(), &[], |ui| panels::undo(ui, &mut self.session));
    }
}

fn summary(coins: &Coins) -> String {
    tr!(
        "nim-disguise-summary",
        squares = listed(&coins.squares, ", "),
        sum = xor_equation(coins.piles().sizes())
    )
}

/// The squares, with a dot on each that a pile counts.
fn paint_squares(ui: &Ui, coins: &Coins, squares: &Squares) {
    let (painter, palette) = (ui.painter(), kit::palette(ui));
    for square in 0..Coins::SQUARES {
        for lane in 0..coins.lanes() {
            painter.rect_filled(squares.at(lane, square).shrink2(vec2(1.0, 0.0)), 5, paint::tray(ui));
        }
        let under = squares.at(coins.lanes() - 1, square).center_bottom() + vec2(0.0, 11.0);
        paint::index(ui, under, Align2::CENTER_CENTER, square);
    }
    for (pile, (coin, span)) in coins.spans().into_iter().enumerate() {
        let y = squares.coin(coins, coin).center().y;
        for square in span.clone() {
            painter.circle_filled(
                pos2(squares.at(0, square).center().x, y),
                3.0,
                palette.stone.gamma_multiply(0.6),
            );
        }
        if coins.game == CoinGame::Sliding {
            paint_name(ui, squares, &span, tr!("widget-pile", number = pile + 1));
        }
    }
    if coins.game == CoinGame::Sliding && !coins.ground().is_empty() {
        paint_name(ui, squares, &coins.ground(), tr!("nim-disguise-ground"));
    }
}

/// A name over a run of squares.
fn paint_name(ui: &Ui, squares: &Squares, span: &Range<u64>, name: String) {
    let x = (squares.at(0, span.start).left() + squares.at(0, span.end).left()) / 2.0;
    let place = pos2(x.max(squares.corner.x + 18.0), squares.corner.y - 10.0);
    paint::note(ui, place, Align2::CENTER_CENTER, name);
}

/// The coins and where the held one may go. Gives the coins that a click would leave.
fn play(ui: &Ui, game: &mut Disguise, squares: &Squares) -> Option<Coins> {
    let (coins, palette, mut preview) = (game.coins(), kit::palette(ui), None);
    for coin in 0..coins.squares.len() {
        let (rect, id) = (squares.coin(&coins, coin), ui.scope_id().with(("coin", coin)));
        let along = motion::glide(ui.ctx(), id, coins.squares[coin] as f32) - coins.squares[coin] as f32;
        let (centre, radius) = (rect.center() + vec2(along * squares.side, 0.0), 0.38 * squares.side);
        match (game.held() == Some(coin), coins.belongs_to(coin, true)) {
            (true, _) => paint::stone_as(ui, centre, radius, Look::Aimed),
            (_, true) => paint::stone_as(ui, centre, radius, Look::Solid),
            _ => drop(ui.painter().circle(centre, radius - 1.0, palette.card, (2.0, palette.stone))),
        }
        let name = tr!("nim-disguise-coin", coin = coin + 1, square = coins.squares[coin]);
        if game.can_hold(coin) && kit::piece(ui, rect, id, name).clicked() {
            game.hold(coin);
        }
        for square in coins.destinations(coin).filter(|_| game.held() == Some(coin)).collect::<Vec<_>>() {
            let place = squares
                .coin(&coins, coin)
                .translate(squares.at(0, square).min - squares.at(0, coins.squares[coin]).min);
            let response = kit::piece(ui, place, id.with(square), tr!("nim-disguise-to", square = square));
            paint::stone_as(ui, place.center(), radius, Look::Hollow(palette.focus));
            if response.clicked() {
                game.put(square);
                // The square that had the keyboard is gone.
                if kit::has_keyboard(&response) {
                    ui.memory_mut(|memory| memory.request_focus(id));
                }
            } else if kit::is_aimed_at(&response) {
                paint::stone_as(ui, place.center(), radius, Look::Aimed);
                preview = game.preview(square);
            }
        }
    }
    preview
}

/// The Nim position, with what the move being aimed at would do to it.
fn paint_piles(ui: &Ui, rect: Rect, coins: &Coins, preview: Option<&Coins>) {
    let (painter, palette) = (ui.painter(), kit::palette(ui));
    let (now, next) = (coins.piles(), preview.unwrap_or(coins).piles());
    painter.rect(rect, 8, palette.page, (1.0, palette.line), StrokeKind::Inside);
    let line = |row: usize| rect.min + vec2(12.0, 10.0 + (row as f32 + 0.5) * PILE_LINE);
    for (pile, (size, then)) in now.sizes().zip(next.sizes()).enumerate() {
        painter.text(
            line(pile),
            Align2::LEFT_CENTER,
            tr!("widget-pile", number = pile + 1),
            font::regular(font::CAPTION),
            palette.muted,
        );
        StoneRow::new(line(pile) + vec2(48.0, 0.0), 15.0).stones(ui, size.max(then), |stone| match stone {
            _ if stone >= size => Look::Hollow(palette.focus),
            _ if stone >= then => Look::Aimed,
            _ => Look::Solid,
        });
    }
    let colour = if preview.is_some() { palette.focus } else { palette.ink };
    painter.text(
        line(now.sizes().count()),
        Align2::LEFT_CENTER,
        xor_equation(next.sizes()),
        font::mono(font::CODE),
        colour,
    );
}
