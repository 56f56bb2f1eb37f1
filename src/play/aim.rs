//! A move as one or two numbers, which is how a pointer, the arrow keys and a form all choose it.

use crate::games::euclid::Euclid;
use crate::games::octal::{Code, Octal};
use crate::games::staircase::Staircase;
use crate::games::subtract::Subtract;
use crate::msg;
use crate::text::Message;
use crate::theory::{Game, Kind, Leaves, Part, Work};

/// | Game | `0` | `1` |
/// |---|---|---|
/// | Nim, subtraction | stones taken | |
/// | staircase | stones moved | index of the step |
/// | split | the first new pile | the second |
/// | Euclid | the multiple | |
/// | Wythoff | taken from the first pile | from the second |
/// | octal, Grundy | pins taken | pins that stay on their left |
/// | graph, rule | index among the listed moves | |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Aim(pub u64, pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

/// The moves of one part, or of one step of a staircase.
#[derive(Clone, Copy)]
pub struct Choices<'a> {
    pub game: &'a dyn Game,
    pub part: &'a Part,
    pub step: usize,
    /// Every move, for a graph or a rule.
    pub listed: &'a [Leaves],
}

impl<'a> Choices<'a> {
    pub fn new(game: &'a dyn Game, part: &'a Part) -> Self {
        Self { game, part, step: 0, listed: &[] }
    }

    /// The move, if it is legal.
    pub fn leaves(&self, Aim(first, second): Aim) -> Option<Leaves> {
        let (part, size) = (self.part, self.part.size());
        let leaves = match self.game.kind() {
            Kind::Graph | Kind::Rule => return self.listed.get(first as usize).cloned(),
            Kind::Staircase => return self.is_legal_step(first).then(|| self.lower(first)),
            Kind::Nim | Kind::Subtract => Part::pile(size.checked_sub(first)?).alone(),
            Kind::Split => Part::two_piles(first, second),
            Kind::Euclid if first > Euclid::quotient(part) => return None,
            Kind::Euclid => Euclid::subtract(part, first).alone(),
            Kind::Wythoff => Part::pair(size.checked_sub(first)?, part.at(1).checked_sub(second)?).alone(),
            Kind::Octal | Kind::Grundy => match (second, size.checked_sub(first)?.checked_sub(second)?) {
                (0, rest) | (rest, 0) => Part::pile(rest).alone(),
                (left, right) => Part::two_piles(left, right),
            },
        };
        (self.game.allows(part, &leaves, &Work::default()) == Ok(true)).then_some(leaves)
    }

    fn is_legal_step(&self, count: u64) -> bool {
        (1..=self.part.at(self.step)).contains(&count)
    }

    fn lower(&self, count: u64) -> Leaves {
        Staircase::lower(self.part, self.step, count).alone()
    }

    /// Like [`Self::leaves`], but cheap on a long staircase.
    pub fn allows(&self, aim: Aim) -> bool {
        match self.game.kind() {
            Kind::Staircase => self.is_legal_step(aim.0),
            _ => self.leaves(aim).is_some(),
        }
    }

    /// Whether the aim makes the move that leaves `leaves`. Two piles may come in either order.
    pub fn makes(&self, aim: Aim, leaves: &[Part]) -> bool {
        match self.game.kind() {
            Kind::Staircase => self.aim_of(leaves) == Some(aim),
            _ => self.leaves(aim).is_some_and(|own| own[..] == *leaves || own.iter().rev().eq(leaves)),
        }
    }

    /// The move in words, if it is legal.
    pub fn action(&self, aim: Aim) -> Option<Message> {
        match self.game.kind() {
            Kind::Staircase => self.allows(aim).then(|| super::words::lower(self.step, aim.0)),
            _ => Some(super::words::action(self.game, self.part, &self.leaves(aim)?)),
        }
    }

