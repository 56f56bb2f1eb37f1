//! Where the learner left off.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Destination, Screen};

/// The last screen, and what each screen last showed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct LastPlace(Map<String, Value>);

impl LastPlace {
    /// A longer position would make every save slow.
    const LONGEST_POSITION: usize = 1 << 16;

    /// The `screen` of the course map, which keeps the last lesson beside it.
    const COURSE_MAP: &str = "course";

    pub fn last(&self) -> Destination {
        let id = self.get("screen").unwrap_or_default();
        match Screen::ALL.into_iter().find(|screen| screen.id() == id).unwrap_or_default() {
            Screen::Lessons if id == Self::COURSE_MAP || self.get("lesson").is_none() => {
                Destination::CourseMap
            }
            screen => screen.into(),
        }
    }

    pub fn on(&self, screen: Screen) -> Destination {
        let text = |key| self.get(key).unwrap_or_default();
        match screen {
            Screen::Lessons => Destination::Lesson { id: text("lesson"), anchor: self.get("anchor") },
            Screen::Playground => Destination::Playground(text("playground")),
            Screen::Tracer => Destination::Tracer(text("tracer")),
            Screen::Lab => screen.into(),
            Screen::Practice => Destination::Practice(self.get("skill")),
        }
    }

    pub fn visit(&mut self, place: &Destination) {
        self.set("screen", Some(place.screen().id()));
        match place {
            Destination::CourseMap => self.set("screen", Some(Self::COURSE_MAP)),
            Destination::Lesson { id, anchor } => {
                self.set("lesson", Some(id));
                self.set("anchor", anchor.as_deref());
            }
            Destination::Playground(position) | Destination::Tracer(position) => {
                if position.len() <= Self::LONGEST_POSITION {
                    self.set(place.screen().id(), Some(position));
                }
            }
            Destination::Lab(_) => {}
            Destination::Practice(skill) => self.set("skill", skill.as_deref()),
        }
    }

    /// Takes the place in the course from `other`, if it has one.
    pub fn follow(&mut self, other: &Self) {
        if let Some(lesson) = other.get("lesson") {
            self.set("lesson", Some(&lesson));
            self.set("anchor", other.get("anchor").as_deref());
        }
    }

    pub fn restart_course(&mut self) {
        self.set("lesson", None);
        self.set("anchor", None);
    }

    fn get(&self, key: &str) -> Option<String> {
        Some(self.0.get(key)?.as_str()?.to_owned())
    }

    fn set(&mut self, key: &str, text: Option<&str>) {
        match text {
            Some(text) => self.0.insert(key.to_owned(), text.into()),
            None => self.0.remove(key),
        };
    }
}
