//! Reading a graph from between the braces of `graph:{…}`.

use super::EdgeList;
use crate::games::notation::Scanner;
use crate::msg;
use crate::text::excerpt;
use crate::theory::{Error, Result, Work};

impl EdgeList {
    /// Reads `a>b, b>c>d, e}`, the opening brace being taken already.
    pub(in crate::games) fn read_inline(scanner: &mut Scanner<'_>, work: &Work) -> Result<Self> {
        let mut list = Self::default();
        loop {
            work.spend(64)?;
            scanner.skip_separators();
            if scanner.eat('}') {
                return Ok(list);
            }
            let mut from = inline_name(scanner)?;
            list.node(&from);
            while scanner.eat_arrow() {
                let to = inline_name(scanner)?;
                list.edge(&from, &to);
                from = to;
            }
            // `a b` is an edge in a file, so here it must not pass for two nodes.
            if !matches!(scanner.peek(), None | Some(',' | ';' | '、' | '}')) {
                return Err(Error::input(msg!("graph-bad-inline", text = excerpt(scanner.rest()))));
            }
        }
    }
}

fn inline_name(scanner: &mut Scanner<'_>) -> Result<String> {
    scanner.name()?.ok_or_else(|| {
        Error::input(match scanner.rest() {
            "" => msg!("bracket-unclosed", bracket = '{'),
            rest => msg!("graph-bad-inline", text = excerpt(rest)),
        })
    })
}
