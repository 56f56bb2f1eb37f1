//! Pieces that are dragged, tries that are refused, the disguises of Nim and the boards of scripts.

use eframe::egui::{Key, vec2};
use egui_kittest::kittest::Queryable;
use nimlab::learner::{Destination, Screen};

use super::{assert_line, open};
use crate::ui::harness::Window;

/// A match between two people, so that nothing replies.
fn playing(position: &str) -> Window {
    let mut window = open(position);
    window.click("Play").click("Opponent").click("A second person");
    window
}

fn scripted(script: &str, parts: &str) -> Window {
    let mut window = playing("nim 1");
    let file = window.folder().join("game.rhai");
    std::fs::write(&file, script).unwrap();
    window.go(Destination::Playground(format!("rule:\"{}\" {parts}", file.display()))).click("Play");
    window
}

#[track_caller]
fn assert_parts(window: &Window, parts: &str) {
    assert_eq!(
        window.value("Position").rsplit(".rhai").next().unwrap().trim_start_matches(['"', ' ']),
        parts
    );
}

#[test]
fn stones_are_dragged_off_their_pile_and_go_back_if_they_are_not() {
    let mut window = playing("nim 5");
    let stone = window.at("Pile 1: Take 2");
    assert_line(window.drag(stone, stone + vec2(14.0, 0.0)), "nim 5");
    assert_line(window.drag(stone, stone + vec2(0.0, 150.0)), "nim 3");
    window.expect("Player 1 took 2, leaving 3");
}

#[test]
fn a_stone_that_cannot_be_taken_says_so() {
    let mut window = playing("subtract:2,4 5");
    let between = window.at("Pile 1: Take 2").lerp(window.at("Pile 1: Take 4"), 0.5);
    assert_line(window.click_at(between).expect("You cannot take 3"), "subtract:2,4 5");
    window.click("Pile 1: Take 2").expect_no("You cannot take");
}

#[test]
fn a_stone_is_dragged_one_step_down_and_no_further() {
    let mut window = playing("staircase 1 1 2");
    let [first, second, third] = [1, 2, 3].map(|step| window.at(&format!("Step {step}: Move 1")));
    assert_line(window.drag(third, first).expect("only one step at a time"), "staircase 1 1 2");
    assert_line(window.drag(third, second), "staircase 1 2 1");
}

#[test]
fn the_queen_is_dragged_along_her_lines_only() {
    let mut window = playing("wythoff 5 7");
    let [one, two] = [1, 2].map(|count| window.at(&format!("Take {count} from both")));
    let (queen, step) = (one + (one - two), two - one);
    assert_line(window.drag(queen, two + vec2(step.x, 0.0)).expect("The queen moves only"), "wythoff 5 7");
    assert_line(window.drag(queen, two), "wythoff 3 5");
}

#[test]
fn a_token_is_dragged_along_an_arrow() {
    let mut window = playing("graph:{a>b,b>c} a");
    let [a, b, c] =
        ["Node a", "Node b", "Node c"].map(|name| window.harness.get_by_label_contains(name).rect().center());
    assert_line(window.drag(a, c).expect("No arrow leads from a to c"), "graph:{a>b,b>c} a");
    assert_line(window.drag(a, b), "graph:{a>b,b>c} b");
}

#[test]
fn a_coin_slides_left_and_passes_no_other() {
    let mut window = playing("sliding [2,6]");
    let (first, second) = (window.at("Coin 1 ("), window.at("Coin 2 ("));
    let square = |number: f32| first.lerp(second, (number - 2.0) / 4.0);
    assert_line(
        window.drag(second, square(1.0)).expect("cannot land on another, or pass it"),
        "sliding [2,6]",
    );
    assert_line(window.drag(second, square(8.0)).expect("only to the left"), "sliding [2,6]");
    assert_line(window.drag(second, square(4.0)), "sliding [2,4]");
    assert_line(window.focus("Coin 1 (").key(Key::ArrowLeft).key(Key::Enter), "sliding [0,4]");
}

#[test]
fn in_northcotts_game_each_side_moves_its_own_coins() {
    let mut window = playing("northcott [0,1,5]");
    let silver = window.expect("Gold moves next").harness.get_by_label("Coin 2 (5)").rect().center();
    window.click_at(silver).expect("belongs to the other side");
    let gold = window.at("Coin 1 (");
    window.click_at(gold).click("Coin 1: Slide to 0").expect("Silver moves next");
    assert_line(&window, "northcott [1,0,5]");
}

#[test]
fn a_disguise_turns_into_its_piles_and_is_played_there() {
    let mut window = playing("sliding [1,4,6,10]");
    window.expect_no("Pile 1").click("Show as piles").expect("Pile 1 (2)").expect("Pile 2 (3)");
    assert_line(window.click("Coin 4: Slide to 9").expect("Pile 2 (2)"), "sliding [1,4,6,9]");
    window.go(Destination::Playground("nimble 3".to_owned())).expect_no("Pile 1");
}

#[test]
fn a_square_of_chocolate_is_eaten_with_all_below_and_right_of_it() {
    let mut window = playing("rule:@chomp [4,4,4]");
    let (bite, next) = (window.at("leaving [4,2,2]"), window.at("leaving [3,3,3]"));
    let poisoned = bite + vec2(2.0 * (bite.x - next.x), next.y - bite.y);
    assert_line(window.click_at(poisoned).expect("No move does that"), "rule:@chomp [4,4,4]");
    assert_line(window.click_at(bite).expect("ate 4"), "rule:@chomp [4,2,2]");
}

#[test]
fn a_script_is_played_on_the_board_that_it_names() {
    let clear = "fn moves(p) { for i in 0..p.len() { if p[i] > 0 { let q = p; q[i] = 0; to(q); } } }";
    let mut window = scripted(&format!("const BOARD = \"grid 2\";\n{clear}"), "[1,1,1,1]");
    let [first, second, third] =
        ["[0,1,1,1]", "[1,0,1,1]", "[1,1,0,1]"].map(|left| window.at(&format!("Part 1: Move to {left}")));
    assert!(first.y == second.y && first.x == third.x && first.y < third.y);
    assert_parts(window.click_at(third), "[1,1,0,1]");

    let slide = "fn moves(p) { for i in 0..p.len() { for s in 0..p[i] { let q = p; q[i] = s; to(q); } } }";
    let mut window = scripted(&format!("const BOARD = \"strip\";\n{slide}"), "[2,5]");
    let (from, to) = (window.at("place 6"), window.at("place 2"));
    assert_parts(window.drag(from, to), "[2,1]");

    let pairs = "fn moves(n) { for a in 0..n - 1 { to(a, n - 2 - a); } }";
    let mut window = scripted(&format!("const BOARD = \"cells\";\n{pairs}"), "6");
    assert_parts(window.click("place 2").expect("Click what else changes").click("Move to 1"), "1 3");
}

#[test]
fn a_board_that_does_not_exist_is_a_warning_in_the_lab() {
    let mut window = Window::open(Screen::Lab);
    window.type_in("Script", "const BOARD = \"hex\";\nfn moves(n) { if n > 0 { to(n - 1); } }").wait(1.0);
    window.expect("“hex” is no board").expect("Repeats every 2");
}
