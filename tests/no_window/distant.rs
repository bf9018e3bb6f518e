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
        (Message::text("x".repeat((16 << 10) + 1)), "oversized"),
        (Message::text("{".repeat(4096)), "malformed"),
        (Message::binary(vec![0]), "malformed"),
        (Message::text(json!({"type": "hello", "version": 1}).to_string()), "protocol"),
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
fn computers_play_every_game_by_link_and_a_repeated_link_gets_the_same_reply() {
    for game in ["skunk --target 100", "euclid --piles 55,34", "dicegame", "kalah", "oware"] {
        let folders = [(); 2].map(|()| TempDir::new().unwrap());
        let call = |words: &[&str], side: usize| {
            json_of(&[words, &["--player", "random", "--data-dir", folders[side].path().to_str().unwrap()]].concat())
        };
        let invite = Vec::from_iter(["invite"].into_iter().chain(game.split(' ')).chain(["--by-link"]));
        let mut replies = vec![call(&invite, 0)];
        while let Some(link) = replies[replies.len() - 1]["link"].as_str().map(str::to_owned) {
            let reply = call(&["join", &link], replies.len() % 2);
            assert!(replies.len() > 3 || reply == call(&["join", &link], replies.len() % 2));
            replies.push(reply);
        }
        let [.., sent, received] = &replies[..] else { panic!("{replies:?}") };
        assert!(sent["winners"].is_array() && sent["moves"] == received["moves"], "{game}");
    }
}

#[test]
fn an_operator_lists_and_removes_games_and_sets_quotas() {
    let data = TempDir::new().unwrap();
    let (_server, address) = serve(data.path(), 0, &["--unfilled-per-address", "1"]);
    let (folder, invite) =
        (data.path().to_str().unwrap(), ["invite", "euclid", "--server", &address, "--player", "easy"]);
    let mut inviter = Running::start(&[&invite[..], &["--json"]].concat());
    let link = inviter.json()["link"].as_str().unwrap().to_owned();
    assert!(complaint(&invite).contains("too many games have been made from your address"));
    let games = json_of(&["serve", "--list", "--data-dir", folder]);
    assert_eq!((&games[0]["stage"], &games[0]["creator"]), (&json!("unfilled"), &json!("127.0.0.1")));
    drop(inviter);
    Running::start(&["serve", "--remove", games[0]["code"].as_str().unwrap(), "--data-dir", folder]).finish();
    assert_eq!(json_of(&["serve", "--list", "--data-dir", folder])[0]["stage"], "removed");
    assert!(link.contains(games[0]["code"].as_str().unwrap()));
}

#[test]
fn behind_a_proxy_a_plain_request_counts_against_its_visitor() {
    let data = TempDir::new().unwrap();
    let (_server, address) = serve(data.path(), 0, &["--connections-per-address", "1"]);
    let answers = [1, 1, 2].map(|visitor| {
        let (mut stream, mut status) = (TcpStream::connect(address.trim_start_matches("http://")).unwrap(), [0; 12]);
        write!(stream, "GET / HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: 192.0.2.{visitor}\r\n\r\n").unwrap();
        stream.read_exact(&mut status).unwrap();
        (stream, status)
    });
    assert_eq!(answers.map(|(_, status)| status), [*b"HTTP/1.1 200", *b"HTTP/1.1 503", *b"HTTP/1.1 200"]);
}

#[test]
fn pings_do_not_put_off_the_deadline_for_a_first_message() {
    let data = TempDir::new().unwrap();
    let (_server, address) = serve(data.path(), 0, &[]);
    let (mut socket, _) = tungstenite::connect(address.replace("http", "ws") + "//play").unwrap();
    let is_answered = |_: &u32| {
        sleep(Duration::from_millis(500));
        socket.send(Message::Ping(Default::default())).and_then(|()| socket.read()).is_ok_and(|answer| answer.is_pong())
    };
    assert!((1..60).contains(&(0..60).take_while(is_answered).count()));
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
        (format!("invite skunk --server {address} --player easy --turn-limit 5"), "written like 10m"),
        ("invite dicegame --by-link --seats 3 --player classic".into(), "for two players"),
        (format!("serve --data-dir {folder} --remove {}", "0".repeat(24)), "there is no game"),
        (format!("join {address} --player easy"), "no link"),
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
