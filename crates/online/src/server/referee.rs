//! Handles the messages of every connection, and replies only once the games that changed are in the database.
//!
//! It checks each entry as the players do, but only to keep rubbish out. No player relies on it.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use serde::Deserialize;

use super::database::{Database, report};
use super::limits;
use super::quotas::{Quotas, Visitor};
use super::room::{Game, Identity, Room};
use crate::entry::Entry;
use crate::keys::{Code, Hash, Secret};
use crate::log::Log;
use crate::packed::Packed;
use crate::protocol::{Refusal, ToPlayer, ToServer, VERSION, proof};

/// The unique id of a connection.
pub(crate) type ConnectionId = u64;

/// Every `now` that it is given is the time for which servers have run on its database.
pub(crate) struct Referee {
    pub(crate) database: Database,
    quotas: Quotas,
    clients: HashMap<ConnectionId, Client>,
    /// The games that somebody is connected to. The others are only in the database.
    rooms: HashMap<Code, Room>,
    unwritten: BTreeSet<Code>,
    /// The queue of outgoing messages. The caller closes a connection after a refusal.
    answers: Vec<(ConnectionId, ToPlayer)>,
}

struct Client {
    visitor: Visitor,
    /// The game that it has greeted.
    code: Option<Code>,
    /// A token bucket: how many messages the client may still send, and when that number was last updated.
    allowance: (f64, Duration),
    is_dismissed: bool,
}

/// Checks the version first, since a message of another protocol may otherwise look malformed.
fn read(text: &str) -> Result<ToServer, Refusal> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    if serde_json::from_str(text).is_ok_and(|Versioned { version }| version != u64::from(VERSION)) {
        return Err(Refusal::Protocol);
    }
    serde_json::from_str(text).map_err(|_| Refusal::Malformed)
}

impl Referee {
    pub(crate) fn new(database: Database, quotas: Quotas) -> Self {
        let (clients, rooms, unwritten, answers) = Default::default();
        Self { database, quotas, clients, rooms, unwritten, answers }
    }

    pub(crate) fn uptime(&self) -> Duration {
        self.database.uptime().map_err(report).unwrap_or_default()
    }

    pub(crate) fn arrive(&mut self, id: ConnectionId, visitor: Visitor, now: Duration) {
        self.clients.insert(id, Client { visitor, code: None, allowance: (limits::BURST, now), is_dismissed: false });
    }

    pub(crate) fn leave(&mut self, id: ConnectionId) {
        let Some(code) = self.clients.remove(&id).and_then(|client| client.code) else { return };
        let Some(room) = self.rooms.get_mut(&code) else { return };
        let was_seated = room.seat_of(id).is_some();
        room.guests.remove(&id);
        if was_seated {
            self.answers.extend(room.statuses_for_all());
        }
        self.unload_if_empty(code);
    }

    pub(crate) fn hear(&mut self, id: ConnectionId, text: &str, now: Duration) {
        let Some(client) = self.clients.get_mut(&id).filter(|client| !client.is_dismissed) else { return };
        let (left, then) = client.allowance;
        client.allowance = (limits::BURST.min(left + limits::RATE * now.saturating_sub(then).as_secs_f64()) - 1.0, now);
        let (message, greeted) =
            (if client.allowance.0 < 0.0 { Err(Refusal::TooFast) } else { read(text) }, client.code);
        let outcome = message.and_then(|message| match (message, greeted) {
            (ToServer::Hello { code, known, .. }, _) if greeted.is_none_or(|greeted| greeted == code) => {
                self.greet(id, code, known)
            }
            (ToServer::Append { from, entries }, Some(code)) => self.append(id, code, from, &entries.0),
            (message, Some(code)) => self.handle_request(id, code, message),
            (_, None) => Err(Refusal::Malformed),
        });
        outcome.unwrap_or_else(|refusal| self.refuse(id, refusal));
    }

    pub(crate) fn refuse(&mut self, id: ConnectionId, reason: Refusal) {
        self.clients.entry(id).and_modify(|client| client.is_dismissed = true);
        self.answers.push((id, ToPlayer::Refused { reason, why: reason.why().english() }));
    }

    /// Queues a heartbeat for every client in a game. Call it every [`limits::BEAT`].
    pub(crate) fn beat(&mut self) {
        for code in self.database.removed().map_err(report).unwrap_or_default() {
            self.close_room(code, Refusal::Removed);
        }
        self.answers.extend(self.rooms.values().flat_map(Room::statuses_for_all));
    }

    /// Call it only between batches, when no game has unwritten changes.
    pub(crate) fn remove_idle_games(&mut self, now: Duration) {
        self.database.remove_idle(self.rooms.keys().copied(), now).map_err(report).ok();
    }

    /// Writes the changed games in one transaction, and only then returns the queued messages.
    pub(crate) fn settle(&mut self, now: Duration) -> Vec<(ConnectionId, ToPlayer)> {
        let changed = std::mem::take(&mut self.unwritten);
        let mut rooms = Vec::from_iter(changed.iter().filter_map(|code| self.rooms.remove_entry(code)));
        let games = rooms.iter_mut().filter_map(|(code, room)| Some((*code, room.game.as_mut()?)));
        let written = if changed.is_empty() { Ok(()) } else { self.database.write(games, now) };
        self.rooms.extend(rooms.into_iter().filter(|(_, room)| !room.guests.is_empty()));
        if let Err(refusal) = written.map_err(report) {
            changed.into_iter().for_each(|code| self.close_room(code, refusal));
        }
        std::mem::take(&mut self.answers)
    }

