//! What must hold for every registered widget.

use std::collections::HashSet;

use nimlab::lesson::widgets::{Build, Setting, registry};

use super::faults_of;

/// The fenced examples of each widget in the manual.
pub fn documented_examples() -> Vec<(&'static str, Vec<String>)> {
    let pages = std::fs::read_dir("docs/widgets")
        .unwrap()
        .map(|page| std::fs::read_to_string(page.unwrap().path()).unwrap());
    let pages = pages.collect::<String>().replace('\r', "");
    let examples = |name| {
        let fence = format!("```widget {name}\n");
        let bodies = pages.split(&fence).skip(1).filter_map(|rest| rest.split("```").next());
        (name, bodies.map(|body| format!("{fence}{body}```\n")).collect())
    };
    registry().iter().map(|entry| examples(entry.name)).collect()
}

#[test]
fn names_are_unique() {
    let mut seen = HashSet::new();
    for entry in registry() {
        assert!(seen.insert(entry.name), "{} is registered twice", entry.name);
    }
}

#[test]
fn every_widget_has_a_documented_example_that_passes_the_checker() {
    for (name, examples) in documented_examples() {
        assert!(!examples.is_empty(), "docs/widgets has no example of {name}");
        for example in examples {
            assert_eq!(faults_of(&example), [""; 0], "{example}");
        }
    }
}

#[test]
fn every_widget_refuses_a_key_that_it_does_not_know() {
    for (name, examples) in documented_examples() {
        let example = examples[0].replacen('\n', "\nno_such_key = 1\n", 1);
        let faults = faults_of(&example);
        assert!(
            faults.len() == 1 && faults[0].contains(":5: There is no key no_such_key"),
            "{name}: {faults:?}"
        );
    }
}

pub fn try_build<Keys: serde::de::DeserializeOwned, W>(
    build: Build<Keys, W>,
    keys: &str,
) -> nimlab::theory::Result<W> {
    build(toml::from_str(keys).unwrap(), &Setting { sources: &Default::default(), work: &Default::default() })
}

pub fn build<Keys: serde::de::DeserializeOwned, W>(build: Build<Keys, W>, keys: &str) -> W {
    try_build(build, keys).unwrap_or_else(|error| panic!("{keys}: {error}"))
}
