//! The mex scan beside its rivals, and the ticket game.

use eframe::egui::{Align2, Rect, Role, Ui, UiBuilder, WidgetInfo, pos2, vec2};

use crate::lesson::widgets::values::members::{LARGEST_MEMBER, MexScan, MexTicket, Rival};
use crate::theory::Nimber;
use crate::ui::boards::paint;
use crate::ui::kit::{self, Node, NodeShape, Text, font, motion};
use crate::ui::widgets::figure::{self, square};
use crate::ui::widgets::set_tiles::{DrawnTiles, SetTiles};
use crate::ui::widgets::{Card, Draw};
use crate::{msg, tr};

/// One tile more than can be members, so that there is always a gap.
const TILES: u64 = LARGEST_MEMBER + 2;

impl Draw for MexScan {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), card: &mut Card<'_>) {
        let tiles = SetTiles::new(&self.members.0, TILES).editable().scan(true).show(ui);
        if let Some(member) = tiles.switches(ui, &self.members.0, LARGEST_MEMBER) {
            self.toggle(member);
        }
        for rival in self.rivals() {
            show_rival(ui, &tiles, &rival, self.members.mex());
        }
        card.header(ui, |ui| figure::equation(ui, self.equation()));
        figure::say(ui, self.sentence());
    }
}

/// The rule's answer stands under that number's tile.
fn show_rival(ui: &mut Ui, tiles: &DrawnTiles, rival: &Rival, mex: Nimber) {
    let agrees = rival.answer == mex;
    let summary = if agrees {
        msg!("values-rival-agrees", rule = &rival.name, answer = rival.answer)
    } else {
        msg!("values-rival-fails", rule = &rival.name, answer = rival.answer)
    };
    let (row, response) = kit::picture(ui, vec2(ui.available_width(), 26.0), summary);
    let column = motion::glide(ui.ctx(), response.id, rival.answer as f32);
    let centre = pos2(tiles.rect(0).center().x + column * tiles.pitch, row.center().y);
    let marker = Rect::from_center_size(centre, vec2(32.0, 26.0));
    Node::new(NodeShape::Unknown, rival.answer).good(agrees).bad(!agrees).paint(ui.painter(), marker);
    let (at, anchor) = if centre.x < row.center().x {
        (centre + vec2(28.0, 0.0), Align2::LEFT_CENTER)
    } else {
        (centre - vec2(24.0, 0.0), Align2::RIGHT_CENTER)
    };
    ui.painter().text(at, anchor, &rival.name, font::regular(font::CAPTION), kit::palette(ui).ink);
}

impl Draw for MexTicket {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), card: &mut Card<'_>) {
        let paper = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), 100.0));
        paint::ticket(ui, paper, 14.0, true);
        let inside =
            UiBuilder::new().max_rect(paper.with_min_x(paper.left() + 14.0).shrink2(vec2(10.0, 8.0)));
        let ui_inside = &mut ui.new_child(inside);
        Text::new(msg!("values-ticket-good-for")).caption().truncate().show(ui_inside);
        let tiles = SetTiles::new(&self.members.0, TILES).editable().show(ui_inside);
        ui.advance_cursor_after_rect(paper);
        if let Some(member) = tiles.switches(ui, &self.members.0, LARGEST_MEMBER) {
            self.members.toggle(member);
        }
        kit::card_title(ui, msg!("values-ticket-beside"));
        let (id, area) = ui.allocate_space(vec2(ui.available_width(), 150.0));
        let palette = kit::palette(ui);
        for pile in 0..TILES {
            let column = Rect::from_x_y_ranges(tiles.rect(pile).x_range().expand(2.0), area.y_range());
            let (outcome, is_chosen) = (self.outcome(pile), pile == self.pile);
            if is_chosen {
                ui.painter().rect_filled(column, 8, palette.focus_fill);
            }
            figure::tower(ui, column.center_bottom() - vec2(0.0, 54.0), pile, 10.0);
            paint::index(ui, column.center_bottom() - vec2(0.0, 43.0), Align2::CENTER_CENTER, pile);
            let badge = square(column.center_bottom() - vec2(0.0, 19.0), 28.0_f32.min(column.width() - 2.0));
            Node::outcome(outcome).focus(is_chosen).paint(ui.painter(), badge);
            let name = tr!("values-ticket-column", pile = pile, outcome = outcome.to_string());
            let response = kit::piece(ui, column, id.with(pile), &name);
            response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, &name));
            if response.clicked() {
                self.pile = pile;
            }
        }
        card.verdict(ui, NodeShape::of_outcome(self.outcome(self.pile)));
        figure::say(ui, self.sentence());
    }
}
