//! Each game of a sum beside its Nim twin. A move on either side shows on both.

use eframe::egui::{Align2, Rangef, Rect, Sense, Shape, Stroke, Ui, pos2, vec2};

use super::sum_rows::{edit_count, edit_pile};
use crate::lesson::widgets::nim::Piles;
use crate::lesson::widgets::values::equivalent_piles::{EquivalentPiles, Side, letter};
use crate::lesson::widgets::values::sum::{Sum, ValuedMove};
use crate::lesson::widgets::written::listed;
use crate::msg;
use crate::text::Message;
use crate::ui::boards::paint::{self, Look};
use crate::ui::boards::{Live, StoneRow, panels};
use crate::ui::kit::{self, Node, font, motion};
use crate::ui::widgets::figure::{self, square};
use crate::ui::widgets::footer::footer;
use crate::ui::widgets::{Card, Draw};

const HEADINGS: f32 = 26.0;
const MARGIN: f32 = 12.0;
/// The room for a value, between a game and its twin.
const BADGE: f32 = 72.0;
const LARGEST_PITCH: f32 = 52.0;

/// What the rows share.
struct Columns {
    is_wide: bool,
    pitch: f32,
    title: f32,
    /// Where the stones of a game begin, and those of its twin.
    starts: [f32; 2],
}

impl Columns {
    fn new(ui: &Ui, twins: &EquivalentPiles) -> Self {
        let (room, is_wide) = (ui.max_rect().x_range().shrink(MARGIN), figure::is_wide(ui));
        let [stones, twin] = twins.extent().map(|most| most.max(4) as f32);
        let pitch = match is_wide {
            true => (room.span() - BADGE) / (stones + twin),
            false => (room.span() / stones).min((room.span() - BADGE) / twin),
        };
        let pitch = pitch.min(LARGEST_PITCH).floor();
        let twin_start = match is_wide {
            true => (room.min + stones * pitch + BADGE)
                .max(room.min + 0.6 * room.span())
                .min(room.max - twin * pitch),
            false => room.min + BADGE,
        };
        Self {
            is_wide,
            pitch,
            title: if twins.is_fixed { 26.0 } else { 40.0 },
            starts: [room.min, twin_start],
        }
    }

    fn row_height(&self) -> f32 {
        self.title + self.pitch + 12.0 + if self.is_wide { 0.0 } else { self.pitch.max(34.0) + 6.0 }
    }

    fn stones(&self, row: Rect, side: Side) -> StoneRow {
        let drop = if self.is_wide || side == Side::Game { 0.0 } else { self.pitch.max(34.0) + 4.0 };
        StoneRow::new(
            pos2(self.starts[side as usize], row.top() + self.title + self.pitch / 2.0 + 2.0 + drop),
            self.pitch,
        )
    }

    fn badge(&self, y: f32) -> Rect {
        square(pos2(self.starts[1] - BADGE / 2.0, y), self.pitch.clamp(28.0, 38.0))
    }
}

impl Draw for EquivalentPiles {
    type View = Live;

    fn draw(&mut self, ui: &mut Ui, live: &mut Live, _: &mut Card<'_>) {
        let columns = Columns::new(ui, self);
        let (games, height) = (self.sum.position().terms.len(), columns.row_height());
        let (_, area) =
            ui.allocate_space(vec2(ui.available_width(), HEADINGS + games as f32 * height + 48.0));
        // The computer does not open a game that the reader has not yet scrolled to.
        if self.sum.session.moves_made() > 0
            || ui.clip_rect().contains(area.min + vec2(1.0, HEADINGS + height))
        {
            let answer = self.answer().map(ValuedMove::chosen);
            live.update_by(ui, &mut self.sum.session, answer);
        }
        paint::heading(
            ui,
            pos2(columns.starts[0], area.top() + 10.0),
            Align2::LEFT_CENTER,
            msg!("values-twins-games"),
        );
        if columns.is_wide {
            paint::heading(
                ui,
                pos2(columns.starts[1], area.top() + 10.0),
                Align2::LEFT_CENTER,
                msg!("values-twins-twins"),
            );
        }
        let mut clicked = None;
        for game in 0..games {
            let row = Rect::from_min_size(
                area.min + vec2(0.0, HEADINGS + game as f32 * height),
                vec2(area.width(), height),
            );
            clicked = show_row(ui, self, &columns, row, game).or(clicked);
        }
        show_total(ui, &self.sum, &columns, area.with_min_y(area.bottom() - 44.0));
        if let Some((take, side)) = clicked {
            self.play(take, side);
            ui.request_repaint();
        }
        if !self.is_fixed {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), kit::CONTROL_HEIGHT));
            edit_count(ui, row, &mut self.sum);
        }
        footer(ui, &self.remark(), &[], |ui| panels::undo(ui, &mut self.sum.session));
    }
}

