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
    let report = text_of(&["import", &file, "--data-dir", &data]);
    assert_eq!(report, "Imported no new finished games, and 1 in progress.\n");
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

fn put(folder: &str, name: &str, bytes: impl AsRef<[u8]>) {
    let path = Path::new(folder).join(name);
    fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, bytes)).unwrap();
}

fn warnings_of(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn own_languages_are_carried_and_never_replace_a_different_one() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new, file] = ["old", "new", "all.zip"].map(|name| at(folder.path(), name));
    for (data, code, word) in [(&old, "nl", "Rol"), (&old, "sv", "Kasta"), (&new, "sv", "Slå")] {
        put(data, &format!("languages/{code}/mine.ftl"), format!("dice-roll = {word}"));
    }
    text_of(&["export", &file, "--data-dir", &old]);
    for _ in 0..2 {
        let warnings = warnings_of(&["import", &file, "--data-dir", &new]);
        assert!(warnings.lines().count() == 1 && warnings.contains("The language sv was not imported"), "{warnings}");
    }
    let words = ["nl", "sv"].map(|code| fs::read_to_string(format!("{new}/languages/{code}/mine.ftl")).unwrap());
    assert_eq!(words, ["dice-roll = Rol", "dice-roll = Slå"]);
}

#[test]
fn an_export_names_each_pack_that_it_leaves_out_and_carries_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new, file] = ["old", "new", "all.zip"].map(|name| at(folder.path(), name));
    let manifest = b"(version: 1)";
    put(&old, "packs/sound/pack.ron", manifest);
    put(&old, "packs/cut.zip", &zip(&[("pack.ron", manifest)])[..40]);
    put(&old, "packs/huge/pack.ron", manifest);
    fs::File::create(format!("{old}/packs/huge/film.wav")).and_then(|film| film.set_len(1 << 30)).unwrap();
    let warnings = warnings_of(&["export", &file, "--data-dir", &old]);
    let [cut, huge] = Vec::from_iter(warnings.lines())[..] else { panic!("{warnings}") };
    assert!(cut.contains("leaves out packs/cut") && cut.contains("zip"), "{cut}");
    assert!(huge.contains("leaves out packs/huge") && huge.contains("larger than the limit"), "{huge}");
    text_of(&["import", &file, "--data-dir", &new]);
    assert!(Path::new(&new).join("packs/sound.zip").exists());
}

/// A limit on the size of files stands in for a full disk: a write stops part of the way.
#[cfg(unix)]
#[test]
fn a_full_disk_leaves_no_part_of_an_export_a_pack_or_a_language() {
    let folder = tempfile::tempdir().unwrap();
    let [data, out] = ["data", "out"].map(|name| at(folder.path(), name));
    put(&data, "packs/mine/pack.ron", "(version: 1)");
    put(&data, "packs/mine/beep.mp3", include_bytes!("../../assets/packs/parlour/sounds/fanfare.ogg"));
    fs::create_dir(&out).unwrap();
    let (zip, language) = (format!("{out}/all.zip"), format!("{data}/languages/nl"));
    for (arguments, target) in
        [(&["export", &zip][..], &out), (&["pack", "new", &out], &out), (&["language", "new", "nl"], &language)]
    {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", r#"trap "" XFSZ; ulimit -f 4; exec "$@""#, "sh", env!("CARGO_BIN_EXE_pips-and-pebbles")]);
        let output = shell.args(arguments).args(["--data-dir", &data]).output().unwrap();
        assert!(output.status.code() == Some(2) && output.stderr.starts_with(b"error: cannot write"), "{output:?}");
        assert_eq!(fs::read_dir(target).unwrap().count(), 0, "{arguments:?}");
    }
}
