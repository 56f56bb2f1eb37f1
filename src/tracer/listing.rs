//! The code that the tracer steps through, and the same code as a complete program.
//!
//! Both are put together from `lessons/listings/LANGUAGE.toml`, so the lines on screen are the lines that are tested.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Recording;
use crate::msg;
use crate::text::{Message, excerpt};
use crate::theory::trace::{Action, Approach, Step};
use crate::theory::{GameRef, Part, Position, Shape};

/// A recursion that is deeper than this may overflow a program's stack.
const SAFE_DEPTH: usize = 5000;
const MOST_LOOP_ENTRIES: u64 = 20_000_000;
const MOST_AMOUNTS_SHOWN: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum CodeLanguage {
    #[default]
    Cpp,
    Python,
    Rust,
}

impl CodeLanguage {
    pub const ALL: [Self; 3] = [Self::Cpp, Self::Python, Self::Rust];

    pub fn name(self) -> &'static str {
        ["C++", "Python", "Rust"][self as usize]
    }

    fn templates(self) -> &'static Templates {
        static ALL: LazyLock<[Templates; 3]> = LazyLock::new(|| {
            let files = [
                include_str!("../../lessons/listings/cpp.toml"),
                include_str!("../../lessons/listings/python.toml"),
                include_str!("../../lessons/listings/rust.toml"),
            ];
            files.map(|file| toml::from_str(file).expect("the tests read every listing"))
        });
        &ALL[self as usize]
    }
}

/// What the code panel shows: the algorithm in sentences, or in a language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Words,
    Code(CodeLanguage),
}

/// The file of one language. `cpp.toml` explains the format.
#[derive(Deserialize)]
struct Templates {
    pieces: HashMap<String, String>,
    shapes: HashMap<String, HashMap<String, String>>,
    moves: HashMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    tags: Vec<String>,
}

impl Line {
    fn read(line: &str) -> Self {
        let mut pieces = line.split(" @");
        let text = pieces.next().unwrap_or_default().trim_end().to_owned();
        Self { text, tags: pieces.map(str::to_owned).collect() }
    }

    pub(super) fn has(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own == tag)
    }

    /// Whether `step` happens on this line.
    pub fn is_current(&self, step: Step<'_>) -> bool {
        match step.action() {
            Action::Enter => self.has("enter"),
            Action::MemoHit if step.trace().approach() == Approach::BottomUp => step
                .call()
                .and_then(|call| call.cause())
                .map_or(self.has("sum"), |(_, place)| self.calls(place)),
            Action::MemoHit | Action::MemoMiss => self.has("lookup"),
            Action::Try(_) | Action::Misfit(_) => self.has("try"),
            Action::Wait(_, place) => self.calls(place),
            Action::Xor(_) => self.has("xor"),
            Action::Insert { .. } => self.has("insert"),
            Action::Probe { .. } => self.has("probe"),
            Action::Store => self.has("store"),
            Action::Return => self.has("return"),
            Action::Total => self.has("sum"),
            Action::Verdict | Action::WinningMove => self.has("verdict"),
        }
    }

    /// Whether a caller is waiting on this line. Only the nearest callers are looked at.
    pub fn is_waiting(&self, step: Step<'_>) -> bool {
        let mut stack = std::iter::successors(step.call(), |call| call.parent()).take(64);
        step.trace().approach() != Approach::BottomUp
            && (stack.any(|call| call.cause().is_some_and(|(_, place)| self.calls(place)))
                || (self.has("sum") && step.call().is_some()))
    }

    fn calls(&self, place: usize) -> bool {
        self.has("call") || self.has(if place == 0 { "first" } else { "second" })
    }
}

/// The lines for one of a recording's games.
pub fn lines(recording: &Recording, game: usize, tab: Tab) -> Vec<Line> {
    let is_sum = !recording.trace.position().has_one_part();
    let Tab::Code(language) = tab else { return sentences(recording, game, is_sum) };
    let source = Source::new(recording, game, language);
    let mut lines = source.expand("$FUNCTION", false);
    if is_sum {
        lines.extend(source.expand("\n$SUM", false));
    }
    lines
}

