//! `commands.txt` holds, for each command, a `$` line, what the release printed, and its exit status.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

use super::{RELEASE, data_folder, stored};

/// An object may gain keys.
fn keeps(released: &str, now: &str) -> bool {
    match [released, now].map(serde_json::from_str) {
        [Ok(Value::Object(released)), Ok(Value::Object(now))] => {
            released.iter().all(|(key, value)| now.get(key) == Some(value))
        }
        _ => released == now,
    }
}

#[test]
fn every_command_prints_what_the_release_printed() {
    let (transcript, data) = (format!("\n{}", stored("commands.txt")), data_folder());
    let binaries = Path::new(env!("CARGO_BIN_EXE_nimlab")).parent().unwrap();
    let examples: Vec<&str> = transcript.split("\n$ ").skip(1).collect();
    assert!(examples.len() > 100);
    for example in examples {
        let [line, released @ .., status] = &example.lines().collect::<Vec<_>>()[..] else {
            panic!("{example}")
        };
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", line]).current_dir(RELEASE).env_clear();
        let run = shell.env("PATH", binaries).env("NIMLAB_DATA_DIR", data.path()).output().unwrap();
        let [out, err] = [run.stdout, run.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(format!("status {}", run.status.code().unwrap()), *status, "{line}\n{err}");
        assert!(!run.status.success() || err.is_empty(), "{line}\n{err}");
        let now: Vec<&str> = out.lines().collect();
        // Sentences for people may be followed by more of them.
        let may_grow =
            line.starts_with("nimlab table") && !line.contains("--json") && !line.contains("--csv");
        assert!(now.len() == released.len() || may_grow && now.len() > released.len(), "{line}\n{out}");
        assert!(released.iter().zip(now).all(|(released, now)| keeps(released, now)), "{line}\n{out}");
    }
}
