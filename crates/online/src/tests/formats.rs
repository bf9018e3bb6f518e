//! What earlier versions stored still makes a game.

use super::*;

const SEAT: &str = include_str!("../../../../tests/fixtures/distant-v1.ron");
const ROW: &str = include_str!("../../../../tests/fixtures/server-game-v1.json");
/// The fixture's row has the hash of Ann's token, which was never kept. This one is given that seat instead.
const ANNS_TOKEN: [u8; 16] = [0xaa; 16];
const ANNS_HOLDER: &str = "2f9181ea7b8e6d34bd823253667e66fa363bc7796ea9e76240aa5b24c92e16e6";

fn from_file(text: &str) -> Device {
    Device { session: Session::from_file(text.into(), NOW).unwrap(), file: Some(text.into()), connection: None }
}

fn anns_file() -> String {
    let as_ann =
        SEAT.replace("1802e7ffb1240276ba1c8ae403a2c6ea", &hex::encode(ANNS_TOKEN)).replace("seat: 2", "seat: 1");
    as_ann.replace("(4, \"roll\")", "None").replacen("Guest 1", "Ann", 1)
}

/// A server whose database is of version 1, with this row and one that is damaged.
fn upgraded_server(row: &str) -> Party {
    let row = row.replace(ANNS_HOLDER, &hex::encode(crate::keys::Hash::of_bytes(&ANNS_TOKEN).0));
    let mut party = Party::empty();
    party.restart_server(|database| {
        std::fs::remove_file(database).unwrap();
        let old = rusqlite::Connection::open(database).unwrap();
        let tables = "CREATE TABLE games (code TEXT PRIMARY KEY, changed INTEGER NOT NULL, game TEXT NOT NULL);
            INSERT INTO games VALUES ('000000000000000000000000', 0, '{'); PRAGMA user_version = 1;";
        old.execute_batch(tables).unwrap();
        old.execute("INSERT INTO games VALUES ('716653b6d9c46be1e689a3e7', 0, ?1)", [row]).unwrap();
    });
    party
}

#[test]
fn a_game_of_version_1_goes_on_to_its_end_with_the_choice_that_was_waiting() {
    let mut party = upgraded_server(ROW);
    party.add(from_file(SEAT));
    assert_eq!((party.devices[0].moves().as_str(), party.devices[0].awaited()), ("6-5 5-3 pass", Some(Seat::FIRST)));
    party.devices[0].restart();
    party.connect(0);
    party.add(from_file(&anns_file()));
    assert_eq!(party.moves().split(' ').count(), 4);
    party.play_out();
    assert_eq!(party.stages(), [Stage::Over; 2]);
    assert_eq!(party.devices[0].record().unwrap().players(), [Player::friend("Ann"), Player::human("Guest 1")]);

    // A token binds a key only once.
    party.add(from_file(SEAT));
    assert!(party.devices[2].why().contains("has taken that seat"));
}

#[test]
fn an_old_game_that_the_server_has_changed_is_refused() {
    let mut party = upgraded_server(&ROW.replace("6-5 5-3 pass ", "6-5 pass "));
    party.add(from_file(SEAT));
    assert!(party.devices[0].why().contains("differs from"));
    let mut party = upgraded_server(&ROW.replace("6-5 5-3 pass ", "6-5 5-3 pass 6-6 "));
    party.add(from_file(SEAT));
    assert!(party.devices[0].why().contains("damaged"));
}

#[test]
fn a_finished_game_of_version_1_opens_with_or_without_its_server() {
    let secret = "07".repeat(32);
    let file = SEAT.replace("resigned: []", "resigned: [1]").replace("secret: None", &format!("secret: \"{secret}\""));
    let row = ROW.replace("\"resigned\":[],\"secret\":null", &format!("\"resigned\":[1],\"secret\":\"{secret}\""));
    assert_eq!(from_file(&file).stage(), Stage::Over);
    for file in [&file, SEAT] {
        let mut party = upgraded_server(&row);
        party.add(from_file(file));
        assert_eq!((party.stages(), party.devices[0].why()), (vec![Stage::Over], String::new()));
        assert_eq!(party.devices[0].record().unwrap().winners(), Some(vec![Seat::SECOND]));
    }
}

#[test]
fn an_invitation_of_version_1_that_never_reached_its_server_can_still_be_joined_by_its_link() {
    let start = SEAT.split('"').find(|text| text.starts_with("pips1")).unwrap();
    let file = format!(
        "{}start: {start:?}, seat: None, table: None, choice: None, resigns: false)",
        SEAT.split("start: None").next().unwrap()
    );
    let mut party = Party::empty();
    party.add(from_file(&file));
    assert_eq!(party.link().to_string(), "http://localhost/?join=716653b6d9c46be1e689a3e7");
    party.add(Device::joining(&party.link(), "Bo", 1));
    party.play_out();
    assert_eq!(party.stages(), [Stage::Over; 2]);
}

#[test]
fn a_seat_and_a_link_of_version_2_give_the_same_dice_as_ever() {
    let mut bo = from_file(include_str!("../../../../tests/fixtures/distant-v2.ron"));
    let link = Link::find(include_str!("../../../../tests/fixtures/turn-v2.txt")).unwrap();
    assert_eq!(bo.take_link(&link), Ok(true));
    assert_eq!(bo.moves(), "3-4 5-3 5-2 2-6 5-6 6-6 3-5 6-2 4-4");
}
