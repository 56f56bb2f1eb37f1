//! What every text field has: a limit on its length, and a menu on the right button.

use std::any::TypeId;
use std::ops::Range;

use eframe::egui::response::Flags;
use eframe::egui::text::{CCursorRange, CharIndex};
use eframe::egui::text_edit::TextEditOutput;
use eframe::egui::{Align, Event, Id, Layout, Popup, Response, TextBuffer, TextEdit, Ui, ViewportCommand};

use super::menu_item;
use crate::msg;

pub struct Edited {
    pub output: TextEditOutput,
    /// What the text would have become by an edit that was refused for its length.
    pub too_long: Option<String>,
}

#[derive(Clone, Copy)]
enum Action {
    Cut,
    Copy,
    Paste,
    SelectAll,
}

/// egui moves the cursor on a press of any button, and drops the selection with the focus. This brings it back.
#[derive(Clone, Copy, Default)]
struct Menu {
    selection: Option<CCursorRange>,
    chosen: Option<Action>,
}

/// egui lays out all of a field's text in every frame, so no edit may make it longer than `most_bytes`.
/// `show` makes the field from the text that it is given, with `id` as its ID.
pub fn edit_text(
    ui: &mut Ui,
    id: Id,
    text: &mut String,
    most_bytes: usize,
    show: impl FnOnce(&mut Ui, &mut dyn TextBuffer) -> TextEditOutput,
) -> Edited {
    carry_out_choice(ui, id, text);
    let before = selection(ui, id);
    let mut buffer = Bounded { text, most_bytes, before: None, too_long: None };
    let mut output = show(ui, &mut buffer);
    if buffer.too_long.is_some() {
        output.response.response.flags.set(Flags::CHANGED, false);
        select(ui, id, before);
    }
    context_menu(ui, &output.response, before);
    Edited { output, too_long: buffer.too_long }
}

fn selection(ui: &Ui, id: Id) -> Option<CCursorRange> {
    TextEdit::load_state(ui, id)?.cursor.char_range()
}

pub(super) fn select(ui: &Ui, id: Id, range: Option<CCursorRange>) {
    let mut state = TextEdit::load_state(ui, id).unwrap_or_default();
    state.cursor.set_char_range(range);
    TextEdit::store_state(ui, id, state);
}

fn context_menu(ui: &Ui, field: &Response, before: Option<CCursorRange>) {
    let id = field.id;
    if field.long_touched() || field.hovered() && ui.input(|input| input.pointer.secondary_pressed()) {
        let selection = before.filter(|range| !range.is_empty()).or_else(|| selection(ui, id));
        ui.data_mut(|data| data.insert_temp(id, Menu { selection, chosen: None }));
    }
    let Some(mut menu) = ui.data(|data| data.get_temp::<Menu>(id)) else { return };
    let has_selection = menu.selection.is_some_and(|range| !range.is_empty());
    let popup = Popup::context_menu(field).layout(Layout::top_down_justified(Align::Min)).show(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let items = [
            (Action::Cut, msg!("kit-cut"), has_selection),
            (Action::Copy, msg!("kit-copy"), has_selection),
            (Action::Paste, msg!("kit-paste"), true),
            (Action::SelectAll, msg!("kit-select-all"), true),
        ];
        for (action, label, _) in items.into_iter().filter(|(.., applies)| *applies) {
            if menu_item(ui, label, false).clicked() {
                menu.chosen = Some(action);
                ui.request_repaint();
            }
        }
    });
    if popup.is_some() || ui.input(|input| input.pointer.secondary_down()) {
        select(ui, id, menu.selection);
        ui.memory_mut(|memory| memory.request_focus(id));
        ui.data_mut(|data| data.insert_temp(id, menu));
    } else {
        ui.data_mut(|data| data.remove::<Menu>(id));
    }
}

/// The field does the work, as it would for the keys.
fn carry_out_choice(ui: &Ui, id: Id, text: &str) {
    let Some(Menu { selection, chosen: Some(action) }) = ui.data(|data| data.get_temp(id)) else { return };
    ui.data_mut(|data| data.remove::<Menu>(id));
    select(ui, id, selection);
    match action {
        Action::Cut => ui.input_mut(|input| input.events.push(Event::Cut)),
        Action::Copy => ui.input_mut(|input| input.events.push(Event::Copy)),
        Action::Paste => ui.send_viewport_cmd(ViewportCommand::RequestPaste),
        Action::SelectAll => select(ui, id, Some(CCursorRange::select_all_str(text))),
    }
}

/// Undoes the frame's edits when one of them would make the text too long.
struct Bounded<'a> {
    text: &'a mut String,
    most_bytes: usize,
    /// The text before a selection was deleted to make room.
    before: Option<String>,
    too_long: Option<String>,
}

impl TextBuffer for Bounded<'_> {
    fn is_mutable(&self) -> bool {
        true
    }

    fn as_str(&self) -> &str {
        self.text
    }

    fn insert_text(&mut self, more: &str, index: CharIndex) -> usize {
        if self.text.len() + more.len() <= self.most_bytes {
            return self.text.insert_text(more, index);
        }
        let before = self.before.take().unwrap_or_else(|| self.text.clone());
        let mut too_long = std::mem::replace(self.text, before);
        too_long.insert_text(more, index);
        self.too_long = Some(too_long);
        0
    }

    fn delete_char_range(&mut self, range: Range<CharIndex>) {
        self.before = Some(self.text.clone());
        self.text.delete_char_range(range);
    }

    fn type_id(&self) -> TypeId {
        TypeId::of::<Bounded<'static>>()
    }
}
