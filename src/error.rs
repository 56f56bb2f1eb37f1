//! The one error type: what kind of trouble it is, and a message that names the cause.

use std::fmt;

use crate::text::Message;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why there is no answer. Its `Display` names the cause and quotes the offending text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: Box<Message>,
}

/// What a caller can do about an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is wrong, and must be changed.
    Input,
    /// The input is past a fixed limit.
    Limit,
    /// A search used up its budget. A larger one may succeed.
    Budget,
    /// The work was cancelled, or did not fit in the frame.
    Interrupted,
}

impl Error {
    /// The kind of trouble.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

#[doc(hidden)]
impl Error {
    pub fn new(kind: ErrorKind, message: Message) -> Self {
        Self { kind, message: Box::new(message) }
    }

    pub fn input(message: Message) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    pub fn limit(message: Message) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    pub fn message(&self) -> &Message {
        &self.message
    }

    /// The same kind of error, with its message set in some context.
    pub fn reword(self, context: impl FnOnce(Message) -> Message) -> Self {
        Self::new(self.kind, context(*self.message))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(formatter)
    }
}

impl std::error::Error for Error {}
