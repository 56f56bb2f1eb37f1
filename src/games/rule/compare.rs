//! Comparisons that refuse unlike types, which Rhai's own call false.
//!
//! Rhai asks no overload about a built-in operator unless every operator gives up its fast path.
//! So each comparison is read as an operator of our own, with the same precedence.

use rhai::{Array, Dynamic, Engine, NativeCallContext, Token};

use super::language::Outcome;
use super::{fault, sandbox};
use crate::msg;
use crate::theory::Error;

/// Follows the sign in the name of our operator. No script can type it.
const MARK: char = '′';

type Test = fn(&i64, &i64) -> bool;

const COMPARISONS: [(Token, Test); 6] = [
    (Token::LessThan, i64::lt),
    (Token::LessThanEqualsTo, i64::le),
    (Token::GreaterThan, i64::gt),
    (Token::GreaterThanEqualsTo, i64::ge),
    (Token::EqualsTo, i64::eq),
    (Token::NotEqualsTo, i64::ne),
];

fn name_of(token: &Token) -> String {
    format!("{}{MARK}", token.literal_syntax())
}

/// An operator's name as the script wrote it.
pub fn sign_of(name: &str) -> &str {
    name.trim_end_matches(MARK)
}

pub fn is_comparison(token: &Token) -> bool {
    COMPARISONS.iter().any(|(comparison, _)| comparison == token)
}

/// The token that the parser gets in place of the one that was typed.
pub fn checked(token: Token) -> Token {
    if is_comparison(&token) { Token::Custom(Box::new(name_of(&token).into())) } else { token }
}

pub fn register(engine: &mut Engine) {
    for (token, test) in COMPARISONS {
        let (name, sign) = (name_of(&token), token.literal_syntax());
        let precedence = token.precedence().map_or(1, Into::into);
        engine.register_custom_operator(&name, precedence).expect("the name is none of Rhai's");
        engine.register_fn(&name, move |left: i64, right: i64| test(&left, &right));
        engine.register_fn(&name, move |context: NativeCallContext<'_>, left: Dynamic, right: Dynamic| {
            refuse_unlike(sign, &left, &right)?;
            context.call_native_fn::<bool>(sign, (left, right))
        });
    }
}

/// `==` may ask which shape a position has, and `()` and `[]` stand for what is not there.
fn refuse_unlike(sign: &str, left: &Dynamic, right: &Dynamic) -> Outcome<()> {
    let either = |test: fn(&Dynamic) -> bool| test(left) || test(right);
    let is_missing =
        |value: &Dynamic| value.is_unit() || value.read_lock::<Array>().is_some_and(|list| list.is_empty());
    let is_text = |value: &Dynamic| value.is_string() || value.is_char();
    let asks_shape = matches!(sign, "==" | "!=") && !(either(Dynamic::is_bool) && either(Dynamic::is_int));
    if left.type_id() == right.type_id()
        || asks_shape
        || either(is_missing)
        || is_text(left) && is_text(right)
    {
        return Ok(());
    }
    let [left_type, right_type] = [left, right].map(|value| fault::type_name(value.type_name()));
    let unlike = msg!("rule-unlike", sign = sign, left = left_type, right = right_type);
    sandbox::stop(Error::input(match () {
        () if either(Dynamic::is_bool) => unlike.then(msg!("rule-unlike-boolean")),
        () if either(Dynamic::is_array) => unlike.then(msg!("rule-unlike-list")),
        () => unlike,
    }))
}
