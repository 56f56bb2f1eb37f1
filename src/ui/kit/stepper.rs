//! An exact whole number: `- 13 +`. egui's own number fields round through `f64`.

use std::ops::RangeInclusive;

use eframe::egui::text::CCursorRange;
use eframe::egui::{Align2, Frame, Id, Key, Modifiers, Rect, Response, TextEdit, Ui, UiBuilder, vec2};

use super::editing::select;
use super::field::{MOST_BYTES, error_popup, filling, paint_border};
use super::{Button, CONTROL_HEIGHT, CONTROL_RADIUS, edit_text, font, has_keyboard, palette};
use crate::games::read_number;
use crate::text::{Message, grouped};
use crate::theory::limits::LARGEST_NUMBER;
use crate::{msg, tr};

const SIGN_WIDTH: f32 = 30.0;
const DIGIT_SIZE: f32 = 15.0;
const DIGIT_WIDTH: f32 = 0.6 * DIGIT_SIZE;
const LEAST_DIGIT_SIZE: f32 = 11.0;

#[must_use]
pub struct Stepper<'a> {
    name: String,
    value: &'a mut u64,
    range: RangeInclusive<u64>,
    digits: usize,
    id: Option<Id>,
}

/// What is being typed, for as long as the field has the keyboard.
#[derive(Clone, Default)]
struct Draft {
    text: String,
    value: u64,
    error: Option<Message>,
}

impl<'a> Stepper<'a> {
    /// `name` is for the screen reader, and tells the stepper from the others in its scope.
    pub fn new(name: impl ToString, value: &'a mut u64) -> Self {
        Self { name: name.to_string(), value, range: 0..=LARGEST_NUMBER, digits: 4, id: None }
    }

    pub fn range(self, range: RangeInclusive<u64>) -> Self {
        Self { range, ..self }
    }

    /// Room for at least this many digits, so that a column of steppers lines up.
    pub fn digits(self, digits: usize) -> Self {
        Self { digits, ..self }
    }

    pub fn id(self, id: Id) -> Self {
        Self { id: Some(id), ..self }
    }

    pub fn width_for(digits: usize) -> f32 {
        2.0 * SIGN_WIDTH + 10.0 + DIGIT_WIDTH * digits as f32
    }

    /// In less than this, the signs give their room to the digits. The arrow keys still step.
    pub fn least_width_for(digits: usize) -> f32 {
        2.0 * SIGN_WIDTH + 0.6 * LEAST_DIGIT_SIZE * digits as f32
    }

    /// The response is `changed` when the value is.
    pub fn show(self, ui: &mut Ui) -> Response {
        let digits = self.digits.max(self.value.to_string().len());
        let (_, rect) = ui.allocate_space(vec2(Self::width_for(digits), CONTROL_HEIGHT));
        self.show_at(ui, rect)
    }

    /// Fills `rect`, and takes no room in the layout.
    pub fn show_at(mut self, ui: &mut Ui, rect: Rect) -> Response {
        let id = self.id.unwrap_or_else(|| ui.make_persistent_id(&self.name));
        let before = *self.value;
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
        ui.painter().rect_filled(rect, CONTROL_RADIUS, palette(ui).page);
        let has_signs = rect.width() >= Self::least_width_for(before.to_string().len());
        if has_signs {
            self.sign(ui, rect.with_max_x(rect.left() + SIGN_WIDTH), id, -1);
        }
        let margin = if has_signs { SIGN_WIDTH } else { 4.0 };
        let (field, error) = self.field(ui, rect.shrink2(vec2(margin, 0.0)), id);
        if has_signs {
            self.sign(ui, rect.with_min_x(rect.right() - SIGN_WIDTH), id, 1);
        }

        let mut response = field.with_new_rect(rect);
        paint_border(ui, &response, error.is_some());
        if let Some(error) = error {
            error_popup(&response, error);
        }
        response.flags.set(eframe::egui::response::Flags::CHANGED, *self.value != before);
        response
    }

    fn stepped(&self, step: i64) -> Option<u64> {
        let next = self.value.checked_add_signed(step)?.min(*self.range.end()).max(*self.range.start());
        (next.cmp(self.value) == step.cmp(&0)).then_some(next)
    }

    fn sign(&mut self, ui: &mut Ui, rect: Rect, id: Id, step: i64) {
        let (sign, name) = match step {
            ..0 => ("−", tr!("kit-decrease", name = &self.name)),
            _ => ("+", tr!("kit-increase", name = &self.name)),
        };
        let next = self.stepped(step);
        let button = Button::new(sign).quiet().name(name).enabled(next.is_some());
        if let (true, Some(next)) = (button.show_at(ui, rect, id.with(step)).clicked(), next) {
            *self.value = next;
        }
    }

    fn field(&mut self, ui: &mut Ui, rect: Rect, id: Id) -> (Response, Option<Message>) {
        if ui.memory(|memory| memory.has_focus(id)) {
            for (key, step) in [(Key::ArrowUp, 1), (Key::ArrowDown, -1)] {
                if ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
                    *self.value = self.stepped(step).unwrap_or(*self.value);
                }
            }
        }
        let kept =
            ui.data_mut(|data| data.remove_temp::<Draft>(id)).filter(|draft| draft.value == *self.value);
        let mut draft =
            kept.unwrap_or_else(|| Draft { text: self.value.to_string(), value: *self.value, error: None });
        let fitting = (rect.width() - 2.0) / (0.6 * self.value.to_string().len() as f32);
        let edited = edit_text(&mut filling(ui, rect), id, &mut draft.text, MOST_BYTES, |ui, text| {
            TextEdit::singleline(text)
                .id(id)
                .font(font::mono(fitting.floor().clamp(8.0, DIGIT_SIZE)))
                .frame(Frame::NONE)
                .align(Align2::CENTER_CENTER)
                .desired_width(rect.width())
                .min_size(rect.size())
                .show(ui)
        });
        let response = edited.output.response.response.accessible_name(&self.name);
        if edited.too_long.is_some() {
            draft.error = Some(msg!("kit-too-long", most = grouped(MOST_BYTES)));
        } else if response.changed() {
            draft.error = self.read(&draft.text).map(|value| *self.value = value).err();
            draft.value = *self.value;
        } else if response.gained_focus() {
            select(ui, id, Some(CCursorRange::select_all_str(&draft.text)));
        }
        if !has_keyboard(&response) {
            return (response, None);
        }
        // An empty field is on its way to another number.
        let error = draft.error.clone().filter(|_| !draft.text.is_empty());
        ui.data_mut(|data| data.insert_temp(id, draft));
        (response, error)
    }

    fn read(&self, text: &str) -> Result<u64, Message> {
        let out_of_range = || msg!("kit-out-of-range", least = self.range.start(), most = self.range.end());
        let number = read_number(text).map_err(|error| error.message().clone())?;
        if self.range.contains(&number) { Ok(number) } else { Err(out_of_range()) }
    }
}
