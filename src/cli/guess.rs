//! `nimlab guess`

use std::io::Write;

use serde::Serialize;

use super::output::{Output, json_line, warn, with_progress, with_warnings};
use super::range::Range;
use super::{Done, Failure};
use crate::lab::guess::{self, Answer, Finding};
use crate::lab::{Extent, Form};
use crate::theory::{Nimber, Work};

#[derive(clap::Args)]
pub struct Request {
    #[command(flatten)]
    range: Range,
    /// A Rhai expression in n (for pairs, a and b): an integer guesses the value, a boolean that the player to move wins
    #[arg(allow_hyphen_values = true)]
    expression: String,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    holds: bool,
    #[serde(flatten)]
    counter_example: Option<CounterExample>,
}

#[derive(Serialize)]
struct CounterExample {
    position: String,
    guess: Answer,
    value: Nimber,
}

pub fn run(request: &Request, work: &Work, out: &mut Output) -> Done {
    let (game, pairs) = request.range.read(work)?;
    let extent = Extent { form: if pairs { Form::PAIRS } else { Form::Piles }, last: request.range.to };
    warn(guess::warnings(&request.expression, work));
    let test = || with_progress(work, || guess::test(&*game, extent, &request.expression, work));
    let finding = with_warnings([&game], test)?;
    let counter_example = match &finding {
        Finding::Holds { .. } => None,
        Finding::Wrong { guess, truth } => {
            Some(CounterExample { position: game.notation(&truth.part), guess: *guess, value: truth.value })
        }
    };
    let holds = counter_example.is_none();
    let written = match request.json {
        true => json_line(out, &Report { holds, counter_example }),
        false => writeln!(out, "{}", finding.sentence(&*game)),
    };
    if holds { Ok(written?) } else { Err(Failure::Refuted) }
}
