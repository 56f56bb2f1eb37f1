//! Play mode.

use eframe::egui::Key;
use nimlab::games::registry::GAMES;
use nimlab::learner::{Destination, Setting};
use nimlab::play::Played;
use nimlab::theory::{Outcome, Position, Work};

use super::boards::clicks_for;
use super::{WINS, assert_line, open};
use crate::ui::harness::Window;

fn on_board(window: &Window) -> Position {
    window.value("Position").parse().unwrap()
}

/// Plays a winning move where there is one, and otherwise the first, until the game ends.
fn play_out(window: &mut Window) {
    while window.wait(0.1).shows("Your move") {
        let (position, work) = (on_board(window), Work::default());
        let winning = position.solve(&work).unwrap().winning_moves;
        let chosen = winning.into_iter().chain(position.moves(1, &work).unwrap()).next().unwrap();
        for name in clicks_for(&position, &chosen) {
            // A screen reader's click on a coin would play the move that its name offers.
            let place = window.at(&name);
            if name.ends_with('(') {
                window.click_at(place)
            } else {
                window.click(&name)
            };
        }
    }
}

#[test]
fn every_game_is_played_to_the_end_and_won_by_whoever_should_win() {
    let others = [
        "misere nim 2 3 1",
        "misere kayles 4 + euclid 5 3",
        "subtract:2,5 7 + nim 1",
        "rule:@chomp [3,3]",
        "nim 2 2",
    ];
    let mut window = open("nim 1");
    for text in GAMES.iter().map(|entry| entry.example).chain(others) {
        let outcome = text.parse::<Position>().unwrap().solve(&Work::default()).unwrap().outcome;
        play_out(window.go(Destination::Playground(text.to_owned())).click("Play"));
        window.expect(if outcome == Outcome::N { "You win" } else { "You lost" });
        window.expect("No win was thrown away");
    }
}

#[test]
fn the_computer_can_start() {
    let mut window = open("nim 3 5");
    window.click("Play").click("Computer starts").expect("The computer took 2 from Pile 2, leaving 3");
    play_out(&mut window);
    window.expect("You lost");
}

#[test]
fn a_game_is_won_by_keyboard_alone() {
    let mut window = open("subtract:1-3 11");
    window.tab_to("Edit").key(Key::Tab).key(Key::Enter).tab_to("Pile 1 (11)");
    while window.shows("Your move") {
        for _ in 1..on_board(&window).terms[0].parts[0].size() % 4 {
            window.key(Key::ArrowLeft);
        }
        window.key(Key::Enter);
    }
    window.expect("You win");
}

#[test]
fn a_huge_pile_takes_an_exact_move_and_refuses_an_illegal_one() {
    let mut window = open("nim 1e18 1");
    window.click("Play").click("Opponent").click("A second person").focus("Pile 1 (").key(Key::Enter);
    assert_eq!(window.focused().as_deref(), Some("Stones to take"));
    window.type_in("Stones to take", "0").expect("That is not a move");
    assert!(!window.is_enabled("Make this move"));
    window.type_in("Stones to take", "999999999999999999").key(Key::Enter).expect("Player 2 to move");
    assert_line(&window, "nim 1 1");
    assert!(window.focused().unwrap().starts_with("Pile 1 (1)"));
}

#[test]
fn every_kind_of_bar_opens_a_form_with_the_mouse() {
    let cases = [
        (
            "kayles 1e18",
            "Row 1",
            &[("Pins to take", "2"), ("Pins that stay on their left", "5")][..],
            "kayles 5 999999999999999993",
        ),
        ("split 1e18", "Pile 1", &[("First new pile", "7"), ("Second new pile", "0")], "split 7 0"),
        ("euclid 1e18 3", "Pair 1", &[("Times to subtract", "333333333333333332")], "euclid 4 3"),
        (
            "wythoff 1e18 1e17",
            "Pair 1",
            &[("Take from the first", "0"), ("Take from the second", "99999999999999999")],
            "wythoff 1000000000000000000 1",
        ),
        ("staircase 1 1000", "Step 2", &[("Stones to move down", "999")], "staircase 1000 1"),
    ];
    let mut window = open("nim 1");
    window.click("Play").click("Opponent").click("A second person");
    for (before, part, fields, after) in cases {
        window.go(Destination::Playground(before.to_owned())).click("Play");
        let bar = window.find(&format!("{part}: Choose a move")).rect().center();
        window.click_at(bar);
        for (field, number) in fields {
            window.type_in(field, number);
        }
        assert_line(window.click("Make this move"), after);
    }
}

#[test]
fn undo_takes_back_the_reply_too() {
    let mut window = open("nim 3 5");
    window.click("Play").click("Pile 2: Take 1");
    assert_line(&window, "nim 3 3");
    assert_line(window.click("Undo"), "nim 3 5");
    assert_line(window.click("Redo"), "nim 3 3");
    assert_line(window.click("Start again"), "nim 3 5");
}

