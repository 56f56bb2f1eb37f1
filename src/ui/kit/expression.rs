//! Short expressions, such as `sg(7, 25) = 1` and `3 4 5`, which stay on one line.

use crate::text::is_wide;

/// An expression, a chip or a piece of code that is longer than this may be broken between lines.
pub const LONGEST_UNBROKEN: usize = 32;
const OPERATORS: &str = "=≠<>≤≥+−×⊕→";
/// Words that a number belongs to, as in 情形 1.
const NUMBERED: [[char; 2]; 5] = [['情', '形'], ['引', '理'], ['性', '质'], ['条', '件'], ['步', '骤']];
const MEASURE_WORDS: &str = "个条种步颗堆级课";

/// For each character, whether it is a space at which no line may end.
pub fn binding_spaces(text: &[char]) -> Vec<bool> {
    let mut binds: Vec<bool> =
        (0..text.len()).map(|at| joins_terms(text, at) || is_in_tuple(text, at)).collect();
    let mut start = 0;
    for end in 0..=text.len() {
        if text.get(end).is_none_or(|&next| is_wide(next) || next.is_whitespace() && !binds[end]) {
            if end - start > LONGEST_UNBROKEN {
                (start..end).for_each(|at| binds[at] = is_in_tuple(text, at));
            }
            start = end + 1;
        }
    }
    binds
}

fn joins_terms(text: &[char], at: usize) -> bool {
    let (&[.., before], &[' ', after, ..]) = text.split_at(at) else { return false };
    let is_counted = before.is_ascii_digit() && (after.is_ascii_digit() || MEASURE_WORDS.contains(after));
    let is_numbered = after.is_ascii_digit() && NUMBERED.iter().any(|word| text[..at].ends_with(word));
    let is_listed = before == ',' && after.is_ascii_digit() && at >= 2 && text[at - 2].is_ascii_digit();
    OPERATORS.contains([before, after])
        || is_counted
        || is_numbered
        || is_listed
        || before == '第'
        || (before, after) == ('x', '{')
}

/// Whether this space follows a comma in a short `(7, 25)`, `[a, b]` or `{0, 1, 3}`.
fn is_in_tuple(text: &[char], at: usize) -> bool {
    let (before @ [.., ','], [' ', after @ ..]) = text.split_at(at) else { return false };
    let opens = before.iter().rev().take(LONGEST_UNBROKEN / 2).find(|&&c| "([{}])".contains(c));
    let is_word = after.iter().take_while(|c| c.is_alphabetic()).nth(1).is_some();
    opens.is_some_and(|&bracket| "([{".contains(bracket)) && !is_word
}
