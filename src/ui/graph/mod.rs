//! Draws a laid-out graph: named nodes, arrows, values and tokens.

mod arrow;
mod node;

use std::sync::Arc;

pub use arrow::{Arrow, bow};
use eframe::egui::{
    Id, Pos2, Rect, Response, Role, ScrollArea, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
pub use node::GraphNode;

use super::kit::{self, NodeShape};
use crate::diagram::{EASY_SCALE, Figure, Layout, Point};
use crate::msg;
use crate::text::{Message, all_of};

const NODE_HEIGHT: f32 = 38.0;
const SCROLL_BAR_ROOM: f32 = 8.0;

#[must_use]
pub struct GraphView<'a> {
    layout: &'a Layout,
    nodes: Vec<GraphNode>,
    arrow: Box<dyn Fn(usize, usize) -> Arrow + 'a>,
    draggable: bool,
    zoom: f32,
}

pub struct GraphResponse {
    /// One for each node. Its `rect` is where the node is.
    pub nodes: Vec<Response>,
    /// The line of each edge of the layout.
    pub arrows: Vec<Vec<Pos2>>,
    pub rect: Rect,
}

impl GraphResponse {
    pub fn clicked(&self) -> Option<usize> {
        self.nodes.iter().position(Response::clicked)
    }

    /// The node under the pointer, or else the one that has the keyboard.
    pub fn pointed(&self) -> Option<usize> {
        self.nodes
            .iter()
            .position(Response::hovered)
            .or_else(|| self.nodes.iter().position(Response::has_focus))
    }
}

impl<'a> GraphView<'a> {
    /// One of `nodes` for each node of the layout.
    pub fn new(layout: &'a Layout, nodes: impl IntoIterator<Item = GraphNode>) -> Self {
        let (nodes, arrow) = (nodes.into_iter().collect(), Box::new(|_, _| Arrow::Plain));
        Self { layout, nodes, arrow, draggable: false, zoom: 1.0 }
    }

    /// How the arrow between two nodes looks. Pointing at a node brings out its plain arrows anyway.
    pub fn arrows(self, arrow: impl Fn(usize, usize) -> Arrow + 'a) -> Self {
        Self { arrow: Box::new(arrow), ..self }
    }

    /// Lets a small graph grow, up to this many times, to fill its room.
    pub fn zoom(self, most: f32) -> Self {
        Self { zoom: most, ..self }
    }

    /// Clickable nodes report drags too.
    pub fn draggable(self) -> Self {
        Self { draggable: true, ..self }
    }

    /// Takes the width that there is, and the height that it needs: about `most_height` at most.
    pub fn show(self, ui: &mut Ui, most_height: f32) -> GraphResponse {
        let room = vec2(ui.available_width().max(1.0), most_height);
        let id = ui.next_auto_id().with("graph");
        let mut figure = self.figure(ui, id, room);
        // Rather than shrink its nodes further, a graph on a page grows and scrolls sideways.
        if figure.scale < EASY_SCALE {
            figure = self.figure(ui, id.with("enlarged"), room * (EASY_SCALE / figure.scale).min(4.0));
        }
        let size = vec2(figure.size.x.max(room.x), figure.size.y);
        let draw = |ui: &mut Ui| {
            let (_, rect) = ui.allocate_space(size);
            self.draw(ui, id, rect, &figure)
        };
        if size.x > room.x + 1.0 { kit::sideways(ui, id, draw) } else { draw(ui) }
    }

    /// Fits into `rect`, and takes no room in the layout.
    pub fn show_at(self, ui: &Ui, rect: Rect, id: Id) -> GraphResponse {
        let figure = self.figure(ui, id, rect.size());
        self.draw(ui, id, rect, &figure)
    }