/// What a move does on one side: "Take 2".
fn action(take: ValuedMove, side: Side) -> Message {
    match side {
        Side::Game => msg!("values-twins-take", count = take.from - take.to),
        Side::Twin if take.raises() => msg!("values-twins-grow", count = take.new - take.old),
        Side::Twin => msg!("values-twins-take", count = take.old - take.new),
    }
}

/// The stone to click for a move: the first that goes, or the last that comes.
fn stone_of(take: ValuedMove, side: Side) -> u64 {
    match side {
        Side::Game => take.to,
        Side::Twin => take.new - u64::from(take.raises()),
    }
}

fn show_row(
    ui: &mut Ui,
    twins: &mut EquivalentPiles,
    columns: &Columns,
    row: Rect,
    game: usize,
) -> Option<(ValuedMove, Side)> {
    let (palette, band) = (kit::palette(ui), ui.painter().add(Shape::Noop));
    let title =
        Rect::from_min_size(pos2(columns.starts[0], row.top() + 2.0), vec2(row.width(), columns.title - 2.0));
    let mut name = letter(game).to_string();
    if twins.is_fixed {
        name = format!("{name} · {}", Sum::game_name(&twins.sum.position().terms[game].game));
    } else {
        edit_pile(ui, title.with_min_x(title.left() + 20.0), &mut twins.sum, game);
    }
    let galley = paint::fitted(ui, name, font::semibold(font::CONTROL), 0.5 * row.width());
    ui.painter().galley(title.left_center() - vec2(0.0, galley.size().y / 2.0), galley, palette.ink);
    let (size, value) = (twins.sum.position().pile(game), twins.sum.values()[game]);
    let summary = msg!("values-twins-row", game = letter(game), stones = size, value = value);
    let badge = columns.badge(columns.stones(row, Side::Twin).start.y);
    kit::describe(&ui.interact(badge, ui.scope_id().with(("row", game)), Sense::hover()), summary);
    let moves = twins.moves_in(game);
    let (aimed, clicked) = sense(ui, columns, row, &moves);
    let last = twins.sum.played().pop().filter(|last| last.pile == game);
    if aimed.is_some() || last.is_some_and(ValuedMove::raises) {
        ui.painter().set(
            band,
            Shape::rect_filled(
                row.shrink2(vec2(0.0, 1.0)),
                kit::CARD_RADIUS,
                palette.focus_fill.gamma_multiply(0.6),
            ),
        );
    }
    let moved = motion::since_change(ui.ctx(), ui.scope_id().with(("moved", game)), (size, value));
    for side in [Side::Game, Side::Twin] {
        let stones = columns.stones(row, side);
        let ends =
            |take: ValuedMove| if side == Side::Game { (take.from, take.to) } else { (take.old, take.new) };
        let count = if side == Side::Game { size } else { value };
        let room = moves.iter().map(|&take| ends(take).1).fold(count, u64::max);
        paint_side(ui, stones, count..room, last.map(ends), aimed.map(|take| ends(take).1), moved);
        for &take in &moves {
            let foot = stones.centre(stone_of(take, side)) + vec2(0.0, 0.4 * stones.pitch + 5.0);
            ui.painter().circle_filled(foot, 2.0, palette.focus);
        }
        if let Some(take) = aimed.filter(|_| columns.is_wide || side == Side::Game && twins.is_fixed) {
            let (x, align) = match side {
                Side::Game if columns.is_wide => (badge.left(), Align2::RIGHT_CENTER),
                Side::Game => (row.right() - MARGIN, Align2::RIGHT_CENTER),
                Side::Twin => (stones.start.x + 4.0, Align2::LEFT_CENTER),
            };
            ui.painter().text(
                pos2(x, title.center().y),
                align,
                action(take, side),
                font::semibold(font::CONTROL),
                palette.focus,
            );
        }
    }
    let shown = last.map_or(size, |last| last.from);
    let link = Rangef::new(columns.stones(row, Side::Game).x(shown as f32) + 10.0, badge.left() - 8.0);
    if columns.is_wide && link.span() > 12.0 {
        let ends = [link.min, link.max].map(|x| pos2(x, badge.center().y));
        ui.painter().extend(Shape::dashed_line(
            &ends,
            Stroke::new(1.2, palette.line.lerp_to_gamma(palette.muted, 0.3)),
            4.0,
            4.0,
        ));
    }
    Node::value(value).paint(ui.painter(), badge);
    clicked
}

