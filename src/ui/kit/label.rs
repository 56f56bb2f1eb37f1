//! Words on the page: selectable, wrapping, and with a message's bold and code spans.

use eframe::egui::epaint::text::ByteRangeExt as _;
use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{
    Align, Color32, FontId, Label, Response, Role, Sense, StrokeKind, TextWrapMode, Ui, WidgetInfo, vec2,
};

use super::expression::binding_spaces;
use super::{announce, font, palette};
use crate::text::{Argument, Span, Style};

#[must_use]
pub struct Text {
    spans: Vec<Span>,
    size: f32,
    face: fn(f32) -> FontId,
    style: Style,
    colour: Option<Color32>,
    muted: bool,
    wrap: TextWrapMode,
}

impl Text {
    pub fn new(words: impl Into<Argument>) -> Self {
        let spans = match words.into() {
            Argument::Message(message) => message.spans(),
            Argument::Text(text) => vec![Span { text, style: Style::default() }],
        };
        let (size, style, wrap) = (font::CONTROL, Style::default(), TextWrapMode::Wrap);
        Self { spans, size, face: font::regular, style, colour: None, muted: false, wrap }
    }

    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn prose(self) -> Self {
        self.size(font::PROSE)
    }

    /// Small, semibold and muted, as a card's title is.
    pub fn caption(self) -> Self {
        Self { face: font::semibold, ..self.size(font::CAPTION).muted() }
    }

    pub fn bold(self) -> Self {
        Self { style: Style { bold: true, ..self.style }, ..self }
    }

    pub fn mono(self) -> Self {
        Self { style: Style { code: true, ..self.style }, ..self }
    }

    pub fn muted(self) -> Self {
        Self { muted: true, ..self }
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour: Some(colour), ..self }
    }

    pub fn no_wrap(self) -> Self {
        Self { wrap: TextWrapMode::Extend, ..self }
    }

    /// One line, ending in … if it does not fit. Hovering shows the rest.
    pub fn truncate(self) -> Self {
        Self { wrap: TextWrapMode::Truncate, ..self }
    }

    pub fn job(&self, ui: &Ui) -> LayoutJob {
        let mut job = LayoutJob::default();
        self.append_to(ui, &mut job);
        job
    }

    /// On one line.
    pub fn width(&self, ui: &Ui) -> f32 {
        ui.painter().layout_job(self.job(ui)).size().x
    }

    /// For a line in more than one colour.
    pub fn append_to(&self, ui: &Ui, job: &mut LayoutJob) {
        let palette = palette(ui);
        let color = self.colour.unwrap_or(if self.muted { palette.muted } else { palette.ink });
        let line_height = font::line_height(self.size);
        for Span { text, style } in &self.spans {
            let face = match (style.code || self.style.code, style.bold || self.style.bold) {
                (true, true) => font::mono_bold,
                (true, false) => font::mono,
                (false, true) => font::bold,
                (false, false) => self.face,
            };
            let format = TextFormat::simple(face(self.size), color);
            job.append(
                text,
                0.0,
                TextFormat { line_height: Some(line_height), valign: Align::Center, ..format },
            );
        }
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        show_job(ui, self.job(ui), self.wrap)
    }
}

fn show_job(ui: &mut Ui, job: LayoutJob, wrap: TextWrapMode) -> Response {
    let response = ui.add(Label::new(keeping_expressions(&job)).wrap_mode(wrap));
    ui.accesskit_node_builder(response.id, |node| node.set_value(job.text));
    response
}

/// The same words, with no-break spaces inside short expressions.
pub fn keeping_expressions(job: &LayoutJob) -> LayoutJob {
    let mut binds = binding_spaces(&job.text.chars().collect::<Vec<_>>()).into_iter();
    let mut kept = LayoutJob::default();
    for section in &job.sections {
        let characters = section.byte_range.slice(&job.text).chars().zip(&mut binds);
        let text: String =
            characters.map(|(character, binds)| if binds { '\u{a0}' } else { character }).collect();
        kept.append(&text, 0.0, section.format.clone());
    }
    kept
}

pub fn label(ui: &mut Ui, words: impl Into<Argument>) -> Response {
    Text::new(words).show(ui)
}

pub fn muted(ui: &mut Ui, words: impl Into<Argument>) -> Response {
    Text::new(words).muted().show(ui)
}

/// `✗` and what went wrong. If the message has a bold part, only that is coloured.
pub fn error_line(ui: &mut Ui, words: impl Into<Argument>) -> Response {
    marked_line(ui, "✗ ", palette(ui).bad, Text::new(words))
}

pub fn success_line(ui: &mut Ui, words: impl Into<Argument>) -> Response {
    marked_line(ui, "✓ ", palette(ui).good, Text::new(words))
}

pub fn notice_line(ui: &mut Ui, words: impl Into<Argument>) -> Response {
    marked_line(ui, "⚠ ", palette(ui).focus, Text::new(words))
}

fn marked_line(ui: &mut Ui, mark: &str, colour: Color32, text: Text) -> Response {
    let mut job = Text::new(mark).bold().colour(colour).job(ui);
    let has_lead = text.spans.iter().any(|span| span.style.bold);
    for span in text.spans {
        let colour = (span.style.bold || !has_lead).then_some(colour);
        Text { spans: vec![span], colour, ..text }.append_to(ui, &mut job);
    }
    let response = show_job(ui, job, TextWrapMode::Wrap);
    announce(&response);
    response
}

/// A few muted words in an outline, such as "not proved".
pub fn tag(ui: &mut Ui, words: impl Into<Argument>) -> Response {
    let galley = ui.painter().layout_job(Text::new(words).muted().job(ui));
    let padding = vec2(7.0, 2.0);
    let (rect, response) = ui.allocate_exact_size(galley.size() + 2.0 * padding, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, galley.text()));
    ui.painter().rect_stroke(rect, 6, (1.0, palette(ui).line), StrokeKind::Inside);
    ui.painter().galley(rect.min + padding, galley, palette(ui).muted);
    response
}

/// At most `most` characters, the last of them … if any are left out.
pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().nth(most).is_none() {
        return text.to_owned();
    }
    text.chars().take(most.saturating_sub(1)).chain(['…']).collect()
}
