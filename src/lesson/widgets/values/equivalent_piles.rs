//! Games side by side, each beside its Nim pile, and an opponent that plays by those piles.

use serde::Deserialize;

use super::sum::{Sum, ValuedMove};
use crate::lesson::widgets::{Setting, Widget};
use crate::msg;
use crate::text::Message;
use crate::theory::Result;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    position: String,
    #[serde(default)]
    play: bool,
}

pub struct EquivalentPiles {
    pub sum: Sum,
    pub is_playable: bool,
}

impl Widget for EquivalentPiles {
    fn position(&self) -> Option<String> {
        Some(self.sum.position().to_string())
    }
}

impl EquivalentPiles {
    pub fn build(parameters: Parameters, setting: &Setting<'_>) -> Result<Self> {
        Ok(Self { sum: Sum::read(&parameters.position, setting)?, is_playable: parameters.play })
    }

    pub fn is_learners_turn(&self) -> bool {
        self.is_playable && self.sum.session.moves_made().is_multiple_of(2)
    }

    /// The computer's move, on its turn: undo a rise from nim-sum 0, or else play as in Nim.
    pub fn answer(&self) -> Option<ValuedMove> {
        let last = self.sum.played().pop().filter(|_| !self.is_learners_turn())?;
        let total = self.sum.total();
        let restores =
            |take: &ValuedMove| take.pile == last.pile && take.new == last.old && take.change() == total;
        let restoring = self.sum.takes().find(restores).filter(|_| last.raises());
        restoring.or_else(|| self.sum.lowering_to(0)).or_else(|| self.sum.takes().next())
    }

    pub fn sentence(&self) -> Message {
        let (total, is_over) = (self.sum.total(), self.sum.takes().next().is_none());
        match self.sum.played()[..] {
            [] if is_over => msg!("values-sum-over"),
            [] if !self.is_playable => self.as_nim(),
            [] if total == 0 => msg!("values-duel-start-lost"),
            [] => msg!("values-duel-start-won", total = total),
            [.., last] if !self.is_learners_turn() => last.sentence().then(match total {
                _ if is_over => msg!("values-duel-you-win"),
                0 => msg!("values-duel-reached-zero"),
                _ if last.raises() => msg!("values-duel-raised", total = total),
                _ => msg!("values-duel-lowered", total = total),
            }),
            [.., yours, answer] => answer.sentence().then(match total {
                _ if is_over => msg!("values-duel-you-lose"),
                0 if answer.pile == yours.pile && answer.new == yours.old => msg!("values-duel-restored"),
                0 => msg!("values-duel-answered"),
                _ => msg!("values-duel-no-answer", total = total),
            }),
            [only] => only.sentence(),
        }
    }

    fn as_nim(&self) -> Message {
        match self.sum.lowering_to(0) {
            Some(take) => msg!("values-sum-won", pile = take.pile + 1, old = take.old, new = take.new)
                .then(msg!("values-sum-real-move", from = take.from, to = take.to)),
            None => msg!("values-sum-lost"),
        }
    }
}