    /// The aim that makes a legal move, unless it is a move from another step.
    pub fn aim_of(&self, leaves: &[Part]) -> Option<Aim> {
        let taken = |side| self.part.at(side).checked_sub(leaves.iter().map(|leaf| leaf.at(side)).sum());
        match self.game.kind() {
            Kind::Graph | Kind::Rule => {
                Some(Aim(self.listed.iter().position(|other| other[..] == *leaves)? as u64, 0))
            }
            Kind::Staircase => {
                let count = self.part.at(self.step).checked_sub(leaves.first()?.at(self.step))?;
                (count > 0).then_some(Aim(count, self.step as u64))
            }
            Kind::Nim | Kind::Subtract => Some(Aim(taken(0)?, 0)),
            Kind::Split => Some(Aim(leaves.first()?.size(), leaves.get(1)?.size())),
            Kind::Euclid => Some(Aim(taken(0)?.max(taken(1)?).checked_div(self.part.sizes().min()?)?, 0)),
            Kind::Wythoff => Some(Aim(taken(0)?, taken(1)?)),
            Kind::Octal | Kind::Grundy => Some(Aim(taken(0)?, leaves.first()?.size())),
        }
    }

    /// Where the keyboard starts, or `None` if there is no move.
    pub fn first(&self) -> Option<Aim> {
        let first = match self.game.kind() {
            Kind::Graph | Kind::Rule => Aim(0, 0),
            Kind::Staircase => Aim(1, self.step as u64),
            _ => self.aim_of(&self.game.slow_moves(self.part, &Work::default()).ok()?.next()?)?,
        };
        self.allows(first).then_some(first)
    }

    /// The next legal aim in a direction, or the same one at an edge. Every move can be reached so.
    pub fn nudge(&self, aim: Aim, arrow: Arrow) -> Aim {
        let Aim(first, second) = aim;
        let more = matches!(arrow, Arrow::Left | Arrow::Down);
        let step = |number: u64, up: bool| if up { number + 1 } else { number.saturating_sub(1) };
        let next = match (self.game.kind(), arrow) {
            (Kind::Nim | Kind::Staircase | Kind::Euclid, _) => Aim(step(first, more), second),
            (Kind::Subtract, _) => Aim(self.next_amount(first, more).unwrap_or(first), 0),
            (Kind::Graph | Kind::Rule, _) => Aim(step(first, matches!(arrow, Arrow::Right | Arrow::Down)), 0),
            (Kind::Split, Arrow::Left | Arrow::Right) => Aim(step(first, !more), second),
            (Kind::Split, _) => Aim(first, step(second, !more)),
            (Kind::Wythoff, _) => queen_nudge(aim, arrow),
            (Kind::Octal | Kind::Grundy, Arrow::Left | Arrow::Right) => self.slide(aim, !more).unwrap_or(aim),
            (Kind::Octal | Kind::Grundy, _) => self.widen(aim, !more).unwrap_or(aim),
        };
        if self.allows(next) { next } else { self.turn_queen(aim, arrow).unwrap_or(aim) }
    }

    /// A legal aim near a point, given as a share of the way along a bar, where a pile is not drawn in stones.
    pub fn near(&self, share: f64) -> Option<Aim> {
        let portion = |whole: u64| ((whole as f64 * share) as u64).min(whole.saturating_sub(1));
        let (size, first) = (self.part.at(self.step), self.first()?);
        let aim = match self.game.kind() {
            Kind::Nim | Kind::Staircase => Aim(size - portion(size), first.1),
            Kind::Subtract => Aim(self.next_amount(size - portion(size) + 1, false).unwrap_or(first.0), 0),
            Kind::Split => Aim(portion(size), portion(size)),
            Kind::Euclid => Aim(Euclid::quotient(self.part) - portion(Euclid::quotient(self.part)), 0),
            Kind::Octal | Kind::Grundy => Aim(first.0, portion(size)),
            Kind::Wythoff | Kind::Graph | Kind::Rule => first,
        };
        Some(if self.allows(aim) { aim } else { first })
    }

