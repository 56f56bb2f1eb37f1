//! What is said when a match is over.

use super::{Judged, Player, Review, Session, words};
use crate::msg;
use crate::text::Message;

pub struct Ending<'a> {
    pub title: Message,
    /// False only when the computer has won.
    pub is_win: bool,
    /// The last move, and how many of the winning moves were found.
    pub words: Message,
    /// The turns at which the player whom this is about had a winning move.
    pub chances: Vec<&'a Judged>,
    /// The move that lost the game, if the loser is a person and could have won.
    pub slip: Option<&'a Judged>,
}

impl<'a> Ending<'a> {
    /// It is about the learner, or between two people about the loser. `review` is `None` until it is ready.
    pub fn new(session: &Session, review: Option<&'a Review>) -> Option<Self> {
        let winner = session.winner_at_end()?;
        let (title, about) = match winner {
            Player::You => (msg!("play-end-win"), Player::You),
            Player::Computer => (msg!("play-end-loss"), Player::You),
            Player::One => (msg!("play-end-person", player = winner.name()), Player::Two),
            Player::Two => (msg!("play-end-person", player = winner.name()), Player::One),
        };
        let own = review.into_iter().flat_map(|review| &review.moves).filter(|judged| judged.player == about);
        let chances: Vec<&Judged> = own.filter(|judged| judged.could_win).collect();
        let slip =
            chances.iter().copied().rfind(|judged| judged.better.is_some()).filter(|_| winner != about);
        let found = chances.iter().filter(|judged| judged.better.is_none()).count();
        let score = match (about, chances.len()) {
            (Player::You, 0) if winner == about => None,
            (Player::You, 0) => Some(msg!("play-end-no-chance")),
            (Player::You, count) => Some(msg!("play-end-found", found = found, count = count)),
            (_, count) => {
                Some(msg!("play-end-person-found", player = about.name(), found = found, count = count))
            }
        };
        let slipped =
            slip.map(|slip| msg!("play-end-slip", number = slip.number, change = slip.played.named_change()));
        let sentences = [
            words::last_move(session),
            Some(msg!("play-no-move-left")),
            score.filter(|_| review.is_some()),
            slipped,
        ];
        let words = sentences.into_iter().flatten().reduce(Message::then)?;
        Some(Self { title, is_win: winner != Player::Computer, words, chances, slip })
    }
}
