//! A move in words.

use super::{Game, Part};
use crate::msg;
use crate::text::Message;

#[derive(Clone, Debug)]
pub struct Wording {
    /// As an order: "Take 2".
    pub action: Message,
    /// As the tracer tries it. The tracer adds the arguments `from` and `to`.
    pub attempt: Message,
    /// As before and after: "12 → 10".
    pub change: Message,
    /// As what somebody did, if `change` would not read well there.
    pub deed: Option<Message>,
    /// Which part to look at, if the part's own name says too little.
    pub hint: Option<Message>,
    /// The amount taken, if that says all about the move.
    pub taken: Option<u64>,
    /// In a list, the index of the number that fell, and by how much. Finding it again would mean going through the list.
    pub lowered: Option<(usize, u64)>,
}

impl Wording {
    pub fn new(action: Message, attempt: Message, change: Message) -> Self {
        Self { action, attempt, change, deed: None, hint: None, taken: None, lowered: None }
    }

    /// Words that suit any game.
    pub fn plain(game: &(impl Game + ?Sized), was: &Part, leaves: &[Part]) -> Self {
        let left = game.prose_left(leaves);
        let change = Message::verbatim(format!("{} → {left}", game.prose(was)));
        match leaves.len() {
            0 => Self::new(msg!("play-leave-nothing"), msg!("tracer-try-nothing"), change),
            1 => Self::new(msg!("play-move-to", leaves = left), msg!("tracer-try-move"), change),
            _ => Self::new(msg!("play-move-to", leaves = left), msg!("tracer-try-parts"), change),
        }
    }

    /// For a move that takes stones from a pile and leaves the rest whole.
    pub fn taking(game: &impl Game, was: &Part, leaves: &[Part]) -> Self {
        let count = was.size().saturating_sub(leaves.iter().map(Part::size).sum());
        let plain = Self { taken: Some(count), ..Self::plain(game, was, leaves) };
        plain.saying(msg!("play-take", count = count), msg!("tracer-try-take", take = count))
    }

    pub fn saying(self, action: Message, attempt: Message) -> Self {
        Self { action, attempt, ..self }
    }
}
