//! Distant games between two apps, or an app and a computer, on a real server.

use std::time::{Duration, Instant};

use pips_core::rules::Rules;
use tempfile::TempDir;

use crate::app::{BREATH, TestApp};
use crate::server::{Running, lasting_port, serve};

/// By the real clock, since the network does not go by the app's.
#[track_caller]
pub fn eventually(app: &mut TestApp, what: &str, mut holds: impl FnMut(&mut TestApp) -> bool) {
    let began = Instant::now();
    while !holds(app) {
        assert!(began.elapsed().as_secs() < 60, "no {what} in {} {}: {:#?}", app.screen(), app.phase(), app.texts());
        app.step();
        std::thread::sleep(Duration::from_millis(2));
    }
}

#[track_caller]
fn sees(app: &mut TestApp, text: &str) {
    eventually(app, text, |app| app.shows(text));
}

fn player(name: &str, server: &str) -> TestApp {
    let settings = format!("(version: 1, speed: \"instant\", names: [{name:?}], server: {server:?})");
    TestApp::with_files(&[("settings.ron", settings.as_bytes())], "--seed 1")
}

/// `keys` choose the game and its options. Returns the link.
fn invite(app: &mut TestApp, keys: &str) -> String {
    app.keys(&format!("o 1 {keys}"));
    app.click("Make the link");
    sees(app, "Free seat");
    app.wait(1.0);
    app.copied(|driver| driver.key("Enter")).unwrap()
}

fn join(name: &str, link: &str) -> TestApp {
    let mut app = player(name, "");
    app.keys("o 2");
    app.paste(&format!("Come and play: {link}!"));
    app.click("Join");
    app
}

/// Makes the first move that is open, and waits for the server to play it.
fn make_a_move(app: &mut TestApp) {
    let (before, position) = (app.move_count(), app.position());
    app.wait(BREATH);
    match position.choices()[0].to_string().as_str() {
        "roll" if before % 3 == 2 => app.key("Enter"),
        _ => app.key("Space"),
    }
    if app.screen() == "ConfirmPass" {
        app.keys("2");
    }
    eventually(app, "move", |app| app.move_count() > before);
}

fn play_out(apps: &mut [TestApp]) {
    let began = Instant::now();
    while !apps.iter().all(|app| app.phase() == "Over") {
        assert!(began.elapsed().as_secs() < 120, "{:#?}", apps[0].texts());
        for app in apps.iter_mut() {
            app.wait(0.1);
            if app.phase() == "Choosing" {
                make_a_move(app);
            }
        }
    }
}

#[test]
fn two_friends_finish_a_game_review_it_keep_it_and_play_again() {
    let data = TempDir::new().unwrap();
    let (_server, address) = serve(data.path(), 0, &[]);
    let mut ann = player("Ann", &address);
    let link = invite(&mut ann, "Right");
    let mut both = [ann, join("<b>{ $bo }", &link)];
    sees(&mut both[0], "<b>{ $bo } · Connected");
    sees(&mut both[1], "Ann · Connected");
    assert_eq!(both.each_mut().map(|app| app.title()), ["Your turn · Pips & Pebbles", "Pips & Pebbles"]);
    both[0].keys("c u");
    assert!(["Hint", "Undo", "chance"].iter().all(|help| !both[0].shows(help)));
    both[1].keys("i 4");
    sees(&mut both[0], "Ouch!");

    play_out(&mut both);
    assert_eq!(both[0].moves(), both[1].moves());
    both[1].click("Review");
    both[1].wait_for("Before the first move");
    both[1].keys("Esc e");
    both[1].click("Euclid");
    both[1].wait_for("A friend, 1, ");
    both[1].keys("Esc");
    assert!(!both[1].data().join("saves").exists());

    both[0].click("Rematch");
    sees(&mut both[0], "Free seat");
    sees(&mut both[1], "Euclid with Ann · Rematch");
    both[1].click("Euclid with Ann");
    sees(&mut both[1], "A rematch is on offer.");
    both[1].click("Rematch");
    eventually(&mut both[1], "first move of the rematch", |app| app.phase() == "Choosing");
    assert_eq!(both[1].move_count(), 0);
}

