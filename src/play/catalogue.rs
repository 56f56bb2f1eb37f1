//! The games that a menu offers, each with a small position to start from.

use crate::games::rule::gallery::{Example, GALLERY};
use crate::games::rule::{self, DRAFT, Rule};
use crate::games::{Entry, registry};
use crate::text::Message;
use crate::theory::Game;

#[derive(Clone, Debug)]
pub struct Offer {
    pub title: Message,
    pub line: String,
}

impl Offer {
    /// The registry's games, with the gallery in place of a rule.
    pub fn ready_made() -> impl Iterator<Item = Self> {
        let built_in = registry::all().filter(|entry| entry.keyword != rule::ENTRY.keyword);
        built_in.map(Self::built_in).chain(GALLERY.iter().map(Self::from_gallery))
    }

    /// The rule lab's draft.
    pub fn own_rule() -> Self {
        Self { title: (rule::ENTRY.title)(), line: format!("{DRAFT} 7 12") }
    }

    /// The offer that a game goes under.
    pub fn of(game: &dyn Game) -> Self {
        match game.downcast::<Rule>() {
            Some(rule) => rule.example().map_or_else(Self::own_rule, Self::from_gallery),
            None => Self::built_in(registry::entry_of(game)),
        }
    }

    fn built_in(entry: &Entry) -> Self {
        Self { title: (entry.title)(), line: entry.example.to_owned() }
    }

    fn from_gallery(example: &Example) -> Self {
        Self { title: (example.title)(), line: format!("rule:@{} {}", example.name, example.parts) }
    }
}
