//! One copy and its file, in every state that the file can be in.

use std::fs;

use nimlab::learner::{Destination, Missed, Progress, Screen, Setting, Settings, SkillRecord, Theme};
use nimlab::platform::storage::{stream_safely, write_safely};
use nimlab::text::Language;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{VERSION_1, answer, folder_with, notices, open, saved};

#[test]
fn version_1_is_read_however_an_editor_saved_it() {
    let utf16 =
        |unit: fn(u16) -> [u8; 2]| format!("\u{FEFF}{VERSION_1}").encode_utf16().flat_map(unit).collect();
    let forms: [Vec<u8>; 5] = [
        VERSION_1.into(),
        format!("\u{FEFF}\n\n{}", VERSION_1.replace('\n', "\r\n").trim_end()).into(),
        VERSION_1.replace(": 1,", ": 1.0,").replace("14,", "14.0,").replace("125", "125.0").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for form in forms {
        let folder = folder_with(form);
        let learner = open(&folder);
        assert_eq!(notices(&learner), "");
        assert!(learner.is_solved("mex/empty-set") && !learner.is_solved("mex"));
        let missed = vec![Missed { seed: u64::MAX, level: 2 }];
        assert_eq!(
            learner.practice("nim-sum"),
            SkillRecord { level: 3, streak: 2, right: 14, wrong: 3, missed, review: None }
        );
        let language = Some(Language::Chinese);
        assert_eq!(
            learner.settings(),
            Settings { theme: Theme::Dark, language, zoom: 125, motion: false, all_panels: false }
        );
        assert_eq!(
            learner.place(learner.last_place().screen()),
            Destination::Playground("subtract:2,5 7 12 10".into())
        );
        let lesson = Destination::Lesson { id: "xor-proof".into(), anchor: Some("claim-2".into()) };
        assert_eq!(learner.place(Screen::Lessons), lesson);
    }
}

#[test]
fn everything_survives_a_restart_in_a_folder_that_did_not_exist() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("new/数据");
    let mut learner = open(&folder);
    learner.mark_solved("a");
    answer(&mut learner, "mex", Some(7));
    learner.set(Setting::Zoom(150));
    learner.set_place(Destination::Tracer("split 4".into()));
    let before = learner.progress().clone();
    drop(learner);
    assert_eq!(open(&folder).progress(), &before);
    assert_eq!(saved(&folder)["version"], 1);
}

#[test]
fn unknown_ids_keys_and_values_are_kept() {
    let mut file: Value = serde_json::from_str(VERSION_1).unwrap();
    file["badges"] = json!([{"name": "early"}]);
    file["practice"]["nim-sum"]["best"] = json!(9);
    file["place"]["screen"] = json!("arena");
    file["settings"] = json!({"theme": "sepia", "font": "serif", "zoom": 9000});
    let folder = folder_with(file.to_string());
    let mut learner = open(&folder);
    assert_eq!((learner.settings().theme, learner.settings().zoom), (Theme::System, 200));
    assert_eq!(learner.last_place().screen(), Screen::Lessons);
    answer(&mut learner, "nim-sum", None);
    learner.flush();
    file["practice"]["nim-sum"]["right"] = json!(15);
    file["practice"]["nim-sum"]["streak"] = json!(3);
    assert_eq!(saved(&folder), file);
}

#[test]
fn a_damaged_file_is_set_aside_and_reported() {
    let folder = TempDir::new().unwrap();
    let cases: [(&[u8], &str); 7] = [
        (b"", "it is empty"),
        (&VERSION_1.as_bytes()[..90], "ends too soon"),
        (b"\0\0\0\0", "not text"),
        (b"{\n\"version\": 1,}", "line 2, column 14"),
        (b"[1]", "no \"version\": 1"),
        (b"{\"version\": 0}", "no \"version\": 1"),
        (b"{\"version\": 1,\n\n\"solved\": 3}", "line 3"),
    ];
    for (index, (bytes, cause)) in cases.into_iter().enumerate() {
        fs::write(folder.path().join("progress.json"), bytes).unwrap();
        let mut learner = open(&folder);
        learner.mark_solved("a");
        learner.flush();
        let aside = format!("progress.damaged-{}.json", index + 1);
        assert!(
            notices(&learner).contains(cause) && notices(&learner).contains(&aside),
            "{}",
            notices(&learner)
        );
        assert_eq!(fs::read(folder.path().join(aside)).unwrap(), bytes);
        assert_eq!(saved(&folder)["solved"], json!(["a"]));
    }
}

