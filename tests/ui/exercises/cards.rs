//! What single exercises and graphs say and do.

use eframe::egui::{Event, Key};
use nimlab::text::Language;

use super::open_lesson;
use crate::ui::harness::Window;

fn open(name: &str, keys: &str) -> Window {
    open_lesson(&format!("```widget {name}\n{keys}\n```\n"))
}

#[test]
fn a_new_position_brings_its_own_question_and_solution() {
    let keys =
        "id = 'a'\nposition = 'nim 1 1 1'\nothers = ['nim 3 5 6']\nprompt = 'Mine?'\nsolution = 'My reason.'";
    let mut window = open("predict", keys);
    window.expect("Mine?").expect_no("Open in playground");
    window.click("P: ").expect("Pile 1 (0)").focus("Try a new position").key(Key::Enter);
    assert_eq!(window.focused().unwrap(), "N: the mover wins");
    window.expect_no("Mine?").expect("From 3 5 6, who wins");
    window.click("Hint").click("Another hint").click("Show solution");
    window.expect("3 ⊕ 5 ⊕ 6 = 0").expect_no("My reason.");
}

#[test]
fn a_wrong_move_is_answered_on_the_board_in_either_language() {
    let mut window = open("find-move", "id = 'a'\nposition = 'nim 3 6'");
    window.click("Pile 2: Take 5").expect("Played: 6 → 1, answered by 3 → 1.").expect("Pile 1 (1)");
    window.click("Try again").click("Pile 2: Take 5");
    window.language(Language::Chinese).expect("对方可以走到必败态 1 1");
}

#[test]
fn text_that_is_no_number_is_explained_and_is_no_miss() {
    let mut window = open("number", "id = 'a'\nmex = [1]");
    window.click("Check").expect("Type a number first.");
    window.type_in("Your answer", "zero").key(Key::Enter).expect("zero").expect_no("Not quite");
    window.harness.event(Event::Text("０".to_owned()));
    window.key(Key::Enter).expect("Solved");
}

#[test]
fn a_draft_survives_text_that_cannot_be_read() {
    let mut window = open("build", "id = 'a'\nposition = 'nim 1 2'\nkeep = 2\ngoal = { outcome = 'P' }");
    window
        .type_in("Your numbers", "1 2 + split 2")
        .expect("Change only the numbers")
        .click("Check")
        .expect_no("Solved");
    window.click("Add a pile");
    assert_eq!(window.value("Your numbers"), "1 2 3");
    window.click("Check").expect("Solved");
}

#[test]
fn backward_labelling_steps_both_ways() {
    let mut window = open("backward-labels", "position = 'subtract:2,5 4'\nvalues = true");
    window.expect_no("Node 0, value").click("Label all").expect("sg(4) = 0").expect("Node 3, value 1");
    window.click("Back").expect("sg(3) = 1").expect_no("Node 4, value");
}

#[test]
fn the_three_part_test_shows_the_part_that_fails() {
    let mut window = open("three-part-test", "position = 'subtract:1-3 4'\nset = ['3']");
    window.expect("Part 1 fails.").click("Node 0,").expect("The move from 3 to 0 stays inside");
    window.click("Node 3,").expect("4 is outside, and moves only to 3, 2 and 1");
    window.click("Node 4,").expect("exactly the P positions");
}

#[test]
fn reset_does_not_return_to_a_missed_prediction_until_it_is_solved() {
    let mut window = open("predict", "id = 'a'\nposition = 'nim 1 1 1'\nothers = ['nim 3 5 6']");
    window.click("P: ").click("Reset").expect("From 3 5 6").click("Reset").expect("From 3 5 6");
    window.click("P: ").click("Reset").expect("From 1 1 1");
}

#[test]
fn a_question_about_both_conventions_states_neither() {
    let keys = "id = 'a'\npositions = ['nim 1', 'nim 2', 'nim 3']\ngoal = { misere_differs = true }";
    open("pick", keys).expect("Take any number").expect_no("Whoever cannot move");
}

#[test]
fn a_hint_is_brought_into_view() {
    let mut window =
        open("find-move", "id = 'a'\nposition = 'nim 3 5 7'\nall = true\nhints = ['[Look](#a)']");
    window.resize(680.0, 430.0).click("Hint");
    assert!(window.find("Look").rect().bottom() < 430.0);
    window.click("Show solution").expect("Play 3 → 2, 5 → 4 and 7 → 6.");
}
