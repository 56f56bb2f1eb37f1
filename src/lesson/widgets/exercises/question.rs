//! A question whose answer is one number, and what is wrong with any other.

use std::sync::Arc;

use super::Solved;
use crate::lesson::widgets::written::{code, listed, set, xor_equation};
use crate::msg;
use crate::text::{Message, all_of};
use crate::theory::{Nimber, Period, Result, Shape, Table, Work, highest_bit, mex, nim_sum};

#[derive(Clone, Debug)]
pub enum Question {
    Mex(Vec<Nimber>),
    /// With the values of its options.
    Cell(Cell, Vec<Nimber>),
    NimSum(Vec<Nimber>),
    /// In normal play.
    Value(Box<Solved>),
    WinningMoves(Box<Solved>),
    /// With values that prove the period.
    PeriodLength(Period, Arc<[u32]>),
    PeriodStart(Period, Arc<[u32]>),
}

/// A pair of numbers in a grid, and the pairs that one move leaves.
#[derive(Clone, Debug)]
pub struct Cell {
    pub pair: [u64; 2],
    pub options: Vec<Vec<u64>>,
}

impl Question {
    pub fn label(&self) -> Message {
        match self {
            Self::Mex(_) => msg!("exercise-give-mex"),
            Self::NimSum(_) => msg!("exercise-give-nim-sum"),
            Self::Value(_) | Self::Cell(..) => msg!("exercise-give-value"),
            Self::WinningMoves(_) => msg!("exercise-count-moves"),
            Self::PeriodLength(..) | Self::PeriodStart(..) => msg!("exercise-give-period"),
        }
    }

    pub fn words(&self) -> Message {
        match self {
            Self::Mex(_) => msg!("exercise-ask-mex"),
            Self::Cell(..) => msg!("exercise-ask-grid"),
            Self::NimSum(_) => msg!("exercise-ask-nim-sum"),
            Self::Value(solved) => msg!("exercise-ask-value", position = solved.name()),
            Self::WinningMoves(solved) => msg!("exercise-ask-count", position = solved.name()),
            Self::PeriodLength(..) => msg!("exercise-ask-period"),
            Self::PeriodStart(..) => msg!("exercise-ask-start"),
        }
    }

    /// What stands before the field: `mex {0, 2} =`.
    pub fn lead(&self) -> Message {
        match self {
            Self::Mex(members) => code(format!("mex {{{}}} =", listed(members, ", "))),
            Self::Cell(Cell { pair: [a, b], .. }, _) => code(format!("sg({a}, {b}) =")),
            Self::NimSum(numbers) => code(format!("{} =", listed(numbers, " ⊕ "))),
            Self::Value(solved) => match solved.position().parts().next().filter(|_| solved.is_lone()) {
                Some((_, game, part)) => code(format!("sg({}) =", game.label(part))),
                None => msg!("exercise-lead-value"),
            },
            Self::WinningMoves(_) => msg!("exercise-lead-count"),
            Self::PeriodLength(..) => msg!("exercise-lead-period"),
            Self::PeriodStart(..) => msg!("exercise-lead-start"),
        }
    }

    pub fn answer(&self) -> u64 {
        match self {
            Self::Mex(members) | Self::Cell(_, members) => mex(members.iter().copied()),
            Self::NimSum(numbers) => nim_sum(numbers.iter().copied()),
            Self::Value(solved) => solved.value().unwrap_or_default(),
            Self::WinningMoves(solved) => solved.winning_moves().len() as u64,
            Self::PeriodLength(period, _) => period.length,
            Self::PeriodStart(period, _) => period.start,
        }
    }

    pub fn hints(&self, work: &Work) -> Result<Vec<Message>> {
        Ok(match self {
            Self::Mex(members) | Self::Cell(_, members) => {
                vec![
                    msg!("exercise-hint-scan"),
                    msg!("exercise-hint-sorted", set = set(members.iter().copied())),
                ]
            }
            Self::NimSum(numbers) => {
                let binary = numbers.iter().map(|number| code(format!("{number} → {number:b}")));
                vec![msg!("exercise-hint-columns"), msg!("exercise-hint-binary", numbers = all_of(binary))]
            }
            Self::Value(solved) => solved.value_hints(work)?,
            Self::WinningMoves(solved) => solved.move_hints(None, work)?,
            Self::PeriodLength(period, values) => {
                let from = period.start;
                vec![
                    msg!("exercise-hint-period"),
                    msg!("exercise-hint-period-from", pile = from, value = values[from as usize]),
                ]
            }
            Self::PeriodStart(period, _) => vec![msg!("exercise-hint-start", length = period.length)],
        })
    }

