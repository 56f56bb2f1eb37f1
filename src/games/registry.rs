//! Every game that the notation can name.

use std::sync::{PoisonError, RwLock};

use super::{Scanner, Sources, euclid, graph, nim, octal, rule, split, staircase, subtract, wythoff};
use crate::text::Message;
use crate::theory::{Game, GameRef, Result, Work};

pub static GAMES: &[Entry] = &[
    nim::ENTRY,
    staircase::ENTRY,
    subtract::ENTRY,
    split::ENTRY,
    euclid::ENTRY,
    wythoff::ENTRY,
    octal::KAYLES,
    octal::ENTRY,
    octal::GRUNDY,
    graph::ENTRY,
    rule::ENTRY,
];

static ADDED: RwLock<Vec<&Entry>> = RwLock::new(Vec::new());

#[derive(Debug)]
pub struct Entry {
    pub keyword: &'static str,
    pub title: fn() -> Message,
    /// A small position to start from.
    pub example: &'static str,
    pub build: Build,
    /// What `judge` prints for a win and for a loss.
    pub verdicts: [&'static str; 2],
}

#[derive(Debug)]
pub enum Build {
    Plain(fn() -> GameRef),
    /// From what follows a colon.
    Read(fn(&mut Scanner<'_>, &Sources, &Work) -> Result<GameRef>),
}

impl Entry {
    pub const fn new(
        keyword: &'static str,
        title: fn() -> Message,
        example: &'static str,
        build: Build,
    ) -> Self {
        Self { keyword, title, example, build, verdicts: ["Yes", "No"] }
    }
}

/// Adds a game that is written outside this crate.
pub fn register(entry: &'static Entry) {
    ADDED.write().unwrap_or_else(PoisonError::into_inner).push(entry);
}

pub fn all() -> impl Iterator<Item = &'static Entry> {
    GAMES.iter().chain(ADDED.read().unwrap_or_else(PoisonError::into_inner).clone())
}

pub fn find(keyword: &str) -> Option<&'static Entry> {
    all().find(|entry| entry.keyword == keyword)
}

/// The entry that made a game.
pub fn entry_of(game: &dyn Game) -> &'static Entry {
    find(game.keyword()).unwrap_or(&GAMES[0])
}
