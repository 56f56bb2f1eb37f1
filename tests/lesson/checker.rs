//! Each kind of fault is caught, at its file and line.

use nimlab::lesson::{Course, check};
use nimlab::theory::Work;
use tempfile::TempDir;

use super::{FRONT, faults_in, faults_of, sample_course, write};
use crate::cli::nimlab;

#[track_caller]
fn is_the_only_fault(faults: &[String], place: &str, words: &str) {
    let is_right =
        matches!(faults, [fault] if fault.starts_with(&format!("{place}: ")) && fault.contains(words));
    assert!(is_right, "expected {words:?} at {place}, and got {faults:#?}");
}

/// Each case is a lesson's text, the line in that text of its one fault, and words of the message.
#[track_caller]
fn are_caught(cases: &[(&str, usize, &str)]) {
    for (markdown, line, words) in cases {
        is_the_only_fault(&faults_of(markdown), &format!("en/01-sample.md:{}", line + 3), words);
    }
}

#[test]
fn the_built_in_course_and_the_sample_pass() {
    for course in [&*Course::built_in(), &Course::in_folder(&sample_course())] {
        let faults = check::course(course, &Work::default()).unwrap();
        assert!(faults.is_empty(), "{:#?}", faults.iter().map(ToString::to_string).collect::<Vec<_>>());
    }
}

#[test]
fn bad_markup_is_caught() {
    are_caught(&[
        ("fine\n$\\opluss$", 2, "There is no command \\opluss"),
        ("\n$$\\frac{1}$$", 2, "cannot be set"),
        ("| a |\n|---|\n| $x^$ |", 3, "cannot be set"),
        ("a $x $ b", 1, "opens no formula"),
        ("好\n**注意：**后手", 2, "keep punctuation outside"),
        ("> [!WARNING] Hot", 1, "no call-out WARNING"),
        ("![stones](a.png)", 1, "a.png"),
        ("<div>x</div>", 1, "HTML"),
        ("fine\n\nrare 𠮷", 3, "U+20BB7"),
        ("## A {#a}\n\n## B {#a}", 3, "already used at en/01-sample.md:4"),
    ]);
    assert_eq!(faults_of(r"**注意**：后手, \*\*, \$5 and `a ** b`"), [""; 0]);
}

#[test]
fn bad_links_are_caught() {
    are_caught(&[
        ("[x](lesson:nowhere)", 1, "no lesson nowhere"),
        ("[x](lesson:sample#gone)", 1, "no heading or exercise gone"),
        ("[x](#gone)", 1, "no heading or exercise gone"),
        ("[x](term:nimsum)", 1, "no term nimsum"),
        ("[x](file:///notes)", 1, "must start with"),
        ("[x](pos:nim 1 2)", 1, "angle brackets"),
        ("[x](<pos:nom 1 2>)", 1, "nom"),
        ("[](#a)", 1, "no text"),
    ]);
}

#[test]
fn disputed_claims_are_caught() {
    are_caught(&[
        ("[x](<pos:nim 1 2> \"P\")", 1, "nim 1 2 is N, not P"),
        ("[x](<pos:misere nim 1> \"N\")", 1, "is P, not N"),
        ("[1 2 is P](<pos:nim 1 2> \"N\")", 1, "text says P"),
        ("[这是必胜态](<pos:nim 2 2> \"P\")", 1, "text says N"),
        ("[x](<pos:subtract:2,5 4> \"value 2\")", 1, "has value 0, not 2"),
        ("[x](<pos:misere nim 2> \"value 2\")", 1, "no known Grundy value"),
        ("[x](<pos:nim 3 4 5> \"move nim 3 4 3\")", 1, "No winning move"),
        ("[x](<pos:nim 3 4 5> \"move nim 3 3\")", 1, "No winning move"),
        ("[x](<pos:nim 3 5 7> \"moves 1\")", 1, "is 3, not 1"),
        ("[0, 0, 1, 2](<pos:subtract:2,5 3> \"values\")", 1, "subtract:2,5 3 has value 1, not 2"),
        ("[x](<pos:kayles 9> \"values from 4: 1 5\")", 1, " 5 has value 4, not 5"),
        ("[x](<pos:subtract:2,4,7 9> \"period 3\")", 1, "period 3 from 8, not 3 from 0"),
        ("[x](<pos:grundy 9> \"period 3\")", 1, "prove no period"),
        ("[x](<pos:euclid 2 3> \"period 3\")", 1, "single piles"),
        ("[x](<pos:nim 1> \"wins\")", 1, "is not a claim"),
    ]);
    assert_eq!(
        faults_of("[x](<pos:nim 1 2 2> \"move nim 2 2\") [y](<pos:kayles 1> \"period 12 from 71\")"),
        [""; 0]
    );
}