    pub fn solution(&self, work: &Work) -> Result<Message> {
        Ok(match self {
            Self::Cell(Cell { pair: [a, b], .. }, members) => {
                let (position, set) = (format!("{a} {b}"), set(members.iter().copied()));
                msg!("exercise-working-mex", position = position, set = set, value = self.answer())
            }
            Self::Mex(_) => match self.answer() {
                0 => msg!("exercise-mex-zero"),
                mex => msg!("exercise-mex-is", mex = mex),
            },
            Self::NimSum(numbers) => {
                let (width, total) = (
                    numbers.iter().map(|number| format!("{number:b}").len()).max().unwrap_or(1),
                    self.answer(),
                );
                let binary: Vec<String> = numbers.iter().map(|number| format!("{number:0width$b}")).collect();
                let binary = format!("{} = {total:0width$b}", binary.join(" ⊕ "));
                msg!("exercise-nim-sum-is", binary = binary, sum = xor_equation(numbers.iter().copied()))
            }
            Self::Value(solved) if let Some((size, period)) = far_pile(solved, work) => {
                let Period { length, start, .. } = period;
                let (near, value) = (period.reduce(size), self.answer());
                msg!(
                    "exercise-by-period",
                    length = length,
                    start = start,
                    size = size,
                    near = near,
                    value = value
                )
            }
            Self::Value(solved) => solved.working(work)?,
            Self::WinningMoves(solved) => solved.with_working(solved.list_winning_moves(), work)?,
            Self::PeriodLength(period, values) => {
                let block = values[period.start as usize..][..period.length as usize]
                    .iter()
                    .map(|&value| value.into());
                msg!(
                    "exercise-period-is",
                    length = period.length,
                    block = listed(&block.collect::<Vec<_>>(), " ")
                )
            }
            Self::PeriodStart(period, _) if period.start == 0 => msg!("exercise-start-zero"),
            Self::PeriodStart(period, values) => compare(period, values, period.start - 1, period.length)
                .then(msg!("exercise-start-is", start = period.start)),
        })
    }

    /// Where to look, after a number that is not the answer.
    pub fn nudge(&self, guess: u64, work: &Work) -> Result<Message> {
        Ok(match self {
            Self::Mex(members) | Self::Cell(_, members) if members.contains(&guess) => {
                msg!("exercise-nudge-member", guess = guess)
            }
            Self::Mex(_) | Self::Cell(..) => msg!("exercise-nudge-gap", guess = guess),
            Self::NimSum(numbers) if is_plain_sum(numbers.iter().copied(), guess) => msg!("exercise-added"),
            Self::Value(solved) if far_pile(solved, work).is_some() => msg!("exercise-nudge-period"),
            Self::NimSum(_) => msg!("exercise-nudge-column", column = highest_bit(guess ^ self.answer())),
            Self::Value(solved) if !solved.is_lone() => msg!("exercise-nudge-parts"),
            Self::Value(solved) => match solved.moves_to(guess, 1, work)?.first() {
                Some(chosen) => msg!("exercise-nudge-option", after = solved.name_after(chosen)),
                None => msg!("exercise-nudge-smaller", guess = guess),
            },
            Self::WinningMoves(_) if guess < self.answer() => msg!("exercise-nudge-more"),
            Self::WinningMoves(_) => msg!("exercise-nudge-fewer"),
            Self::PeriodLength(..) | Self::PeriodStart(..) => match self.witness(guess) {
                Some([first, second]) => msg!("exercise-nudge-compare", first = first, second = second),
                None => self.refute(guess, work)?,
            },
        })
    }

    /// Why a number that is not the answer cannot be.
    pub fn refute(&self, guess: u64, work: &Work) -> Result<Message> {
        Ok(match self {
            Self::Mex(members) | Self::Cell(_, members) if members.contains(&guess) => {
                msg!("exercise-mex-member", guess = guess)
            }
            Self::Mex(_) | Self::Cell(..) => {
                msg!("exercise-mex-smaller", missing = self.answer(), guess = guess)
            }
            Self::NimSum(numbers) => refute_nim_sum(numbers, guess),
            Self::Value(solved) if let Some((size, period)) = far_pile(solved, work) => {
                msg!(
                    "exercise-refute-period",
                    length = period.length,
                    start = period.start,
                    size = size,
                    near = period.reduce(size)
                )
            }
            Self::Value(solved) => refute_value(solved, guess, work)?,
            Self::WinningMoves(solved) => refute_count(solved, guess, work)?,
            Self::PeriodLength(..) if guess == 0 => msg!("exercise-period-zero"),
            Self::PeriodLength(period, values) => match self.witness(guess) {
                Some([pile, _]) => compare(period, values, pile, guess).then(msg!("exercise-period-breaks")),
                None => msg!("exercise-period-multiple", guess = guess),
            },
            Self::PeriodStart(period, values) => {
                let pile = if guess < period.start { period.start - 1 } else { guess - 1 };
                let verdict = if guess < period.start {
                    msg!("exercise-start-later")
                } else {
                    msg!("exercise-start-earlier")
                };
                compare(period, values, pile, period.length).then(verdict)
            }
        })
    }

