//! A move as one or two numbers, which is how a pointer, the arrow keys and a form all choose it.

use super::{Game, Part, Remainder, Work};
use crate::text::Message;

/// Each [`Picker`] says what the numbers mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Aim(pub u64, pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    /// Stones are taken from the right of a row and the top of a heap, so these take more.
    pub fn takes_more(self) -> bool {
        matches!(self, Self::Left | Self::Down)
    }

    pub fn is_sideways(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }
}

pub fn stepped(number: u64, upwards: bool) -> u64 {
    if upwards { number + 1 } else { number.saturating_sub(1) }
}

/// A number below `whole`, that share of the way to it.
pub fn portion(whole: u64, share: f64) -> u64 {
    ((whole as f64 * share) as u64).min(whole.saturating_sub(1))
}

/// Turns aims into moves and back.
pub trait Picker {
    /// The move that an aim names, which need not be legal.
    fn leaves(&self, part: &Part, aim: Aim) -> Option<Remainder>;

    /// The aim of a legal move.
    fn aim_of(&self, part: &Part, leaves: &[Part]) -> Option<Aim>;

    /// An aim that is `share` of the way along a pile too large to draw.
    fn near(&self, part: &Part, first: Aim, share: f64) -> Aim;

    /// What the two numbers are called in a form; `None` for one that is not asked for.
    fn fields(&self) -> [Option<Message>; 2];

    /// Where an arrow key may lead. The first legal aim is taken, and every move must be in reach.
    fn nudge(&self, _part: &Part, aim: Aim, direction: Direction) -> Vec<Aim> {
        vec![Aim(stepped(aim.0, direction.takes_more()), aim.1)]
    }

    /// Where the keyboard starts.
    fn first(&self, game: &dyn Game, part: &Part) -> Option<Aim> {
        self.aim_of(part, &game.slow_moves(part, &Work::default()).ok()?.next()?)
    }

    fn allows(&self, game: &dyn Game, part: &Part, aim: Aim) -> bool {
        self.leaves(part, aim).is_some_and(|leaves| game.allows(part, &leaves, &Work::default()) == Ok(true))
    }

    /// Whether a legal aim makes the move that leaves `leaves`. Two piles may come in either order.
    fn makes(&self, part: &Part, aim: Aim, leaves: &[Part]) -> bool {
        self.leaves(part, aim).is_some_and(|own| own[..] == *leaves || own.iter().rev().eq(leaves))
    }

    /// A legal move in words.
    fn action(&self, game: &dyn Game, part: &Part, aim: Aim) -> Option<Message> {
        Some(game.wording(part, &self.leaves(part, aim)?).action)
    }
}

/// The first number is an index into this list of every move.
impl Picker for Vec<Remainder> {
    fn leaves(&self, _: &Part, aim: Aim) -> Option<Remainder> {
        self.get(aim.0 as usize).cloned()
    }

    fn aim_of(&self, _: &Part, leaves: &[Part]) -> Option<Aim> {
        Some(Aim(self.iter().position(|other| other[..] == *leaves)? as u64, 0))
    }

    fn near(&self, _: &Part, first: Aim, _: f64) -> Aim {
        first
    }

    fn fields(&self) -> [Option<Message>; 2] {
        [None, None]
    }

    fn nudge(&self, _: &Part, aim: Aim, direction: Direction) -> Vec<Aim> {
        vec![Aim(stepped(aim.0, matches!(direction, Direction::Right | Direction::Down)), 0)]
    }

    fn first(&self, _: &dyn Game, _: &Part) -> Option<Aim> {
        Some(Aim(0, 0))
    }

    fn allows(&self, _: &dyn Game, _: &Part, aim: Aim) -> bool {
        aim.0 < self.len() as u64
    }
}

/// The legal moves of one part, by their aims.
#[derive(Clone, Copy)]
pub struct Choices<'a> {
    pub game: &'a dyn Game,
    pub part: &'a Part,
    pub picker: &'a dyn Picker,
}

impl<'a> Choices<'a> {
    /// With the game's own picker. A game that has none offers no move so.
    pub fn new(game: &'a dyn Game, part: &'a Part) -> Self {
        static NONE: Vec<Remainder> = Vec::new();
        Self { game, part, picker: game.picker().unwrap_or(&NONE) }
    }

    pub fn allows(&self, aim: Aim) -> bool {
        self.picker.allows(self.game, self.part, aim)
    }

    pub fn leaves(&self, aim: Aim) -> Option<Remainder> {
        self.allows(aim).then(|| self.picker.leaves(self.part, aim))?
    }

    pub fn action(&self, aim: Aim) -> Option<Message> {
        self.allows(aim).then(|| self.picker.action(self.game, self.part, aim))?
    }

    /// `None` if there is no move.
    pub fn first(&self) -> Option<Aim> {
        self.picker.first(self.game, self.part).filter(|&first| self.allows(first))
    }

    /// The next aim in a direction, or the same one at an edge.
    pub fn nudge(&self, aim: Aim, direction: Direction) -> Aim {
        self.picker
            .nudge(self.part, aim, direction)
            .into_iter()
            .find(|&next| self.allows(next))
            .unwrap_or(aim)
    }

    pub fn near(&self, share: f64) -> Option<Aim> {
        let first = self.first()?;
        Some(self.picker.near(self.part, first, share)).filter(|&aim| self.allows(aim)).or(Some(first))
    }
}
