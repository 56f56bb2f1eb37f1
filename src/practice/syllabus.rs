//! What the learner has met in the course, and so may be asked.

use super::Skill;
use super::record::answered;
use crate::learner::Learner;
use crate::lesson::Course;
use crate::text::Language;

/// Whether its lesson has come so far, or the learner has practised it of their own accord.
pub fn has_met(skill: Skill, learner: &Learner) -> bool {
    let course = Course::built_in();
    let lesson = course.edition(Language::current()).lesson(skill.lesson());
    answered(&learner.practice(skill.id())) > 0
        || lesson.is_some_and(|lesson| learner.has_passed(lesson, skill.stop()))
}

/// The skill whose lesson explains a level. Some of the harder ones borrow from later in the course.
pub(super) fn taught_with(skill: Skill, level: u32) -> Skill {
    match (skill, level) {
        (Skill::LabelGraph, 3) => Skill::Misere,
        (Skill::LabelGraph, 4) => Skill::GrundyValue,
        (Skill::GrundyValue, 3) | (Skill::Raise, 4) => Skill::Kayles,
        (Skill::GrundyValue, 4) => Skill::Raise,
        _ => skill,
    }
}
