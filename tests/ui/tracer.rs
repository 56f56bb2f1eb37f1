//! The tracer.

use eframe::egui::{Key, pos2};
use egui_kittest::kittest::Queryable;
use nimlab::learner::Destination;
use nimlab::text::Language;

use super::harness::Window;
use super::lessons::open_lesson;

fn tracing(position: &str) -> Window {
    Window::open(Destination::Tracer(position.to_owned()))
}

#[test]
fn a_trace_is_stepped_both_ways_with_the_named_controls() {
    let mut window = tracing("nim 1");
    window.type_in("Position", "subtract:2,5 10").expect("To find the value of 10");
    window
        .click("Step")
        .expect("The memo has no value for 10")
        .click("Back")
        .expect("To find the value of 10");
    window.click("End").expect("sg(10) = 1").expect("The player to move wins");
    window.expect("12 calls so far · 3 answered by the memo").click("Start").expect_no("sg(10) = 1");
    window
        .click("Over")
        .click("Over")
        .click("Over")
        .click("Over")
        .expect("The move to 8 reaches the value 0");
    window.click("Out").expect("sg(10) = 1");
    assert_eq!(window.here(), Destination::Tracer("subtract:2,5 10".to_owned()));
}

#[test]
fn play_goes_on_by_itself_until_it_is_paused() {
    let mut window = tracing("subtract:2,5 10");
    window.click("Play").wait(2.2).click("Pause").expect("pauses and waits for sg(8)");
    window.wait(2.0).expect("pauses and waits for sg(8)");
}

#[test]
fn keys_drive_it_but_not_from_a_text_field() {
    let mut window = tracing("subtract:2,5 10");
    window.key(Key::End).expect("sg(10) = 1").key(Key::Comma).expect("sg(5) = 2");
    window.key(Key::Home).key(Key::Period).expect("sg(0) = 0").key(Key::ArrowUp).expect("sg(2) = 1");
    window.key(Key::R);
    assert_eq!(window.focused().as_deref(), Some("Run to"));
    window
        .type_in("Run to", "3")
        .key(Key::End)
        .expect("sg(2) = 1")
        .key(Key::Enter)
        .expect("A new call, sg(3)");
    window.expect("sg(8) has the set {1}: got 1 from sg(6); waiting for sg(3)");
    window.expect("sg(10) has the set {}: waiting for sg(8); sg(5) comes next");
    window.type_in("Run to", "9").key(Key::Enter).expect("never visits “9”");
}

#[test]
fn a_memo_cell_or_a_node_leads_to_where_its_value_was_found() {
    let mut window = tracing("subtract:2,5 10");
    window.click("Words").click("Entry for 3").expect("sg(3) = 1");
    window.click("Call for 1, value 0 from the memo").expect("sg(1) = 0, which goes back to sg(6)");
    window
        .click("Game graph")
        .expect_no("The call tree")
        .click("Tree")
        .click("Fold finished calls")
        .expect_no("Call for 2");
}

#[test]
fn ask_me_is_answered_by_mouse_or_keyboard() {
    let mut window = tracing("subtract:2,5 4");
    window.click("Ask me").key(Key::ArrowUp).expect("What is sg(0)?");
    assert!(!window.is_enabled("Step"));
    window.key(Key::Enter).expect("Right.");
    assert_eq!(window.focused().as_deref(), Some("Step"));
    window.click("Out").click("Show me").expect("0 is in {0}").click("Out").click("Out");
    window.click("Answer 1").expect("1 is in the set, because of the move to 2");
    window.click("Answer 2").expect("0 is missing, and smaller").click("Answer 0").expect("sg(4) = 0");
}

#[test]
fn the_memo_is_turned_off_and_the_loop_on() {
    let mut window = tracing("subtract:2,5 40");
    window
        .click("Memo")
        .expect("72 with the memo and 8,385 without")
        .click("End")
        .expect("8,385 calls so far");
    window.click("Fit").click("Fold finished calls").click("Zoom out").expect("sg(40) = 2");
    window.click("Bottom-up").expect("The loop comes to 0").click("End").expect("41 filled in");
}

#[test]
fn a_program_is_copied_in_the_chosen_language() {
    let mut window = tracing("split 3");
    window.click("Python").click("Copy as a program");
    assert!(
        window.clipboard.contains("def sg(x: int)") && window.clipboard.contains("= [3]"),
        "{}",
        window.clipboard
    );
}

