//! A game whose moves a Rhai script lists.

mod builtins;
mod compare;
mod compiled;
mod fault;
pub mod gallery;
mod guessing;
mod habits;
mod language;
mod listing;
mod look;
mod sandbox;
mod script;
mod search;
mod shape;
mod usage;
mod values;
mod valuing;

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use compiled::Program;
use fastrand::Rng;
pub use fault::Fault;
use listing::Lister;
pub use look::Look;
pub use script::{Answer, Script};
use search::Search;
use shape::{ShapeCheck, is_negative};
pub use usage::Usage;

use super::{Build, Entry, Scanner, Sources, quoted, random_piles};
use crate::msg;
use crate::platform::files;
use crate::text::{Message, excerpt, one_of};
use crate::theory::limits::MOST_SOURCE_BYTES;
use crate::theory::machine::Memo;
use crate::theory::{
    Cache, Error, ErrorKind, Game, GameRef, Loops, Moves, Nimber, Part, Remainder, Result, Rules, Shape,
    Wording, Work,
};

pub const ENTRY: Entry = Entry::new("rule", || msg!("game-rule"), "rule:@lasker 3 5", Build::Read(read));

/// The rule lab's text, in the notation.
pub const DRAFT: &str = "rule:@draft";
/// A script that the notation cannot name, such as one inside a lesson.
pub const UNNAMED: &str = "rule:";

/// The game that `rule:SOURCE` names: a file, `@draft` or `@NAME` from the gallery.
fn read(scanner: &mut Scanner<'_>, sources: &Sources, work: &Work) -> Result<GameRef> {
    let source = &sources.read_name(scanner)?;
    let rule = match source
        .strip_prefix('@')
        .filter(|name| !name.contains('/'))
        .map(str::to_ascii_lowercase)
        .as_deref()
    {
        Some("draft") => {
            let draft = sources.draft.clone().transpose()?;
            Rule::new(DRAFT, draft.as_deref().unwrap_or(gallery::GALLERY[0].script), work)?
        }
        Some(name) => {
            let example = gallery::find(name).ok_or_else(|| {
                let names = one_of(gallery::GALLERY.iter().map(|example| format!("@{}", example.name)));
                Error::input(msg!("rule-no-example", name = excerpt(source), names = names))
            })?;
            Rule::new(&format!("rule:@{name}"), example.script, work)?
        }
        None => {
            let path = sources.locate(source);
            let text = sources.read_text(source, MOST_SOURCE_BYTES)?;
            let rule = Rule::new(&format!("rule:{}", quoted(source)), &text, work);
            rule.map_err(|fault| files::in_file(&path, fault.error))?
        }
    };
    Ok(Arc::new(rule))
}

#[derive(Debug)]
pub struct Rule {
    name: String,
    script: Script,
    program: Program,
    lister: Lister,
    search: Cache<Search>,
    /// Set once a position has needed Rhai. Values then come from the machine and its memo.
    needs_machine: AtomicBool,
    memo: Cache<Memo>,
    /// The last graph that had cycles.
    loops: Cache<Option<Arc<Loops>>>,
    latest: Mutex<Expansion>,
    shape_check: ShapeCheck,
    /// Names the first move that went below 0.
    below_zero: OnceLock<Message>,
}

/// The position that the script last ran on, and the line at which it last failed.
#[derive(Clone, Debug, Default)]
struct Expansion {
    part: Option<Part>,
    faulty_line: Option<usize>,
}

impl Rule {
    pub fn new(name: &str, text: &str, work: &Work) -> Result<Self, Fault> {
        let script = Script::compile(text, work)?;
        if script.parameter().is_none() {
            return Err(Error::input(msg!("rule-no-moves")).into());
        }
        if let Some(line) = script.usage().returns_move {
            return Err(Fault::at(Some(line), Error::input(msg!("rule-returns"))));
        }
        let (lister, search, needs_machine, memo, loops, latest, below_zero) = Default::default();
        let shape_check = ShapeCheck::of(script.usage());
        let (name, program) = (name.to_owned(), Program::new(&script.tree, shape_check));
        Ok(Self {
            name,
            script,
            program,
            lister,
            search,
            needs_machine,
            memo,
            loops,
            latest,
            shape_check,
            below_zero,
        })
    }

