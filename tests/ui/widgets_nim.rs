//! The figures for Nim and the nim-sum.

use eframe::egui::Key;
use nimlab::text::Language;

use super::harness::{Window, name_of};
use super::lessons::open_lesson;
use crate::lesson::faults_of;

pub fn block(name: &str, keys: &str) -> String {
    format!("```widget {name}\n{keys}\n```\n")
}

pub fn open(name: &str, keys: &str) -> Window {
    open_lesson(&block(name, keys))
}

fn proof(claim: &str, piles: &str) -> Window {
    open("xor-proof", &format!("position = 'nim {piles}'\nclaim = '{claim}'"))
}

fn rule(rule: &str, piles: &str) -> Window {
    open("move-rule", &format!("id = 'task'\nexercise = true\nposition = 'nim {piles}'\nrule = '{rule}'"))
}

/// Makes a move, and waits for the computer's answer.
fn play<'a>(window: &'a mut Window, name: &str) -> &'a mut Window {
    window.click(name).wait(1.0)
}

fn is_solved(window: &mut Window) -> bool {
    window.learner().is_solved("sample/task")
}

#[test]
fn the_computer_completes_each_group_and_loses_when_handed_whole_ones() {
    let mut window = open("rounds", "stones = 8\nmost = 3");
    play(&mut window, "Pile 1: Take 1").expect("You took 1 and the computer took 3.");
    play(&mut window, "Pile 1: Take 2").expect("the computer wins");
    window.type_in("Pile 1", "6").expect("Take exactly 2");
    play(&mut window, "Pile 1: Take 2").expect("It had to break a group");
    window.click("Undo").expect("Take exactly 2").type_in("Pile 1", "3");
    play(&mut window, "Pile 1: Take 3").expect("You took the last stone and win.");
}

#[test]
fn the_grid_sets_the_piles_and_the_computer_mirrors() {
    let mut window = open("two-piles", "position = 'nim 6 4'");
    window.expect("take 2 from the larger pile").click("(5, 5): P").expect("The player to move loses");
    assert_eq!(window.value("Pile 1"), "5");
    play(&mut window, "Pile 2: Take 2")
        .expect("You left (5, 3). The computer makes the piles equal: (3, 3).");
    play(window.click("(1, 2): N"), "Pile 2: Take 1").expect("step off the diagonal");
    play(window.click("(0, 2): N"), "Pile 2: Take 2").expect("You took the last stone and win.");
}

#[test]
fn toggling_a_bit_changes_the_pile_and_the_nim_sum() {
    let mut window = open("bits", "position = 'nim 3 5 6'");
    window.expect("3 ⊕ 5 ⊕ 6 = 0").tab_to("Bit 8 of pile 2: 0").key(Key::Space).expect("3 ⊕ 13 ⊕ 6 = 8");
    window.click("Add a pile").expect("groups of 8, 2 and 1").click("Remove pile 1").expect("13 ⊕ 6 ⊕ 3 = 8");
}

#[test]
fn addition_parts_from_xor_where_it_carries() {
    let mut window = open("bits", "position = 'nim 9 4'\nshow = 'addition'");
    window.expect("both give 13").click("Increase Pile 2").expect("9 ⊕ 5 = 12; 9 + 5 = 14");
    window.expect("Two ones meet in the column worth 1.");
}

#[test]
fn the_move_to_zero_is_found_on_the_learners_piles() {
    let mut window = proof("reach", "13 6 8");
    window.click("Next").click("Next").expect("3 of 4").expect("6 ⊕ 3 = 5 is smaller than 6");
    window.type_in("Pile 3", "11").expect("The nim-sum is already 0");
    window.type_in("Pile 3", "3").expect("3 of 4").expect("13 ⊕ 8 = 5 is smaller than 13");
    window.click("Next").expect("5 ⊕ 6 ⊕ 3 = 0").expect("The nim-sum is 0");
    window.language(Language::Chinese).expect("从第 1 堆取 8 颗");
}

