//! A small position as the graph of all that play can reach.

use std::sync::Arc;

use eframe::egui::{Context, Ui};

use crate::diagram::{GameGraph, Layout};
use crate::msg;
use crate::theory::{Outcome, Position};
use crate::ui::graph::{Arrow, GraphNode, GraphView};
use crate::ui::kit::{self, Job};

const MOST_NODES: usize = 150;
const MOST_ARROWS: usize = 100;

#[derive(Default)]
pub struct GameGraphDialog {
    is_open: bool,
    position: Option<Arc<Position>>,
    drawing: Job<Drawing>,
    pointed: Option<usize>,
}

struct Drawing {
    graph: GameGraph,
    layout: Layout,
    has_arrows: bool,
}

impl GameGraphDialog {
    pub fn open(&mut self) {
        self.is_open = true;
    }

    /// Returns the position of a node that was clicked. `labels` is `None` for no answers, and else whether they are values.
    pub fn show(
        &mut self,
        ctx: &Context,
        position: &Arc<Position>,
        labels: Option<bool>,
    ) -> Option<Position> {
        if !self.is_open {
            return None;
        }
        if !self.position.as_ref().is_some_and(|drawn| Arc::ptr_eq(drawn, position)) {
            let position = self.position.insert(position.clone()).clone();
            self.drawing.start_in_background(ctx, move |work| {
                GameGraph::of(&position, MOST_NODES, work).map(Drawing::new)
            });
        }
        self.drawing.poll();
        let (width, mut chosen) = (if self.drawing.fresh().is_some() { 1240.0 } else { 480.0 }, None);
        let stays =
            kit::dialog(ctx, msg!("playground-game-graph"), width, |ui| chosen = self.contents(ui, labels));
        if !stays || chosen.is_some() {
            *self = Self::default();
        }
        chosen
    }

    fn contents(&mut self, ui: &mut Ui, labels: Option<bool>) -> Option<Position> {
        self.drawing.status(ui);
        let Drawing { graph, layout, has_arrows } = self.drawing.fresh()?;
        kit::muted(
            ui,
            if *has_arrows {
                msg!("playground-game-graph-note")
            } else {
                msg!("playground-game-graph-dense")
            },
        );
        let source = self.pointed.or(graph.start);
        let reached = source.and_then(|source| graph.nodes.get(source)).map_or(&[][..], |node| &node.targets);
        let nodes = graph.nodes.iter().enumerate().map(|(index, node)| {
            let drawn = match labels {
                Some(true) => GraphNode::solved(node),
                Some(false) => GraphNode::labelled(&node.label, node.outcome),
                None => GraphNode::unknown(&node.label),
            };
            drawn
                .clickable(true)
                .styled(|drawn| drawn.focus(source == Some(index)).lit(reached.contains(&index)))
        });
        let look = |from, to: usize| match source == Some(from) {
            true if labels.is_some() && graph.nodes[to].outcome == Outcome::P => Arrow::Lit,
            true => Arrow::Strong,
            false => Arrow::Faint,
        };
        let height = (ui.content_rect().height() - 200.0).max(240.0);
        let response = GraphView::new(layout, nodes).arrows(look).zoom(1.3).show(ui, height);
        if std::mem::replace(&mut self.pointed, response.pointed()) != self.pointed {
            ui.request_repaint();
        }
        Some(graph.nodes[response.clicked()?].position.clone())
    }
}

impl Drawing {
    fn new(graph: GameGraph) -> Self {
        let has_arrows = graph.edges().count() <= MOST_ARROWS;
        Self { layout: if has_arrows { graph.layout() } else { graph.shelves() }, graph, has_arrows }
    }
}
