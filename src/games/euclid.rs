//! Euclid's game: subtract a positive multiple of the smaller number from the larger.

use std::sync::Arc;

use fastrand::Rng;

use super::{Build, Entry, found, only, taken};
use crate::msg;
use crate::text::Message;
use crate::theory::{
    Aim, Game, Moves, Nimber, Part, Picker, Remainder, Result, Rules, Search, Shape, Wording, Work, portion,
};

pub const ENTRY: Entry = Entry {
    verdicts: ["Stan wins", "Ollie wins"],
    ..Entry::new("euclid", || msg!("game-euclid"), "euclid 25 7", Build::Plain(|| Arc::new(Euclid)))
};

#[derive(Debug)]
pub struct Euclid;

impl Euclid {
    /// The quotients of Euclid's algorithm, which are the continued fraction of larger / smaller.
    pub fn quotients(part: &Part) -> impl Iterator<Item = u64> + use<> {
        let (mut smaller, mut larger) = sorted(part);
        std::iter::from_fn(move || {
            let quotient = larger.checked_div(smaller)?;
            (smaller, larger) = (larger % smaller, smaller);
            Some(quotient)
        })
    }

    /// How many times the smaller number fits in the larger, which is the number of moves.
    pub fn quotient(part: &Part) -> u64 {
        Self::quotients(part).next().unwrap_or(0)
    }

    /// The pair after subtracting the smaller number `times` times. The numbers keep their places.
    pub fn subtract(part: &Part, times: u64) -> Part {
        let (first, second) = part.as_pair();
        let taken = times.min(Self::quotient(part)) * first.min(second);
        if first > second { Part::pair(first - taken, second) } else { Part::pair(first, second - taken) }
    }
}

fn sorted(part: &Part) -> (u64, u64) {
    let (first, second) = part.as_pair();
    (first.min(second), first.max(second))
}

/// With quotients q0, q1, … and I the largest i such that q0 = … = q(i−1) ≤ qi, the value is q0 − (I mod 2).
/// The formula is attributed to Cairns, Ho and Lengyel (2011).
fn value_of(part: &Part) -> Nimber {
    let mut quotients = Euclid::quotients(part);
    let Some(first) = quotients.next() else { return 0 };
    let mut index = 0;
    for quotient in quotients {
        index += u64::from(quotient >= first);
        if quotient != first {
            break;
        }
    }
    first - index % 2
}

impl Rules for Euclid {
    fn shape(&self) -> Shape {
        Shape::Pairs
    }

    fn name(&self) -> &str {
        "euclid"
    }

    fn moves(&self, part: &Part, _: &Work) -> Result<Moves> {
        let pair = part.clone();
        Ok(Moves::lazy((1..=Self::quotient(part)).map(move |times| Self::subtract(&pair, times).alone())))
    }

    fn value(&self, part: &Part, _: &Work) -> Result<Nimber> {
        Ok(value_of(part))
    }

    /// A move that leaves the quotient k ≥ 1 leaves the value k or k − 1, so only three can match.
    fn moves_to<'a>(&'a self, part: &Part, target: Nimber, _: &'a Work) -> Result<Search<'a>> {
        let quotient = Self::quotient(part);
        let mut kept = vec![target.saturating_add(1), target, 0];
        kept.dedup();
        let options = kept.into_iter().filter(|&kept| kept < quotient);
        let options = options.map(|kept| Self::subtract(part, quotient - kept));
        Ok(found(options.filter(|pair| value_of(pair) == target).map(Part::alone).collect::<Vec<_>>()))
    }

    fn allows(&self, part: &Part, leaves: &[Part], _: &Work) -> Result<bool> {
        let ((smaller, larger), (first, second)) = (sorted(part), part.as_pair());
        let reduces = |left: u64| smaller > 0 && left < larger && (larger - left).is_multiple_of(smaller);
        Ok(only(leaves).map(Part::as_pair).is_some_and(|(new_first, new_second)| {
            (first <= second && new_first == first && reduces(new_second))
                || (second <= first && new_second == second && reduces(new_first))
        }))
    }
}

impl Game for Euclid {
    fn rules(&self) -> Message {
        msg!("rules-euclid")
    }

    fn random_parts(&self, _: usize, _: &[Part], rng: &mut Rng) -> Vec<Part> {
        vec![Part::pair(rng.u64(13..=40), rng.u64(3..=12))]
    }

    fn wording(&self, was: &Part, leaves: &[Part]) -> Wording {
        let ((smaller, larger), Aim(times, _)) = (sorted(was), self.aim_of(was, leaves).unwrap_or_default());
        Wording { taken: Some(times * smaller), ..Wording::plain(self, was, leaves) }.saying(
            msg!("play-subtract", times = times, smaller = smaller),
            msg!("tracer-try-euclid", times = times, smaller = smaller, larger = larger),
        )
    }

    fn picker(&self) -> Option<&dyn Picker> {
        Some(self)
    }

    fn hint(&self, part: &Part) -> Option<Message> {
        match Self::quotient(part) {
            0 => None,
            1 => Some(msg!("exercise-hint-euclid-forced")),
            _ => Some(msg!("exercise-hint-euclid-choice")),
        }
    }
}

/// The first number is the multiple.
impl Picker for Euclid {
    fn leaves(&self, part: &Part, Aim(times, _): Aim) -> Option<Remainder> {
        (times <= Self::quotient(part)).then(|| Self::subtract(part, times).alone())
    }

    fn aim_of(&self, part: &Part, leaves: &[Part]) -> Option<Aim> {
        Some(Aim(taken(part, leaves, 0).max(taken(part, leaves, 1)).checked_div(sorted(part).0)?, 0))
    }

    fn near(&self, part: &Part, _: Aim, share: f64) -> Aim {
        Aim(Self::quotient(part) - portion(Self::quotient(part), share), 0)
    }

    fn fields(&self) -> [Option<Message>; 2] {
        [Some(msg!("play-field-times")), None]
    }
}
