//! Rhai's errors, in our own words and with their line.

use rhai::{EvalAltResult, LexError, ParseError, ParseErrorType};

use super::language::{
    LEFT_OUT, MOST_CALL_LEVELS, MOST_FUNCTIONS, MOST_LIST_ITEMS, MOST_PARTS, MOST_VARIABLES,
};
use crate::msg;
use crate::text::{Message, all_of, excerpt, grouped};
use crate::theory::Error;

/// An error that may belong to a line of the script, counted from 1. Its message names the line too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: Option<usize>,
    pub error: Error,
    cause: Box<Error>,
}

impl Fault {
    pub fn at(line: Option<usize>, cause: Error) -> Self {
        let error = match line {
            Some(line) => cause.clone().reword(|cause| msg!("rule-at-line", line = line, cause = cause)),
            None => cause.clone(),
        };
        Self { line, error, cause: Box::new(cause) }
    }

    /// For a script of one line.
    pub fn without_line(self) -> Error {
        *self.cause
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::at(None, error)
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        fault.error
    }
}

pub(super) fn of_syntax(ParseError(kind, place): &ParseError, text: &str) -> Fault {
    use ParseErrorType as Parse;
    let line = place.line().unwrap_or(usize::MAX).min(text.trim_end().lines().count().max(1));
    let source = text.lines().nth(line - 1).unwrap_or_default();
    let rest: String = source.chars().skip(place.position().unwrap_or(1).saturating_sub(1)).collect();
    let left_out = LEFT_OUT.into_iter().chain(["import", "export"]).find(|name| {
        rest.strip_prefix(name).is_some_and(|after| {
            *name == "#{" || !after.starts_with(|c: char| c.is_alphanumeric() || c == '_')
        })
    });
    // A statement that lacks its end is noticed only on the next line.
    let starts_line = source.trim_start() == rest.trim_start();
    let earlier = (1..line).zip(text.lines()).filter(|(_, above)| !above.trim().is_empty()).last();
    let mut suspects = [(line, source)].into_iter().chain(earlier.filter(|_| starts_line));
    if let Some((line, advice)) =
        suspects.find_map(|(line, source)| Some((line, super::habits::advice(source)?)))
        && left_out.is_none()
    {
        return Fault::at(Some(line), Error::input(advice));
    }
    let message = match (&**kind, left_out) {
        (_, Some(name)) => msg!("rule-left-out", name = name),
        (Parse::TooManyFunctions, _) => msg!("rule-too-many-functions", most = grouped(MOST_FUNCTIONS)),
        (Parse::ExprTooDeep, _) => msg!("rule-nested"),
        (Parse::LiteralTooLarge(..), _) => too_long().message().clone(),
        (Parse::BadInput(LexError::MalformedNumber(number)), _) => {
            msg!("rule-bad-number", text = excerpt(number))
        }
        (Parse::BadInput(LexError::UnexpectedInput(sign)), _) if !sign.is_ascii() => {
            msg!("rule-not-ascii", text = excerpt(sign))
        }
        (Parse::Reserved(word), _) => msg!("rule-reserved", text = excerpt(word)),
        (Parse::MissingToken(token, _), _) if token == "," && !rest.trim().is_empty() => {
            msg!("rule-missing-comma", text = excerpt(&rest))
        }
        (Parse::MissingToken(token, _), _) if rest.trim().is_empty() => msg!("rule-missing", token = token),
        (Parse::MissingToken(token, _), _) => {
            msg!("rule-missing-before", token = token, text = excerpt(&rest))
        }
        (Parse::AssignmentToInvalidLHS(_), _) => msg!("rule-single-equals"),
        (Parse::BadInput(LexError::ImproperSymbol(sign, _)), _) if sign == "=" => msg!("rule-single-equals"),
        (Parse::UnexpectedEOF, _) => msg!("rule-unfinished"),
        (Parse::BadInput(LexError::UnexpectedInput(_)) | Parse::VariableExpected, _) if !rest.is_empty() => {
            msg!("notation-unexpected", text = excerpt(&rest))
        }
        (other, _) => msg!("rule-other", cause = excerpt(&other.to_string())),
    };
    Fault::at(Some(line), Error::input(message))
}