    /// The same rule on Rhai alone, which is the reference.
    #[cfg(feature = "internals")]
    pub fn interpreted(self) -> Self {
        Self { program: Program::giving_up(1), ..self }
    }

    /// The first line that is not compiled, for positions of this shape.
    pub fn uncompiled_line(&self, like: &Part) -> Option<usize> {
        self.program.uncovered_line(like).filter(|_| self.shape_check.fits(like))
    }

    pub fn text(&self) -> &str {
        self.script.text()
    }

    /// The gallery's example that it was named as.
    pub fn example(&self) -> Option<&'static gallery::Example> {
        self.name.strip_prefix("rule:@").and_then(gallery::find)
    }

    /// How the script asks to be drawn.
    pub fn look(&self) -> Option<Look> {
        self.script.look
    }

    pub fn usage(&self) -> &Usage {
        self.script.usage()
    }

    /// The parameters of its `start`, if it has one.
    pub fn parameters(&self) -> &[String] {
        self.script.start_parameters()
    }

    /// The position that `start` builds, or `None` for a case that is not legal.
    pub fn start(&self, numbers: &[i64], work: &Work) -> Result<Option<Part>> {
        let built = self
            .script
            .start(numbers, work)
            .and_then(|part| self.shape_check.given(part.as_slice()).map(|()| part));
        built.map_err(|fault| match fault.error.kind() {
            ErrorKind::Interrupted => fault.error,
            _ => {
                self.latest().faulty_line = fault.line;
                let call = format!("start({})", Part::List(numbers.into()).joined(", "));
                fault.error.reword(|cause| cause.then(msg!("rule-starting", call = call)))
            }
        })
    }

    pub fn faulty_line(&self) -> Option<usize> {
        self.latest().faulty_line
    }

    fn latest(&self) -> std::sync::MutexGuard<'_, Expansion> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn list_moves(&self, part: &Part, work: &Work) -> Result<Vec<Remainder>, Fault> {
        self.shape_check.given(std::slice::from_ref(part))?;
        if self.shape_check.is_end(part) {
            return Ok(Vec::new());
        }
        let moves = match self.lister.moves(&self.program, part, work)? {
            Some(moves) => moves,
            None => self.script.moves(part, self.shape_check, work)?,
        };
        let is_watched =
            self.below_zero.get().is_none() && !self.usage().writes_negative && !is_negative(part);
        if is_watched && moves.iter().flatten().any(is_negative) {
            match self.script.moves(part, ShapeCheck { refuses_negative: true, ..self.shape_check }, work) {
                Err(fault) if fault.error.kind() == ErrorKind::Input => {
                    _ = self.below_zero.set(fault.error.message().clone().then(msg!("rule-check-missing")));
                }
                interrupted => return interrupted,
            }
        }
        Ok(moves)
    }
}

