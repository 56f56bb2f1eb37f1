//! The listing, with the current line and the lines on which callers wait.

use eframe::egui::{Align2, Label, Rect, Role, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2};

use super::Moment;
use crate::tr;
use crate::tracer::Recording;
use crate::tracer::listing::{self, CodeLanguage, Line};
use crate::ui::kit::{self, Button, Syntax, font};

const GUTTER: f32 = 38.0;
const LEAST_LINE_HEIGHT: f32 = 17.0;
const CHARACTER_WIDTH: f32 = 0.603;

/// Keeps its lines until the game or the language changes.
#[derive(Default)]
pub struct Code {
    pub language: CodeLanguage,
    lines: Option<((usize, CodeLanguage), Vec<Line>)>,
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
        let lines = games.map(|game| listing::lines(recording, game, self.language).len()).max();
        LEAST_LINE_HEIGHT * lines.unwrap_or(0).clamp(11, 18) as f32 + 1.0
    }

    pub fn tabs(&mut self, ui: &mut Ui) {
        kit::tabs(ui, &mut self.language, CodeLanguage::ALL.map(|language| (language, language.name())));
    }

    pub fn copy_button(&self, ui: &mut Ui, moment: &Moment<'_>) {
        let game = moment.recording.game_at(moment.step);
        if listing::has_program(&moment.recording.trace.games()[game]) {
            let button = Button::new(tr!("tracer-copy-program")).quiet();
            kit::copy_button(ui, button, || listing::program(moment.recording, game, self.language));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, moment: &Moment<'_>) {
        let key = (moment.recording.game_at(moment.step), self.language);
        self.lines.take_if(|(kept, _)| *kept != key);
        let (_, lines) =
            self.lines.get_or_insert_with(|| (key, listing::lines(moment.recording, key.0, key.1)));
        let longest = lines.iter().map(|line| line.text.chars().count()).max().unwrap_or(1) as f32;
        // Half sizes at most, or resizing the window would fill the glyph atlas.
        let size = (((rect.width() - GUTTER - 4.0) / (longest * CHARACTER_WIDTH) * 2.0).floor() / 2.0)
            .clamp(11.0, font::CODE);
        let height = (rect.height() / lines.len() as f32).floor().clamp(LEAST_LINE_HEIGHT, 22.0);
        let row = Row {
            moment,
            language: self.language,
            size,
            height,
            width: rect.width().max(GUTTER + longest * CHARACTER_WIDTH * size),
        };
        let has_moved = self.shown_step.replace(moment.step.index()) != Some(moment.step.index());
        let mut area = ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0);
        if has_moved {
            let current = lines.iter().position(|line| line.is_current(moment.step)).unwrap_or(0);
            let hidden = (lines.len() as f32 * height - rect.height()).max(0.0);
            let lines_above = (rect.height() / height / 2.0).floor();
            area = area.vertical_scroll_offset(((current as f32 - lines_above) * height).clamp(0.0, hidden));
        }
        area.show(&mut ui.new_child(UiBuilder::new().id_salt("listing").max_rect(rect)), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            (1..).zip(lines.iter()).for_each(|(number, line)| row.show(ui, number, line));
        });
    }
}

struct Row<'a, 'b> {
    moment: &'b Moment<'a>,
    language: CodeLanguage,
    size: f32,
    height: f32,
    width: f32,
}

impl Row<'_, '_> {
    fn show(&self, ui: &mut Ui, number: usize, line: &Line) {
        let palette = kit::palette(ui);
        let (rect, response) = ui.allocate_exact_size(vec2(self.width, self.height), Sense::hover());
        let mark = match () {
            () if line.is_current(self.moment.step) => {
                ui.painter().rect_filled(rect, 5, palette.focus_fill);
                Some(("▶", palette.focus, tr!("tracer-line-current", number = number)))
            }
            () if line.is_waiting(self.moment.step) => {
                Some(("▷", palette.muted, tr!("tracer-line-waiting", number = number)))
            }
            () => None,
        };
        let at = |x: f32| pos2(rect.left() + x, rect.center().y);
        ui.painter().text(
            at(19.0),
            Align2::RIGHT_CENTER,
            number,
            font::mono(self.size.min(12.5)),
            palette.muted,
        );
        if let Some((sign, colour, name)) = mark {
            ui.painter().text(at(28.0), Align2::CENTER_CENTER, sign, font::regular(9.0), colour);
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
        }
        let mut job = kit::highlight(ui, &line.text, Syntax::from_name(self.language.name()));
        for section in &mut job.sections {
            (section.format.font_id.size, section.format.line_height) = (self.size, None);
        }
        let text = Rect::from_min_max(at(GUTTER) - vec2(0.0, self.size * 0.66), rect.max);
        ui.new_child(UiBuilder::new().id_salt(number).max_rect(text)).add(Label::new(job).extend());
    }
}
