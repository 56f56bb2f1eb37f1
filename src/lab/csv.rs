//! Tables as CSV. They hold numbers only, so a spreadsheet finds nothing to run or reinterpret.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::{Extent, Form, Survey};
use crate::platform::storage::stream_safely;
use crate::theory::{PairTable, Result, Work};

/// One line for each position of `extent`.
pub fn write<'a>(
    out: &mut impl Write,
    extent: Extent,
    values: impl IntoIterator<Item = &'a u32>,
) -> io::Result<()> {
    writeln!(out, "{},grundy", extent.form.names().join(","))?;
    (0..).zip(values).try_for_each(|(index, value)| {
        extent.part(index).numbers().iter().try_for_each(|number| write!(out, "{number},"))?;
        writeln!(out, "{value}")
    })
}

pub fn write_sequence(out: &mut impl Write, values: &[u32]) -> io::Result<()> {
    write(out, Extent { form: Form::Piles, last: values.len().saturating_sub(1) as u64 }, values)
}

pub fn write_pairs(out: &mut impl Write, table: &PairTable) -> io::Result<()> {
    let extent = Extent { form: Form::PAIRS, last: table.rows.len().saturating_sub(1) as u64 };
    write(out, extent, table.rows.iter().flatten())
}

pub fn save(survey: &Survey, path: &Path, work: &Work) -> Result<()> {
    let (work, count) = (work.untimed(), survey.extent.count());
    let mut progress = Ok(());
    let written = stream_safely(path, |file| {
        let mut out = BufWriter::new(file);
        let values = (0..).zip(survey.values()).map_while(|(index, value)| {
            work.report(index, count);
            progress = work.spend(32);
            progress.is_ok().then_some(value)
        });
        write(&mut out, survey.extent, values)?;
        // Half a table must not replace the file.
        if progress.is_ok() { out.flush() } else { Err(io::ErrorKind::Interrupted.into()) }
    });
    progress.and(written)
}
