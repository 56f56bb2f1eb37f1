//! A sentence that has its numbers but no language yet.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue::{self, BOLD_MARK, CODE_MARK};
use super::is_wide;

/// Stands at each end of a message while it is put into another.
const SEAM: char = '\u{FDD2}';

/// A catalogue key with its arguments. Keep this, not its text, so that a change of language shows at once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    key: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    Text(String),
    Message(Message),
}

/// A run of a message in one style. In the catalogue, `**` marks bold and backticks mark code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub bold: bool,
    pub code: bool,
}

impl Message {
    pub fn new(key: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { key, arguments }
    }

    /// Text that needs no translation, such as a number or a user's own words.
    pub fn verbatim(text: impl Into<Argument>) -> Self {
        crate::msg!("verbatim", text = text.into())
    }

    /// This sentence followed by another.
    pub fn then(self, next: Self) -> Self {
        crate::msg!("two-sentences", first = self, next = next)
    }

    /// With one more argument.
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    pub fn key(&self) -> &'static str {
        self.key
    }

    pub fn spans(&self) -> Vec<Span> {
        let mut spans = Vec::new();
        let mut style = Style::default();
        for piece in self.marked().split_inclusive([BOLD_MARK, CODE_MARK]) {
            let text = piece.trim_end_matches([BOLD_MARK, CODE_MARK]);
            if !text.is_empty() {
                spans.push(Span { text: text.to_owned(), style });
            }
            style.bold ^= piece.ends_with(BOLD_MARK);
            style.code ^= piece.ends_with(CODE_MARK);
        }
        spans
    }

    fn marked(&self) -> String {
        let arguments: FluentArgs<'_> =
            self.arguments.iter().map(|(name, argument)| (*name, argument.value())).collect();
        close_seams(catalogue::format(self.key, &arguments))
    }
}

/// Chinese wording leaves a space for a number or a Latin word, which must go if Chinese is put there instead.
fn close_seams(sentence: String) -> String {
    if !sentence.contains(SEAM) {
        return sentence;
    }
    sentence.split(SEAM).fold(String::new(), |mut joined, piece| {
        let (before, after) = (joined.trim_end_matches(' '), piece.trim_start_matches(' '));
        if before.ends_with(is_wide) && after.starts_with(is_wide) {
            joined.truncate(before.len());
            return joined + after;
        }
        joined + piece
    })
}

impl Argument {
    fn value(&self) -> FluentValue<'static> {
        match self {
            Self::Message(message) => format!("{SEAM}{}{SEAM}", message.marked()).into(),
            // Fluent's numbers choose plurals but are floats, so only small ones go in as numbers.
            Self::Text(text) => match text.parse::<u32>() {
                Ok(number) if number.to_string() == *text => number.into(),
                _ => text.replace([BOLD_MARK, CODE_MARK, SEAM], "").into(),
            },
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.marked().replace([BOLD_MARK, CODE_MARK], ""))
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl<T: Clone + Into<Argument>> From<&T> for Argument {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}

macro_rules! arguments_shown_as_text {
    ($($type:ty),*) => {$(
        impl From<$type> for Argument {
            fn from(value: $type) -> Self {
                Self::Text(value.to_string())
            }
        }
    )*};
}

arguments_shown_as_text!(&str, String, char, u8, u16, u32, u64, u128, usize, i32, i64);
