//! Cuts a long block into several, since a page lays out whole every block that is in view.

use super::Notes;
use crate::lesson::{Block, Callout, Content, Inline, Kind, Listing, Span, Table};
use crate::msg;

/// In the units of [`Block::weight`].
pub(super) const HEAVIEST: usize = 20_000;
const MOST_ROWS: usize = 100;

/// A list goes on counting in its next piece, and a table repeats its header. What cannot be cut is a fault.
pub(super) fn cut_up(block: Block, notes: &mut Notes<'_>) -> Vec<Block> {
    let is_light = block.weight() <= HEAVIEST;
    let Block { line, kind } = block;
    let mut refuse = || {
        notes.fault(line, msg!("lesson-too-long"));
        Vec::new()
    };
    let kinds = match kind {
        Kind::List { start, items } => list(start, items),
        Kind::Table(Table { columns, rows }) if rows.len() > MOST_ROWS || !is_light => {
            let weight = |row: &Vec<Inline>| row.iter().map(Inline::weight).sum();
            if rows.iter().any(|row| weight(row) > HEAVIEST / 2) {
                return refuse();
            }
            let piece = |body: Vec<_>| Table { columns: columns.clone(), rows: [&rows[..1], &body].concat() };
            groups(rows[1..].to_vec(), weight).into_iter().map(piece).map(Kind::Table).collect()
        }
        Kind::Widget(embed) if embed.all_prose().map(Block::weight).sum::<usize>() > 2 * HEAVIEST => {
            return refuse();
        }
        whole @ Kind::Widget(_) => vec![whole],
        whole if is_light => vec![whole],
        Kind::Paragraph(text) => {
            let spans = groups(text.spans.into_iter().flat_map(short_spans).collect(), Span::weight);
            spans.into_iter().map(|spans| Kind::Paragraph(Inline { spans })).collect()
        }
        Kind::Code(listings) => {
            let pieces = |Listing { language, code }: &Listing| {
                let piece = |code: &str| {
                    Kind::Code(vec![Listing { language: language.clone(), code: code.to_owned() }])
                };
                chunks(code, '\n').map(piece).collect::<Vec<_>>()
            };
            listings.iter().flat_map(pieces).collect()
        }
        Kind::Callout(callout) if callout.title.weight() <= HEAVIEST / 2 => {
            let Callout { kind, title, is_labelled, fold, body } = callout;
            let piece = |body| Kind::Callout(Callout { kind, title: title.clone(), is_labelled, fold, body });
            groups(body, Block::weight).into_iter().map(piece).collect()
        }
        _ => return refuse(),
    };
    kinds.into_iter().map(|kind| Block { line, kind }).collect()
}

/// The later blocks of an item that is too long follow the list's piece, without its indent.
fn list(start: Option<u64>, items: Vec<Vec<Block>>) -> Vec<Kind> {
    let (mut kinds, mut count) = (Vec::new(), 0);
    let weight = |item: &Vec<Block>| item.iter().map(Block::weight).sum();
    for mut items in groups(items, weight) {
        let long = items.last_mut().filter(|item| weight(item) > HEAVIEST);
        let overflow = long.map(|item| item.split_off(1)).unwrap_or_default();
        let first = start.map(|start| start.saturating_add(count));
        count += items.len() as u64;
        kinds.push(Kind::List { start: first, items });
        kinds.extend(overflow.into_iter().map(|block| block.kind));
    }
    kinds
}

/// Runs that are light and short enough. An item that is too heavy stands alone.
fn groups<T>(items: Vec<T>, weight: impl Fn(&T) -> usize) -> Vec<Vec<T>> {
    let (mut groups, mut total) = (Vec::<Vec<T>>::new(), 0);
    for item in items {
        let own = weight(&item);
        match groups.last_mut().filter(|group| group.len() < MOST_ROWS && total + own <= HEAVIEST) {
            Some(group) => group.push(item),
            None => {
                groups.push(vec![item]);
                total = 0;
            }
        }
        total += own;
    }
    groups
}

fn short_spans(span: Span) -> Vec<Span> {
    let with = |content| Span { content, bold: span.bold, italic: span.italic, link: span.link.clone() };
    match &span.content {
        Content::Text(text) => chunks(text, ' ').map(|text| with(Content::Text(text.to_owned()))).collect(),
        Content::Code(code) => chunks(code, ' ').map(|code| with(Content::Code(code.to_owned()))).collect(),
        Content::Formula(_) => vec![span],
    }
}

/// Each ends after `separator`, where there is one.
fn chunks(mut text: &str, separator: char) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let most = text.floor_char_boundary(HEAVIEST / 2);
        let end = text[..most].rfind(separator).filter(|_| most < text.len()).map_or(most, |at| at + 1);
        let (chunk, rest) = text.split_at(end);
        text = rest;
        (end > 0).then_some(chunk)
    })
}