#[test]
fn bad_files_are_caught() {
    let lesson = |name| (name, FRONT);
    for (files, place, words) in [
        (&[("en/01-a.md", "# Title")][..], "en/01-a.md:1", "starts with its title"),
        (&[("en/01-a.md", "+++\ntitle = \"A\"\nminutes = \"ten\"\n+++")], "en/01-a.md:3", "cannot be read"),
        (&[("en/01-a.md", "+++\ntitle = \"A\"\nchaptre = \"B\"\n+++")], "en/01-a.md:3", "no key chaptre"),
        (&[("en/01-a.md", &"x".repeat((1 << 20) + 1))], "en/01-a.md:1", "limit of 1 MiB"),
        (&[lesson("en/01-a.md"), lesson("en/notes.md")], "en/notes.md:1", "NUMBER-ID.md"),
        (&[lesson("en/01-a.md"), lesson("en/02-b.md.txt")], "en/02-b.md.txt:1", "NUMBER-ID.md"),
        (
            &["en/01-a.md", "en/01-a.markdown", "en/notes.markdown", "en/02-b.markdown"].map(lesson),
            "en/02-b.markdown:1",
            "NUMBER-ID.md",
        ),
        (&[lesson("en/01-a.md"), lesson("en/02-a.md")], "en/02-a.md:1", "ID a is already used"),
        (&[lesson("en/01-a.md"), lesson("en/1-b.md")], "en/1-b.md:1", "number 1 is already used"),
        (&[lesson("en/01-a.md"), ("en/glossary.md", "## A\n\n$\\x$")], "en/glossary.md:3", "no command"),
    ] {
        is_the_only_fault(&faults_in(files), place, words);
    }
}

#[test]
fn differences_between_the_languages_are_caught() {
    let both = |english: &str, chinese: &str| {
        faults_in(&[
            ("en/01-a.md", &format!("{FRONT}{english}")),
            ("zh/01-a.md", &format!("{FRONT}{chinese}")),
        ])
    };
    is_the_only_fault(&both("## A\n## B", "## 甲"), "zh/01-a.md:4", "compare en/01-a.md:5");
    is_the_only_fault(
        &both("[x](<pos:nim 1> \"N\")", "[x](<pos:nim 1>)"),
        "en/01-a.md:4",
        "does not make this claim",
    );
    let lone = faults_in(&[("en/01-a.md", FRONT), ("zh/01-a.md", FRONT), ("zh/02-b.md", FRONT)]);
    is_the_only_fault(&lone, "zh/02-b.md:1", "no lesson 2");
    let term =
        faults_in(&[("en/01-a.md", FRONT), ("zh/01-a.md", FRONT), ("en/glossary.md", "## Pin\n\nA pin.")]);
    is_the_only_fault(&term, "en/glossary.md:1", "no term pin");
    assert_eq!(faults_in(&[("zh/01-a.md", FRONT)]), [""; 0]);
}

#[test]
fn windows_line_ends_and_marks_change_nothing() {
    let text = format!("\u{FEFF}{FRONT}\n$\\x$").replace('\n', "\r\n");
    is_the_only_fault(&faults_in(&[("en/01-a.md", &text)]), "en/01-a.md:5", "no command");
}

#[test]
fn the_command_prints_faults_and_sets_the_status() {
    let passed = nimlab(&["check", sample_course().to_str().unwrap()]);
    assert_eq!((passed.status, passed.out.as_str()), (0, "No faults in 4 lesson files.\n"));
    let folder = TempDir::new().unwrap();
    let path = folder.path().to_str().unwrap();
    assert!(nimlab(&["check", path]).out.contains("There are no lessons"));
    write(folder.path(), &[("en/01-a.md", &format!("{FRONT}[x](<pos:nim 1> \"P\")"))]);
    let failed = nimlab(&["check", path]);
    assert_eq!(failed.status, 1);
    assert!(failed.out.ends_with("01-a.md:4: `nim 1` is N, not P.\n1 fault found.\n"), "{}", failed.out);
    nimlab(&["check", &format!("{path}/missing")]).is_refused_with(&["is not a folder"]);
}

fn widget(name: &str, parameters: &str) -> String {
    format!("```widget {name}\n{parameters}\n```\n")
}

