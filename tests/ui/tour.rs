//! Every screen, game and lesson, in both languages and themes. The lists come from the registries.

use std::panic::{AssertUnwindSafe, catch_unwind};

use eframe::egui::{Key, Role};
use egui_kittest::kittest::NodeT;
use nimlab::games::registry::GAMES;
use nimlab::learner::{Destination, Screen, Setting, Theme};
use nimlab::lesson::{Course, GLOSSARY};
use nimlab::text::Language;

use super::harness::{Window, name_of};
use super::legibility;

pub fn lessons() -> Vec<Destination> {
    let course = Course::built_in();
    let ids = course.edition(Language::English).lessons.iter().map(|lesson| lesson.id.as_str());
    ids.chain([GLOSSARY]).map(Destination::lesson).collect()
}

pub fn tools() -> Vec<Destination> {
    let examples = GAMES.iter().map(|game| game.example).chain(["misere nim 1 2 + kayles 4"]);
    let games = examples.flat_map(|position| {
        [Destination::Playground(position.into()), Destination::Tracer(position.into())]
    });
    games.chain([Destination::CourseMap, Screen::Lab.into(), Screen::Practice.into()]).collect()
}

/// Runs `visit` for each place, and names every one at which it panics.
pub fn visit_all(places: Vec<Destination>, visit: impl Fn(&Destination)) {
    let failed: Vec<_> =
        places.into_iter().filter(|place| catch_unwind(AssertUnwindSafe(|| visit(place))).is_err()).collect();
    assert!(failed.is_empty(), "failed at {failed:?}");
}

/// The harness checks only the usual kinds of input. This also covers painted pieces and pictures.
#[track_caller]
pub fn check_names(window: &Window) {
    let pictures =
        window.harness.root().children_recursive().filter(|node| node.accesskit_node().role() == Role::Image);
    for node in window.controls().into_iter().chain(pictures) {
        let role = node.accesskit_node().role();
        let is_named = !name_of(&node).trim().is_empty() || (role == Role::Label && node.value().is_some());
        assert!(is_named, "{role:?} at {:?} has no name in {:?}", node.rect(), window.here());
    }
}

fn check(window: &mut Window) {
    check_names(window);
    if !window.is_at_rest() {
        window.wait(3.0);
    }
    assert!(window.is_at_rest(), "{:?} repaints: {:?}", window.here(), window.harness.ctx.repaint_causes());
    legibility::check_contrast(window);
}

fn tour(place: &Destination, sizes: &[[f32; 2]]) {
    let mut window = Window::open(place.clone());
    window.show_whole_lessons();
    for &[width, height] in sizes {
        window.harness.set_size([width, height].into());
        for language in Language::ALL {
            window.language(language);
            for theme in [Theme::Light, Theme::Dark] {
                check(window.set(Setting::Theme(theme)));
            }
        }
    }
}

#[test]
fn every_lesson_is_named_and_comes_to_rest() {
    // Only what is visible is drawn, so the window is as high as any lesson.
    visit_all(lessons(), |lesson| tour(lesson, &[[1360.0, 30_000.0], [900.0, 30_000.0], [680.0, 30_000.0]]));
}

#[test]
fn every_tool_is_named_and_comes_to_rest() {
    visit_all(tools(), |tool| tour(tool, &[[1360.0, 860.0], [900.0, 600.0], [680.0, 430.0]]));
}

#[test]
fn the_dialogs_are_named_and_fit_a_zoomed_window() {
    for (language, settings, close) in
        [(Language::English, "Settings", "Close"), (Language::Chinese, "设置", "关闭")]
    {
        let mut window = Window::open(Screen::Practice);
        window.language(language).resize(680.0, 430.0);
        for open in [&(|window: &mut Window| _ = window.click(settings)) as &dyn Fn(&mut Window), &|window| {
            _ = window.key(Key::F1)
        }] {
            open(&mut window);
            check(&mut window);
            assert!(window.harness.ctx.content_rect().contains_rect(window.find(close).rect()));
            window.click(close);
        }
    }
}
