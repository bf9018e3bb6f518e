//! Games with no server, and the reading of links.

use super::*;
use crate::link::Content;

/// Returns the link's text.
pub(super) fn send(from: &mut Device, to: &mut Device) -> String {
    from.save();
    let text = from.link_to_send().unwrap().to_string();
    assert!(to.take_link(&Link::find(&text).unwrap()).unwrap());
    text
}

fn take_turn(device: &mut Device) {
    while device.choose() {}
    device.save();
}

/// The two players once the guest has made its first reply, which has yet to be sent.
fn begun(game: Game) -> [Device; 2] {
    let mut ann = Device::inviting(&start_of(game, 2), Route::Links, 0);
    ann.set_site(Address::parse("https://games.example.org/pips").unwrap());
    take_turn(&mut ann);
    let mut bo = Device::joining(&ann.link_to_send().unwrap(), "Bo", 1);
    take_turn(&mut bo);
    [ann, bo]
}

fn refusal(device: &mut Device, text: &str) -> String {
    let before = device.membership().clone();
    let why = Link::find(text).and_then(|link| device.take_link(&link)).unwrap_err().english();
    assert!(device.membership() == &before && device.stage() == Stage::Playing, "{why}");
    why
}

#[test]
fn every_game_is_played_to_its_end_by_short_links_through_restarts() {
    for game in Game::in_turns() {
        let ([mut to, mut from], mut links) = (begun(game), Vec::new());
        assert_eq!(to.moves().is_empty(), game.has_dice(), "only a game with no dice starts before the guest sits");
        while from.link_to_send().is_some() {
            links.push(send(&mut from, &mut to));
            take_turn(&mut to);
            to.restart();
            std::mem::swap(&mut from, &mut to);
        }
        assert_eq!((from.stage(), to.stage(), from.moves()), (Stage::Over, Stage::Over, to.moves()));
        assert!(
            links[1..].iter().all(|link| link.len() <= 400 && link.starts_with("https://games.example.org/pips/#")),
            "{links:?}"
        );
    }
}

#[test]
fn an_old_or_repeated_link_changes_nothing_and_a_damaged_forged_or_foreign_one_is_refused() {
    let [mut ann, mut bo] = begun(Game::Oware);
    let (invitation, first) = (ann.link_to_send().unwrap(), send(&mut bo, &mut ann));
    take_turn(&mut ann);
    let reply = send(&mut ann, &mut bo);
    take_turn(&mut bo);
    for old in [&first, &reply, &invitation.to_string()] {
        assert_eq!(ann.take_link(&Link::find(old).unwrap()), Ok(false));
        assert_eq!(ann.link_to_send().unwrap().to_string(), reply);
    }

    let next = bo.link_to_send().unwrap();
    let text = next.to_string();
    for at in text.find('=').unwrap() + 3..text.len() - 8 {
        let damaged = format!("{}{}{}", &text[..at], if &text[at..=at] == "a" { "b" } else { "a" }, &text[at + 1..]);
        assert!([&damaged, &text[..at]].iter().all(|text| refusal(&mut ann, text).contains("cut short")));
    }
    let mut forged = next.clone();
    let Content::Turn { entries, .. } = &mut forged.content else { panic!() };
    entries[0].act = crate::entry::Act::Move(Choice::numbered(5));
    assert!(refusal(&mut ann, &forged.to_string()).contains("not signed"));
    let mut latecomer = Device::joining(&invitation, "Cy", 2);
    take_turn(&mut latecomer);
    assert!(refusal(&mut ann, &latecomer.link_to_send().unwrap().to_string()).contains("has taken that seat"));
    assert!(Membership::for_link(&next).unwrap_err().english().contains("does not have"));
    assert_eq!(ann.take_link(&next), Ok(true));
}

#[test]
fn a_player_who_takes_a_move_back_stops_the_game() {
    let [mut ann, mut bo] = begun(Game::Oware);
    send(&mut bo, &mut ann);
    let mut twin = ann.clone();
    for (device, hole) in [(&mut ann, 2), (&mut twin, 3)] {
        assert!(device.decide(2, Decision::Choose(Choice::numbered(hole))));
        device.save();
    }
    send(&mut ann, &mut bo);
    assert!(bo.take_link(&twin.link_to_send().unwrap()).is_err());
    bo.save();
    bo.restart();
    assert!(bo.stage() == Stage::Stopped && bo.why().contains("two places"));
}

#[test]
fn a_resignation_and_a_moved_seat_travel_by_link_too() {
    let [mut ann, mut bo] = begun(Game::Skunk);
    send(&mut bo, &mut ann);
    ann.move_seat();
    ann.save();
    let mut ann = Device::looking(&ann.seat_link().unwrap(), 0);
    assert!(ann.is_own_turn());
    ann.resign();
    send(&mut ann, &mut bo);
    bo.save();
    assert_eq!((bo.record().unwrap().winners(), bo.link_to_send()), (Some(vec![Seat::SECOND]), None));
}

#[test]
fn a_link_is_found_however_a_chat_or_a_mail_filter_has_wrapped_it() {
    let wrap = |link: &str| {
        let inner = percent_encoding::utf8_percent_encode(link, percent_encoding::NON_ALPHANUMERIC);
        format!("https://filter.test/?url={inner}&data=05%7C01")
    };
    let old = "https://example.org/pips/?join=00112233445566778899aabb";
    let invitation = Device::inviting(&start_of(Game::Skunk, 2), on_server(), 0).link_to_send().unwrap().to_string();
    for link in [old, &invitation, &begun(Game::Skunk)[1].link_to_send().unwrap().to_string()] {
        let (start, end) = link.split_at(link.len() - if link == old { 0 } else { 20 });
        for text in [
            format!("Come and play: <{link}>."),
            format!("«{link}» and then some words"),
            format!("Link:{link}&a=b"),
            format!("> {start}\r\n> {end}"),
            link.replace("?join", "?fbclid=x&join"),
            link.replace("?join", "?a=b&amp;join"),
            format!("https://filter.test/v3/__{}__;!!x", link.replace('#', "*")),
            wrap(link),
            wrap(&wrap(link)),
            link.split_once('#').map_or(wrap(link), |(page, fragment)| format!("{}#{fragment}", wrap(&wrap(page)))),
        ] {
            assert_eq!(Link::find(&text).map(|link| link.to_string()).as_deref(), Ok(link), "{text}");
        }
    }
    for (text, why) in [
        (&old[..old.len() - 1], "cut short"),
        ("https://example.org", "no link"),
        ("pips=amaaaaaa", "newer"),
        (&"x".repeat(2 << 20), "too long"),
    ] {
        assert!(Link::find(text).unwrap_err().english().contains(why), "{why}");
    }
}
