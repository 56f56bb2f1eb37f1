//! A ticket that one move trades for a Nim pile. The learner looks for the pile that cancels it, by playing.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::members::LARGEST_MEMBER;
use crate::lesson::widgets::bounds::list_within;
use crate::lesson::widgets::nim::Piles;
use crate::lesson::widgets::written::{code, set};
use crate::lesson::widgets::{Exercise, Remark, Setting, Task, Tone, Widget};
use crate::msg;
use crate::play::{Played, Player, Session, Setup};
use crate::text::Message;
use crate::theory::{Move, Outcome, Part, Position, Result, Work};

/// Small enough that a search through all of them is short, and more than can be on a ticket.
pub const LARGEST_PILE: u64 = LARGEST_MEMBER + 1;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    set: Vec<u64>,
}

/// The ticket is a token on a graph whose other nodes are Nim piles, so the solver plays it like any game.
pub struct Ticket {
    pub sizes: BTreeSet<u64>,
    /// With no match going on until a pile has been chosen.
    pub session: Session,
    /// The outcomes that play has shown, for the ticket beside each pile.
    pub found: BTreeMap<u64, Outcome>,
    start: Position,
}

/// The two games of the position.
pub const TICKET: usize = 0;
pub const PILE: usize = 1;

impl Ticket {
    pub fn build(Parameters { set }: Parameters, setting: &Setting<'_>) -> Result<Self> {
        let sizes = BTreeSet::from_iter(list_within("set", set, 1..=6, LARGEST_MEMBER)?);
        let trades = sizes.iter().map(|size| format!("ticket>{size}"));
        let takes = (1..=LARGEST_MEMBER).flat_map(|size| (0..size).map(move |left| format!("{size}>{left}")));
        let edges: Vec<String> = trades.chain(takes).collect();
        let start = setting.position(&format!("graph:{{{}}} ticket + nim 0", edges.join(",")))?;
        Ok(Self { sizes, session: Session::new(start.clone()), found: BTreeMap::new(), start })
    }

    fn beside(&self, pile: u64) -> Position {
        let mut position = self.start.clone();
        position.terms[PILE].parts = vec![Part::pile(pile)];
        position
    }

    pub fn choose(&mut self, pile: u64) {
        self.session = Session::playing(self.beside(pile), Setup { you_start: false, ..Setup::default() });
    }

    pub fn chosen(&self) -> Option<u64> {
        self.stones(PILE, &self.session.after(0)?.position.terms[PILE].parts[0])
    }

    /// `None` for the ticket before it is traded.
    pub fn stones(&self, game: usize, part: &Part) -> Option<u64> {
        self.start.terms[game].game.label(part).parse().ok()
    }

    pub fn now(&self) -> [Option<u64>; 2] {
        [TICKET, PILE].map(|game| self.stones(game, &self.session.position().terms[game].parts[0]))
    }

    /// The move that leaves `stones` in one game.
    pub fn move_to(&self, game: usize, stones: u64) -> Option<Move> {
        let is_it =
            |chosen: &Move| chosen.place.term == game && self.stones(game, &chosen.leaves[0]) == Some(stones);
        self.session.position().all_moves().into_iter().find(is_it)
    }

    /// The computer's move. When it is lost, it tries the move that teaches most: a large trade, or else one stone.
    pub fn answer(&self) -> Option<Move> {
        let [ticket, Some(pile)] = self.now() else { return None };
        let large_trade = self.sizes.last().filter(|&&size| ticket.is_none() && size > pile);
        let winning = self.session.position().winning_move();
        winning
            .or_else(|| self.move_to(TICKET, *large_trade?))
            .or_else(|| self.move_to(PILE, pile.checked_sub(1)?))
    }

    fn outcome_beside(&self, pile: u64) -> Outcome {
        Outcome::of_win(self.beside(pile).winning_move().is_some())
    }

    /// Who has won, or is sure to. Two equal piles are known to be lost, so the learner need not play them out.
    fn winner(&self) -> Option<Player> {
        match (self.now(), self.session.to_move()?) {
            ([Some(0), Some(0)], Player::Computer) => Some(Player::You),
            ([left, right], Player::You) if left == right => Some(Player::Computer),
            _ => None,
        }
    }

    /// Notes what the game has shown. A win that the learner threw away shows nothing.
    pub fn follow(&mut self) {
        if let Some((pile, winner)) = self.chosen().zip(self.winner()) {
            let outcome = Outcome::of_win(winner == Player::Computer);
            self.found.extend((outcome == self.outcome_beside(pile)).then_some((pile, outcome)));
        }
    }

    fn deed(&self, played: &Played) -> Message {
        let game = played.chosen.place.term;
        let left = self.stones(game, &played.chosen.leaves[0]).unwrap_or(0);
        match self.stones(game, &played.was) {
            None => msg!("values-ticket-traded", size = left),
            Some(was) => msg!("values-ticket-took", was = was, left = left),
        }
    }

    pub fn remark(&self) -> Remark {
        let Some(pile) = self.chosen() else { return Tone::Plain.says(msg!("values-ticket-choose")) };
        let Some(last) = self.session.last().filter(|_| self.session.to_move() == Some(Player::You)) else {
            return match self.winner() {
                Some(_) => Tone::Good.says(msg!("values-ticket-won", pile = pile)),
                None => Tone::Plain.says(msg!("play-computer-turn")),
            };
        };
        let (tone, words) = match (self.winner(), self.outcome_beside(pile), self.now()) {
            (Some(_), Outcome::N, _) => (Tone::Notice, msg!("values-ticket-too-good", pile = pile)),
            (Some(_), Outcome::P, _) => (Tone::Notice, msg!("values-ticket-slipped")),
            (None, _, [None, _]) => (Tone::Plain, msg!("values-ticket-your-trade")),
            _ => (Tone::Plain, msg!("values-ticket-your-move")),
        };
        tone.says(self.deed(last).then(words))
    }
}

impl Widget for Ticket {
    fn in_words(&self) -> Option<Message> {
        Some(code(set(self.sizes.iter().copied())))
    }

    fn exercise(&self) -> Option<Exercise> {
        let is_found = self.found.values().any(|&outcome| outcome == Outcome::P);
        Some(Exercise::new(msg!("values-ticket-title"), is_found))
    }

    fn task(&self) -> Option<Task> {
        self.exercise().map(|exercise| Task::win(exercise.solved))
    }

    fn help(&self) -> Vec<Message> {
        let pile = self.start.value(&Work::default()).unwrap_or_default();
        vec![msg!("values-ticket-hint"), msg!("values-ticket-solution", pile = pile)]
    }
}
