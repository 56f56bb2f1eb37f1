//! Undo and redo for every game: a list of states and a cursor.

use std::collections::VecDeque;
use std::hash::BuildHasher;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use super::words::abridged;
use crate::msg;
use crate::text::Message;
use crate::theory::{Move, Part, Place, Position, Wording};

/// The oldest states are forgotten when all of them together hold more numbers than this.
const MOST_NUMBERS: usize = 8_000_000;

/// A move, with the part that it was made in.
#[derive(Clone, Debug)]
pub struct Played {
    pub was: Part,
    pub chosen: Move,
    pub wording: Wording,
    /// What the part is called, unless it is the only one.
    pub name: Option<Message>,
    /// Tells it from other moves without going through its numbers.
    pub fingerprint: u64,
}

impl Played {
    pub fn new(before: &Position, chosen: Move) -> Option<Self> {
        let (game, was) = before.get(chosen.place)?;
        let wording = game.wording(was, &chosen.leaves);
        let fingerprint = FxBuildHasher.hash_one((was, &chosen));
        let Place { term, index } = chosen.place;
        let own = (before.terms[term].parts.len() > 1).then(|| game.part_name(index + 1));
        let name = match own {
            _ if before.terms.len() == 1 => own,
            Some(own) => Some(msg!("board-in-game", number = term + 1, name = own)),
            None => Some(msg!("play-game", number = term + 1)),
        };
        Some(Self { was: was.clone(), chosen, wording, name, fingerprint })
    }

    /// "took 2 from Pile 1, leaving 10"
    pub fn deed(&self) -> Message {
        let (left, change) =
            (self.chosen.leaves.first().map_or(0, Part::size), abridged(&self.change().to_string()));
        // What is left of anything else is more than one number.
        let is_pile = matches!(self.was, Part::Number(_)) && self.chosen.leaves.len() <= 1;
        let deed = match (&self.wording.deed, self.wording.taken.filter(|_| is_pile), &self.name) {
            (Some(deed), ..) => deed.clone(),
            (None, Some(count), Some(name)) => {
                return msg!("play-deed-take-from", count = count, name = name, left = left);
            }
            (None, Some(count), None) => msg!("play-deed-take", count = count, left = left),
            (None, None, _) => msg!("play-deed-change", change = change),
        };
        self.name.iter().fold(deed, |deed, name| msg!("play-deed-in", deed = deed, name = name))
    }

    /// "Pile 2: 12 → 10"
    pub fn named_change(&self) -> Message {
        self.name
            .iter()
            .fold(self.change(), |change, name| msg!("board-target", name = name, action = change))
    }

    /// "12 → 10"
    pub fn change(&self) -> Message {
        self.wording.change.clone()
    }
}

#[derive(Clone, Debug)]
pub struct State {
    pub position: Arc<Position>,
    /// The move that led here, or `None` after an edit.
    pub last: Option<Played>,
    /// About how many numbers the position holds.
    pub numbers: usize,
}

impl State {
    fn new(position: Position, last: Option<Played>) -> Self {
        let numbers = position.terms.iter().map(|term| {
            1 + term.parts.len() * term.parts.first().map_or(0, |part| part.numbers().len().max(1))
        });
        Self { numbers: numbers.sum(), position: Arc::new(position), last }
    }
}

#[derive(Clone, Debug)]
pub struct History {
    states: VecDeque<State>,
    /// How many states have been dropped from the front. Indices count them, and so stay valid.
    forgotten: usize,
    cursor: usize,
}

impl History {
    pub fn new(position: Position) -> Self {
        Self { states: [State::new(position, None)].into(), forgotten: 0, cursor: 0 }
    }

    pub fn now(&self) -> &State {
        &self.states[self.cursor - self.forgotten]
    }

    pub fn get(&self, index: usize) -> Option<&State> {
        self.states.get(index.checked_sub(self.forgotten)?)
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn first(&self) -> usize {
        self.forgotten
    }

    pub fn last(&self) -> usize {
        self.forgotten + self.states.len() - 1
    }

    pub fn go_to(&mut self, index: usize) {
        self.cursor = index.clamp(self.first(), self.last());
    }

    /// Drops whatever could be redone.
    pub fn cut(&mut self) {
        self.states.truncate(self.cursor - self.forgotten + 1);
    }

    pub fn push(&mut self, position: Position, last: Option<Played>) {
        self.cut();
        self.states.push_back(State::new(position, last));
        self.cursor += 1;
        let mut numbers: usize = self.states.iter().map(|state| state.numbers).sum();
        while numbers > MOST_NUMBERS && self.states.len() > 3 {
            numbers -= self.states.pop_front().map_or(0, |state| state.numbers);
            self.forgotten += 1;
        }
    }
}
