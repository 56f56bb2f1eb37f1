//! What the learner can choose about the window.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::text::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// In percent.
    pub zoom: u16,
    pub motion: bool,
    /// Whether the tracer shows the code and the memo too.
    pub all_panels: bool,
}

/// One choice. Saving them singly lets two running copies each change their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme(Theme),
    Language(Option<Language>),
    Zoom(u16),
    Motion(bool),
    AllPanels(bool),
}

impl Settings {
    pub const ZOOMS: [u16; 8] = [80, 90, 100, 110, 125, 150, 175, 200];

    pub fn zoomed_in(self) -> u16 {
        Self::ZOOMS.into_iter().find(|&zoom| zoom > self.zoom).unwrap_or(self.zoom)
    }

    pub fn zoomed_out(self) -> u16 {
        Self::ZOOMS.into_iter().rfind(|&zoom| zoom < self.zoom).unwrap_or(self.zoom)
    }

    pub fn choose(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::Language(language) => self.language = language,
            Setting::Zoom(zoom) => self.zoom = zoom,
            Setting::Motion(motion) => self.motion = motion,
            Setting::AllPanels(all) => self.all_panels = all,
        }
    }
}

/// The settings as the file has them. A value that this build does not know reads as the default, and is kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedSettings(pub Map<String, Value>);

impl SavedSettings {
    pub fn read(&self) -> Settings {
        let [least, .., most] = Settings::ZOOMS;
        Settings {
            theme: self.get("theme").unwrap_or_default(),
            language: self.get("language").and_then(Language::from_code),
            zoom: self.get("zoom").unwrap_or(100).clamp(least, most),
            motion: self.get("motion").unwrap_or(true),
            all_panels: self.get("all_panels").unwrap_or(false),
        }
    }

    pub fn write(&mut self, setting: Setting) {
        let (key, value) = match setting {
            Setting::Theme(theme) => ("theme", json!(theme)),
            Setting::Language(language) => ("language", json!(language.map_or("system", Language::code))),
            Setting::Zoom(zoom) => ("zoom", json!(zoom)),
            Setting::Motion(motion) => ("motion", json!(motion)),
            Setting::AllPanels(all) => ("all_panels", json!(all)),
        };
        self.0.insert(key.to_owned(), value);
    }

    fn get<'a, T: Deserialize<'a>>(&'a self, key: &str) -> Option<T> {
        T::deserialize(self.0.get(key)?).ok()
    }
}
