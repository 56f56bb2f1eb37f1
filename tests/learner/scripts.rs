//! The rule lab's scripts in the data folder.

use std::fs;
use std::path::Path;

use nimlab::games::Sources;
use nimlab::learner::{Destination, Screen, Scripts, read_draft};
use tempfile::TempDir;

use crate::release::{data_folder, stored};

/// 石子 in GBK.
const GBK: &[u8] = b"// \xCA\xAF\xD7\xD3\nfn moves(n) { }";

/// Each script as `name=text`, as a new copy of the app finds them.
fn found(folder: &Path) -> Vec<String> {
    let scripts = Scripts::load(folder);
    scripts.look_for_others();
    let all = scripts.all().into_iter();
    all.map(|script| format!("{}={}", script.name, script.text.as_deref().unwrap_or("?"))).collect()
}

fn typed(scripts: &Scripts, text: &str) {
    scripts.edit(text, "Mine");
    scripts.save().unwrap();
}

fn draft(folder: &Path) -> String {
    read_draft(folder).unwrap().unwrap().to_string()
}

#[test]
fn both_drafts_of_the_release_become_scripts() {
    let folder = data_folder();
    let [open, previous] = ["data/draft.rhai", "data/previous-draft.rhai"].map(stored);
    for _ in 0..2 {
        assert_eq!(draft(folder.path()), open);
        assert_eq!(found(folder.path()), [format!("Draft={open}"), format!("Previous draft={previous}")]);
    }
    // The older release has been run again.
    fs::write(folder.path().join("draft.rhai"), "newer").unwrap();
    assert_eq!(found(folder.path())[..2], [format!("Draft={open}"), "Draft 2=newer".to_owned()]);
    assert_eq!(draft(folder.path()), "newer");
}

#[test]
fn what_cannot_be_read_is_never_overwritten() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("draft.rhai"), GBK).unwrap();
    assert!(read_draft(folder.path()).unwrap().unwrap_err().to_string().contains("UTF-8"));
    let scripts = Scripts::load(folder.path());
    typed(&scripts, "a");
    scripts.add("draft", "b");
    scripts.save().unwrap();
    assert_eq!(found(folder.path()), ["Draft=?", "draft 2=b", "Mine=a"]);
    assert_eq!(fs::read(folder.path().join("scripts/Draft.rhai")).unwrap(), GBK);

    fs::write(folder.path().join("scripts/draft 2.rhai"), GBK).unwrap();
    typed(&scripts, "c");
    assert_eq!(found(folder.path()), ["Draft=?", "draft 2=?", "draft 3=c", "Mine=a"]);
}

#[test]
fn two_copies_keep_both_texts() {
    let folder = TempDir::new().unwrap();
    let [one, other] = [(); 2].map(|()| Scripts::load(folder.path()));
    typed(&one, "a");
    typed(&other, "b");
    let third = Scripts::load(folder.path());
    typed(&other, "bb");
    typed(&third, "c\r\n");
    typed(&third, "cc");
    assert!(third.notice().unwrap().to_string().contains("“Mine 2” was changed elsewhere"));
    assert_eq!(found(folder.path()), ["Mine=a", "Mine 2=bb", "Mine 3=cc"]);
    assert_eq!(draft(folder.path()), "cc");

    third.look_for_others();
    typed(&one, "aa");
    third.delete(third.all()[0].id);
    third.save().unwrap();
    assert_eq!(found(folder.path())[0], "Mine=aa");
}

#[test]
fn a_script_is_renamed_and_deleted_but_never_over_another() {
    let folder = TempDir::new().unwrap();
    let scripts = Scripts::load(folder.path());
    scripts.add("../a/b: c", "1");
    scripts.add("nul", "2");
    let id = scripts.open().unwrap().id;
    for name in ["", "AB C", "a/b", "..", "Con.txt", &"长".repeat(49)] {
        assert!(scripts.rename(id, name).is_err(), "{name}");
    }
    for name in [" 取石子 ", "kayles", "Kayles"] {
        scripts.rename(id, name).unwrap();
        scripts.save().unwrap();
        assert_eq!(found(folder.path()), ["ab c=1".to_owned(), format!("{}=2", name.trim())]);
        assert_eq!(draft(folder.path()), "2");
    }
    let again = Scripts::load(folder.path());
    again.add("ab c", "1");
    again.save().unwrap();
    scripts.delete(id);
    scripts.save().unwrap();
    assert_eq!((found(folder.path()), draft(folder.path())), (vec!["ab c=1".to_owned()], "1".to_owned()));
}

#[test]
fn what_cannot_be_saved_is_kept_and_tried_again() {
    let folder = data_folder();
    let obstacle = folder.path().join("scripts");
    fs::write(&obstacle, "").unwrap();
    let scripts = Scripts::load(folder.path());
    assert_eq!(scripts.open().unwrap().text.unwrap().to_string(), stored("data/draft.rhai"));
    scripts.add("One", "1");
    assert!(scripts.save().unwrap_err().to_string().contains("a file is where a folder should be"));
    scripts.add("Two", "2");
    fs::remove_file(obstacle).unwrap();
    scripts.save().unwrap();
    let found = found(folder.path());
    assert!(["One=1", "Two=2"].iter().all(|script| found.contains(&script.to_string())), "{found:?}");
}

#[test]
fn a_saved_position_names_its_files_by_their_whole_paths() {
    let whole = |file: &str| nimlab::games::quoted(std::path::absolute(file).unwrap().to_str().unwrap());
    let folder = TempDir::new().unwrap();
    let line =
        "misere rule:a.rhai 1e+1 + graph:{\"+ rule:x\">b} \"+ rule:x\" + rule:@draft 1 + graph:\"b c.txt\" a";
    let expected = line.replace("a.rhai", &whole("a.rhai")).replace("\"b c.txt\"", &whole("b c.txt"));
    super::open(&folder).set_place(Destination::Tracer(line.to_owned()));
    assert_eq!(super::open(&folder).place(Screen::Tracer), Destination::Tracer(expected.clone()));
    assert_eq!(Sources::default().portable(&expected), expected);
}
