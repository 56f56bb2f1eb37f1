//! What users of C++ and Python type, where Rhai refuses it or reads it otherwise.

use rhai::Token;

use crate::msg;
use crate::text::{Message, excerpt};

/// What to write instead, for a line that Rhai could not read.
pub fn advice(line: &str) -> Option<Message> {
    let (code, comment) = line.split_once("//").unwrap_or((line, ""));
    let words: Vec<&str> =
        code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty()).collect();
    let instead =
        |typed: &str, wanted: &str| Some(msg!("rule-write-instead", typed = typed, wanted = wanted));
    let is_declared = |word: &str| ["int", "long", "auto", "bool", "var", "void"].contains(&word);
    let is_fraction =
        |three: &[u8]| three[0].is_ascii_digit() && three[1] == b'.' && three[2].is_ascii_digit();
    let is_scientific =
        |word: &&str| word.split_once('e').is_some_and(|(a, b)| a.parse::<u8>().and(b.parse::<u8>()).is_ok());
    let packed = code.replace(' ', "");
    match words[..] {
        _ if code.trim_start().starts_with('#') && !code.contains("#{") => return instead("#", "//"),
        ["def", ..] => return instead("def moves(n):", "fn moves(n) { … }"),
        [first, "moves", ..] if is_declared(first) => return instead("void moves(int n)", "fn moves(n)"),
        [first, _, ..] if is_declared(first) => return instead(&format!("{first} x = 1;"), "let x = 1;"),
        _ if packed.starts_with("for(") && code.contains(';') => {
            return instead("for (int i = 1; i <= n; i++)", "for i in 1..=n");
        }
        _ if words.contains(&"elif") => return instead("elif", "else if"),
        ["if" | "for" | "while" | "else", ..] if code.contains(':') && !code.contains(['{', '?']) => {
            return Some(msg!("rule-needs-braces"));
        }
        _ => {}
    }
    let word = [("and", "&&"), ("or", "||"), ("not", "!")].into_iter().find(|(word, _)| words.contains(word));
    match word {
        _ if code.contains('?') && code.contains(':') => instead("a ? b : c", "if a { b } else { c }"),
        _ if words.contains(&"if") && words.contains(&"else") && !code.contains('{') => {
            instead("b if a else c", "if a { b } else { c }")
        }
        _ if code.contains('~') => instead("~x", "-x - 1"),
        _ if code.contains("++") => instead("x++", "x += 1"),
        _ if words.iter().any(is_scientific) => instead("1e9", "10 ** 9"),
        _ if code.as_bytes().windows(3).any(is_fraction) => Some(msg!("rule-fraction")),
        Some((typed, wanted)) => instead(typed, wanted),
        None if is_divisor(code, comment) => Some(msg!("rule-floor-division")),
        None if words.first() == Some(&"if") && !code.contains('{') && code.trim_end().ends_with(';') => {
            Some(msg!("rule-needs-braces"))
        }
        None => None,
    }
}

/// Whether what follows `//` after an operand reads as arithmetic, and not as words.
fn is_divisor(code: &str, comment: &str) -> bool {
    let comment = comment.trim_start();
    let after_name = comment.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let is_operand = comment.starts_with(|c: char| c.is_ascii_digit() || c == '(')
        || comment.len() == after_name.len() + 1;
    let goes_on = after_name.trim_start().chars().next().is_none_or(|next| next.is_ascii_punctuation());
    let ends_operand = code.trim_end().ends_with(|c: char| c.is_ascii_alphanumeric() || c == ')' || c == ']');
    ends_operand && is_operand && goes_on && !code.contains(['"', '`'])
}

/// What Rhai reads, but perhaps not as it was meant. Each comes with its line.
pub fn warnings(text: &str, tokens: &[(Token, usize)]) -> Vec<(usize, Message)> {
    const MOST: usize = 5;
    let divisions = (1..).zip(text.lines()).filter(|(number, line)| {
        let has_code = tokens.binary_search_by_key(number, |(_, line)| *line).is_ok();
        has_code && line.split_once("//").is_some_and(|(code, comment)| is_divisor(code, comment))
    });
    let mut found = precedence(tokens);
    found.extend(divisions.map(|(line, _)| (line, msg!("rule-floor-division"))));
    found.sort_by_key(|(line, _)| *line);
    found.dedup();
    found.truncate(MOST);
    found
}

