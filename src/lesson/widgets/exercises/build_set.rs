//! Switch numbers on and off until the set has a given mex.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::{Count, Marking, variation};
use crate::lesson::widgets::written::set;
use crate::lesson::widgets::{Exercise, Remark, Setting, Widget};
use crate::msg;
use crate::text::{Message, all_of};
use crate::theory::{Error, Nimber, Result, Work, mex};

const LARGEST_MEMBER: Nimber = 15;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    mex: Nimber,
    size: Option<Count>,
    #[serde(default)]
    with: BTreeSet<Nimber>,
    #[serde(default)]
    set: BTreeSet<Nimber>,
    most: Option<Nimber>,
}

#[derive(Clone, Debug)]
pub struct BuildSet {
    pub members: BTreeSet<Nimber>,
    pub most: Nimber,
    pub marking: Marking,
    mex: Nimber,
    size: Option<Count>,
    required: BTreeSet<Nimber>,
}

impl BuildSet {
    pub fn build(Parameters { mex, size, with, set, most }: Parameters, _: &Setting<'_>) -> Result<Self> {
        let most = most.unwrap_or(9);
        if most > LARGEST_MEMBER || mex > most + 1 || with.union(&set).any(|&member| member > most) {
            return Err(Error::input(msg!("exercise-fault-members", most = LARGEST_MEMBER)));
        }
        Ok(Self { members: set, most, marking: Marking::default(), mex, size, required: with })
    }

    pub fn question(&self) -> Message {
        let size = self.size.map(|size| msg!("exercise-ask-set-size", count = size.words()));
        let with = (!self.required.is_empty())
            .then(|| msg!("exercise-ask-set-with", members = all_of(&self.required)));
        size.into_iter().chain(with).fold(msg!("exercise-ask-set", mex = self.mex), Message::then)
    }

    pub fn toggle(&mut self, number: Nimber) {
        if !self.members.remove(&number) {
            self.members.insert(number);
        }
        self.marking.feedback = None;
    }

    pub fn submit(&mut self) {
        let nudges = self.marking.nudges() && mex(self.members.iter().copied()) != self.mex;
        let fault = if nudges { Some(msg!("exercise-nudge-set")) } else { self.fault(&self.members) };
        self.marking.conclude(Ok(Remark::judging(fault.is_none(), fault.unwrap_or_else(|| self.reason()))));
    }

    fn fault(&self, members: &BTreeSet<Nimber>) -> Option<Message> {
        let found = mex(members.iter().copied());
        if found < self.mex {
            Some(msg!("exercise-set-gap", missing = found))
        } else if found > self.mex {
            Some(msg!("exercise-mex-member", guess = self.mex))
        } else if let Some(size) = self.size.filter(|size| !size.contains(members.len() as u128)) {
            Some(msg!("exercise-set-size", count = members.len(), wanted = size.words()))
        } else {
            self.required.difference(members).next().map(|member| msg!("exercise-set-lacks", member = member))
        }
    }

    fn reason(&self) -> Message {
        if self.mex == 0 { msg!("exercise-mex-zero") } else { msg!("exercise-mex-is", mex = self.mex) }
    }

    /// A right answer, if there is one: what it must have, filled up from above the mex.
    pub fn example(&self) -> Option<BTreeSet<Nimber>> {
        let mut members: BTreeSet<Nimber> = (0..self.mex).chain(self.required.iter().copied()).collect();
        let least = self.size.map_or(0, |size| size.ends().0);
        for spare in self.mex + 1..=self.most {
            if (members.len() as u64) < least {
                members.insert(spare);
            }
        }
        self.fault(&members).is_none().then_some(members)
    }
}

impl Widget for BuildSet {
    fn in_words(&self) -> Option<Message> {
        Some(self.question())
    }

    fn check(&self, _: &Work) -> Result<()> {
        match (self.example(), self.fault(&self.members)) {
            (None, _) => Err(Error::input(msg!("exercise-fault-no-set"))),
            (_, None) => Err(Error::input(msg!("lesson-starts-solved"))),
            _ => Ok(()),
        }
    }

    fn exercise(&self) -> Option<Exercise> {
        Some(Exercise { is_told: false, ..self.marking.exercise(msg!("exercise-build-set")) })
    }

    fn vary(&mut self) {
        let others = (self.mex + 1..=self.most).chain(0..self.mex);
        let mut cases = others.map(|mex| Self {
            mex,
            members: BTreeSet::new(),
            marking: Marking::default(),
            ..self.clone()
        });
        let fresh = cases.find(|case| case.check(&Work::default()).is_ok());
        variation::replace(self, fresh, |case| &mut case.marking);
    }

    fn help(&self) -> Vec<Message> {
        let example = self
            .example()
            .map(|members| msg!("exercise-example", position = set(members)).then(self.reason()));
        [msg!("exercise-hint-scan"), msg!("exercise-hint-set", mex = self.mex)]
            .into_iter()
            .chain(example)
            .collect()
    }
}
