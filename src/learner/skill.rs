//! The practice record of one skill, and how two copies' changes to it combine.

use serde::{Deserialize, Serialize};

/// How practice of one skill has gone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SkillRecord {
    pub level: u32,
    pub streak: u32,
    pub right: u64,
    pub wrong: u64,
    /// Oldest first.
    pub missed: Vec<Missed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub review: Option<Review>,
}

/// The skill is due again `days` after `at`, which is in seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Review {
    pub at: u64,
    pub days: u32,
}

/// All that it takes to ask a question again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Missed {
    pub seed: u64,
    pub level: u32,
}

impl SkillRecord {
    /// Makes the step from `before` to `after`, keeping whatever else has happened to this record.
    pub(super) fn advance(&mut self, before: &Self, after: &Self) {
        if self == before {
            return self.clone_from(after);
        }
        let step = |now: u64, before: u64, after: u64| now.saturating_add(after).saturating_sub(before);
        let small_step = |now: u32, before: u32, after: u32| now.saturating_add(after).saturating_sub(before);
        self.level = small_step(self.level, before.level, after.level).min(self.level.max(after.level));
        self.streak = small_step(self.streak, before.streak, after.streak).min(after.streak);
        self.right = step(self.right, before.right, after.right);
        self.wrong = step(self.wrong, before.wrong, after.wrong);
        self.review = self.review.max(after.review);
        self.missed.retain(|missed| after.missed.contains(missed) || !before.missed.contains(missed));
        self.remember(after.missed.iter().filter(|missed| !before.missed.contains(missed)));
    }

    /// Keeps the longer record. Adding the counts would double them when a file is imported twice.
    pub(super) fn absorb(&mut self, other: &Self) {
        let answers = |record: &Self| record.right.saturating_add(record.wrong);
        let review = self.review.max(other.review);
        if answers(other) > answers(self) || *self == Self::default() {
            let own = std::mem::replace(self, other.clone());
            self.remember(own.missed.iter());
        } else {
            self.remember(other.missed.iter());
        }
        self.review = review;
    }

    fn remember<'a>(&mut self, questions: impl Iterator<Item = &'a Missed>) {
        for question in questions {
            if !self.missed.contains(question) {
                self.missed.push(*question);
            }
        }
    }
}
