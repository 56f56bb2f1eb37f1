//! Trying the moves of a position one by one, and keeping the nim-sum that each leaves.

use std::collections::BTreeSet;

use super::{PileEdit, Piles, Scene, Take};
use crate::lesson::widgets::{PositionOnly, Remark, Setting, Tone, Widget};
use crate::msg;
use crate::theory::Result;

pub struct EveryMove {
    piles: Piles,
    tried: BTreeSet<Take>,
    last: Option<Take>,
}

impl Widget for EveryMove {
    fn position(&self) -> Option<String> {
        Some(self.piles.notation())
    }
}

impl EveryMove {
    pub fn build(parameters: PositionOnly, setting: &Setting<'_>) -> Result<Self> {
        Ok(Self { piles: Piles::read(setting, &parameters.position)?, tried: BTreeSet::new(), last: None })
    }

    pub fn edit(&mut self, edit: PileEdit) {
        self.piles.edit(edit);
        self.tried.clear();
        self.last = None;
    }

    pub fn try_move(&mut self, take: Take) {
        if self.piles.allows(take) {
            self.tried.insert(take);
            self.last = Some(take);
        }
    }

    pub fn try_all(&mut self) {
        self.tried = self.piles.moves().collect();
        self.last = None;
    }

    pub fn is_done(&self) -> bool {
        self.tried.len() as u64 == self.piles.stones()
    }

    /// The nim-sum that a move leaves, once it has been tried.
    pub fn result(&self, take: Take) -> Option<u64> {
        self.tried.contains(&take).then(|| self.piles.after(take).nim_sum())
    }

    pub fn scene(&self) -> Scene {
        let scene = self.last.map_or_else(|| Scene::of(&self.piles), |take| Scene::after(&self.piles, take));
        let odd = scene.shown().nim_sum();
        scene.lighting(odd)
    }

    pub fn remark(&self) -> Remark {
        let (moves, x) = (self.piles.stones(), self.piles.nim_sum());
        let zeros = self.tried.iter().filter(|&&take| self.result(take) == Some(0)).count();
        let tally = match (self.tried.len(), zeros) {
            _ if moves == 0 => return Tone::Notice.says(msg!("nim-leave-no-move")),
            (0, _) => msg!("nim-every-start", moves = moves),
            (tried, _) if !self.is_done() => {
                msg!("nim-every-so-far", tried = tried, moves = moves, zeros = zeros)
            }
            (_, 0) => msg!("nim-every-none", moves = moves),
            _ => msg!("nim-every-some", moves = moves, zeros = zeros, x = x),
        };
        let Some(take) = self.last else { return Tone::Plain.says(tally) };
        let (a, left) = (self.piles[take.pile], self.piles.after(take).nim_sum());
        Tone::Plain.says(msg!("nim-every-move", a = a, b = take.leaves, x = left).then(tally))
    }
}
