//! The algorithm in words or in code, with the current line, the lines on which callers wait, and the variables.

use std::sync::Arc;

use eframe::egui::{
    Align2, Galley, Label, Rect, Role, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2,
};

use super::Moment;
use crate::text::Language;
use crate::tr;
use crate::tracer::listing::{self, CodeLanguage, Line, Tab};
use crate::tracer::{Frame, Recording, variables};
use crate::ui::boards::paint;
use crate::ui::kit::{self, Button, Syntax, Text, font};

const GUTTER: f32 = 38.0;
const LEAST_LINE_HEIGHT: f32 = 17.0;
const CHARACTER_WIDTH: f32 = 0.603;
/// Kept at the right of the lines, for the variables.
const VALUES: f32 = 84.0;
const INDENT: f32 = 14.0;

/// Keeps its lines until the game, the tab or the language changes.
#[derive(Default)]
pub struct Code {
    pub tab: Tab,
    lines: Option<((usize, Tab, Language), Vec<Line>)>,
    shown_step: Option<usize>,
}

impl Code {
    /// For a new recording.
    pub fn forget(&mut self) {
        (self.lines, self.shown_step) = (None, None);
    }

    /// Room for the longest listing of a recording, within reason, so that stepping moves nothing.
    pub fn height(&self, recording: &Recording) -> f32 {
        let games = (0..recording.trace.games().len()).take(4);
        let lines = games.map(|game| listing::lines(recording, game, self.tab).len()).max();
        LEAST_LINE_HEIGHT * lines.unwrap_or(0).clamp(15, 18) as f32 + 1.0
    }

    pub fn choices() -> impl Iterator<Item = (Tab, String)> {
        let languages = CodeLanguage::ALL.map(|language| (Tab::Code(language), language.name().to_owned()));
        [(Tab::Words, tr!("tracer-words"))].into_iter().chain(languages)
    }

    pub fn tabs(&mut self, ui: &mut Ui) {
        kit::tabs(ui, &mut self.tab, Self::choices());
    }

    pub fn copy_button(&self, ui: &mut Ui, moment: &Moment<'_>) {
        let game = moment.recording.game_at(moment.step);
        if let Tab::Code(language) = self.tab
            && listing::has_program(&moment.recording.trace.games()[game])
        {
            let button = Button::new(tr!("tracer-copy-program")).quiet();
            kit::copy_button(ui, button, || listing::program(moment.recording, game, language));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, moment: &Moment<'_>) {
        let key = (moment.recording.game_at(moment.step), self.tab, Language::current());
        self.lines.take_if(|(kept, _)| *kept != key);
        let (_, lines) =
            self.lines.get_or_insert_with(|| (key, listing::lines(moment.recording, key.0, key.1)));
        let texts = set(ui, lines, self.tab, rect.width() - GUTTER - VALUES);
        let used: f32 = texts.iter().map(|(_, text)| text.size().y).sum();
        let gap = ((rect.height() - used) / lines.len() as f32).floor().clamp(2.0, 14.0);
        let widest = texts.iter().map(|(indent, text)| indent + text.size().x).fold(0.0, f32::max);
        let frame = Frame::current(&moment.recording.outline, moment.step);
        let row = Row { moment, tab: self.tab, frame, gap, width: rect.width().max(GUTTER + widest) };
        let mut area = ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0);
        if self.shown_step.replace(moment.step.index()) != Some(moment.step.index()) {
            let current = lines.iter().position(|line| line.is_current(moment.step)).unwrap_or(0);
            let above: f32 = texts[..current].iter().map(|(_, text)| text.size().y + gap).sum();
            let hidden = (used + gap * lines.len() as f32 - rect.height()).max(0.0);
            area = area.vertical_scroll_offset((above - rect.height() / 2.0).round().clamp(0.0, hidden));
        }
        area.show(&mut ui.new_child(UiBuilder::new().id_salt("listing").max_rect(rect)), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            (1..)
                .zip(lines.iter().zip(texts))
                .for_each(|(number, (line, text))| row.show(ui, number, line, text));
        });
    }
}