    /// The two piles whose values refute a guess at a period.
    pub fn witness(&self, guess: u64) -> Option<[u64; 2]> {
        match self {
            Self::PeriodLength(period, values) => {
                let at = |pile: u64| values[period.reduce(pile) as usize];
                let pile = (period.start..period.start + period.length)
                    .find(|&pile| at(pile) != at(pile + guess))?;
                Some([pile, pile + guess])
            }
            Self::PeriodStart(period, _) if guess != period.start => {
                let pile = guess.max(period.start) - 1;
                Some([pile, pile + period.length])
            }
            _ => None,
        }
    }
}

/// A lone pile that is too large to work out move by move, with the period that gives its value.
fn far_pile(solved: &Solved, work: &Work) -> Option<(u64, Period)> {
    const FAR: u64 = 400;
    let (_, game, part) = solved.position().parts().next().filter(|_| solved.is_lone())?;
    let table =
        (game.shape() == Shape::Piles && part.size() > FAR).then(|| Table::new(&**game, FAR, work))?.ok()?;
    Some((part.size(), table.period().filter(|period| period.proved)?))
}

fn compare(period: &Period, values: &[u32], pile: u64, shift: u64) -> Message {
    let [first, second] = [pile, pile + shift].map(|pile| values[period.reduce(pile) as usize]);
    let [here, there] = [(pile, first), (pile + shift, second)]
        .map(|(pile, value)| msg!("exercise-sg", part = pile, value = value));
    match first == second {
        true => msg!("exercise-values-agree", first = here, second = there),
        false => msg!("exercise-values-differ", first = here, second = there),
    }
}

fn is_plain_sum(numbers: impl IntoIterator<Item = u64>, guess: u64) -> bool {
    numbers.into_iter().map(u128::from).sum::<u128>() == guess.into()
}

fn refute_nim_sum(numbers: &[Nimber], guess: u64) -> Message {
    let column = highest_bit(guess ^ nim_sum(numbers.iter().copied()));
    let ones = numbers.iter().filter(|&number| number & column != 0).count();
    let reason = match ones % 2 {
        0 => msg!("exercise-column-even", column = column, ones = ones, guess = guess),
        _ => msg!("exercise-column-odd", column = column, ones = ones, guess = guess),
    };
    if is_plain_sum(numbers.iter().copied(), guess) { msg!("exercise-added").then(reason) } else { reason }
}

fn refute_value(solved: &Solved, guess: u64, work: &Work) -> Result<Message> {
    let value = solved.value().unwrap_or_default();
    let reason = match solved.moves_to(guess, 1, work)?.first() {
        Some(chosen) => {
            let parts = solved.position().after(chosen).values(work)?.concat();
            msg!(
                "exercise-value-taken",
                after = solved.name_after(chosen),
                value = xor_equation(parts),
                guess = guess
            )
        }
        None => msg!("exercise-value-missing", missing = value, guess = guess),
    };
    let values = solved.analysis.solution.values.iter().flatten().copied();
    let sizes = solved.position().parts().map(|(.., part)| part.size());
    Ok(match solved.position().parts().count() {
        2.. if is_plain_sum(values, guess) => msg!("exercise-added").then(reason),
        2.. if nim_sum(sizes) == guess
            && !solved.position().games().all(|game| matches!(game.shape(), Shape::Nodes(_))) =>
        {
            msg!("exercise-xor-of-sizes").then(reason)
        }
        _ => reason,
    })
}

fn refute_count(solved: &Solved, guess: u64, work: &Work) -> Result<Message> {
    let winning = solved.winning_moves();
    if let Some(more) = winning.get(..=guess.min(winning.len() as u64) as usize) {
        let moves = all_of(more.iter().map(|chosen| code(solved.name_after(chosen))));
        return Ok(msg!("exercise-count-more", count = more.len(), moves = moves));
    }
    // A part with no winning move says more than the list would, and leaves the counting to do.
    for (place, game, part) in solved.position().parts().filter(|_| !winning.is_empty()) {
        if game.has_move(part, work)? && winning.iter().all(|chosen| chosen.place != place) {
            return Ok(msg!("exercise-count-fewer", part = game.prose(part)));
        }
    }
    Ok(solved.list_winning_moves())
}
