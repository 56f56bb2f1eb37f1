//! How each live widget is drawn. A family lists its drawing functions in its own `DRAWINGS`.

mod card;
pub mod exercises;
mod figure;
mod footer;
pub mod further;
pub mod graphs;
mod hints;
pub mod lab;
mod live;
pub mod nim;
mod outcome;
mod pair_grid;
mod pieces;
pub mod play;
mod steps;
mod store;
pub mod tracing;
pub mod values;

use std::any::Any;

pub use card::Card;
use eframe::egui::Ui;
pub use hints::{hint_label, show_stages};
pub use store::LiveWidgets;

use crate::lesson::widgets::{Build, Widget};

const FAMILIES: [&[Drawing]; 8] = [
    play::DRAWINGS,
    tracing::DRAWINGS,
    lab::DRAWINGS,
    exercises::DRAWINGS,
    graphs::DRAWINGS,
    nim::DRAWINGS,
    values::DRAWINGS,
    further::DRAWINGS,
];

/// Draws the inside of a widget's card. The page draws its frame, prompt, caption and hints.
pub trait Draw: Build {
    /// What only the window needs, such as a `Job` or what is hovered; `()` for nothing. Reset drops it.
    type View: Default + 'static;

    fn draw(&mut self, ui: &mut Ui, view: &mut Self::View, card: &mut Card<'_>);
}

/// A widget's line in the list of drawings.
pub struct Drawing {
    name: &'static str,
    draw: fn(&mut dyn Widget, &mut Ui, &mut AnyView, &mut Card<'_>),
}

type AnyView = Option<Box<dyn Any>>;

impl Drawing {
    pub const fn of<W: Draw>() -> Self {
        Self { name: W::NAME, draw: draw::<W> }
    }

    pub fn find(name: &str) -> Option<&'static Self> {
        FAMILIES.into_iter().flatten().find(|drawing| drawing.name == name)
    }
}

fn draw<W: Draw>(widget: &mut dyn Widget, ui: &mut Ui, view: &mut AnyView, card: &mut Card<'_>) {
    let view = view.get_or_insert_with(|| Box::new(W::View::default()));
    if let (Some(widget), Some(view)) = ((widget as &mut dyn Any).downcast_mut::<W>(), view.downcast_mut()) {
        widget.draw(ui, view, card);
    }
}
