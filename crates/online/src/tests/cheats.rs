//! A dishonest server is caught.

use super::Party;
use crate::Stage;
use crate::keys::{Hash, Salt, Secret};
use crate::protocol::ToPlayer;
use crate::table::GameState;
use pips_core::rules::{Game, Rules};

/// Why the first player stops, when the server changes each table that it sends from the tenth move on.
fn caught(tamper: impl Fn(&mut GameState)) -> String {
    let mut party = Party::new(Game::Skunk, 2, 2);
    while party.choose() {
        party.talk(|message| match message {
            ToPlayer::Table { table, .. } if table.revision > 10 => tamper(table),
            _ => {}
        });
    }
    party.sessions[0].why_stopped().map_or("not caught".into(), |why| why.english())
}

#[test]
fn a_changed_roll_is_caught_by_every_player_and_watcher() {
    let mut party = Party::new(Game::Skunk, 2, 3);
    // Swapping two faces changes no score, so the lie can be kept up to the end.
    let mut lie: Option<(usize, String)> = None;
    while party.choose() {
        let at = party.sessions[0].membership().table.as_ref().unwrap().moves.len();
        party.talk(|message| match message {
            ToPlayer::Moved { played, .. } if played != "pass" && lie.as_ref().is_none_or(|lie| lie.0 == at) => {
                let swapped: String = played.chars().rev().collect();
                lie = (swapped != *played).then(|| (at, swapped.clone()));
                *played = swapped;
            }
            ToPlayer::Table { table, .. } => {
                lie.iter().for_each(|(at, roll)| table.moves.replace_range(*at..at + 3, roll))
            }
            _ => {}
        });
    }
    for session in &party.sessions {
        assert!(session.record().unwrap().position().winners().is_some());
        assert_eq!(session.stage(), Stage::Stopped);
        assert_eq!(session.why_stopped().unwrap().english(), "a roll is not the one that the server promised");
    }
}

#[test]
fn a_server_cannot_go_back_on_its_word() {
    assert_eq!(caught(|_| {}), "not caught");
    assert!(caught(|table| table.secret = Some(Secret([8; 32]))).contains("not the ones that it promised"));
    assert!(caught(|table| table.secret = None).contains("not the ones that it promised"));
    assert!(caught(|table| table.moves += "7-7 ").contains("rules do not allow"));
    let changes: [fn(&mut GameState); 3] = [
        |table| (table.secret, table.commitment) = (Some(Secret([8; 32])), Hash::of(&[8; 32])),
        |table| table.seats[1].as_mut().unwrap().salt = Salt([9; 16]),
        |table| table.moves.insert_str(0, "pass pass "),
    ];
    assert!(changes.into_iter().all(|change| caught(change).contains("changed what it said")));
}

#[test]
fn the_secret_stays_hidden_until_the_end_and_every_salt_changes_the_dice() {
    let mut party = Party::new(Game::Skunk, 2, 2);
    let mut table = party.sessions[0].membership().table.clone().unwrap();
    assert_eq!(table.secret, None);
    party.play_out();
    let secret = party.sessions[0].membership().table.as_ref().unwrap().secret.unwrap();
    let rolls =
        |table: &GameState| Vec::from_iter((0..6).map(|moves| table.dice(secret).roll(moves).to_string())).join(" ");
    let mut seen = vec![rolls(&table)];
    // Worked out apart, with Python's hashlib and a ChaCha20 written from its specification.
    assert_eq!(seen[0], "6-5 5-3 4-3 3-4 3-6 5-5");
    for seat in 0..2 {
        table.seats[seat].as_mut().unwrap().salt.0[15] ^= 1;
        assert!(!seen.contains(&rolls(&table)));
        seen.push(rolls(&table));
    }
}
