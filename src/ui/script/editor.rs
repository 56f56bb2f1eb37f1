//! The script's text field, with colours, line numbers and a mark on the line that fails.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::text_edit::TextEditOutput;
use eframe::egui::{
    Align2, Event, Frame, Id, Key, Margin, Rangef, Rect, ScrollArea, Shape, StrokeKind, TextBuffer, TextEdit,
    Ui, pos2, vec2,
};

use crate::lab::tidy_indent;
use crate::text::Message;
use crate::ui::kit::{self, Edited, Syntax, font, palette};
use crate::{msg, tr};

pub const LINE_HEIGHT: f32 = 22.0;
/// Colouring more than this would slow every frame.
const MOST_COLOURED: usize = 16 << 10;
/// egui lays out all of a field's text in every frame, so of a longer script only the beginning is shown.
pub const MOST_EDITED: usize = 128 << 10;
const BEGINNING: usize = 4 << 10;

/// Why the script cannot be edited, if it cannot.
pub fn notice(script: &str) -> Option<Message> {
    (script.len() > MOST_EDITED).then(|| msg!("lab-too-long-to-edit", most = MOST_EDITED >> 10))
}

fn shown_part(script: &str) -> &str {
    if script.len() > MOST_EDITED { &script[..script.floor_char_boundary(BEGINNING)] } else { script }
}

#[derive(Default)]
pub struct Typed {
    pub has_changed: bool,
    /// What a paste would have made of the script, had it fitted the editor.
    pub too_long: Option<String>,
}

/// Fills `height`. Each `id` has its own undo list. Tab leaves the field, since lines indent themselves.
pub fn editor(ui: &mut Ui, id: Id, script: &mut String, faulty_line: Option<usize>, height: f32) -> Typed {
    let lines = shown_part(script).split('\n').count();
    let gutter = 0.6 * font::CODE * lines.to_string().len().max(2) as f32 + 16.0;
    let area = ScrollArea::both()
        .id_salt("script")
        .auto_shrink(false)
        .max_height(height)
        .min_scrolled_height(height);
    let shown = area.show(ui, |ui| {
        let background = ui.painter().add(Shape::Noop);
        let is_editable = script.len() <= MOST_EDITED;
        let beginning = if is_editable { String::new() } else { shown_part(script).to_owned() };
        let Edited { mut output, too_long } = kit::edit_text(ui, id, script, MOST_EDITED, |ui, text| {
            if is_editable {
                field(ui, id, text, gutter, height)
            } else {
                field(ui, id, &mut beginning.as_str(), gutter, height)
            }
        });
        let has_changed = is_editable && output.response.changed();
        if has_changed {
            indent(ui, script, &mut output);
        }
        let fault = number_lines(ui, &output, faulty_line);
        ui.painter().set(
            background,
            fault.map_or(Shape::Noop, |line| Shape::rect_filled(line, 4, palette(ui).bad_fill)),
        );
        (Typed { has_changed, too_long }, output.response.has_focus(), output.response.gained_focus())
    });
    let (typed, has_focus, gained_focus) = shown.inner;
    if gained_focus {
        ui.scroll_to_rect(shown.inner_rect, None);
    }
    if has_focus {
        ui.painter().rect_stroke(shown.inner_rect.expand(4.0), 7, (1.5, palette(ui).n), StrokeKind::Outside);
    }
    typed
}

fn field(ui: &mut Ui, id: Id, script: &mut dyn TextBuffer, gutter: f32, height: f32) -> TextEditOutput {
    let mut colour = |ui: &Ui, text: &dyn TextBuffer, _: f32| {
        let text = text.as_str();
        let syntax = if text.len() <= MOST_COLOURED { Syntax::Rhai } else { Syntax::Plain };
        ui.painter().layout_job(kit::highlight(ui, text, syntax))
    };
    let output = TextEdit::multiline(script)
        .font(font::mono(font::CODE))
        .frame(Frame::new().inner_margin(Margin { left: gutter as i8, ..Margin::ZERO }))
        .id(id)
        .desired_rows(1)
        .desired_width(f32::INFINITY)
        .min_size(vec2(ui.available_width(), height - 2.0))
        .layouter(&mut colour)
        .show(ui);
    output.response.response.clone().accessible_name(tr!("lab-script"));
    output
}

fn indent(ui: &Ui, script: &mut String, output: &mut TextEditOutput) {
    let begins_line = |event: &Event| match event {
        Event::Key { key: Key::Enter, pressed: true, .. } => true,
        Event::Text(text) => text == "}",
        _ => false,
    };
    if let Some(cursor) =
        output.cursor_range.filter(|_| ui.input(|input| input.events.iter().any(begins_line)))
    {
        let cursor = CCursor::new(tidy_indent(script, cursor.primary.index.into()));
        output.state.cursor.set_char_range(Some(CCursorRange::one(cursor)));
        output.state.clone().store(ui, output.response.id);
        ui.request_repaint();
    }
}

/// Gives the place of the faulty line, if it is in view.
fn number_lines(ui: &Ui, output: &TextEditOutput, faulty_line: Option<usize>) -> Option<Rect> {
    let (palette, visible) = (palette(ui), ui.clip_rect().y_range().expand(LINE_HEIGHT));
    let mut fault = None;
    for (number, row) in (1..).zip(&output.galley.rows) {
        let middle = output.galley_pos.y + row.pos.y + LINE_HEIGHT / 2.0;
        if !visible.contains(middle) {
            continue;
        }
        let is_faulty = faulty_line == Some(number);
        let (font, colour) = if is_faulty {
            (font::mono_bold(font::CODE), palette.bad)
        } else {
            (font::mono(font::CODE), palette.muted)
        };
        ui.painter().text(
            pos2(output.galley_pos.x - 16.0, middle),
            Align2::RIGHT_CENTER,
            number,
            font.clone(),
            colour,
        );
        if is_faulty {
            ui.painter().text(
                pos2(output.galley_pos.x - 8.0, middle),
                Align2::CENTER_CENTER,
                "✗",
                font,
                colour,
            );
            fault = Some(Rect::from_x_y_ranges(
                output.response.rect.x_range(),
                Rangef::point(middle).expand(LINE_HEIGHT / 2.0),
            ));
        }
    }
    fault
}
