//! The app in a window with no display. A missing glyph, illegible text, an unnamed control or endless repainting panics.
//!
//! Every action waits for background work and for the window to come to rest. A control is found by its exact
//! name, or else by a part of it.

use std::path::Path;
use std::time::{Duration, Instant};

use eframe::egui::accesskit::Action;
use eframe::egui::{self, Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Role, Ui, vec2};
use egui_kittest::kittest::NodeT;
use egui_kittest::{Harness, HarnessBuilder, Node};
use nimlab::learner::{Destination, Learner, Setting, Theme};
use nimlab::text::Language;
use nimlab::ui::{App, Launch, kit};
use tempfile::TempDir;

use super::raster::Raster;

pub struct Window<State: 'static = App> {
    pub harness: Harness<'static, State>,
    /// The text that was last copied.
    pub clipboard: String,
    folder: TempDir,
    raster: Raster,
}

fn builder<State>(raster: &Raster) -> HarnessBuilder<State> {
    let builder =
        Harness::builder().renderer(raster.clone()).with_size([1360.0, 860.0]).with_theme(egui::Theme::Light);
    builder.with_step_dt(1.0 / 60.0).with_max_steps(60).with_context_setup(|ctx| {
        kit::install(ctx);
        kit::always_type_paths(ctx);
    })
}

impl Window {
    /// In English at 1360 × 860, with an empty data folder.
    pub fn open(start: impl Into<Destination>) -> Self {
        Self::launch(Launch {
            start: Some(start.into()),
            language: Some(Language::English),
            ..Launch::default()
        })
    }

    pub fn launch(launch: Launch) -> Self {
        Self::launch_in(TempDir::new().unwrap(), launch)
    }

    /// Closes the app and starts it again on the same data folder, in English unless another was chosen.
    pub fn restart(mut self) -> Self {
        let language = self.learner().settings().language.or(Some(Language::English));
        drop(self.harness);
        Self::launch_in(self.folder, Launch { language, ..Launch::default() })
    }

    pub fn launch_in(folder: TempDir, mut launch: Launch) -> Self {
        launch.data_folder.get_or_insert_with(|| folder.path().to_owned());
        let theme = if launch.theme == Some(Theme::Dark) { egui::Theme::Dark } else { egui::Theme::Light };
        let raster = Raster::default();
        let harness =
            builder(&raster).with_theme(theme).build_eframe(|context| App::new(&context.egui_ctx, launch));
        let mut window = Self { harness, clipboard: String::new(), folder, raster };
        window.settle();
        window
    }

    /// As if by a link.
    pub fn go(&mut self, destination: impl Into<Destination>) -> &mut Self {
        kit::navigate(&self.harness.ctx, destination.into());
        self.settle()
    }

    /// Brings a place in the open lesson into view, and gives the computer time to move there.
    pub fn scroll_to(&mut self, anchor: &str) -> &mut Self {
        let Destination::Lesson { id, .. } = self.here() else { panic!("no lesson is open") };
        self.go(Destination::Lesson { id, anchor: Some(anchor.to_owned()) }).wait(1.0)
    }

    /// With no stops in any lesson.
    pub fn show_whole_lessons(&mut self) -> &mut Self {
        for lesson in &nimlab::lesson::Course::built_in().edition(Language::English).lessons {
            self.learner().show_whole(lesson, true);
        }
        self.settle()
    }

    pub fn here(&self) -> Destination {
        self.harness.state().here()
    }

    pub fn learner(&mut self) -> &mut Learner {
        self.harness.state_mut().learner()
    }

    pub fn set(&mut self, setting: Setting) -> &mut Self {
        let ctx = self.harness.ctx.clone();
        self.harness.state_mut().choose(&ctx, setting);
        self.settle()
    }

    pub fn language(&mut self, language: Language) -> &mut Self {
        self.set(Setting::Language(Some(language)))
    }
}