/// In the current language. Leading spaces say how deep a sentence stands.
fn sentences(recording: &Recording, game: usize, is_sum: bool) -> Vec<Line> {
    let (approach, game) = (recording.trace.approach(), &recording.trace.games()[game]);
    let (has_memo, is_loop) = (approach == Approach::Memo, approach == Approach::BottomUp);
    let splits =
        matches!(moves_name(game), "split" | "other") && matches!(game.shape(), Shape::Piles | Shape::Free);
    let lines = [
        (!is_loop, 0, "enter", msg!("tracer-words-enter")),
        (is_loop, 0, "enter", msg!("tracer-words-loop")),
        (has_memo, 1, "lookup", msg!("tracer-words-lookup")),
        (true, 1, "try", msg!("tracer-words-try")),
        (!is_loop, 2, "call", msg!("tracer-words-call")),
        (is_loop, 2, "call", msg!("tracer-words-read")),
        (splits, 2, "xor", msg!("tracer-words-xor")),
        (true, 2, "insert", msg!("tracer-words-insert")),
        (true, 1, "probe", msg!("tracer-words-probe")),
        (has_memo, 1, "store", msg!("tracer-words-store")),
        (true, 1, "return", msg!("tracer-words-return")),
        (is_sum, 0, "sum", msg!("tracer-words-sum")),
        (is_sum, 0, "verdict", msg!("tracer-words-verdict")),
    ];
    let line = |(_, depth, tag, words): (bool, usize, &str, Message)| Line {
        text: format!("{}{words}", " ".repeat(depth)),
        tags: vec![tag.to_owned()],
    };
    lines.into_iter().filter(|line| line.0).map(line).collect()
}

/// Whether a game has its own listing, and so a program.
pub fn has_program(game: &GameRef) -> bool {
    moves_name(game) != "other"
}

/// A program that prints the value of each of a game's parts, and who wins them together.
pub fn program(recording: &Recording, game: usize, language: CodeLanguage) -> String {
    let mut source = Source::new(recording, game, language);
    let entries = source.largest(0).saturating_add(1).saturating_mul(source.largest(1) + 1);
    let too_deep = recording.outline.size().1 > SAFE_DEPTH && entries <= MOST_LOOP_ENTRIES;
    if too_deep {
        source.approach = Approach::BottomUp;
    }
    let lines = source.expand(if too_deep { "$TOO_DEEP\n$PROGRAM" } else { "$PROGRAM" }, true);
    lines.into_iter().map(|line| line.text + "\n").collect()
}

/// A listing of a game's moves goes under its keyword, and one that loops over amounts needs them listed.
pub(super) fn moves_name(game: &GameRef) -> &str {
    let listing = CodeLanguage::Cpp.templates().moves.get(game.keyword());
    let fits = listing.is_some_and(|listing| !listing.contains("$AMOUNTS") || !amounts_of(game).is_empty());
    if fits { game.keyword() } else { "other" }
}

/// No amount fits an empty pile.
fn amounts_of(game: &GameRef) -> &[u64] {
    game.misfits(&Part::pile(0))
}

struct Source<'a> {
    templates: &'static Templates,
    game: &'a GameRef,
    parts: Vec<&'a Part>,
    approach: Approach,
}

impl<'a> Source<'a> {
    fn new(recording: &'a Recording, game: usize, language: CodeLanguage) -> Self {
        let (trace, game) = (&recording.trace, &recording.trace.games()[game]);
        let terms = trace.position().terms.iter().filter(|term| term.game.identity() == game.identity());
        let parts = terms.flat_map(|term| &term.parts).collect();
        Self { templates: language.templates(), game, parts, approach: trace.approach() }
    }

