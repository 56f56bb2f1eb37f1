//! The code on screen, and the programs that are copied from it.

use std::path::Path;
use std::process::Command;

use nimlab::theory::Work;
use nimlab::theory::machine::{Memo, evaluate};
use nimlab::theory::trace::{Action, Approach};
use nimlab::tracer::listing::{self, CodeLanguage, Tab};

use super::{APPROACHES, recording, small_recordings};
use crate::theory::position;

#[test]
fn every_step_has_its_line_in_every_language() {
    for recording in small_recordings() {
        for language in CodeLanguage::ALL {
            let listings: Vec<_> = (0..recording.trace.games().len())
                .map(|game| listing::lines(&recording, game, Tab::Code(language)))
                .collect();
            assert!(listings.iter().flatten().all(|line| !line.text.contains(['$', '@'])), "{listings:#?}");
            for step in recording.trace.steps().take(200) {
                let lines = &listings[recording.game_at(step)];
                let current = lines.iter().find(|line| line.is_current(step));
                let current = &current.unwrap_or_else(|| panic!("{:?} in {lines:#?}", step.action())).text;
                match step.action() {
                    Action::Wait(..) => assert!(current.contains("sg("), "{current}"),
                    Action::Insert { .. } => assert!(current.contains("seen."), "{current}"),
                    Action::Probe { .. } => assert!(current.contains("while"), "{current}"),
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn the_subtraction_listing_has_the_real_amounts_and_marks_the_callers_line() {
    let recording = recording("subtract:2,5 10", Approach::Memo);
    let lines = listing::lines(&recording, 0, Tab::Code(CodeLanguage::Cpp));
    assert_eq!(lines[3].text, "  for (int take : {2, 5})");
    let waiting = |step| {
        lines
            .iter()
            .filter(|line| line.is_waiting(recording.trace.step(step)))
            .map(|line| line.text.trim())
            .collect::<Vec<_>>()
    };
    assert_eq!(waiting(4), ["seen.insert(sg(x - take));"]);
    assert!(waiting(0).is_empty());
}

pub fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Gives the command that runs the program. Warnings count as failures.
pub fn compile(program: &str, language: CodeLanguage, folder: &Path) -> Command {
    let (file, compiler): (_, &[&str]) = match language {
        CodeLanguage::Cpp => ("main.cpp", &["g++", "-std=c++17", "-Wall", "-Werror"]),
        CodeLanguage::Rust => ("main.rs", &["rustc", "--edition=2021", "-Dwarnings"]),
        CodeLanguage::Python => {
            let mut python = Command::new("python3");
            python.args(["-c", program]);
            return python;
        }
    };
    std::fs::write(folder.join(file), program).unwrap();
    output_of(Command::new(compiler[0]).args(&compiler[1..]).args([file, "-o", "main"]).current_dir(folder));
    Command::new(folder.join("main"))
}

#[test]
#[ignore = "needs g++ and python3"]
fn copied_programs_compile_and_agree_with_the_core() {
    let folder = tempfile::tempdir().unwrap();
    let small = [
        "nim 0 3 5 6",
        "subtract:2,5 0 1 2 3 4 5 6 7 8 9 10",
        "split 0 1 2 3 4 5",
        "euclid 7 25 25 7 4 4 0 3 5 8",
    ];
    let awkward =
        ["subtract:1-8 20001", "subtract:3000000000,5000000000 20000000000", "euclid 10000000000 4000000000"];
    let cases = small.into_iter().flat_map(|text| APPROACHES.map(|approach| (text, approach)));
    for (text, approach) in cases.chain(awkward.map(|text| (text, Approach::Memo))) {
        let (position, recording) = (position(text), recording(text, approach));
        let (mut expected, mut total) = (String::new(), 0);
        for (_, game, part) in position.parts() {
            let value = evaluate(&**game, part, &mut Memo::default(), &mut (), &Work::default()).unwrap();
            expected += &format!("sg({}) = {value}\n", game.label(part));
            total ^= value;
        }
        expected += if total == 0 { "The player to move loses\n" } else { "The player to move wins\n" };
        for language in CodeLanguage::ALL {
            let program = listing::program(&recording, 0, language);
            assert_eq!(output_of(&mut compile(&program, language, folder.path())), expected, "{program}");
        }
    }
}
