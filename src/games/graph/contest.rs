//! Notices contest input, whose counts would be misread as nodes and edges.

use super::rows::{Form, Rows};
use crate::msg;
use crate::theory::{Error, Result};

/// A file of plain numbers, by lines.
struct Lines<'a> {
    rows: &'a Rows,
    /// For each name.
    numbers: Vec<u64>,
}

pub fn refuse(rows: &Rows) -> Result<()> {
    // A name that is no number is larger than none, so that a header before named nodes is noticed too.
    let numbers = rows.names.iter().map(|name| name.parse().unwrap_or(NAMED)).collect();
    let lines = Lines { rows, numbers };
    if lines.count() == 0 || rows.row(0).form != Form::Plain {
        return Ok(());
    }
    let first: Vec<u64> = lines.numbers(0).take(4).collect();
    let message = match first[..] {
        _ if first.contains(&NAMED) => return Ok(()),
        [nodes, edges] if lines.is_header_of_all(nodes, edges) => {
            msg!("graph-header", nodes = nodes, edges = edges)
        }
        [nodes, edges] if lines.has_tokens_after(0) => {
            msg!("graph-contest", header = format!("{nodes} {edges}"))
        }
        [nodes, edges, tokens] if lines.end_of_edges(0).is_some() && !lines.lists_every_node() => {
            msg!("graph-contest", header = format!("{nodes} {edges} {tokens}"))
        }
        [cases] if lines.holds_cases(cases) => msg!("graph-contest-cases", cases = cases),
        _ if lines.are_led_by_lengths() => msg!("graph-lengths"),
        _ => return Ok(()),
    };
    Err(Error::input(message))
}

const NAMED: u64 = u64::MAX;

impl Lines<'_> {
    fn count(&self) -> usize {
        self.rows.iter().len()
    }

    /// 0 past the end.
    fn width(&self, line: usize) -> usize {
        if line < self.count() { self.rows.row(line).nodes.len() } else { 0 }
    }

    fn numbers(&self, line: usize) -> impl Iterator<Item = u64> {
        let nodes = if line < self.count() { self.rows.row(line).nodes } else { &[] };
        nodes.iter().map(|&node| self.numbers[node as usize])
    }

    fn fits(number: u64, nodes: u64) -> bool {
        number <= nodes || number == NAMED
    }

    /// As in networkx's adjacency lists.
    fn lists_every_node(&self) -> bool {
        self.rows.distinct_sources() == Some(self.numbers.len())
    }

    /// Whether exactly `edges` edges follow the first line, with no node above `nodes`.
    fn is_header_of_all(&self, nodes: u64, edges: u64) -> bool {
        (1..self.count()).filter(|&line| self.width(line) == 2).count() as u64 == edges
            && (1..self.count())
                .all(|line| self.width(line) < 3 && self.numbers(line).all(|node| Self::fits(node, nodes)))
    }

    /// Where the edges end, if line `header` is `n m` or `n m k` and m edges follow it, all with or without a weight.
    fn end_of_edges(&self, header: usize) -> Option<usize> {
        let ([nodes, edges] | [nodes, edges, _]) = self.numbers(header).take(4).collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let (end, width) = (usize::try_from(edges).ok()?.checked_add(header + 1)?, self.width(header + 1));
        let is_edge = |line| {
            self.width(line) == width && self.numbers(line).take(2).all(|node| Self::fits(node, nodes))
        };
        (end <= self.count() && (edges == 0 || matches!(width, 2 | 3)) && (header + 1..end).all(is_edge))
            .then_some(end)
    }

    /// Whether the edges have weights, or what follows them is no edge.
    fn has_tokens_after(&self, header: usize) -> bool {
        let has_weights = self.width(header + 1) == 3;
        let follows = |end| end > header + 1 && (has_weights || !matches!(self.width(end), 0 | 2));
        self.end_of_edges(header).is_some_and(follows) && !self.lists_every_node()
    }

    /// Whether that many graphs follow the first line, each with up to two lines of tokens.
    fn holds_cases(&self, cases: u64) -> bool {
        let ends_with_file = |tail: usize| {
            (0..cases).try_fold(1, |header, _| Some(self.end_of_edges(header)? + tail)) == Some(self.count())
        };
        let is_lone_case = cases == 1 && self.end_of_edges(1).is_some_and(|end| end > 2);
        cases > 0
            && !self.lists_every_node()
            && (is_lone_case || self.has_tokens_after(1) || (0..=2).any(ends_with_file))
    }

    /// Whether lines count their own numbers, as `2 4 5`, or after their node, as `1 2 4 5`.
    fn are_led_by_lengths(&self) -> bool {
        let is_led = |line, skipped: usize| {
            self.numbers(line)
                .nth(skipped)
                .is_some_and(|length| length == (self.width(line) - skipped - 1) as u64)
        };
        let all_led = |lines: std::ops::Range<usize>| {
            let has_lists = |skipped| lines.clone().any(|line| self.width(line) > skipped + 1);
            (0..2).any(|skipped| lines.clone().all(|line| is_led(line, skipped)) && has_lists(skipped))
        };
        let nodes = self.numbers(0).next().filter(|&nodes| self.width(0) == 1 && nodes < self.count() as u64);
        // With no count of nodes, a star from node 1 looks the same, until a list is empty or longer.
        let varies = (1..self.count()).any(|line| self.width(line) != self.width(0));
        nodes.is_some_and(|nodes| nodes > 1 && all_led(1..nodes as usize + 1))
            || varies && !self.lists_every_node() && all_led(0..self.count())
    }
}
