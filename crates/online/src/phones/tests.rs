use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use pips_core::rules::{Choice, Generator, Move, Party, PartyMove, Player, Position, Record, Rules, Seat};
use serde_json::json;
use tokio_tungstenite::tungstenite::stream::MaybeTlsStream;
use tokio_tungstenite::tungstenite::{self, WebSocket};

use super::local::LocalRelay;
use super::messages::{Note, Request, Status, Token, View};
use super::{Guests, Host, relay};

fn record_of(players: Vec<Player>) -> Record {
    Record::new(Party::new(players.len(), true).unwrap().into(), players, 11).unwrap()
}

fn party(record: &Record) -> Party {
    if let Position::Party(game) = record.position() { *game } else { unreachable!() }
}

fn seat(number: usize) -> Seat {
    Seat::try_from(number).unwrap()
}

/// A host's guests and its game, with no network between them and the phones.
struct Room(Guests, Record);

impl Room {
    fn new(names: &[&str]) -> Self {
        Self(Guests::default(), record_of(names.iter().map(|name| Player::human(name)).collect()))
    }

    fn ask(&mut self, phone: u8, name: &str, sit: Option<u32>) -> View {
        let Self(guests, record) = self;
        guests.hear(Token([phone; 16]), Request { name: name.into(), sit });
        guests.seat_phones(record).into_iter().for_each(|players| *record = record_of(players));
        let news = guests.news(&party(record), record.players());
        news.into_iter().find(|(token, _)| token.0[0] == phone).unwrap().1
    }

    fn names(&self) -> Vec<&str> {
        self.1.players().iter().filter_map(Player::name).collect()
    }
}

#[test]
fn a_phone_takes_the_seat_with_its_name_or_a_new_one_but_never_another_phones() {
    let mut room = Room::new(&["Ann", ""]);
    let statuses = [(1, " ann "), (2, "<b>Bo</b>\u{202e}"), (3, "Cy"), (4, "ANN")]
        .map(|(phone, name)| room.ask(phone, name, None).status);
    assert_eq!(statuses, [Status::Standing, Status::Standing, Status::Standing, Status::NameTaken]);
    assert_eq!(room.ask(3, "Somebody else", None).name, "Cy");
    room.1.play_text("3-4").unwrap();
    assert_eq!(room.ask(4, "Di", None).status, Status::Waiting);
    assert_eq!(room.names(), ["Ann", "<b>Bo</b>", "Cy"]);
}

#[test]
fn a_namesake_gives_the_number_that_the_screen_shows() {
    let mut room = Room::new(&["Sam", "Sam"]);
    assert_eq!(room.ask(1, "Sam (2)", None).status, Status::Standing);
    assert_eq!([1, 2].map(|number| room.0.has_phone(seat(number))), [false, true]);
}

#[test]
fn a_press_counts_once_or_is_shown_as_too_late() {
    let mut room = Room::new(&["Ann", "Bo"]);
    room.1.play_text("3-4").unwrap();
    room.0.open_ballot();
    let ballot = room.ask(1, "Ann", None).ballot;
    assert_eq!(room.ask(1, "Ann", ballot).status, Status::Chosen);
    assert_eq!(room.ask(1, "Ann", Some(7)).status, Status::Chosen);
    assert_eq!(room.0.close_ballot(), [seat(1)]);
    room.0.open_ballot();
    let (counted, late) = (room.ask(1, "Ann", ballot), room.ask(2, "Bo", ballot));
    assert_eq!(
        (counted.note, late.note, late.heard, late.status),
        (None, Some(Note::TooLate), ballot, Status::Standing)
    );
    room.ask(2, "Bo", late.ballot);
    room.0.cancel_ballot();
    room.0.open_ballot();
    assert_eq!(room.ask(2, "Bo", late.ballot).note, Some(Note::TakenBack));
    assert_eq!(room.0.close_ballot(), []);
}

#[test]
fn the_host_renames_removes_and_locks_out() {
    let mut room = Room::new(&[""]);
    [(1, "Ann"), (2, "Rude"), (3, "Cy")].into_iter().for_each(|(phone, name)| drop(room.ask(phone, name, None)));
    room.0.remove(seat(2));
    room.0.rename(seat(2), "Cyrus");
    room.1 = Room::new(&["Ann", "Cyrus"]).1;
    assert_eq!(room.ask(3, "Cy", None).name, "Cyrus");
    assert_eq!(room.ask(2, "Rude", None).status, Status::Waiting);
    assert_eq!(room.ask(2, "Polite", None).status, Status::Standing);
    room.0.lock_out(seat(3));
    assert_eq!(room.ask(2, "Other", None).status, Status::LockedOut);
    room.0.is_closed = true;
    assert_eq!(room.ask(9, "Rude again", None).status, Status::Waiting);
    assert_eq!(room.names(), ["Ann", "Cyrus", "Polite"]);
}

#[test]
fn the_page_is_small_and_has_the_words_of_every_status() {
    assert!(relay::PAGE.len() + relay::SCRIPT.len() < 50_000);
    use Status::*;
    for status in [Waiting, NameTaken, LockedOut, Standing, Chosen, Seated, Won, Over] {
        assert_eq!(relay::PAGE.matches(&format!("{}:", json!(status))).count(), 11, "{status:?}");
    }
}

