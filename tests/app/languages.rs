//! The game in other languages.

use std::fs;

use crate::app::TestApp;
use crate::distant::eventually;

#[test]
fn the_picker_changes_the_language_in_mid_game_and_the_flag_is_not_remembered() {
    let mut app = TestApp::new("play skunk --players human,easy --language FR");
    app.expect("Menu");
    assert!(!app.shows("Your turn"));
    let mut app = app.restart("play skunk");
    app.keys("Esc");
    app.click("Settings");
    app.click("Language: English");
    app.expect("made by a language model");
    app.click("Русский");
    app.expect("Язык");
    app.keys("Esc Esc Esc");
    let english = Vec::from_iter(
        app.texts().into_iter().filter(|text| ["You", "Roll", "turn"].iter().any(|word| text.contains(word))),
    );
    assert_eq!(english, [""; 0]);
    app.restart("").expect("Друзья");
}

#[test]
fn a_players_language_changes_as_it_is_saved_and_english_fills_its_gaps() {
    let mut app = TestApp::with_files(&[("languages/nl/a.ftl", b"group-options = Instellingen\n")], "--language nl");
    app.expect("Instellingen");
    app.expect("Friends");
    let mended = "group-options = Opties\nfriends-title = { $x }\nabout-title = {\n";
    fs::write(app.data().join("languages/nl/a.ftl"), mended).unwrap();
    eventually(&mut app, "change", |app| app.shows("Opties"));
    app.expect("Friends");
    app.wait_for("a.ftl:2: friends-title uses $x");
}
