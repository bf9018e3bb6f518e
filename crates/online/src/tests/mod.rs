//! Tests of the referee and the sessions, with no sockets, and what they share.

mod by_link;
mod cheats;
mod formats;
mod play;
mod seats;
mod server;
mod simulation;

use std::time::Duration;

use tempfile::TempDir;

use super::keys::Secret;
use super::log::Log;
use super::packed::Packed;
use super::protocol::{ToPlayer, to_text};
use super::server::Quotas;
use super::server::database::Database;
use super::server::referee::{ConnectionId, Referee};
use super::session::Next;
use super::{Address, Decision, Link, Membership, Plan, Route, Session, Stage, Stop, TurnLimit};
use pips_core::rules::{Choice, Game, Player, Record, Rules, Seat, Setup};

const NOW: Duration = Duration::from_secs(1_800_000_000);
const DAY: Duration = Duration::from_secs(24 * 3600);

fn referee_in(folder: &TempDir) -> Referee {
    let database = Database::open(&folder.path().join("server.sqlite")).unwrap();
    // No test here ends the process, so none need wait for the disk.
    database.0.execute_batch("PRAGMA synchronous = OFF").unwrap();
    Referee::new(database, Quotas::default())
}

fn start_of(game: Game, seats: usize) -> Record {
    let mut setup = Setup { seats: Some(seats), ..game.short_setup() };
    pips_core::ai::deal(game, &mut setup, game.opponents().usual, 1);
    let mut start = Record::new(game.set_up(&setup).unwrap(), vec![Player::human(""); seats], 0).unwrap();
    start.date = NOW.as_secs();
    start
}

fn on_server() -> Route {
    Route::Server(Address::parse("localhost").unwrap(), TurnLimit::USUAL)
}

fn seat(number: usize) -> Seat {
    Seat::try_from(number).unwrap()
}

/// A browser or a computer. Its secrets are fixed, and so are its dice.
#[derive(Clone)]
struct Device {
    session: Session,
    file: Option<Vec<u8>>,
    connection: Option<ConnectionId>,
}

impl Device {
    fn new(session: Session) -> Self {
        let mut device = Self { session, file: None, connection: None };
        device.save();
        device
    }

    fn inviting(start: &Record, route: Route, seed: u8) -> Self {
        let secrets = [Secret([seed; 16]), Secret([!seed; 16])];
        let inviter = Membership::opening(start, route, Seat::FIRST, secrets).unwrap();
        let mut session = Session::with_file(inviter, NOW);
        session.join("Ann");
        Self::new(session)
    }

    /// Opens a link as its text, without asking for a seat.
    fn looking(link: &Link, seed: u8) -> Self {
        let link = Link::find(&link.to_string()).unwrap();
        let mut membership = Membership::for_link(&link).unwrap();
        if membership.name.is_none() {
            membership.secret = Packed(Secret([seed; 16]));
        }
        let mut session = Session::with_file(membership, NOW);
        session.take_link(&link).unwrap();
        Self::new(session)
    }

    fn joining(link: &Link, name: &str, seed: u8) -> Self {
        let mut device = Self::looking(link, seed);
        device.join(name);
        device.save();
        device
    }

    /// Does what `client::keep` does.
    fn save(&mut self) {
        while let Some(draft) = self.session.draft() {
            match self.file.clone() {
                found if found == draft.expected => {
                    let bytes = self.file.insert(draft.membership.write().into_bytes());
                    self.session.note_file(bytes.clone(), draft.membership);
                }
                Some(found) => self.session.take_file(found).unwrap(),
                None => self.session.note_no_file(),
            }
        }
    }

    /// Forgets all that is not in its file.
    fn restart(&mut self) {
        self.session = Session::from_file(self.file.clone().unwrap(), self.now).unwrap();
    }

    fn log(&self) -> &Log {
        self.membership.log.as_ref().unwrap()
    }

    fn moves(&self) -> String {
        self.record().unwrap().moves_text()
    }

    fn why(&self) -> String {
        self.why_stopped().map(|why| why.english()).unwrap_or_default()
    }

