//! The places in the app that a link, a command or the history can lead to.

use std::path::PathBuf;

use crate::msg;
use crate::text::Message;

/// An empty lesson ID or position means whatever that screen already shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    CourseMap,
    /// The anchor is a heading's or an exercise's ID, or a place that the lessons screen named itself.
    Lesson {
        id: String,
        anchor: Option<String>,
    },
    /// A position, in the notation.
    Playground(String),
    Tracer(String),
    Lab(LabSource),
    /// The ID of a skill to drill.
    Practice(Option<String>),
}

/// What the rule lab's editor opens with.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum LabSource {
    #[default]
    Draft,
    File(PathBuf),
    /// A rule of the gallery, by name.
    Example(String),
    Text(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Lessons,
    Playground,
    Tracer,
    Lab,
    Practice,
}

impl Destination {
    /// In place of a skill, the overview of them all.
    pub const ALL_SKILLS: &str = "all";

    pub fn lesson(id: impl Into<String>) -> Self {
        Self::Lesson { id: id.into(), anchor: None }
    }

    pub fn screen(&self) -> Screen {
        match self {
            Self::CourseMap | Self::Lesson { .. } => Screen::Lessons,
            Self::Playground(_) => Screen::Playground,
            Self::Tracer(_) => Screen::Tracer,
            Self::Lab(_) => Screen::Lab,
            Self::Practice(_) => Screen::Practice,
        }
    }
}

impl From<Screen> for Destination {
    /// The screen as it was left.
    fn from(screen: Screen) -> Self {
        match screen {
            Screen::Lessons => Self::lesson(""),
            Screen::Playground => Self::Playground(String::new()),
            Screen::Tracer => Self::Tracer(String::new()),
            Screen::Lab => Self::Lab(LabSource::Draft),
            Screen::Practice => Self::Practice(None),
        }
    }
}

impl Screen {
    pub const ALL: [Self; 5] = [Self::Lessons, Self::Playground, Self::Tracer, Self::Lab, Self::Practice];

    pub fn name(self) -> Message {
        match self {
            Self::Lessons => msg!("app-lessons"),
            Self::Playground => msg!("app-playground"),
            Self::Tracer => msg!("app-tracer"),
            Self::Lab => msg!("app-lab"),
            Self::Practice => msg!("app-practice"),
        }
    }

    /// Its name in `progress.json`.
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Lessons => "lessons",
            Self::Playground => "playground",
            Self::Tracer => "tracer",
            Self::Lab => "lab",
            Self::Practice => "practice",
        }
    }
}
