//! What a widget may ask of the card around it.

use eframe::egui::{Align, Layout, Rect, Ui, UiBuilder};

use crate::lesson::Block;
use crate::lesson::widgets::{Embed, Prose};
use crate::ui::kit::{self, NodeShape, Verdict, font};
use crate::ui::page::Writer;

pub struct Card<'a> {
    pub(super) writer: Writer<'a>,
    pub(super) embed: &'a Embed,
    /// The left of the header row, until something has been drawn in it.
    pub(super) header: Option<Rect>,
    pub(super) has_prompt: bool,
    /// The label of the button for the next hint, until it has been drawn.
    pub(super) hint: Option<String>,
    pub(super) wants_hint: bool,
}

impl Card<'_> {
    /// Puts a verdict or a title in the header row, in place of the block's `title`.
    /// Call it at any time: after the board, it shows this frame's edit.
    pub fn header(&mut self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
        if let Some(rect) = self.header.take() {
            let builder = UiBuilder::new().id_salt("header").max_rect(rect);
            contents(&mut ui.new_child(builder.layout(Layout::left_to_right(Align::Center))));
        }
    }

    /// Heads the card with who wins.
    pub fn verdict(&mut self, ui: &mut Ui, shape: NodeShape) {
        self.header(ui, |ui| _ = Verdict::new(shape).show(ui));
    }

    /// Whether the lesson's prompt stands above the widget. It does not once an exercise has varied.
    pub fn has_prompt(&self) -> bool {
        self.has_prompt
    }

    /// A prose parameter in the reader's language, at the size of a control's text.
    pub fn prose(&self, ui: &mut Ui, prose: Prose) {
        self.writer.sized(font::CONTROL).blocks(ui, self.embed.prose(prose));
    }

    pub fn first_hint(&self) -> Option<Prose> {
        self.embed.frame.hints.first().copied()
    }

    /// The words of a prose parameter, for a button's label or name.
    pub fn text(&self, prose: Prose) -> String {
        Block::text_of(self.embed.prose(prose))
    }

    /// Draws the Hint button here, as at the right of a row of answers. Otherwise it gets a row of its own.
    pub fn hint_button(&mut self, ui: &mut Ui) {
        if let Some(label) = self.hint.take() {
            self.wants_hint = kit::quiet_button(ui, label).clicked();
        }
    }
}