/// What the page does, over a real socket.
struct Phone {
    number: usize,
    socket: Option<WebSocket<MaybeTlsStream<std::net::TcpStream>>>,
    view: Option<View>,
    sit: Option<u32>,
}

impl Phone {
    fn send(&mut self, link: &str) {
        let (page, room) = link.split_once('#').unwrap();
        let socket = self.socket.get_or_insert_with(|| {
            let (mut socket, _) = tungstenite::connect(page.replacen("http", "ws", 1) + "/line").unwrap();
            let greeting = json!({"phone": {"room": room, "token": format!("{:032x}", self.number)}});
            socket.send(greeting.to_string().into()).unwrap();
            let MaybeTlsStream::Plain(stream) = socket.get_ref() else { unreachable!() };
            stream.set_nodelay(true).and(stream.set_nonblocking(true)).unwrap();
            socket
        });
        socket.send(json!({"name": format!("Guest {}", self.number), "sit": self.sit}).to_string().into()).unwrap();
    }

    fn read(&mut self) {
        while let Some(Ok(message)) = self.socket.as_mut().map(WebSocket::read) {
            self.view = Some(serde_json::from_str(message.to_text().unwrap()).unwrap());
        }
    }
}

struct Crowd {
    host: Host,
    record: Record,
    phones: Vec<Phone>,
}

impl Crowd {
    /// Runs the host, and has phones ask again, until every phone is satisfied.
    fn until(&mut self, is_satisfied: impl Fn(&Phone, &View) -> bool) {
        let give_up = Instant::now() + Duration::from_secs(60);
        for turn in 0.. {
            self.host.listen();
            self.host.guests.seat_phones(&self.record).into_iter().for_each(|players| self.record = record_of(players));
            self.host.show(&party(&self.record), self.record.players());
            self.phones.iter_mut().for_each(Phone::read);
            let is_waiting = |phone: &&mut Phone| phone.view.as_ref().is_none_or(|view| !is_satisfied(phone, view));
            let waiting = Vec::from_iter(self.phones.iter_mut().filter(is_waiting));
            if waiting.is_empty() {
                return;
            }
            assert!(Instant::now() < give_up, "phone {} shows {:?}", waiting[0].number, waiting[0].view);
            waiting.into_iter().filter(|_| turn % 60 == 0).for_each(|phone| phone.send(self.host.link()));
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

#[test]
fn forty_phones_that_drop_and_reload_play_a_whole_party() {
    let relay = LocalRelay::on(Ipv4Addr::LOCALHOST.into()).unwrap();
    let phones = (1..=40).map(|number| Phone { number, socket: None, view: None, sit: None }).collect();
    let host = Host::through(&relay.address).unwrap();
    let mut crowd = Crowd { host, record: record_of(vec![Player::human(""), Player::Computer(Party::BEST)]), phones };
    crowd.until(|_, view| view.status == Status::Standing);
    let players = crowd.record.players().to_vec();
    let seat_of = |phone: &Phone| {
        seat(1 + players.iter().position(|it| it.name() == Some(&format!("Guest {}", phone.number))).unwrap())
    };

    let (mut random, mut counts) = (Generator::new(3), [0; 2]);
    while !crowd.record.is_over() {
        let game = party(&crowd.record);
        crowd.host.guests.open_ballot();
        crowd.until(|phone, view| {
            view.ballot.is_some() == game.may_sit(seat_of(phone)) && view.score == game.score(seat_of(phone))
        });
        let (mut in_time, mut asleep) = (Vec::new(), Vec::new());
        for phone in &mut crowd.phones {
            let ballot = phone.view.as_ref().unwrap().ballot;
            match random.below(8) {
                0 | 1 if ballot.is_some() => {
                    phone.sit = ballot;
                    in_time.push(seat_of(phone));
                }
                2 if ballot.is_some() => asleep.push((phone.number, ballot)),
                _ => {}
            }
            if random.below(5) == 0 {
                (phone.socket, phone.view) = (None, None);
            }
        }
        crowd.until(|phone, view| view.heard == phone.sit);
        let mut sitters = crowd.host.guests.close_ballot();
        sitters.sort();
        in_time.sort();
        assert_eq!(sitters, in_time);
        asleep.iter().for_each(|&(number, ballot)| crowd.phones[number - 1].sit = ballot);
        crowd.until(|phone, view| {
            view.heard == phone.sit
                && view.ballot.is_none()
                && (view.note == Some(Note::TooLate)) == asleep.iter().any(|late| late.0 == phone.number)
        });

        counts = [counts[0] + in_time.len(), counts[1] + asleep.len()];
        let record = &mut crowd.record;
        for seat in sitters {
            record.play(Move::from(PartyMove::Sit(seat))).unwrap();
        }
        record.play(record.move_for(Choice::ROLL)).ok();
    }
    crowd.until(|_, view| matches!(view.status, Status::Won | Status::Over));
    assert!(counts[0] > 40 && counts[1] > 20, "{counts:?}");

    let address = relay.address.to_string();
    drop(relay);
    assert!(std::net::TcpStream::connect(address.trim_start_matches("http://")).is_err());
}