#[test]
fn bad_widgets_are_caught() {
    let board = |more: &str| widget("board", &format!("position = 'nim 1 2'\n{more}"));
    are_caught(&[
        (&widget("bord", ""), 1, "no widget bord"),
        (&widget("board", ""), 1, "key position is missing"),
        (&widget("board", "position = 'nom 1'"), 1, "nom"),
        (&board("colour = 1"), 3, "no key colour"),
        (&board("show = ['all']"), 3, "all is not a choice"),
        (&board("edit = yes"), 3, "cannot be read"),
        (&board("caption = '''\nFine.\nBut $\\x$.\n'''"), 5, "no command"),
        (&board("caption = '[x](<pos:nim 1> \"P\")'"), 3, "is N, not P"),
        (&board("caption = \"$a \\oplus b$\""), 3, "swallow backslashes"),
        (&board("caption = \"$a \\times b$\""), 3, "swallow backslashes"),
        (&board("id = 'look'"), 1, "sets no task"),
        (&widget("wythoff-sieve", "size = 99"), 1, "from 5 to 26"),
    ]);
}

#[test]
fn bad_exercises_are_caught() {
    let exercise = |name, id, position| widget(name, &format!("id = '{id}'\nposition = '{position}'"));
    are_caught(&[
        (&widget("find-move", "position = 'nim 1 2'"), 1, "needs an id"),
        (&exercise("find-move", "a b", "nim 1 2"), 1, "only letters"),
        (&exercise("find-move", "a", "nim 1 2").repeat(2), 5, "ID a is already used"),
        (
            &[exercise("predict", "a", "nim 1"), exercise("predict", "b", "nim 2")].concat(),
            5,
            "first is at line 4",
        ),
        (&exercise("find-move", "a", "nim 2 2"), 1, "cannot be solved"),
        (&exercise("beat", "a", "nim 2 2"), 1, "cannot be solved"),
    ]);
}

#[test]
fn a_widget_may_differ_between_the_languages_only_in_its_prose() {
    let lesson = |parameters| format!("{FRONT}{}", widget("find-move", parameters));
    let english = lesson("id = 'a'\nposition = 'nim 1 2'\nhints = ['Mirror.']");
    let beside = |chinese| faults_in(&[("en/01-a.md", &english), ("zh/01-a.md", &lesson(chinese))]);
    assert_eq!(beside("hints = ['模仿。']\nposition = 'nim 1 2'\nid = 'a'"), [""; 0]);
    for chinese in [
        "id = 'a'\nposition = 'nim 1 3'\nhints = ['模仿。']",
        "id = 'b'\nposition = 'nim 1 2'\nhints = ['模仿。']",
        "id = 'a'\nposition = 'nim 1 2'",
    ] {
        is_the_only_fault(&beside(chinese), "zh/01-a.md:4", "in more than its wording");
    }
}

#[test]
fn a_stop_that_cannot_work_is_caught() {
    let widget = |name: &str, keys: &str| format!("```widget {name}\n{keys}\n```");
    are_caught(&[
        (&widget("board", "stop = 'a'\nposition = 'nim 1'"), 1, "nothing to finish"),
        (&widget("play", "stop = true\nposition = 'nim 1'"), 1, "needs a name"),
        (&widget("play", "stop = 'a b'\nposition = 'nim 1'"), 1, "a b"),
        (&widget("play", "stop = 3\nposition = 'nim 1'"), 2, "true, or a name"),
        (&widget("number", "stop = 'a'\nid = 'b'\nmex = []"), 1, "stop = true"),
        (&format!("## A\n{}", widget("number", "stop = 'a'\nmex = []")), 2, "already used"),
        ("> ```widget number\n> stop = 'a'\n> mex = []\n> ```", 1, "inside a call-out"),
    ]);
    let predictions =
        ["a", "b"].map(|name| widget("predict", &format!("stop = '{name}'\nposition = 'nim 1'")));
    assert_eq!(faults_of(&predictions.join("\n")), [""; 0]);
    let lesson = |keys: &str| format!("{FRONT}{}", widget("number", &format!("id = 'a'\nmex = []\n{keys}")));
    let faults = faults_in(&[("en/01-a.md", &lesson("stop = true")), ("zh/01-a.md", &lesson(""))]);
    is_the_only_fault(&faults, "zh/01-a.md:4", "differ");
}

#[test]
fn bad_front_matter_for_the_map_is_caught() {
    for (keys, line, words) in [
        ("practice = 'nim-sums'", 3, "nim-sum"),
        ("picture = 'cat'", 3, "ticket"),
        ("problems = [{ name = 'A', url = 'file:///a' }]", 1, "https://"),
    ] {
        let faults = faults_in(&[("en/01-a.md", &format!("+++\ntitle = 'A'\n{keys}\n+++\n"))]);
        is_the_only_fault(&faults, &format!("en/01-a.md:{line}"), words);
    }
}
