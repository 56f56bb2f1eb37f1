//! Trying the moves of a position one by one, and keeping the nim-sum that each leaves.

use super::piles::read_piles;
use super::{BitTable, Piles};
use crate::lesson::widgets::{PositionOnly, Remark, Setting, Task, Tone, Widget};
use crate::msg;
use crate::play::Edit;
use crate::theory::{Move, Position, Result};

pub struct EveryMove {
    piles: Position,
    tried: Vec<Move>,
    last: Option<Move>,
}

impl Widget for EveryMove {
    fn task(&self) -> Option<Task> {
        Some(Task { invitation: msg!("page-wait-every-move"), is_done: self.is_done() })
    }

    fn position(&self) -> Option<String> {
        Some(self.piles.to_string())
    }
}

impl EveryMove {
    pub fn build(parameters: PositionOnly, setting: &Setting<'_>) -> Result<Self> {
        Ok(Self { piles: read_piles(setting, &parameters.position)?, tried: Vec::new(), last: None })
    }

    pub fn edit(&mut self, edit: &Edit) {
        self.piles = BitTable::of(&self.piles).edited(edit);
        self.tried.clear();
        self.last = None;
    }

    pub fn try_move(&mut self, take: Move) {
        self.tried.retain(|tried| *tried != take);
        self.tried.push(take.clone());
        self.last = Some(take);
    }

    pub fn try_all(&mut self) {
        self.tried = self.piles.all_moves();
        self.last = None;
    }

    pub fn is_done(&self) -> bool {
        self.tried.len() as u64 == self.piles.stones()
    }

    /// The nim-sum that a move leaves, once it has been tried.
    pub fn result(&self, take: &Move) -> Option<u64> {
        self.tried.contains(take).then(|| self.piles.after(take).nim_sum())
    }

    pub fn table(&self) -> BitTable {
        let table = self
            .last
            .as_ref()
            .map_or_else(|| BitTable::of(&self.piles), |take| BitTable::after(&self.piles, take));
        let odd = table.shown().nim_sum();
        table.lighting(odd)
    }

    pub fn remark(&self) -> Remark {
        let (moves, x) = (self.piles.stones(), self.piles.nim_sum());
        let zeros = self.tried.iter().filter(|take| self.result(take) == Some(0)).count();
        let tally = match (self.tried.len(), zeros) {
            _ if moves == 0 => return Tone::Notice.says(msg!("nim-leave-no-move")),
            (0, _) => msg!("nim-every-start", moves = moves),
            (tried, _) if !self.is_done() => {
                msg!("nim-every-so-far", tried = tried, moves = moves, zeros = zeros)
            }
            (_, 0) => msg!("nim-every-none", moves = moves),
            _ => msg!("nim-every-some", moves = moves, zeros = zeros, x = x),
        };
        let Some(take) = &self.last else { return Tone::Plain.says(tally) };
        let (a, left) = (self.piles.pile(take.place.index), self.piles.after(take).nim_sum());
        Tone::Plain.says(msg!("nim-every-move", a = a, b = take.left(), x = left).then(tally))
    }
}
