//! A window onto a grid of cells that may be millions long. egui's scroll areas count in `f32`, which is too coarse.

use std::hash::Hash;
use std::ops::Range;

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{
    Key, Modifiers, Pos2, Rect, Response, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, pos2, util, vec2,
};

use crate::msg;
use crate::text::Message;
use crate::ui::kit::{self, Shortcut, motion};

/// Less of a cell than this is only a rounding error.
const SLIVER: f64 = 0.01;

const fn pan_key(key: Key, way: Vec2) -> Shortcut<Vec2> {
    Shortcut::new(way, Modifiers::SHIFT, key, || msg!("tracer-key-pan"))
}

/// For the panel that has the keyboard.
pub const PAN_KEYS: &[Shortcut<Vec2>] = &[
    pan_key(Key::ArrowLeft, Vec2::LEFT),
    pan_key(Key::ArrowRight, Vec2::RIGHT),
    pan_key(Key::ArrowUp, Vec2::UP),
    pan_key(Key::ArrowDown, Vec2::DOWN),
];

/// Places are in cells, with the x axis first.
#[derive(Default)]
pub struct Camera {
    origin: [f64; 2],
    /// Where it was before it last moved to follow, and how many such moves there have been.
    glide_from: [f64; 2],
    glides: u64,
    followed: Option<u64>,
}

pub struct Viewport {
    pub cell: Vec2,
    pub content: [Range<f64>; 2],
    /// Whether content that is narrower than the window stands in its middle.
    pub centred: bool,
    pub takes_wheel: bool,
}

pub struct View {
    /// Clipped to the window.
    pub ui: Ui,
    pub rect: Rect,
    pub cell: Vec2,
    origin: [f64; 2],
}

impl View {
    /// The top left corner of a cell.
    pub fn place(&self, column: f64, row: f64) -> Pos2 {
        let along = |axis: usize, at: f64| ((at - self.origin[axis]) * f64::from(self.cell[axis])) as f32;
        self.rect.min + vec2(along(0, column), along(1, row))
    }

    pub fn span(&self, axis: usize) -> Range<f64> {
        self.origin[axis]..self.origin[axis] + f64::from(self.rect.size()[axis] / self.cell[axis])
    }

    /// Those of `count` whole cells that can be seen.
    pub fn visible(&self, axis: usize, count: usize) -> Range<usize> {
        let span = self.span(axis);
        (span.start + SLIVER).max(0.0) as usize..((span.end - SLIVER).ceil().max(0.0) as usize).min(count)
    }
}

impl Camera {
    /// Brings a cell into view, with `margin` cells round it, each time that `occasion` changes.
    pub fn follow(
        &mut self,
        rect: Rect,
        viewport: &Viewport,
        cell: [f64; 2],
        margin: [f64; 2],
        occasion: impl Hash,
    ) {
        let occasion = util::hash((occasion, rect.width().to_bits(), rect.height().to_bits()));
        let earlier = self.followed.replace(occasion);
        if earlier == Some(occasion) {
            return;
        }
        let (before, mut is_near) = (self.origin, earlier.is_some());
        for axis in 0..2 {
            let seen = f64::from(rect.size()[axis] / viewport.cell[axis]);
            let margin = margin[axis].min((seen - 1.0) / 2.0);
            self.origin[axis] = before[axis].max(cell[axis] + 1.0 + margin - seen).min(cell[axis] - margin);
            self.confine(rect, viewport, axis);
            is_near &= (self.origin[axis] - before[axis]).abs() < seen;
        }
        (self.glide_from, self.glides) = (if is_near { before } else { self.origin }, self.glides + 1);
    }

    /// Keeps what is at `offset` from the window's corner in its place while the cells change size.
    pub fn rescale(&mut self, offset: Vec2, from: Vec2, to: Vec2) {
        for axis in 0..2 {
            self.origin[axis] += f64::from(offset[axis] / from[axis] - offset[axis] / to[axis]);
        }
        self.glide_from = self.origin;
    }

