//! What a server refuses, keeps and lets go.

use serde_json::{Value, json};

use super::*;
use crate::entry::{Act, Entry};
use crate::protocol::{Refusal, ToServer};
use crate::server::limits;

const STRANGER: ConnectionId = 1000;

impl Party {
    /// The refusal that these messages get on a new connection from this address.
    fn refusal_at(&mut self, address: u8, messages: &[Value]) -> Option<Refusal> {
        self.referee.arrive(STRANGER, std::net::IpAddr::from([198, 51, 100, address]).into(), self.uptime);
        messages.iter().for_each(|message| self.referee.hear(STRANGER, &message.to_string(), self.uptime));
        self.referee.leave(STRANGER);
        self.referee.settle(self.uptime).into_iter().find_map(|answer| match answer {
            (STRANGER, ToPlayer::Refused { reason, why }) if !why.starts_with("refusal") => Some(reason),
            _ => None,
        })
    }

    fn stages_on_server(&self) -> Vec<String> {
        self.referee.database.list().unwrap().into_iter().map(|game| game.stage).collect()
    }

    /// Lets the server run for this long, and says whether it still has a game.
    fn keeps_for(&mut self, time: Duration) -> bool {
        self.uptime += time;
        self.referee.remove_idle_games(self.uptime);
        !self.stages_on_server().is_empty()
    }
}

fn hello(device: &Device) -> Value {
    json!({"type": "hello", "version": 2, "code": device.code(), "known": 0})
}

fn append(from: usize, entries: &[Entry]) -> Value {
    json!(ToServer::Append { from, entries: Packed(entries.into()) })
}

fn creation(seed: u8) -> [Value; 2] {
    let inviter = Device::inviting(&start_of(Game::Euclid, 2), on_server(), seed);
    [hello(&inviter), append(0, inviter.log().entries())]
}

#[test]
fn a_bad_message_is_refused_by_its_cause_and_the_game_goes_on() {
    let mut party = Party::new(Game::Skunk, 2, 2);
    let (greeting, last) = (hello(&party.devices[0]), party.devices[0].log().entries()[2].clone());
    let forged = Entry { seat: Seat::FIRST, act: Act::Move(Choice::PASS), ..last.clone() };
    let false_proof = json!(ToServer::Prove {
        key: Packed(Secret([0; 16]).public_key()),
        signature: Packed(last.signature.unwrap())
    });
    let react = json!({"type": "react", "reaction": "hello"});
    for (messages, refusal) in [
        (vec![greeting.clone(), append(2, &[last]), append(99, &[])], None),
        (vec![json!({"type": "hello", "version": 1, "code": "00", "token": "00"})], Some(Refusal::Protocol)),
        (vec![json!({"type": "hello", "version": 2, "code": "' OR 1=1 --", "known": 0})], Some(Refusal::Malformed)),
        (vec![react.clone()], Some(Refusal::Malformed)),
        (vec![json!([[[]]])], Some(Refusal::Malformed)),
        (vec![greeting.clone(), false_proof], Some(Refusal::Malformed)),
        (vec![greeting.clone(), append(3, &[forged])], Some(Refusal::BadEntry)),
        (vec![creation(1)[0].clone(), creation(2)[1].clone()], Some(Refusal::BadEntry)),
        ([vec![greeting], vec![react; 45]].concat(), Some(Refusal::TooFast)),
    ] {
        assert_eq!(party.refusal_at(1, &messages), refusal, "{messages:?}");
    }
    party.play_out();
    assert_eq!(party.stages(), [Stage::Over; 2]);
}

#[test]
fn one_visitor_cannot_fill_the_server() {
    let mut party = Party::empty();
    let created = (0..=100).take_while(|&seed| party.refusal_at(1, &creation(seed)).is_none()).count();
    assert_eq!(
        (created, party.refusal_at(1, &creation(200)), party.refusal_at(2, &creation(200))),
        (50, Some(Refusal::Quota), None)
    );

    let fill = "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < ?1)
        INSERT INTO games SELECT printf('%024x', i + ?1), '198.51.100.3', 'over', 0, 0, x'', x'' FROM n";
    party.referee.database.0.execute(fill, [1000]).unwrap();
    assert_eq!(party.refusal_at(3, &creation(201)), Some(Refusal::Quota));
    party.referee.database.0.execute(fill, [limits::GAMES as u32]).unwrap();
    assert_eq!(party.refusal_at(4, &creation(201)), Some(Refusal::TooManyGames));
    party.keeps_for(DAY);
    assert_eq!(party.refusal_at(4, &creation(201)), None);
}

