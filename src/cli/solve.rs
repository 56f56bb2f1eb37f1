//! `nimlab solve`

use std::io::{self, BufRead, BufReader, Read, Write};

use serde::Serialize;

use super::Done;
use super::output::{Output, json_line, with_backticks, with_progress, with_warnings};
use crate::games::Sources;
use crate::theory::{Budget, Error, LoopySum, Nimber, Outcome, Position, Result, Work};
use crate::{msg, tr};

#[derive(Serialize)]
struct Answer {
    position: String,
    outcome: String,
    grundy: Option<Nimber>,
    winning_moves: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    more_winning_moves: bool,
}

impl Answer {
    fn of(position: &Position, work: &Work) -> Result<(Self, Outcome)> {
        let solution = position.solve(work)?;
        let (left, more_winning_moves) = position.after_winning_moves(&solution);
        let (winning_moves, outcome) = (left.into_iter().map(|(_, line)| line).collect(), solution.outcome);
        let answer = Self {
            position: position.to_string(),
            outcome: outcome.to_string(),
            grundy: solution.grundy,
            winning_moves,
            more_winning_moves,
        };
        Ok((answer, outcome))
    }
}

/// A line that is refused gets its error for an answer, so that the others keep their places.
pub fn run_lines(json: bool, budget: Budget, out: &mut Output) -> Done {
    const LONGEST_LINE: u64 = 64 << 20;
    let (mut input, sources) =
        (BufReader::new(encoding_rs_io::DecodeReaderBytes::new(io::stdin())), super::sources());
    let (mut earlier, mut first_error) = (None::<Position>, None);
    for number in 1_u64.. {
        let at_line = |error: Error| error.reword(|cause| msg!("rule-at-line", line = number, cause = cause));
        // Whoever sends a line and waits must get its answer.
        if input.buffer().is_empty() {
            out.flush()?;
        }
        let mut line = String::new();
        match input.by_ref().take(LONGEST_LINE).read_line(&mut line) {
            Ok(0) => break,
            Ok(length) if length as u64 == LONGEST_LINE => {
                return Err(at_line(Error::limit(msg!("cli-long-line"))).into());
            }
            Ok(_) => {}
            Err(_) => return Err(at_line(Error::input(msg!("file-not-text"))).into()),
        }
        // Old Macs end a line with a carriage return alone.
        for line in line.split('\r').filter(|line| !line.trim().is_empty()) {
            let answer = answer_line(line, &sources, &mut earlier, &Work::new(budget));
            match answer {
                Ok(answer) if json => json_line(out, &answer)?,
                Ok(Answer { outcome, grundy: Some(value), .. }) => writeln!(out, "{outcome} {value}")?,
                Ok(answer) => writeln!(out, "{}", answer.outcome)?,
                Err(error) => {
                    let text = with_backticks(error.message());
                    if json {
                        json_line(out, &serde_json::json!({ "error": text }))?
                    } else {
                        writeln!(out, "? {text}")?
                    }
                    first_error.get_or_insert(at_line(error));
                }
            }
        }
    }
    first_error.map_or(Ok(()), |error| Err(error.into()))
}

/// The tables of the `earlier` position are used again, and its warnings are not given again.
fn answer_line(line: &str, sources: &Sources, earlier: &mut Option<Position>, work: &Work) -> Result<Answer> {
    let mut position = Position::read(line.trim_start_matches('\u{feff}').trim(), sources, work)?;
    earlier.iter().for_each(|earlier| position.reuse_games(earlier));
    let is_new = earlier.as_ref().is_none_or(|earlier| {
        !earlier.games().map(|game| game.name()).eq(position.games().map(|game| game.name()))
    });
    let position = &*earlier.insert(position);
    Ok(with_warnings(position.games().filter(|_| is_new), || Answer::of(position, work))?.0)
}

pub fn run(position: &Position, json: bool, work: &Work, out: &mut Output) -> Done {
    let (answer, outcome) =
        with_warnings(position.games(), || with_progress(work, || Answer::of(position, work)))?;
    if json {
        return Ok(json_line(out, &answer)?);
    }
    let verdict = match outcome {
        Outcome::N => tr!("cli-wins"),
        Outcome::P => tr!("cli-loses"),
        Outcome::D => tr!("cli-draws"),
    };
    let value = match answer.grundy {
        Some(value) => tr!("cli-value", value = value),
        None if position.misere => tr!("cli-value-misere"),
        None if let Some(sum) = LoopySum::of(position, &work.untimed())? => {
            tr!("cli-value-infinite", value = sum.value().to_string())
        }
        None => tr!("cli-value-unknown"),
    };
    writeln!(out, "{}\n{verdict}\n{value}", answer.position)?;
    if !answer.winning_moves.is_empty() {
        writeln!(out, "{}", tr!("cli-winning-moves", count = answer.winning_moves.len()))?;
    }
    for line in &answer.winning_moves {
        writeln!(out, "  {line}")?;
    }
    if answer.more_winning_moves {
        writeln!(out, "{}", tr!("cli-more-moves"))?;
    }
    Ok(())
}
