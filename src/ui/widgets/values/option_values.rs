//! A graph, and under it the values that one of its nodes can reach.

use eframe::egui::Ui;

use crate::lesson::widgets::values::option_values::{OptionValues, Reach};
use crate::msg;
use crate::ui::graph::{Arrow, GraphNode, GraphView};
use crate::ui::kit;
use crate::ui::widgets::set_tiles::SetTiles;
use crate::ui::widgets::{Card, Draw, figure};

impl Draw for OptionValues {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), card: &mut Card<'_>) {
        if self.compares {
            let rules =
                [(Reach::OneMove, msg!("values-reach-one")), (Reach::AnyMoves, msg!("values-reach-any"))];
            kit::segmented(ui, &mut self.reach, rules);
        }
        if let Some(node) = show_graph(ui, self) {
            self.chosen = node;
        }
        SetTiles::new(&self.seen(), self.largest() + 2).scan(true).show(ui);
        card.header(ui, |ui| figure::equation(ui, self.equation()));
        figure::say(ui, self.sentence());
    }
}

fn show_graph(ui: &mut Ui, widget: &OptionValues) -> Option<usize> {
    let nodes = widget.graph.nodes.iter().enumerate().map(|(index, node)| {
        let is_chosen = index == widget.chosen;
        GraphNode::valued(&node.label, widget.number(index))
            .styled(|node| node.bad(widget.is_wrong(index)).focus(is_chosen).lit(widget.is_counted(index)))
            .clickable(true)
    });
    let arrow = |from, _| match widget.reach {
        _ if from == widget.chosen => Arrow::Lit,
        Reach::AnyMoves if widget.is_counted(from) => Arrow::Lit,
        _ => Arrow::Faint,
    };
    GraphView::new(&widget.layout, nodes).arrows(arrow).show(ui, 280.0).clicked()
}
