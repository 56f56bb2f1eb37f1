//! A rule for finding the winning move, right or merely tempting, run on the learner's piles.

use serde::Deserialize;

use super::piles::read_piles;
use super::{BitTable, Piles};
use crate::lesson::widgets::{Exercise, Remark, Setting, Tone, Widget};
use crate::msg;
use crate::play::Edit;
use crate::text::{Message, all_of};
use crate::theory::{Error, Move, Position, Result, highest_bit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Rule {
    Xor,
    Largest,
    TakeX,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    position: String,
    rule: Rule,
    #[serde(default)]
    exercise: bool,
}

pub struct MoveRule {
    piles: Position,
    rule: Rule,
    is_exercise: bool,
    was_broken: bool,
}

impl Widget for MoveRule {
    fn position(&self) -> Option<String> {
        Some(self.piles.to_string())
    }

    fn exercise(&self) -> Option<Exercise> {
        self.is_exercise.then(|| Exercise::new(msg!("nim-rule-break"), self.was_broken))
    }
}

impl MoveRule {
    pub fn build(Parameters { position, rule, exercise }: Parameters, setting: &Setting<'_>) -> Result<Self> {
        if exercise && rule == Rule::Xor {
            return Err(Error::input(msg!("nim-rule-unbreakable")));
        }
        let piles = read_piles(setting, &position)?;
        let mut widget = Self { piles, rule, is_exercise: exercise, was_broken: false };
        widget.was_broken = widget.fails();
        Ok(widget)
    }

    pub fn edit(&mut self, edit: &Edit) {
        self.piles = BitTable::of(&self.piles).edited(edit);
        self.was_broken |= self.fails();
    }

    fn fails(&self) -> bool {
        self.outcome().1.tone == Tone::Bad
    }

    /// What the rule does with the piles, and how that turns out for the learner.
    pub fn run(&self) -> (BitTable, Remark) {
        let (table, remark) = self.outcome();
        // In an exercise the learner succeeds where the rule fails.
        let remark = match (self.is_exercise, remark.tone) {
            (true, Tone::Good) => Tone::Plain.says(remark.words.then(msg!("nim-rule-keep-looking"))),
            (true, Tone::Bad) => Tone::Good.says(msg!("nim-rule-broken").then(remark.words)),
            _ => remark,
        };
        (table, remark)
    }

    fn outcome(&self) -> (BitTable, Remark) {
        match (self.piles.nim_sum(), self.rule) {
            (0, _) => (BitTable::of(&self.piles), Tone::Notice.says(msg!("nim-rule-premise"))),
            (x, Rule::Xor) => self.every_target(x),
            (x, Rule::Largest) => self.largest(x),
            (x, Rule::TakeX) => self.take_x(x),
        }
    }

    /// The table in which each of `piles` shows the size that would make the nim-sum 0.
    fn aiming(&self, piles: impl IntoIterator<Item = usize>, x: u64) -> BitTable {
        let mut table = BitTable::of(&self.piles).lighting(highest_bit(x));
        for pile in piles {
            table.rows[pile].target = Some(self.piles.pile(pile) ^ x);
        }
        table
    }

    fn every_target(&self, x: u64) -> (BitTable, Remark) {
        let holders = self.piles.holders(highest_bit(x));
        let moves =
            all_of(holders.iter().map(|&pile| self.change(&Move::to_pile(pile, self.piles.pile(pile) ^ x))));
        let words =
            msg!("nim-rule-targets", x = x, top = highest_bit(x), count = holders.len(), moves = moves);
        (self.aiming(0..self.piles.sizes().count(), x), Tone::Plain.says(words))
    }

    fn largest(&self, x: u64) -> (BitTable, Remark) {
        let a = self.piles.sizes().max().unwrap_or(0);
        let table =
            self.aiming((0..self.piles.sizes().count()).filter(|&pile| self.piles.pile(pile) == a), x);
        if a ^ x < a {
            return (table, Tone::Good.says(msg!("nim-rule-largest-works", a = a, b = a ^ x)));
        }
        (
            table,
            Tone::Bad.says(msg!("nim-rule-largest-fails", a = a, x = x, b = a ^ x).then(self.right_move())),
        )
    }

    /// The rule gets the benefit of the doubt: it fails only if it fails in every pile.
    fn take_x(&self, x: u64) -> (BitTable, Remark) {
        let takes = self
            .piles
            .all_moves()
            .into_iter()
            .filter(|take| self.piles.pile(take.place.index) - take.left() == x);
        let Some(take) = &takes.min_by_key(|take| self.piles.after(take).nim_sum()) else {
            let words = msg!("nim-rule-take-impossible", x = x).then(self.right_move());
            return (BitTable::of(&self.piles), Tone::Bad.says(words));
        };
        let (left, change) = (self.piles.after(take).nim_sum(), self.change(take));
        let remark = match left {
            0 => Tone::Good.says(msg!("nim-rule-take-works", x = x, change = change)),
            _ => {
                let failure = msg!("nim-rule-take-fails", x = x, change = change, left = left);
                Tone::Bad.says(failure.then(self.right_move()))
            }
        };
        let mut table = BitTable::of(&self.piles).lighting(x);
        table.rows[take.place.index].target = (left == 0).then(|| take.left());
        (table, remark)
    }

    fn right_move(&self) -> Message {
        let change = self.piles.winning_move().map(|take| self.change(&take));
        msg!("nim-rule-right-move", change = change.unwrap_or_default())
    }

    fn change(&self, take: &Move) -> String {
        format!("{} → {}", self.piles.pile(take.place.index), take.left())
    }
}
