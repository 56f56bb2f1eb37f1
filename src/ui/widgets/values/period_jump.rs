//! The true values above those that a guessed period gives.

use eframe::egui::{Align2, Ui, vec2};

use crate::lesson::widgets::Tone;
use crate::lesson::widgets::values::period_jump::{MOST, PeriodJump};
use crate::msg;
use crate::text::all_of;
use crate::theory::limits::LARGEST_NUMBER;
use crate::ui::boards::paint;
use crate::ui::kit::{self};
use crate::ui::widgets::figure::{self};
use crate::ui::widgets::value_strip::ValueStrip;
use crate::ui::widgets::{Card, Draw};

const LINE: f32 = ValueStrip::height(2) + 44.0;

impl Draw for PeriodJump {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), _: &mut Card<'_>) {
        kit::row(ui, |ui| {
            figure::labelled_stepper(ui, msg!("values-jump-length"), &mut self.guess.length, 1..=MOST);
            figure::labelled_stepper(ui, msg!("values-jump-start"), &mut self.guess.start, 0..=MOST);
        });
        show_values(ui, self);
        figure::labelled_stepper(ui, msg!("values-jump-pile"), &mut self.pile, 0..=LARGEST_NUMBER);
        match self.judgement() {
            Ok(words) => figure::remark(ui, Tone::Good, words),
            Err(words) => figure::remark(ui, Tone::Bad, words),
        }
    }
}

fn show_values(ui: &mut Ui, jump: &PeriodJump) {
    let lines: i64 = if figure::is_wide(ui) { 1 } else { 2 };
    let across = 22 / lines;
    let summary = msg!("values-jump-summary", values = all_of((0..22).map(|pile| jump.value(pile))));
    let (area, _) = kit::picture(ui, vec2(ui.available_width(), LINE * lines as f32), summary);
    let strip = ValueStrip {
        corner: area.min + vec2(0.0, 22.0),
        pitch: area.width() / across as f32,
        wrap: Some((across, LINE)),
    };
    paint::note(ui, area.left_top(), Align2::LEFT_TOP, msg!("values-jump-rows"));
    let (start, length) = (jump.guess.start, jump.guess.length);
    for pile in 0..22 {
        let column = strip.column(pile as i64, 2);
        if (start..start + length).contains(&pile) {
            ui.painter().rect_filled(column, 0, kit::palette(ui).focus_fill);
        }
        if pile >= start && (pile - start).is_multiple_of(length) {
            ui.painter().vline(column.left(), column.y_range(), (1.0, kit::palette(ui).muted));
        }
        strip.compare(ui, pile as i64, [jump.value(pile), jump.guessed(pile)]);
    }
}
