//! Euclid's game as rectangles: the choice that a large quotient gives, and the chain of quotients.

use eframe::egui::{Align2, Color32, Pos2, Rect, Sense, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::lesson::widgets::values::euclid::{ChoiceStep, EuclidChain, EuclidChoice, LARGEST, Pair};
use crate::msg;
use crate::ui::boards::paint;
use crate::ui::graph::{Arrow, bow};
use crate::ui::kit::{self, Node, NodeShape, font};
use crate::ui::widgets::{Card, Draw, figure};

const NODE: Vec2 = vec2(64.0, 32.0);
/// With room for the points of a hexagon.
const WIDE_NODE: Vec2 = vec2(72.0, NODE.y);

/// Says whether they changed.
pub fn edit_numbers(ui: &mut Ui, numbers: &mut [u64; 2], largest: u64) -> bool {
    let first = figure::labelled_stepper(ui, msg!("values-euclid-first"), &mut numbers[0], 1..=largest);
    figure::labelled_stepper(ui, msg!("values-euclid-second"), &mut numbers[1], 1..=largest) || first
}

fn node_of(pair: Pair, shows_outcome: bool) -> Node {
    let shape = if shows_outcome { NodeShape::of_outcome(pair.outcome()) } else { NodeShape::Unknown };
    Node::new(shape, format!("{}, {}", pair.small, pair.large))
}

fn paint_tile(ui: &Ui, tile: Rect, fill: Color32, side: Option<u64>) {
    let palette = kit::palette(ui);
    ui.painter().rect(tile, 0, fill, (1.0, palette.muted), StrokeKind::Middle);
    if let Some(side) = side.filter(|_| tile.width() >= 18.0) {
        let size = (tile.width() / 2.0).clamp(10.0, 15.0).floor();
        ui.painter().text(tile.center(), Align2::CENTER_CENTER, side, font::mono(size), palette.ink);
    }
}

impl Draw for EuclidChoice {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), _: &mut Card<'_>) {
        if kit::row(ui, |ui| edit_numbers(ui, &mut self.numbers, LARGEST)) {
            self.edited();
        }
        show_choice(ui, self);
        let sentences = self.sentences();
        figure::steps(ui, &mut self.step, sentences);
    }
}

fn show_choice(ui: &mut Ui, choice: &EuclidChoice) {
    const HEIGHT: f32 = 228.0;
    const NODES_WIDTH: f32 = 132.0;
    let (pair, shown) = (choice.pair(), choice.shown());
    let (id, area) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let pitch = HEIGHT / shown.len() as f32;
    let scale = ((area.width() - NODES_WIDTH) / pair.large as f32).min((0.84 * pitch) / pair.small as f32);
    let left = area.center().x + (NODES_WIDTH - scale * pair.large as f32) / 2.0;
    let place = |row: usize| {
        Rect::from_center_size(pos2(left - 60.0, area.top() + (row as f32 + 0.5) * pitch), WIDE_NODE)
    };
    for (row, &option) in shown.iter().enumerate() {
        node_of(option, choice.shows_outcomes()).paint(ui.painter(), place(row));
        let squares = if row == 0 { pair.quotient() } else { (shown.len() - 1 - row) as u64 };
        paint_squares(ui, pos2(left, place(row).center().y), pair, squares, scale);
        let name = match choice.shows_outcomes() {
            true => format!("{}: {}", option.label(), option.outcome()),
            false => option.label(),
        };
        kit::describe(&ui.interact(place(row), id.with(row), Sense::hover()), name);
    }
    paint_moves(ui, choice, place);
}

fn paint_moves(ui: &Ui, choice: &EuclidChoice, place: impl Fn(usize) -> Rect) {
    let (pair, shown) = (choice.pair(), choice.shown());
    let look = |row: usize| match choice.stage() {
        ChoiceStep::Reveal | ChoiceStep::NoChoice if pair.winning_move() == Some(shown[row]) => Arrow::Good,
        ChoiceStep::TwoMoves => Arrow::Lit,
        _ => Arrow::Plain,
    };
    let down = |row: usize| [place(row).center_bottom(), place(row + 1).center_top()];
    if shown.len() > 1 {
        look(1).paint(ui.painter(), &down(0), 1.0);
    }
    if shown.len() > 2 {
        let round = bow(place(0).left_center(), place(2).left_center(), vec2(-30.0, 0.0));
        look(2).paint(ui.painter(), &round, 1.0);
    }
    if matches!(choice.stage(), ChoiceStep::Forced | ChoiceStep::Reveal) {
        let look = if choice.stage() == ChoiceStep::Forced { Arrow::Lit } else { Arrow::Plain };
        look.paint(ui.painter(), &down(1), 1.0);
    }
}

