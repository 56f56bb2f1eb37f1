//! The rule lab: type a game's moves, and see its table, its pattern and whether a guess holds.

mod document;
mod help;
mod scripts;

use document::Document;
use eframe::egui::{Context, Key, Modifiers, ScrollArea, Ui, UiBuilder, vec2};

use super::Shared;
use crate::games::rule::DRAFT;
use crate::lab::Form;
use crate::learner::{Destination, LabSource};
use crate::text::Message;
use crate::theory::Position;
use crate::ui::kit::{self, Button, GAP, Shortcut, ShortcutHelp};
use crate::ui::script::{LINE_HEIGHT, ScriptView};
use crate::ui::sequence::up_to_field;
use crate::{msg, tr};

/// Narrower windows stack the two columns.
const LEAST_SIDE_BY_SIDE: f32 = 840.0;
const LEAST_ONE_TOOLBAR: f32 = 630.0;
const GUESS_HEIGHT: f32 = 204.0;
const MARGIN: f32 = 16.0;

#[derive(Clone, Copy)]
enum Command {
    Open,
    Save,
    Play,
}

const KEYS: &[Shortcut<Command>] = &[
    Shortcut::new(Command::Open, Modifiers::COMMAND, Key::O, || msg!("lab-open-key")).even_while_typing(),
    Shortcut::new(Command::Save, Modifiers::COMMAND, Key::S, || msg!("lab-save-key")).even_while_typing(),
    Shortcut::new(Command::Play, Modifiers::NONE, Key::F5, || msg!("lab-play")).even_while_typing(),
];

pub struct Lab {
    document: Document,
    script_view: ScriptView,
    shows_help: bool,
}

impl Lab {
    pub fn new(ctx: &Context, shared: &mut Shared) -> Self {
        Self {
            document: Document::new(ctx, shared.learner.scripts().clone()),
            script_view: ScriptView::default(),
            shows_help: false,
        }
    }

    pub fn open(&mut self, ctx: &Context, _: &mut Shared, source: &LabSource) {
        self.document.open(ctx, source);
    }

    /// Whatever was opened has become the open script.
    pub fn here(&self) -> Destination {
        Destination::Lab(LabSource::Draft)
    }

    pub fn shortcuts() -> Vec<ShortcutHelp> {
        kit::shortcut_help(KEYS)
    }

    pub fn show(&mut self, ui: &mut Ui, _: &mut Shared) {
        match kit::pressed(ui, KEYS) {
            Some(Command::Open) => self.document.ask_to_open(ui),
            Some(Command::Save) => self.document.ask_to_save(ui),
            Some(Command::Play) => self.play(ui),
            None => {}
        }
        self.document.poll(ui);
        self.script_view.update(ui, &self.document.input, DRAFT);
        let area = ui.available_rect_before_wrap();
        if area.width() < LEAST_SIDE_BY_SIDE {
            ScrollArea::vertical().auto_shrink(false).content_margin(MARGIN).show(ui, |ui| {
                // The finding stays in view under the script, and the guess goes next to the table.
                self.script(ui, 0.0);
                self.results_column(ui, 700.0);
                ui.add_space(4.0);
                self.guess(ui);
            });
            return;
        }
        let split = area.left() + MARGIN + (0.33 * area.width()).clamp(380.0, 560.0) + GAP / 2.0;
        let (left, right) =
            area.shrink2(vec2(MARGIN - GAP / 2.0, MARGIN - GAP / 2.0)).split_left_right_at_x(split);
        let height = area.height() - 2.0 * MARGIN;
        for (rect, column) in
            [(left, Self::script_column as fn(&mut Self, &mut Ui, f32)), (right, Self::results_column)]
        {
            let ui = &mut ui.new_child(UiBuilder::new().id_salt(rect == left).max_rect(rect));
            ScrollArea::vertical()
                .auto_shrink(false)
                .content_margin(GAP / 2.0)
                .show(ui, |ui| column(self, ui, height));
        }
    }

