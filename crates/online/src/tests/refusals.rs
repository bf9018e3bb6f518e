//! Bad input gets its own refusal, and changes nothing.

use std::time::Duration;

use serde_json::{Value, json};

use super::{NOW, Party, referee_in, start_of};
use crate::membership::start_text;
use crate::protocol::{Refusal, ToPlayer, to_text};
use crate::server::database::Database;
use crate::server::limits;
use crate::server::referee::ConnectionId;
use crate::{Membership, Session, Stage};
use pips_core::rules::Game;

const STRANGER: ConnectionId = 100;

impl Party {
    fn refusal(&mut self, id: ConnectionId, message: &Value) -> Option<Refusal> {
        self.referee.hear(id, &message.to_string(), self.now);
        self.referee.settle(self.now).into_iter().find_map(|answer| match answer {
            (to, ToPlayer::Refused { reason, why }) if to == id && !why.starts_with("refusal") => Some(reason),
            _ => None,
        })
    }

    /// On a new connection.
    fn first_refusal(&mut self, message: &Value) -> Option<Refusal> {
        self.referee.arrive(STRANGER, self.now);
        let refusal = self.refusal(STRANGER, message);
        self.referee.leave(STRANGER);
        refusal
    }

    fn hello(&self, changes: Value) -> Value {
        let code = self.sessions[0].membership().code;
        let mut hello = json!({"type": "hello", "version": 1, "code": code, "token": "ab".repeat(16)});
        hello.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        hello
    }
}

fn moving(number: usize, seat: usize, choice: &str) -> Value {
    json!({"type": "move", "number": number, "seat": seat, "choice": choice})
}

#[test]
fn a_bad_move_is_refused_by_its_cause_and_the_game_goes_on() {
    assert_eq!(Party::new(Game::Oware, 2, 1).refusal(0, &moving(1, 1, "1")), Some(Refusal::NotBegun));
    let mut party = Party::new(Game::Oware, 2, 3);
    party.choose();
    party.talk(|_| {});
    let rematch = json!({"type": "rematch", "code": "00".repeat(12), "start": ""});
    for (id, message, refusal) in [
        (0, moving(1, 1, "1"), Refusal::Repeated),
        (0, moving(2, 1, "2"), Refusal::OutOfTurn),
        (0, moving(2, 2, "2"), Refusal::OtherSeat),
        (1, moving(3, 2, "2"), Refusal::Early),
        (1, moving(2, 2, "roll"), Refusal::Illegal),
        (1, moving(2, 2, "6-6"), Refusal::Illegal),
        (1, rematch, Refusal::NotOver),
        (2, moving(2, 2, "2"), Refusal::NotSeated),
        (2, json!({"type": "resign"}), Refusal::NotSeated),
        (2, json!({"type": "react", "reaction": "ouch"}), Refusal::NotSeated),
        (2, json!({"type": "sit", "name": "", "salt": "00".repeat(16)}), Refusal::NoSeatLeft),
    ] {
        assert_eq!(party.refusal(id, &message), Some(refusal), "{message}");
    }
    party.play_out();
    assert_eq!(party.stages(), [Stage::Over; 3]);
    assert_eq!(party.refusal(0, &moving(9999, 1, "1")), Some(Refusal::Over));
}

#[test]
fn a_bad_greeting_is_refused_by_its_cause() {
    let mut party = Party::new(Game::Skunk, 2, 2);
    let unknown = "00".repeat(12);
    for (message, refusal) in [
        (party.hello(json!({})), None),
        (json!({"type": "shake-hands", "version": 2}), Some(Refusal::Protocol)),
        (party.hello(json!({"code": unknown})), Some(Refusal::UnknownLink)),
        (party.hello(json!({"code": unknown, "start": "pips1-skunk-zz"})), Some(Refusal::BadStart)),
        (party.hello(json!({"known": 99})), Some(Refusal::Behind)),
        (party.hello(json!({"code": "' OR 1=1 --"})), Some(Refusal::Malformed)),
        (moving(1, 1, "roll"), Some(Refusal::Malformed)),
        (json!([[[]]]), Some(Refusal::Malformed)),
    ] {
        assert_eq!(party.first_refusal(&message), refusal, "{message}");
    }
    party.play_out();
    assert_eq!(party.stages(), [Stage::Over; 2]);
}

