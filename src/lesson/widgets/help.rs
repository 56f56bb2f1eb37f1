//! Hints that come in stages and end in a worked solution.

use super::{CardKeys, Prose, Widget};
use crate::text::Message;

pub struct Hint {
    pub words: Words,
    pub is_solution: bool,
}

pub enum Words {
    Lesson(Prose),
    Widget(Message),
}

/// How much help the learner has asked for.
#[derive(Debug, Default)]
pub struct Help {
    revealed: Vec<usize>,
    /// The stage that has just been asked for, until it has been brought into view.
    pub newest: Option<usize>,
    /// The widget's own help when it was last seen.
    own: Vec<Message>,
    solved: bool,
}

impl Help {
    /// The stages for the widget's present question: the lesson's hints and solution, and the widget's own
    /// where the lesson gives none. When the widget's change, they are hidden again.
    pub fn stages(&mut self, frame: &CardKeys, widget: &dyn Widget) -> Vec<Hint> {
        let exercise = widget.exercise();
        let is_varied = exercise.as_ref().is_some_and(|task| task.varied);
        let (hints, solution) = if is_varied { (&[][..], None) } else { (&frame.hints[..], frame.solution) };
        let own = if hints.is_empty() || solution.is_none() { widget.help() } else { Vec::new() };
        let mut own_words = own.iter().cloned().map(Words::Widget);
        let solution = solution.map(Words::Lesson).or(own_words.next_back());
        let hints: Vec<Words> = if hints.is_empty() {
            own_words.collect()
        } else {
            hints.iter().copied().map(Words::Lesson).collect()
        };
        let hints = hints.into_iter().map(|words| Hint { words, is_solution: false });
        let stages: Vec<Hint> =
            hints.chain(solution.map(|words| Hint { words, is_solution: true })).collect();
        if own != self.own {
            self.revealed
                .retain(|&index| matches!(stages.get(index), Some(Hint { words: Words::Lesson(_), .. })));
        }
        (self.own, self.solved) = (own, exercise.is_some_and(|task| task.solved));
        stages
    }

    pub fn shows(&self, stage: usize) -> bool {
        self.revealed.contains(&stage)
    }

    pub fn shows_solution(&self, stages: &[Hint]) -> bool {
        stages.iter().enumerate().any(|(index, stage)| stage.is_solution && self.shows(index))
    }

    /// The stage that is offered next. Once the exercise is solved, that is only the solution.
    pub fn next(&self, stages: &[Hint]) -> Option<usize> {
        (0..stages.len()).find(|&stage| !self.shows(stage) && (stages[stage].is_solution || !self.solved))
    }

    pub fn reveal_next(&mut self, stages: &[Hint]) {
        self.newest = self.next(stages);
        self.revealed.extend(self.newest);
    }
}
