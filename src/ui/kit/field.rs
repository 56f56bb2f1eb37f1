//! A line of text to edit.

use eframe::egui::{
    Align2, Direction, Frame, Id, Key, Layout, Margin, Popup, PopupKind, Rect, Response, StrokeKind,
    TextEdit, Ui, UiBuilder, vec2,
};

use super::{CONTROL_HEIGHT, CONTROL_RADIUS, edit_text, error_line, font, has_keyboard, palette};
use crate::msg;
use crate::text::{Message, grouped};

pub(super) const MOST_BYTES: usize = 10_000;

#[must_use]
pub struct TextField<'a> {
    name: String,
    text: &'a mut String,
    hint: String,
    mono: bool,
    invalid: bool,
    width: Option<f32>,
    id: Option<Id>,
}

impl<'a> TextField<'a> {
    /// `name` is for the screen reader, and tells the field from the others in its scope.
    pub fn new(name: impl ToString, text: &'a mut String) -> Self {
        Self {
            name: name.to_string(),
            text,
            hint: String::new(),
            mono: false,
            invalid: false,
            width: None,
            id: None,
        }
    }

    pub fn hint(self, hint: impl ToString) -> Self {
        Self { hint: hint.to_string(), ..self }
    }

    pub fn mono(self) -> Self {
        Self { mono: true, ..self }
    }

    /// Marks the border. Say why with an `error_line`.
    pub fn invalid(self, invalid: bool) -> Self {
        Self { invalid, ..self }
    }

    /// Without this, it takes the rest of the row.
    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn id(self, id: Id) -> Self {
        Self { id: Some(id), ..self }
    }

    /// Whether Enter has just been pressed in the field that gave `response`.
    pub fn entered(response: &Response) -> bool {
        response.lost_focus() && response.ctx.input(|input| input.key_pressed(Key::Enter))
    }

    /// An edit that would make the text too long is refused, with a note under the field.
    pub fn show(self, ui: &mut Ui) -> Response {
        let (response, too_long) = self.show_within(ui, MOST_BYTES);
        let note = response.id.with("too long");
        let was_refused = ui.data_mut(|data| data.remove_temp::<bool>(note)).is_some() && !response.changed();
        if (too_long.is_some() || was_refused) && has_keyboard(&response) {
            ui.data_mut(|data| data.insert_temp(note, true));
            error_popup(&response, msg!("kit-too-long", most = grouped(MOST_BYTES)));
        }
        response
    }

    /// Also gives what the text would have become by an edit that makes it longer than `most_bytes`.
    pub fn show_within(self, ui: &mut Ui, most_bytes: usize) -> (Response, Option<String>) {
        let palette = palette(ui);
        let width = self
            .width
            .unwrap_or_else(|| ui.available_size_before_wrap().x)
            .min(ui.max_rect().width())
            .max(48.0);
        let (_, rect) = ui.allocate_space(vec2(width, CONTROL_HEIGHT));
        ui.painter().rect_filled(rect, CONTROL_RADIUS, palette.page);
        let id = self.id.unwrap_or_else(|| ui.make_persistent_id(&self.name));
        let edited = edit_text(&mut filling(ui, rect), id, self.text, most_bytes, |ui, text| {
            TextEdit::singleline(text)
                .id(id)
                .font(if self.mono { font::mono(font::CODE) } else { font::regular(font::CONTROL) })
                .hint_text(self.hint)
                .frame(Frame::new().inner_margin(Margin::symmetric(11, 0)))
                .align(Align2::LEFT_CENTER)
                .desired_width(width)
                .min_size(rect.size())
                .show(ui)
        });
        let response = edited.output.response.response.accessible_name(self.name);
        paint_border(ui, &response.clone().with_new_rect(rect), self.invalid);
        (response, edited.too_long)
    }
}

/// A place in which one widget fills `rect`.
pub(super) fn filling(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::centered_and_justified(Direction::TopDown)))
}

pub(super) fn error_popup(field: &Response, error: Message) {
    let popup =
        Popup::from_response(field).id(field.id.with("error")).kind(PopupKind::Tooltip).interactable(false);
    popup.gap(4.0).width(320.0).show(|ui| error_line(ui, error));
}

/// A field's border, which is also its focus ring.
pub(super) fn paint_border(ui: &Ui, field: &Response, invalid: bool) {
    let palette = palette(ui);
    let colour = match () {
        () if invalid => palette.bad,
        () if has_keyboard(field) => palette.n,
        () if field.hovered() => palette.muted,
        () => palette.line,
    };
    let width = if has_keyboard(field) { 2.0 } else { 1.0 };
    ui.painter().rect_stroke(field.rect, CONTROL_RADIUS, (width, colour), StrokeKind::Inside);
    if field.gained_focus() {
        ui.scroll_to_rect(field.rect.expand(12.0), None);
    }
}