impl<State> Window<State> {
    /// One widget on its own, with its state in `window.harness.state()`.
    pub fn of(state: State, show: impl FnMut(&mut Ui, &mut State) + 'static) -> Self {
        let raster = Raster::default();
        let harness = builder(&raster).build_ui_state(show, state);
        let mut window = Self { harness, clipboard: String::new(), folder: TempDir::new().unwrap(), raster };
        window.settle();
        window
    }

    /// The data folder, which a test may also use for its own files.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Waits until no job runs and nothing repaints.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        let began = Instant::now();
        loop {
            let was_idle = kit::is_idle(&self.harness.ctx);
            let started = kit::threads_started(&self.harness.ctx);
            self.step();
            if was_idle && kit::is_idle(&self.harness.ctx) {
                let rest = self.harness.try_run();
                if kit::threads_started(&self.harness.ctx) == started {
                    rest.unwrap_or_else(|endless| panic!("{endless}"));
                    super::legibility::check(self);
                    return self;
                }
            }
            assert!(began.elapsed() < Duration::from_secs(120), "background work never ends");
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    /// One frame for each queued event, without waiting for anything.
    pub fn step(&mut self) -> &mut Self {
        self.harness.step();
        for command in &self.harness.output().platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
        self
    }

    /// Lets time pass, for an opponent's pause or for playback.
    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        for _ in 0..(seconds * 10.0).ceil() as u32 {
            self.pass(0.1);
        }
        self.settle()
    }

    /// One frame, `seconds` after the last.
    pub fn pass(&mut self, seconds: f64) -> &mut Self {
        self.harness.input_mut().time = Some(self.harness.ctx.time() + seconds);
        self.step()
    }

    /// Whether the last frame asked for no other, now or later.
    pub fn is_at_rest(&self) -> bool {
        self.harness.output().viewport_output.values().all(|output| output.repaint_delay == Duration::MAX)
    }

    pub fn resize(&mut self, width: f32, height: f32) -> &mut Self {
        self.harness.set_size(vec2(width, height));
        self.settle()
    }

    pub fn picture(&self, area: egui::Rect) -> egui::ColorImage {
        let meshes = self.harness.ctx.tessellate(self.harness.output().shapes.clone(), 1.0);
        self.raster.paint(&meshes, egui::Rect::from_min_max(area.min.floor(), area.max.ceil()))
    }

