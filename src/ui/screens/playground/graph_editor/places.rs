//! Where the editor's nodes stand. Places go by name, so that they outlast undo.

use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::Context;

use crate::diagram::{Layout, Point};
use crate::games::graph::Graph;
use crate::theory::Rules;
use crate::ui::kit::Job;

#[derive(Default)]
pub struct Places {
    by_name: HashMap<String, Point>,
    /// Where the next new node goes, if the mouse has said.
    pub wanted: Option<Point>,
    /// The last layout, and the identity of its graph.
    layout: Option<(String, Arc<Layout>)>,
    /// That of the automatic layout, which says how much room the nodes need.
    extent: Point,
    tidying: Job<(Vec<(String, Point)>, Point)>,
}

impl Places {
    pub fn layout_for(&self, identity: &str) -> Option<&Arc<Layout>> {
        self.layout.as_ref().filter(|(known, _)| known == identity).map(|(_, layout)| layout)
    }

    pub fn keep_only_for(&mut self, identity: &str) {
        if self.layout_for(identity).is_none() {
            self.forget();
        }
    }

    /// The nodes are laid out afresh when they are next drawn.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    pub fn set(&mut self, name: &str, place: Point) {
        self.by_name.insert(name.to_owned(), place);
        self.layout = None;
    }

    /// Places a node that is being added to `graph`: where it is wanted, or else furthest from the others.
    pub fn add(&mut self, graph: &Graph, name: &str) {
        let taken: Vec<Point> =
            graph.list().names().filter_map(|name| self.by_name.get(name).copied()).collect();
        let room =
            |spot: &Point| taken.iter().map(|&other| (other - *spot).length()).fold(f32::INFINITY, f32::min);
        let spots = (1..10).flat_map(|x| (1..10).map(move |y| Point::new(x as f32 / 10.0, y as f32 / 10.0)));
        let place = self.wanted.take().or_else(|| spots.rev().max_by(|a, b| room(a).total_cmp(&room(b))));
        self.set(name, place.unwrap_or_default());
    }

    /// `None` while the automatic layout is being worked out.
    pub fn layout(&mut self, ctx: &Context, graph: &Graph) -> Option<Arc<Layout>> {
        if self.tidying.poll() {
            let (places, extent) = self.tidying.take()?;
            self.by_name.extend(places);
            self.extent = extent;
        }
        if self.layout_for(graph.identity()).is_none() {
            let edges: Vec<_> = graph.list().edges().collect();
            let Some(places) = graph.list().names().map(|name| self.by_name.get(name).copied()).collect()
            else {
                self.tidy(ctx, graph, edges);
                return None;
            };
            self.layout =
                Some((graph.identity().to_owned(), Layout::placed(places, edges, self.extent).into()));
        }
        self.layout_for(graph.identity()).cloned()
    }

    fn tidy(&mut self, ctx: &Context, graph: &Graph, edges: Vec<(usize, usize)>) {
        if self.tidying.is_running() || self.tidying.error().is_some() {
            return;
        }
        let names: Vec<String> = graph.list().names().map(str::to_owned).collect();
        // A small graph keeps to the middle, which leaves room to draw more.
        let spread = (0.45 + 0.035 * names.len() as f32).min(1.0);
        self.tidying.start_in_background(ctx, move |_| {
            let middle = Point::new(0.5, 0.5);
            let layout = Layout::layered(names.len(), edges.clone());
            let places = layout.unit_places().into_iter().map(|place| middle.towards(place, spread));
            Ok((names.iter().cloned().zip(places).collect(), layout.extent() * (1.0 / spread)))
        });
    }
}