/// The move that is pointed at, and the one that was made. Of several that do the same to a twin, it offers one.
fn sense(
    ui: &Ui,
    columns: &Columns,
    row: Rect,
    moves: &[ValuedMove],
) -> (Option<ValuedMove>, Option<(ValuedMove, Side)>) {
    let (mut aimed, mut clicked) = (None, None);
    for side in [Side::Game, Side::Twin] {
        let mut offered = moves.to_vec();
        offered.sort_by_key(|&take| stone_of(take, side));
        offered.dedup_by_key(|take| stone_of(*take, side));
        for take in offered {
            let (game, action, stone) = (letter(take.pile), action(take, side), stone_of(take, side));
            let name = match side {
                Side::Game => msg!("values-twins-move", game = game, action = action),
                Side::Twin => msg!("values-twins-twin-move", game = game, action = action),
            };
            let rect = columns.stones(row, side).span(stone..stone + 1);
            let response = kit::piece(ui, rect, ui.scope_id().with((take.pile, side, stone)), name);
            kit::inherit_keyboard(ui, &response);
            aimed = kit::is_aimed_at(&response).then_some(take).or(aimed);
            clicked = response.clicked().then_some((take, side)).or(clicked);
        }
    }
    (aimed, clicked)
}

/// The stones up to `spare`, whose places a move could fill. `last` is the count before and after the last move.
fn paint_side(
    ui: &Ui,
    stones: StoneRow,
    spare: std::ops::Range<u64>,
    last: Option<(u64, u64)>,
    aimed: Option<u64>,
    moved: f32,
) {
    let (palette, count, radius) = (kit::palette(ui), spare.start, 0.4 * stones.pitch);
    let was = last.map_or(count, |(was, _)| was);
    stones.ghosts(ui, spare.end..was);
    stones.falling(ui, count..was, moved);
    for stone in 0..spare.end {
        let (centre, left) = (stones.centre(stone), aimed.unwrap_or(count));
        let grown = if (was..count).contains(&stone) { moved.max(0.1) } else { 1.0 };
        let look = match (stone < count, stone < left) {
            (true, _) => Look::Solid,
            (false, true) => Look::Aimed,
            (false, false) => Look::Hollow(palette.muted),
        };
        paint::stone_as(ui, centre, radius * grown, look);
        if (left..count).contains(&stone) {
            paint::stone_as(ui, centre, 0.49 * stones.pitch, Look::Hollow(palette.focus));
            ui.painter().circle_filled(centre, radius, palette.focus_fill.gamma_multiply(0.45));
        }
        if stone >= count.min(was) {
            let colour = if stone < count { palette.card } else { palette.muted };
            let arm = 0.3 * radius * grown;
            ui.painter().hline(centre.x - arm..=centre.x + arm, centre.y, (1.6, colour));
            ui.painter().vline(centre.x, centre.y - arm..=centre.y + arm, (1.6, colour));
        }
    }
}

fn show_total(ui: &Ui, sum: &Sum, columns: &Columns, row: Rect) {
    let palette = kit::palette(ui);
    ui.painter().hline(row.x_range().shrink(MARGIN), row.top(), (1.0, palette.line));
    let badge = columns.badge(row.center().y + 3.0);
    let badge = if columns.is_wide {
        badge
    } else {
        badge.translate(vec2(row.right() - MARGIN - badge.right(), 0.0))
    };
    let terms = format!("{} =", listed(&sum.values(), " ⊕ "));
    let end = badge.left_center() - vec2(12.0, 0.0);
    let words = ui.painter().text(end, Align2::RIGHT_CENTER, &terms, font::mono(font::PROSE), palette.ink);
    kit::describe(
        &ui.interact(words, ui.scope_id().with("total"), Sense::hover()),
        format!("{terms} {}", sum.total()),
    );
    Node::value(sum.total()).paint(ui.painter(), badge);
}
