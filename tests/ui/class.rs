//! The Class menu: courses, hand-ins, printing and presenting.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{DroppedFile, Key};
use nimlab::learner::{Destination, HandIn, Screen};

use super::harness::Window;
use crate::cli::teaching::{EXAMPLE, hand_in, packed_example, text, unchecked_pack};

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Err("the app reads files within its own limits".to_owned())
    }
}

fn drop_file<'a>(window: &'a mut Window, name: &str, bytes: &[u8]) -> &'a mut Window {
    let path = window.folder().join(name);
    fs::write(&path, bytes).unwrap();
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    window.settle()
}

/// Answers the dialog that asks where to save.
fn save_as(window: &mut Window, name: &str) -> PathBuf {
    let path = window.folder().join(name);
    window.type_in("File path", text(&path)).click("Save here");
    path
}

pub fn open_example() -> Window {
    let mut window = Window::open(Destination::CourseMap);
    let file = packed_example(window.folder());
    window.click("Open a course").type_in("File path", text(&file)).click("Open this file");
    fs::remove_file(file).unwrap();
    window
}

const ASKS: &str = "```widget number\nid = 'mex-of-one'\nmex = [1]\n```";

#[test]
fn a_course_stands_beside_ours_and_brings_its_own_files() {
    let mut window = open_example();
    window.expect("is now on your course map").expect("An example course").expect("Tickets and mex");
    let mut window = window.restart();
    window.click("Continue").click("Show the whole lesson").expect("The piles from 6 down to 0");
    assert_eq!(window.here(), Destination::lesson("example:halves"));
    window.click("5 stones").expect("The player to move loses");
    assert_eq!(window.value("Position"), "rule:@example/rules/halve.rhai 5");
    let mut window = window.restart();
    window.expect("The player to move loses").go(Destination::CourseMap);
    window.type_in("Search", "half of a pile").click("One or half:").expect("Whoever cannot move loses");
    window.go(Destination::CourseMap).click("Remove the course").expect_no("An example course");
    window.restart().expect_no("An example course");
}

#[test]
fn a_newer_copy_keeps_the_progress_which_is_the_courses_own() {
    let mut window = Window::open(Screen::Playground);
    drop_file(&mut window, "a.nimlab", &unchecked_pack(ASKS)).click("Continue");
    window.type_in("Your answer", "0").key(Key::Enter).expect("Solved");
    let newer = unchecked_pack(&format!("New words, and a [link](lesson:sample#mex-of-one).\n\n{ASKS}"));
    drop_file(&mut window, "b.nimlab", &newer).expect("has replaced your copy");
    window.click("Continue").expect("New words").expect("Solved").click("link").expect("New words");
    assert!(
        window.learner().is_solved("club:sample/mex-of-one")
            && window.learner().progress().solved_count() == 1
    );
    drop_file(&mut window, "c.nimlab", &newer[..99]).expect("No course was opened").expect("New words");
}

#[test]
fn a_chip_in_a_pack_opens_no_file_outside_it() {
    let mut window = Window::open(Destination::CourseMap);
    let outside = window.folder().join("outside.txt");
    fs::write(&outside, "a -> b").unwrap();
    let lesson = format!("[chip](<pos:graph:\"{}\" a>)", outside.display());
    drop_file(&mut window, "a.nimlab", &unchecked_pack(&lesson)).click("Continue").click("chip");
    assert_eq!(window.here().screen(), Screen::Lessons);
}

#[test]
fn a_hand_in_counts_what_came_before_the_right_answer() {
    let mut window = Window::open(Destination::CourseMap);
    drop_file(&mut window, "a.nimlab", &unchecked_pack(ASKS)).click("Continue");
    window
        .type_in("Your answer", "x")
        .key(Key::Enter)
        .type_in("Your answer", "2")
        .key(Key::Enter)
        .click("Hint");
    let mut window = window.restart();
    window.type_in("Your answer", "0").key(Key::Enter).click("Show solution");
    window.click("Reset").type_in("Your answer", "5").key(Key::Enter);
    window.click("Class").click("Hand in").expect("solved 1 of the 1");
    assert!(!window.is_enabled("Save the hand-in"));
    window.type_in("Your name", "李明").click("Save the hand-in");
    let read = HandIn::read(&save_as(&mut window, "mine.json")).unwrap();
    let mark = read.exercises["club:sample/mex-of-one"];
    assert_eq!(
        (&*read.name, mark.solved, mark.effort.tries, mark.effort.hints, mark.effort.solution),
        ("李明", true, 2, true, false)
    );
}

