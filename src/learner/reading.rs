//! How far the learner has come in the lessons.

use super::progress::Change;
use super::{Destination, Learner, Screen};
use crate::lesson::{Block, Challenge, Concept, Edition, Lesson, Section, Stop};

impl Learner {
    /// How many of a lesson's stops lie behind: all up to the furthest that was answered, skipped or solved.
    pub fn stops_passed(&self, lesson: &Lesson) -> usize {
        let is_passed = |stop: &Stop| self.progress.passed.contains(&stop.key) || self.is_solved(&stop.key);
        lesson.stops.iter().rposition(is_passed).map_or(0, |last| last + 1)
    }

    pub fn has_passed(&self, lesson: &Lesson, anchor: &str) -> bool {
        lesson.find_anchor(anchor).is_some_and(|block| block < lesson.block_after(self.stops_passed(lesson)))
    }

    pub fn pass(&mut self, stop: &Stop) {
        if !self.progress.passed.contains(&stop.key) {
            self.change(Change::Pass(stop.key.clone()));
        }
    }

    pub fn shows_whole(&self, lesson: &Lesson) -> bool {
        self.progress.whole.contains(&lesson.id)
    }

    pub fn show_whole(&mut self, lesson: &Lesson, is_whole: bool) {
        self.change(Change::ShowWhole(lesson.id.clone(), is_whole));
    }

    pub fn solved_in(&self, lesson: &Lesson) -> usize {
        lesson.exercises.iter().filter(|key| self.is_solved(key)).count()
    }

    /// Whether its last stop is behind. One with no stops is read through when it is done.
    pub fn has_read(&self, lesson: &Lesson) -> bool {
        match lesson.stops.len() {
            0 => !lesson.exercises.is_empty() && self.solved_in(lesson) == lesson.exercises.len(),
            stops => self.stops_passed(lesson) == stops,
        }
    }

    pub fn has_finished(&self, lesson: &Lesson) -> bool {
        self.has_read(lesson) && self.solved_in(lesson) == lesson.exercises.len()
    }

    /// From 0 to 1, counting each stop passed and each exercise solved.
    pub fn share_done(&self, lesson: &Lesson) -> f32 {
        let done = self.stops_passed(lesson) + self.solved_in(lesson);
        done as f32 / (lesson.stops.len() + lesson.exercises.len()).max(1) as f32
    }

    /// The names of the exercises among some of a lesson's blocks that are not solved.
    pub fn unsolved<'a>(&self, lesson: &Lesson, blocks: &'a [Block]) -> impl Iterator<Item = &'a str> {
        let embeds = Block::walk(blocks).filter_map(Block::embed);
        let open = embeds.filter(|embed| lesson.exercise_key(embed).is_some_and(|key| !self.is_solved(&key)));
        open.filter_map(|embed| embed.frame.name())
    }

    /// Whether the lesson has gone past a part, and the part's exercises are solved.
    pub fn has_finished_section(&self, lesson: &Lesson, section: &Section) -> bool {
        let blocks = &lesson.blocks[section.blocks.clone()];
        let is_behind = match lesson.stops.get(self.stops_passed(lesson)) {
            Some(stop) => stop.block >= section.blocks.end,
            None if lesson.stops.is_empty() => {
                Block::walk(blocks).filter_map(Block::embed).any(|embed| embed.frame.id.is_some())
            }
            None => true,
        };
        is_behind && self.unsolved(lesson, blocks).next().is_none()
    }

    /// The lesson that was open last, or else the next one that has not been read through.
    pub fn current_lesson<'a>(&self, edition: &'a Edition) -> Option<&'a Lesson> {
        let last = self.place(Screen::Lessons);
        let is_last = |lesson: &Lesson| matches!(&last, Destination::Lesson { id, .. } if *id == lesson.id);
        let (before, onwards) =
            edition.lessons.split_at(edition.lessons.iter().position(is_last).unwrap_or(0));
        onwards.iter().chain(before).find(|lesson| !self.has_read(lesson)).or(onwards.first())
    }

    /// The first that is not solved.
    pub fn next_challenge<'a>(&self, page: &'a Lesson) -> Option<Challenge<'a>> {
        page.challenges().find(|challenge| !self.is_solved(&challenge.key))
    }

    /// The place to take a lesson up: where it was left, or else just after the last stop that was passed.
    pub fn place_in(&self, lesson: &Lesson) -> Destination {
        let block = match self.place(Screen::Lessons) {
            _ if self.has_read(lesson) => 0,
            Destination::Lesson { id, anchor: anchor @ Some(_) } if id == lesson.id => {
                return Destination::Lesson { id, anchor };
            }
            _ => lesson.block_after(self.stops_passed(lesson)),
        };
        let anchor = lesson.place_of_row(block as f32 + 1.0).anchor().filter(|_| block > 0);
        Destination::Lesson { id: lesson.id.clone(), anchor }
    }

    /// What a reader of `lesson` has yet to meet: what it and later lessons introduce, beyond the last one read.
    pub fn unmet(&self, edition: &Edition, lesson: &str) -> Vec<Concept> {
        let open =
            edition.lessons.iter().position(|other| other.id == lesson).unwrap_or(edition.lessons.len());
        let read =
            edition.lessons.iter().rposition(|lesson| self.has_read(lesson)).map_or(0, |last| last + 1);
        edition.lessons[open.max(read)..].iter().flat_map(|lesson| lesson.front.introduces.clone()).collect()
    }
}
