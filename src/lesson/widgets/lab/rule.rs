//! A small rule lab, which may set the task of writing a game's moves and finding its formula.

use serde::Deserialize;

use super::modest;
use crate::games::rule::UNNAMED;
use crate::lab::guess::{self, Finding};
use crate::lab::{Compiled, Explanation, Extent, LabInput, Survey};
use crate::lesson::widgets::{Exercise, Setting, Widget};
use crate::msg;
use crate::text::{Message, all_of};
use crate::theory::{Error, Game, GameRef, Result, Work};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    script: String,
    #[serde(default)]
    guess: String,
    to: Option<u64>,
    plot: Option<bool>,
    answer: Option<String>,
    answer_script: Option<String>,
}

pub struct RuleLab {
    pub input: LabInput,
    pub has_plot: bool,
    pub task: Option<Task>,
    /// Whether the task includes writing the moves.
    pub needs_script: bool,
    first: Compiled,
    solved: bool,
}

/// The learner's script must give this game's values, and the guess must say as much as the answer does.
#[derive(Clone)]
pub struct Task {
    game: GameRef,
    extent: Extent,
    answer: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    OtherGame(Message),
    NoFormula,
    OnlyWinners,
    /// The guess fits the table, but not this pile beyond it.
    FailsAt(u64),
    Solved,
}

fn compile(script: &str, work: &Work) -> Result<Compiled> {
    Ok(Compiled::new(UNNAMED, script, None, work)??)
}

impl RuleLab {
    pub fn build(parameters: Parameters, setting: &Setting<'_>) -> Result<Self> {
        let Parameters { script, guess, to, plot, answer, answer_script } = parameters;
        let needs_script = answer_script.is_some();
        if needs_script && answer.is_none() {
            return Err(Error::input(msg!("lab-widget-no-answer")));
        }
        let first = compile(&script, setting.work)?;
        let Compiled { game, form } =
            answer_script.map_or(Ok(first.clone()), |text| compile(&text, setting.work))?;
        let extent = modest(Extent { form, last: to.unwrap_or(form.usual_extent().last.min(100)) })?;
        let mut input = LabInput::new(script.trim_end());
        (input.guess, input.form) = (guess, answer.is_some().then_some(form));
        input.set_extent(extent);
        let task = answer.map(|answer| Task { game, extent, answer });
        Ok(Self { input, has_plot: plot.unwrap_or(true), task, needs_script, first, solved: false })
    }

    /// Once solved it stays so, and the learner may go on experimenting.
    pub fn accept(&mut self, judgement: &Judgement) {
        self.solved |= *judgement == Judgement::Solved;
    }
}

impl Widget for RuleLab {
    fn check(&self, work: &Work) -> Result<()> {
        let Compiled { game, form } = &self.first;
        Survey::new(game, self.input.extent(self.input.form.unwrap_or(*form)), work)?;
        let Some(task) = &self.task else { return Ok(()) };
        let finding = guess::test(&*task.game, task.extent, &task.answer, work)?;
        if let Finding::Wrong { .. } = finding {
            return Err(Error::input(msg!("lab-widget-bad-answer", finding = finding.sentence(&*task.game))));
        }
        match task.judge(&**game, &self.input.guess, work)? {
            Judgement::Solved => Err(Error::input(msg!("lab-widget-starts-solved"))),
            _ => Ok(()),
        }
    }

    fn exercise(&self) -> Option<Exercise> {
        let label = if self.needs_script { msg!("lab-task") } else { msg!("lab-task-formula") };
        self.task.as_ref().map(|_| Exercise::new(label, self.solved))
    }

    fn help(&self) -> Vec<Message> {
        let help = |task: &Task| [msg!("lab-task-hint"), msg!("lab-task-answer", answer = &task.answer)];
        self.task.iter().flat_map(help).collect()
    }
}

impl Task {
    pub fn judge(&self, written: &dyn Game, guess: &str, work: &Work) -> Result<Judgement> {
        for part in (0..self.extent.count()).map(|index| self.extent.part(index)) {
            let value = written.value(&part, work)?;
            if value != self.game.value(&part, work)? {
                let truth = Explanation::of(&*self.game, &part, work)?;
                let position = self.game.label(&part);
                let said =
                    msg!("lab-task-other-game", position = &position, value = value, truth = truth.value);
                let targets = all_of(truth.reached.iter().map(|reached| reached.label(&*self.game)));
                return Ok(Judgement::OtherGame(said.then(match truth.reached.len() {
                    0 => msg!("lab-task-no-move", position = position),
                    _ => msg!("lab-task-moves", position = position, targets = targets),
                })));
            }
        }
        let test = |guess| guess::test(&*self.game, self.extent, guess, work);
        let needs_values = matches!(test(&self.answer)?, Finding::Holds { of_values: true, .. });
        match test(guess) {
            Ok(Finding::Holds { of_values: false, .. }) if needs_values => Ok(Judgement::OnlyWinners),
            Ok(Finding::Holds { .. }) => {
                let miss = guess::later_miss(&*self.game, self.extent, [guess, &self.answer], work)?;
                Ok(miss.map_or(Judgement::Solved, Judgement::FailsAt))
            }
            // The guess has its own place for its errors.
            _ => work.check().map(|()| Judgement::NoFormula),
        }
    }
}
