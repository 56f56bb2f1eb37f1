//! When a skill comes back. Each right answer that was due lengthens the wait, and a miss starts it afresh.

use super::Skill;
use super::record::answered;
use crate::learner::{Learner, Review, SkillRecord};

const DAY: u64 = 24 * 60 * 60;
/// A learner who comes a little earlier in the day than last time should not find nothing to do.
const EARLY: u64 = DAY / 4;
const WAITS_IN_DAYS: [u32; 6] = [1, 3, 7, 16, 35, 80];

/// Seconds from `now` until it is due. A record that has answers and no review is due at once.
fn wait(record: &SkillRecord, now: u64) -> Option<u64> {
    match record.review {
        // A review that lies ahead was stamped by a wrong clock.
        Some(Review { at, .. }) if at > now.saturating_add(DAY) => Some(0),
        Some(Review { at, days }) => {
            Some(at.saturating_add(u64::from(days) * DAY).saturating_sub(now + EARLY))
        }
        None => (answered(record) > 0).then_some(0),
    }
}

pub fn due_skills(learner: &Learner, now: u64) -> Vec<Skill> {
    Skill::ALL.into_iter().filter(|skill| wait(&learner.practice(skill.id()), now) == Some(0)).collect()
}

/// Until the next skill is due, if any has begun.
pub fn days_to_review(learner: &Learner, now: u64) -> Option<u64> {
    let waits = Skill::ALL.into_iter().filter_map(|skill| wait(&learner.practice(skill.id()), now));
    waits.min().map(|seconds| seconds.div_ceil(DAY))
}

/// Has the skills of a lesson that has just been read come back tomorrow.
pub fn begin_reviews(lesson: &str, learner: &mut Learner, now: u64) {
    for skill in Skill::ALL.into_iter().filter(|skill| skill.lesson() == lesson) {
        let mut record = learner.practice(skill.id());
        if wait(&record, now).is_none() {
            record.review = Some(Review { at: now, days: WAITS_IN_DAYS[0] });
            learner.set_practice(skill.id(), record);
        }
    }
}

/// Call it before the answer is counted.
pub(super) fn reschedule(record: &mut SkillRecord, is_right: bool, now: u64) {
    let waited = match (is_right, wait(record, now)) {
        (true, Some(1..)) => return,
        (true, Some(0)) => record.review.map_or(WAITS_IN_DAYS[0], |review| review.days),
        _ => 0,
    };
    let longer = WAITS_IN_DAYS.into_iter().find(|&days| days > waited);
    record.review = Some(Review { at: now, days: longer.unwrap_or(waited) });
}
