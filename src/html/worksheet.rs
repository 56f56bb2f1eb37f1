//! One page to print, which needs no other file. The key is an appendix, so the questions look the same without it.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Medium, Writer, message};
use crate::lesson::widgets::exercises::Statements;
use crate::lesson::widgets::{Embed, Prose, Setting};
use crate::lesson::{Block, Callout, CalloutKind, Course, Image, Lesson, Target};
use crate::practice::{Drill, Skill};
use crate::text::Language;
use crate::theory::{Error, Result, Work};
use crate::tr;

const STYLE: &str = include_str!("worksheet.css");
/// A teacher's page runs no script and fetches nothing, whatever slips into it.
const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

#[derive(Clone, Copy, Default)]
pub struct Contents {
    pub has_key: bool,
    /// A lesson's text goes on to discuss what it has asked.
    pub is_questions_only: bool,
}

impl Contents {
    pub fn shows(self, embed: &Embed) -> bool {
        !self.is_questions_only || embed.frame.id.is_some()
    }
}

struct Paper<'a> {
    contents: Contents,
    course: &'a Course,
    language: Language,
    /// SVG, by the line of its widget.
    figures: &'a HashMap<usize, String>,
    questions: Cell<usize>,
    key: RefCell<Vec<Markup>>,
    error: RefCell<Option<Error>>,
}

pub fn of_lesson(
    course: &Course,
    language: Language,
    lesson: &Lesson,
    figures: &HashMap<usize, String>,
    contents: Contents,
) -> Result<String> {
    let (questions, key, error) = Default::default();
    let paper = Paper { contents, course, language, figures, questions, key, error };
    let writer = Writer::new(&paper);
    let body = match contents.is_questions_only {
        true => {
            html! { @for embed in lesson.embeds().filter(|embed| contents.shows(embed)) { (paper.figure(&writer, &lesson.id, embed)) } }
        }
        false => writer.blocks(&lesson.id, &lesson.blocks),
    };
    let above = if lesson.number > 0 { tr!("page-number", number = lesson.number) } else { String::new() };
    let page = page(language, &above, &lesson.front.title, body, contents.has_key.then(|| paper.key.take()));
    paper.error.take().map_or(Ok(page), Err)
}

/// Each drill comes with its SVG.
pub fn of_practice(skill: Skill, seed: u64, drills: &[(Drill, String)], has_key: bool) -> String {
    let numbered = || (1_usize..).zip(drills);
    let body = html! {
        @for (number, (drill, figure)) in numbered() {
            .figure.question {
                p.label { span.number { (number) } @if let Some(exercise) = drill.widget().exercise() { (exercise.label) } }
                (PreEscaped(figure))
                .room {}
            }
        }
    };
    let solution = |drill: &Drill| html! { @if let Some(words) = drill.widget().whole_solution() { p { (message(&words)) } } };
    let key =
        has_key.then(|| numbered().map(|(number, (drill, _))| answer(number, solution(drill))).collect());
    page(
        Language::current(),
        &tr!("sheet-practice", seed = seed.to_string()),
        &skill.name().to_string(),
        body,
        key,
    )
}

fn page(language: Language, above: &str, title: &str, body: Markup, key: Option<Vec<Markup>>) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(language.code()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                header { span.label { (above) } span.blank { (tr!("sheet-name")) } span.blank.short { (tr!("sheet-date")) } }
                h1 { (title) }
                (body)
                @if let Some(key) = key { section.key { h2 { (tr!("sheet-key")) } @for entry in key { (entry) } } }
            }
        }
    };
    page.0
}

fn answer(number: usize, words: Markup) -> Markup {
    html! { .answer { span.number { (number) } div { (words) } } }
}

impl Paper<'_> {
    fn or_note<T>(&self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.error.replace(Some(error))).ok()
    }
}

impl Medium for Paper<'_> {
    fn figure(&self, writer: &Writer<'_>, page: &str, embed: &Embed) -> Markup {
        let setting = Setting { sources: &self.course.sources(), work: &Work::default() };
        let Some(widget) = self.or_note(embed.build(&setting)) else { return html! {} };
        let (frame, prose) = (&embed.frame, |prose: &Prose| writer.blocks(page, embed.prose(*prose)));
        let statements = (&*widget as &dyn Any).downcast_ref::<Statements>();
        let number = widget.exercise().map(|_| self.questions.replace(self.questions.get() + 1) + 1);
        if let Some(number) = number {
            let words = html! {
                @if let Some(statements) = statements {
                    @for (index, _) in statements.all.iter().enumerate().filter(|(_, one)| one.is_sought) {
                        (writer.verdict(page, embed, statements, index))
                    }
                    @if let Some(solution) = &frame.solution { (prose(solution)) }
                } @else if let Some(solution) = &frame.solution { (prose(solution)) }
                @else if let Some(solution) = widget.whole_solution() { p { (message(&solution)) } }
                @else { p { (tr!("sheet-no-solution")) } }
            };
            self.key.borrow_mut().push(answer(number, words));
        }
        html! {
            .figure.question[number.is_some()] {
                p.label { @if let Some(number) = number { span.number { (number) } } (writer.title(embed, widget.exercise())) }
                @if let Some(prompt) = &frame.prompt { (prose(prompt)) }
                @if let Some(statements) = statements {
                    @if frame.prompt.is_none() { p { (statements.question()) } }
                    ol type=(if statements.seeks_false { "1" } else { "A" }) {
                        @for statement in &statements.all { li { (prose(&statement.text)) } }
                    }
                } @else if let Some(figure) = self.figures.get(&embed.line) { (PreEscaped(figure)) }
                @if let Some(caption) = &frame.caption { .muted { (prose(caption)) } }
                @if number.is_some() { .room {} }
                @if frame.stop_name().is_some() && !self.contents.is_questions_only { p.stop { (tr!("sheet-stop")) } }
            }
        }
    }

    /// A fold-out may hold an answer, so it goes to the key, unless it is a proof or sets an exercise.
    fn callout(&self, writer: &Writer<'_>, page: &str, callout: &Callout) -> Markup {
        let asks =
            Block::walk(&callout.body).filter_map(Block::embed).any(|embed| embed.frame.name().is_some());
        let whole = writer.callout(page, callout);
        if callout.fold.is_none() || callout.kind == CalloutKind::Proof || asks {
            return whole;
        }
        self.key.borrow_mut().push(whole);
        html! {}
    }

    fn image(&self, image: &Image) -> Markup {
        let address = self.or_note(image.data_url(&self.course.sources(), self.language));
        html! { img src=[address] alt=(image.description); }
    }

    fn address(&self, target: &Target) -> Option<String> {
        if let Target::Web(address) = target { Some(address.clone()) } else { None }
    }
}
