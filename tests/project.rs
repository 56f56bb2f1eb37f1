//! What holds across the source: the catalogues agree with it, and imports go one way.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_bundle::FluentResource;
use nimlab::text::{Language, Message, all_of, grouped, sources};
use nimlab::{msg, tr};

fn source_files(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match std::fs::read_to_string(&path) {
        Ok(text) => vec![(path, text)],
        Err(_) => source_files(&path),
    };
    paths.flat_map(read).collect()
}

/// The word that follows each `mark`.
fn words_after<'a>(text: &'a str, mark: &'a str) -> impl Iterator<Item = &'a str> {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    text.split(mark).skip(1).filter_map(move |rest| rest.split(|c| !is_in_word(c)).next())
}

/// Each key of a language, with the variables that its message uses.
fn catalogue(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::new();
    for (file, source) in sources(language) {
        assert!(FluentResource::try_new(source.to_owned()).is_ok(), "{file} has a syntax error");
        let mut key = "";
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if let Some((start, _)) = line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic))
            {
                key = start;
                assert!(messages.insert(key, BTreeSet::new()).is_none(), "{file} repeats {key}");
            }
            messages.entry(key).and_modify(|variables| variables.extend(words_after(line, "{ $")));
        }
    }
    messages
}

#[test]
fn the_catalogues_hold_exactly_the_keys_that_the_source_uses() {
    let files = source_files(Path::new("src"));
    let code =
        files.iter().flat_map(|(_, text)| text.lines()).map(str::trim).filter(|line| !line.starts_with("//"));
    let code = code.collect::<String>().replace("str!(", "");
    let used: BTreeSet<&str> = words_after(&code, "msg!(\"").chain(words_after(&code, "tr!(\"")).collect();
    for language in Language::ALL {
        let keys: BTreeSet<&str> = catalogue(language).into_keys().collect();
        let (missing, unused): (Vec<_>, Vec<_>) =
            (used.difference(&keys).collect(), keys.difference(&used).collect());
        assert!(
            missing.is_empty() && unused.is_empty(),
            "{language:?}: missing {missing:?}, unused {unused:?}"
        );
    }
}

#[test]
fn a_translation_uses_no_variable_that_the_english_lacks() {
    let english = catalogue(Language::English);
    for (key, variables) in catalogue(Language::Chinese) {
        assert!(english.get(key).is_some_and(|known| variables.is_subset(known)), "{key}");
    }
}

#[test]
fn a_users_text_stays_text_in_a_message() {
    let spans = msg!("number-not", text = "**a** `b` { $c } \u{fdd0}").spans();
    assert_eq!(spans.len(), 1);
    assert_eq!(spans[0].text, "“**a** `b` { $c } ” is not a number.");
    assert_eq!(Message::verbatim(999_999_999_999_999_999_u64).to_string(), "999999999999999999");
    assert_eq!(tr!("verbatim", text = "007"), "007");
}

#[test]
fn lists_and_counts_read_well() {
    let lists = [1, 2, 3].map(|count| all_of(1..=count).to_string());
    assert_eq!(lists, ["1", "1 and 2", "1, 2 and 3"]);
    assert!(all_of(1..=2000).to_string().ends_with("11, 12 and 1,988 more"));
    assert_eq!([grouped(999), grouped(343_401)], ["999", "343,401"]);
    let share = |losing| tr!("sequence-losing-share", losing = grouped(losing), count = 512);
    assert_eq!([1, 2].map(share), ["1 of these 512 positions is P", "2 of these 512 positions are P"]);
    let take = tr!("values-take-lowers", pile = 2, from = 3, to = 1, old = 3, new = 1);
    assert_eq!(take, "Pile 2 goes from 3 to 1 stone, and its value falls from 3 to 1.");
}

#[test]
fn chinese_has_spaces_round_numbers_but_not_round_its_own_words() {
    Language::Chinese.make_current();
    let lists = [["整数", "布尔值"], ["1", "2"], ["整数", "2"], ["甲 乙", "丙"]]
        .map(|items| all_of(items).to_string());
    assert_eq!(lists, ["整数和布尔值", "1 和 2", "整数和 2", "甲 乙和丙"]);
}

#[test]
fn each_layer_uses_only_those_before_it_and_only_the_window_uses_egui() {
    const LAYERS: [&str; 14] = [
        "text", "platform", "theory", "games", "diagram", "play", "lab", "tracer", "lesson", "learner",
        "practice", "html", "ui", "cli",
    ];
    for (index, layer) in LAYERS.iter().enumerate() {
        for (path, text) in source_files(&Path::new("src").join(layer)) {
            let later = words_after(&text, "crate::").find(|used| LAYERS[index + 1..].contains(used));
            assert_eq!(later, None, "{}", path.display());
            let asks_machine = ["std::thread", "std::fs", "time::Instant", " Instant}", "rfd::"]
                .iter()
                .any(|name| text.contains(name));
            assert!(!asks_machine || ["platform", "cli"].contains(layer), "{}", path.display());
            assert!(*layer == "ui" || !text.contains("egui::"), "{}", path.display());
        }
    }
}

/// `packaging/web/never-paused.txt` relies on it.
#[test]
fn in_the_window_only_closures_take_work() {
    for (path, text) in source_files(Path::new("src/ui")) {
        let is_in_closure = |line: &str| line.contains('|');
        let named = text.lines().find(|line| line.contains(": &Work") && !is_in_closure(line));
        assert_eq!(named, None, "{}", path.display());
    }
}

/// So does it on this.
#[test]
fn of_the_learners_code_only_grading_checks_its_work() {
    let checking = source_files(Path::new("src/learner"))
        .into_iter()
        .filter(|(_, text)| words_after(text, "&").any(|word| word == "Work"));
    assert_eq!(Vec::from_iter(checking.map(|(path, _)| path)), [Path::new("src/learner/grading.rs")]);
}
