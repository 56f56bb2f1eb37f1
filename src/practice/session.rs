//! A sitting: which question comes next, and what each answer does to the record.

use fastrand::Rng;

use super::record::{answered, note};
use super::review::reschedule;
use super::syllabus::taught_with;
use super::{Drill, LEVELS, Skill, due_skills, has_met, level_of};
use crate::learner::{Learner, Missed};
use crate::lesson::widgets::exercises::brief_work;
use crate::msg;
use crate::text::excerpt;
use crate::theory::{Error, Result, random};

/// This many new questions stand between two that come back.
const BETWEEN_RETURNS: u32 = 2;

/// What the first answer to a question did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right,
    LevelUp,
    Missed,
}

/// The skills that a sitting draws on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mix {
    Only(Skill),
    /// All that the learner has met.
    Met,
    /// Those that are due for review, once each.
    Due,
}

impl Mix {
    const NAMED: [(&str, Self); 2] = [("mixed", Self::Met), ("review", Self::Due)];

    pub fn find(id: &str) -> Option<Self> {
        let named = Self::NAMED.into_iter().find(|(name, _)| *name == id);
        named.map(|(_, mix)| mix).or(Skill::find(id).map(Self::Only))
    }

    /// Like [`Self::find`], for what a user has typed.
    pub fn named(id: &str) -> Result<Self> {
        let ids = Skill::ALL.map(Self::Only).into_iter().chain([Self::Met, Self::Due]).map(Self::id);
        let unknown = || msg!("cli-no-skill", id = excerpt(id), ids = Vec::from_iter(ids).join(", "));
        Self::find(&id.to_lowercase()).ok_or_else(|| Error::input(unknown()))
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Only(skill) => skill.id(),
            _ => Self::NAMED[usize::from(self == Self::Due)].0,
        }
    }

    fn skills(self, learner: &Learner, now: u64) -> Vec<Skill> {
        match self {
            Self::Only(skill) => vec![skill],
            Self::Met => Skill::ALL.into_iter().filter(|&skill| has_met(skill, learner)).collect(),
            Self::Due => due_skills(learner, now),
        }
    }

    /// A skill that the learner chose is asked at any level.
    fn allows(self, skill: Skill, level: u32, learner: &Learner) -> bool {
        let needed = taught_with(skill, level);
        matches!(self, Self::Only(_)) || needed == skill || has_met(needed, learner)
    }
}

#[derive(Clone, Debug)]
pub struct Session {
    pub mix: Mix,
    pub skill: Skill,
    pub drill: Drill,
    /// Whether this question was missed before.
    pub is_return: bool,
    pub outcome: Option<Outcome>,
    /// How many questions came before this one.
    pub number: u64,
    question: Missed,
    skipped: u64,
    /// New questions since the last miss or return.
    since_return: u32,
}

impl Session {
    /// `None` if there is nothing to ask. `now` is in seconds since 1970.
    pub fn new(mix: Mix, learner: &Learner, now: u64) -> Result<Option<Self>> {
        Self::deal(mix, None, learner, now)
    }

    pub fn next(&self, learner: &Learner, now: u64) -> Result<Option<Self>> {
        Self::deal(self.mix, Some(self), learner, now)
    }

    fn deal(mix: Mix, last: Option<&Self>, learner: &Learner, now: u64) -> Result<Option<Self>> {
        let skills = mix.skills(learner, now);
        if skills.is_empty() {
            return Ok(None);
        }
        let skipped = last.map_or(0, |last| last.skipped + u64::from(last.outcome.is_none()));
        let since_return = last.map_or(BETWEEN_RETURNS, |last| last.since_return);
        let done = skills
            .iter()
            .fold(skipped, |sum, skill| sum.wrapping_add(answered(&learner.practice(skill.id()))));
        let rng = &mut Rng::with_seed(done);
        let oldest = |&skill: &Skill| {
            let missed = learner.practice(skill.id()).missed;
            Some((skill, missed.into_iter().find(|question| mix.allows(skill, question.level, learner))?))
        };
        let returning = random::choice(rng, skills.iter().filter_map(oldest).collect())
            .filter(|_| since_return >= BETWEEN_RETURNS);
        let (skill, question) = returning.unwrap_or_else(|| {
            let chosen = first_untried(&skills, learner).filter(|_| skipped == 0);
            let skill =
                chosen.unwrap_or_else(|| neediest(&skills, last.map(|last| last.skill), learner, rng));
            let record = learner.practice(skill.id());
            let level =
                (0..=level_of(&record)).rfind(|&level| mix.allows(skill, level, learner)).unwrap_or(0);
            // The count of answers is the seed, so the questions go on where they left off.
            (skill, Missed { seed: answered(&record).wrapping_add(skipped << 32), level })
        });
        Ok(Some(Self {
            mix,
            skill,
            drill: skill.drill(question.level, question.seed, &brief_work())?,
            is_return: returning.is_some(),
            outcome: None,
            number: last.map_or(0, |last| last.number + 1),
            question,
            skipped,
            since_return: if returning.is_some() { 0 } else { since_return.saturating_add(1) },
        }))
    }

    /// The ID of the lesson that explains this question.
    pub fn lesson(&self) -> &'static str {
        taught_with(self.skill, self.question.level).lesson()
    }

    /// Records the question once it has been missed or solved. Looking at the solution first is a miss.
    pub fn follow(&mut self, saw_solution: bool, learner: &mut Learner, now: u64) {
        let marking = self.drill.marking();
        let is_missed = marking.misses > 0 || saw_solution;
        if self.outcome.is_some() || !(is_missed || marking.solved) {
            return;
        }
        let mut record = learner.practice(self.skill.id());
        let (level, had_none_waiting) = (record.level, record.missed.is_empty());
        reschedule(&mut record, !is_missed, now);
        note(&mut record, self.question, !is_missed);
        self.outcome = Some(match is_missed {
            true => Outcome::Missed,
            false if record.level > level => Outcome::LevelUp,
            false => Outcome::Right,
        });
        if is_missed && had_none_waiting {
            self.since_return = 0;
        }
        learner.set_practice(self.skill.id(), record);
    }
}

/// A newcomer meets the skills in the order of the course, until they skip one.
fn first_untried(skills: &[Skill], learner: &Learner) -> Option<Skill> {
    skills.iter().copied().find(|skill| answered(&learner.practice(skill.id())) == 0)
}

/// Not the last one, unless there is no other. The lower its level, the likelier it is.
fn neediest(skills: &[Skill], last: Option<Skill>, learner: &Learner, rng: &mut Rng) -> Skill {
    let chances = |&skill: &Skill| {
        std::iter::repeat_n(skill, (LEVELS - level_of(&learner.practice(skill.id()))) as usize)
    };
    let hat: Vec<Skill> = skills.iter().filter(|&&skill| Some(skill) != last).flat_map(chances).collect();
    random::choice(rng, hat).unwrap_or(skills[0])
}