impl Rules for Rule {
    fn shape(&self) -> Shape {
        Shape::Free
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn identity(&self) -> &str {
        self.text()
    }

    fn check_parts(&self, parts: &[Part]) -> Result<()> {
        Ok(self.shape_check.given(parts)?)
    }

    fn has_pairs(&self) -> bool {
        self.usage().fixed_length() == Some(2)
    }

    fn loops(&self, parts: &[&Part], work: &Work) -> Result<Option<Arc<Loops>>> {
        let mut known = self.loops.lock(work, || None)?;
        if !known.as_ref().is_some_and(|loops| parts.iter().all(|part| loops.node(part).is_some())) {
            match parts.iter().try_for_each(|part| self.value(part, work).map(drop)) {
                Err(error) if error.is_cycle() => *known = Some(Arc::new(Loops::explore(self, parts, work)?)),
                valued => return valued.map(|()| None),
            }
        }
        Ok(known.clone())
    }

    fn moves(&self, part: &Part, work: &Work) -> Result<Moves> {
        let listed = self.list_moves(part, work);
        let is_fault = |fault: &&Fault| fault.error.kind() != ErrorKind::Interrupted;
        let line = listed.as_ref().err().filter(is_fault).and_then(|fault| fault.line);
        let mut latest = self.latest();
        *latest = Expansion { part: Some(part.clone()), faulty_line: line.or(latest.faulty_line) };
        listed.map(Moves::listed).map_err(|fault| match fault.error.kind() {
            ErrorKind::Interrupted => fault.error,
            _ => fault
                .error
                .reword(|cause| cause.then(msg!("rule-expanding", position = excerpt(&self.label(part))))),
        })
    }

    fn value(&self, part: &Part, work: &Work) -> Result<Nimber> {
        let mut value = 0;
        self.values([part.clone()].into_iter(), work, |found| value = found).map(|()| value)
    }

    fn sequence(&self, last: u64, work: &Work) -> Result<Arc<Vec<u32>>> {
        let mut values = Vec::new();
        let piles = (0..=last).inspect(|&size| work.report(size, last)).map(Part::pile);
        self.values(piles, work, |value| values.push(value as u32)).map(|()| Arc::new(values))
    }

    fn row(&self, first: u64, last: u64, work: &Work) -> Result<Vec<u32>> {
        let mut values = Vec::new();
        let pairs = (0..=last).map(|second| Part::pair(first, second));
        self.values(pairs, work, |value| values.push(value as u32)).map(|()| values)
    }
}

impl Game for Rule {
    /// The comment that the script opens with.
    fn rules(&self) -> Message {
        const LONGEST: usize = 240;
        if let Some(example) = gallery::GALLERY.iter().find(|example| example.script == self.text()) {
            return example.rules();
        }
        let lines = self.text().trim_start().lines().map_while(|line| line.trim().strip_prefix("//"));
        let comment =
            lines.take(4).map(|line| line.trim_start_matches('/').trim()).collect::<Vec<_>>().join(" ");
        match comment.chars().filter(|c| !c.is_control()).take(LONGEST).collect::<String>() {
            comment if comment.trim().is_empty() => msg!("rule-says-nothing"),
            comment => Message::verbatim(comment),
        }
    }

    fn wording(&self, was: &Part, leaves: &[Part]) -> Wording {
        let plain = Wording::plain(self, was, leaves);
        let eaten = match (self.look(), leaves) {
            (Some(Look::Chocolate), [left]) => self.size(was) - self.size(left),
            _ => 0,
        };
        let (Ok(count @ 1..), left) = (u64::try_from(eaten), self.prose_left(leaves)) else { return plain };
        let deed = Some(msg!("play-deed-eat", count = count, left = &left));
        Wording { action: msg!("play-eat", count = count, left = left), deed, ..plain }
    }

    fn warnings(&self) -> Vec<Message> {
        let at_line = |(line, cause): &(usize, Message)| msg!("rule-at-line", line = line, cause = cause);
        self.script.warnings().iter().map(at_line).chain(self.below_zero.get().cloned()).collect()
    }

    fn random_parts(&self, count: usize, now: &[Part], rng: &mut Rng) -> Vec<Part> {
        if now.is_empty() {
            random_piles(count, 1..=12, rng)
        } else {
            now.iter().take(4).map(|part| similar(part, rng)).collect()
        }
    }
}

/// Only the script knows which lists make sense, so they keep their lengths and ranges.
fn similar(part: &Part, rng: &mut Rng) -> Part {
    let Part::List(numbers) = part else { return Part::pile(rng.u64(1..=12)) };
    let (least, most) = (numbers.iter().min().copied(), numbers.iter().max().copied());
    let range = least.unwrap_or(0).min(1)..=most.unwrap_or(0);
    let mut drawn: Vec<i64> = numbers.iter().map(|_| rng.i64(range.clone())).collect();
    if numbers.len() > 1 && numbers.is_sorted_by(|a, b| a >= b) {
        drawn.sort_unstable_by(|a, b| b.cmp(a));
    }
    Part::List(drawn.into())
}
