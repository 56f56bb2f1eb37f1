//! The lines of a graph file, each as a node and the words that follow it.

use indexmap::IndexSet;

use super::read::at_line;
use crate::games::notation::Scanner;
use crate::games::{is_closing, is_opening};
use crate::msg;
use crate::text::excerpt;
use crate::theory::limits::MOST_EDGES;
use crate::theory::{Error, Result, Work};

/// Room for every edge, and for a line of its own for every node.
const MOST_WORDS: usize = 4 * MOST_EDGES + 4;

/// What joins a row's first node to the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Plain,
    Arrow,
    Colon,
}

#[derive(Default)]
pub struct Rows {
    pub names: IndexSet<String>,
    /// Indices into `names`, row after row.
    words: Vec<u32>,
    /// Where each row starts in `words`, its line and its form.
    starts: Vec<(u32, u32, Form)>,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: usize,
    pub form: Form,
    /// Never empty.
    pub nodes: &'a [u32],
}

/// A name, and whether quotes say that it is meant as it stands.
struct Word {
    name: String,
    is_quoted: bool,
}

impl Rows {
    pub fn read(text: &str, work: &Work) -> Result<Self> {
        let code = text
            .lines()
            .filter_map(|line| line.split('#').next())
            .map(str::trim)
            .filter(|code| !code.is_empty());
        // `a:b` is a list of neighbours only if every line is one, since a name may be `12:30`.
        let has_colon =
            |code: &str| code.matches([':', '：']).count() == 1 && !code.contains(['>', '→', '"']);
        let splits_colons = code.clone().all(has_colon);
        let mut rows = Self::default();
        for (line, text) in (1..).zip(text.lines()) {
            work.spend(64 + text.len() as u64)?;
            match rows.read_line(line, text, splits_colons, work) {
                Ok(true) => {}
                Ok(false) => {
                    let bad = msg!("graph-bad-line", text = excerpt(text.trim()));
                    return Err(at_line(line as usize, Error::input(bad)));
                }
                Err(error) => return Err(at_line(line as usize, error)),
            }
        }
        Ok(rows)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        (0..self.starts.len()).map(|index| self.row(index))
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        let (start, line, form) = self.starts[index];
        let end = self.starts.get(index + 1).map_or(self.words.len(), |next| next.0 as usize);
        Row { line: line as usize, form, nodes: &self.words[start as usize..end] }
    }

    pub fn name(&self, node: u32) -> &str {
        &self.names[node as usize]
    }

    /// How many nodes begin a row, unless one begins two.
    pub fn distinct_sources(&self) -> Option<usize> {
        let mut is_source = vec![false; self.names.len()];
        let is_first = |row: Row<'_>| !std::mem::replace(&mut is_source[row.nodes[0] as usize], true);
        self.iter().all(is_first).then_some(self.starts.len())
    }

    /// Says whether the line has one of the forms.
    fn read_line(&mut self, line: u32, text: &str, splits_colons: bool, work: &Work) -> Result<bool> {
        let mut scanner = Scanner::new(unwrapped(text));
        scanner.skip_separators();
        if matches!(scanner.peek(), None | Some('#')) {
            return Ok(true);
        }
        let mut ahead = scanner.clone();
        let before_colon = if text.contains([':', '：']) { word(&mut ahead, |c| c == ':')? } else { None };
        ahead.skip_spaces();
        let is_spaced = |after: &Scanner<'_>| after.peek().is_none_or(|next| next == ' ' || is_opening(next));
        let (first, mut form) = match before_colon {
            Some(first) if ahead.eat(':') && (splits_colons || first.is_quoted || is_spaced(&ahead)) => {
                scanner = Scanner::new(unwrapped(ahead.rest()));
                (Some(first), Form::Colon)
            }
            _ => (word(&mut scanner, |_| false)?, Form::Plain),
        };
        let Some(first) = first else { return Ok(false) };
        let (mut is_sound, mut count) = (first.is_whole(), 1);
        let mut has_signs = first.is_sign();
        self.begin(line, form, first.name)?;
        loop {
            work.spend(32)?;
            scanner.skip_separators();
            let has_arrow = scanner.eat_arrow();
            if matches!(scanner.peek(), None | Some('#')) || count == 2 && is_attributes(scanner.rest()) {
                return Ok(is_sound && !has_arrow && !(has_signs && (count > 2 || form == Form::Colon)));
            }
            let Some(next) = word(&mut scanner, |_| false)? else { return Ok(false) };
            is_sound &= next.is_whole();
            has_signs |= next.is_sign();
            match (has_arrow, form) {
                (true, Form::Plain) if count == 1 => form = Form::Arrow,
                // In `a -> b -> c` the last target begins a row too.
                (true, Form::Arrow) if count > 1 => {
                    let from = self.names[self.words[self.words.len() - 1] as usize].clone();
                    self.begin(line, form, from)?;
                    count = 1;
                }
                (true, Form::Arrow) => {}
                (true, _) => return Ok(false),
                // In `a -> b, c -> d` it is a new edge.
                (false, Form::Arrow) if scanner.clone().eat_arrow() => {
                    self.begin(line, form, next.name)?;
                    count = 1;
                    continue;
                }
                (false, _) => {}
            }
            self.starts.last_mut().into_iter().for_each(|row| row.2 = form);
            self.push(next.name)?;
            count += 1;
        }
    }

    fn begin(&mut self, line: u32, form: Form, name: String) -> Result<()> {
        self.starts.push((self.words.len() as u32, line, form));
        self.push(name)
    }

    fn push(&mut self, name: String) -> Result<()> {
        if self.words.len() == MOST_WORDS || self.names.len() > 2 * MOST_EDGES + 2 {
            return Err(Error::limit(msg!("graph-too-large")));
        }
        self.words.push(self.names.insert_full(name).0 as u32);
        Ok(())
    }
}

fn word(scanner: &mut Scanner<'_>, also_ends: fn(char) -> bool) -> Result<Option<Word>> {
    let is_quoted = scanner.peek() == Some('"');
    Ok(scanner.name_in_file(also_ends)?.map(|name| Word { name, is_quoted }))
}

impl Word {
    /// Not a piece of something else, such as `(1` of a pair, `b:` of a second list or `a<` of a two-way arrow.
    fn is_whole(&self) -> bool {
        let count = |is_bracket: fn(char) -> bool| self.name.chars().filter(|&c| is_bracket(c)).count();
        self.is_quoted
            || self.name.bytes().all(|byte| byte.is_ascii_alphanumeric())
            || count(is_opening) == count(is_closing) && !self.name.ends_with([':', '：', '<'])
    }

    /// Such as `--` or `<-`, which among other words is meant to join them.
    fn is_sign(&self) -> bool {
        !self.is_quoted && self.name.chars().all(|c| c.is_ascii_punctuation())
    }
}

/// Without the brackets of `(a, b),` or `[b, c]`.
fn unwrapped(text: &str) -> &str {
    let inside = text
        .trim()
        .trim_end_matches(',')
        .strip_prefix(is_opening)
        .and_then(|rest| rest.strip_suffix(is_closing));
    let is_list = |inside: &&str| !inside.contains(is_opening) && !inside.contains(is_closing);
    // A name alone may be `(a)`.
    inside
        .filter(is_list)
        .filter(|inside| inside.contains([',', '，']) || text.starts_with([' ', '[']))
        .unwrap_or(text)
}

/// networkx writes an edge's data after it, as `{}` or `{'weight': 3}`.
fn is_attributes(rest: &str) -> bool {
    rest.trim_end() == "{}" || rest.starts_with("{'") && rest.trim_end().ends_with('}')
}
