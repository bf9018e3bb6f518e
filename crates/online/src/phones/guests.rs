//! The host's side of a party: which phone has which seat, and who has pressed in time. It uses no socket or clock.

use pips_core::rules::{Party, Player, Record, Registered, Rules, Seat, fresh_seed};

use super::messages::{Note, Request, Status, Token, View};

/// The most phones that are remembered, with a seat or without.
const MOST_PHONES: usize = 200;

#[derive(Default)]
pub struct Guests {
    /// In the order in which they came.
    phones: Vec<Phone>,
    /// The choice before the next roll, while it is open. Each has a random number, so a press names the one it is for.
    ballot: Option<u32>,
    /// While this is set, no new phone gets a seat.
    pub is_closed: bool,
    /// The seconds left before the roll.
    pub countdown: Option<u8>,
}

struct Phone {
    token: Token,
    name: String,
    seat: Option<Seat>,
    is_locked_out: bool,
    /// The name that it last asked for.
    asked_name: String,
    /// The host has removed its seat. It may come back under another name.
    is_removed: bool,
    /// The ballot of its last press.
    press: Option<u32>,
    note: Option<Note>,
    /// What it was last sent, unless it has asked again since.
    shown: Option<View>,
}

impl Phone {
    fn has_chosen(&self, ballot: Option<u32>) -> bool {
        ballot.is_some() && self.press == ballot
    }
}

fn is_called(player: &Player, name: &str) -> bool {
    player.is_human() && player.name().unwrap_or_default().to_lowercase() == name.to_lowercase()
}

impl Guests {
    pub(super) fn hear(&mut self, token: Token, Request { name, sit }: Request) {
        let known = self.phones.iter().position(|phone| phone.token == token);
        let Some(index) = known.or_else(|| self.admit(token)) else { return };
        let phone = &mut self.phones[index];
        // Only the host changes the name of a seat.
        if phone.seat.is_none() && name != phone.asked_name {
            (phone.name, phone.is_removed, phone.asked_name) = (Player::clean_name(&name), false, name);
        }
        // A press that has counted stays counted, whatever comes after it.
        if sit.is_some() && sit != phone.press && !phone.has_chosen(self.ballot) {
            (phone.press, phone.note) = (sit, (sit != self.ballot).then_some(Note::TooLate));
        }
        phone.shown = None;
    }

    fn admit(&mut self, token: Token) -> Option<usize> {
        if self.phones.len() >= MOST_PHONES {
            let idle = self.phones.iter().position(|phone| phone.seat.is_none())?;
            self.phones.remove(idle);
        }
        let (name, asked_name, seat, is_locked_out, is_removed, press, note, shown) = Default::default();
        self.phones.push(Phone { token, name, seat, is_locked_out, asked_name, is_removed, press, note, shown });
        Some(self.phones.len() - 1)
    }

    /// Gives each phone the free seat that has its name. Before the first roll, other phones get new seats, and then
    /// this returns the players that the game should have.
    pub fn seat_phones(&mut self, record: &Record) -> Option<Vec<Player>> {
        let mut players = record.players().to_vec();
        // Another game may have other people in its seats.
        for phone in &mut self.phones {
            phone.seat.take_if(|seat| players.get(seat.index()).is_none_or(|player| !is_called(player, &phone.name)));
        }
        let has_room = record.moves().is_empty() && record.start().is_an_opening();
        for index in (0..self.phones.len()).filter(|_| !self.is_closed) {
            let Phone { name, is_removed: false, seat: None, is_locked_out: false, .. } = &self.phones[index] else {
                continue;
            };
            if name.is_empty() {
                continue;
            }
            // The screen tells namesakes apart by their seats' numbers.
            let has_name = |seat: Seat| {
                is_called(&players[seat.index()], name.strip_suffix(&format!(" ({seat})")).unwrap_or(name))
            };
            let named = Vec::from_iter(Seat::all(players.len()).filter(|&seat| has_name(seat)));
            let free = named.iter().copied().find(|&seat| !self.has_phone(seat));
            let Some(seat) = (if named.is_empty() && has_room { add_player(&mut players, name) } else { free }) else {
                continue;
            };
            (self.phones[index].seat, self.phones[index].name) =
                (Some(seat), players[seat.index()].name().unwrap_or_default().into());
        }
        (players != record.players()).then_some(players)
    }

