//! Source code on the page.

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Align, Label, Layout, Rect, Response, Ui, UiBuilder, vec2};

use super::syntax::{Syntax, Token};
use super::{Button, CONTROL_HEIGHT, card_frame, font, palette, sideways};
use crate::tr;

const LINE_HEIGHT: f32 = 22.0;

/// Coloured code in lines 22 points apart, which do not wrap.
pub fn highlight(ui: &Ui, code: &str, syntax: Syntax) -> LayoutJob {
    let palette = palette(ui);
    let format = |token| {
        let font = if token == Token::Keyword { font::mono_bold(font::CODE) } else { font::mono(font::CODE) };
        let colour = match token {
            Token::Keyword => palette.n,
            Token::Number => palette.p,
            Token::Text => palette.good,
            Token::Comment => palette.muted,
            Token::Other => palette.ink,
        };
        TextFormat { line_height: Some(LINE_HEIGHT), ..TextFormat::simple(font, colour) }
    };
    let mut job = LayoutJob::default();
    let (mut run, mut start, mut end) = (Token::Other, 0, 0);
    for (token, piece) in syntax.tokens(code) {
        if token != run && start < end {
            job.append(&code[start..end], 0.0, format(run));
            start = end;
        }
        (run, end) = (token, end + piece.len());
    }
    job.append(&code[start..], 0.0, format(run));
    job
}

/// A listing that can be selected, scrolled sideways and copied.
pub fn code_block(ui: &mut Ui, code: &str, syntax: Syntax) -> Response {
    const BUTTON_ROOM: f32 = 56.0;
    let id = ui.next_auto_id();
    let frame = card_frame(ui).fill(palette(ui).panel).show(ui, |ui| {
        ui.set_width(ui.available_width().max(0.0));
        let listing = Label::new(highlight(ui, code.trim_end(), syntax)).extend();
        let width = (ui.available_width() - BUTTON_ROOM).max(0.0);
        let show = |ui: &mut Ui| {
            // The scroll bar would lie on the last line.
            if ui.add(listing).rect.width() > width {
                ui.add_space(8.0);
            }
        };
        ui.allocate_ui(vec2(width, 0.0), |ui| sideways(ui, id, show));
    });
    let rect = frame.response.rect.shrink2(vec2(12.0, 8.0));
    let corner = Rect::from_min_size(rect.min, vec2(rect.width(), CONTROL_HEIGHT));
    let ui =
        &mut ui.new_child(UiBuilder::new().max_rect(corner).layout(Layout::right_to_left(Align::Center)));
    copy_button(ui, Button::new(tr!("kit-copy")).quiet(), || code.to_owned());
    frame.response
}

/// Shows `button`, which copies `text` and then says so for a moment.
pub fn copy_button(ui: &mut Ui, button: Button, text: impl FnOnce() -> String) -> Response {
    let response = button.show(ui);
    copy_from(ui, &response, response.clicked().then(text));
    response
}

/// Copies `text` if there is one, and says so beside the button for a moment. Call it in every frame.
pub fn copy_from(ui: &Ui, response: &Response, text: Option<String>) {
    const SECONDS: f64 = 1.5;
    let now = ui.time();
    if let Some(text) = text {
        ui.copy_text(text);
        ui.data_mut(|data| data.insert_temp(response.id, now + SECONDS));
    }
    if let Some(until) = ui.data(|data| data.get_temp::<f64>(response.id)).filter(|&until| now < until) {
        response
            .show_tooltip_ui(|ui| super::announce(&super::Text::new(tr!("kit-copied")).no_wrap().show(ui)));
        ui.request_repaint_after_secs((until - now) as f32);
    }
}
