//! A player's file and a server's row, as version 1 wrote them, still make a game.

use tempfile::TempDir;

use super::{NOW, Party, referee_in};
use crate::{Membership, Session};
use pips_core::rules::Game;

#[test]
fn a_game_of_version_1_goes_on_with_the_choice_that_was_waiting() {
    let membership = Membership::read(include_bytes!("../../../../tests/fixtures/distant-v1.ron")).unwrap();
    let folder = TempDir::new().unwrap();
    let row = (membership.code.to_string(), include_str!("../../../../tests/fixtures/server-game-v1.json"));
    let mut party = Party { referee: referee_in(&folder), folder, sessions: Vec::new(), now: NOW };
    party.referee.database.0.execute("INSERT INTO games VALUES (?1, 0, ?2)", row).unwrap();
    party.add(Session::new(membership));
    assert_eq!(party.sessions[0].record().map(|record| (record.game(), record.moves().len())), Some((Game::Skunk, 4)));
}
