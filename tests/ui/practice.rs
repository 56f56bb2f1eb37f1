//! Practice drills.

use eframe::egui::{Key, pos2};
use nimlab::learner::{Destination, Screen, SkillRecord};
use nimlab::platform::now;
use nimlab::practice::{Drill, LEVELS, Mix, Session, Skill};
use nimlab::text::Language;

use super::exercises::answers;
use super::exercises::hands::Hands;
use super::harness::Window;

fn solve(window: &mut Window, session: &Session) {
    let hands = &mut Hands { window, card: None, by_keyboard: false };
    match &session.drill {
        Drill::Label(twin) => answers::label_graph(hands, twin),
        Drill::Number(twin) => answers::number(hands, twin),
        Drill::Move(twin) => answers::find_move(hands, twin),
    }
}

fn twin(window: &mut Window, skill: Option<Skill>) -> Session {
    Session::new(skill.map_or(Mix::Met, Mix::Only), window.learner(), now()).unwrap().unwrap()
}

#[test]
fn every_skill_is_drilled_at_every_level_in_both_languages() {
    let mut window = Window::open(Screen::Practice);
    for level in 0..LEVELS {
        for skill in Skill::ALL {
            window.learner().set_practice(skill.id(), SkillRecord { level, ..SkillRecord::default() });
            window.go(Destination::Practice(Some(skill.id().to_owned())));
            let session = twin(&mut window, Some(skill));
            solve(&mut window, &session);
            assert_eq!(window.learner().practice(skill.id()).right, 1, "{skill:?} at level {level}");
            window.language(Language::Chinese).expect("下一题").language(Language::English);
        }
    }
}

#[test]
fn a_run_of_typed_answers_raises_the_level_and_is_saved() {
    let mut window = Window::open(Screen::Practice);
    window.expect("Not met yet").click("Practise: Nim-sum");
    for _ in 0..3 {
        let session = twin(&mut window, Some(Skill::NimSum));
        solve(&mut window, &session);
        assert_eq!(window.focused().unwrap(), "Next question");
        window.key(Key::Enter);
        assert_eq!(window.focused().unwrap(), "Your answer");
    }
    window.restart().expect("Level 2 of 5").click("All skills").expect("3 of 3 right");
}

#[test]
fn a_question_whose_solution_was_shown_comes_back_after_a_restart() {
    let mut window = Window::open(Screen::Practice);
    window.click("Practise: Mex").click("Hint").click("Another hint").click("Show solution");
    window.expect("This one will come back.");
    let mut window = window.restart();
    window.expect("Missed before");
    let session = twin(&mut window, Some(Skill::Mex));
    solve(&mut window, &session);
    assert_eq!(window.expect("now right").learner().practice("mex").missed, []);
}

#[test]
fn mixed_practice_changes_skill_and_links_to_its_lesson() {
    let mut window = Window::open(Screen::Practice);
    window.click("Start mixed practice").expect("you have met nothing yet").click("All skills");
    crate::practice::read_lessons(window.learner(), 9);
    window.click("Start mixed practice");
    let first = twin(&mut window, None);
    let second = first.next(window.learner(), now()).unwrap().unwrap();
    assert_ne!(first.skill, second.skill);
    window.click("Skip").click("Read the lesson");
    assert!(matches!(window.here(), Destination::Lesson { id, .. } if id == second.skill.lesson()));
    window.go(Screen::Practice);
    solve(&mut window, &second);
    assert_eq!(window.learner().practice(second.skill.id()).right, 1);
}

#[test]
fn a_hard_graph_says_what_is_new_and_links_to_its_lesson() {
    for (level, news, lesson) in [(3, "This is misère play", "misere"), (4, "Grundy value", "grundy-values")]
    {
        let mut window = Window::open(Screen::Practice);
        window.learner().set_practice("label-graph", SkillRecord { level, ..SkillRecord::default() });
        window.click("Practise: Label a graph").expect(news).click("Read the lesson");
        assert_eq!(window.here(), Destination::lesson(lesson));
    }
}

#[test]
fn the_next_question_is_shown_from_its_top_in_a_low_window() {
    let mut window = Window::open(Destination::Practice(Some("staircase".to_owned())));
    let top = window.resize(680.0, 430.0).find("All skills").rect().top();
    assert!(window.scroll(pos2(10.0, 300.0), 500.0).find("All skills").rect().top() < 0.0);
    assert_eq!(window.click("Skip").find("All skills").rect().top(), top);
}