/// The remainder of `pair`, and then `squares` of its squares; those cut off are outlined.
fn paint_squares(ui: &Ui, left: Pos2, pair: Pair, squares: u64, scale: f32) {
    let (palette, side) = (kit::palette(ui), pair.small as f32 * scale);
    let rest = vec2(pair.remainder() as f32 * scale, side);
    let corner = left - vec2(0.0, side / 2.0);
    for index in (0..pair.quotient()).rev() {
        let tile = Rect::from_min_size(corner + vec2(rest.x + index as f32 * side, 0.0), Vec2::splat(side));
        if index < squares {
            paint_tile(ui, tile, palette.panel, Some(pair.small));
        } else {
            ui.painter().rect_stroke(tile, 0, (1.0, palette.line), StrokeKind::Middle);
        }
    }
    paint_tile(ui, Rect::from_min_size(corner, rest), palette.focus_fill, Some(pair.remainder()));
}

impl Draw for EuclidChain {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), card: &mut Card<'_>) {
        if kit::row(ui, |ui| edit_numbers(ui, &mut self.numbers, LARGEST)) {
            self.chosen = 0;
        }
        let chain = self.chain();
        show_tiling(ui, &chain, self.chosen);
        self.chosen = show_chain(ui, &chain, self.chosen).unwrap_or(self.chosen);
        card.verdict(ui, NodeShape::of_outcome(chain[0].outcome()));
        figure::say(ui, self.sentence());
    }
}

/// Each pair of the chain cuts its squares across those of the one before.
fn show_tiling(ui: &mut Ui, chain: &[Pair], chosen: usize) {
    let (palette, whole) = (kit::palette(ui), chain[0]);
    let summary = msg!("values-chain-picture", small = whole.small, large = whole.large);
    let (area, _) = kit::picture(ui, vec2(ui.available_width(), 190.0), summary);
    let scale = ((area.width() - 2.0) / whole.large as f32).min((area.height() - 10.0) / whole.small as f32);
    let mut corner = area.center() - scale / 2.0 * vec2(whole.large as f32, whole.small as f32);
    for (index, pair) in chain.iter().enumerate() {
        let side = pair.small as f32 * scale;
        let fill = if index == chosen { palette.focus_fill } else { palette.panel };
        for _ in 0..pair.quotient() {
            paint_tile(ui, Rect::from_min_size(corner, Vec2::splat(side)), fill, Some(pair.small));
            corner += side * if index % 2 == 0 { Vec2::X } else { Vec2::Y };
        }
    }
}

fn show_chain(ui: &mut Ui, chain: &[Pair], chosen: usize) -> Option<usize> {
    const PITCH: Vec2 = vec2(NODE.x + 34.0, 64.0);
    // The last pair has no arrow after it, so one row may be that much wider.
    let fits = PITCH.x * (chain.len() - 1) as f32 + NODE.x <= ui.available_width();
    let across = if fits { chain.len() } else { ((ui.available_width() / PITCH.x) as usize).max(1) };
    let (id, area) =
        ui.allocate_space(vec2(ui.available_width(), PITCH.y * chain.len().div_ceil(across) as f32));
    let trailing = if fits { PITCH.x - NODE.x } else { 0.0 };
    let origin = pos2(area.center().x - (PITCH.x * across as f32 - trailing) / 2.0, area.top() + 4.0);
    let pressed = |&index: &usize| {
        let (pair, cell) = (chain[index], vec2((index % across) as f32, (index / across) as f32));
        let (node, quotient) = (Rect::from_min_size(origin + cell * PITCH, NODE), pair.quotient());
        node_of(pair, true).lit(index == chosen).paint(ui.painter(), node);
        let mut under = pair.outcome().to_string();
        if quotient > 0 {
            let line = [node.right_center() + vec2(6.0, 0.0), node.right_center() + vec2(28.0, 0.0)];
            if quotient == 1 { Arrow::Strong } else { Arrow::Dashed }.paint(ui.painter(), &line, 0.8);
            under = format!("q = {quotient} · {under}");
        }
        paint::note(ui, node.center_bottom() + vec2(0.0, 6.0), Align2::CENTER_TOP, &under);
        kit::piece(ui, node, id.with(index), format!("{}: {under}", pair.label())).clicked()
    };
    (0..chain.len()).filter(pressed).max()
}
