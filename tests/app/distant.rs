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

fn open_link(app: &mut TestApp, link: &str) {
    if app.screen() == "Launcher" {
        app.keys("o 2");
    } else {
        app.click("Paste the reply");
    }
    app.paste(&format!("Come and play: {link}!"));
    app.wait(BREATH);
}

fn join(name: &str, link: &str) -> TestApp {
    let mut app = player(name, "");
    open_link(&mut app, link);
    sees(&mut app, "Ann invites you to");
    app.wait(BREATH);
    app.click("Join");
    app
}

/// Copies the link that the game puts before the player at the end of a turn.
fn link_to_send(app: &mut TestApp) -> String {
    sees(app, "Copy the link");
    app.wait(1.0);
    app.copied(|driver| driver.key("Enter")).unwrap()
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
fn a_link_that_names_another_server_asks_before_the_game_moves() {
    let folders = [0; 2].map(|_| TempDir::new().unwrap());
    let [(_old, old), (_new, new)] = folders.each_ref().map(|data| serve(data.path(), 0, &[]));
    let mut ann = player("Ann", &old);
    let link = invite(&mut ann, "").replace(&old, &new);
    let mut ann = ann.restart("");
    sees(&mut ann, "Skunk");
    open_link(&mut ann, &link);
    ann.expect("The link names another server");
    ann.click("Done");
    sees(&mut ann, &format!("{new}/?join="));
}

#[test]
fn four_play_dicegame_past_a_resignation_while_a_fifth_watches() {
    let data = TempDir::new().unwrap();
    let (_server, address) = serve(data.path(), 0, &[]);
    let mut ann = player("Ann", &address);
    let link = invite(&mut ann, "Right Right Down Right Right");
    let mut computers = [0; 3].map(|_| Running::start(&["join", &link, "--player", "classic", "--json"]));
    eventually(&mut ann, "turn", |app| app.phase() == "Choosing");
    let mut watcher = player("", "");
    open_link(&mut watcher, &link);
    sees(&mut watcher, "you are watching");
    make_a_move(&mut ann);
    ann.keys("Esc");
    ann.click("Resign");
    ann.keys("2");
    let mut both = [ann, watcher];
    both.iter_mut().for_each(|app| eventually(app, "end", |app| app.phase() == "Over"));
    let end = computers[0].json();
    assert!(both.iter_mut().all(|app| app.moves() == end["moves"]));
    both[0].expect("You resigned. The players' devices threw");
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
    sees(&mut ann, "Bo resigned.");
    ann.expect("You won");
    let mut ann = ann.restart("");
    assert!(!ann.shows("Skunk with"));
    ann.keys("e");
    ann.wait_for("Won 0–0 v Bo");
    ann.click("Won 0–0");
    ann.wait_for("Before the first move");
}

#[test]
fn with_no_server_two_friends_play_by_link_to_the_end() {
    for (keys, game) in [("Right", "Euclid"), ("Right Right", "Dicegame")] {
        let mut ann = player("Ann", "");
        ann.keys(&format!("o 1 {keys}"));
        ann.click("Start");
        let (mut link, mut apps) = (take_turn_by_link(&mut ann).unwrap(), vec![ann]);
        apps.push(join("Bo", &link));
        while let Some(reply) = take_turn_by_link(&mut apps[1]) {
            apps.swap(0, 1);
            open_link(&mut apps[1], &reply);
            link = reply;
        }
        assert!(link.starts_with("pips=") && link.len() < 400, "{link}");
        assert_eq!(apps[0].moves(), apps[1].moves());
        for app in apps {
            let mut app = app.restart("");
            assert!(!app.shows(&format!("{game} with")));
            assert_eq!(std::fs::read_dir(app.data().join("games")).unwrap().count(), 1);
        }
    }
}

/// Plays until there is a link to send, or the game is over.
fn take_turn_by_link(app: &mut TestApp) -> Option<String> {
    eventually(app, "link or end", |app| {
        app.wait(BREATH);
        match (app.screen().as_str(), app.phase().as_str()) {
            ("Plan", _) | ("Table", "Choosing") => app.key("Space"),
            ("ConfirmPass", _) => app.key("2"),
            _ => {}
        }
        app.shows("Copy the link") || app.shows("Review")
    });
    app.shows("Copy the link").then(|| link_to_send(app))
}

#[test]
fn a_plan_is_given_for_an_absent_friend_and_both_watch_it() {
    let data = TempDir::new().unwrap();
    let (_server, address) = serve(data.path(), 0, &[]);
    let mut ann = player("Ann", &address);
    let mut bo = join("Bo", &invite(&mut ann, ""));
    sees(&mut bo, "Ann's turn");
    let bos_data = bo.quit();
    sees(&mut ann, "Away");
    ann.keys("Space");
    ann.click("By rolls");
    (0..2).for_each(|_| ann.click("Fewer"));
    ann.expect("Roll once, then pass.");
    ann.keys("Space");
    sees(&mut ann, "Waiting for Bo");

    let mut bo = TestApp::with_data(bos_data, "");
    sees(&mut bo, "Skunk with Ann · Your turn");
    bo.click("Skunk with");
    eventually(&mut bo, "turn", |app| app.phase() == "Choosing");
    eventually(&mut ann, "rolls", |app| app.turn() == Some(2));
    assert!(ann.moves() == bo.moves() && ann.moves().matches('-').count() == 1, "{}", ann.moves());
}

#[test]
fn a_seat_moves_to_another_device_and_an_import_waits_to_be_opened() {
    let data = TempDir::new().unwrap();
    let (_server, address) = serve(data.path(), 0, &[]);
    let mut ann = player("Ann", &address);
    let mut bo = join("Bo", &invite(&mut ann, "Left"));
    eventually(&mut ann, "turn", |app| app.phase() == "Choosing");
    ann.keys("Esc");
    ["Link and seat", "More", "Move to another", "Move my seat"].into_iter().for_each(|label| ann.click(label));
    let mut phone = player("", "");
    open_link(&mut phone, &link_to_send(&mut ann));
    eventually(&mut phone, "turn", |app| app.phase() == "Choosing");
    make_a_move(&mut phone);
    eventually(&mut bo, "turn", |app| app.phase() == "Choosing");
    ann.restart("").expect("On another device");

    let (folder, export) = (bo.quit(), data.path().join("all.zip"));
    let [folder, export] = [folder.path(), &export].map(|path| path.to_str().unwrap());
    for (option, is_carried) in [(None, false), (Some("--with-seats"), true)] {
        let copy = std::rc::Rc::new(TempDir::new().unwrap());
        std::fs::remove_file(export).ok();
        Running::start(&Vec::from_iter(["export", export, "--data-dir", folder].into_iter().chain(option))).finish();
        Running::start(&["import", export, "--data-dir", copy.path().to_str().unwrap()]).finish();
        let mut copy = TestApp::with_data(copy, "");
        copy.keys("o");
        assert_eq!(copy.shows("Imported: open to connect"), is_carried);
        if is_carried {
            ["Oware with Ann", "Connect"].into_iter().for_each(|label| copy.click(label));
            eventually(&mut copy, "turn", |app| app.phase() == "Choosing");
        }
    }
}

#[test]
fn a_bad_file_or_link_is_named() {
    let mut app = TestApp::with_files(&[("distant/ab.ron", b"(version: 1, token")], "");
    app.wait_for("ab.ron cannot be read");
    eventually(&mut app, "file set aside", |app| app.data().join("aside/ab.ron").exists());
    app.keys("o 2");
    app.paste("http://localhost/?join=abc");
    app.expect("cut short or garbled");
    app.paste(include_str!("../fixtures/turn-v2.txt"));
    app.expect("Chat apps open links in a browser of their own");

    let data = TempDir::new().unwrap();
    let (_server, address) = serve(data.path(), 0, &[]);
    let mut app = player("", "");
    open_link(&mut app, &format!("{address}/?join={}", "0".repeat(24)));
    sees(&mut app, "knows no such game");
    app.keys("Esc");
    assert_eq!(app.screen(), "Launcher");
}
