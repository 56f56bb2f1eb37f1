//! Games side by side, each beside its Nim twin, and an opponent that plays by the twins.

use serde::Deserialize;

use super::sum::{Sum, ValuedMove};
use crate::lesson::widgets::board::First;
use crate::lesson::widgets::nim::Piles;
use crate::lesson::widgets::{Remark, Setting, Task, Tone, Widget};
use crate::msg;
use crate::play::{Player, Setup};
use crate::text::Message;
use crate::theory::{Nimber, Part, Result, Work};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    position: String,
    #[serde(default)]
    play: bool,
    first: Option<First>,
    #[serde(default)]
    fixed: bool,
}

pub struct EquivalentPiles {
    pub sum: Sum,
    pub is_fixed: bool,
    has_opponent: bool,
    sides_used: [bool; 2],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Side {
    Game,
    Twin,
}

/// A game is lettered, since its twin is a pile too.
pub fn letter(game: usize) -> char {
    char::from(b'A' + game as u8)
}

impl Widget for EquivalentPiles {
    fn position(&self) -> Option<String> {
        Some(self.sum.position().to_string())
    }

    fn task(&self) -> Option<Task> {
        let played = self.sum.played();
        let is_undone = played.windows(2).any(|pair| undoes(pair[1], pair[0]));
        Some(match self.has_opponent {
            true => Task {
                invitation: msg!("page-wait-move"),
                is_done: is_undone || !played.is_empty() && self.is_over(),
            },
            false => Task { invitation: msg!("values-twins-wait"), is_done: self.sides_used == [true; 2] },
        })
    }
}

fn undoes(take: ValuedMove, rise: ValuedMove) -> bool {
    rise.raises() && take.pile == rise.pile && take.new == rise.old
}

impl EquivalentPiles {
    pub fn build(
        Parameters { position, play, first, fixed }: Parameters,
        setting: &Setting<'_>,
    ) -> Result<Self> {
        let mut sum = Sum::read(&position, setting)?;
        if play {
            sum.session.begin(Setup { you_start: first != Some(First::Computer), ..Setup::default() });
        }
        Ok(Self { sum, is_fixed: fixed, has_opponent: play, sides_used: [false; 2] })
    }

    fn is_over(&self) -> bool {
        self.sum.takes().next().is_none()
    }

    /// The learner's moves in one game.
    pub fn moves_in(&self, game: usize) -> Vec<ValuedMove> {
        self.sum
            .takes()
            .filter(|take| take.pile == game && self.sum.session.computer_to_move().is_none())
            .collect()
    }

    pub fn play(&mut self, take: ValuedMove, side: Side) {
        self.sides_used[side as usize] = true;
        self.sum.session.play(take.chosen());
    }

    /// The most stones that a game, and that a twin, can have from the start of play on.
    pub fn extent(&self) -> [u64; 2] {
        let start = self.sum.session.after(0).map_or(self.sum.position(), |start| &start.position);
        let values = start.parts().flat_map(|(_, game, part)| {
            (0..=part.size()).filter_map(|size| game.value(&Part::pile(size), &Work::default()).ok())
        });
        [(0..start.terms.len()).map(|game| start.pile(game)).max(), values.max()]
            .map(|most: Option<Nimber>| most.unwrap_or(0))
    }

    /// The computer's move: undo a rise from nim-sum 0, or play as in Nim. When it is lost it raises a value, if it can.
    pub fn answer(&self) -> Option<ValuedMove> {
        self.sum.session.computer_to_move()?;
        let (last, total) = (self.sum.played().pop(), self.sum.total());
        let restores =
            |take: &ValuedMove| last.is_some_and(|last| undoes(*take, last)) && take.change() == total;
        let highest_rise =
            || self.sum.takes().max_by_key(|take| (take.new.saturating_sub(take.old), take.to));
        self.sum.takes().find(restores).or_else(|| self.sum.lowering_to(0)).or_else(highest_rise)
    }

    pub fn remark(&self) -> Remark {
        let (total, played, is_over) = (self.sum.total(), self.sum.played(), self.is_over());
        let Some((&last, earlier)) = played.split_last() else {
            return Tone::Plain.says(match self.sum.session.to_move() {
                _ if is_over => msg!("values-sum-over"),
                Some(Player::Computer) => msg!("play-computer-turn"),
                Some(Player::You) if total == 0 => msg!("values-duel-start-lost"),
                Some(Player::You) => msg!("values-duel-start-won", total = total),
                _ => msg!("values-twins-start"),
            });
        };
        let is_undone = earlier.last().is_some_and(|&rise| undoes(last, rise));
        let (tone, words) = match (self.sum.session.moved_last(), total) {
            (Some(Player::You), _) if is_over => (Tone::Good, msg!("values-duel-you-win")),
            (Some(Player::You), 0) if is_undone => (Tone::Good, msg!("values-duel-you-restored")),
            (Some(Player::You), 0) => (Tone::Good, msg!("values-duel-reached-zero")),
            (Some(Player::Computer), _) if is_over => (Tone::Notice, msg!("values-duel-you-lose")),
            (Some(Player::Computer), 0) if is_undone => (Tone::Plain, msg!("values-duel-restored")),
            (Some(Player::Computer), 0) => (Tone::Notice, msg!("values-duel-answered")),
            (Some(Player::Computer), _) => (Tone::Plain, msg!("values-duel-your-move")),
            _ => (Tone::Plain, msg!("values-twins-total", total = total)),
        };
        let deed = deed(last, self.sum.session.moved_last() == Some(Player::Computer));
        let was_restored = matches!(earlier, [.., rise, yours] if undoes(*yours, *rise));
        match was_restored && self.sum.session.moved_last() == Some(Player::Computer) && total != 0 {
            true => Tone::Good.says(msg!("values-duel-you-restored").then(deed).then(words)),
            false => tone.says(deed.then(words)),
        }
    }
}

fn deed(take: ValuedMove, is_computers: bool) -> Message {
    let (game, taken) = (letter(take.pile), take.from - take.to);
    let took = match is_computers {
        true => msg!("values-twins-computer-took", game = game, taken = taken),
        false => msg!("values-twins-you-took", game = game, taken = taken),
    };
    took.then(match take.raises() {
        true => msg!("values-twins-grew", old = take.old, new = take.new),
        false => msg!("values-twins-shrank", old = take.old, new = take.new),
    })
}
