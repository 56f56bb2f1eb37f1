//! Each figure, used as a learner would.

use eframe::egui::Key;
use egui_kittest::kittest::Queryable;

use crate::lesson::faults_of;
use crate::ui::widgets_nim::{block, open};

#[test]
fn two_wins_together_are_found_to_go_either_way() {
    let mut window = open("outcome-table", "position = 'nim 1 1'");
    window.expect("N + N → P").expect("P + P → ?").expect("The player to move loses").expect_no("Found it");
    window.type_in("Pile 2", "2").expect("N + N → P and N").expect("1 with 1 is P, and 1 with 2 is N");
}

#[test]
fn the_scan_follows_the_members_and_refutes_its_rivals() {
    let mut window = open("mex-scan", "set = [0, 1]\nrivals = true");
    window.expect("mex {0, 1} = 2").expect_no("is not the mex");
    window.click("Member 3").expect("“largest + 1” gives 4, which is not").expect("never gets to 3");
    window.tab_to("Member 0").key(Key::Space).expect("mex {1, 3} = 0");
    window
        .expect("“first gap, counting from 1” gives 2, which is not")
        .click("Reset")
        .expect("mex {0, 1} = 2");
}

#[test]
fn a_ticket_is_balanced_by_the_pile_of_its_mex() {
    let mut window = open("mex-ticket", "set = [0, 1, 5]");
    window.expect("Ticket with a pile of 2: P").expect("any trade leaves unequal piles");
    window.click("Ticket with a pile of 5").expect("trade the ticket for another pile of 5");
    window.click("Ticket with a pile of 4").expect("Cut the pile down to 2");
    window.click("Member 0").expect("Ticket with a pile of 0: P").expect("Ticket with a pile of 2: N");
}

#[test]
fn counting_every_descendant_turns_a_loss_into_a_win() {
    let mut window = open("option-values", "position = 'subtract:2,5 7'\nnode = '4'\ncompare = true");
    window.expect("sg(4) = mex {1} = 0").expect("raise the value, by going to 2 (value 1)");
    window.click("Any number of moves").expect("sg(4) ≠ mex {0, 1} = 2").expect("The true value is 0");
}

#[test]
fn the_computer_undoes_a_rise() {
    let mut window = open("equivalent-piles", "position = 'subtract:2,5 7 + nim 1 1'\nplay = true");
    window.click("Game A: Take 2").wait(1.0).expect("The computer took 5 from A. Its twin fell from 2 to 0.");
    window.expect("Your rise is undone");
    window.click("Game B: Take 1").wait(1.0).expect("the computer wins");
    window.click("Undo").click("Undo").type_in("Pile 3", "3").expect("so you can win");
}

#[test]
fn a_move_in_a_twin_is_made_in_its_game() {
    let mut window = open("equivalent-piles", "position = 'subtract:1,3,4 9'\nfixed = true");
    window.click("Twin of A: Grow by 3").expect("Game A has 5 stones, and its twin has 3.");
    window.click("Twin of A: Take 2").expect("Game A has 1 stone").expect("You took 4 from A");
}

#[test]
fn the_learner_undoes_a_rise() {
    let keys = "position = 'subtract:1,3,4 9 + nim 4 4'\nplay = true\nfirst = 'computer'\nstop = 'rise'";
    let mut window = open("equivalent-piles", keys);
    window.wait(1.0).expect("Its twin grew from 0 to 3").expect("Skip this step");
    window.click("Game B: Take 1").wait(1.0).expect("you are losing").expect("Skip this step").click("Undo");
    window.click("Twin of A: Take 3").expect("You undid the rise").expect_no("Skip this step");
}

#[test]
fn the_search_for_the_pile_that_cancels_a_ticket_ends_in_a_win() {
    let mut window = open("ticket", "id = 'ticket'\nset = [0, 1, 5]");
    window
        .expect_no(": P")
        .click("Lay down a pile of 5")
        .wait(1.0)
        .expect("traded the ticket for a pile of 5");
    window.expect("Lay down a pile of 5: N").click("Lay down a pile of 4").wait(1.0).expect("from 4 to 2");
    window.click("Trade for 1").wait(1.0).expect("Lay down a pile of 4: N").expect_no("Solved");
    window.click("Lay down a pile of 2").wait(1.0).click("Take 5 from pile 1").wait(1.0);
    window.expect("you had a better move").expect_no("Lay down a pile of 2: ").click("Undo");
    window
        .click("Take 3 from pile 1")
        .wait(1.0)
        .click("Take 1 from pile 1")
        .wait(1.0)
        .click("Take 1 from pile 1");
    window.expect("a pile of 2 cancels the ticket").expect("Lay down a pile of 2: P").expect("Solved");
}

#[test]
fn the_keyboard_comes_back_to_the_stones_after_the_answer() {
    let mut window = open("equivalent-piles", "position = 'nim 2 2'\nplay = true\nfixed = true");
    window
        .tab_to("Game A: Take 1")
        .key(Key::Enter)
        .wait(1.0)
        .key(Key::Enter)
        .wait(1.0)
        .expect("the computer wins");
}