    fn largest(&self, index: usize) -> u64 {
        self.parts.iter().map(|part| part.at(index)).max().unwrap_or(0)
    }

    /// `in_full` writes out what a panel abbreviates.
    fn expand(&self, template: &str, in_full: bool) -> Vec<Line> {
        let approach = match self.approach {
            Approach::Memo => "memo",
            Approach::NoMemo => "no-memo",
            Approach::BottomUp => "loop",
        };
        let is_wanted = |line: &Line| {
            let mut only_for = line.tags.iter().filter_map(|tag| tag.strip_prefix("if:")).peekable();
            only_for.peek().is_none() || only_for.any(|wanted| wanted == approach)
        };
        self.substitute(template, in_full).lines().map(Line::read).filter(is_wanted).collect()
    }

    /// Replaces each `$NAME` and `$NAME<argument>`. The later lines of a piece keep the indent of its first.
    fn substitute(&self, template: &str, in_full: bool) -> String {
        let (mut text, mut rest) = (String::new(), template);
        while let Some((before, after)) = rest.split_once('$') {
            text.push_str(before);
            let end = after.find(|c: char| !c.is_ascii_uppercase() && c != '_').unwrap_or(after.len());
            let argument = after[end..].strip_prefix('<').and_then(|inside| inside.split_once('>'));
            let piece =
                self.piece(&after[..end], in_full).replace("$_", argument.map_or("", |(inside, _)| inside));
            let indent: String =
                text.rsplit('\n').next().unwrap_or_default().chars().take_while(|&c| c == ' ').collect();
            text.push_str(&self.substitute(piece.trim_end(), in_full).replace('\n', &format!("\n{indent}")));
            rest = argument.map_or(&after[end..], |(_, rest)| rest);
        }
        text + rest
    }

    fn piece(&self, name: &str, in_full: bool) -> String {
        let Templates { pieces, shapes, moves } = self.templates;
        let shape = match self.game.shape() {
            _ if !has_program(self.game) => "other",
            Shape::Pairs => "pair",
            _ => "pile",
        };
        let named = |name: &str| shapes[shape].get(name).unwrap_or_else(|| &pieces[name]).clone();
        match name {
            "FUNCTION" if self.approach == Approach::BottomUp => named("LOOP"),
            "FUNCTION" => named("RECURSION"),
            "DEFINITION" if self.approach == Approach::BottomUp => "  $FUNCTION".to_owned(),
            "DEFINITION" => "$FUNCTION".to_owned(),
            "SG" => named(match self.approach {
                Approach::Memo => "MEMO_CALL",
                Approach::NoMemo => "CALL",
                Approach::BottomUp => "ENTRY",
            }),
            "MOVES" => moves[moves_name(self.game)].clone(),
            "INT" if self.numbers().any(|number| number >= 1 << 30) => named("WIDE"),
            "INT" => named("NARROW"),
            "AMOUNTS" => listed(self.amounts(), if in_full { usize::MAX } else { MOST_AMOUNTS_SHOWN }),
            "PARTS" => {
                let part = |part: &&Part| named("PART").replace("$_", &self.game.label(part));
                self.parts.iter().map(part).collect::<Vec<_>>().join(", ")
            }
            "LAST_A" => self.largest(0).to_string(),
            "LAST_B" => self.largest(1).to_string(),
            "POSITION" => {
                excerpt(&Position::of(self.game.clone(), self.parts.iter().copied().cloned()).to_string())
            }
            _ => named(name),
        }
    }

    fn amounts(&self) -> &[u64] {
        amounts_of(self.game)
    }

    fn numbers(&self) -> impl Iterator<Item = u64> {
        [self.largest(0), self.largest(1)].into_iter().chain(self.amounts().last().copied())
    }
}

fn listed(numbers: &[u64], most: usize) -> String {
    match numbers {
        [first, second, .., last] if numbers.len() > most => format!("{first}, {second}, …, {last}"),
        _ => numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(", "),
    }
}
