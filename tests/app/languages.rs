//! The game in other languages. A process speaks one at a time, so scripts/test runs these apart from the rest.

use std::fs;

use crate::distant::eventually;
use crate::sitting::Sitting;

#[test]
#[ignore = "changes the process's language"]
fn the_picker_changes_the_language_in_mid_game_and_the_flag_is_not_remembered() {
    let mut sitting = Sitting::new("play skunk --players human,easy --language FR");
    sitting.expect("Menu");
    assert!(!sitting.shows("Your turn"));
    let mut sitting = sitting.restart("play skunk");
    sitting.keys("Esc");
    sitting.click("Settings");
    sitting.click("Language: English");
    sitting.expect("made by a language model");
    sitting.click("Русский");
    sitting.expect("Язык");
    sitting.keys("Esc Esc Esc");
    let english = Vec::from_iter(
        sitting.texts().into_iter().filter(|text| ["You", "Roll", "turn"].iter().any(|word| text.contains(word))),
    );
    assert_eq!(english, [""; 0]);
    sitting.restart("").expect("Настройки");
}

#[test]
#[ignore = "changes the process's language"]
fn a_players_language_changes_as_it_is_saved_and_english_fills_its_gaps() {
    let mut sitting =
        Sitting::with_files(&[("languages/nl/a.ftl", b"settings-title = Instellingen\n")], "--language nl");
    sitting.expect("Instellingen");
    sitting.expect("Records");
    let mended = "settings-title = Opties\nrecords-title = { $x }\nabout-title = {\n";
    fs::write(sitting.data().join("languages/nl/a.ftl"), mended).unwrap();
    eventually(&mut sitting, "change", |sitting| sitting.shows("Opties"));
    sitting.expect("Records");
    sitting.wait_for("a.ftl:2: records-title uses $x");
}
