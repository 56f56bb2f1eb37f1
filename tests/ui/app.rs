//! The shell: getting around, and the settings.

use eframe::egui::{Key, Modifiers};
use nimlab::learner::{Destination, Screen, Settings, Theme};
use nimlab::text::Language;
use nimlab::theory::Budget;
use nimlab::ui::Launch;
use nimlab::ui::screens::Screens;

use super::harness::Window;

#[test]
fn back_and_forward_return_to_the_same_place() {
    let mut window = Window::open(Screen::Lessons);
    let lesson = window.here();
    let (first, second) =
        (Destination::Playground("nim 1 2".into()), Destination::Playground("nim 7".into()));
    window.go(first.clone()).go(second.clone()).click("Go back");
    assert_eq!(window.here(), first);
    window.key_with(Modifiers::ALT, Key::ArrowRight);
    assert_eq!(window.here(), second);
    window.click("Back to the lesson").expect_no("Back to the lesson");
    assert_eq!(window.here(), lesson);
    assert!(!window.is_enabled("Go back"));
}

#[test]
fn the_language_switches_at_once() {
    let mut window = Window::open(Screen::Practice);
    window.click("简体中文").expect("规则实验室").click("设置").expect("主题");
    assert_eq!(window.here().screen(), Screen::Practice);
}

#[test]
fn it_opens_where_the_learner_left_off_with_their_settings() {
    let mut window = Window::open(Destination::Tracer("split 4".into()));
    window.go(Destination::Playground("nim 1 2".into())).click("Settings").click("Dark");
    window.click("Animate moves and steps").click("Zoom").click("125%").key(Key::Escape).expect_no("Theme");
    let mut window = window.restart();
    assert_eq!(window.here(), Destination::Playground("nim 1 2".into()));
    assert_eq!(
        window.learner().settings(),
        Settings { theme: Theme::Dark, language: None, zoom: 125, motion: false, all_panels: false }
    );
    assert_eq!(window.harness.ctx.zoom_factor(), 1.25);
    window.key_with(Modifiers::COMMAND, Key::Num0).key_with(Modifiers::COMMAND, Key::Num3);
    assert_eq!(
        (window.here(), window.harness.ctx.zoom_factor()),
        (Destination::Tracer("split 4".into()), 1.0)
    );
}

#[test]
fn progress_is_exported_reset_after_a_question_and_imported() {
    let mut window = Window::open(Screen::Lessons);
    let path = window.folder().join("copy.json").display().to_string();
    window.learner().mark_solved("mex/first");
    window.click("Settings").expect("Exercises solved: 1");
    window.click("Export…").type_in("File path", &path).key(Key::Enter).expect("Exported to");
    window
        .click("Export…")
        .type_in("File path", &path)
        .click("Save here")
        .expect("already there")
        .click("Replace it");
    window.click("Reset…").click("Keep my progress").expect("Exercises solved: 1");
    window.click("Reset…").click("Erase it").expect("Exercises solved: 0");
    window
        .click("Import…")
        .type_in("File path", "nowhere.json")
        .click("Open this file")
        .expect("There is no file");
    window.click("Import…").type_in("File path", &path).click("Open this file").expect("Exercises solved: 1");
    assert!(window.restart().learner().is_solved("mex/first"));
}

#[test]
fn a_damaged_file_is_reported_until_dismissed() {
    let folder = tempfile::TempDir::new().unwrap();
    std::fs::write(folder.path().join("progress.json"), "{").unwrap();
    let data_folder = Some(folder.path().to_owned());
    let mut window =
        Window::launch(Launch { data_folder, language: Some(Language::English), ..Launch::default() });
    window.expect("progress.damaged-1.json").click("Dismiss").expect_no("damaged");
}

#[test]
fn the_sheet_has_the_keys_of_every_screen_and_no_key_does_two_things() {
    let mut window = Window::open(Screen::Lessons);
    window.key(Key::F1).expect("Zoom in").expect("Alt ←");
    for screen in Screen::ALL {
        let lines = Screens::shortcuts(screen);
        let keys: Vec<_> = lines.iter().flat_map(|line| &line.keys).collect();
        assert!(keys.iter().all(|key| keys.iter().filter(|other| *other == key).count() == 1), "{screen:?}");
        for line in lines {
            window.expect(&line.label.to_string());
        }
    }
    window.key(Key::Escape).expect_no("Zoom in");
}

#[test]
fn the_top_bar_fits_a_narrow_window() {
    for language in Language::ALL {
        let mut window = Window::open(Screen::Lessons);
        window.language(language).go(Screen::Practice);
        for width in [320.0, 390.0, 540.0, 680.0, 879.0, 880.0, 1360.0] {
            window.resize(width, 430.0);
            let rects = window.controls().into_iter().map(|control| control.rect());
            let bar: Vec<_> = rects.filter(|rect| rect.top() == 8.0).collect();
            assert!(
                bar.len()
                    >= if width < 540.0 {
                        3
                    } else if width < 680.0 {
                        8
                    } else {
                        9
                    },
                "{width}: {bar:?}"
            );
            assert!(bar.is_sorted_by(|a, b| a.right() <= b.left()), "{width}: {bar:?}");
            assert!(bar.iter().all(|rect| rect.right() <= width), "{width}: {bar:?}");
        }
    }
}

#[test]
fn a_dialog_holds_the_keyboard_and_gives_it_back() {
    let mut window = Window::open(Screen::Lessons);
    window.tab_to("Settings").key(Key::Enter).tab_to("Reset…").key(Key::Enter);
    window.tab_to("Keep my progress").key(Key::Space).expect_no("Erase it");
    assert_eq!(window.focused().as_deref(), Some("Reset…"));
    window.key(Key::Tab).key(Key::Escape).expect_no("Theme");
    assert_eq!(window.focused().as_deref(), Some("Settings"));
}

#[test]
fn a_search_starts_with_the_budget_of_the_command_line() {
    let start = Some(Destination::Playground("grundy 1e18".into()));
    let (language, budget) = (Some(Language::English), Budget { seconds: 1 });
    let mut window = Window::launch(Launch { start, language, budget, ..Launch::default() });
    window.expect("budget of 1 s").expect("reached pile").expect("Search for 2 s");
}

#[test]
fn the_window_is_saved_at_its_size_whatever_the_zoom() {
    #[derive(Default)]
    struct Stored(std::collections::HashMap<String, String>);
    impl eframe::Storage for Stored {
        fn get_string(&self, key: &str) -> Option<String> {
            self.0.get(key).cloned()
        }
        fn set_string(&mut self, key: &str, value: String) {
            self.0.insert(key.to_owned(), value);
        }
        fn remove_string(&mut self, key: &str) {
            self.0.remove(key);
        }
        fn flush(&mut self) {}
    }
    let released = crate::release::stored("data/window.ron");
    let full = released.split('"').nth(3).unwrap();
    let zoomed = full.replace("x:1360.0,y:860.0", "x:906.6667,y:573.3333");
    let maximized = |text: &str| text.replace("maximized:false", "maximized:true");
    let (mut window, mut stored) = (Window::open(Screen::Practice), Stored::default());
    window.set(nimlab::learner::Setting::Zoom(150));
    for (written, expected) in [
        (zoomed.clone(), full.to_owned()),
        (full.to_owned(), full.to_owned()),
        (maximized(&zoomed), maximized(full)),
    ] {
        stored.0.insert("window".to_owned(), written);
        eframe::App::save(window.harness.state_mut(), &mut stored);
        assert_eq!(stored.0["window"], expected);
    }
}