    /// Takes the first choice and the last by turns, and gives a plan where one is needed.
    fn choose(&mut self) -> bool {
        let Some(record) = self.record().filter(|_| self.is_own_turn()) else { return false };
        let (moves, choices) = (record.moves().len(), record.position().choices());
        let decision = match if moves % 3 == 2 { choices[choices.len() - 1] } else { choices[0] } {
            Choice::ROLL if self.absent_answerer().is_some() => Decision::Follow(Plan::Always(Stop::Pot(15))),
            choice => Decision::Choose(choice),
        };
        self.decide(moves, decision)
    }
}

impl std::ops::Deref for Device {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl std::ops::DerefMut for Device {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}

/// A server and its players, on a network that loses nothing.
struct Party {
    folder: TempDir,
    referee: Referee,
    devices: Vec<Device>,
    connections: std::ops::RangeFrom<ConnectionId>,
    uptime: Duration,
}

impl Party {
    fn empty() -> Self {
        let folder = TempDir::new().unwrap();
        Self { referee: referee_in(&folder), folder, devices: Vec::new(), connections: 0.., uptime: Duration::ZERO }
    }

    /// The inviter, and then as many others as make `people`.
    fn new(game: Game, seats: usize, people: usize) -> Self {
        let mut party = Self::empty();
        party.add(Device::inviting(&start_of(game, seats), on_server(), 0));
        for number in 1..people {
            party.add(Device::looking(&party.link(), number as u8));
            if party.devices[number].stage() == Stage::Invited {
                party.devices[number].join(&format!("Guest {number}"));
                party.talk();
            }
        }
        party
    }

    fn link(&self) -> Link {
        self.devices[0].link_to_send().unwrap()
    }

    fn add(&mut self, device: Device) {
        self.devices.push(device);
        self.connect(self.devices.len() - 1);
    }

    fn connect(&mut self, device: usize) {
        self.open(device);
        self.talk();
    }

    /// Connects, and says nothing yet.
    fn open(&mut self, device: usize) {
        self.hang_up(device);
        let id = self.connections.next().unwrap();
        self.referee.arrive(id, std::net::IpAddr::from([192, 0, 2, 1]).into(), self.uptime);
        self.devices[device].connection = Some(id);
        self.devices[device].opened();
    }

    fn hang_up(&mut self, device: usize) {
        if let Some(id) = self.devices[device].connection.take() {
            self.referee.leave(id);
            self.devices[device].closed("".into());
        }
    }

    /// Starts the server anew on whatever database is then in its folder.
    fn restart_server(&mut self, meanwhile: impl FnOnce(&std::path::Path)) {
        (0..self.devices.len()).for_each(|device| self.hang_up(device));
        self.referee = referee_in(&TempDir::new().unwrap());
        meanwhile(&self.folder.path().join("server.sqlite"));
        self.referee = referee_in(&self.folder);
    }

    fn talk(&mut self) {
        self.talk_through(|_, _| {});
    }

    /// Until nobody has more to say. `tamper` stands for a dishonest server, and is told whom it speaks to.
    fn talk_through(&mut self, mut tamper: impl FnMut(usize, &mut ToPlayer)) {
        loop {
            self.uptime += Duration::from_secs(1);
            for device in &mut self.devices {
                device.save();
                if let Some((id, Next::Send(text))) = device.connection.map(|id| (id, device.next())) {
                    self.referee.hear(id, &text, self.uptime);
                }
            }
            let answers = self.referee.settle(self.uptime);
            if answers.is_empty() {
                return;
            }
            for (id, mut answer) in answers {
                if let Some(device) = self.devices.iter().position(|device| device.connection == Some(id)) {
                    tamper(device, &mut answer);
                    self.devices[device].hear(&to_text(&answer));
                }
            }
        }
    }

    /// One connected player moves. Returns false if none can.
    fn step(&mut self) -> bool {
        let has_moved = self.devices.iter_mut().any(|device| device.connection.is_some() && device.choose());
        self.talk();
        has_moved
    }

    fn play_out(&mut self) {
        while self.step() {}
    }

    fn stages(&self) -> Vec<Stage> {
        self.devices.iter().map(|device| device.stage()).collect()
    }

    /// The moves, on which every device must agree.
    fn moves(&self) -> String {
        assert!(self.devices.iter().all(|device| device.moves() == self.devices[0].moves()));
        self.devices[0].moves()
    }
}
