//! Every sentence that a user reads. The wording is in `locales/LANGUAGE/AREA.ftl`, in Fluent syntax.

mod catalogue;
mod language;
mod message;

pub use catalogue::sources;
pub use language::Language;
pub use message::{Argument, Message, Span, Style};

/// Builds a [`Message`]: `msg!("pile-name", number = 3)`. An argument is a number, text or a message.
#[macro_export]
#[doc(hidden)]
macro_rules! msg {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message::new(
            $key,
            vec![$((stringify!($name), $crate::text::Argument::from($value))),*],
        )
    };
}

/// Like [`msg!`], but gives plain text in the current language.
#[macro_export]
#[doc(hidden)]
macro_rules! tr {
    ($($message:tt)*) => { $crate::msg!($($message)*).to_string() };
}

/// A count for prose, grouped in thousands: `8,385`. Piles and values are never grouped.
pub fn grouped(count: impl std::fmt::Display) -> String {
    let digits = count.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A user's text, cut short enough to quote in a message and without control characters.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 80;
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut short: String = characters.by_ref().take(LONGEST).collect();
    if characters.next().is_some() {
        short.push('…');
    }
    short
}

/// The ASCII twin of a full-width character, as a Chinese keyboard types them. Any other stays as it is.
pub fn half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xFEE0).unwrap_or(character),
        _ => character,
    }
}

/// Whether this is a Chinese character or punctuation mark. These are written with no spaces between words.
pub fn is_wide(character: char) -> bool {
    unicode_width::UnicodeWidthChar::width(character) == Some(2)
}

/// `1, 2 and 3`
pub fn all_of(items: impl IntoIterator<Item = impl Into<Argument>>) -> Message {
    list(items, |first, last| msg!("list-and", first = first, last = last))
}

/// `1, 2 or 3`
pub fn one_of(items: impl IntoIterator<Item = impl Into<Argument>>) -> Message {
    list(items, |first, last| msg!("list-or", first = first, last = last))
}

/// Names at most a dozen items, so that a sentence stays a sentence.
fn list(
    items: impl IntoIterator<Item = impl Into<Argument>>,
    join_last: fn(Message, Argument) -> Message,
) -> Message {
    const MOST: usize = 12;
    let mut items = items.into_iter();
    let mut named: Vec<Argument> = items.by_ref().take(MOST).map(Into::into).collect();
    let more = items.count();
    let last = match more {
        0 if named.len() > 1 => named.pop(),
        0 => None,
        _ => Some(msg!("list-more", count = grouped(more)).into()),
    };
    let first = named
        .into_iter()
        .map(Message::verbatim)
        .reduce(|first, next| msg!("list-comma", first = first, next = next))
        .unwrap_or_else(|| Message::verbatim(""));
    match last {
        Some(last) => join_last(first, Message::verbatim(last).into()),
        None => first,
    }
}
