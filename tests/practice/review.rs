//! Skills come back after days.

use nimlab::learner::{Learner, SkillRecord};
use nimlab::practice::{Mix, Session, Skill, begin_reviews, days_to_review, due_skills};

use super::{NOW, solve};

const DAY: u64 = 86_400;

fn review(learner: &mut Learner, now: u64, is_right: bool) {
    let mut session = Session::new(Mix::Due, learner, now).unwrap().unwrap();
    solve(&mut session.drill);
    session.follow(!is_right, learner, now);
    assert!(session.next(learner, now).unwrap().is_none());
}

#[test]
fn the_wait_grows_with_each_right_answer_and_a_miss_starts_it_afresh() {
    let (mut learner, mut now) = (Learner::default(), NOW);
    assert_eq!(days_to_review(&learner, now), None);
    begin_reviews("mex", &mut learner, now);
    for (days, is_right) in
        [(1, true), (3, true), (7, true), (16, true), (35, true), (80, true), (80, false), (1, true)]
    {
        assert_eq!(days_to_review(&learner, now), Some(days));
        assert_eq!(due_skills(&learner, now + days * DAY - DAY / 2), []);
        now += days * DAY;
        assert_eq!(due_skills(&learner, now), [Skill::Mex]);
        review(&mut learner, now, is_right);
    }
}

#[test]
fn practice_before_a_skill_is_due_does_not_put_it_off() {
    let mut learner = Learner::default();
    begin_reviews("mex", &mut learner, NOW);
    let mut session = Session::new(Mix::Only(Skill::Mex), &learner, NOW + 60).unwrap().unwrap();
    solve(&mut session.drill);
    session.follow(false, &mut learner, NOW + 60);
    assert_eq!(learner.practice("mex").right, 1);
    assert_eq!(due_skills(&learner, NOW + DAY), [Skill::Mex]);
}

#[test]
fn a_record_with_no_date_or_a_date_far_ahead_is_due() {
    let mut learner = Learner::default();
    learner.set_practice("nim-sum", SkillRecord { right: 9, level: 3, ..SkillRecord::default() });
    begin_reviews("mex", &mut learner, u64::MAX);
    assert_eq!(due_skills(&learner, NOW), [Skill::NimSum, Skill::Mex]);
}
