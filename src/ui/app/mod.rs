//! The shell round the screens: the top bar, the history, the settings and the window itself.

mod address;
#[cfg(target_family = "wasm")]
mod canvas;
mod class;
mod command;
#[cfg(not(target_family = "wasm"))]
mod geometry;
mod presenting;
mod progress;
mod settings;
mod sheet;
#[cfg(target_os = "linux")]
mod system_theme;
mod top_bar;
#[cfg(not(target_family = "wasm"))]
mod window;

use std::path::PathBuf;

use address::Address;
#[cfg(target_family = "wasm")]
pub use canvas::run;
use command::Command;
use eframe::egui::{CentralPanel, Context, Event, Frame, ThemePreference, Ui};
#[cfg(feature = "no-console")]
pub use window::main_without_console;
#[cfg(not(target_family = "wasm"))]
pub use window::run;

use super::kit;
use super::screens::{Screens, Shared};
use crate::learner::{Destination, History, Learner, Screen, Setting, Settings, Theme};
use crate::platform::AddressBar;
use crate::text::{Language, Message};
use crate::theory::Budget;

/// How to start. Whatever is `None` comes from the learner's last visit or from the system.
#[derive(Default)]
pub struct Launch {
    pub start: Option<Destination>,
    /// A pack to open.
    pub course: Option<PathBuf>,
    /// Like `theme`, for this run only.
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    pub lessons_folder: Option<PathBuf>,
    pub data_folder: Option<PathBuf>,
    pub budget: Budget,
    /// In a browser. It keeps the history, and says where to start.
    pub address_bar: Option<Box<dyn AddressBar>>,
}

pub struct App {
    shared: Shared,
    screens: Screens,
    screen: Screen,
    history: History,
    address: Option<Address>,
    /// What came of the last link or course that was opened or asked for.
    notice: Option<Notice>,
    /// A link in a lesson led here, so the top bar offers the way back.
    left_a_lesson: bool,
    /// The saved settings with the command line's on top. Another running copy does not change them.
    settings: Settings,
    system_language: Language,
    dialog: Option<Dialog>,
    transfer: progress::Transfer,
    class: class::Class,
    presentation: Option<presenting::Presentation>,
    dismissed: Vec<Message>,
    saved_place: Option<Destination>,
    /// That of the last frame, which a new setting reaches a frame later.
    drawn_zoom: f32,
}

#[derive(Clone)]
struct Notice {
    message: Message,
    is_good: bool,
}

