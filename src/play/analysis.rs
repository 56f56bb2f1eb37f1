//! All that is said about one position, worked out once so that a frame need not walk its piles.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::XorTable;
use crate::msg;
use crate::text::{Message, all_of, excerpt};
use crate::theory::{ErrorKind, Nimber, Outcome, Position, Result, Solution, Wording, Work, nim_sum};

const MOST_MOVES_TRIED: usize = 300;
const MOST_VALUES_NAMED: usize = 6;

#[derive(Clone, Debug)]
pub struct Analysis {
    /// The position that this answers.
    pub position: Arc<Position>,
    pub solution: Solution,
    /// One for each winning move.
    pub wordings: Vec<Wording>,
    /// The Nim pile that each game of the sum is equivalent to. Empty where there are no values.
    pub nim_piles: Vec<Nimber>,
    /// `None` where there are no values.
    pub xor: Option<XorTable>,
    /// The reason for the verdict where there are no values.
    pub reason: Option<Message>,
    /// Where the value comes from, if one part is all there is and so nothing is XORed.
    pub mex: Option<Message>,
    pub is_over: bool,
}

impl Analysis {
    pub fn new(position: Arc<Position>, work: &Work) -> Result<Self> {
        let solution = position.solve(work)?;
        let is_over = solution.winning_moves.is_empty() && position.is_over(&work.untimed())?;
        let wordings = solution.winning_moves.iter().filter_map(|chosen| {
            position.get(chosen.place).map(|(game, was)| game.wording(was, &chosen.leaves))
        });
        let wordings = wordings.collect();
        let nim_piles = solution.values.iter().map(|values| nim_sum(values.iter().copied())).collect();
        let xor = solution.grundy.map(|_| XorTable::new(&position, &solution.values));
        let reason = xor.is_none().then(|| reason(&position, solution.outcome, is_over));
        let mex = solution.grundy.map_or(Ok(None), |value| mex_reason(&position, value, work))?;
        Ok(Self { position, solution, wordings, nim_piles, xor, reason, mex, is_over })
    }

    pub fn mover_wins(&self) -> bool {
        self.solution.outcome == Outcome::N
    }
}

fn mex_reason(position: &Position, value: Nimber, work: &Work) -> Result<Option<Message>> {
    let mut parts = position.parts();
    let (Some((_, game, part)), None) = (parts.next(), parts.next()) else { return Ok(None) };
    if game.xor_rule().is_some() {
        return Ok(None);
    }
    let claim = format!("sg({}) = {value}", excerpt(&game.label(part)));
    let moves = position.moves(MOST_MOVES_TRIED, work)?;
    let reached = moves.iter().map(|chosen| game.value_left(&chosen.leaves, work));
    let why = match reached.collect::<Result<BTreeSet<Nimber>>>() {
        Err(error) if error.kind() == ErrorKind::Interrupted => return Err(error),
        Ok(reached) if reached.is_empty() => msg!("play-mex-end", claim = claim),
        Ok(reached) if moves.len() < MOST_MOVES_TRIED && reached.len() <= MOST_VALUES_NAMED => {
            msg!("play-mex", count = reached.len(), values = all_of(reached), value = value, claim = claim)
        }
        _ if value > 1 => msg!("play-mex-all-below", value = value, claim = claim),
        _ => msg!("play-mex-many", claim = claim),
    };
    Ok(Some(why.then(if value == 0 { msg!("play-mex-zero") } else { msg!("play-mex-not-zero") })))
}

fn reason(position: &Position, outcome: Outcome, is_over: bool) -> Message {
    if !position.misere {
        return msg!("play-why-far");
    }
    if is_over {
        return msg!("play-why-misere-over");
    }
    if let Some(reason) = position.single_game().and_then(|game| game.misere_reason(position)) {
        return reason;
    }
    msg!("play-why-misere").then(match outcome {
        Outcome::N => msg!("play-why-search-wins"),
        Outcome::P => msg!("play-why-search-loses"),
    })
}