    fn script_column(&mut self, ui: &mut Ui, height: f32) {
        self.script(ui, height - GUESS_HEIGHT - GAP);
        self.guess(ui);
    }

    /// The toolbar, the editor and the help, which fill `height` if that is enough for them.
    fn script(&mut self, ui: &mut Ui, height: f32) {
        let bottom = ui.cursor().top() + height;
        kit::row(ui, |ui| {
            self.document.buttons(ui);
            kit::toggle(ui, &mut self.shows_help, tr!("lab-help"));
        });
        ui.push_id("status", |ui| self.document.status(ui));
        ui.add_space(-4.0);
        let mut room = bottom - ui.cursor().top();
        let help_height = (0.55 * room).max(220.0);
        if self.shows_help {
            room -= help_height + GAP;
        }
        let (height, least) =
            ((room - 26.0).max(if height > 0.0 { 6.0 } else { 8.0 } * LINE_HEIGHT), 4.0 * LINE_HEIGHT);
        let typed =
            kit::card(ui, |ui| self.script_view.editor(ui, &mut self.document.input, height, least)).inner;
        self.document.take_typed(ui, typed);
        ui.add_space(4.0);
        if self.shows_help {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), help_height));
            help::show(ui, rect);
            ui.add_space(4.0);
        }
    }

    fn guess(&mut self, ui: &mut Ui) {
        kit::card(ui, |ui| {
            ui.set_min_height(GUESS_HEIGHT - 27.0);
            kit::card_title(ui, msg!("guess-title"));
            self.script_view.guess.show(ui, &mut self.document.input.guess, &mut self.script_view.view);
        });
    }

    fn results_column(&mut self, ui: &mut Ui, height: f32) {
        let bottom = ui.cursor().top() + height;
        let line = ui.available_rect_before_wrap();
        let error = ui.horizontal(|ui| self.extent_controls(ui)).inner;
        if line.width() < LEAST_ONE_TOOLBAR {
            kit::sides(ui, |_| (), |ui| self.actions(ui));
        } else {
            kit::sides(&mut ui.new_child(UiBuilder::new().max_rect(line)), |_| (), |ui| self.actions(ui));
        }
        ui.push_id("error", |ui| error.map(|error| kit::error_line(ui, error)));
        ui.add_space(-4.0);
        let least = if matches!(self.script_view.form(), Form::Piles | Form::PAIRS) { 600.0 } else { 360.0 };
        self.script_view.view.cards(ui, (bottom - ui.cursor().top()).max(least));
    }

    fn extent_controls(&mut self, ui: &mut Ui) -> Option<Message> {
        let (input, mut form) = (&mut self.document.input, self.script_view.form());
        let mut extent = input.extent(form);
        let error = up_to_field(ui, &mut extent.last);
        input.set_extent(extent);
        let name = |form| match form {
            Form::Piles => msg!("lab-form-piles"),
            Form::PAIRS => msg!("lab-form-pairs"),
            Form::Lists(length) => msg!("lab-form-lists", length = length),
        };
        let forms = [Form::Piles].into_iter().chain((1..=Form::LONGEST_LIST).map(Form::Lists));
        if kit::dropdown(ui, tr!("lab-form"), &mut form, forms.map(|form| (form, name(form)))).changed() {
            input.form = Some(form);
        }
        error
    }

    fn actions(&mut self, ui: &mut Ui) {
        self.script_view.view.export_buttons(ui);
        if Button::new(tr!("lab-play")).enabled(self.script_view.compiled().is_some()).show(ui).clicked() {
            self.play(ui);
        }
    }

    fn play(&self, ctx: &Context) {
        if let Some(compiled) = self.script_view.compiled() {
            let part = self
                .script_view
                .view
                .selected()
                .cloned()
                .unwrap_or_else(|| self.document.input.sample(compiled.form));
            kit::navigate(
                ctx,
                Destination::Playground(Position::of(compiled.game.clone(), [part]).to_string()),
            );
        }
    }
}
