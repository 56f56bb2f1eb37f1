//! How answers move a skill's level, and what is kept to ask again.

use crate::learner::{Missed, SkillRecord};
use crate::msg;
use crate::text::{Message, grouped};

pub const LEVELS: u32 = 5;
/// This many right in a row raise the level.
const RUN: u32 = 3;
const MOST_MISSED: usize = 8;

/// From 0. A file from a later version may hold a higher one.
pub fn level_of(record: &SkillRecord) -> u32 {
    record.level.min(LEVELS - 1)
}

pub(super) fn answered(record: &SkillRecord) -> u64 {
    record.right.saturating_add(record.wrong)
}

/// A question that comes back is a chance to clear it, and leaves the level and the run alone.
pub(super) fn note(record: &mut SkillRecord, question: Missed, is_right: bool) {
    let is_return = record.missed.contains(&question);
    record.missed.retain(|missed| *missed != question);
    if is_right {
        record.right = record.right.saturating_add(1);
    } else {
        record.wrong = record.wrong.saturating_add(1);
        record.missed.push(question);
        record.missed.drain(..record.missed.len().saturating_sub(MOST_MISSED));
    }
    match (is_return, is_right) {
        (true, _) => {}
        (false, true) => {
            record.streak = record.streak.saturating_add(1);
            if record.streak.is_multiple_of(RUN)
                && record.level == question.level
                && record.level < LEVELS - 1
            {
                record.level += 1;
            }
        }
        // The second miss in a row goes down a level.
        (false, false) if record.streak == 0 => record.level = level_of(record).saturating_sub(1),
        (false, false) => record.streak = 0,
    }
}

/// How far the next level is.
pub fn standing(record: &SkillRecord) -> Message {
    match level_of(record) + 1 {
        LEVELS => msg!("practice-streak", count = record.streak),
        _ => msg!("practice-to-next-level", count = RUN - record.streak % RUN),
    }
}

pub fn summary(record: &SkillRecord) -> Message {
    let counts = msg!("practice-record", right = grouped(record.right), answered = grouped(answered(record)));
    match record.missed.len() {
        _ if answered(record) == 0 => msg!("practice-untried"),
        0 => counts,
        count => msg!("practice-to-revisit", record = counts, count = count),
    }
}