    /// What the two numbers of an aim are called in a form; `None` for one that is not asked for.
    pub fn fields(&self) -> [Option<Message>; 2] {
        match self.game.kind() {
            Kind::Nim | Kind::Subtract => [Some(msg!("play-field-take")), None],
            Kind::Staircase => [Some(msg!("play-field-lower")), None],
            Kind::Euclid => [Some(msg!("play-field-times")), None],
            Kind::Split => [Some(msg!("play-field-first-new")), Some(msg!("play-field-second-new"))],
            Kind::Wythoff => [Some(msg!("play-field-from-first")), Some(msg!("play-field-from-second"))],
            Kind::Octal => [Some(msg!("play-field-pins")), Some(msg!("play-field-on-left"))],
            Kind::Grundy => [None, Some(msg!("play-field-first-new"))],
            Kind::Graph | Kind::Rule => [None, None],
        }
    }

    pub fn code(&self) -> Option<&'a Code> {
        self.game.downcast::<Octal>().map(Octal::code)
    }

    /// The amounts that an octal code lets a player take somewhere in this row.
    pub fn takes(&self) -> Vec<u64> {
        let places = self.code().map_or(0, |code| code.digits.len() as u64);
        (0..places).filter(|&take| self.place(take, 0).is_some()).collect()
    }

    fn next_amount(&self, amount: u64, larger: bool) -> Option<u64> {
        let amounts = self.game.downcast::<Subtract>()?.amounts();
        amounts.get(match larger {
            true => amounts.count_up_to(amount),
            false => amounts.count_up_to(amount.checked_sub(1)?).checked_sub(1)?,
        })
    }

    /// The same amount, taken further along. Only the ends and the middle of a row can be special.
    fn slide(&self, Aim(take, left): Aim, rightwards: bool) -> Option<Aim> {
        let end = self.part.size().checked_sub(take)?;
        let lefts = match rightwards {
            true => [left + 1, left + 2, end],
            false => [left.saturating_sub(1), left.saturating_sub(2), 0],
        };
        lefts.into_iter().map(|left| Aim(take, left)).find(|&aim| self.allows(aim))
    }

    /// The next larger or smaller amount, as near the same place as it may be.
    fn widen(&self, Aim(take, left): Aim, larger: bool) -> Option<Aim> {
        let mut takes = self.takes().into_iter();
        let next =
            if larger { takes.find(|&other| other > take) } else { takes.rfind(|&other| other < take) };
        self.place(next?, left)
    }

    fn place(&self, take: u64, left: u64) -> Option<Aim> {
        let end = self.part.size().checked_sub(take)?;
        [left.min(end), 1, end].into_iter().map(|left| Aim(take, left)).find(|&aim| self.allows(aim))
    }

    /// Where a queen's next square is off the board, the first square of the line that the arrow points along.
    fn turn_queen(&self, aim: Aim, arrow: Arrow) -> Option<Aim> {
        let turned = match arrow {
            Arrow::Left if aim.0 == 0 => Aim(1, 1),
            Arrow::Down if aim.1 == 0 => Aim(1, 1),
            _ => return None,
        };
        (self.game.kind() == Kind::Wythoff && self.allows(turned)).then_some(turned)
    }
}

/// Along a row or a column the arrows walk it. Across it they jump to the diagonal, and from there back.
fn queen_nudge(Aim(left, down): Aim, arrow: Arrow) -> Aim {
    match (arrow, left, down) {
        (Arrow::Left, _, 0) => Aim(left + 1, 0),
        (Arrow::Down, 0, _) => Aim(0, down + 1),
        (Arrow::Right, _, 0) => Aim(left - 1, 0),
        (Arrow::Up, 0, _) => Aim(0, down - 1),
        (Arrow::Left, 0, _) => Aim(down, down),
        (Arrow::Down, _, 0) => Aim(left, left),
        (Arrow::Left | Arrow::Down, ..) => Aim(left + 1, down + 1),
        (Arrow::Right, ..) => Aim(0, down),
        (Arrow::Up, ..) => Aim(left, 0),
    }
}