#[test]
fn a_move_made_with_the_server_down_outlasts_both_restarts() {
    let (data, port) = (TempDir::new().unwrap(), lasting_port());
    let (server, address) = serve(data.path(), port, &[]);
    let mut ann = player("Ann", &address);
    let link = invite(&mut ann, "Left");
    let _computer = Running::start(&["join", &link, "--player", "greedy", "--json"]);
    eventually(&mut ann, "turn", |app| app.phase() == "Choosing");
    drop(server);
    sees(&mut ann, "Reconnecting");
    ann.keys("3 4");
    assert_eq!(ann.moves(), "");

    let mut ann = ann.restart("");
    let _server = serve(data.path(), port, &[]);
    sees(&mut ann, "Oware with Computer (greedy) · Your turn");
    ann.expect("Your turn · 1");
    ann.click("Oware with");
    eventually(&mut ann, "answer", |app| app.phase() == "Choosing");
    assert!(ann.moves().starts_with("3 ") && ann.move_count() == 2 && ann.table_agrees_with_record());
}

#[test]
fn four_play_dicegame_past_a_resignation_while_a_fifth_watches() {
    let data = TempDir::new().unwrap();
    let (_server, address) = serve(data.path(), 0, &[]);
    let mut ann = player("Ann", &address);
    let link = invite(&mut ann, "Right Right Down Right Right");
    let mut computers = [0; 3].map(|_| Running::start(&["join", &link, "--player", "classic", "--json"]));
    eventually(&mut ann, "turn", |app| app.phase() == "Choosing");
    let mut watcher = join("", &link);
    sees(&mut watcher, "you are watching");
    make_a_move(&mut ann);
    ann.keys("Esc");
    ann.click("Resign");
    ann.keys("2");
    let mut both = [ann, watcher];
    both.iter_mut().for_each(|app| eventually(app, "end", |app| app.phase() == "Over"));
    let end = computers[0].json();
    assert!(both.iter_mut().all(|app| app.moves() == end["moves"]));
    both[0].expect("You resigned. The server rolled");
    both[1].expect("Ann resigned.");
    assert_eq!(both.map(|app| app.restart("").data().join("games").exists()), [true, false]);
}

#[test]
fn a_resignation_before_any_move_is_a_win_that_reads_back() {
    let data = TempDir::new().unwrap();
    let (_server, address) = serve(data.path(), 0, &[]);
    let mut ann = player("Ann", &address);
    let mut bo = join("Bo", &invite(&mut ann, ""));
    sees(&mut bo, "Ann");
    bo.wait(1.0);
    bo.keys("Esc");
    bo.click("Resign");
    bo.keys("2");
    sees(&mut ann, "Bo resigned. The server rolled");
    ann.expect("You won");
    let mut ann = ann.restart("");
    assert!(!ann.shows("Skunk with") && std::fs::read_dir(ann.data().join("distant")).unwrap().next().is_none());
    ann.keys("e");
    ann.wait_for("Won 0–0 v Bo");
    ann.click("Won 0–0");
    ann.wait_for("Before the first move");
}

#[test]
fn with_no_server_or_a_bad_link_the_game_says_what_to_do() {
    let mut app = TestApp::with_files(&[("distant/ab.ron", b"(version: 1, token")], "");
    app.wait_for("ab.ron cannot be read");
    assert!(app.data().join("aside/ab.ron").exists());
    app.keys("o 1");
    app.expect("pips-and-pebbles serve");
    app.keys("Esc 2");
    app.paste("http://localhost/?join=abc");
    app.expect("cut short or garbled");

    let data = TempDir::new().unwrap();
    let (_server, address) = serve(data.path(), 0, &[]);
    let mut app = join("", &format!("{address}/?join={}", "0".repeat(24)));
    sees(&mut app, "knows no such game");
    app.click("Forget this game");
    assert_eq!(app.screen(), "Launcher");
}