    /// Everything that can be clicked or typed in, in the order of the tree.
    pub fn controls(&self) -> Vec<Node<'_>> {
        let is_control = |node: &Node<'_>| {
            let node = node.accesskit_node();
            node.data().supports_action(Action::Focus) || node.role() == Role::Button
        };
        self.harness.root().children_recursive().filter(is_control).collect()
    }

    /// The controls that have this name, or else those whose name holds it.
    pub fn find_all(&self, name: &str) -> Vec<Node<'_>> {
        let (exact, others): (Vec<_>, Vec<_>) =
            self.controls().into_iter().partition(|node| name_of(node) == name);
        if exact.is_empty() {
            others.into_iter().filter(|node| name_of(node).contains(name)).collect()
        } else {
            exact
        }
    }

    #[track_caller]
    pub fn find(&self, name: &str) -> Node<'_> {
        self.find_nth(name, 0)
    }

    #[track_caller]
    pub fn find_nth(&self, name: &str, index: usize) -> Node<'_> {
        let Some(node) = self.find_all(name).into_iter().nth(index) else {
            panic!(
                "no control {name:?} (number {index}) among {:#?}",
                self.controls().iter().map(name_of).collect::<Vec<_>>()
            );
        };
        node
    }

    #[track_caller]
    pub fn is_enabled(&self, name: &str) -> bool {
        !self.find(name).accesskit_node().is_disabled()
    }

    /// As a screen reader does, so the control need not be scrolled into view.
    #[track_caller]
    pub fn click(&mut self, name: &str) -> &mut Self {
        self.click_nth(name, 0)
    }

    #[track_caller]
    pub fn click_nth(&mut self, name: &str, index: usize) -> &mut Self {
        let node = self.find_nth(name, index);
        assert!(!node.accesskit_node().is_disabled(), "{name:?} is disabled");
        node.click_accesskit();
        self.settle()
    }

    /// With the mouse.
    pub fn click_at(&mut self, pos: Pos2) -> &mut Self {
        self.press_at(pos, PointerButton::Primary)
    }

    pub fn press_at(&mut self, pos: Pos2, button: PointerButton) -> &mut Self {
        self.harness.hover_at(pos);
        for pressed in [true, false] {
            self.harness.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        }
        self.settle()
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        self.harness.hover_at(from);
        self.harness.event(Event::PointerButton { pos: from, button, pressed: true, modifiers });
        (1..=4).for_each(|part| self.harness.hover_at(from.lerp(to, part as f32 / 4.0)));
        self.harness.event(Event::PointerButton { pos: to, button, pressed: false, modifiers });
        self.settle()
    }

    /// The middle of a control.
    #[track_caller]
    pub fn at(&self, name: &str) -> Pos2 {
        self.find(name).rect().center()
    }

    #[track_caller]
    pub fn hover(&mut self, name: &str) -> &mut Self {
        self.find(name).hover();
        self.settle()
    }

    #[track_caller]
    pub fn focus(&mut self, name: &str) -> &mut Self {
        self.find(name).focus();
        self.settle()
    }

    /// The name of the control that has the keyboard.
    pub fn focused(&self) -> Option<String> {
        self.controls().iter().find(|node| node.is_focused()).map(name_of)
    }

    /// Presses Tab until a control whose name holds `name` has the keyboard.
    #[track_caller]
    pub fn tab_to(&mut self, name: &str) -> &mut Self {
        for _ in 0..400 {
            if self.focused().is_some_and(|focused| focused.contains(name)) {
                return self;
            }
            self.key(Key::Tab);
        }
        panic!("Tab never reaches {name:?}");
    }

    /// Replaces the text of a field, which keeps the keyboard.
    #[track_caller]
    pub fn type_in(&mut self, name: &str, text: &str) -> &mut Self {
        self.focus(name);
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        if text.is_empty() {
            return self.key(Key::Backspace);
        }
        self.harness.event(Event::Paste(text.to_owned()));
        self.settle()
    }

    /// The text in a field, or the choice of a drop-down.
    #[track_caller]
    pub fn value(&self, name: &str) -> String {
        self.find(name).value().unwrap_or_default()
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.key_with(Modifiers::NONE, key)
    }

    pub fn key_with(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle()
    }

    /// Turns the wheel with the pointer at `pos`. Positive goes down.
    pub fn scroll(&mut self, pos: Pos2, points: f32) -> &mut Self {
        self.turn_wheel(pos, points).settle()
    }

    /// Queues the events of [`Window::scroll`].
    pub fn turn_wheel(&mut self, pos: Pos2, points: f32) -> &mut Self {
        self.harness.hover_at(pos);
        let (unit, phase) = (egui::MouseWheelUnit::Point, egui::TouchPhase::Move);
        self.harness.event(Event::MouseWheel {
            source: egui::MouseWheelSource::Wheel,
            unit,
            delta: vec2(0.0, -points),
            phase,
            modifiers: Modifiers::NONE,
        });
        self
    }

    /// Every name and value in the tree.
    pub fn texts(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        nodes
            .filter(|node| node.role() != Role::TextRun)
            .flat_map(|node| [node.label(), node.value()])
            .flatten()
            .collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "{text:?} is not among {:#?}", self.texts());
        self
    }

    #[track_caller]
    pub fn expect_no(&mut self, text: &str) -> &mut Self {
        assert!(!self.shows(text), "{text:?} is among {:#?}", self.texts());
        self
    }
}

pub fn name_of(node: &Node<'_>) -> String {
    node.accesskit_node().label().unwrap_or_default()
}
