//! Seats that are open in two places, or that move.

use super::*;

/// Saves one tab into the file that both share.
fn save_shared(party: &mut Party, tab: usize, other: usize) {
    party.devices[tab].file = party.devices[other].file.clone();
    party.devices[tab].save();
    party.devices[other].file = party.devices[tab].file.clone();
}

#[test]
fn two_tabs_that_join_at_once_share_one_seat() {
    let mut party = Party::new(Game::Dicegame, 3, 1);
    (1..=2).for_each(|seed| party.add(Device::looking(&party.link(), seed)));
    for (tab, other) in [(1, 2), (2, 1)] {
        party.devices[tab].join("Bo");
        save_shared(&mut party, tab, other);
    }
    party.connect(2);
    assert_eq!(party.stages(), [Stage::Gathering; 3]);
    assert_eq!([1, 2].map(|tab| party.devices[tab].seat()), [Some(Seat::SECOND); 2]);
}

#[test]
fn of_two_tabs_that_move_at_once_only_the_first_is_ever_sent() {
    let mut party = Party::new(Game::Oware, 2, 2);
    party.add(Device { connection: None, ..party.devices[0].clone() });
    for (tab, other, hole) in [(0, 2, 1), (2, 0, 6)] {
        assert!(party.devices[tab].decide(0, Decision::Choose(Choice::numbered(hole))));
        assert_eq!(party.devices[tab].next(), Next::Wait, "an entry waits until it is saved");
        save_shared(&mut party, tab, other);
    }
    party.talk();
    assert_eq!((party.moves(), party.stages()), ("1".into(), vec![Stage::Playing; 3]));
}

#[test]
fn a_seat_moves_to_another_device_and_the_old_one_stops() {
    let mut party = Party::new(Game::Skunk, 2, 2);
    (0..4).for_each(|_| assert!(party.step()));
    party.devices[1].move_seat();
    party.talk();
    let link = party.devices[1].seat_link().unwrap();
    assert!(link.to_string().len() < 300 && party.devices[1].next() == Next::HangUp);
    party.hang_up(1);
    party.devices[1].restart();
    party.add(Device::looking(&link, 0));
    party.play_out();
    assert_eq!(party.stages(), [Stage::Over, Stage::Moved, Stage::Over]);
    assert_eq!(party.devices[2].seat(), Some(Seat::SECOND));
}

#[test]
fn a_moved_seat_signs_nothing_while_the_server_hides_its_latest_entries() {
    let mut party = Party::new(Game::Oware, 2, 2);
    let early = party.devices[0].log().entries().to_vec();
    party.step();
    party.devices[0].move_seat();
    party.talk();
    let mut moved = Device::looking(&party.devices[0].seat_link().unwrap(), 0);
    super::cheats::show(&mut moved, 0, early);
    assert_eq!((moved.stage(), moved.choose()), (Stage::Connecting, false));
}

#[test]
fn a_game_follows_its_players_to_a_new_server_and_an_import_connects_to_none_unasked() {
    let mut party = Party::new(Game::Skunk, 2, 2);
    (0..5).for_each(|_| assert!(party.step()));
    party.restart_server(|database| std::fs::remove_file(database).unwrap());
    let old_link = party.link();
    party.devices[0].set_server(Address::parse("new.test").unwrap());
    assert_eq!(party.devices[0].new_server_in(&old_link), None);
    let link = party.link();
    party.devices[1] = Device::new(Session::with_file(party.devices[1].membership().clone().paused(), NOW));
    assert_eq!((party.devices[1].stage(), party.devices[1].socket_url()), (Stage::Paused, None));
    party.devices[1].take_link(&link).unwrap();
    assert_eq!(party.devices[1].server(), old_link.server(), "a link alone moves no game");
    let proposed = party.devices[1].new_server_in(&link).unwrap();
    party.devices[1].set_server(proposed);
    party.devices[1].resume();
    assert_eq!(party.devices[1].socket_url().unwrap(), "ws://new.test/play");
    (0..2).for_each(|device| party.connect(device));
    party.play_out();
    assert_eq!(party.stages(), [Stage::Over; 2]);
}
