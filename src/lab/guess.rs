//! Testing an expression for the value or the winner against every position of a table.

use super::{Explanation, Extent, Form};
pub use crate::games::rule::Answer;
use crate::games::rule::{Fault, Script};
use crate::msg;
use crate::text::{Message, excerpt, grouped, half_width};
use crate::theory::{Error, ErrorKind, Game, Nimber, Part, Result, Shape, Work};

#[derive(Clone, Debug)]
pub enum Finding {
    Holds {
        extent: Extent,
        /// Whether it guessed values, and not only winners.
        of_values: bool,
    },
    /// The first counter-example.
    Wrong { guess: Answer, truth: Explanation },
}

pub fn test(game: &dyn Game, extent: Extent, expression: &str, work: &Work) -> Result<Finding> {
    extent.check(game, work)?;
    let quote = |error: Error| {
        error.reword(|cause| msg!("guess-unreadable", text = excerpt(expression), cause = cause))
    };
    let script = Script::compile(&plain(expression), work).map_err(Fault::without_line).map_err(quote)?;
    let mut of_values = true;
    for index in 0..extent.count() {
        if game.shape() == Shape::Piles && index.is_power_of_two() {
            // A built-in table grows much faster in long strides.
            game.value(&Part::pile(extent.last.min(2 * index)), work)?;
        }
        work.report(index, extent.count());
        let part = extent.part(index);
        let at_part = |error: Error| match error.kind() {
            ErrorKind::Interrupted => error,
            ErrorKind::Budget => error.reword(|cause| {
                cause.then(msg!("guess-held-before", position = Extent::name_of(game, &part)))
            }),
            _ => quote(error.reword(|cause| {
                msg!("guess-fails-at", position = Extent::name_of(game, &part), cause = cause)
            })),
        };
        let guess = script.answer(&variables(extent.form, &part), work).map_err(at_part)?;
        if !agrees(guess, game.value(&part, work)?) {
            return Ok(Finding::Wrong { guess, truth: Explanation::of(game, &part, work)? });
        }
        of_values &= matches!(guess, Answer::Value(_));
    }
    Ok(Finding::Holds { extent, of_values })
}

/// The first pile beyond `extent` at which a guess that holds in it is wrong, among those where it parts from `answer`.
pub fn later_miss(
    game: &dyn Game,
    extent: Extent,
    [guess, answer]: [&str; 2],
    work: &Work,
) -> Result<Option<u64>> {
    const FURTHER: u64 = 1100;
    let [guess, answer] =
        [guess, answer].map(|text| Script::compile(&plain(text), work).map_err(Fault::without_line));
    let (guess, answer) = (guess?, answer?);
    for pile in (extent.last + 1..=extent.last + FURTHER).filter(|_| extent.form == Form::Piles) {
        let (part, wins) =
            (Part::pile(pile), |answer| !matches!(answer, Answer::Value(0) | Answer::MoverWins(false)));
        let [said, known] =
            [&guess, &answer].map(|script| script.answer(&variables(extent.form, &part), work).ok());
        work.check()?;
        let differs = match (said, known) {
            (Some(said @ Answer::Value(_)), Some(known @ Answer::Value(_))) => said != known,
            (said, known) => known.is_some() && said.map(wins) != known.map(wins),
        };
        if differs {
            let value = game.value(&part, work)?;
            return Ok(said.is_none_or(|said| !agrees(said, value)).then_some(pile));
        }
    }
    Ok(None)
}

/// What a guess may say by mistake.
pub fn warnings(expression: &str, work: &Work) -> Vec<Message> {
    let script = Script::compile(&plain(expression), work);
    script.iter().flat_map(Script::warnings).map(|(_, warning)| warning.clone()).collect()
}

/// A guess has no strings, so signs from a Chinese keyboard or a page of mathematics can only mean their twins.
fn plain(expression: &str) -> String {
    let twin = |character: char| match character {
        '⊕' => '^',
        '−' => '-',
        '×' => '*',
        _ if character.is_whitespace() && character != '\n' => ' ',
        _ => half_width(character),
    };
    expression.chars().map(twin).collect()
}

fn variables(form: Form, part: &Part) -> Vec<(&'static str, Part)> {
    let numbers = form.names().iter().copied().zip(part.numbers().iter().copied().map(Part::Number));
    numbers.chain((form != Form::Piles).then(|| ("p", part.clone()))).collect()
}

fn agrees(guess: Answer, value: Nimber) -> bool {
    match guess {
        Answer::Value(guessed) => u64::try_from(guessed) == Ok(value),
        Answer::MoverWins(wins) => wins == (value != 0),
    }
}

impl Finding {
    pub fn is_of_winners(&self) -> bool {
        matches!(self, Self::Holds { of_values: false, .. } | Self::Wrong { guess: Answer::MoverWins(_), .. })
    }

    pub fn sentence(&self, game: &dyn Game) -> Message {
        match self {
            Self::Holds { extent, of_values: true } => msg!("guess-values-hold", last = grouped(extent.last)),
            Self::Holds { extent, of_values: false } => {
                msg!("guess-winners-hold", last = grouped(extent.last))
            }
            Self::Wrong { guess, truth } => {
                let (said, why) = match guess {
                    Answer::Value(value) => (msg!("guess-gives", value = value), truth.why_value()),
                    Answer::MoverWins(true) => (msg!("guess-says-wins"), truth.why_outcome(game)),
                    Answer::MoverWins(false) => (msg!("guess-says-loses"), truth.why_outcome(game)),
                };
                msg!("guess-wrong", position = Extent::name_of(game, &truth.part)).then(said).then(why)
            }
        }
    }
}
