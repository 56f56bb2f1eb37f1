//! The ticket, the pile beside it, and the piles that have been tried.

use eframe::egui::epaint::TextShape;
use eframe::egui::{Align2, Pos2, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use crate::lesson::widgets::values::ticket::{LARGEST_PILE, PILE, TICKET, Ticket};
use crate::text::one_of;
use crate::theory::Move;
use crate::ui::boards::paint;
use crate::ui::boards::{Live, StoneRow, Taking, panels};
use crate::ui::kit::{self, CONTROL_RADIUS, Node, NodeShape, font, motion};
use crate::ui::widgets::figure::square;
use crate::ui::widgets::footer::footer;
use crate::ui::widgets::{Card, Draw};
use crate::{msg, tr};

const TICKET_HEIGHT: f32 = 124.0;
const STUB: f32 = 44.0;
/// The ticket's stub and the pile's name stand left of the stones.
const INDENT: f32 = STUB + 26.0;

impl Draw for Ticket {
    type View = Live;

    fn draw(&mut self, ui: &mut Ui, live: &mut Live, _: &mut Card<'_>) {
        let answer = self.session.computer_to_move().and_then(|_| self.answer());
        live.update_by(ui, &mut self.session, answer);
        self.follow();
        let width = ui.available_width();
        let pitch = ((width - INDENT) / LARGEST_PILE as f32).min(52.0).floor();
        let (_, table) = ui.allocate_space(vec2(width, TICKET_HEIGHT + pitch + 24.0));
        let rows = [
            table.with_max_y(table.top() + TICKET_HEIGHT),
            table.with_min_y(table.top() + TICKET_HEIGHT + 12.0),
        ];
        let mut chosen = None;
        for (game, stones) in self.now().into_iter().enumerate() {
            let row = StoneRow::new(rows[game].left_center() + vec2(INDENT, 0.0), pitch);
            let made = match stones {
                None => show_ticket(ui, self, rows[game]),
                Some(stones) => show_pile(ui, self, game, stones, row, rows[game]),
            };
            chosen = made.or(chosen);
        }
        kit::card_title(ui, msg!("values-ticket-piles"));
        let revision = self.session.revision();
        show_choices(ui, self).into_iter().for_each(|pile| self.choose(pile));
        chosen.into_iter().for_each(|chosen| self.session.play(chosen));
        if self.session.revision() != revision {
            ui.request_repaint();
        }
        footer(ui, &self.remark(), &[], |ui| panels::undo(ui, &mut self.session));
    }
}

fn can_move(ticket: &Ticket) -> bool {
    ticket.chosen().is_some() && ticket.session.computer_to_move().is_none()
}

/// Words that run up the ticket's stub.
fn stub_words(ui: &Ui, paper: Rect, words: String, is_valid: bool) {
    let colour = if is_valid { kit::palette(ui).focus } else { kit::palette(ui).muted };
    let galley = ui.painter().layout_no_wrap(words, font::bold(font::CONTROL), colour);
    let foot = paper.left_center() + vec2(STUB - galley.size().y, galley.size().x) / 2.0;
    ui.painter().add(TextShape::new(foot, galley, colour).with_angle(-std::f32::consts::FRAC_PI_2));
}

fn show_ticket(ui: &Ui, ticket: &Ticket, row: Rect) -> Option<Move> {
    let (palette, count) = (kit::palette(ui), ticket.sizes.len() as f32);
    let pitch = ((row.width() - STUB - 24.0) / count).min(72.0).floor();
    let paper = row.with_max_x(row.right().min(row.left() + STUB + 24.0 + (count * pitch).max(220.0)));
    paint::ticket(ui, paper, STUB, true);
    stub_words(ui, paper, tr!("values-ticket-name"), true);
    let summary = msg!("values-ticket-summary", sizes = one_of(&ticket.sizes));
    kit::describe(&ui.interact(paper, ui.scope_id().with("ticket"), Sense::hover()), summary);
    let corner = paper.min + vec2(STUB + 15.0, 10.0);
    ui.painter().text(
        corner,
        Align2::LEFT_TOP,
        msg!("values-ticket-good-for"),
        font::semibold(font::CAPTION),
        palette.focus,
    );
    let mut traded = None;
    for (place, &size) in ticket.sizes.iter().enumerate() {
        let coupon = Rect::from_min_size(corner + vec2(pitch * place as f32, 24.0), vec2(pitch - 6.0, 78.0));
        let name = msg!("values-ticket-trade", size = size);
        let response =
            can_move(ticket).then(|| kit::piece(ui, coupon, ui.scope_id().with(("trade", size)), name));
        response.iter().for_each(|response| kit::inherit_keyboard(ui, response));
        let edge = if response.as_ref().is_some_and(kit::is_aimed_at) {
            (2.0, palette.ink)
        } else {
            (1.0, palette.focus)
        };
        ui.painter().rect(coupon, CONTROL_RADIUS, palette.card, edge, StrokeKind::Inside);
        ui.painter().text(
            coupon.center_top() + vec2(0.0, 22.0),
            Align2::CENTER_CENTER,
            size,
            font::mono_bold(24.0),
            palette.ink,
        );
        heap(ui, coupon.center_bottom() - vec2(0.0, 21.0), size, (coupon.width() / 5.0).min(12.0));
        traded = response.filter(|response| response.clicked()).and(Some(size)).or(traded);
    }
    ticket.move_to(TICKET, traded?)
}

/// A small picture of a pile, in rows of four.
fn heap(ui: &Ui, centre: Pos2, stones: u64, pitch: f32) {
    let size = vec2(stones.min(4) as f32, stones.div_ceil(4) as f32) - vec2(1.0, 1.0);
    for stone in 0..stones {
        let place = vec2((stone % 4) as f32, (stone / 4) as f32) - size / 2.0;
        paint::stone(ui, centre + pitch * place, 0.42 * pitch, 1.0);
    }
}

fn show_pile(ui: &Ui, ticket: &Ticket, game: usize, size: u64, stones: StoneRow, row: Rect) -> Option<Move> {
    if game == TICKET {
        let stub = Rect::from_min_size(row.min, vec2(STUB + 12.0, row.height()));
        paint::ticket(ui, stub, STUB, false);
        stub_words(ui, stub, tr!("values-ticket-used"), false);
    } else {
        paint::heading(ui, row.left_center(), Align2::LEFT_CENTER, msg!("values-ticket-pile"));
    }
    if game == PILE && ticket.chosen().is_none() {
        Node::new(NodeShape::Unknown, "?").paint(ui.painter(), square(stones.centre(0), 0.8 * stones.pitch));
        return None;
    }
    let last = ticket.session.last().filter(|last| last.chosen.place.term == game);
    let was = last.and_then(|last| ticket.stones(game, &last.was)).unwrap_or(size);
    let moved = motion::since_change(ui.ctx(), ui.scope_id().with(("moved", game)), size);
    let buttons = (0..size).filter(|_| can_move(ticket)).map(|left| (left, stones.span(left..left + 1)));
    let taking = Taking::of(ui, game, size, buttons);
    stones.stones(ui, size, |stone| taking.look(stone, size));
    stones.leaving(ui, size..was, moved);
    if was == 0 {
        paint::note(ui, stones.start + vec2(6.0, 0.0), Align2::LEFT_CENTER, msg!("values-ticket-empty"));
    }
    ticket.move_to(game, taking.clicked?)
}

/// Each pile, over the outcome that play has shown for it. Returns the one that was chosen.
fn show_choices(ui: &mut Ui, ticket: &Ticket) -> Option<u64> {
    let (palette, pitch) =
        (kit::palette(ui), (ui.available_width() / (LARGEST_PILE + 1) as f32).min(62.0).floor());
    let (id, area) = ui.allocate_space(vec2(ui.available_width(), 68.0));
    let choice = |&pile: &u64| {
        let rect = Rect::from_min_size(
            area.min + vec2(pitch * pile as f32, 0.0),
            vec2(pitch - 0.1 * pitch, area.height()),
        );
        let (outcome, is_chosen) = (ticket.found.get(&pile).copied(), ticket.chosen() == Some(pile));
        let edge = match ui.rect_contains_pointer(rect) {
            _ if is_chosen => (2.0, palette.ink),
            true => (1.0, palette.muted),
            false => (1.0, palette.line),
        };
        ui.painter().rect(rect, CONTROL_RADIUS, palette.card, edge, StrokeKind::Inside);
        ui.painter().text(
            rect.center_top() + vec2(0.0, 17.0),
            Align2::CENTER_CENTER,
            pile,
            font::mono_bold(font::PROSE),
            palette.ink,
        );
        let badge = square(rect.center_bottom() - vec2(0.0, 21.0), (rect.width() - 4.0).min(28.0));
        outcome.map_or(Node::badge(NodeShape::Unknown, "?"), Node::outcome).paint(ui.painter(), badge);
        let name = match outcome {
            Some(outcome) => tr!("values-ticket-tried", pile = pile, outcome = outcome.to_string()),
            None => tr!("values-ticket-try", pile = pile),
        };
        let response = kit::piece(ui, rect, id.with(pile), &name);
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, &name));
        response.clicked()
    };
    (0..=LARGEST_PILE).filter(choice).max()
}
