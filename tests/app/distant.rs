//! Distant games between two apps, or an app and a computer, on a real server.

use std::time::{Duration, Instant};

use pips_core::rules::Rules;
use tempfile::TempDir;

use crate::server::{Running, lasting_port, serve};
use crate::sitting::{BREATH, Sitting};

/// By the real clock, since the network does not go by the app's.
#[track_caller]
pub fn eventually(sitting: &mut Sitting, what: &str, mut holds: impl FnMut(&mut Sitting) -> bool) {
    let began = Instant::now();
    while !holds(sitting) {
        assert!(
            began.elapsed().as_secs() < 60,
            "no {what} in {} {}: {:#?}",
            sitting.screen(),
            sitting.phase(),
            sitting.texts()
        );
        sitting.step();
        std::thread::sleep(Duration::from_millis(2));
    }
}

#[track_caller]
fn sees(sitting: &mut Sitting, text: &str) {
    eventually(sitting, text, |sitting| sitting.shows(text));
}

fn player(name: &str, server: &str) -> Sitting {
    let settings = format!("(version: 1, speed: \"instant\", names: [{name:?}], server: {server:?})");
    Sitting::with_files(&[("settings.ron", settings.as_bytes())], "--seed 1")
}

/// `keys` choose the game and its options. Returns the link.
fn invite(sitting: &mut Sitting, keys: &str) -> String {
    sitting.keys(&format!("o 1 {keys}"));
    sitting.click("Make the link");
    sees(sitting, "Free seat");
    sitting.wait(1.0);
    sitting.copied(|driver| driver.key("Enter")).unwrap()
}

fn join(name: &str, link: &str) -> Sitting {
    let mut sitting = player(name, "");
    sitting.keys("o 2");
    sitting.paste(&format!("Come and play: {link}!"));
    sitting.click("Join");
    sitting
}

/// Makes the first move that is open, and waits for the server to play it.
fn make_a_move(sitting: &mut Sitting) {
    let (before, position) = (sitting.move_count(), sitting.position());
    sitting.wait(BREATH);
    match position.choices()[0].to_string().as_str() {
        "roll" if before % 3 == 2 => sitting.key("Enter"),
        _ => sitting.key("Space"),
    }
    if sitting.screen() == "ConfirmPass" {
        sitting.keys("2");
    }
    eventually(sitting, "move", |sitting| sitting.move_count() > before);
}

fn play_out(sittings: &mut [Sitting]) {
    let began = Instant::now();
    while !sittings.iter().all(|sitting| sitting.phase() == "Over") {
        assert!(began.elapsed().as_secs() < 120, "{:#?}", sittings[0].texts());
        for sitting in sittings.iter_mut() {
            sitting.wait(0.1);
            if sitting.phase() == "Choosing" {
                make_a_move(sitting);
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
    assert_eq!(both.each_mut().map(|sitting| sitting.title()), ["Your turn · Pips & Pebbles", "Pips & Pebbles"]);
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
    eventually(&mut both[1], "first move of the rematch", |sitting| sitting.phase() == "Choosing");
    assert_eq!(both[1].move_count(), 0);
}

#[test]
fn a_move_made_with_the_server_down_outlasts_both_restarts() {
    let (data, port) = (TempDir::new().unwrap(), lasting_port());
    let (server, address) = serve(data.path(), port, &[]);
    let mut ann = player("Ann", &address);
    let link = invite(&mut ann, "Left");
    let _computer = Running::start(&["join", &link, "--player", "greedy", "--json"]);
    eventually(&mut ann, "turn", |sitting| sitting.phase() == "Choosing");
    drop(server);
    sees(&mut ann, "Reconnecting");
    ann.keys("3 4");
    assert_eq!(ann.moves(), "");

    let mut ann = ann.restart("");
    let _server = serve(data.path(), port, &[]);
    sees(&mut ann, "Oware with Computer (greedy) · Your turn");
    ann.expect("Your turn · 1");
    ann.click("Oware with");
    eventually(&mut ann, "answer", |sitting| sitting.phase() == "Choosing");
    assert!(ann.moves().starts_with("3 ") && ann.move_count() == 2 && ann.table_agrees_with_record());
}

#[test]
fn four_play_dicegame_past_a_resignation_while_a_fifth_watches() {
    let data = TempDir::new().unwrap();
    let (_server, address) = serve(data.path(), 0, &[]);
    let mut ann = player("Ann", &address);
    let link = invite(&mut ann, "Right Right Down Right Right");
    let mut computers = [0; 3].map(|_| Running::start(&["join", &link, "--player", "classic", "--json"]));
    eventually(&mut ann, "turn", |sitting| sitting.phase() == "Choosing");
    let mut watcher = join("", &link);
    sees(&mut watcher, "you are watching");
    make_a_move(&mut ann);
    ann.keys("Esc");
    ann.click("Resign");
    ann.keys("2");
    let mut both = [ann, watcher];
    both.iter_mut().for_each(|sitting| eventually(sitting, "end", |sitting| sitting.phase() == "Over"));
    let end = computers[0].json();
    assert!(both.iter_mut().all(|sitting| sitting.moves() == end["moves"]));
    both[0].expect("You resigned. Checked: the server did not tamper");
    both[1].expect("Ann resigned.");
    assert_eq!(both.map(|sitting| sitting.restart("").data().join("games").exists()), [true, false]);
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
    sees(&mut ann, "Bo resigned. Every");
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
    let mut sitting = Sitting::with_files(&[("distant/ab.ron", b"(version: 1, token")], "");
    sitting.wait_for("ab.ron cannot be read");
    assert!(sitting.data().join("aside/ab.ron").exists());
    sitting.keys("o 1");
    sitting.expect("pips-and-pebbles serve");
    sitting.keys("Esc 2");
    sitting.paste("http://localhost/?join=abc");
    sitting.expect("cut short or garbled");

    let data = TempDir::new().unwrap();
    let (_server, address) = serve(data.path(), 0, &[]);
    let mut sitting = join("", &format!("{address}/?join={}", "0".repeat(24)));
    sees(&mut sitting, "knows no such game");
    sitting.click("Forget this game");
    assert_eq!(sitting.screen(), "Launcher");
}