#[test]
fn a_flood_is_cut_off_but_fast_play_is_not() {
    let mut party = Party::new(Game::Skunk, 2, 2);
    for number in 1..=limits::MOVES {
        assert_eq!(party.refusal(1 - number as ConnectionId % 2, &moving(number, 2 - number % 2, "pass")), None);
    }
    assert_eq!(party.refusal(0, &moving(limits::MOVES + 1, 1, "pass")), Some(Refusal::TooLong));
    party.add(Session::new(party.sessions[0].membership().clone()));
    let longest = party.sessions[2].membership();
    assert_eq!(Membership::read(longest.write().as_bytes()).as_ref(), Ok(longest));
    let react = json!({"type": "react", "reaction": "hello"});
    let sent = (1..100).find(|_| party.refusal(1, &react) == Some(Refusal::TooFast));
    assert!(sent.is_some_and(|sent| (35..=42).contains(&sent)), "{sent:?}");
}

#[test]
fn a_crowd_of_watchers_cannot_keep_a_player_out() {
    let mut party = Party::new(Game::Skunk, 2, 2);
    let hello = party.hello(json!({}));
    let refusals = Vec::from_iter((200..).take(limits::CONNECTIONS_A_SEAT + 1).filter_map(|id| {
        party.referee.arrive(id, NOW);
        party.refusal(id, &hello)
    }));
    assert_eq!(refusals, [Refusal::Busy]);
    let token = party.sessions[1].membership().token;
    assert_eq!(party.first_refusal(&party.hello(json!({"token": token}))), None);
}

#[test]
fn a_full_server_has_room_again_once_idle_games_have_gone() {
    let Party { folder, referee, sessions, now } = Party::new(Game::Skunk, 2, 2);
    let fill = "WITH RECURSIVE n(i) AS (SELECT 2 UNION SELECT i + 1 FROM n WHERE i < ?1)
        INSERT INTO games SELECT printf('%024x', i), 0, '' FROM n";
    referee.database.0.execute(fill, [limits::GAMES as u32]).unwrap();
    drop(referee);
    let mut party = Party { referee: referee_in(&folder), folder, sessions, now };
    let invite = party.hello(json!({"code": "ff".repeat(12), "start": start_text(&start_of(Game::Skunk, 2))}));
    assert_eq!(party.first_refusal(&invite), Some(Refusal::TooManyGames));
    party.referee.remove_idle_games(now + limits::IDLE);
    assert_eq!([party.first_refusal(&invite), party.first_refusal(&party.hello(json!({})))], [None, None]);
    party.referee.remove_idle_games(now + limits::IDLE + Duration::from_secs(1));
    assert_eq!(party.first_refusal(&party.hello(json!({}))), Some(Refusal::UnknownLink));
}

#[test]
fn nobody_hears_of_a_move_that_the_disk_refuses() {
    let mut party = Party::new(Game::Skunk, 2, 2);
    party.referee.database.0.execute_batch("PRAGMA query_only = ON").unwrap();
    party.choose();
    party.talk(|message| assert_eq!(*message, Refusal::Storage.message()));
    assert_eq!(party.sessions[1].trouble().unwrap().english(), "the server cannot write to its disk");
    party.referee.database.0.execute_batch("PRAGMA query_only = OFF").unwrap();
    party.add(Session::new(party.sessions[0].membership().clone()));
    assert_eq!(party.sessions[2].record().unwrap().moves().len(), 1);
}

#[test]
fn no_token_is_stored_or_sent() {
    let mut party = Party::new(Game::Euclid, 2, 2);
    let mut seen = format!("{:?}", party.sessions);
    while party.choose() {
        party.talk(|message| seen += &to_text(message));
    }
    seen += &party.referee.database.0.query_row("SELECT game FROM games", [], |row| row.get::<_, String>(0)).unwrap();
    assert!(seen.contains("holders") && seen.contains("commitment"));
    assert!(party.sessions.iter().all(|session| !seen.contains(&hex::encode(session.membership().token.0))));
}

#[test]
fn a_newer_database_is_left_alone() {
    let Party { folder, referee, .. } = Party::new(Game::Skunk, 2, 1);
    referee.database.0.execute_batch("PRAGMA user_version = 2").unwrap();
    drop(referee);
    assert!(Database::open(&folder.path().join("games")).is_err_and(|why| why.contains("needs a newer server")));
}
