//! The tracer in a lesson.

use serde::Deserialize;

use crate::lesson::widgets::{Setting, Task, Tool, Widget};
use crate::theory::trace::{Approach, Trace};
use crate::theory::{Position, Result, Work};
use crate::tracer::Player;
use crate::tracer::listing::{CodeLanguage, Tab};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    position: String,
    #[serde(default)]
    approach: Approach,
    #[serde(default)]
    ask: bool,
    #[serde(default)]
    code: bool,
    #[serde(default)]
    words: bool,
}

pub struct CompactTracer {
    pub position: Position,
    pub approach: Approach,
    /// The tab that the code panel starts on, if there is such a panel.
    pub code: Option<Tab>,
    pub player: Player,
    pub has_ended: bool,
}

impl CompactTracer {
    pub fn build(parameters: Parameters, setting: &Setting<'_>) -> Result<Self> {
        let Parameters { position, approach, ask, code, words } = parameters;
        let mut player = Player::default();
        player.asks = ask;
        Ok(Self {
            position: setting.position(&position)?,
            approach,
            code: if words { Some(Tab::Words) } else { code.then_some(Tab::Code(CodeLanguage::Cpp)) },
            player,
            has_ended: false,
        })
    }
}

impl Widget for CompactTracer {
    fn task(&self) -> Option<Task> {
        Some(Task::steps(self.has_ended))
    }

    fn check(&self, work: &Work) -> Result<()> {
        Trace::record(&self.position, self.approach, work)?.cut().cloned().map_or(Ok(()), Err)
    }

    fn position(&self) -> Option<String> {
        Some(self.position.to_string())
    }

    fn opens_in(&self) -> &'static [Tool] {
        &[Tool::Tracer]
    }
}
