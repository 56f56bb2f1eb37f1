//! Of several positions, pick all that have some properties.

use serde::Deserialize;

use super::{By, Finding, Goal, Marking, Property, Solved, brief_work, variation};
use crate::lesson::widgets::written::code;
use crate::lesson::widgets::{Exercise, Remark, Setting, Tone, Widget};
use crate::msg;
use crate::play::words;
use crate::text::{Message, all_of};
use crate::theory::{Error, Result, Work};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    positions: Vec<String>,
    goal: Goal,
    #[serde(default)]
    by: By,
}

#[derive(Clone, Debug)]
pub struct Candidate {
    pub name: String,
    pub finding: Finding,
    pub picked: bool,
    solved: Solved,
}

#[derive(Clone, Debug)]
pub struct Pick {
    pub candidates: Vec<Candidate>,
    /// The rules, if all the positions are of one game.
    pub rules: Option<Message>,
    /// The candidate that the feedback speaks of.
    pub refuted: Option<usize>,
    pub marking: Marking,
    properties: Vec<Property>,
    help: Vec<Message>,
}

impl Pick {
    pub fn build(Parameters { positions, goal, by }: Parameters, setting: &Setting<'_>) -> Result<Self> {
        if !(3..=16).contains(&positions.len()) {
            return Err(Error::input(msg!("exercise-fault-count", least = 3, most = 16)));
        }
        let work = setting.work;
        let all = positions.iter().map(|text| Solved::new(setting.position(text)?, by, work));
        let all = all.collect::<Result<Vec<_>>>()?;
        let properties = goal.properties(all[0].position())?;
        Self::new(&all, properties, work)
    }

    fn new(all: &[Solved], properties: Vec<Property>, work: &Work) -> Result<Self> {
        let has_both_endings =
            properties.iter().any(|property| matches!(property, Property::MisereDiffers(_)));
        let rules_of = |solved: &Solved| match &solved.position().terms[..] {
            [term] if has_both_endings => Some(term.game.rules()),
            [_] => Some(words::rules(solved.position())),
            _ => None,
        };
        let rules = rules_of(&all[0])
            .filter(|rules| all.iter().all(|solved| rules_of(solved).as_ref() == Some(rules)));
        let candidate = |solved: &Solved| {
            let name = if rules.is_some() { solved.name() } else { solved.position().to_string() };
            Ok(Candidate {
                name,
                finding: Finding::of_all(&properties, solved, work)?,
                picked: false,
                solved: solved.clone(),
            })
        };
        let candidates: Vec<Candidate> = all.iter().map(candidate).collect::<Result<_>>()?;
        let right = || candidates.iter().filter(|one| one.finding.holds);
        let method = all[0].outcome_hints(work)?.into_iter().take(1);
        let help = method.chain([msg!("exercise-hint-pick", count = right().count())]).collect();
        let facts: Vec<Message> = right().map(|one| one.finding.fact.clone()).collect();
        let mut pick =
            Self { candidates, rules, refuted: None, marking: Marking::default(), properties, help };
        pick.help.push(facts.into_iter().fold(pick.answer(), Message::then));
        Ok(pick)
    }

    pub fn question(&self) -> Message {
        match &self.properties[..] {
            [Property::Outcome(outcome)] => msg!("exercise-ask-pick-outcome", outcome = outcome.to_string()),
            all => all.iter().map(Property::words).fold(msg!("exercise-ask-pick"), Message::then),
        }
    }

    pub fn toggle(&mut self, index: usize) {
        self.candidates[index].picked ^= true;
        (self.refuted, self.marking.feedback) = (None, None);
    }

    pub fn submit(&mut self) {
        let wrong = |picked| {
            self.candidates.iter().position(|one| one.picked == picked && one.finding.holds != picked)
        };
        self.refuted = wrong(true).or_else(|| wrong(false));
        if self.candidates.iter().all(|one| !one.picked) {
            (self.refuted, self.marking.feedback) =
                (None, Some(Tone::Plain.says(msg!("exercise-pick-first"))));
            return;
        }
        let reason = match self.refuted.map(|index| &self.candidates[index]) {
            // To name the position would be to answer for it.
            Some(one) if self.marking.nudges() => {
                let words =
                    if one.picked { msg!("exercise-nudge-extra") } else { msg!("exercise-nudge-lacking") };
                self.refuted = None;
                return self.marking.conclude(Ok(Remark::judging(false, words)));
            }
            Some(one) if one.picked => {
                msg!("exercise-pick-extra", position = &one.name).then(one.finding.fact.clone())
            }
            Some(one) => msg!("exercise-pick-lacking", position = &one.name).then(one.finding.fact.clone()),
            None => self.answer(),
        };
        self.marking.conclude(Ok(Remark::judging(self.refuted.is_none(), reason)));
    }

    fn answer(&self) -> Message {
        let right = self.candidates.iter().filter(|one| one.finding.holds);
        msg!("exercise-pick-answer", positions = all_of(right.map(|one| code(&one.name))))
    }
}

impl Widget for Pick {
    fn in_words(&self) -> Option<Message> {
        let names = all_of(self.candidates.iter().map(|candidate| code(&candidate.name)));
        Some(self.rules.iter().cloned().chain([names]).fold(self.question(), Message::then))
    }

    fn check(&self, _: &Work) -> Result<()> {
        match self.candidates.iter().any(|one| one.finding.holds) {
            true => Ok(()),
            false => Err(Error::input(msg!("exercise-fault-none-to-pick"))),
        }
    }

    fn exercise(&self) -> Option<Exercise> {
        Some(self.marking.exercise(msg!("exercise-pick")))
    }

    /// As many belong as before, in other places.
    fn vary(&mut self) {
        let (work, mut all) = (&brief_work(), Vec::<Solved>::new());
        for Candidate { solved, finding, .. } in
            self.candidates.iter().cycle().skip(1).take(self.candidates.len())
        {
            let others = variation::like(solved.position())
                .filter_map(|position| Solved::new(position, solved.by, work).ok());
            let mut others =
                others.filter(|other| all.iter().all(|known| known.position() != other.position()));
            let is_alike = |other: &Solved| {
                Finding::of_all(&self.properties, other, work).is_ok_and(|found| found.holds == finding.holds)
            };
            let other = others.find(is_alike);
            all.extend(other);
        }
        let fresh = (all.len() >= 3).then(|| Self::new(&all, self.properties.clone(), work).ok()).flatten();
        variation::replace(self, fresh.filter(|pick| pick.check(work).is_ok()), |pick| &mut pick.marking);
    }

    fn help(&self) -> Vec<Message> {
        self.help.clone()
    }
}
