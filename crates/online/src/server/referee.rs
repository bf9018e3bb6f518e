//! Handles the messages of every connection, and replies only once the games that changed are in the database.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use super::database::Database;
use super::game::Game;
use super::limits;
use crate::keys::{Code, Hash, Secret, random};
use crate::protocol::{Refusal, ToPlayer, ToServer};
use crate::table::GameState;
use pips_core::rules::Seat;

/// The unique id of a connection.
pub(crate) type ConnectionId = u64;

/// The server's game logic. Every `now` that it is given is the time since the Unix epoch.
pub(crate) struct Referee {
    pub(crate) database: Database,
    /// Generates each game's secret. The simulation test replaces it with a seeded RNG.
    pub(crate) new_secret: Box<dyn FnMut() -> Option<Secret> + Send>,
    guests: HashMap<ConnectionId, ClientState>,
    /// The games that somebody is connected to. The others are only in the database.
    rooms: HashMap<Code, Room>,
    games: usize,
    unwritten: BTreeSet<Code>,
    /// The queue of outgoing messages. The caller closes a connection after a refusal for which
    /// [`Refusal::ends_the_connection`] is true.
    answers: Vec<(ConnectionId, ToPlayer)>,
}

struct ClientState {
    /// The game's code and the hash of the client's token, once the client has sent `Hello`.
    visit: Option<(Code, Hash)>,
    /// A token bucket: how many messages the client may still send, and when that number was last updated.
    allowance: (f64, Duration),
    is_dismissed: bool,
}

struct Room {
    game: Game,
    guests: Vec<(ConnectionId, Hash)>,
}

impl Room {
    fn present(&self) -> Vec<Seat> {
        Vec::from_iter(BTreeSet::from_iter(self.guests.iter().filter_map(|&(_, holder)| self.game.seat_of(holder))))
    }

    fn table_for(&self, holder: Hash) -> ToPlayer {
        let (table, seat) = (self.game.table().clone(), self.game.seat_of(holder));
        let table = GameState { rematch: table.rematch.filter(|_| seat.is_some()), ..table };
        ToPlayer::Table { table, seat, present: self.present() }
    }

    fn beat(&self) -> ToPlayer {
        ToPlayer::Beat { revision: self.game.table().revision, present: self.present() }
    }

    fn tell_all(&self, answers: &mut Vec<(ConnectionId, ToPlayer)>, message: impl Fn(Hash) -> ToPlayer) {
        answers.extend(self.guests.iter().map(|&(id, holder)| (id, message(holder))));
    }
}

impl Referee {
    pub(crate) fn new(database: Database) -> rusqlite::Result<Self> {
        let (guests, rooms, unwritten, answers) = Default::default();
        let new_secret = Box::new(|| random().ok().map(Secret));
        Ok(Self { games: database.count()?, database, new_secret, guests, rooms, unwritten, answers })
    }

    pub(crate) fn arrive(&mut self, id: ConnectionId, now: Duration) {
        self.guests.insert(id, ClientState { visit: None, allowance: (limits::BURST, now), is_dismissed: false });
    }

    pub(crate) fn leave(&mut self, id: ConnectionId) {
        let Some((code, holder)) = self.guests.remove(&id).and_then(|guest| guest.visit) else { return };
        let Some(room) = self.rooms.get_mut(&code) else { return };
        room.guests.retain(|&(guest, _)| guest != id);
        if room.game.seat_of(holder).is_some() {
            room.tell_all(&mut self.answers, |_| room.beat());
        }
        self.unload_if_empty(code);
    }

