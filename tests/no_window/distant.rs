//! `serve`, `invite` and `join`.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message};

use crate::program::{json_of, run};
use crate::server::{Running, lasting_port, serve};

/// Every seat of a game, played by a computer.
struct Party {
    link: String,
    players: Vec<Running>,
}

impl Party {
    fn new(server: &str, game: &str, seats: usize, pause: &str) -> Self {
        let sitting = ["--player", "random", "--pause", pause, "--json"];
        let invitation = ["invite"].into_iter().chain(game.split(' ')).chain(["--server", server]).chain(sitting);
        let mut players = vec![Running::start(&Vec::from_iter(invitation))];
        let link = players[0].json()["link"].as_str().unwrap().to_owned();
        players.extend((1..seats).map(|_| Running::start(&[&["join", &link][..], &sitting].concat())));
        Self { link, players }
    }

    /// The ending, on which all agree with a watcher who comes afterwards.
    fn end(mut self) -> Value {
        let ends = Vec::from_iter(self.players.iter_mut().map(Running::json));
        let watched = run(&["join", &self.link, "--player", "random", "--json"]);
        let watched: Value = serde_json::from_slice(&watched.stdout).unwrap();
        assert!(ends.iter().all(|end| *end == watched), "{ends:?} {watched}");
        assert_eq!(watched["dice_verified"], true);
        watched
    }
}

fn complaint(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert_eq!(output.status.code(), Some(2), "{arguments:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn computers_finish_every_game_and_the_rules_agree_on_the_winner() {
    let data = TempDir::new().unwrap();
    let (_server, address) = serve(data.path(), 0, &[]);
    assert!(address.starts_with("http://127.0.0.1:"));
    for game in ["skunk --target 100", "euclid --piles 55,34", "dicegame --scores 0,0,0,0", "kalah", "oware --moves Ce"]
    {
        let end = Party::new(&address, game, if game.starts_with("dicegame") { 4 } else { 2 }, "0").end();
        let start = game.split(" --moves").next().unwrap().split(' ');
        let review = json_of(&Vec::from_iter(
            ["analyze"].into_iter().chain(start).chain(["--moves", end["moves"].as_str().unwrap()]),
        ));
        assert_eq!(review["winners"], end["winners"], "{game}");
    }
}

#[test]
fn two_hundred_kills_in_mid_game_lose_no_move() {
    let (data, port) = (TempDir::new().unwrap(), lasting_port());
    let (mut server, address) = serve(data.path(), port, &[]);
    let new_party = || Party::new(&address, "skunk --target 100", 2, "1");
    let (mut playing, mut finished) = (vec![new_party(), new_party()], Vec::new());
    let written = || fs::read(data.path().join("server.sqlite-wal")).map(|log| log.len()).unwrap_or(0);
    let changed =
        || (written(), fs::metadata(data.path().join("server.sqlite-wal")).and_then(|log| log.modified()).ok());
    for kill in 0..200 {
        // Each kill falls just after a write, when a move is on its way back and the next is about to come.
        let before = changed();
        while changed() == before {
            for party in playing.iter_mut().filter_map(|party| party.players[0].has_ended().then_some(party)) {
                finished.push(std::mem::replace(party, new_party()));
            }
            sleep(Duration::from_millis(1));
        }
        sleep(Duration::from_micros(kill * 37 % 3000));
        drop(server);
        server = serve(data.path(), port, &[]).0;
    }
    let moves = |party: Party| party.end()["moves"].as_str().unwrap().split(' ').count();
    assert!(finished.into_iter().chain(playing).map(moves).sum::<usize>() > 200);
}

#[test]
fn a_bad_message_gets_its_refusal_over_a_real_socket() {
    let data = TempDir::new().unwrap();
    let (_server, address) = serve(data.path(), 0, &[]);
    let party = Party::new(&address, "oware", 2, "2");
    for (message, reason) in [
        (Message::text("x".repeat(4097)), "oversized"),
        (Message::text("{".repeat(4096)), "malformed"),
        (Message::binary(vec![0]), "malformed"),
        (Message::text(json!({"type": "hello", "version": 2}).to_string()), "protocol"),
    ] {
        let (mut socket, _) = tungstenite::connect(address.replace("http", "ws") + "/play").unwrap();
        socket.send(message).unwrap();
        let answer: Value = serde_json::from_str(socket.read().unwrap().to_text().unwrap()).unwrap();
        assert_eq!(answer["reason"], reason);
        assert!(socket.read().unwrap().is_close());
    }
    party.end();
}

#[test]
fn the_site_is_served_and_nothing_outside_it() {
    let folder = TempDir::new().unwrap();
    let site = folder.path().join("site");
    fs::create_dir(&site).unwrap();
    fs::write(site.join("index.html"), "the game").unwrap();
    fs::write(folder.path().join("private.txt"), "private").unwrap();
    let (_server, address) = serve(folder.path(), 0, &["--site", site.to_str().unwrap()]);
    let get = |path: &str| {
        let (mut stream, mut answer) =
            (TcpStream::connect(address.trim_start_matches("http://")).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    };
    assert!(get("/?join=00").ends_with("the game"));
    let whole_path = format!("/{}", folder.path().join("private.txt").display());
    for path in ["/../private.txt", "/%2e%2e/private.txt", "/..%2fserver.sqlite", "/..%5cprivate.txt", &whole_path] {
        assert!(get(path).starts_with("HTTP/1.1 404") && get(path).contains("no such file"), "{path}");
    }
    let data = site.join("data");
    let arguments = ["serve", "--port", "0", "--data-dir", data.to_str().unwrap(), "--site", site.to_str().unwrap()];
    assert!(complaint(&arguments).contains("anyone could download it"));
}

#[test]
fn bad_commands_name_their_cause() {
    let data = TempDir::new().unwrap();
    let (_server, address) = serve(data.path(), 0, &[]);
    let (folder, port) = (data.path().to_str().unwrap(), address.rsplit(':').next().unwrap());
    let mut inviter = Running::start(&["invite", "euclid", "--server", &address, "--player", "easy", "--json"]);
    let link = inviter.json()["link"].as_str().unwrap().to_owned();
    for (line, cause) in [
        (format!("serve --port {port} --data-dir {folder}"), "cannot listen on"),
        (format!("serve --port 0 --data-dir {folder}"), "another server is using"),
        (format!("serve --port 0 --data-dir {folder} --site {folder}"), "has no index.html"),
        ("serve --bind everywhere".into(), "an address is written like"),
        ("invite skunk --server ftp://localhost".into(), "address is written like"),
        (format!("invite skunk --server {address} --player master"), "master"),
        (format!("invite skunk --server {address} --player easy --seats 3"), "3"),
        (format!("invite euclid --piles 4,2 --moves 2 --server {address} --player easy"), "that game is over"),
        (format!("join {address} --player easy"), "no invitation"),
        (format!("join {address}/?join={} --player easy", "0".repeat(24)), "knows no such game"),
        (format!("join {link} --player hold:20"), "Euclid"),
    ] {
        let said = complaint(&Vec::from_iter(line.split(' ')));
        assert!(said.contains(cause), "{line}: {said}");
    }
    // The player who could not play Euclid has left its seat free.
    let joiner = Running::start(&["join", &link, "--player", "perfect", "--json"]);
    Party { link, players: vec![inviter, joiner] }.end();
}
