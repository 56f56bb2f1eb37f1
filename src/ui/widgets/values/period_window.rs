//! The window on a strip of values, and under it the place where it showed the same before.

use eframe::egui::{Align2, Rect, StrokeKind, Ui, UiBuilder, vec2};

use crate::lesson::widgets::Tone;
use crate::lesson::widgets::values::period_window::{LARGEST_AMOUNT, PeriodWindow};
use crate::msg;
use crate::text::{Message, all_of};
use crate::ui::boards::paint;
use crate::ui::graph::{Arrow, bow};
use crate::ui::kit::{self, Button, Node, NodeShape, Text, motion};
use crate::ui::widgets::figure::{self};
use crate::ui::widgets::steps::jump_buttons;
use crate::ui::widgets::value_strip::ValueStrip;
use crate::ui::widgets::{Card, Draw};

const ARCS: f32 = 46.0;
const STRIP: f32 = ValueStrip::height(1) + 4.0;

impl Draw for PeriodWindow {
    /// Why the last edit was refused.
    type View = Option<Message>;

    fn draw(&mut self, ui: &mut Ui, refusal: &mut Self::View, _: &mut Card<'_>) {
        kit::row(ui, |ui| {
            Text::new(msg!("values-window-amounts")).muted().no_wrap().show(ui);
            for amount in 1..=LARGEST_AMOUNT {
                let button = Button::new(amount).mono().selected(self.amounts().contains(&amount));
                if button.name(msg!("values-window-amount", amount = amount)).show(ui).clicked() {
                    *refusal = self.toggle(amount).err().map(|_| msg!("values-window-last-amount"));
                }
            }
        });
        show_strips(ui, self);
        if let Some(place) = kit::row(ui, |ui| show_buttons(ui, self)) {
            self.slide_to(place);
            *refusal = None;
        }
        match refusal.clone() {
            Some(reason) => figure::remark(ui, Tone::Bad, reason),
            None => figure::say(ui, self.sentence()),
        }
    }
}

fn show_buttons(ui: &mut Ui, window: &PeriodWindow) -> Option<u64> {
    let (place, repeat) = (window.place(), window.first_repeat());
    let buttons = [
        (Button::new(msg!("widget-back")).enabled(place > 0), place.saturating_sub(1)),
        (Button::new(msg!("values-window-slide")).primary().enabled(window.can_advance()), place + 1),
        (Button::new(msg!("values-window-find")).enabled(place != repeat), repeat),
    ];
    jump_buttons(ui, buttons)
}

fn show_strips(ui: &mut Ui, window: &PeriodWindow) {
    let (place, width) = (window.place(), window.width());
    let values = all_of((place..window.next_pile()).map(|pile| window.value(pile)));
    let summary = msg!("values-window-summary", first = place, last = place + width - 1, values = values);
    let (area, response) = kit::picture(ui, vec2(ui.available_width(), ARCS + 2.0 * STRIP + 24.0), summary);
    let count = ((area.width() - 8.0) / 32.0).floor().max(LARGEST_AMOUNT as f32 + 2.0);
    let shown_place = motion::glide(ui.ctx(), response.id, place as f32);
    let first = (shown_place + width as f32 + (count / 5.0).floor() - count).max(0.0);
    let pitch = (area.width() - 8.0) / count;
    let upper = area.with_min_y(area.top() + ARCS).with_max_y(area.top() + ARCS + STRIP);
    let strip = paint_strip(ui, window, upper, (pitch, first), shown_place, window.next_pile());
    let next = strip.column(window.next_pile() as i64, 0).center_top();
    for &amount in window.amounts() {
        let reach = amount as f32;
        let line = bow(next, next - vec2(reach * pitch, 0.0), vec2(0.0, -6.0 - 4.0 * reach));
        Arrow::Lit.paint(ui.painter(), &line, 0.6);
    }
    let lower = area.with_min_y(area.bottom() - STRIP);
    let Some(twin) = window.twin() else {
        ui.painter().rect_filled(lower, 8, kit::palette(ui).page);
        return paint::note(ui, lower.center(), Align2::CENTER_CENTER, msg!("values-window-unseen"));
    };
    let shift = (place - twin) as f32;
    paint_strip(ui, window, lower, (pitch, first - shift), shown_place - shift, twin + width);
    let title = msg!("values-window-earlier", length = place - twin);
    paint::note(ui, lower.left_top() - vec2(0.0, 6.0), Align2::LEFT_BOTTOM, title);
}

/// `first` is the pile at the left edge. Like `place`, it need not be whole while the strip moves.
fn paint_strip(
    ui: &mut Ui,
    window: &PeriodWindow,
    area: Rect,
    (pitch, first): (f32, f32),
    place: f32,
    next: u64,
) -> ValueStrip {
    let strip = ValueStrip { corner: area.min + vec2(4.0 - first * pitch, 0.0), pitch, wrap: None };
    let (palette, ui) = (kit::palette(ui), &mut ui.new_child(UiBuilder::new().max_rect(area)));
    ui.shrink_clip_rect(area);
    let frame = strip
        .cell(0, 0)
        .union(strip.cell(window.width() as i64 - 1, 0))
        .expand(3.0)
        .translate(vec2(place * pitch, 0.0));
    ui.painter().rect(frame, 7, palette.focus_fill, (1.5, palette.focus), StrokeKind::Inside);
    for pile in (first.max(0.0).round() as u64..)
        .take_while(|&pile| strip.cell(pile as i64, 0).right() < area.right())
    {
        let node = if pile > next {
            Node::new(NodeShape::Unknown, "").dashed(true)
        } else {
            Node::value(window.value(pile)).focus(pile == next)
        };
        strip.paint(ui, pile as i64, node);
    }
    strip
}
