//! A lesson unfolds from stop to stop, and its feedback nudges before it tells.

use eframe::egui::{Key, Role};
use egui_kittest::kittest::NodeT;
use nimlab::learner::Destination;
use nimlab::lesson::Course;
use nimlab::text::Language;

use super::harness::Window;
use super::lessons::open_lesson;
use super::widgets_nim::{block, open};

fn two_stops() -> Window {
    let first = block("number", "id = 'first'\nstop = true\nmex = [0, 1, 3]");
    let second = block("predict", "stop = 'second'\nposition = 'nim 1 1'");
    open_lesson(&format!("## One\n\n{first}\nBetween.\n\n## Two\n\n{second}\n## Three\n\nBeyond, a zebra."))
}

fn answer<'a>(window: &'a mut Window, typed: &str) -> &'a mut Window {
    window.type_in("Your answer", typed).key(Key::Enter)
}

#[test]
fn what_lies_beyond_a_stop_is_not_there_until_the_learner_has_committed() {
    let mut window = two_stops();
    window.expect("Answer, and the lesson goes on.").expect_no("Between.").expect_no("One, done");
    answer(&mut window, "4").expect_no("Between.");
    answer(&mut window, "2")
        .expect("Between.")
        .expect("One, done")
        .expect_no("Beyond")
        .expect_no("Two, done");
    // A prediction counts whether it is right or wrong.
    window.click("N: the mover wins").expect("Beyond").expect_no("Skip this step").expect("Lesson 1 is done");
}

#[test]
fn a_second_miss_or_the_solution_lets_the_lesson_go_on() {
    let mut window = two_stops();
    answer(answer(&mut window, "4"), "5").expect("Between.");
    two_stops()
        .click("Hint")
        .click("Another hint")
        .expect_no("Between.")
        .click("Show solution")
        .expect("Between.");
}

#[test]
fn a_skipped_exercise_stays_open_and_the_end_leads_back_to_it() {
    let mut window = two_stops();
    window.click("Skip this step").expect("Between.").expect_no("One, done").click("Skip this step");
    window.expect("The end of lesson 1").expect("1 exercise is still open").click("Go there");
    assert!(!window.learner().is_solved("sample/first"));
    answer(&mut window, "2").expect("Lesson 1 is done");
}

#[test]
fn the_keyboard_goes_on_from_a_skipped_step() {
    let mut window = two_stops();
    window.tab_to("Skip this step").key(Key::Enter).key(Key::Tab);
    assert_eq!(window.focused().as_deref(), Some("N: the mover wins"));
}

#[test]
fn the_whole_lesson_can_be_shown_at_any_width_and_folded_again() {
    for width in [1360.0, 480.0] {
        let mut window = two_stops();
        window.resize(width, 800.0).expect("All lessons").click("Show the whole lesson").expect("Beyond");
        window.expect_no("Skip this step").click("Go step by step").expect_no("Between.");
    }
}

#[test]
fn a_link_the_outline_or_a_search_opens_as_much_as_it_needs() {
    let mut window = two_stops();
    window.click("Two").expect("Between.").expect_no("Beyond").expect("Skip this step");
    two_stops()
        .type_in("Search lessons", "zebra")
        .key(Key::Enter)
        .expect("Between.")
        .expect("The end of lesson");
    let mut window = two_stops();
    window.go(Destination::Lesson { id: "sample".into(), anchor: Some("second".into()) }).expect("Between.");
    window.expect_no("Beyond").expect_no("One, done");
}

#[test]
fn the_stop_is_kept_through_a_restart_and_a_change_of_language() {
    let mut window = Window::open(Destination::lesson("first-game"));
    window.expect_no("There is no luck").click("Skip this step");
    let mut window = window.restart();
    window
        .expect("There is no luck")
        .expect_no("Nobody wants")
        .language(Language::Chinese)
        .expect("N：先手必胜");
}

#[test]
fn a_first_miss_points_at_the_place_and_a_second_explains() {
    let mut window = open("number", "id = 'a'\nmex = [0, 1, 3]");
    answer(&mut window, "4").expect("Do you get as far as 4?").expect_no("2").expect_no("Try a fresh case");
    answer(&mut window, "5").expect("so is 2, which is smaller");
    let mut window = open("find-move", "id = 'a'\nposition = 'nim 3 5'");
    window.click("Pile 2: Take 1").wait(2.0).expect("answered by").expect_no("nim-sum").click("Try again");
    window.click("Pile 2: Take 4").expect("The nim-sum is 3 ⊕ 1 = 2");
    let options = "[[options]]\ntext = 'x'\nwhy = 'Because.'\n".repeat(3);
    let mut window = open("choose", &format!("id = 'a'\nhints = ['Look there.']\n{options}right = true"));
    window.click("Option A").expect("Look there.").expect_no("Because.").click("Why not?").expect("Because.");
}

#[test]
fn a_fresh_case_follows_an_answer_that_was_shown() {
    for (name, keys) in [
        ("number", "mex = [1]"),
        ("number", "nim_sum = [5, 7]"),
        ("number", "value = 'subtract:2,5 4'"),
        ("number", "winning_moves = 'nim 3 5 7'"),
        ("find-move", "position = 'kayles 5 7'"),
        ("beat", "position = 'subtract:1-3 10'"),
        ("predict", "position = 'nim 3 3'"),
        ("build-set", "mex = 2"),
        ("pick", "positions = ['nim 1 2 3', 'nim 2 2 2', 'nim 1 4 4']\ngoal = { outcome = 'P' }"),
    ] {
        let prose = "prompt = 'The first question.'\nhints = ['A hint.']\nsolution = 'The first answer.'";
        let mut window = open(name, &format!("id = 'a'\n{prose}\n{keys}"));
        window.click("Hint").expect_no("Try a fresh case").click("Show solution").click("Try a fresh case");
        window.expect_no("The first question.").expect_no("The first answer.").expect_no("no other case");
    }
}

/// The recap, which ends a lesson, is only read.
#[test]
fn there_is_something_to_do_in_every_screenful() {
    const SCREENFUL: f32 = 860.0 - 48.0;
    let mut long = Vec::new();
    for lesson in &Course::built_in().edition(Language::English).lessons {
        let mut window = Window::open(Destination::lesson(&lesson.id));
        window.show_whole_lessons().resize(1360.0, 30_000.0);
        let nodes = || window.harness.root().children_recursive();
        let cards = nodes().filter(|node| node.accesskit_node().data().author_id().is_some());
        let spans = cards.map(|card| {
            let bounds = card.children_recursive().filter_map(|node| node.accesskit_node().bounding_box());
            bounds.fold((f32::MAX, 0.0), |(top, bottom), own| {
                (top.min(own.y0 as f32), (own.y1 as f32).max(bottom))
            })
        });
        let recap = nodes()
            .filter(|node| node.accesskit_node().role() == Role::Heading)
            .map(|node| node.rect().top());
        let recap = recap.fold(0.0, f32::max);
        let mut above = 48.0;
        for (top, bottom) in spans.chain([(recap, recap)]) {
            long.extend((top - above > SCREENFUL).then(|| format!("{}: {above} to {top}", lesson.id)));
            above = bottom;
        }
    }
    assert_eq!(long, [""; 0]);
}

#[test]
fn a_stop_that_lies_behind_says_so_when_the_lesson_is_opened_again() {
    let mut window = Window::open(Destination::lesson("first-game"));
    window.expect_no("Seen before").click("Skip this step");
    window.restart().go(Destination::lesson("first-game")).expect("Seen before");
}
