//! Links, titles and the history, against a stand-in for a browser's address bar.

use std::cell::RefCell;
use std::rc::Rc;

use nimlab::learner::{Destination, Screen};
use nimlab::platform::{AddressBar, HistoryEntry};
use nimlab::text::Language;
use nimlab::ui::Launch;

use super::harness::Window;

#[derive(Clone, Default)]
struct Browser(Rc<RefCell<Tab>>);

#[derive(Default)]
struct Tab {
    entries: Vec<HistoryEntry>,
    at: usize,
    has_arrived: bool,
}

impl Browser {
    fn open(link: &str) -> (Self, Window) {
        let browser = Self::default();
        browser.visit(link);
        let address_bar = Some(Box::new(browser.clone()) as _);
        (
            browser,
            Window::launch(Launch { address_bar, language: Some(Language::English), ..Launch::default() }),
        )
    }

    fn visit(&self, link: &str) {
        self.clone().show(&HistoryEntry { link: link.to_owned(), ..HistoryEntry::default() }, true);
        self.0.borrow_mut().has_arrived = true;
    }

    fn entry(&self) -> HistoryEntry {
        let tab = self.0.borrow();
        tab.entries[tab.at].clone()
    }

    fn links(&self) -> Vec<String> {
        self.0.borrow().entries.iter().map(|entry| entry.link.clone()).collect()
    }
}

impl AddressBar for Browser {
    fn take_arrival(&mut self) -> Option<HistoryEntry> {
        let has_arrived = std::mem::take(&mut self.0.borrow_mut().has_arrived);
        has_arrived.then(|| self.entry())
    }

    fn show(&mut self, entry: &HistoryEntry, is_new: bool) {
        let tab = &mut *self.0.borrow_mut();
        if is_new {
            tab.entries.truncate(tab.at + 1);
            tab.at = tab.entries.len();
            tab.entries.push(entry.clone());
        }
        tab.entries[tab.at] = entry.clone();
    }

    fn travel(&mut self, is_forward: bool) {
        let tab = &mut *self.0.borrow_mut();
        (tab.at, tab.has_arrived) = (if is_forward { tab.at + 1 } else { tab.at - 1 }, true);
    }

    fn whole_address(&self, link: &str) -> String {
        format!("site/#{link}")
    }
}

#[test]
fn every_place_survives_its_link() {
    let ticket = Destination::Lesson { id: "mex".into(), anchor: Some("ticket".into()) };
    for (place, link) in [
        (Destination::CourseMap, "lessons"),
        (Destination::lesson("mex"), "lesson/mex"),
        (ticket.clone(), "lesson/mex/ticket"),
        (Destination::Playground("nim 3 4 5".into()), "play/nim%203%204%205"),
        (Destination::Tracer("subtract:2,5 10".into()), "trace/subtract:2,5%2010"),
        (
            Destination::Playground("graph:{甲>\"%#/\"} 甲 + nim 1".into()),
            "play/graph:%7B%E7%94%B2%3E%22%25%23%2F%22%7D%20%E7%94%B2%20%2B%20nim%201",
        ),
        (Destination::Practice(Some("mex".into())), "practice/mex"),
        (Destination::Practice(Some("all".into())), "practice"),
        (Screen::Lab.into(), "lab"),
    ] {
        assert_eq!((place.link().as_str(), Destination::from_link(link)), (link, Ok(place)));
    }
    for typed in ["Lesson/mex/ticket/", "lesson/mex%23ticket", "lesson%2Fmex%2Fticket"] {
        assert_eq!(Destination::from_link(typed), Ok(ticket.clone()));
    }
    assert_eq!(Destination::from_link("play/nim 1+nim 2"), Ok(Destination::Playground("nim 1+nim 2".into())));
}

#[test]
fn the_address_and_the_title_follow_an_edited_position_in_one_entry() {
    let (browser, mut window) = Browser::open("play/nim%203%204%205");
    assert_eq!(browser.entry().title, "nim 3 4 5 · The player to move wins · Nimlab");
    window.type_in("Position", "nim 3 5 6");
    assert_eq!(browser.entry().title, "nim 3 5 6 · The player to move loses · Nimlab");
    assert_eq!(browser.links(), ["play/nim%203%205%206"]);
    assert_eq!(window.click("Copy link").clipboard, "site/#play/nim%203%205%206");
    window.click("Play");
    assert_eq!(browser.entry().title, "nim 3 5 6 · Playground · Nimlab", "a match keeps its answer back");
}

#[test]
fn back_returns_to_the_same_point_of_a_lesson_under_the_same_link() {
    let (mut browser, mut window) = Browser::open("lesson/mex/ticket");
    assert_eq!(browser.entry().title, "Tickets and mex · Nimlab");
    let point = window.scroll(eframe::egui::pos2(800.0, 400.0), -60.0).here();
    assert_eq!(window.click("Copy link").clipboard, "site/#lesson/mex/ticket");
    window.go(Destination::lesson("xor")).click("Tracer");
    assert_eq!(browser.links(), ["lesson/mex/ticket", "lesson/xor", "trace/subtract:2,5%2010"]);
    for is_forward in [false, false] {
        browser.travel(is_forward);
        window.step().settle();
    }
    assert_eq!((window.here(), browser.entry().link), (point, "lesson/mex/ticket".to_owned()));
    browser.travel(true);
    assert_eq!(window.step().settle().here(), Destination::lesson("xor"));
    assert_eq!(browser.links().len(), 3);
}

#[test]
fn a_bad_link_says_what_is_wrong_and_its_text_stays_text() {
    let (browser, mut window) = Browser::open("lesson/%2A%2Ab%2A%2A");
    window.expect("There is no lesson “**b**”");
    for (link, cause) in [
        ("lesson/mex/nowhere", "no heading or exercise nowhere"),
        ("practice/juggling", "There is no skill “juggling”"),
        ("<img>", "“<img>” is no place here"),
        ("play/%E7%94", "cut short or damaged"),
    ] {
        browser.visit(link);
        assert_eq!(window.step().settle().expect(cause).here(), Destination::CourseMap);
    }
    browser.visit("play/nim%203%20x");
    window.step().settle().expect("“x” is not a number").expect_no("This link leads nowhere");
    assert_eq!(
        (&*browser.entry().link, &*browser.entry().title),
        ("play/nim%203%20x", "Playground · Nimlab")
    );
}

#[test]
fn no_link_is_copied_that_would_show_others_something_else() {
    let (_, mut window) = Browser::open("play/rule:@draft%205");
    window.click("Copy link").expect("your own script or file");
    window.type_in("Position", "nim x").click("Copy link").expect("does not hold a position");
    assert_eq!(window.clipboard, "");
    window.type_in("Position", "rule:@lasker 5").click("Copy link").expect_no("No link was copied");
    assert_eq!(window.clipboard, "site/#play/rule:@lasker%205");
}

#[test]
fn on_a_phone_the_screens_are_a_menu() {
    let (browser, mut window) = Browser::open("");
    window.resize(390.0, 800.0).click("Screen").click("Practice").expect("Copy link").expect("Settings");
    assert_eq!(browser.links(), ["lessons", "practice"]);
}
