//! Listings and figures in the narrowest page, that of a 900-point window.

use egui_kittest::kittest::Queryable;
use nimlab::learner::Destination;
use nimlab::lesson::{Block, Course, Kind};
use nimlab::text::Language;

use super::harness::Window;
use super::lessons::open_lesson;
use super::widgets_nim::open;

fn narrow(name: &str, keys: &str) -> Window {
    let mut window = open(name, keys);
    window.resize(900.0, 1000.0);
    window
}

#[test]
fn no_listing_needs_scrolling_sideways() {
    let course = Course::built_in();
    let lessons = Language::ALL.iter().flat_map(|&language| &course.edition(language).lessons);
    let listings =
        lessons.flat_map(|lesson| Block::walk(&lesson.blocks)).flat_map(|block| match &block.kind {
            Kind::Code(listings) => &listings[..],
            _ => &[],
        });
    let mut lines: Vec<&str> = listings.flat_map(|listing| listing.code.lines()).collect();
    lines.sort_by_key(|line| std::cmp::Reverse(line.len()));
    let mut window = open_lesson(&format!("```cpp\n// longest\n{}\n```\n", lines[..100].join("\n")));
    window.resize(900.0, 600.0);
    let right = window.harness.get_by_label_contains("// longest").rect().right();
    assert!(right <= window.find("Copy").rect().left(), "{:?}", lines[0]);
}

#[test]
fn a_button_stays_under_the_pointer_while_stepping() {
    let cases = [
        ("wythoff-sieve", "size = 20", "Next", 8),
        ("sum-proof", "position = 'subtract:1,3,4 5 + subtract:2,5 7 + nim 1'", "Next", 5),
        ("euclid-choice", "pair = [7, 25]", "Next", 3),
        ("misere-rule", "piles = [1, 3, 5]", "Move to", 5),
        ("period-window", "set = [2, 4, 7]", "Slide", 12),
        ("period-test", "game = 'kayles'\nstart = 71\nperiod = 12\nto = 140", "One more period", 3),
        ("split-fuel", "pile = 4", "Split", 15),
        ("shared-seen", "position = 'subtract:1 4'", "Next return", 4),
        ("two-orders", "position = 'subtract:2,5 10'", "Next value", 11),
    ];
    for (name, keys, button, presses) in cases {
        let mut window = narrow(name, keys);
        let place = window.find(button).rect().min;
        for _ in 0..presses {
            assert_eq!(window.click(button).find(button).rect().min, place, "{name}");
        }
    }
}

#[test]
fn a_figure_offers_no_step_past_either_end() {
    let mut window = narrow("shared-seen", "position = 'subtract:1 4'");
    assert!(!window.is_enabled("Back") && window.is_enabled("Next return"));
    window.click("End").expect("sg(4) = 4");
    assert!(!window.is_enabled("Next return") && !window.is_enabled("End"));
}

#[test]
fn the_proof_for_sums_fits_a_small_window_whole() {
    let mut window = Window::open(Destination::lesson("sums"));
    window.show_whole_lessons().resize(900.0, 8000.0);
    let top = window.harness.get_by_label("The proof, on your own sum").rect().top();
    assert!(window.find("Next").rect().bottom() - top < 450.0);
}

#[test]
fn the_largest_inputs_are_drawn_in_both_languages() {
    type Entries = &'static [(&'static str, &'static str)];
    let cases: [(&str, &str, Entries, &str); 9] = [
        ("outcome-table", "position = 'nim 12 12'", &[("Pile 2", "11")], "12 with 11 is N"),
        ("equivalent-piles", "position = 'nim 12 12 12 11'", &[("Pile 1", "7")], "7 ⊕ 12 ⊕ 12 ⊕ 11 = 12"),
        ("period-jump", "position = 'subtract:2,4,7 10^18'\nlength = 24", &[("Start", "24")], "holds"),
        (
            "negative-index",
            "position = 'subtract:2,5 10'",
            &[("Number lying before the table", "9")],
            "by luck",
        ),
        ("split-table", "pile = 2", &[("Pile", "7")], "sg(7) = 13"),
        ("euclid-chain", "pair = [55, 89]", &[("b", "88")], "(55, 88)"),
        ("golden-multiples", "n = 7", &[("Whole number n", "999")], "618φ"),
        ("wythoff-formula", "k = 2\ntries = []", &[("Difference k", "380000000000000000")], "is N"),
        (
            "period-test",
            "game = 'octal:0.16'\nstart = 100\nperiod = 36\nto = 9",
            &[("Values up to", "299")],
            "false",
        ),
    ];
    for (name, keys, entries, result) in cases {
        let mut window = narrow(name, keys);
        entries.iter().for_each(|(field, text)| _ = window.type_in(field, text));
        window.expect(result).language(Language::Chinese).expect("重置");
    }
}
