//! The four claims that prove the XOR rule, each as steps on given piles.

use super::{BitTable, Piles, powers};
use crate::games::nim::Nim;
use crate::lesson::widgets::{Remark, Tone};
use crate::msg;
use crate::text::{Message, all_of};
use crate::theory::{Move, Position, highest_bit};

pub struct Step {
    pub table: BitTable,
    pub remark: Remark,
}

fn step(table: BitTable, words: Message) -> Step {
    Step { table, remark: Tone::Plain.says(words) }
}

fn premise_fails(table: BitTable, words: Message) -> Vec<Step> {
    vec![Step { table, remark: Tone::Notice.says(words) }]
}

/// The end has nim-sum 0.
pub fn end(piles: &Position) -> Vec<Step> {
    let empty = Nim::position(piles.sizes().map(|_| 0));
    let last = step(BitTable::between(piles, &empty), msg!("nim-end-empty"));
    let Some(pile) = piles.sizes().position(|size| size > 0) else { return vec![last] };
    let mut words = msg!("nim-end-not-yet", pile = pile + 1);
    if piles.nim_sum() == 0 {
        words = words.then(msg!("nim-end-zero-with-stones", stones = piles.stones()));
    }
    vec![step(BitTable::of(piles).ringing([pile], piles.pile(pile)), words), last]
}

/// From a nim-sum that is not 0, some move reaches 0.
pub fn reach(piles: &Position) -> Vec<Step> {
    let table = || BitTable::of(piles);
    let Some(take) = piles.winning_move() else { return premise_fails(table(), msg!("nim-reach-premise")) };
    let (x, a, b, pile) = (piles.nim_sum(), piles.pile(take.place.index), take.left(), take.place.index + 1);
    let top = highest_bit(x);
    let (off, on) = (all_of(powers(a & x)), all_of(powers(b & x)));
    let smaller = match b & x {
        0 => msg!("nim-reach-only-off", pile = pile, x = x, off = off, a = a, b = b),
        _ => msg!("nim-reach-off-and-on", pile = pile, x = x, off = off, on = on, a = a, b = b),
    };
    let odd = msg!("nim-reach-odd", x = x, columns = all_of(powers(x)), count = x.count_ones());
    let highest = msg!("nim-reach-highest", top = top, ones = piles.holders(top).len());
    vec![
        step(table().lighting(x), odd),
        step(table().lighting(top).ringing(piles.holders(top), top), highest),
        step(table().lighting(top).ringing([take.place.index], top), smaller),
        step(
            BitTable::after(piles, &take).lighting(x),
            msg!("nim-reach-done", count = a - b, pile = pile, b = b),
        ),
    ]
}

/// From nim-sum 0, no move stays at 0. The steps follow `chosen`, or else some move.
pub fn leave(piles: &Position, chosen: Option<Move>) -> Vec<Step> {
    let x = piles.nim_sum();
    if x != 0 {
        return premise_fails(BitTable::of(piles).lighting(x), msg!("nim-leave-premise", x = x));
    }
    let Some(take) = chosen.or_else(|| best_move(piles)) else {
        return premise_fails(BitTable::of(piles), msg!("nim-leave-no-move"));
    };
    let (a, b) = (piles.pile(take.place.index), take.left());
    let (flipped, count) = (a ^ b, (a ^ b).count_ones());
    let table = || BitTable::after(piles, &take);
    let columns = all_of(powers(flipped));
    vec![
        step(BitTable::of(piles), msg!("nim-leave-even")),
        step(table(), msg!("nim-leave-move", pile = take.place.index + 1, a = a, b = b)),
        step(
            table().lighting(flipped),
            msg!("nim-leave-flips", a = a, b = b, columns = columns, count = count),
        ),
        step(table().lighting(flipped), msg!("nim-leave-done", a = a, b = b, x = flipped)),
    ]
}

/// Play ends, with the last move made by the player who keeps reaching 0.
pub fn play(piles: &Position) -> Vec<Step> {
    let player = |moves: usize| if moves.is_multiple_of(2) { msg!("nim-first") } else { msg!("nim-second") };
    if piles.stones() == 0 {
        return premise_fails(BitTable::of(piles), msg!("nim-play-over"));
    }
    let mut steps = vec![step(BitTable::of(piles), msg!("nim-play-start", stones = piles.stones()))];
    let mut now = piles.clone();
    while let Some(take) = best_move(&now) {
        let (next, who) = (now.after(&take), player(steps.len() - 1));
        let (count, pile, stones) =
            (now.pile(take.place.index) - take.left(), take.place.index + 1, next.stones());
        let result = match (next.nim_sum(), stones) {
            (_, 0) => msg!("nim-play-won"),
            (0, _) => msg!("nim-play-to-zero", stones = stones),
            (x, _) => msg!("nim-play-from-zero", x = x, stones = stones),
        };
        let words = msg!("nim-play-takes", player = who, count = count, pile = pile).then(result);
        steps.push(step(BitTable::after(&now, &take).lighting(next.nim_sum()), words));
        now = next;
    }
    steps
}

/// A winning move, or else half of a largest pile, which keeps a shown game short.
fn best_move(piles: &Position) -> Option<Move> {
    let largest = piles.sizes().max().filter(|&size| size > 0)?;
    piles.winning_move().or(Some(Move::to_pile(piles.sizes().position(|size| size == largest)?, largest / 2)))
}