impl Notice {
    fn warning(message: Message) -> Self {
        Self { message, is_good: false }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialog {
    Settings,
    Shortcuts,
}

impl App {
    pub fn new(ctx: &Context, launch: Launch) -> Self {
        kit::install(ctx);
        kit::set_first_budget(ctx, launch.budget);
        // Zoom is one of our settings, with our own keys.
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let window = ctx.clone();
        let learner = launch
            .data_folder
            .map(|folder| Learner::open(folder, move || window.request_repaint()))
            .unwrap_or_default();
        let saved = learner.settings();
        // A teacher who previews a folder wants to see a lesson.
        let last =
            if launch.lessons_folder.is_some() { Screen::Lessons.into() } else { learner.last_place() };
        let start = launch.start.unwrap_or(last);
        let mut app = Self {
            shared: Shared {
                learner,
                lessons_folder: launch.lessons_folder,
                unmet: Vec::new(),
                errand: None,
            },
            screens: Screens::default(),
            screen: start.screen(),
            history: History::default(),
            address: launch.address_bar.map(Address::new),
            notice: None,
            left_a_lesson: false,
            settings: Settings {
                theme: launch.theme.unwrap_or(saved.theme),
                language: launch.language.or(saved.language),
                ..saved
            },
            system_language: Language::of_system(),
            dialog: None,
            transfer: progress::Transfer::default(),
            class: class::Class::default(),
            presentation: None,
            dismissed: Vec::new(),
            saved_place: None,
            drawn_zoom: 1.0,
        };
        app.adopt_settings(ctx, app.settings);
        let start = app.take_arrival(ctx, true).unwrap_or(start);
        app.screen = start.screen();
        app.screens.open(ctx, &mut app.shared, &start);
        if let Some(path) = launch.course {
            app.class.open_course(ctx, path);
        }
        app
    }

    #[cfg(feature = "internals")]
    pub fn learner(&mut self) -> &mut Learner {
        &mut self.shared.learner
    }

    /// What the window shows.
    pub fn here(&self) -> Destination {
        self.screens.here(self.screen).unwrap_or_else(|| self.screen.into())
    }

    pub fn choose(&mut self, ctx: &Context, setting: Setting) {
        self.settings.choose(setting);
        self.shared.learner.set(setting);
        self.apply_settings(ctx);
        if let Setting::Motion(motion) = setting {
            kit::motion::set_enabled(ctx, motion);
        }
        ctx.request_repaint();
    }

    fn adopt_settings(&mut self, ctx: &Context, settings: Settings) {
        self.settings = settings;
        self.apply_settings(ctx);
        kit::motion::set_enabled(ctx, settings.motion);
    }

    fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    fn apply_settings(&self, ctx: &Context) {
        self.language().make_current();
        kit::font::install(ctx, self.language());
        ctx.set_zoom_factor(f32::from(self.settings.zoom) / 100.0);
        ctx.set_theme(match self.settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
    }

    fn go(&mut self, ctx: &Context, destination: &Destination) {
        let here = self.here();
        self.screen = destination.screen();
        self.screens.open(ctx, &mut self.shared, destination);
        let stayed =
            self.screen == here.screen() && (*destination == here || *destination == self.screen.into());
        if !stayed {
            self.history.leave(here);
            self.notice = None;
            self.address.iter_mut().for_each(|address| address.add_entry(destination));
        }
        ctx.request_repaint();
    }

    /// Even if the same words have been dismissed before.
    fn notify(&mut self, ctx: &Context, notice: Message, is_good: bool) {
        self.dismissed.retain(|dismissed| *dismissed != notice);
        self.notice = Some(Notice { message: notice, is_good });
        ctx.request_repaint();
    }

    fn travel(&mut self, ctx: &Context, step: impl FnOnce(&mut History, Destination) -> Option<Destination>) {
        let here = self.here();
        if let Some(place) = step(&mut self.history, here) {
            self.return_to(ctx, &place);
        }
    }

    /// A screen that still shows the place is left exactly as it is.
    fn return_to(&mut self, ctx: &Context, place: &Destination) {
        self.screen = place.screen();
        if self.screens.here(self.screen).as_ref() != Some(place) || self.screens.is_reading(self.screen) {
            self.screens.open(ctx, &mut self.shared, place);
        }
        ctx.request_repaint();
    }

    fn follow_link(&mut self, ctx: &Context) {
        if let Some(destination) = kit::take_navigation(ctx) {
            self.left_a_lesson |= self.screen == Screen::Lessons;
            if self.screen == Screen::Lessons {
                self.shared.unmet = self.screens.unmet(&self.shared.learner);
            }
            self.go(ctx, &destination);
            self.shared.unmet.clear();
        }
        self.left_a_lesson &= self.screen != Screen::Lessons;
    }

    fn save_place(&mut self) {
        let here = self.here();
        if self.saved_place.as_ref() != Some(&here) {
            self.saved_place = Some(here.clone());
            self.shared.learner.set_place(here);
        }
    }

    fn show_screen(&mut self, ui: &mut Ui) {
        if let Some(command) = self.top_bar(ui) {
            self.obey(ui, command);
        }
        self.show_notice(ui);
        CentralPanel::default().frame(Frame::new().fill(kit::palette(ui).page)).show(ui, |ui| {
            ui.push_id(self.screen, |ui| self.screens.show(ui, &mut self.shared, self.screen));
        });
    }

    fn show_dialog(&mut self, ctx: &Context) {
        let Some(dialog) = self.dialog else { return };
        let stays_open = match dialog {
            Dialog::Settings => self.show_settings(ctx),
            Dialog::Shortcuts => sheet::show(ctx, self.screen, self.address.is_some()),
        };
        if !stays_open && self.dialog == Some(dialog) {
            self.dialog = None;
            self.transfer.forget();
            ctx.request_repaint();
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.language().make_current();
        if ui.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.shared.learner.look_for_changes();
        }
        kit::font::follow(ui, self.language());
        self.follow_address(ui);
        self.drawn_zoom = ui.zoom_factor();
        self.shared.learner.refresh();
        self.finish_transfer(ui);
        if let Some(command) = Command::pressed(ui, self.address.is_some()) {
            self.obey(ui, command);
        }
        if self.presentation.is_some() {
            self.present(ui)
        } else {
            self.show_screen(ui)
        }
        self.show_dialog(ui);
        self.carry_on_transfer(ui);
        self.serve_class(ui);
        kit::finish_returning_focus(ui);
        self.save_place();
        self.follow_link(ui);
        self.show_address();
    }

    #[cfg(not(target_family = "wasm"))]
    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        geometry::mend(storage, self.drawn_zoom, self.presentation.is_some());
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        // macOS ends the process without dropping the app.
        self.shared.learner.flush();
    }

    /// eframe's storage is not safe enough for anything but the window's size and place.
    fn persist_egui_memory(&self) -> bool {
        false
    }
}
