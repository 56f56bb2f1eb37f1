//! The buttons that move through time.

use eframe::egui::Ui;

use super::view::Focus;
use super::{TraceView, timeline};
use crate::text::{Message, grouped};
use crate::theory::trace::Trace;
use crate::tracer::{Command, Player, SPEEDS, Stride};
use crate::ui::kit::{self, Button};
use crate::{msg, tr};

impl TraceView {
    /// In a row. A lesson's tracer is `brief`, and does without Over and Out.
    pub fn buttons(&mut self, ui: &mut Ui, trace: &Trace, player: &mut Player, brief: bool) {
        let play = if player.is_playing() { msg!("tracer-pause") } else { msg!("tracer-play") };
        let buttons: [(Command, Message, Message); 7] = [
            (Command::Start, msg!("tracer-start"), msg!("tracer-key-start")),
            (Command::Back, msg!("tracer-back"), msg!("tracer-key-back")),
            (Command::PlayOrPause, play, msg!("tracer-key-play")),
            (Command::Step, msg!("tracer-step"), msg!("tracer-key-step")),
            (Command::Over, msg!("tracer-over"), msg!("tracer-key-over")),
            (Command::Out, msg!("tracer-out"), msg!("tracer-key-out")),
            (Command::End, msg!("tracer-end"), msg!("tracer-key-end")),
        ];
        ui.spacing_mut().item_spacing.x = 6.0;
        for (command, label, tip) in buttons {
            let goes_on = !matches!(command, Command::Start | Command::Back | Command::End);
            let button = match command {
                Command::Over | Command::Out if brief => continue,
                Command::PlayOrPause => Button::new(label).primary().min_width(68.0),
                _ => Button::new(label),
            };
            // At either end of the trace a button stays enabled, so that it keeps the keyboard.
            let response = button.enabled(!goes_on || player.question(trace).is_none()).show(ui);
            if command == Command::Step && self.focus.take_if(|focus| *focus == Focus::Step).is_some() {
                response.request_focus();
            }
            if response.on_hover_text(tip.to_string()).clicked() {
                self.obey(ui, trace, player, command);
            }
        }
    }

    pub fn stride(ui: &mut Ui, player: &mut Player) {
        kit::dropdown(
            ui,
            tr!("tracer-stride"),
            &mut player.stride,
            Stride::ALL.map(|stride| (stride, stride.name())),
        );
    }

    /// The timeline and the speed, leaving `spare` points of the row.
    pub fn timeline(ui: &mut Ui, trace: &Trace, player: &mut Player, spare: f32) {
        let label = |speed: f64| format!("{}×", if speed < 1.0 { speed.to_string() } else { grouped(speed) });
        let speed_width = Button::new(format!("{} ▾", label(SPEEDS[player.speed]))).size(ui).x;
        let width = (ui.available_size_before_wrap().x - speed_width - spare - 12.0).max(60.0);
        timeline::show(ui, width, trace, player);
        let speeds = SPEEDS.into_iter().map(label).enumerate();
        kit::dropdown(ui, tr!("tracer-speed"), &mut player.speed, speeds);
    }
}
