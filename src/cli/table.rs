//! `nimlab table`

use std::io::{self, Write};

use serde::Serialize;

use super::Done;
use super::output::{Output, json_line, with_progress, with_warnings};
use super::range::Range;
use crate::lab::{Pattern, Repeat, csv};
use crate::theory::{PairTable, Period, Table, Work};
use crate::tr;

const VALUES_A_LINE: usize = 20;

#[derive(Serialize)]
struct Answer<'a, Row> {
    values: &'a [Row],
    period: Option<Period>,
    patterns: Vec<Found>,
}

#[derive(Serialize)]
struct Found {
    repeats: &'static str,
    #[serde(flatten)]
    period: Period,
    #[serde(skip_serializing_if = "Option::is_none")]
    rise: Option<i64>,
}

impl From<Pattern> for Found {
    fn from(Pattern { repeat, period }: Pattern) -> Self {
        let (repeats, rise) = match repeat {
            Repeat::Values => ("values", None),
            Repeat::Rising(rise) => ("rise", Some(rise)),
            Repeat::Outcomes => ("winner", None),
        };
        Self { repeats, period, rise }
    }
}

pub fn run(range: &Range, json: bool, csv: bool, work: &Work, out: &mut Output) -> Done {
    let (game, pairs) = range.read(work)?;
    with_warnings([&game], || {
        if pairs {
            let table = with_progress(work, || PairTable::new(&*game, range.to, work))?;
            return Ok(match (json, csv) {
                (true, _) => {
                    json_line(out, &Answer { values: &table.rows, period: None, patterns: Vec::new() })
                }
                (_, true) => csv::write_pairs(out, &table),
                _ => write_rows(out, table.rows.iter().map(Vec::as_slice), 1, range.to),
            }?);
        }
        let table = with_progress(work, || Table::new(&*game, range.to, work))?;
        if csv {
            return Ok(csv::write_sequence(out, table.values())?);
        }
        let patterns = Pattern::of_table(&*game, &table, &work.untimed())?;
        if json {
            let patterns = patterns.into_iter().map(Found::from).collect();
            return Ok(json_line(out, &Answer { values: table.values(), period: table.period(), patterns })?);
        }
        Ok(write_sequence(out, &table, &patterns, range.to)?)
    })
}

fn write_sequence(out: &mut Output, table: &Table, patterns: &[Pattern], last: u64) -> io::Result<()> {
    write_rows(out, table.values().chunks(VALUES_A_LINE), VALUES_A_LINE, last)?;
    let sentence = match table.period() {
        Some(Period { start, length, proved: true }) => {
            tr!("cli-period-proved", start = start, length = length)
        }
        Some(Period { start, length, .. }) => {
            tr!("cli-period-seen", start = start, length = length, last = last)
        }
        None => tr!("cli-period-none", last = last),
    };
    writeln!(out, "{sentence}")?;
    patterns.iter().filter(|pattern| pattern.repeat != Repeat::Values).try_for_each(|pattern| {
        writeln!(
            out,
            "{}",
            tr!("sequence-finding", headline = pattern.headline(), evidence = pattern.evidence(last))
        )
    })
}

/// Rows in aligned columns, numbered 0, `stride`, 2 × `stride`, …
fn write_rows<'a>(
    out: &mut Output,
    rows: impl Iterator<Item = &'a [u32]> + Clone,
    stride: usize,
    last: u64,
) -> io::Result<()> {
    let label_width = last.to_string().len();
    let width = rows.clone().flatten().max().map_or(1, |largest| largest.to_string().len());
    for (index, row) in rows.enumerate() {
        write!(out, "{:label_width$} |", index * stride)?;
        row.iter().try_for_each(|value| write!(out, " {value:width$}"))?;
        writeln!(out)?;
    }
    Ok(())
}
