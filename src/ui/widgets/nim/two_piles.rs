//! The grid of two-pile positions, beside the two piles.

use eframe::egui::{Align, CursorIcon, Layout, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::games::nim::Nim;
use crate::lesson::widgets::nim::{Piles, TwoPiles};
use crate::theory::{Outcome, nim_sum};
use crate::tr;
use crate::ui::boards::Live;
use crate::ui::graph::Arrow;
use crate::ui::kit::{self, Node, NodeShape, font};
use crate::ui::widgets::pair_grid::PairGrid;
use crate::ui::widgets::{Card, Draw, duel};

const CELL: f32 = 35.0;
const AXIS: f32 = 40.0;
const SIDE: f32 = AXIS + CELL * (TwoPiles::LARGEST + 1) as f32;
/// The least width of the piles beside the grid.
const BOARD: f32 = 300.0;

impl Draw for TwoPiles {
    type View = Live;

    fn draw(&mut self, ui: &mut Ui, live: &mut Live, card: &mut Card<'_>) {
        live.update(ui, &mut self.session);
        let width = ui.available_width();
        let is_wide = width >= SIDE + BOARD;
        let layout = if is_wide { Layout::left_to_right(Align::Min) } else { Layout::top_down(Align::Min) };
        ui.with_layout(layout, |ui| {
            let aim = ui
                .vertical(|ui| piles(ui, self, live, if is_wide { width - SIDE - 16.0 } else { width }))
                .inner;
            let (_, rect) = ui.allocate_space(Vec2::splat(SIDE));
            grid(ui, self, rect, aim);
        });
        let remark = self.remark();
        duel::comment(ui, live, &mut self.session, remark);
        card.verdict(ui, NodeShape::of_value(self.session.position().nim_sum()));
    }
}

/// Gives the position that is being aimed at.
fn piles(ui: &mut Ui, game: &mut TwoPiles, live: &mut Live, width: f32) -> Option<[u64; 2]> {
    ui.set_width(width);
    let mut pair = game.now();
    let response =
        live.board(&game.session).plain().steppers(0..=TwoPiles::LARGEST).show_sized(ui, vec2(width, 240.0));
    live.apply(ui, &mut game.session, response.event);
    let (place, aim) = response.aimed?;
    pair[place.index] -= aim.0;
    Some(pair)
}

fn grid(ui: &Ui, game: &mut TwoPiles, rect: Rect, aim: Option<[u64; 2]>) {
    let area = rect.with_min_x(rect.left() + AXIS).with_max_y(rect.bottom() - AXIS);
    let grid = PairGrid::paint(ui, area, 0..=TwoPiles::LARGEST);
    let cell = |pair| grid.square(pair);
    let now = game.now();
    kit::describe(
        &ui.interact(rect, ui.scope_id().with("grid"), Sense::hover()),
        tr!("nim-two-summary", a = now[0], b = now[1]),
    );
    name_axes(ui, rect);
    for end in [[0, now[1]], [now[0], 0]] {
        ui.painter().rect_filled(cell(end).union(cell(now)), 9, kit::palette(ui).focus_fill);
    }
    let trail = game.trail();
    let reaches = |[a, b]: [u64; 2]| a == now[0] && b < now[1] || b == now[1] && a < now[0];
    for pair in grid.pairs() {
        // The steppers do the same by keyboard, without 64 stops.
        let response = ui
            .interact(cell(pair), ui.scope_id().with(pair), Sense::CLICK)
            .on_hover_cursor(CursorIcon::PointingHand);
        let outcome = Outcome::of_value(nim_sum(pair));
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, format!("({}, {}): {outcome}", pair[0], pair[1]))
        });
        let is_near = trail.contains(&pair) || reaches(pair);
        let node =
            if is_near { Node::new(NodeShape::of_outcome(outcome), outcome) } else { Node::outcome(outcome) };
        node.focus(pair == now)
            .lit(response.hovered() || aim == Some(pair))
            .paint(ui.painter(), cell(pair).shrink(5.0));
        if response.clicked() {
            game.session.set(Nim::position(pair));
        }
    }
    for leg in trail.windows(2) {
        let (from, to) = (cell(leg[0]).center(), cell(leg[1]).center());
        let clear = (to - from).normalized() * 8.0;
        Arrow::Strong.paint(ui.painter(), &[from + clear, to - clear], 1.0);
    }
}

fn name_axes(ui: &Ui, rect: Rect) {
    let (painter, muted) = (ui.painter(), kit::palette(ui).muted);
    let name = |number: usize| {
        painter.layout_no_wrap(tr!("widget-pile", number = number), font::regular(font::CAPTION), muted)
    };
    let (across, up) = (name(1), name(2));
    painter.galley(
        rect.center_bottom() + vec2(AXIS / 2.0 - across.size().x / 2.0, -across.size().y),
        across,
        muted,
    );
    let foot = rect.left_center() + vec2(0.0, up.size().x / 2.0 - AXIS / 2.0);
    painter
        .add(eframe::egui::epaint::TextShape::new(foot, up, muted).with_angle(-std::f32::consts::FRAC_PI_2));
}