#[test]
fn bad_input_keeps_the_last_trace_and_misere_play_is_explained() {
    let mut window = tracing("subtract:2,5 10");
    window
        .click("End")
        .type_in("Position", "subtract:2,5 x")
        .expect("Still showing subtract:2,5 10")
        .expect("sg(10) = 1");
    window.type_in("Position", "misere nim 2").expect("do not apply in misère play").expect_no("sg(10)");
    window.click("Trace it in normal play").click("End").expect("sg(2) = 2");
}

#[test]
fn a_trace_that_is_cut_short_says_so_and_stays_usable() {
    let mut window = tracing("nim 1");
    let file = window.folder().join("loop.rhai");
    std::fs::write(&file, "fn moves(n) { if n == 3 { to(0); to(2); } if n == 2 { to(3); } }").unwrap();
    window
        .type_in("Position", &format!("rule:\"{}\" 3", file.display()))
        .expect("The trace stops early")
        .expect("3 → 2 → 3");
    window
        .click("Words")
        .click("Entry for 0")
        .expect("sg(0) = 0")
        .click("Out")
        .expect("waits for sg(3)")
        .click("Entry for 2");
    window.click("Memo").click("End").click("Game graph").expect("The trace stops early");
}

#[test]
fn every_kind_of_position_is_drawn_at_every_size_in_both_languages() {
    let positions =
        ["euclid 7 25", "staircase 1 0 2", "kayles 5 + graph:{a>b} a", "subtract:1 3001", "split 14", "nim"];
    let mut window = tracing("nim 1");
    for (language, size) in [(Language::English, (680.0, 430.0)), (Language::Chinese, (1360.0, 860.0))] {
        window.language(language).resize(size.0, size.1);
        for position in positions {
            window.go(Destination::Tracer(position.to_owned()));
            for key in [Key::Period, Key::Period, Key::G, Key::G, Key::End] {
                window.key(key);
            }
            window.expect(if language == Language::English { "The player to move" } else { "先手必" });
        }
    }
}

#[test]
fn the_lessons_widgets_answer_their_controls() {
    let lesson = |name: &str, keys: &str| open_lesson(&format!("```widget {name}\n{keys}\n```"));
    let mut window = lesson("tracer", "position = 'subtract:2,5 1'\nask = true");
    window.click("Step").click("Step").click("Step").click("Answer 0").expect("sg(1) = 0");
    let mut window = lesson("memo-savings", "position = 'subtract:2,5 40'");
    window.expect("8,385").type_in("Stones in the pile", "10").expect("12 with the memo");
    let mut window = lesson("two-orders", "position = 'subtract:2,5 10'");
    window.click("Next value").click("Next value").expect("order 0, 2, …").expect("order 0, 1, …");
    window.click("End").expect("with 9 in all").expect("with 11 in all");
    let mut window = lesson("shared-seen", "position = 'subtract:1 3'");
    window.expect_no("sg(2) = 2").click("Next return").click("Next return").expect("sg(2) = 2");
    let mut window = lesson("negative-index", "position = 'subtract:2,5 6'");
    window.expect("a negative index is not a move").click("Check that").expect("That is the true value");
}

#[test]
fn a_large_value_is_typed() {
    let mut window = tracing("nim 9");
    window.click("End").key(Key::Comma).key(Key::A).key(Key::ArrowUp).expect("What is sg(9)?");
    assert_eq!(window.focused().as_deref(), Some("Your answer"));
    window.type_in("Your answer", "x").key(Key::Enter).expect("What is sg(9)?");
    window.type_in("Your answer", "3").key(Key::Enter).expect("3 is in the set, because of the move to 3");
    window.type_in("Your answer", "9").key(Key::Enter).expect("sg(9) = 9");
}

#[test]
fn a_status_moves_nothing() {
    let mut window = tracing("subtract:2,5 10");
    let before = window.find("Tree").rect();
    window.type_in("Position", "subtract:2,5 x").expect("Still showing");
    assert_eq!(window.find("Tree").rect(), before);
}

