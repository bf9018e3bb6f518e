//! The commands for packs and for languages, run as a person would run them.
#![cfg(all(feature = "packs", not(target_family = "wasm")))]

use std::fs;
use std::path::Path;
use std::process::Command;

fn pack(folder: &Path, arguments: &[&str]) -> (i32, String, String) {
    run(folder, &[&["pack"], arguments].concat())
}

/// The exit status, standard output and standard error of a command, run in `folder` with no display.
fn run(folder: &Path, arguments: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pips-and-pebbles"));
    command.current_dir(folder).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let output = command.args(arguments).args(["--data-dir", "data"]).output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, error)
}

#[test]
fn a_new_pack_is_listed_and_checked() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert_eq!(pack(folder, &["new", "data/packs/mine"]).0, 0);
    assert_eq!(pack(folder, &["check", "mine"]), (0, "mine has no problems.\n".into(), String::new()));

    let (status, list, _) = pack(folder, &["list"]);
    let ids: Vec<_> = list.lines().map_while(|row| row.split_whitespace().next()).collect();
    assert_eq!((status, ids), (0, vec!["parlour", "pocket", "textmode", "high-contrast", "mine"]));
}

#[test]
fn a_check_prints_each_problem_and_fails() {
    let folder = tempfile::tempdir().unwrap();
    let manifest = "(version: 1, name: \"Mine\",\ncolours: {\"acent\": \"#fff\"},\nsprites: {\"die\": \"d.png\"})";
    fs::write(folder.path().join("pack.ron"), manifest).unwrap();
    let (status, report, _) = pack(folder.path(), &["check", "."]);
    let [colour, sprite, count] = report.lines().collect::<Vec<_>>()[..] else { panic!("{report}") };
    assert!(colour.ends_with(r#"pack.ron:2: no colour is called "acent". Did you mean "accent"?"#), "{colour}");
    assert!(sprite.contains(r#"pack.ron:3: "d.png" is not in the pack"#), "{sprite}");
    assert_eq!((status, count), (1, "Mine has 2 problems."));
}

#[test]
fn a_check_points_out_a_picture_whose_line_was_deleted() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(pack(folder.path(), &["new", "mine"]).0, 0);
    let manifest = folder.path().join("mine/pack.ron");
    fs::write(&manifest, fs::read_to_string(&manifest).unwrap().replace(r#""hole":"#, "//")).unwrap();
    let (status, report, _) = pack(folder.path(), &["check", "mine"]);
    assert!(report.contains(r#""sprites/hole.png" is in the pack but is not listed"#), "{report}");
    assert_eq!((status, report.lines().last()), (1, Some("mine has 1 problem.")));
}

#[test]
fn a_zip_of_a_new_pack_is_small_and_sound() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert_eq!(pack(folder, &["new", "mine"]).0, 0);
    assert_eq!(pack(folder, &["zip", "mine", "friend.zip"]).0, 0);
    assert!(fs::metadata(folder.join("friend.zip")).unwrap().len() < 10_000);
    assert_eq!(pack(folder, &["check", "friend.zip"]).1, "mine has no problems.\n");
    let (status, _, complaint) = pack(folder, &["zip", "mine", "mine/pack.ron"]);
    assert!(status == 2 && complaint.contains("does not end in .zip"), "{complaint}");
}

#[test]
fn bad_arguments_get_one_message_and_status_2() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("kept.txt"), "").unwrap();
    for (arguments, words) in [(["check", "pokcet"], "Did you mean \"pocket\"?"), (["new", "."], "is not empty")] {
        let (status, out, error) = pack(folder.path(), &arguments);
        assert_eq!((status, &*out, error.lines().count()), (2, "", 1), "{error}");
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_new_language_is_listed_and_checked() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run(folder.path(), &Vec::from_iter(line.split(' ')));
    assert_eq!(run("language new nl").0, 0);
    assert_eq!(run("language check nl"), (0, "nl: 0 malformed, 0 missing.\n".into(), String::new()));
    assert!(run("language list").1.contains("\nnl "));

    fs::write(folder.path().join("data/languages/nl/core-numbers.ftl"), "\nnumber-thousands = {").unwrap();
    let (status, report, _) = run("language check data/languages/nl");
    assert!(status == 1 && report.ends_with("nl: 1 malformed, 3 missing.\n"), "{report}");
    assert!(
        report.contains("core-numbers.ftl:2: this message cannot be read") && report.contains("date-short is missing")
    );
    let (status, _, complaint) = run("language check tlh");
    assert!(status == 2 && complaint.contains("choose from de, en, es"), "{complaint}");
}
