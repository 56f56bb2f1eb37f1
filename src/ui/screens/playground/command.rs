//! What the playground's buttons and keys do.

use eframe::egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use super::Playground;
use crate::msg;
use crate::play::random_like;
use crate::ui::kit::{self, Shortcut, ShortcutHelp};

#[derive(Clone, Copy)]
pub(super) enum Command {
    Edit,
    Play,
    Undo,
    Redo,
    Random,
    Hint,
    ToggleAnswers,
}

const SHORTCUTS: &[Shortcut<Command>] = &[
    Shortcut::new(Command::Edit, Modifiers::NONE, Key::E, || msg!("playground-edit")),
    Shortcut::new(Command::Play, Modifiers::NONE, Key::P, || msg!("playground-play")),
    Shortcut::new(Command::Undo, Modifiers::COMMAND, Key::Z, || msg!("board-undo")),
    Shortcut::new(Command::Redo, Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z, || {
        msg!("playground-redo")
    }),
    Shortcut::new(Command::Redo, Modifiers::COMMAND, Key::Y, || msg!("playground-redo")),
    Shortcut::new(Command::Random, Modifiers::NONE, Key::R, || msg!("playground-random")),
    Shortcut::new(Command::Hint, Modifiers::NONE, Key::H, || msg!("page-hint")),
    Shortcut::new(Command::ToggleAnswers, Modifiers::NONE, Key::A, || msg!("board-show-answers")),
];

pub(super) fn help() -> Vec<ShortcutHelp> {
    let line = |modifiers, keys: &[Key], label| ShortcutHelp {
        keys: keys.iter().map(|&key| KeyboardShortcut::new(modifiers, key)).collect(),
        label,
    };
    let arrows = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
    let mut lines = kit::shortcut_help(SHORTCUTS);
    lines.extend([
        line(Modifiers::NONE, &arrows, msg!("playground-keys-aim")),
        line(Modifiers::NONE, &[Key::Enter], msg!("playground-keys-move")),
        line(Modifiers::COMMAND, &[Key::V], msg!("playground-keys-paste")),
    ]);
    lines.extend(kit::shortcut_help(super::graph_editor::SHORTCUTS));
    lines
}

impl Playground {
    pub(super) fn follow_keys(&mut self, ctx: &Context) {
        if let Some(command) = kit::pressed(ctx, SHORTCUTS) {
            self.focuses_board = matches!(command, Command::Play);
            self.obey(ctx, command);
        }
        if ctx.text_edit_focused() || ctx.memory(|memory| memory.top_modal_layer().is_some()) {
            return;
        }
        let pasted = |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
        if let Some(text) = ctx.input(|input| input.events.iter().find_map(pasted)) {
            self.bar.open(ctx, &text.trim().replace(['\r', '\n'], " "));
        }
    }

    pub(super) fn obey(&mut self, ctx: &Context, command: Command) {
        let is_playing = self.session.setup().is_some();
        match command {
            Command::Edit if is_playing => {
                // A finished game leaves nothing to edit, so its starting position comes back.
                if self.live.is_over() {
                    self.session.rewind(0);
                }
                self.session.end_match();
            }
            Command::Play if !is_playing => {
                self.editor.close();
                self.session.begin(self.setup);
            }
            Command::Edit | Command::Play => {}
            Command::Undo => self.session.undo(),
            Command::Redo => self.session.redo(),
            Command::Random => {
                self.session.set(random_like(self.session.position(), &mut fastrand::Rng::new()))
            }
            Command::Hint => self.hinted = self.can_hint().then(|| self.session.revision()),
            Command::ToggleAnswers => *self.answers_switch() ^= true,
        }
        self.note_change(ctx);
        ctx.request_repaint();
    }

    pub(super) fn can_hint(&self) -> bool {
        let waits = self.session.setup().is_some() && self.session.computer_to_move().is_none();
        waits && self.live.analysis().is_some_and(|analysis| !analysis.is_over)
    }
}