    pub(crate) fn hear(&mut self, id: ConnectionId, text: &str, now: Duration) {
        let Some(guest) = self.guests.get_mut(&id).filter(|guest| !guest.is_dismissed) else { return };
        let (left, then) = guest.allowance;
        guest.allowance = (limits::BURST.min(left + limits::RATE * now.saturating_sub(then).as_secs_f64()) - 1.0, now);
        let message = if guest.allowance.0 < 0.0 { Err(Refusal::TooFast) } else { ToServer::read(text) };
        let visit = guest.visit;
        let outcome = message.and_then(|message| match (message, visit) {
            (ToServer::Hello { code, token, known, start, .. }, _) => {
                self.greet(id, (code, Hash::of(&token.0)), known, start)
            }
            (message, Some(visit)) => self.handle_request(id, visit, message),
            (_, None) => Err(Refusal::Malformed),
        });
        outcome.unwrap_or_else(|refusal| self.refuse(id, refusal));
    }

    pub(crate) fn refuse(&mut self, id: ConnectionId, refusal: Refusal) {
        let Some(guest) = self.guests.get_mut(&id) else { return };
        guest.is_dismissed |= refusal.ends_the_connection();
        self.answers.push((id, refusal.message()));
        let visit = guest.visit.filter(|_| !guest.is_dismissed);
        self.answers.extend(visit.and_then(|(code, holder)| Some((id, self.rooms.get(&code)?.table_for(holder)))));
    }

    /// Queues a heartbeat for every client in a game. Call it every [`limits::BEAT`].
    pub(crate) fn beat(&mut self) {
        self.rooms.values().for_each(|room| room.tell_all(&mut self.answers, |_| room.beat()));
    }

    /// Call it only between batches, when no game has unwritten changes.
    pub(crate) fn remove_idle_games(&mut self, now: Duration) {
        let removed = self.database.remove_idle(now.saturating_sub(limits::IDLE));
        for code in removed.inspect_err(|error| report(error)).unwrap_or_default() {
            self.games = self.games.saturating_sub(1);
            self.close_room(code, Refusal::UnknownLink);
        }
    }

    /// Writes the changed games in one transaction, and only then returns the queued messages.
    pub(crate) fn settle(&mut self, now: Duration) -> Vec<(ConnectionId, ToPlayer)> {
        let changed = std::mem::take(&mut self.unwritten);
        let games = changed.iter().map(|code| (*code, &self.rooms[code].game.stored));
        if !changed.is_empty()
            && let Err(error) = self.database.write(games, now)
        {
            report(&error);
            changed.iter().for_each(|&code| self.close_room(code, Refusal::Storage));
            self.games = self.database.count().unwrap_or(self.games);
        }
        changed.into_iter().for_each(|code| self.unload_if_empty(code));
        std::mem::take(&mut self.answers)
    }

    /// Drops the game from memory, and replaces the messages queued for its clients with a refusal.
    fn close_room(&mut self, code: Code, refusal: Refusal) {
        for (id, _) in self.rooms.remove(&code).map(|room| room.guests).unwrap_or_default() {
            self.answers.retain(|&(guest, _)| guest != id);
            self.refuse(id, refusal);
        }
    }

    fn unload_if_empty(&mut self, code: Code) {
        if !self.unwritten.contains(&code) && self.rooms.get(&code).is_some_and(|room| room.guests.is_empty()) {
            self.rooms.remove(&code);
        }
    }

    fn greet(
        &mut self,
        id: ConnectionId,
        visit: (Code, Hash),
        known: u32,
        start: Option<String>,
    ) -> Result<(), Refusal> {
        let ((code, holder), earlier) = (visit, self.guests[&id].visit);
        if earlier.is_some_and(|earlier| earlier != visit) {
            return Err(Refusal::Malformed);
        }
        if !self.load(code)? {
            self.create(code, start.filter(|_| known == 0).ok_or(Refusal::UnknownLink)?)?;
        }
        let room = self.rooms.get_mut(&code).ok_or(Refusal::UnknownLink)?;
        let seat = room.game.seat_of(holder);
        let alike = room.guests.iter().filter(|&&(_, other)| room.game.seat_of(other) == seat).count();
        if known > room.game.table().revision {
            self.unload_if_empty(code);
            return Err(Refusal::Behind);
        }
        if earlier.is_none() {
            if alike >= limits::CONNECTIONS_A_SEAT {
                return Err(Refusal::Busy);
            }
            room.guests.push((id, holder));
            self.guests.entry(id).and_modify(|guest| guest.visit = Some(visit));
        }
        self.answers.push((id, room.table_for(holder)));
        if seat.is_some() && earlier.is_none() {
            room.tell_all(&mut self.answers, |_| room.beat());
        }
        Ok(())
    }

