//! The game graph, in place of the call tree: each position once.

use std::sync::Arc;

use eframe::egui::{Context, Rect, Ui, UiBuilder};

use super::{Moment, TraceView};
use crate::msg;
use crate::text::grouped;
use crate::theory::trace::Action;
use crate::tracer::{Cell, MOST_GRAPH_EDGES, MOST_GRAPH_NODES, PositionGraph, Recording, words};
use crate::ui::graph::{Arrow, GraphNode, GraphView};
use crate::ui::kit::{self, Job};

/// The layout cannot be interrupted, and for more calls than this it would hold up a frame.
const MOST_CALLS_IN_FRAME: usize = 64;

impl TraceView {
    pub fn graph(&mut self, ui: &mut Ui, rect: Rect, moment: &Moment<'_>) {
        let Some(recording) = &self.recording else { return };
        let job = self.graph.get_or_insert_with(|| lay_out(ui, recording.clone()));
        job.poll();
        let note = UiBuilder::new().max_rect(rect);
        match job.fresh() {
            Some(Some(graph)) => show(ui, rect, moment, graph),
            Some(None) => {
                let count = grouped(recording.trace.nodes().len());
                let why = msg!(
                    "tracer-graph-too-large",
                    count = count,
                    most = MOST_GRAPH_NODES,
                    arrows = MOST_GRAPH_EDGES
                );
                kit::muted(&mut ui.new_child(note), why);
            }
            None => job.status(&mut ui.new_child(note)),
        }
    }
}

fn lay_out(ctx: &Context, recording: Arc<Recording>) -> Job<Option<PositionGraph>> {
    let (mut job, is_large) = (Job::default(), recording.trace.calls().len() > MOST_CALLS_IN_FRAME);
    job.start_sized(ctx, is_large, move |_| Ok(PositionGraph::of(&recording.trace)));
    job
}

fn show(ui: &mut Ui, rect: Rect, moment: &Moment<'_>, graph: &PositionGraph) {
    let (trace, step) = (&moment.recording.trace, moment.step);
    let stack: Vec<_> =
        std::iter::successors(step.call(), |call| call.parent()).map(|call| call.node()).collect();
    let mut lit: Vec<_> = stack.windows(2).map(|pair| (pair[1].index(), pair[0].index())).collect();
    if let (Some(from), Action::Try(attempt) | Action::Wait(attempt, _)) = (stack.first(), step.action()) {
        lit.extend(attempt.leaves().map(|to| (from.index(), to.index())));
    }
    let nodes = trace.nodes().map(|node| {
        let (label, cell) = (words::tight_label(node), Cell::of(node, step));
        let drawn = if let Cell::Known(value) = cell {
            GraphNode::valued(label, value)
        } else {
            GraphNode::unknown(label)
        };
        drawn.clickable(true).styled(|shape| {
            let shape = shape.dashed(cell == Cell::Empty).waiting(stack.contains(&node));
            shape.focus(moment.is_current(node)).lit(moment.is_lit(node))
        })
    });
    let arrow = |from, to| match () {
        () if lit.contains(&(from, to)) => Arrow::Lit,
        () if graph.has_followed(from, to, step.index()) => Arrow::Plain,
        () => Arrow::Faint,
    };
    let drawn =
        GraphView::new(&graph.layout, nodes).arrows(arrow).show_at(ui, rect, ui.scope_id().with("graph"));
    for (response, node) in drawn.nodes.into_iter().zip(trace.nodes()) {
        moment.link(response, node);
    }
}