#[test]
fn a_small_window_keeps_the_count_of_calls_and_room_for_the_position() {
    let mut window = tracing("subtract:2,5 10");
    window.click("End");
    for (width, height) in [(900.0, 600.0), (680.0, 430.0)] {
        window.resize(width, height).language(Language::English).expect("Calls 12 · memo hits 3");
        assert!(window.find("Position").rect().width() > 220.0);
        window.language(Language::Chinese).expect("调用 12 次");
    }
}

#[test]
fn a_short_window_keeps_the_calls_in_view_and_scrolls_from_its_margin() {
    let mut window = tracing("split 2 1");
    window.resize(680.0, 430.0);
    let first_call = |window: &Window| window.find("Call for 2").rect();
    let above_the_sentence = 48.0..290.0;
    for key in [Key::ArrowRight, Key::Period] {
        let call = first_call(window.key(key));
        assert!(above_the_sentence.contains(&call.top()) && above_the_sentence.contains(&call.bottom()));
    }
    let before = window.find("Tree").rect();
    assert!(window.scroll(pos2(4.0, 200.0), 100.0).find("Tree").rect().top() < before.top() - 90.0);
}

#[test]
fn a_wide_folded_tree_shows_whole_moves_only() {
    let mut window = tracing("split 5");
    for (width, height) in [(1360.0, 860.0), (900.0, 600.0)] {
        let tree = window.resize(width, height).find("The call tree").rect();
        let calls = window.find_all("Call for");
        assert!(calls.iter().all(|call| tree.contains_rect(call.rect())));
        assert!(calls.len() >= 5 && calls.len() % 2 == 1, "the root and {} parts", calls.len() - 1);
    }
}

#[test]
fn the_game_graph_follows_the_position() {
    let mut window = tracing("nim 15");
    window.click("Game graph").expect("A graph of 16 positions");
    window
        .type_in("Position", "nim 70")
        .expect("71 positions")
        .type_in("Position", "nim 2")
        .expect("A graph of 3 positions");
}

#[test]
fn the_first_visit_has_few_panels_and_the_choice_of_more_is_kept() {
    let mut window = tracing("subtract:2,5 10");
    window.expect_no("Entry for").click("Words").expect("Entry for").expect("Put that value in the set");
    let mut window = window.restart();
    window.go(Destination::Tracer("nim 2".to_owned())).expect("Entry for");
    window.click("Fewer panels").expect_no("Entry for");
}

#[test]
fn the_code_shows_what_its_variables_hold() {
    let mut window = tracing("subtract:2,5 10");
    window.click("Python").expect("holds x = 10").click("End").key(Key::Comma).expect("holds x = 5");
    window.expect("seen = {0, 1}");
}

#[test]
fn a_stride_passes_over_the_lines_between_calls_or_returns() {
    let mut window = tracing("subtract:2,5 10");
    window.click("Stride").click("Every call").click("Step").expect("A new call, sg(8)");
    window.click("Stride").click("Only returns").click("Step").expect("sg(0) = 0").click("Step");
    window.expect("sg(2) = 1").click("Back").expect("sg(0) = 0");
}

#[test]
fn a_mistaken_program_runs_beside_the_right_one_until_they_part() {
    let mut window = tracing("subtract:1 3");
    window.click("Find the bug").click("One set shared").expect("So far both take the same steps");
    window.click("End").expect("Here they part").expect("the mex is 0").expect("0 is in the set");
    window.click("Find the bug").click("Adding in place of XOR").expect("the mistake changes no step");
    window.click("Try a position where it shows").click("End").expect("Here they part");
}

#[test]
fn the_whole_tree_of_the_first_example_is_in_view_and_a_small_window_keeps_the_stack() {
    let mut window = tracing("subtract:2,5 10");
    for panels in ["Tree", "Words"] {
        let tree = window.click(panels).click("End").find("The call tree").rect();
        let calls = window.find_all("Call for");
        assert_eq!(calls.len(), 12);
        assert!(calls.iter().all(|call| tree.contains_rect(call.rect()) && call.rect().height() >= 24.0));
    }
    window.resize(900.0, 600.0).key(Key::Comma);
    for part in ["sg(5) has the set", "the mex of its set"] {
        assert!(
            window.harness.get_all_by_label_contains(part).any(|node| node.rect().bottom() < 560.0),
            "{part}"
        );
    }
}