/// Each line's indent and text. Sentences wrap to `width`, and code shrinks towards it.
fn set(ui: &Ui, lines: &[Line], tab: Tab, width: f32) -> Vec<(f32, Arc<Galley>)> {
    let longest = lines.iter().map(|line| line.text.chars().count()).max().unwrap_or(1) as f32;
    // Half sizes at most, or resizing the window would fill the glyph atlas.
    let size = ((width / (longest * CHARACTER_WIDTH) * 2.0).floor() / 2.0).clamp(11.0, font::CODE);
    let set = |line: &Line| match tab {
        Tab::Words => {
            let words = line.text.trim_start();
            let indent = INDENT * (line.text.len() - words.len()) as f32;
            let mut job =
                Text::new(words).size(if width < 260.0 { font::CAPTION } else { font::CONTROL }).job(ui);
            job.wrap.max_width = (width - indent).max(80.0);
            job.sections.iter_mut().for_each(|section| section.format.line_height = Some(18.0));
            (indent, ui.painter().layout_job(job))
        }
        Tab::Code(language) => {
            let mut job = kit::highlight(ui, &line.text, Syntax::from_name(language.name()));
            for section in &mut job.sections {
                (section.format.font_id.size, section.format.line_height) = (size, None);
            }
            (0.0, ui.painter().layout_job(job))
        }
    };
    lines.iter().map(set).collect()
}

struct Row<'a, 'b> {
    moment: &'b Moment<'a>,
    tab: Tab,
    frame: Option<Frame<'a>>,
    gap: f32,
    width: f32,
}

impl Row<'_, '_> {
    fn show(&self, ui: &mut Ui, number: usize, line: &Line, (indent, text): (f32, Arc<Galley>)) {
        let (palette, step) = (kit::palette(ui), self.moment.step);
        let (rect, response) =
            ui.allocate_exact_size(vec2(self.width, text.size().y + self.gap), Sense::hover());
        let mark = match () {
            () if line.is_current(step) => {
                ui.painter().rect_filled(rect, 5, palette.focus_fill);
                Some(("▶", palette.focus, tr!("tracer-line-current", number = number)))
            }
            () if line.is_waiting(step) => {
                Some(("▷", palette.muted, tr!("tracer-line-waiting", number = number)))
            }
            () => None,
        };
        let at = |x: f32| pos2(rect.left() + x, rect.center().y);
        paint::index(ui, at(19.0), Align2::RIGHT_CENTER, number);
        if let Some((sign, colour, name)) = mark {
            ui.painter().text(at(28.0), Align2::CENTER_CENTER, sign, font::regular(9.0), colour);
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
        }
        let place = Align2::LEFT_CENTER.anchor_size(at(GUTTER + indent), text.size());
        ui.new_child(UiBuilder::new().id_salt(number).max_rect(place)).add(Label::new(text));
        if let Some(value) = variables::beside(line, self.tab, step, self.frame.as_ref()) {
            self.value(ui, rect.with_min_x(place.right() + 12.0).shrink2(vec2(4.0, 0.0)), number, &value);
        }
    }

    /// At the right of `room`: with its name if that fits, and otherwise without.
    fn value(&self, ui: &mut Ui, room: Rect, number: usize, value: &str) {
        let font = font::mono_bold(11.5);
        let whole = paint::fitted(ui, value, font.clone(), room.width());
        let bare =
            || paint::fitted(ui, value.rsplit(" = ").next().unwrap_or(value), font.clone(), room.width());
        let text = if whole.elided { bare() } else { whole };
        let place = Align2::RIGHT_CENTER.anchor_size(room.right_center(), text.size());
        if room.contains_rect(place.shrink2(vec2(0.5, 4.0))) {
            ui.painter().galley(place.min, text, kit::palette(ui).focus);
            let response = ui.interact(place, ui.scope_id().with(("value", number)), Sense::hover());
            response.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Label,
                    true,
                    tr!("tracer-line-holds", number = number, value = value),
                )
            });
        }
    }
}