#[test]
fn the_move_from_zero_is_the_learners_own() {
    let mut window = proof("leave", "9 12 4");
    window.expect("The nim-sum is 1, not 0").click("Make it 0").expect("8 ⊕ 12 ⊕ 4 = 0");
    window.click("Take 5 from pile 2").expect("Pile 2 goes from 12 to 7.");
    window
        .click("Next")
        .expect("columns worth 8, 2 and 1")
        .click("Next")
        .expect("12 ⊕ 7 = 11, which is not 0");
    proof("leave", "0 0").expect("there is no move at all");
}

#[test]
fn nim_sum_zero_is_not_the_end_but_play_gets_there() {
    proof("end", "2 5 7").expect("with 14 stones on the table").click("Next").expect("0 ⊕ 0 ⊕ 0 = 0");
    for (piles, winner) in [("1 2", "The first player"), ("2 2", "The second player")] {
        let mut window = proof("play", piles);
        while window.is_enabled("Next") {
            window.click("Next");
        }
        window.expect(winner).expect("That was the last stone");
    }
}

#[test]
fn every_move_is_tried_and_counted() {
    let mut window = open("every-move", "position = 'nim 3 5 6'");
    window.click("Take 2 from pile 3").expect("6 → 4 leaves nim-sum 2. Tried: 1 of 14.");
    window.click("Try all").expect("of 14, none leaves 0");
    window.type_in("Pile 3", "7").click("Try all").expect("3 moves leave 0");
}

#[test]
fn a_tempting_rule_is_broken_only_by_a_counter_example() {
    let mut window = rule("largest", "1 2 7");
    window.expect("The rule works here").type_in("Pile 3", "3").expect("no move wins");
    assert!(!is_solved(&mut window));
    window.type_in("Pile 3", "2").expect("would have to grow").expect("Yet 1 → 0 wins.");
    assert!(is_solved(&mut window));

    let mut window = rule("take-x", "2 6");
    window.type_in("Pile 1", "3").expect("6 → 1 leaves nim-sum 2").expect("Yet 6 → 3 wins.");
    assert!(is_solved(&mut window));
    window.type_in("Pile 2", "4").expect("x is 7, and no pile has that many");
    open("move-rule", "position = 'nim 3 5 7'\nrule = 'xor'").expect("3 → 2, 5 → 4 and 7 → 6");
}

#[test]
fn the_odd_step_rule_answers_both_kinds_of_move() {
    let mut window = open("stairs-rule", "position = 'staircase 2 3 3 2 1'\nfollows = 'odd'");
    let steps = |window: &Window| [1, 2, 3, 4, 5].map(|step| window.value(&format!("Step {step}"))).join(" ");
    assert_eq!(
        steps(play(&mut window, "Move 2 down from step 4").expect("moves the same stones on")),
        "2 5 3 0 1"
    );
    assert_eq!(steps(play(&mut window, "Move 2 down from step 1").expect("answers as in Nim")), "0 7 1 0 1");
    assert_eq!(steps(window.click("Undo")), "2 5 3 0 1");
    window.click("Increase Step 1").expect("nim-sum 1, not 0");
}

#[test]
fn the_even_step_rule_can_be_beaten() {
    let keys = "id = 'task'\nexercise = true\nposition = 'staircase 2 1 0 1'\nfollows = 'even'";
    let mut window = open("stairs-rule", keys);
    play(window.expect("expects to win"), "Move 2 down from step 1").expect("rule has no answer");
    for step in [1, 3, 1] {
        assert!(!is_solved(&mut window));
        play(&mut window, &format!("Move 1 down from step {step}"));
    }
    assert!(is_solved(window.expect("so you win")));
}

