//! Split Nim: replace a pile by two piles, each smaller than it.

use std::sync::Arc;

use fastrand::Rng;

use super::{Build, Entry, found, random_piles};
use crate::msg;
use crate::text::Message;
use crate::theory::{
    Aim, Direction, Game, Moves, Nimber, Part, Picker, Remainder, Result, Rules, Search, Shape, Wording,
    Work, highest_bit, portion, stepped,
};

pub const ENTRY: Entry =
    Entry::new("split", || msg!("game-split"), "split 2 3", Build::Plain(|| Arc::new(Split)));

#[derive(Debug)]
pub struct Split;

/// After 0, the values are the numbers with an odd count of 1 bits, in order (OEIS A000069).
fn value_of(size: u64) -> Nimber {
    size.checked_sub(1).map_or(0, |before| 2 * before + u64::from(!is_odious(before)))
}

fn is_odious(number: u64) -> bool {
    number.count_ones() % 2 == 1
}

/// The one pile whose value is the odious number `value`.
fn size_with(value: Nimber) -> u64 {
    value / 2 + 1
}

impl Rules for Split {
    fn shape(&self) -> Shape {
        Shape::Piles
    }

    fn name(&self) -> &str {
        "split"
    }

    fn moves(&self, part: &Part, _: &Work) -> Result<Moves> {
        Ok(Moves::lazy((0..part.size()).flat_map(|i| (0..=i).map(move |j| Part::two_piles(i, j)))))
    }

    fn slow_moves(&self, part: &Part, _: &Work) -> Result<Moves> {
        Ok(Moves::lazy(
            (0..part.size()).rev().flat_map(|i| (0..=i).rev().map(move |j| Part::two_piles(i, j))),
        ))
    }

    fn value(&self, part: &Part, _: &Work) -> Result<Nimber> {
        Ok(value_of(part.size()))
    }

    fn moves_to<'a>(&'a self, part: &Part, target: Nimber, _: &'a Work) -> Result<Search<'a>> {
        let size = part.size();
        if target == 0 {
            return Ok(found((0..size).map(|half| Part::two_piles(half, half))));
        }
        // The XOR of two odious numbers is never odious, so the second pile must be empty.
        if is_odious(target) {
            return Ok(found((size_with(target) < size).then(|| Part::two_piles(size_with(target), 0))));
        }
        // Otherwise the larger value is any odious number that holds the target's highest bit.
        let bit = highest_bit(target);
        let with_bit = std::iter::successors(Some(bit), move |value| Some(value.checked_add(1)? | bit));
        let larger =
            with_bit.take_while(move |&value| size_with(value) < size).filter(|&value| is_odious(value));
        Ok(found(larger.map(move |value| Part::two_piles(size_with(value), size_with(value ^ target)))))
    }

    fn allows(&self, part: &Part, leaves: &[Part], _: &Work) -> Result<bool> {
        Ok(leaves.len() == 2 && leaves.iter().all(|left| left.size() < part.size()))
    }
}

impl Game for Split {
    fn rules(&self) -> Message {
        msg!("rules-split")
    }

    fn random_parts(&self, count: usize, _: &[Part], rng: &mut Rng) -> Vec<Part> {
        random_piles(count, 1..=5, rng)
    }

    fn wording(&self, was: &Part, leaves: &[Part]) -> Wording {
        let Aim(a, b) = self.aim_of(was, leaves).unwrap_or_default();
        Wording::plain(self, was, leaves)
            .saying(msg!("play-replace", a = a, b = b), msg!("tracer-try-replace"))
    }

    fn picker(&self) -> Option<&dyn Picker> {
        Some(self)
    }
}

/// The numbers are the two new piles.
impl Picker for Split {
    fn leaves(&self, _: &Part, Aim(first, second): Aim) -> Option<Remainder> {
        Some(Part::two_piles(first, second))
    }

    fn aim_of(&self, _: &Part, leaves: &[Part]) -> Option<Aim> {
        Some(Aim(leaves.first()?.size(), leaves.get(1)?.size()))
    }

    fn near(&self, part: &Part, _: Aim, share: f64) -> Aim {
        Aim(portion(part.size(), share), portion(part.size(), share))
    }

    fn fields(&self) -> [Option<Message>; 2] {
        [Some(msg!("play-field-first-new")), Some(msg!("play-field-second-new"))]
    }

    fn nudge(&self, _: &Part, Aim(first, second): Aim, direction: Direction) -> Vec<Aim> {
        let step = |number| stepped(number, !direction.takes_more());
        vec![if direction.is_sideways() { Aim(step(first), second) } else { Aim(first, step(second)) }]
    }
}
