//! Graphviz's DOT language, of which only the nodes and edges are kept.

use super::EdgeList;
use super::read::at_line;
use crate::msg;
use crate::text::excerpt;
use crate::theory::limits::MOST_EDGES;
use crate::theory::{Error, Result, Work};

const DEEPEST: usize = 32;

#[derive(Clone, PartialEq, Eq)]
enum Token {
    /// A name or a keyword. Quotes make a keyword a name.
    Word(String, bool),
    Arrow,
    Sign(char),
    End,
}

struct Reader<'a> {
    /// The text from `token` on, and the text after it.
    here: &'a str,
    rest: &'a str,
    token: Token,
    list: EdgeList,
    work: &'a Work,
}

/// `None` if the text does not open as DOT does.
pub fn read(text: &str, work: &Work) -> Result<Option<EdgeList>> {
    let mut reader = Reader { here: text, rest: text, token: Token::End, list: EdgeList::default(), work };
    reader.advance();
    reader.eat_keyword("strict");
    let is_directed = reader.eat_keyword("digraph");
    if !is_directed && !reader.eat_keyword("graph") {
        return Ok(None);
    }
    reader.name();
    if !reader.eat('{') {
        return Ok(None);
    }
    if !is_directed {
        return Err(Error::input(msg!("graph-undirected")));
    }
    let read = reader
        .block(0)
        .and_then(|_| if reader.token == Token::End { Ok(()) } else { Err(reader.unexpected()) });
    let line = || 1 + text[..text.len() - reader.here.len()].matches('\n').count();
    read.map_err(|error| at_line(line(), error))?;
    Ok(Some(reader.list))
}

impl Reader<'_> {
    /// Reads up to and including `}`, and gives the nodes that were named.
    fn block(&mut self, depth: usize) -> Result<Vec<usize>> {
        let mut named = Vec::new();
        while !self.eat('}') {
            self.work.spend(32)?;
            if self.eat(';') {
                continue;
            }
            if !["graph", "node", "edge"].into_iter().any(|keyword| self.eat_keyword(keyword)) {
                let mut from = self.nodes(depth)?;
                while self.token == Token::Arrow {
                    self.advance();
                    let to = self.nodes(depth)?;
                    for &source in &from {
                        self.work.spend(16 * to.len() as u64)?;
                        self.list.edges.extend(to.iter().map(|&target| (source, target)));
                        self.list.check_size()?;
                    }
                    named.append(&mut std::mem::replace(&mut from, to));
                }
                named.append(&mut from);
            }
            self.skip_attributes()?;
            if depth == 0 {
                named.clear();
            }
        }
        named.sort_unstable();
        named.dedup();
        Ok(named)
    }

    /// One end of an edge: a subgraph, or names with commas between them. `name = value` is none.
    fn nodes(&mut self, depth: usize) -> Result<Vec<usize>> {
        if self.eat_keyword("subgraph") {
            self.name();
        }
        if depth < DEEPEST && self.eat('{') {
            return self.block(depth + 1);
        }
        let mut nodes = Vec::new();
        loop {
            self.work.spend(32)?;
            let name = self.name().ok_or_else(|| self.unexpected())?;
            if self.eat('=') {
                return self.name().map(|_| nodes).ok_or_else(|| self.unexpected());
            }
            nodes.push(self.list.node(&name));
            self.list.check_size()?;
            if nodes.len() > MOST_EDGES {
                return Err(Error::limit(msg!("graph-too-large")));
            }
            // A port only says where an arrow is drawn.
            while self.eat(':') {
                self.name();
            }
            if !self.eat(',') {
                return Ok(nodes);
            }
        }
    }

    fn skip_attributes(&mut self) -> Result<()> {
        while self.eat('[') {
            while !self.eat(']') {
                self.work.spend(32)?;
                if matches!(self.token, Token::End | Token::Arrow | Token::Sign('{' | '}')) {
                    return Err(self.unexpected());
                }
                self.advance();
            }
        }
        Ok(())
    }

    fn unexpected(&self) -> Error {
        Error::input(match self.here.lines().next() {
            Some(line) => msg!("graph-bad-dot", text = excerpt(line)),
            None => msg!("bracket-unclosed", bracket = '{'),
        })
    }

    fn name(&mut self) -> Option<String> {
        let Token::Word(name, _) = self.token.clone() else { return None };
        self.advance();
        Some(name).filter(|name| !name.is_empty())
    }

    fn eat(&mut self, sign: char) -> bool {
        self.eat_if(self.token == Token::Sign(sign))
    }

    fn eat_keyword(&mut self, keyword: &str) -> bool {
        self.eat_if(matches!(&self.token, Token::Word(word, false) if word.eq_ignore_ascii_case(keyword)))
    }

    fn eat_if(&mut self, found: bool) -> bool {
        if found {
            self.advance();
        }
        found
    }

    fn advance(&mut self) {
        let here = after_comments(self.rest);
        let is_in_word =
            |c: char| c.is_ascii_alphanumeric() || "_.".contains(c) || !c.is_ascii() && !c.is_whitespace();
        let sign = usize::from(here.starts_with('-'));
        let word = here[sign..].find(|c| !is_in_word(c)).map_or(here.len(), |end| sign + end);
        let (token, length) = match here.chars().next() {
            None => (Token::End, 0),
            _ if here.starts_with("->") => (Token::Arrow, 2),
            Some('"' | '<') if let Some(end) = end_of_string(here) => (
                Token::Word(here[1..end].replace("\\\n", "").replace('\n', " ").replace("\\\"", "\""), true),
                end + 1,
            ),
            // Looking for the end again at each later quote would take quadratic time.
            Some(sign @ ('"' | '<')) => (Token::Sign(sign), here.len()),
            _ if word > sign => (Token::Word(here[..word].to_owned(), false), word),
            Some(sign) => (Token::Sign(sign), sign.len_utf8()),
        };
        (self.here, self.rest, self.token) = (here, &here[length..], token);
    }
}

fn after_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let end = match text.as_bytes() {
            [b'#', ..] | [b'/', b'/', ..] => "\n",
            [b'/', b'*', ..] => "*/",
            _ => return text,
        };
        text = text.split_once(end).map_or("", |(_, rest)| rest);
    }
}

/// Where the `"…"` or the nested `<…>` that opens `text` closes.
fn end_of_string(text: &str) -> Option<usize> {
    let (mut open, mut is_escaped) = (1, false);
    let closes = |&byte: &u8| {
        match (text.as_bytes()[0], byte) {
            (b'"', b'"') if !is_escaped => open = 0,
            (b'<', b'<') => open += 1,
            (b'<', b'>') => open -= 1,
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
        open == 0
    };
    text.as_bytes()[1..].iter().position(closes).map(|end| end + 1)
}
