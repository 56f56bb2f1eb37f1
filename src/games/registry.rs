//! Every game that the notation can name.

use std::sync::Arc;

use super::euclid::Euclid;
use super::graph::{EdgeList, Graph};
use super::nim::Nim;
use super::notation::{Scanner, closing_bracket, read_set_from};
use super::octal::{Code, Octal};
use super::split::Split;
use super::staircase::Staircase;
use super::subtract::Subtract;
use super::wythoff::Wythoff;
use super::{Sources, files, quoted, rule};
use crate::msg;
use crate::text::{Message, excerpt};
use crate::theory::{Error, Game, GameRef, Result, Work};

/// A graph file may hold a million edges between long names.
const MOST_GRAPH_BYTES: u64 = 64 << 20;

#[derive(Debug)]
pub struct Entry {
    pub keyword: &'static str,
    pub title: fn() -> Message,
    /// A small position to start from.
    pub example: &'static str,
    pub(super) build: Build,
}

#[derive(Debug)]
pub(super) enum Build {
    Plain(fn() -> GameRef),
    /// From what follows a colon.
    Read(fn(&mut Scanner<'_>, &Sources, &Work) -> Result<GameRef>),
}

pub static GAMES: [Entry; 11] = [
    Entry {
        keyword: "nim",
        title: || msg!("game-nim"),
        example: "nim 3 4 5",
        build: Build::Plain(|| Arc::new(Nim)),
    },
    Entry {
        keyword: "staircase",
        title: || msg!("game-staircase"),
        example: "staircase 2 4 3 1 5",
        build: Build::Plain(|| Arc::new(Staircase)),
    },
    Entry {
        keyword: "subtract",
        title: || msg!("game-subtract"),
        example: "subtract:2,5 7 12 10",
        build: Build::Read(subtract),
    },
    Entry {
        keyword: "split",
        title: || msg!("game-split"),
        example: "split 2 3",
        build: Build::Plain(|| Arc::new(Split)),
    },
    Entry {
        keyword: "euclid",
        title: || msg!("game-euclid"),
        example: "euclid 25 7",
        build: Build::Plain(|| Arc::new(Euclid)),
    },
    Entry {
        keyword: "wythoff",
        title: || msg!("game-wythoff"),
        example: "wythoff 9 7",
        build: Build::Plain(|| Arc::new(Wythoff::default())),
    },
    Entry {
        keyword: "kayles",
        title: || msg!("game-kayles"),
        example: "kayles 7 5",
        build: Build::Plain(|| Arc::new(Octal::kayles())),
    },
    Entry {
        keyword: "octal",
        title: || msg!("game-octal"),
        example: "octal:0.07 9 6",
        build: Build::Read(octal),
    },
    Entry {
        keyword: "grundy",
        title: || msg!("game-grundy"),
        example: "grundy 8 6",
        build: Build::Plain(|| Arc::new(Octal::grundy())),
    },
    Entry {
        keyword: "graph",
        title: || msg!("game-graph"),
        example: "graph:{a>b,a>c,b>d,b>e,c>e,d>e,d>f,e>f} a b",
        build: Build::Read(graph),
    },
    Entry {
        keyword: "rule",
        title: || msg!("game-rule"),
        example: "rule:@lasker 3 5",
        build: Build::Read(script),
    },
];

pub fn find(keyword: &str) -> Option<&'static Entry> {
    GAMES.iter().find(|entry| entry.keyword == keyword)
}

/// The entry that made a game.
pub fn entry_of(game: &dyn Game) -> &'static Entry {
    game.name().split(':').next().and_then(find).unwrap_or(&GAMES[0])
}

fn subtract(scanner: &mut Scanner<'_>, _: &Sources, work: &Work) -> Result<GameRef> {
    Ok(Arc::new(Subtract::of(read_set_from(scanner, work)?)))
}

fn octal(scanner: &mut Scanner<'_>, _: &Sources, _: &Work) -> Result<GameRef> {
    let word = scanner.word();
    let mut ahead = scanner.clone();
    // CGSuite writes a digit that repeats for ever as `0.[3]`, and schools as `0.(3)`. Here it would be a pile.
    if word.ends_with('.') {
        ahead.skip_spaces();
    }
    if let Some(closing) = ahead.peek().and_then(closing_bracket) {
        ahead.advance();
        if !ahead.take_while(|digit| digit.is_digit(8)).is_empty() && ahead.eat(closing) {
            let brackets = &scanner.rest()[..scanner.rest().len() - ahead.rest().len()];
            return Err(Error::input(msg!("octal-repeats", text = excerpt(brackets.trim()))));
        }
    }
    Ok(Arc::new(Octal::new(Code::read(&word)?)))
}

fn graph(scanner: &mut Scanner<'_>, sources: &Sources, work: &Work) -> Result<GameRef> {
    if scanner.eat('{') {
        return Ok(Arc::new(Graph::new(EdgeList::read_inline(scanner, work)?, work)?));
    }
    let source = read_source(scanner, sources)?;
    let path = sources.locate(&source);
    let text = files::read_text(&path, MOST_GRAPH_BYTES)?;
    let in_file = |error| files::in_file(&path, error);
    let list = EdgeList::read_file(&text, work).map_err(in_file)?;
    Ok(Arc::new(Graph::named(format!("graph:{}", quoted(&source)), list, work).map_err(in_file)?))
}

fn script(scanner: &mut Scanner<'_>, sources: &Sources, work: &Work) -> Result<GameRef> {
    rule::load(&read_source(scanner, sources)?, sources, work)
}

/// A path or an `@name`. A path that a space or a `+` has cut short is told how to stay whole.
fn read_source(scanner: &mut Scanner<'_>, sources: &Sources) -> Result<String> {
    let is_quoted = scanner.peek() == Some('"');
    let source = scanner.path()?;
    let goes_on = !is_quoted && !source.starts_with('@') && scanner.rest().contains(['.', '/', '\\']);
    if goes_on && !sources.locate(&source).is_file() {
        return Err(Error::input(
            msg!("file-missing", path = excerpt(&source)).then(msg!("file-needs-quotes")),
        ));
    }
    Ok(source)
}
