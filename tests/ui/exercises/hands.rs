//! A learner's hands on one exercise card: as a screen reader clicks, or by keyboard alone.

use eframe::egui::accesskit::Action;
use eframe::egui::{Event, Key, Modifiers, Role};
use egui_kittest::Node;
use egui_kittest::kittest::NodeT;
use nimlab::games::staircase::FromStep;
use nimlab::learner::Destination;
use nimlab::theory::{Move, Position};

use crate::ui::harness::{Window, name_of};
use crate::ui::playground::boards::clicks_for;

pub struct Hands<'a> {
    pub window: &'a mut Window,
    /// The ID of the card; `None` for the whole window.
    pub card: Option<&'a str>,
    pub by_keyboard: bool,
}

impl Hands<'_> {
    fn nodes(&self) -> Vec<Node<'_>> {
        let root = self.window.harness.root();
        let Some(id) = self.card else { return root.children_recursive().collect() };
        let card =
            root.children_recursive().find(|node| node.accesskit_node().data().author_id() == Some(id));
        card.unwrap_or_else(|| panic!("no card {id:?}")).children_recursive().collect()
    }

    /// The control with this name, or else the first whose name begins with it.
    fn control(&self, name: &str) -> Option<Node<'_>> {
        let mut nodes = self.nodes();
        nodes.retain(|node| {
            [Action::Click, Action::Focus]
                .into_iter()
                .any(|action| node.accesskit_node().data().supports_action(action))
                && name_of(node).starts_with(name)
        });
        nodes.into_iter().min_by_key(|node| name_of(node) != name)
    }

    #[track_caller]
    fn find(&self, name: &str) -> Node<'_> {
        self.control(name)
            .unwrap_or_else(|| panic!("no control {name:?} in {:?}: {:#?}", self.card, self.texts()))
    }

    pub fn texts(&self) -> Vec<String> {
        let nodes = self.nodes().into_iter().filter(|node| node.accesskit_node().role() != Role::TextRun);
        nodes
            .flat_map(|node| [node.accesskit_node().label(), node.accesskit_node().value()])
            .flatten()
            .collect()
    }

    pub fn is_enabled(&self, name: &str) -> bool {
        self.control(name).is_some_and(|control| !control.accesskit_node().is_disabled())
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "{text:?} is not in {:?}: {:#?}", self.card, self.texts());
        self
    }

    #[track_caller]
    fn focus(&mut self, name: &str) {
        if !self.by_keyboard {
            self.find(name).focus();
            self.window.step();
            return;
        }
        for _ in 0..300 {
            let target = self.find(name);
            if target.is_focused() {
                return;
            }
            let (controls, id) = (self.window.controls(), target.accesskit_node().id());
            let place = |is_it: &dyn Fn(&Node<'_>) -> bool| controls.iter().position(is_it);
            let is_behind =
                place(&|node| node.accesskit_node().id() == id) < place(&|node| node.is_focused());
            self.window.key_with(if is_behind { Modifiers::SHIFT } else { Modifiers::NONE }, Key::Tab);
        }
        panic!("Tab never reaches {name:?} in {:?}", self.card);
    }

    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Self {
        if self.by_keyboard {
            self.focus(name);
            self.window.key(Key::Enter);
        } else {
            self.find(name).click_accesskit();
            self.window.settle();
        }
        self
    }

    /// Replaces the text of a field.
    #[track_caller]
    pub fn write(&mut self, name: &str, text: &str) -> &mut Self {
        self.focus(name);
        self.window.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.window.harness.event(Event::Paste(text.to_owned()));
        self.window.settle();
        self
    }

    #[track_caller]
    pub fn answer(&mut self, number: u64) -> &mut Self {
        self.write("Your answer", &number.to_string()).window.key(Key::Enter);
        self
    }

    #[track_caller]
    pub fn play(&mut self, position: &Position, chosen: &Move) -> &mut Self {
        let clicks = clicks_for(position, chosen);
        let (part, action) = clicks[clicks.len() - 1].split_once(": ").unwrap();
        // A press without a pointer makes the move that the keys have aimed at, and picks no coin up.
        if self.by_keyboard || part.starts_with("Coin") {
            self.aim_by_arrows(&format!("{part} ("), &format!("“{action}”"));
        } else if self.control(&format!("{part}: Choose a move")).is_some() {
            self.press(&format!("{part}: Choose a move")).fill_move_form(position, chosen);
        } else {
            clicks.iter().for_each(|name| _ = self.press(name));
        }
        self
    }

    /// For a pile, whose moves lie along one line.
    fn aim_by_arrows(&mut self, handle: &str, action: &str) {
        self.focus(handle);
        for key in [Key::ArrowLeft, Key::ArrowRight] {
            let mut last = None;
            while last.replace(self.window.focused()) != Some(self.window.focused()) {
                if self.window.focused().is_some_and(|name| name.contains(action)) {
                    self.window.key(Key::Enter);
                    return;
                }
                self.window.key(key);
            }
        }
        panic!("the arrow keys never reach {action} in {:?}", self.card);
    }

    fn fill_move_form(&mut self, position: &Position, chosen: &Move) {
        let (game, part) = position.get(chosen.place).unwrap();
        let step = FromStep(game.wording(part, &chosen.leaves).lowered.unwrap_or_default().0);
        let picker = game.picker().unwrap_or(&step);
        let aim = picker.aim_of(part, &chosen.leaves).unwrap();
        for (field, number) in picker.fields().into_iter().zip([aim.0, aim.1]) {
            if let Some(field) = field {
                self.window.type_in(&field.to_string(), &number.to_string());
            }
        }
        self.window.click("Make this move");
    }

    /// The position now, which the computer has had a hand in. The playground tells it.
    pub fn position(&mut self) -> Position {
        let Destination::Playground(text) = self.press("Open in playground").window.here() else {
            panic!("the playground did not open from {:?}", self.card);
        };
        self.window.key_with(Modifiers::ALT, Key::ArrowLeft);
        text.parse().unwrap()
    }
}