#[test]
fn a_retreat_only_delays_the_end_of_northcotts_game() {
    let mut window = open("disguise", "id = 'task'\nexercise = true\ngame = 'northcott'\nsquares = [2, 10]");
    slide(&mut window, 1, 0).expect("The computer slid a coin from 10 to 1 in row 1");
    window.expect("You lost").expect("The win slipped at move 1").click("Try again from there");
    slide(&mut window, 1, 9).expect("The computer slid a coin from 10 to 11 in row 1");
    assert!(is_solved(slide(&mut window, 1, 10).expect("You win")));
}

fn slide(window: &mut Window, coin: usize, square: u64) -> &mut Window {
    let centre = window.find(&format!("Coin {coin} (")).rect().center();
    window.click_at(centre).click(&format!("Coin {coin}: Slide to {square}")).wait(1.0)
}

#[test]
fn sliding_coins_turn_into_their_piles() {
    let mut window = open("disguise", "game = 'coins'\nsquares = [1, 4, 6, 10]");
    window.expect_no("Pile 1").click("Show as piles").expect("Pile 1 (2)").expect("Pile 2 (3)");
    window.click("Coin 4: Slide to 9").wait(1.0).click("Show as piles").expect("Coin 4 (9)");
}

#[test]
fn the_computer_never_lets_go_of_a_won_game() {
    let games = [
        ("rounds", "stones = 18\nmost = 5", "Pile 1: Take"),
        ("two-piles", "position = 'nim 7 7'", ": Take"),
        ("stairs-rule", "position = 'staircase 2 3 3 2 1'\nfollows = 'odd'", ": Move"),
    ];
    let mut rng = fastrand::Rng::with_seed(7);
    for (name, keys, moves) in games.repeat(3) {
        let mut window = open(name, keys);
        while let Some(chosen) = rng.choice(window.find_all(moves).iter().map(name_of).collect::<Vec<_>>()) {
            play(&mut window, &chosen);
        }
        window.expect("so the computer wins");
    }
}

#[test]
fn the_checker_names_what_a_figure_cannot_show() {
    let task = "id = 'task'\nexercise = true\n";
    for (name, keys, fault) in [
        ("bits", "position = 'nim 16'".to_owned(), "each at most 15"),
        ("bits", "position = 'misere nim 1'".to_owned(), "in normal play"),
        ("two-piles", "position = 'nim 1 2 3'".to_owned(), "needs 2 numbers"),
        ("rounds", "stones = 0\nmost = 3".to_owned(), "from 1 to 24"),
        ("stairs-rule", "position = 'staircase 9 9'\nfollows = 'odd'".to_owned(), "at most 15 stones"),
        ("disguise", "game = 'northcott'\nsquares = [1, 4, 6]".to_owned(), "must ascend"),
        ("disguise", format!("{task}game = 'nimble'\nsquares = [4, 4]"), "the computer wins"),
        ("stairs-rule", format!("{task}position = 'staircase 0 2'\nfollows = 'even'"), "cannot win"),
        ("move-rule", format!("{task}position = 'nim 1'\nrule = 'xor'"), "never fails"),
    ] {
        let faults = faults_of(&block(name, &keys));
        assert!(faults.len() == 1 && faults[0].contains(fault), "{keys}: {faults:?}");
    }
}

#[test]
fn the_fullest_figures_can_be_read_at_every_width_in_both_languages() {
    let piles = "position = 'nim 15 15 15 15 14'";
    let figures = [
        block("bits", piles),
        block("every-move", piles),
        block("move-rule", &format!("{piles}\nrule = 'xor'")),
        block("stairs-rule", "position = 'staircase 0 0 0 0 15'\nfollows = 'odd'"),
        block("disguise", "game = 'nimble'\nsquares = [11, 11, 11, 10]"),
        block("disguise", "game = 'coins'\nsquares = [0, 1, 2, 3, 4, 5, 6, 11]"),
    ];
    let mut window = open_lesson(&figures.concat());
    for language in Language::ALL {
        for width in [450.0, 680.0, 900.0, 1360.0] {
            window.expect_no("has faults").language(language).resize(width, 4000.0);
            super::legibility::check(&window);
        }
    }
}