    /// Gives `contents` the view and `rect` to show it at, or a larger one that scrolls if it needs that.
    pub fn within<R>(
        self,
        ui: &mut Ui,
        rect: Rect,
        id: Id,
        contents: impl FnOnce(&Ui, Self, Rect) -> R,
    ) -> R {
        let room = self.layout.readable_room(Point::new(rect.width(), rect.height()), self.node_size());
        let size = vec2(room.x, room.y);
        if size == rect.size() {
            return contents(ui, self, rect);
        }
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(id).max_rect(rect));
        let scrolls = [size.x > rect.width(), size.y > rect.height()];
        let bars = SCROLL_BAR_ROOM * vec2(scrolls[1].into(), scrolls[0].into());
        let inside = |ui: &mut Ui| {
            let (_, rect) = ui.allocate_space(size);
            contents(ui, self, Rect::from_min_size(rect.min, size - bars))
        };
        ScrollArea::new(scrolls).id_salt(id).auto_shrink(false).show(ui, inside).inner
    }

    fn node_size(&self) -> Point {
        Point::new(self.nodes.iter().map(GraphNode::width).fold(NODE_HEIGHT, f32::max), NODE_HEIGHT)
    }

    /// Routing is too slow for every frame, so the figure is kept until its layout or size changes.
    fn figure(&self, ui: &Ui, id: Id, room: Vec2) -> Arc<Figure> {
        let node_size = self.node_size();
        let key = (self.layout.fingerprint(), room, [node_size.x, self.zoom]);
        let kept = ui.data(|data| data.get_temp::<((u64, Vec2, [f32; 2]), Arc<Figure>)>(id));
        kept.filter(|(kept, _)| *kept == key).map(|(_, figure)| figure).unwrap_or_else(|| {
            let room = Point::new(room.x, room.y);
            let figure = Arc::new(self.layout.fit(room, node_size).enlarged(room, self.zoom));
            ui.data_mut(|data| data.insert_temp(id, (key, figure.clone())));
            figure
        })
    }

    fn draw(&self, ui: &Ui, id: Id, rect: Rect, figure: &Figure) -> GraphResponse {
        kit::describe(&ui.interact(rect, id, Sense::hover()), self.summary());
        let corner = rect.center() - vec2(figure.size.x, figure.size.y) / 2.0;
        let place = |point: &Point| corner + vec2(point.x, point.y);
        let node_size = vec2(figure.node_size.x, figure.node_size.y);
        let nodes = figure.centres.iter().take(self.nodes.len()).enumerate().map(|(node, centre)| {
            self.interact(ui, id.with(node), Rect::from_center_size(place(centre), node_size), node)
        });
        let arrows = figure.arrows.iter().map(|line| line.iter().map(place).collect());
        let response = GraphResponse { nodes: nodes.collect(), arrows: arrows.collect(), rect };
        if ui.is_rect_visible(rect) {
            self.paint(ui, &response, figure.scale);
        }
        for node in &response.nodes {
            kit::focus_ring(ui, node, kit::CONTROL_RADIUS);
        }
        response
    }

    fn interact(&self, ui: &Ui, id: Id, rect: Rect, index: usize) -> Response {
        let node = &self.nodes[index];
        let (sense, role) = match node.clickable {
            true if self.draggable => (Sense::click_and_drag(), Role::Button),
            true => (Sense::click(), Role::Button),
            false => (Sense::hover(), Role::Label),
        };
        let response = ui.interact(rect, id, sense);
        response.widget_info(|| WidgetInfo::labeled(role, ui.is_enabled(), self.name_of(index)));
        if node.clickable {
            response.on_hover_cursor(eframe::egui::CursorIcon::PointingHand)
        } else {
            response
        }
    }

    fn paint(&self, ui: &Ui, response: &GraphResponse, scale: f32) {
        let pointed = response.pointed();
        let looks = self.layout.edges().iter().map(|&(from, to)| match (self.arrow)(from, to) {
            Arrow::Plain | Arrow::Faint if pointed == Some(from) => Arrow::Strong,
            look => look,
        });
        let mut arrows: Vec<_> = looks.zip(&response.arrows).collect();
        arrows.sort_by_key(|(look, _)| *look);
        for (look, line) in arrows {
            look.paint(ui.painter(), line, scale);
        }
        for (node, response) in self.nodes.iter().zip(&response.nodes) {
            node.paint(ui.painter(), response, self.layout.is_row());
        }
    }

    /// What the node says of itself, and where its arrows lead.
    fn name_of(&self, index: usize) -> Message {
        let leaving = self.layout.edges().iter().filter(|(from, _)| *from == index);
        let targets: Vec<&str> = leaving.filter_map(|(_, to)| Some(self.nodes.get(*to)?.label())).collect();
        let node = &self.nodes[index];
        node.own_name().unwrap_or_else(|| match targets[..] {
            [] => msg!("diagram-node-end", node = node.described()),
            _ => msg!("diagram-node-moves", node = node.described(), targets = all_of(targets)),
        })
    }

    fn summary(&self) -> Message {
        let counts = msg!("diagram-summary", nodes = self.nodes.len(), edges = self.layout.edges().len());
        let lost: Vec<&str> =
            self.nodes.iter().filter(|node| node.shape() == NodeShape::P).map(GraphNode::label).collect();
        if lost.is_empty() { counts } else { counts.then(msg!("diagram-summary-p", nodes = all_of(lost))) }
    }
}