    /// Takes drags, the wheel and keys, and gives the view to paint in.
    pub fn view(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        viewport: &Viewport,
        summary: Message,
    ) -> (View, Response) {
        let response = ui.interact(rect, ui.scope_id().with("canvas"), Sense::drag());
        kit::describe(&response, summary);
        kit::focus_ring(ui, &response, kit::CONTROL_RADIUS);
        let mut shift = -response.drag_delta();
        if response.has_focus() {
            shift += kit::pressed(ui, PAN_KEYS).unwrap_or_default() * rect.size() / 3.0;
        }
        if viewport.takes_wheel && ui.rect_contains_pointer(rect) {
            let wheel = -ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta));
            shift += if viewport.content[1].end <= 1.0 { vec2(wheel.x + wheel.y, 0.0) } else { wheel };
        }
        let part = f64::from(motion::since_change(ui, response.id.with("glide"), self.glides));
        let mut origin = [0.0; 2];
        for axis in 0..2 {
            self.origin[axis] += f64::from(shift[axis] / viewport.cell[axis]);
            self.scroll_bar(ui, rect, viewport, axis);
            let wanted = self.origin[axis];
            self.confine(rect, viewport, axis);
            // The view may fill a phone's screen, so a swipe past its edge moves the page.
            if axis == 1
                && response.dragged()
                && self.origin[axis] != wanted
                && ui.input(|input| input.any_touches())
            {
                ui.scroll_with_delta_animation(vec2(0.0, response.drag_delta().y), ScrollAnimation::none());
            }
            origin[axis] = self.origin[axis] + (self.glide_from[axis] - self.origin[axis]) * (1.0 - part);
        }
        let mut inside = ui.new_child(UiBuilder::new().id_salt("view").max_rect(rect));
        inside.shrink_clip_rect(rect.expand(1.0));
        (View { ui: inside, rect, cell: viewport.cell, origin }, response)
    }

    fn confine(&mut self, rect: Rect, viewport: &Viewport, axis: usize) {
        let Range { start, end } = viewport.content[axis];
        let spare = f64::from(rect.size()[axis] / viewport.cell[axis]) - (end - start);
        self.origin[axis] = match spare {
            0.0.. if viewport.centred && axis == 0 => start - spare / 2.0,
            0.0.. => start,
            _ => self.origin[axis].max(start).min(start - spare),
        };
    }

    /// A thin bar just outside the window, along an axis on which the content overflows.
    fn scroll_bar(&mut self, ui: &Ui, rect: Rect, viewport: &Viewport, axis: usize) {
        let (Range { start, end }, side) = (viewport.content[axis].clone(), rect.size()[axis]);
        let seen = f64::from(side / viewport.cell[axis]);
        let hidden = end - start - seen;
        if hidden < 0.05 {
            return;
        }
        let length = (side * (seen / (end - start)) as f32).max(24.0).min(side - 1.0);
        let along = (side - length) * ((self.origin[axis] - start) / hidden).clamp(0.0, 1.0) as f32;
        let thumb = match axis {
            0 => Rect::from_min_size(pos2(rect.left() + along, rect.bottom() + 2.0), vec2(length, 4.0)),
            _ => Rect::from_min_size(pos2(rect.right() + 4.0, rect.top() + along), vec2(4.0, length)),
        };
        let response = ui.interact(thumb.expand(4.0), ui.scope_id().with(("thumb", axis)), Sense::DRAG);
        response.widget_info(|| WidgetInfo::new(Role::ScrollBar));
        self.origin[axis] += f64::from(response.drag_delta()[axis] / (side - length)) * hidden;
        let palette = kit::palette(ui);
        let is_held = response.hovered() || response.dragged();
        ui.painter().rect_filled(thumb, 2, palette.muted.gamma_multiply(if is_held { 0.9 } else { 0.3 }));
    }
}

/// The part of `rect` that holds a whole number of cells, so that following cuts none of them.
pub fn whole_cells(rect: Rect, cell: Vec2) -> Rect {
    let count = (rect.size() / cell + Vec2::splat(0.01)).floor().max(Vec2::splat(1.0));
    Rect::from_min_size(rect.min, (count * cell).min(rect.size()))
}