    /// Loads the game from the database unless it is in memory. Returns whether the game exists.
    fn load(&mut self, code: Code) -> Result<bool, Refusal> {
        if !self.rooms.contains_key(&code) {
            let stored = self.database.read(code).inspect_err(|error| report(error)).map_err(|_| Refusal::Storage)?;
            let Some(stored) = stored else { return Ok(false) };
            self.rooms
                .insert(code, Room { game: Game::load(code, stored).ok_or(Refusal::Storage)?, guests: Vec::new() });
        }
        Ok(true)
    }

    fn create(&mut self, code: Code, start: String) -> Result<(), Refusal> {
        if self.games >= limits::GAMES {
            return Err(Refusal::TooManyGames);
        }
        let game = Game::new(start, (self.new_secret)().ok_or(Refusal::Busy)?)?;
        self.rooms.insert(code, Room { game, guests: Vec::new() });
        self.unwritten.insert(code);
        self.games += 1;
        Ok(())
    }

    fn handle_request(
        &mut self,
        id: ConnectionId,
        (code, holder): (Code, Hash),
        message: ToServer,
    ) -> Result<(), Refusal> {
        let game = &mut self.rooms.get_mut(&code).ok_or(Refusal::UnknownLink)?.game;
        let (before, own) = (game.table().revision, game.seat_of(holder).ok_or(Refusal::NotSeated));
        let mut news = None;
        match message {
            ToServer::Hello { .. } => {}
            ToServer::Sit { name, salt, wish } => game.sit(holder, &name, salt, wish)?,
            ToServer::Resign => game.resign(own?)?,
            ToServer::React { reaction } => news = Some(ToPlayer::Reacted { seat: own?, reaction }),
            ToServer::Move { number, seat, choice } => {
                let (played, revision) = (game.play(own?, number, seat, &choice)?.to_string(), game.table().revision);
                news = (revision == before + 1 && !game.is_over()).then_some(ToPlayer::Moved { revision, played });
                self.guests.entry(id).and_modify(|guest| guest.allowance.0 += 1.0);
            }
            ToServer::Rematch { code: next, start } => own.and_then(|_| self.start_rematch(code, next, start))?,
        }
        let room = &self.rooms[&code];
        let has_changed = room.game.table().revision > before;
        self.unwritten.extend(has_changed.then_some(code));
        match news {
            Some(news) => room.tell_all(&mut self.answers, |_| news.clone()),
            None if has_changed => room.tell_all(&mut self.answers, |holder| room.table_for(holder)),
            None => self.answers.push((id, room.table_for(holder))),
        }
        Ok(())
    }

    fn start_rematch(&mut self, code: Code, next: Code, start: String) -> Result<(), Refusal> {
        let game = &self.rooms[&code].game;
        let (rematch, is_over) = (game.table().rematch, game.is_over());
        match rematch {
            Some(_) => return Ok(()),
            None if !is_over => return Err(Refusal::NotOver),
            None if self.load(next)? => {
                self.unload_if_empty(next);
                return Err(Refusal::BadStart);
            }
            None => self.create(next, start)?,
        }
        self.rooms.entry(code).and_modify(|room| room.game.set_rematch(next));
        Ok(())
    }
}

/// Logs a database error. These errors never quote a row, so no secret reaches the log.
fn report(error: &dyn std::fmt::Display) {
    use std::io::Write;
    writeln!(std::io::stderr(), "warning: the database: {error}").ok();
}
