//! A table of edges under a header such as `source,target`.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::EdgeList;
use super::read::at_line;
use crate::msg;
use crate::text::excerpt;
use crate::theory::{Error, Result, Work};

const HEADINGS: [[&str; 2]; 12] = [
    ["source", "target"],
    ["source", "destination"],
    ["from", "to"],
    ["src", "dst"],
    ["src", "dest"],
    ["tail", "head"],
    ["parent", "child"],
    ["node1", "node2"],
    ["起点", "终点"],
    ["源", "目标"],
    ["从", "到"],
    ["源节点", "目标节点"],
];
/// A longer first line is no header.
const LONGEST_HEADER: usize = 4096;
const LONGEST_ROW: usize = 1 << 20;

/// `None` if the text has no such header, or if its words are nodes further down.
pub fn read(text: &str, work: &Work) -> Result<Option<EdgeList>> {
    let is_skipped = |line: &&str| {
        line.trim_matches([' ', '\t', '\n', ',', ';']).is_empty()
            || line.starts_with('#')
            || line.starts_with("sep=")
    };
    let above: Vec<&str> = text.split_inclusive('\n').take_while(is_skipped).take(100).collect();
    let body = &text[above.iter().map(|line| line.len()).sum()..];
    let Some(first) =
        body.lines().next().filter(|line| line.len() < LONGEST_HEADER && !line.contains(['>', '→', ':']))
    else {
        return Ok(None);
    };
    let delimiter =
        [b'\t', b',', b';'].into_iter().find(|&sign| first.as_bytes().contains(&sign)).unwrap_or(b' ');
    let mut reader = ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All).comment(Some(b'#'));
    let mut records = reader.from_reader(body.as_bytes()).into_records().flatten();
    let Some(header) = records.next() else { return Ok(None) };
    let header = cells(&header, delimiter);
    let column = |name: &str| header.iter().position(|cell| cell.eq_ignore_ascii_case(name));
    let Some([from, to]) = HEADINGS.iter().find_map(|[from, to]| Some([column(from)?, column(to)?])) else {
        return Ok(None);
    };
    // Words with spaces between them are more likely a node and its neighbours.
    if delimiter == b' ' && (from, to) != (0, 1) {
        return Ok(None);
    }
    let may_be_nodes = header.len() == 2 || delimiter == b' ';
    if let Some((line, long)) = (1..).zip(text.lines()).find(|(_, line)| line.len() > LONGEST_ROW) {
        return Err(bad_row(line, &[long]));
    }
    let mut list = EdgeList::default();
    for record in records {
        work.spend(64 + record.as_slice().len() as u64)?;
        let row = cells(&record, delimiter);
        let line = above.len() + record.position().map_or(0, |place| place.line() as usize);
        let ends = [from, to].map(|column| row.get(column).copied().filter(|cell| !cell.is_empty()));
        if may_be_nodes && ends.iter().flatten().any(|name| header.contains(name)) && row != header {
            return Ok(None);
        }
        match ends {
            _ if row == header || row.iter().all(|cell| cell.is_empty()) => {}
            _ if row.iter().skip(header.len()).any(|cell| !cell.is_empty()) => {
                return Err(bad_row(line, &row));
            }
            // A quote that is never closed takes the later rows into its cell.
            _ if row.iter().any(|cell| cell.contains('\n')) => return Err(bad_row(line, &row)),
            [Some(from), Some(to)] => list.edge(from, to),
            // A row with other separators must not pass for one node.
            [Some(node), None]
                if !node.contains([',', ';', '\t', '>', '，']) && (row.len() > 1 || !node.contains(' ')) =>
            {
                _ = list.node(node)
            }
            _ => return Err(bad_row(line, &row)),
        }
        list.check_size()?;
    }
    Ok(Some(list).filter(|list| list.names().len() > 0))
}

/// Spaces may align the columns, and a comment may end the line.
fn cells(record: &StringRecord, delimiter: u8) -> Vec<&str> {
    let cells = record.iter().filter(|cell| delimiter != b' ' || !cell.is_empty()).take(LONGEST_HEADER);
    let mut has_ended = false;
    let code = cells.map_while(|cell| {
        let (code, comment) =
            cell.split_once(" #").map_or((cell, false), |(code, _)| (code.trim_end(), true));
        (!std::mem::replace(&mut has_ended, comment) && (delimiter != b' ' || !cell.starts_with('#')))
            .then_some(code)
    });
    code.collect()
}

fn bad_row(line: usize, row: &[&str]) -> Error {
    at_line(line, Error::input(msg!("graph-bad-row", text = excerpt(&row.join(" ")))))
}
