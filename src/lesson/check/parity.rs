//! Holds the two languages to the same lessons, widgets, exercises and claims.

use std::collections::BTreeMap;

use crate::lesson::{Block, Claim, Edition, Fault, Kind, Lesson, Target};
use crate::msg;
use crate::text::excerpt;

pub(super) fn compare(first: &Edition, second: &Edition) -> Vec<Fault> {
    let mut faults = missing_from(first, second);
    faults.extend(missing_from(second, first));
    for (one, other) in second.pages().filter_map(|one| Some((one, twin(one, first)?))) {
        // A block that could not be read has been reported, and would only show up again as a difference.
        if one.faults.is_empty() && other.faults.is_empty() {
            let shared =
                [one, other].map(|Lesson { front, .. }| (front.picture, front.practice, &front.introduces));
            if shared[0] != shared[1] {
                faults.push(Fault::new(
                    &one.file.name,
                    1,
                    msg!("lesson-front-differs", other = &other.file.name),
                ));
            }
            faults.extend(outlines(one, other));
            faults.extend(claims_missing_from(one, other));
            faults.extend(claims_missing_from(other, one));
        }
    }
    faults
}

fn twin<'a>(lesson: &Lesson, edition: &'a Edition) -> Option<&'a Lesson> {
    edition.pages().find(|twin| twin.id == lesson.id && twin.number == lesson.number)
}

/// The lessons and terms of `edition` that `other` lacks.
fn missing_from(edition: &Edition, other: &Edition) -> Vec<Fault> {
    let lessons = edition.pages().filter(|lesson| twin(lesson, other).is_none()).map(|lesson| {
        Fault::new(&lesson.file.name, 1, msg!("lesson-only-here", number = lesson.number, id = &lesson.id))
    });
    let glossary = edition.glossary.as_ref().map_or("", |file| &file.name);
    let terms = edition.terms.iter().filter(|term| other.term(&term.id).is_none());
    let terms =
        terms.map(|term| Fault::new(glossary, term.line, msg!("lesson-term-only-here", id = &term.id)));
    lessons.chain(terms).collect()
}

/// Compares headings and widgets in order, up to the first that has no counterpart.
fn outlines(lesson: &Lesson, other: &Lesson) -> Vec<Fault> {
    let (ours, theirs) = (outline(lesson), outline(other));
    let mut faults = Vec::new();
    for index in 0..ours.len().max(theirs.len()) {
        let line_in =
            |outline: &[&Block]| outline.get(index).or(outline.last()).map_or(1, |block| block.line);
        let there = format!("{}:{}", other.file.name, line_in(&theirs));
        let mut fault = |message| faults.push(Fault::new(&lesson.file.name, line_in(&ours), message));
        match (ours.get(index).map(|block| block.embed()), theirs.get(index).map(|block| block.embed())) {
            (Some(None), Some(None)) => {}
            (Some(Some(one)), Some(Some(twin))) if one.name() == twin.name() => {
                let help = [one, twin].map(|embed| (embed.frame.hints.len(), embed.frame.solution.is_some()));
                if one.signature != twin.signature || help[0] != help[1] {
                    fault(msg!("lesson-widget-differs", other = there));
                }
            }
            _ => {
                fault(msg!("lesson-outline-differs", other = there));
                break;
            }
        }
    }
    faults
}

fn outline(lesson: &Lesson) -> Vec<&Block> {
    Block::walk(&lesson.blocks)
        .filter(|block| matches!(block.kind, Kind::Heading { .. } | Kind::Widget(_)))
        .collect()
}

fn claims_missing_from(lesson: &Lesson, other: &Lesson) -> Vec<Fault> {
    let theirs = claims(other);
    let lone = claims(lesson).into_iter().filter(|(claim, _)| !theirs.contains_key(claim));
    lone.map(|((position, _), line)| {
        let message = msg!("lesson-claim-only-here", other = &other.file.name, position = excerpt(position));
        Fault::new(&lesson.file.name, line, message)
    })
    .collect()
}

/// Each claim about a position, with a line that makes it.
fn claims(lesson: &Lesson) -> BTreeMap<(&str, &Claim), usize> {
    let mut claims = BTreeMap::new();
    for link in Block::walk(&lesson.blocks).flat_map(Block::inlines).flat_map(|inline| inline.links()) {
        if let Target::Position(chip) = &link.target {
            claims.extend(chip.claims.iter().map(|claim| ((chip.position.as_str(), claim), link.line)));
        }
    }
    claims
}