/// `stopped` is why the sandbox ended the run, if it did.
pub(super) fn of_run(mut failure: &EvalAltResult, stopped: Option<Error>) -> Fault {
    let mut line = failure.position().line();
    while let EvalAltResult::ErrorInFunctionCall(_, _, inner, _) = failure {
        failure = inner;
        line = failure.position().line().or(line);
    }
    Fault::at(line, stopped.unwrap_or_else(|| cause_of(failure)))
}

fn cause_of(failure: &EvalAltResult) -> Error {
    use EvalAltResult as Run;
    Error::input(match failure {
        Run::ErrorStackOverflow(_) => return too_deep(),
        Run::ErrorDataTooLarge(..) => return too_long(),
        Run::ErrorTooManyVariables(_) => msg!("rule-many-variables", count = MOST_VARIABLES),
        Run::ErrorVariableNotFound(name, _) if matches!(name.as_str(), "True" | "False") => {
            msg!("rule-write-instead", typed = name, wanted = name.to_lowercase())
        }
        Run::ErrorVariableNotFound(name, _) => msg!("rule-no-variable", name = excerpt(name)),
        Run::ErrorFunctionNotFound(signature, _) => no_function(signature),
        Run::ErrorArithmetic(what, _) => {
            let sum = excerpt(what.split_once(": ").map_or(what, |(_, sum)| sum));
            // No other operation fails when its second number is 0.
            if sum.ends_with(" 0") {
                msg!("rule-by-zero", sum = sum)
            } else {
                msg!("rule-overflow", sum = sum)
            }
        }
        Run::ErrorArrayBounds(length, index, _) => msg!("rule-bounds", index = index, length = length),
        Run::ErrorMismatchDataType(wanted, found, _) | Run::ErrorMismatchOutputType(wanted, found, _) => {
            msg!("rule-wrong-type", wanted = type_name(wanted), found = type_name(found))
        }
        Run::ErrorFor(_) => msg!("rule-for"),
        // Writing out a deeply nested list could overflow the stack.
        Run::ErrorRuntime(thrown, _) if thrown.is_string() || thrown.is_int() => {
            msg!("rule-thrown", text = excerpt(&thrown.to_string()))
        }
        Run::ErrorRuntime(thrown, _) => msg!("rule-thrown", text = type_name(thrown.type_name())),
        other => {
            msg!("rule-other", cause = excerpt(other.to_string().split(" (line").next().unwrap_or_default()))
        }
    })
}

/// Rhai writes a signature as `name (i64, array)`.
fn no_function(signature: &str) -> Message {
    let (name, types) = signature.split_once(" (").unwrap_or((signature, ""));
    let types: Vec<&str> = types.trim_end_matches(')').split(", ").filter(|kind| !kind.is_empty()).collect();
    let kinds = all_of(types.iter().map(|kind| type_name(kind)));
    let is_operator = !name.starts_with(|c: char| c.is_alphabetic() || c == '_');
    match name {
        "to" => msg!("rule-many-parts", count = MOST_PARTS),
        "to_all" => msg!("rule-to-all-type"),
        "^" | "&" | "|" if types.contains(&"bool") => msg!("rule-precedence", sign = name),
        _ if is_operator && types.contains(&"bool") => {
            msg!("rule-operands", sign = name, kinds = kinds).then(msg!("rule-bit-index"))
        }
        _ if is_operator => msg!("rule-operands", sign = name, kinds = kinds),
        _ if types.is_empty() => msg!("rule-no-function-alone", name = excerpt(name)),
        _ => msg!("rule-no-function", name = excerpt(name), kinds = kinds),
    }
}

pub(super) fn too_deep() -> Error {
    Error::limit(msg!("rule-endless-recursion", levels = MOST_CALL_LEVELS))
}

pub(super) fn too_long() -> Error {
    Error::limit(msg!("rule-too-long", count = grouped(MOST_LIST_ITEMS)))
}

pub(super) fn type_name(kind: &str) -> Message {
    match kind {
        "i64" => msg!("rule-type-integer"),
        "bool" => msg!("rule-type-boolean"),
        "array" => msg!("rule-type-list"),
        "()" | "(" => msg!("rule-type-nothing"),
        _ if kind.contains("tring") || kind == "char" => msg!("rule-type-text"),
        _ if kind.contains("ange") => msg!("rule-type-range"),
        _ => Message::verbatim(excerpt(kind)),
    }
}