#[test]
fn damage_while_the_app_runs_loses_nothing() {
    let folder = folder_with(VERSION_1);
    let mut learner = open(&folder);
    fs::write(folder.path().join("progress.json"), "{").unwrap();
    learner.mark_solved("a");
    learner.flush();
    assert!(notices(&learner).contains("damaged"));
    assert_eq!(saved(&folder)["solved"], json!(["a", "mex/empty-set", "xor-proof/largest-pile"]));
}

#[test]
fn a_newer_file_is_left_untouched_even_if_it_comes_later() {
    let newer = r#"{"version": 2, "solved": {"a": true}}"#;
    let folder = folder_with(VERSION_1);
    let running = open(&folder);
    fs::write(folder.path().join("progress.json"), newer).unwrap();
    for mut learner in [running, open(&folder)] {
        learner.reset();
        learner.mark_solved("b");
        learner.flush();
        assert!(learner.is_solved("b"));
        assert!(notices(&learner).contains("version 2, from a newer Nimlab"));
    }
    assert_eq!(fs::read_to_string(folder.path().join("progress.json")).unwrap(), newer);
}

#[test]
fn an_unwritable_folder_is_reported_and_caught_up_with_later() {
    // Permissions do not stop root, but a file in the folder's place does.
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("data");
    fs::write(&folder, "").unwrap();
    let mut learner = open(&folder);
    answer(&mut learner, "mex", None);
    learner.flush();
    assert!(notices(&learner).contains("not being saved"));
    assert_eq!(learner.practice("mex").right, 1);

    fs::remove_file(&folder).unwrap();
    answer(&mut learner, "mex", None);
    learner.flush();
    assert_eq!(notices(&learner), "");
    assert_eq!(saved(&folder)["practice"]["mex"]["right"], 2);
}

#[test]
fn an_import_adds_and_can_be_repeated() {
    let (home, school) = (folder_with(VERSION_1), TempDir::new().unwrap());
    let exported = home.path().join("exported.json");
    open(&home).progress().write(&exported).unwrap();
    assert_eq!(fs::read_to_string(&exported).unwrap(), VERSION_1);

    let mut learner = open(&school);
    learner.mark_solved("a");
    answer(&mut learner, "nim-sum", Some(5));
    for _ in 0..2 {
        learner.import(Progress::read(&exported).unwrap());
        learner.flush();
        let record = learner.practice("nim-sum");
        assert_eq!((learner.progress().solved_count(), record.right, record.missed.len()), (3, 14, 2));
        assert_eq!(saved(&school)["place"]["lesson"], "xor-proof");
    }
}

#[test]
fn mangled_files_are_read_or_refused_without_a_panic() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("mangled.json");
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..500 {
        let mut bytes = VERSION_1.as_bytes().to_vec();
        for _ in 0..random.usize(1..4) {
            let index = random.usize(..bytes.len());
            bytes[index] = random.choice(*b"{}[]\",:-.09e \\\0\xFF").unwrap();
        }
        fs::write(&path, bytes).unwrap();
        match Progress::read(&path) {
            Ok(progress) => assert!(progress.to_string().contains("\"version\": 1")),
            Err(error) => assert!(error.to_string().contains("mangled.json"), "{error}"),
        }
    }
}

#[test]
fn a_safe_write_refuses_what_it_should_not_replace() {
    let folder = folder_with("old");
    let refusal = |name: &str| write_safely(&folder.path().join(name), b"new").unwrap_err().to_string();
    assert!(refusal("").contains("it is a folder"));
    assert!(refusal("missing/file").contains("its folder does not exist"));

    let path = folder.path().join("progress.json");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(refusal("progress.json").contains("not allowed"));
    assert_eq!(fs::read_to_string(path).unwrap(), "old");
}

#[test]
fn a_stream_that_stops_halfway_leaves_the_old_file_and_nothing_else() {
    let folder = folder_with("old");
    let path = folder.path().join("progress.json");
    let half = |file: &mut dyn std::io::Write| {
        file.write_all(b"ne")?;
        Err(std::io::ErrorKind::StorageFull.into())
    };
    assert!(stream_safely(&path, half).unwrap_err().to_string().contains("the disk is full"));
    assert_eq!(fs::read_to_string(path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