#[test]
fn a_game_expires_by_its_stage_and_only_while_the_server_runs_and_nobody_has_it_open() {
    for (people, is_played, is_seen, days) in
        [(1, false, false, 7), (2, false, false, 33), (2, true, false, 365), (2, true, true, 30)]
    {
        let mut party = Party::new(Game::Euclid, 2, people);
        while is_played && party.step() {}
        let moves = party.devices[0].record().unwrap().moves().len();
        party.devices.iter_mut().take(if is_seen { 2 } else { 1 }).for_each(|device| device.note_shown(moves));
        party.talk();
        assert!(party.keeps_for(999 * DAY), "an open game is spared");
        party.restart_server(|_| {});
        assert_eq!(party.referee.uptime(), party.uptime);
        assert!(party.keeps_for(days * DAY) && !party.keeps_for(DAY), "{days}");
    }
}

#[test]
fn a_removed_game_stays_removed() {
    let mut party = Party::new(Game::Skunk, 2, 2);
    crate::server::remove_game(party.folder.path(), party.devices[0].code()).unwrap();
    party.referee.beat();
    party.talk();
    party.devices[1].restart();
    party.connect(1);
    assert!(party.devices.iter().all(|device| device.why().contains("removed")));
    assert_eq!(party.stages_on_server(), ["removed"]);
}

#[test]
fn nobody_hears_of_a_move_that_the_disk_refuses() {
    let mut party = Party::new(Game::Oware, 2, 2);
    party.referee.database.0.execute_batch("PRAGMA query_only = ON").unwrap();
    party.devices[0].choose();
    party.talk_through(|_, message| assert!(matches!(message, ToPlayer::Refused { reason: Refusal::Storage, .. })));
    assert_eq!(party.devices[1].trouble().unwrap().english(), "the server cannot write to its disk");
    party.restart_server(|_| {});
    (0..2).for_each(|device| party.connect(device));
    assert_eq!(party.moves(), "1");
}

#[test]
fn a_move_writes_only_its_entry() {
    let mut party = Party::new(Game::Oware, 2, 2);
    let before = party.referee.database.0.total_changes();
    (0..10).for_each(|_| assert!(party.step()));
    assert_eq!(party.referee.database.0.total_changes() - before, 10);
}

#[test]
fn a_bad_row_spoils_only_its_game_and_a_damaged_or_newer_file_is_named_as_such() {
    let mut party = Party::new(Game::Skunk, 2, 2);
    party.add(Device::inviting(&start_of(Game::Oware, 2), on_server(), 7));
    party.restart_server(|_| {});
    let damage = "UPDATE entries SET entry = x'00ff' WHERE number = 1 AND code = ?1";
    party.referee.database.0.execute(damage, [party.devices[0].code().to_string()]).unwrap();
    [0, 2].into_iter().for_each(|device| party.connect(device));
    assert!(party.devices[0].why().contains("damaged") && party.devices[2].is_delivered());

    party.referee.database.0.execute_batch("PRAGMA user_version = 3").unwrap();
    party.restart_server(|database| {
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::PermissionsExt::mode(&database.metadata().unwrap().permissions()) & 0o777, 0o600);
        assert!(Database::open(database).is_err_and(|why| why.contains("needs a newer server")));
        std::fs::write(database, [7; 4096]).unwrap();
        assert!(Database::open(database).is_err_and(|why| why.contains("is damaged")));
        std::fs::remove_file(database).unwrap();
    });
}

#[test]
fn a_bad_time_in_one_row_neither_moves_the_clock_nor_spoils_the_list() {
    for time in ["100000000", "'soon'"] {
        let mut party = Party::new(Game::Skunk, 2, 2);
        party.add(Device::inviting(&start_of(Game::Oware, 2), on_server(), 7));
        party.restart_server(|_| {});
        let damage = format!("UPDATE games SET changed = {time} WHERE stage = 'unfilled'");
        party.referee.database.0.execute_batch(&damage).unwrap();
        assert!((Duration::from_secs(1)..=party.uptime).contains(&party.referee.uptime()));
        assert!(party.stages_on_server().contains(&"playing".into()));
    }
}