    /// Drops the game from memory, and replaces the messages queued for its clients with a refusal.
    fn close_room(&mut self, code: Code, refusal: Refusal) {
        for id in self.rooms.remove(&code).unwrap_or_default().guests.into_keys() {
            self.answers.retain(|&(guest, _)| guest != id);
            self.refuse(id, refusal);
        }
    }

    fn unload_if_empty(&mut self, code: Code) {
        if !self.unwritten.contains(&code) && self.rooms.get(&code).is_some_and(|room| room.guests.is_empty()) {
            self.rooms.remove(&code);
        }
    }

    fn greet(&mut self, id: ConnectionId, code: Code, known: usize) -> Result<(), Refusal> {
        let challenge = Hash::of("challenge", &Secret::random().map_err(|_| Refusal::Busy)?);
        if !self.rooms.contains_key(&code) {
            self.rooms.insert(code, Room { game: self.database.read(code)?, ..Room::default() });
        }
        let room = self.rooms.entry(code).or_default();
        room.guests.entry(id).or_insert(Identity::Challenged(challenge));
        self.clients.entry(id).and_modify(|client| client.code = Some(code));
        self.answers.extend(room.entries_from(known).map(|entries| (id, entries)));
        self.answers.extend(room.statuses([id].into_iter()));
        Ok(())
    }

    fn append(&mut self, id: ConnectionId, code: Code, from: usize, entries: &[Entry]) -> Result<(), Refusal> {
        let before = self.rooms.get(&code).ok_or(Refusal::Malformed)?.entries().len();
        let created = (before == 0 && from == 0).then(|| self.create(id, code, entries)).transpose()?;
        let room = self.rooms.entry(code).or_default();
        let known = room.game.as_ref().and_then(|game| game.log.count_known(from, entries).ok());
        match (&mut room.game, known) {
            (None, _) => room.game = created,
            (Some(game), Some(known)) if from + known == before => {
                game.log.extend(&entries[known..]).map_err(|_| Refusal::BadEntry)?
            }
            _ => {}
        }
        if room.entries().len() == before {
            // The entries are there already, or another's came first. The sender learns which from the server's own.
            self.answers.extend(room.entries_from(from).map(|entries| (id, entries)));
            return Ok(());
        }
        let news = ToPlayer::Entries { from: before, entries: Packed(room.entries()[before..].into()) };
        self.answers.extend(room.guests.keys().map(|&guest| (guest, news.clone())));
        if room.entries()[before..].iter().any(Entry::can_be_overtaken) {
            self.answers.extend(room.statuses_for_all());
        }
        self.clients.entry(id).and_modify(|client| client.allowance.0 += 1.0);
        self.unwritten.insert(code);
        Ok(())
    }

    fn create(&self, id: ConnectionId, code: Code, entries: &[Entry]) -> Result<Game, Refusal> {
        let creator = self.clients[&id].visitor.to_string();
        let [mut all, mut own, mut unfilled] = self.database.count(&creator).map_err(report)?;
        for game in self
            .unwritten
            .iter()
            .filter_map(|code| self.rooms.get(code)?.game.as_ref())
            .filter(|game| game.written == 0)
        {
            let is_own = usize::from(game.creator == creator);
            [all, own, unfilled] = [all + 1, own + is_own, unfilled + is_own];
        }
        if all >= limits::GAMES {
            return Err(Refusal::TooManyGames);
        } else if own >= self.quotas.games || unfilled >= self.quotas.unfilled_games {
            return Err(Refusal::Quota);
        }
        let is_this_game = |log: &Log| log.state().code() == code && log.state().opening.turn_limit.is_some();
        Ok(Game::new(Log::from_entries(entries).ok().filter(is_this_game).ok_or(Refusal::BadEntry)?, creator))
    }

    fn handle_request(&mut self, id: ConnectionId, code: Code, message: ToServer) -> Result<(), Refusal> {
        let room = self.rooms.get_mut(&code).ok_or(Refusal::Malformed)?;
        let (seat, present) = (room.seat_of(id), room.guests[&id]);
        let has_news = match (message, &mut room.game) {
            (ToServer::Prove { key: Packed(key), signature: Packed(signature) }, _) => {
                if let Identity::Challenged(challenge) = present {
                    key.has_signed(proof(challenge), signature).then_some(()).ok_or(Refusal::Malformed)?;
                    room.guests.insert(id, Identity::Proven(key));
                }
                seat != room.seat_of(id)
            }
            (ToServer::React { reaction }, _) => {
                let news = |&guest| Some((guest, ToPlayer::Reacted { seat: seat?, reaction }));
                self.answers.extend(room.guests.keys().filter_map(news));
                return Ok(());
            }
            (ToServer::Declare { statement: Packed(statement) }, Some(game)) => {
                let before = game.log.statements().len();
                game.log.add_statement(&statement).map_err(|_| Refusal::BadEntry)?;
                self.unwritten.extend((game.log.statements().len() > before).then_some(code));
                game.log.statements().len() > before
            }
            (ToServer::Seen, Some(game)) => {
                if let Some(seat) = seat.filter(|seat| !game.seen.contains(seat)) {
                    game.seen.push(seat);
                    self.unwritten.insert(code);
                }
                false
            }
            _ => return Err(Refusal::Malformed),
        };
        self.answers.extend(if has_news { room.statuses_for_all() } else { room.statuses([id].into_iter()) });
        Ok(())
    }
}