#[test]
fn the_proof_runs_on_the_learners_sum_and_on_nim_sum_zero() {
    let mut window = open("sum-proof", "position = 'subtract:1,3,4 5 + nim 1'");
    window.expect("x = 2").click("Aim at 0").expect("2 ⊕ 0 = 2").click("Next").expect("3 ⊕ 2 = 1");
    window.click("Next").expect("from 5 to 1 stone leaves").click("Next").click("Take 1 from pile 2");
    window.expect("2 ⊕ 1 = 3").click("Next").expect("mex {0, 1, 3} = 2");
    window.type_in("Pile 2", "3").expect("4 of 4").click("Back").click("Back").expect("no smaller number");
}

#[test]
fn the_window_finds_the_period_and_keeps_an_amount() {
    let mut window = open("period-window", "set = [2]");
    window.click("Amount 2").expect("at least one amount").click("Amount 4").click("Amount 7");
    window.expect("sg(7) = mex {0, 1, 2} = 3").click("Go to the first repeat");
    window.expect("The period is 3, from pile 8").click("Slide").expect("can never part");
}

#[test]
fn a_period_taken_from_zero_gives_the_wrong_winner() {
    let mut window = open("period-jump", "position = 'subtract:2,4,7 10^18'\nlength = 3");
    window.expect("first fails at pile 3").expect("the true value is 2, so the pile is N");
    window.type_in("Start", "7").expect("first fails at pile 10");
    window.type_in("Start", "8").expect("holds for every pile").expect("sg(10) = 2");
}

#[test]
fn splitting_adds_stones_and_burns_fuel() {
    let mut window = open("split-fuel", "pile = 3");
    window.click("Split").expect("Stones: 4").expect("Fuel: 6");
    for _ in 0..6 {
        window.click("Split");
    }
    window.expect("Moves made: 7");
    assert!(!window.is_enabled("Split"));
}

#[test]
fn two_separate_options_miss_a_move() {
    let mut window = open("split-table", "pile = 3");
    window.expect("sg(3) = 4").click("Split into 2 and 1").expect("2 ⊕ 1 = 3");
    window.click("Two options").expect("sg(3) ≠ 3").type_in("Pile", "2").expect("still gives 2");
}

#[test]
fn a_choice_wins_and_a_quotient_of_one_gives_none() {
    let mut window = open("euclid-choice", "pair = [25, 7]");
    window.expect("25 = 3 × 7 + 4").click("Next").click("Next").expect_no("(7, 11): P");
    window.click("Next").expect("(7, 11): P").expect("(4, 7): N");
    window.type_in("a", "11").expect("there is no choice").expect("so (7, 11) is P");
}

#[test]
fn the_chain_gives_a_reason_for_each_pair() {
    let mut window = open("euclid-chain", "pair = [18, 25]");
    window.expect("The player to move loses").click("(7, 18): q = 2").expect("winning move is to (7, 11)");
    window
        .click("(0, 1): P")
        .type_in("a", "25")
        .expect("forced, to (0, 25)")
        .expect("The player to move wins");
}

#[test]
fn the_plane_takes_clicks_and_shows_the_variant() {
    let mut window = open("euclid-plane", "pair = [2, 3]");
    let centre = window.harness.get_by_label_contains("The pairs up to 26").rect().center();
    window
        .expect("the only move is to (2, 1)")
        .expect_no("1.500")
        .click("Show two guide lines")
        .expect("3 / 2 = 1.500")
        .click_at(centre)
        .expect("(13, 13) is on the diagonal");
    let mut window = open("euclid-plane", "pair = [1, 2]\nvalues = true");
    window.expect("the value is q, which is 2").click("Variant").expect("(1, 2) has value 1");
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    let cases = [
        ("mex-scan", "set = [9]", "0 to 8"),
        ("outcome-table", "position = 'nim 1'", "two piles"),
        ("option-values", "position = 'nim 3'\nnode = 'z'", "no node"),
        ("option-values", "position = 'misere nim 3'", "normal play"),
        ("sum-proof", "position = 'split 3'", "1 to 4 piles"),
        ("equivalent-piles", "position = 'nim 13'", "0 to 12"),
        ("period-window", "set = [0]", "1 to 9"),
        ("period-jump", "position = 'subtract:2 5'\nlength = 0", "1 to 24"),
        ("period-jump", "position = 'subtract:1,8,31,38,39 5'\nlength = 1", "no proved period"),
        ("split-fuel", "pile = 64", "1 to 5"),
        ("euclid-chain", "pair = [0, 4]", "1 to 99"),
    ];
    for (name, parameters, cause) in cases {
        let faults = faults_of(&block(name, parameters));
        assert!(faults.iter().any(|fault| fault.contains(cause)), "{name}: {faults:?}");
    }
}