#[test]
fn with_motion_the_computer_pauses_and_then_all_is_at_rest() {
    let mut window = open("nim 3 5");
    window.set(Setting::Motion(true)).click("Play").click("Pile 2: Take 1").wait(1.0);
    assert_line(&window, "nim 3 3");
}

#[test]
fn a_hint_is_given_even_while_answers_are_hidden() {
    let mut window = open("nim 3 5");
    window.click("Play").expect_no("5 → 3").click("Hint").expect("Try 5 → 3");
    window.click("Pile 1: Take 1").expect_no("Try").key(Key::H).expect("No move wins");
}

#[test]
fn the_review_marks_the_lost_win_and_goes_back_to_it() {
    let mut window = open("nim 1 3");
    window.click("Play").click("Pile 2: Take 1");
    play_out(&mut window);
    window.expect("Move 1 decided the game").click("This threw away a win; 3 → 1").expect("Your move");
    assert_line(&window, "nim 1 3");
}

#[test]
fn the_key_for_play_puts_the_keyboard_on_the_first_pile_with_a_move() {
    let mut window = open("nim 0 1");
    window.key(Key::P).key(Key::Enter).expect("You win");
}

#[test]
fn whose_turn_it_is_stays_in_view_at_double_zoom() {
    let mut window = Window::open(Destination::Playground("nim 1 1".to_owned()));
    window.resize(680.0, 430.0).click("Play");
    assert!(window.find("Hint").rect().bottom() < 430.0);
}

#[test]
fn a_move_on_the_stairs_is_told_in_words() {
    let mut window = open("staircase 1 2 0 0");
    window.click("Play").click("Move 2 down from step 2");
    window.expect("The computer moved 3 stones from step 1 to the ground.");
    let mut window = open("staircase 0 0 1");
    window.click("Play").click("Computer starts").expect("The computer moved 1 stone from step 3 to step 2.");
}

#[test]
fn play_hides_the_answers_until_asked_and_edit_shows_them() {
    let mut window = open("nim 3 5");
    window.expect(WINS).click("Play").expect_no(WINS).expect_no("has the value").expect_no("5 → 3");
    window.click("Edit").expect(WINS).click("Play").click("Show answers").expect(WINS).expect("5 → 3");
}

#[test]
fn the_end_card_counts_the_winning_moves_and_goes_back_to_the_slip() {
    let mut window = open("subtract:1-3 9");
    window.click("Play").click("Pile 1: Take 1").wait(0.1);
    let before = window.value("Position");
    let wrong = if on_board(&window).terms[0].parts[0].size() % 4 == 1 { 2 } else { 1 };
    play_out(window.click(&format!("Pile 1: Take {wrong}")));
    window.expect("You lost").expect("a winning move once out of 2").expect("The win slipped at move 3");
    assert_line(window.click("Try again from there"), &before);
    play_out(&mut window);
    window.expect("You win").expect("3 times out of 3").expect_no("Try again from there");
    assert_line(window.click("Play again"), "subtract:1,2,3 9");
    play_out(window.click("Computer starts"));
    window.expect("You never had a winning move");
}

#[test]
fn a_match_in_a_small_window_brings_its_board_into_view() {
    let lowest_moves = [
        ("nim 3 4 5", "Pile 3: Take 1"),
        ("wythoff 9 7", "Take 7 from both"),
        ("staircase 2 4", "Step 1: Move 2"),
    ];
    for (position, lowest) in lowest_moves {
        let mut window = open(position);
        window.resize(680.0, 430.0).click("Play");
        assert!(window.find(lowest).rect().bottom() < 430.0, "{position}");
        assert!(window.find("Undo").rect().top() > 48.0, "{position}");
    }
}

#[test]
fn a_match_among_huge_numbers_is_told_in_few_words_and_reviewed_in_full() {
    let mut window = open("wythoff 1e18 1e18");
    window
        .resize(900.0, 600.0)
        .click("Play")
        .click("Show answers")
        .click("→ (0, 0)")
        .expect("played (1000…0000, 1000…0000) → (0, 0)");
    window.expect("Move 1, You: (1000000000000000000, 1000000000000000000) → (0, 0).");
}

#[test]
fn what_is_said_to_be_left_is_what_is_left() {
    for entry in GAMES {
        let (position, work) = (entry.example.parse::<Position>().unwrap(), Work::default());
        for chosen in position.moves(100, &work).unwrap() {
            let deed = Played::new(&position, chosen.clone()).unwrap().deed().to_string();
            if let Some((_, left)) = deed.split_once("leaving ") {
                let game = &position.terms[0].game;
                assert_eq!(left, game.prose_left(&chosen.leaves), "{}: {deed}", entry.example);
            }
        }
    }
    let mut window = open("euclid 10 12");
    window.click("Play").click("Computer starts").expect("The computer played (10, 12) → (10, 2)");
}
