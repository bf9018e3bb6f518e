//! `export` and `import`, with packs.
#![cfg(feature = "packs")]

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use crate::program::{run, text_of};

fn at(folder: &Path, name: &str) -> String {
    folder.join(name).display().to_string()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn games_and_packs_move_to_another_device_and_replace_nothing_there() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new, file] = ["old", "new", "all.zip"].map(|name| at(folder.path(), name));
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1/games");
    for (data, name) in [(&old, "Old"), (&new, "New")] {
        fs::create_dir_all(format!("{data}/packs/mine")).unwrap();
        fs::write(format!("{data}/packs/mine/pack.ron"), format!("(version: 1, name: {name:?})")).unwrap();
    }
    fs::create_dir(format!("{old}/games")).unwrap();
    for game in fs::read_dir(fixtures).unwrap().map(Result::unwrap) {
        fs::copy(game.path(), Path::new(&old).join("games").join(game.file_name())).unwrap();
    }
    fs::write(format!("{old}/settings.ron"), r#"(version: 1, pack: "mine")"#).unwrap();

    text_of(&["export", &file, "--data-dir", &old]);
    assert_eq!(run(&["export", &file, "--data-dir", &old]).status.code(), Some(2), "it wrote over a file");
    assert_eq!(text_of(&["import", &file, "--data-dir", &new]), "Imported 5 finished games.\n");
    assert_eq!(text_of(&["import", &file, "--data-dir", &new]), "Imported no new finished games.\n");
    let list = text_of(&["pack", "list", "--data-dir", &new]);
    let own: Vec<Vec<_>> =
        list.lines().filter(|row| row.starts_with("mine")).map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(own, [["mine", "New"], ["mine-2", "Old"]]);
    assert!(fs::read_to_string(format!("{new}/settings.ron")).unwrap().contains(r#"pack: "mine-2""#));
}

#[test]
fn an_export_that_was_unpacked_and_zipped_again_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let [data, file] = ["data", "again.zip"].map(|name| at(folder.path(), name));
    let save = include_bytes!("../fixtures/v1/saves/skunk.ron");
    let litter = ("mine/games/.DS_Store", &b"\0"[..]);
    fs::write(&file, zip(&[("mine/backup.ron", b"(version: 1)"), ("mine/saves\\skunk.ron", save), litter])).unwrap();
    assert_eq!(
        text_of(&["import", &file, "--data-dir", &data]),
        "Imported no new finished games, and 1 in progress.\n"
    );
}

#[test]
fn a_bad_file_is_refused_with_the_reason_and_changes_nothing() {
    let label = ("backup.ron", &b"(version: 1)"[..]);
    for (bytes, reason) in [
        (b"words".to_vec(), "it is not a zip"),
        (zip(&[label])[..40].to_vec(), "is cut short"),
        (zip(&[("pack.ron", b"(version: 1)")]), "it is not an export from Pips & Pebbles"),
        (zip(&[("backup.ron", b"(version: 2)")]), "from a newer version of the game"),
        (
            zip(&[label, ("settings.ron", b"(version: 1, muted: true)"), ("saves/skunk.ron", b"(")]),
            "its saves/skunk.ron",
        ),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let [data, file] = ["data", "bad.zip"].map(|name| at(folder.path(), name));
        fs::write(&file, bytes).unwrap();
        let output = run(&["import", &file, "--data-dir", &data]);
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && complaint.contains(reason), "{complaint}");
        assert!(!Path::new(&data).exists());
    }
}