#[test]
fn dropped_hand_ins_are_graded() {
    let mut window = Window::open(Destination::CourseMap);
    drop_file(&mut window, "a.json", hand_in("=1+1", [(true, 1, false), (false, 3, true)]).as_bytes());
    window.expect("=1+1").expect("mex/b").expect("a student can edit it").click("Save the table as CSV");
    assert!(fs::read_to_string(save_as(&mut window, "a.csv")).unwrap().contains("\"'=1+1\",1,1,4,1,0"));
}

#[test]
fn the_window_packs_and_prints_what_the_commands_do() {
    let mut window = Window::open(Destination::Tracer("subtract:2,5 10".to_owned()));
    let wanted = window.folder().join("wanted.svg");
    crate::cli::nimlab(&["figure", "subtract:2,5 10", "--view", "calls", "-o", text(&wanted)]);
    window.click("Class").click("Save the figure").click("Save as SVG");
    assert!(fs::read(save_as(&mut window, "a.svg")).unwrap() == fs::read(wanted).unwrap());
    window.expect("Saved as").click("Close").go(Destination::Practice(Some("mex".to_owned())));
    window.click("Class").click("Make a worksheet").type_in("Questions", "2").click("Save the worksheet");
    assert_eq!(fs::read_to_string(save_as(&mut window, "a.html")).unwrap().matches("<svg xmlns").count(), 2);
    window
        .click("Close")
        .click("Class")
        .click("Pack a folder")
        .type_in("File path", EXAMPLE)
        .click("Open this file");
    assert_eq!(
        fs::read(save_as(&mut window, "a.nimlab")).unwrap(),
        fs::read(packed_example(window.folder())).unwrap()
    );
}

#[test]
fn a_clicker_steps_through_a_lesson_and_never_shows_an_answer_with_its_question() {
    let mut window = open_example();
    window.click("Continue").key(Key::F5).expect("2 / 8").expect_no("Settings").expect_no("no arrow leads");
    assert!(window.harness.ctx.zoom_factor() >= 1.5);
    window
        .key(Key::PageDown)
        .expect("no arrow leads")
        .key(Key::PageUp)
        .key(Key::ArrowLeft)
        .expect("Start at the end");
    (0..9).for_each(|_| _ = window.key(Key::ArrowRight));
    window.expect("8 / 8").key(Key::Escape).expect("Settings").expect("From 6, leave");
    assert_eq!(window.harness.ctx.zoom_factor(), 1.0);
}

#[test]
fn a_clicker_steps_the_tracer_and_reveals_the_playgrounds_answer() {
    let mut window = Window::open(Destination::Playground("nim 1 2 3".to_owned()));
    window
        .key(Key::F2)
        .key(Key::PageUp)
        .expect_no("The player to move")
        .key(Key::PageDown)
        .expect("The player to move loses");
    window.go(Destination::Tracer("nim 0".to_owned())).expect_no("sg(0) = 0");
    (0..6).for_each(|_| _ = window.key(Key::PageDown));
    window.expect("sg(0) = 0").click("Stop presenting").expect("Settings");
}

#[test]
fn a_narrow_window_has_the_menu_in_settings() {
    let mut window = Window::open(Destination::Practice(Some("mex".to_owned())));
    window.resize(560.0, 700.0).expect_no("Class").click("Settings").click("Class").click("Make a worksheet");
    assert_eq!(window.expect_no("Theme").value("Skill"), "Mex");
}

#[test]
fn a_dialog_stays_open_until_its_file_is_saved() {
    let mut window = Window::open(Destination::Practice(Some("mex".to_owned())));
    let path = window.folder().join("a.html");
    window.click("Class").click("Make a worksheet").type_in("Questions", "3").click("Save the worksheet");
    window.type_in("File path", text(&path)).find("Save here").click_accesskit();
    // Each of the three figures takes at least two frames more.
    window.step().step().key(Key::Escape).expect("Saved as");
    assert_eq!(fs::read_to_string(path).unwrap().matches("<svg xmlns").count(), 3);
    window.key(Key::Escape).expect_no("Saved as");
}

#[test]
fn the_lessons_figure_in_view_is_saved() {
    let mut window = Window::open(Destination::lesson("xor-proof"));
    window.scroll_to("reach").click("Class").click("Save the figure").click("Save as SVG");
    assert!(fs::read_to_string(save_as(&mut window, "a.svg")).unwrap().contains("14 ⊕ 6 ⊕ 1 = 9"));
}