    fn phone_at(&mut self, seat: Seat) -> Option<&mut Phone> {
        self.phones.iter_mut().find(|phone| phone.seat == Some(seat))
    }

    pub fn has_phone(&self, seat: Seat) -> bool {
        self.phones.iter().any(|phone| phone.seat == Some(seat))
    }

    /// Keeps a seat's phone when the host changes its name.
    pub fn rename(&mut self, seat: Seat, name: &str) {
        self.phone_at(seat).into_iter().for_each(|phone| phone.name = Player::clean_name(name));
    }

    /// The seat stays, and its phone can do nothing more.
    pub fn lock_out(&mut self, seat: Seat) {
        self.phone_at(seat).into_iter().for_each(|phone| (phone.seat, phone.is_locked_out) = (None, true));
    }

    /// A seat leaves the game, and those after it move up.
    pub fn remove(&mut self, seat: Seat) {
        self.phone_at(seat).into_iter().for_each(|phone| phone.is_removed = true);
        for phone in &mut self.phones {
            phone.seat = phone.seat.and_then(|own| own.without(seat));
        }
    }

    /// Does nothing if a ballot is open.
    pub fn open_ballot(&mut self) {
        self.ballot.get_or_insert_with(|| fresh_seed() as u32);
    }

    /// Returns the seats whose phones pressed in time. Any later press is too late.
    pub fn close_ballot(&mut self) -> Vec<Seat> {
        let Some(ballot) = self.ballot.take() else { return Vec::new() };
        // A note stays until the end of the next ballot.
        self.phones.iter_mut().for_each(|phone| phone.note = None);
        self.phones.iter().filter(|phone| phone.has_chosen(Some(ballot))).filter_map(|phone| phone.seat).collect()
    }

    /// For an undo or a new game. The phones that had pressed are told that it no longer counts.
    pub fn cancel_ballot(&mut self) {
        let ballot = self.ballot.take();
        self.phones.iter_mut().for_each(|phone| phone.note = phone.has_chosen(ballot).then_some(Note::TakenBack));
    }

    /// The views that phones have yet to be sent. `game` is the position that the room sees.
    pub(super) fn news(&mut self, game: &Party, players: &[Player]) -> Vec<(Token, View)> {
        let views = Vec::from_iter(self.phones.iter().map(|phone| self.view(phone, game, players)));
        let changed = self.phones.iter_mut().zip(views).filter(|(phone, view)| phone.shown.as_ref() != Some(view));
        changed.map(|(phone, view)| (phone.token, phone.shown.insert(view).clone())).collect()
    }

    fn view(&self, phone: &Phone, game: &Party, players: &[Player]) -> View {
        let view = View { name: phone.name.clone(), heard: phone.press, ..View::default() };
        let Some(seat) = phone.seat.filter(|seat| seat.index() < game.seats()) else {
            let is_its = |seat: Seat| is_called(&players[seat.index()], &phone.name) && self.has_phone(seat);
            let status = match phone.is_locked_out {
                true => Status::LockedOut,
                false if Seat::all(players.len()).any(is_its) => Status::NameTaken,
                false => Status::Waiting,
            };
            return View { status, ..view };
        };
        let status = match game.winners() {
            Some(winners) if winners.contains(&seat) => Status::Won,
            Some(_) => Status::Over,
            None if !game.stands(seat) => Status::Seated,
            None if phone.has_chosen(self.ballot) => Status::Chosen,
            None => Status::Standing,
        };
        let ballot = self.ballot.filter(|_| status == Status::Standing && game.may_sit(seat));
        let pot = if game.stands(seat) { game.pot() } else { 0 };
        View { status, score: game.score(seat), pot, ballot, note: phone.note, countdown: self.countdown, ..view }
    }
}

/// The new player takes a person's seat that has no name, or else a new seat, or else a computer's.
fn add_player(players: &mut Vec<Player>, name: &str) -> Option<Seat> {
    let unnamed = players.iter().position(|player| is_called(player, ""));
    let new = (players.len() < Seat::MAX).then_some(players.len());
    let index = unnamed.or(new).or_else(|| players.iter().rposition(|player| !player.is_human()))?;
    players.resize(players.len().max(index + 1), Player::human(""));
    players[index] = Player::human(name);
    Seat::try_from(index + 1).ok()
}
