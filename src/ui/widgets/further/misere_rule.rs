use eframe::egui::{Sense, StrokeKind, Ui, vec2};

use crate::lesson::widgets::Tone;
use crate::lesson::widgets::further::misere_rule::{Case, LARGEST, MisereRule};
use crate::lesson::widgets::written::listed;
use crate::ui::boards::{Board, BoardEvent, Mode};
use crate::ui::kit::{self, Button, CONTROL_RADIUS, NodeShape, Text};
use crate::ui::widgets::footer::footer;
use crate::ui::widgets::{Card, Draw, figure};
use crate::{msg, tr};

impl Draw for MisereRule {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), card: &mut Card<'_>) {
        figure::panes(ui, |ui, pane| if pane == 0 { piles(ui, self) } else { cases(ui, self.case()) });
        let after = self.next().map(|chosen| self.piles.after(&chosen));
        let sizes: Vec<u64> = after.as_ref().unwrap_or(&self.piles).sizes().collect();
        let button = Button::new(tr!("further-move-to", after = listed(&sizes, ", ")))
            .primary()
            .enabled(after.is_some());
        let mut played = false;
        footer(ui, &Tone::Plain.says(self.argument()), &[], |ui| played = button.show(ui).clicked());
        card.verdict(ui, NodeShape::of_outcome(self.outcome()));
        if let Some(after) = after.filter(|_| played) {
            self.piles = after;
            ui.request_repaint();
        }
    }
}

fn piles(ui: &mut Ui, rule: &mut MisereRule) {
    let marks = Vec::from_iter(rule.next());
    let event = Board::new(&rule.piles, Mode::View).steppers(0..=LARGEST).marks(&marks).show(ui).event;
    if let Some(BoardEvent::Edit(edit)) = event
        && let Ok(edited) = edit.apply(&rule.piles)
    {
        rule.piles = edited;
    }
}

fn cases(ui: &mut Ui, current: Case) {
    let palette = kit::palette(ui);
    ui.spacing_mut().item_spacing.y = 0.0;
    for case in Case::ALL {
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 28.0));
        let mut text = Text::new(case.name()).muted();
        if case == current {
            ui.painter().rect(
                rect,
                CONTROL_RADIUS,
                palette.focus_fill,
                (1.0, palette.focus),
                StrokeKind::Inside,
            );
            text = Text::new(case.name()).bold();
            kit::describe(
                &ui.interact(rect, id, Sense::hover()),
                msg!("further-case-applies", case = case.name()),
            );
        }
        let galley = ui.painter().layout_job(text.job(ui));
        ui.painter().galley(rect.left_center() + vec2(10.0, -galley.size().y / 2.0), galley, palette.ink);
    }
}
