//! A set as a row of tiles from 0, with the scan that hops along it to the first gap.

use std::collections::BTreeSet;

use eframe::egui::{Align2, Id, Rect, Response, Role, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use crate::lesson::widgets::written;
use crate::msg;
use crate::text::Message;
use crate::theory::{Nimber, mex};
use crate::ui::graph::Arrow;
use crate::ui::graph::bow;
use crate::ui::kit::{self, font, motion};
use crate::ui::widgets::figure::square;

const SCAN_ROOM: f32 = 20.0;

#[must_use]
pub struct SetTiles<'a> {
    members: &'a BTreeSet<Nimber>,
    count: u64,
    is_editable: bool,
    /// `None` keeps no room for a scan.
    scan: Option<bool>,
    lit: Option<Nimber>,
}

/// Where the tiles were drawn.
pub struct DrawnTiles {
    id: Id,
    first: Rect,
    pub pitch: f32,
}

impl<'a> SetTiles<'a> {
    pub fn new(members: &'a BTreeSet<Nimber>, count: u64) -> Self {
        Self { members, count, is_editable: false, scan: None, lit: None }
    }

    /// Larger, and with no frame round the last number, which can never be a member.
    pub fn editable(self) -> Self {
        Self { is_editable: true, ..self }
    }

    pub fn scan(self, is_shown: bool) -> Self {
        Self { scan: Some(is_shown), ..self }
    }

    pub fn lit(self, lit: Option<Nimber>) -> Self {
        Self { lit, ..self }
    }

    pub fn show(self, ui: &mut Ui) -> DrawnTiles {
        let width = ui.available_width();
        let pitch = (width / self.count as f32).min(if self.is_editable { 60.0 } else { 40.0 }).floor();
        let (side, room) = ((0.8 * pitch).max(pitch - 12.0).round(), self.scan.map_or(2.0, |_| SCAN_ROOM));
        let summary = msg!("values-strip", set = written::set(self.members.iter().copied()));
        let (rect, response) = kit::picture(ui, vec2(width, side + 2.0 * room), summary);
        let first = square(rect.center() - vec2(pitch * (self.count - 1) as f32 / 2.0, 0.0), side);
        let tiles = DrawnTiles { id: response.id, first, pitch };
        let gap = (self.scan == Some(true)).then(|| mex(self.members.iter().copied()));
        for number in 0..self.count {
            self.paint_tile(ui, &tiles, number, gap == Some(number));
        }
        if let Some(gap) = gap {
            paint_scan(ui, &tiles, gap);
        }
        tiles
    }

    fn paint_tile(&self, ui: &Ui, tiles: &DrawnTiles, number: Nimber, is_gap: bool) {
        let (palette, painter, tile) = (kit::palette(ui), ui.painter(), tiles.rect(number));
        let radius = tile.width() / 4.0;
        if self.lit == Some(number) {
            painter.rect_stroke(tile.expand(1.5), radius + 1.5, (2.5, palette.focus), StrokeKind::Outside);
        }
        let (fill, stroke, ink) = match (self.members.contains(&number), is_gap) {
            (true, _) => (palette.stone, Stroke::NONE, palette.card),
            (false, true) => (palette.focus_fill, Stroke::new(2.0, palette.focus), palette.ink),
            _ if self.is_editable && number + 1 == self.count => (palette.card, Stroke::NONE, palette.muted),
            (false, false) => (palette.card, Stroke::new(1.0, palette.line), palette.muted),
        };
        painter.rect(tile, radius, fill, stroke, StrokeKind::Inside);
        let face = if ink == palette.muted { font::mono } else { font::mono_bold };
        let size = (6.0 + tile.width() / 4.0).floor();
        painter.text(tile.center(), Align2::CENTER_CENTER, number, face(size), ink);
    }
}

fn paint_scan(ui: &Ui, tiles: &DrawnTiles, gap: Nimber) {
    let reached = motion::glide(ui.ctx(), tiles.id.with("scan"), gap as f32);
    for hop in 0..reached.round() as u64 {
        let (from, to) = (tiles.rect(hop).center_top(), tiles.rect(hop + 1).center_top());
        let line = bow(from + vec2(3.0, -3.0), to + vec2(-3.0, -3.0), vec2(0.0, -tiles.pitch / 5.0));
        Arrow::Lit.paint(ui.painter(), &line, tiles.pitch / 80.0);
    }
    let below = pos2(tiles.first.center().x + reached * tiles.pitch, tiles.first.bottom() + 3.0);
    ui.painter().text(below, Align2::CENTER_TOP, "mex", font::bold(font::CAPTION), kit::palette(ui).focus);
}

impl DrawnTiles {
    pub fn rect(&self, number: Nimber) -> Rect {
        self.first.translate(vec2(number as f32 * self.pitch, 0.0))
    }

    pub fn button(&self, ui: &Ui, number: Nimber, name: Message) -> Response {
        let response = kit::piece(ui, self.rect(number), self.id.with(number), name);
        if response.hovered() {
            let stroke = (1.5, kit::palette(ui).ink);
            ui.painter().rect_stroke(response.rect, response.rect.width() / 4.0, stroke, StrokeKind::Inside);
        }
        response
    }

    /// Makes the tiles up to `last` switches, and returns the one that was pressed.
    pub fn switches(&self, ui: &Ui, members: &BTreeSet<Nimber>, last: Nimber) -> Option<Nimber> {
        let pressed = |&number: &Nimber| {
            let name = msg!("widget-member", number = number);
            let response = self.button(ui, number, name.clone());
            let is_member = members.contains(&number);
            response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_member, name.to_string()));
            response.clicked()
        };
        (0..=last).filter(pressed).max()
    }
}
