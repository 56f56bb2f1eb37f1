//! A set that the learner edits: its mex beside the wrong rules, and the set as a game.

use std::collections::BTreeSet;

use serde::Deserialize;

use crate::lesson::widgets::bounds::within;
use crate::lesson::widgets::{Setting, Task, Widget, written};
use crate::msg;
use crate::text::{Message, all_of};
use crate::theory::{Nimber, Outcome, Result, mex};

pub const LARGEST_MEMBER: Nimber = 8;

pub struct Members(pub BTreeSet<Nimber>);

impl Members {
    fn new(set: Vec<Nimber>) -> Result<Self> {
        let members = set.into_iter().map(|member| within("set", member, 0..=LARGEST_MEMBER));
        members.collect::<Result<_>>().map(Self)
    }

    pub fn toggle(&mut self, member: Nimber) {
        if !self.0.remove(&member) {
            self.0.insert(member);
        }
    }

    pub fn mex(&self) -> Nimber {
        mex(self.0.iter().copied())
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScanParameters {
    set: Vec<Nimber>,
    #[serde(default)]
    rivals: bool,
}

pub struct MexScan {
    pub members: Members,
    has_rivals: bool,
    /// For each rival, whether the learner has made it fail.
    refuted: [bool; 3],
}

/// A rule that is often taken for the mex, and what it gives.
pub struct Rival {
    pub name: Message,
    pub answer: Nimber,
}

impl Widget for MexScan {
    fn task(&self) -> Option<Task> {
        self.has_rivals.then(|| Task::search(self.refuted.iter().all(|&is_refuted| is_refuted)))
    }
}

impl MexScan {
    pub fn build(parameters: ScanParameters, _: &Setting<'_>) -> Result<Self> {
        Ok(Self {
            members: Members::new(parameters.set)?,
            has_rivals: parameters.rivals,
            refuted: [false; 3],
        })
    }

    pub fn toggle(&mut self, member: Nimber) {
        self.members.toggle(member);
        for (rival, is_refuted) in self.rivals().into_iter().zip(&mut self.refuted) {
            *is_refuted |= rival.answer != self.members.mex();
        }
    }

    pub fn equation(&self) -> String {
        format!("mex {} = {}", written::set(self.members.0.iter().copied()), self.members.mex())
    }

    pub fn rivals(&self) -> Vec<Rival> {
        if !self.has_rivals {
            return Vec::new();
        }
        let set = &self.members.0;
        vec![
            Rival { name: msg!("values-rival-largest"), answer: set.last().map_or(0, |largest| largest + 1) },
            Rival { name: msg!("values-rival-positive"), answer: mex(set.iter().copied().chain([0])) },
            Rival { name: msg!("values-rival-count"), answer: set.len() as u64 },
        ]
    }

    pub fn sentence(&self) -> Message {
        let mex = self.members.mex();
        let scan = match mex {
            0 => msg!("values-scan-at-once"),
            _ => msg!("values-scan", passed = all_of(0..mex), mex = mex),
        };
        let ignored: Vec<_> = self.members.0.range(mex..).collect();
        if ignored.is_empty() {
            scan
        } else {
            scan.then(msg!("values-scan-ignores", members = all_of(ignored)))
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TicketParameters {
    set: Vec<Nimber>,
}

/// A ticket that one move trades for a Nim pile of any size in the set, beside a real Nim pile.
pub struct MexTicket {
    pub members: Members,
    pub pile: u64,
}

impl Widget for MexTicket {}

impl MexTicket {
    pub fn build(parameters: TicketParameters, _: &Setting<'_>) -> Result<Self> {
        let members = Members::new(parameters.set)?;
        Ok(Self { pile: members.mex(), members })
    }

    pub fn outcome(&self, pile: u64) -> Outcome {
        Outcome::of_win(pile != self.members.mex())
    }

    pub fn sentence(&self) -> Message {
        let (pile, mex) = (self.pile, self.members.mex());
        if self.members.0.contains(&pile) {
            msg!("values-ticket-match", pile = pile)
        } else if pile > mex {
            msg!("values-ticket-reduce", pile = pile, mex = mex)
        } else if self.members.0.is_empty() {
            msg!("values-ticket-stuck")
        } else if pile == 0 {
            msg!("values-ticket-empty-pile")
        } else {
            msg!("values-ticket-lost", pile = pile)
        }
    }
}
