//! A board to edit or to play on, with the answers that the lesson chooses to show.

use fastrand::Rng;
use serde::Deserialize;

use super::{Setting, Task, Tool, Widget};
use crate::msg;
use crate::play::line::Line;
use crate::play::{Opponent, Session, Setup, random_like};
use crate::theory::opponent::Level;
use crate::theory::{Error, Position, Result, Work};

/// Something that the solver knows, and a widget may show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Verdict,
    Values,
    Xor,
    Moves,
}

const ALL_ANSWERS: [Answer; 4] = [Answer::Verdict, Answer::Values, Answer::Xor, Answer::Moves];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Editing {
    position: String,
    show: Option<Vec<Answer>>,
    edit: Option<bool>,
    #[serde(default)]
    fixed: bool,
    #[serde(default)]
    misere_switch: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Playing {
    position: String,
    first: Option<First>,
    choose: Option<bool>,
    #[serde(default)]
    level: Level,
    #[serde(default)]
    show: Vec<Answer>,
    #[serde(default)]
    reveal: bool,
    #[serde(default)]
    random: bool,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum First {
    You,
    Computer,
}

pub struct GameBoard {
    pub session: Session,
    pub controls: Controls,
    /// Whether a game has been played to its end.
    pub has_ended: bool,
    shown: Vec<Answer>,
}

#[derive(Default)]
pub struct Controls {
    pub is_locked: bool,
    /// Whether piles cannot be added or removed.
    pub is_fixed: bool,
    pub misere_switch: bool,
    pub who_starts: bool,
    pub random: bool,
    /// The state of the switch that shows every answer, if there is one.
    pub revealed: Option<bool>,
}

impl GameBoard {
    pub fn editing(
        Editing { position, show, edit, fixed, misere_switch }: Editing,
        setting: &Setting<'_>,
    ) -> Result<Self> {
        Ok(Self {
            session: Session::new(setting.position(&position)?),
            controls: Controls {
                is_locked: edit == Some(false),
                is_fixed: fixed,
                misere_switch,
                ..Controls::default()
            },
            has_ended: false,
            shown: show.unwrap_or_else(|| ALL_ANSWERS.into()),
        })
    }

    pub fn playing(parameters: Playing, setting: &Setting<'_>) -> Result<Self> {
        let Playing { position, first, choose, level, show, reveal, random } = parameters;
        let setup = Setup { opponent: Opponent::Computer(level), you_start: first != Some(First::Computer) };
        let (who_starts, revealed) = (choose != Some(false), reveal.then_some(false));
        let controls = Controls { who_starts, random, revealed, ..Controls::default() };
        Ok(Self {
            session: Session::playing(setting.position(&position)?, setup),
            controls,
            has_ended: false,
            shown: show,
        })
    }

    /// With no choice of who starts, and no answers.
    pub fn against_computer(position: Position) -> Self {
        Self {
            session: Session::against_computer(position),
            controls: Controls::default(),
            has_ended: false,
            shown: Vec::new(),
        }
    }

    pub fn shown(&self) -> &[Answer] {
        if self.controls.revealed == Some(true) { &ALL_ANSWERS } else { &self.shown }
    }

    pub fn may_show_answers(&self) -> bool {
        self.controls.revealed.is_some() || !self.shown.is_empty()
    }

    pub fn deal(&mut self, setup: Setup, rng: &mut Rng) {
        self.session.restart(setup);
        self.session.set(random_like(self.session.position(), rng));
    }
}

impl Widget for GameBoard {
    fn task(&self) -> Option<Task> {
        self.session.setup().map(|_| Task::game(self.has_ended))
    }

    fn check(&self, work: &Work) -> Result<()> {
        if self.session.setup().is_some() && self.session.position().is_over(work)? {
            return Err(Error::input(msg!("play-already-over")));
        }
        self.session.position().solve(work).map(drop)
    }

    fn position(&self) -> Option<String> {
        Line::for_link(self.session.position())
    }

    fn opens_in(&self) -> &'static [Tool] {
        let can_trace = self.session.setup().is_none() && !self.session.position().misere;
        if can_trace { &[Tool::Playground, Tool::Tracer] } else { &[Tool::Playground] }
    }
}
