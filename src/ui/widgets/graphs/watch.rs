//! Graphs that give the reason for each label.

use eframe::egui::Ui;

use super::{arrow_for, node_of, show_chart};
use crate::lesson::widgets::graphs::ExplainedGraph;
use crate::msg;
use crate::ui::graph::Arrow;
use crate::ui::kit;
use crate::ui::widgets::footer::steady_sentence;
use crate::ui::widgets::steps::count_buttons;
use crate::ui::widgets::{Card, Draw};

impl Draw for ExplainedGraph {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), _: &mut Card<'_>) {
        let reason = self.reason();
        let is_current = |node| reason.as_ref().is_some_and(|reason| reason.node == node);
        let node = |node| {
            node_of(&self.chart, node, self.is_labelled(node))
                .clickable(self.step.is_none())
                .styled(|look| look.focus(is_current(node)))
        };
        let graph =
            show_chart(ui, &self.chart, node, |from, to| arrow_for(reason.as_ref(), Arrow::Lit, from, to));
        if let Some(node) = graph.clicked() {
            self.chosen = Some(node);
            ui.request_repaint();
        }
        kit::divider(ui);
        if let (Some(step), last) = (&mut self.step, self.chart.order.len()) {
            kit::row(ui, |ui| {
                *step = count_buttons(ui, *step, 0..=last, [msg!("widget-next"), msg!("graphs-all")])
                    .unwrap_or(*step);
                kit::muted(ui, msg!("widget-step-of", step = *step, count = last));
            });
        }
        let opening = if self.step.is_some() { msg!("graphs-begin") } else { msg!("graphs-choose-node") };
        steady_sentence(ui, reason.map_or(opening, |reason| reason.words), 2);
    }
}