/// How tightly an operator binds in C++ and in Python, where they have it.
fn foreign_levels(token: &Token) -> [Option<u8>; 2] {
    let (cpp, python) = match token {
        Token::Or => (1, 1),
        Token::And => (2, 2),
        Token::Pipe => (3, 5),
        Token::XOr => (4, 6),
        Token::Ampersand => (5, 7),
        Token::In | Token::NotIn => return [None, Some(4)],
        Token::EqualsTo | Token::NotEqualsTo => (6, 4),
        Token::LessThan | Token::LessThanEqualsTo | Token::GreaterThan | Token::GreaterThanEqualsTo => (7, 4),
        Token::LeftShift | Token::RightShift => (8, 8),
        Token::Plus | Token::Minus => (9, 9),
        Token::Multiply | Token::Divide | Token::Modulo => (10, 10),
        Token::UnaryMinus => (11, 11),
        Token::PowerOf => return [None, Some(12)],
        _ => return [None; 2],
    };
    [Some(cpp), Some(python)]
}

/// Two parsers build the same tree if they agree, at each operator, on whether the one before it is applied first.
fn precedence(tokens: &[(Token, usize)]) -> Vec<(usize, Message)> {
    let level = |token: &Token| token.precedence().map_or(u8::MAX, Into::into);
    // For each open bracket, the operators that still wait for their right side.
    let mut open: Vec<Vec<&Token>> = vec![Vec::new()];
    let (mut found, mut follows_operand, mut in_parameters) = (Vec::new(), false, false);
    for (token, line) in tokens {
        let Some(waiting) = open.last_mut() else { break };
        match token {
            Token::Pipe if in_parameters || !follows_operand => in_parameters = !in_parameters,
            Token::LeftParen | Token::LeftBracket => open.push(Vec::new()),
            Token::LeftBrace => {
                waiting.clear();
                open.push(Vec::new());
            }
            Token::RightParen | Token::RightBracket | Token::RightBrace => _ = open.pop(),
            Token::UnaryMinus | Token::IntegerConstant(..0) => waiting.push(&Token::UnaryMinus),
            _ if follows_operand && token.precedence().is_some() => {
                while let Some(&earlier) = waiting.last() {
                    let goes_first =
                        |earlier, later| earlier > later || earlier == later && *token != Token::PowerOf;
                    let in_rhai = goes_first(level(earlier), level(token));
                    let levels = foreign_levels(earlier).into_iter().zip(foreign_levels(token));
                    let differs =
                        levels.map(|(earlier, later)| Some(goes_first(earlier?, later?) != in_rhai));
                    let languages: Vec<_> = ["C++", "Python"]
                        .into_iter()
                        .zip(differs)
                        .filter(|(_, it)| *it == Some(true))
                        .collect();
                    if !languages.is_empty() {
                        let languages = crate::text::all_of(languages.iter().map(|(name, _)| *name));
                        found.push((*line, grouping(earlier, token, in_rhai, languages)));
                    }
                    if !in_rhai {
                        break;
                    }
                    waiting.pop();
                }
                waiting.push(token);
            }
            _ if is_operand(token) || matches!(token, Token::Period | Token::Bang | Token::UnaryPlus) => {}
            _ => waiting.clear(),
        }
        follows_operand = is_operand(token) || matches!(token, Token::RightParen | Token::RightBracket);
    }
    found
}

fn is_operand(token: &Token) -> bool {
    matches!(
        token,
        Token::Identifier(_) | Token::IntegerConstant(_) | Token::True | Token::False | Token::Unit
    )
}

fn grouping(earlier: &Token, later: &Token, earlier_first: bool, languages: Message) -> Message {
    let start = if *earlier == Token::UnaryMinus { "-".to_owned() } else { format!("a {earlier} ") };
    let (left, right) = (format!("({start}b) {later} c"), format!("{start}(b {later} c)"));
    let (rhai, other) = if earlier_first { (left, right) } else { (right, left) };
    msg!(
        "rule-grouping",
        typed = excerpt(&format!("{start}b {later} c")),
        rhai = rhai,
        other = other,
        languages = languages
    )
}

/// The line of a chain such as `1 <= t <= n`, which compares a boolean with `n`.
pub fn chained_comparison(tokens: &[(Token, usize)]) -> Option<usize> {
    // For each open bracket, whether the expression in it has had its comparison.
    let mut has_compared = vec![false];
    tokens.iter().find_map(|(token, line)| {
        let level = token.precedence().map(u8::from);
        let ordering = Token::LessThan.precedence().map(u8::from);
        match token {
            Token::LeftParen | Token::LeftBracket => has_compared.push(false),
            Token::RightParen | Token::RightBracket => _ = has_compared.pop(),
            _ if level == ordering => {
                return std::mem::replace(has_compared.last_mut()?, true).then_some(*line);
            }
            _ if level > ordering
                || is_operand(token)
                || matches!(token, Token::Period | Token::UnaryMinus) => {}
            _ => *has_compared.last_mut()? = false,
        }
        None
    })
}
