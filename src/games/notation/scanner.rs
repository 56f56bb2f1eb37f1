//! Reading typed text a character at a time, with full-width forms taken for their ASCII twins.

use crate::msg;
use crate::text::{excerpt, half_width};
use crate::theory::{Error, Result};

/// The character that a typist meant. Paths and node names are not passed through this.
#[inline]
pub fn plain(character: char) -> char {
    if character.is_ascii_graphic() { character } else { plain_form(character) }
}

fn plain_form(character: char) -> char {
    match character {
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '。' => '.',
        '−' | '–' | '—' | '‑' => '-',
        '“' | '”' => '"',
        '\u{200B}' | '\u{2060}' | '\u{FEFF}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => half_width(character),
    }
}

pub fn is_comma(character: char) -> bool {
    matches!(character, ',' | ';' | '、')
}

/// Whether a typed character separates numbers.
pub fn is_separator(typed: char) -> bool {
    plain(typed) == ' ' || is_comma(plain(typed))
}

pub fn closing_bracket(opening: char) -> Option<char> {
    match opening {
        '(' => Some(')'),
        '[' => Some(']'),
        '{' => Some('}'),
        _ => None,
    }
}

/// Whether a typed character opens a list.
pub fn is_opening(typed: char) -> bool {
    closing_bracket(plain(typed)).is_some()
}

pub fn is_closing(typed: char) -> bool {
    is_bracket(plain(typed)) && !is_opening(typed)
}

fn is_bracket(character: char) -> bool {
    matches!(character, '(' | '[' | '{' | '}' | ']' | ')')
}

/// Whether a character ends a name or a number.
fn is_boundary(character: char) -> bool {
    character == ' ' || character == '+' || is_comma(character) || is_bracket(character)
}

/// Whether a character can stand before the `>` of an arrow.
fn is_shaft(character: char) -> bool {
    matches!(character, '-' | '=')
}

fn is_head(character: char) -> bool {
    matches!(character, '>' | '→' | '⇒' | '⟶')
}

/// A path or a node's name as the notation writes it: in double quotes where it would be misread without.
pub fn quoted(name: &str) -> String {
    let is_special = |c: char| is_boundary(c) || is_head(c) || matches!(c, '"' | '#');
    if name.is_empty() || name.ends_with(|c| is_shaft(plain(c))) || name.chars().map(plain).any(is_special) {
        format!("\"{}\"", name.replace('"', "\"\""))
    } else {
        name.to_owned()
    }
}

#[derive(Clone, Debug)]
pub struct Scanner<'a> {
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    pub fn peek(&self) -> Option<char> {
        self.rest.chars().next().map(plain)
    }

    pub fn advance(&mut self) {
        let mut characters = self.rest.chars();
        characters.next();
        self.rest = characters.as_str();
    }

    pub fn eat(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        if found {
            self.advance();
        }
        found
    }

    /// The text, as typed, for as long as `keep` accepts its plain form.
    pub fn take_while(&mut self, keep: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) =
            self.rest.split_at(self.rest.find(|c| !keep(plain(c))).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    pub fn skip_spaces(&mut self) {
        self.take_while(|c| c == ' ');
    }

    /// Skips spaces and commas, and gives what it skipped.
    pub fn skip_separators(&mut self) -> &'a str {
        self.take_while(is_separator)
    }

    /// Skips separators, and says whether more of the present game follows.
    pub fn has_more_parts(&mut self) -> bool {
        self.skip_separators();
        !matches!(self.peek(), None | Some('+'))
    }

    /// The next word for an error to quote: at least one character.
    pub fn quote(&self) -> String {
        excerpt(self.rest.split(|c| plain(c) == ' ').next().unwrap_or_default())
    }

    /// Letters, in plain lower case.
    pub fn keyword(&mut self) -> String {
        self.take_while(|c| c.is_alphabetic() || c == '\u{300}')
            .chars()
            .map(plain)
            .flat_map(char::to_lowercase)
            .collect()
    }

    /// Everything up to a separator, a bracket or a `+`, in plain form. The `+` of `1e+9` is part of the word.
    pub fn word(&mut self) -> String {
        let mut word: String = self.take_while(|c| !is_boundary(c)).chars().map(plain).collect();
        if word.starts_with(|c: char| c.is_ascii_digit()) && word.ends_with(['e', 'E']) && self.eat('+') {
            word.extend(self.take_while(|c| !is_boundary(c)).chars().map(plain));
        }
        word
    }

    /// Takes `>`, `->`, `=>` or `→`, if one is next, and the spaces round it.
    pub fn eat_arrow(&mut self) -> bool {
        self.skip_spaces();
        let mut ahead = self.clone();
        ahead.take_while(is_shaft);
        let found = ahead.peek().is_some_and(is_head);
        if found {
            ahead.advance();
            ahead.skip_spaces();
            *self = ahead;
        }
        found
    }

    /// A path, which needs quotes only if it holds a space or a `+`.
    pub fn path(&mut self) -> Result<String> {
        Ok(self.in_quotes()?.unwrap_or_else(|| self.take_while(|c| c != ' ' && c != '+').to_owned()))
    }

    /// A node's name in the notation.
    pub fn name(&mut self) -> Result<Option<String>> {
        self.name_until(is_boundary)
    }

    /// A node's name in a graph file, where brackets and `+` mean nothing.
    pub fn name_in_file(&mut self, also_ends: fn(char) -> bool) -> Result<Option<String>> {
        self.name_until(|c| c == ' ' || c == '#' || is_comma(c) || also_ends(c))
    }

    fn name_until(&mut self, ends: impl Fn(char) -> bool) -> Result<Option<String>> {
        if let Some(name) = self.in_quotes()? {
            return Ok(Some(name).filter(|name| !name.is_empty()));
        }
        let start = self.rest;
        let mut name = self.take_while(|c| !ends(c) && !is_head(c));
        if self.peek().is_some_and(is_head) {
            name = name.trim_end_matches(|c| is_shaft(plain(c)));
            self.rest = &start[name.len()..];
        }
        Ok((!name.is_empty()).then(|| name.to_owned()))
    }

    /// Text in double quotes, in which a doubled quote stands for one.
    fn in_quotes(&mut self) -> Result<Option<String>> {
        let is_straight = self.rest.starts_with('"');
        if !self.eat('"') {
            return Ok(None);
        }
        let mut text = String::new();
        loop {
            let end = self.rest.find(|c| c == '"' || (!is_straight && plain(c) == '"'));
            let end = end.ok_or_else(|| Error::input(msg!("bracket-unclosed", bracket = '"')))?;
            text.push_str(&self.rest[..end]);
            self.rest = &self.rest[end..];
            self.advance();
            if !self.rest.starts_with('"') {
                return Ok(Some(text));
            }
            self.advance();
            text.push('"');
        }
    }
}
