//! The links that a session makes and takes in.

use super::{Session, Stage};
use crate::address::Address;
use crate::entry::{Act, Entry, Fault, Statement};
use crate::link::{Content, Link, MovedSeat};
use crate::packed::Packed;
use pips_words::Message;

impl Session {
    fn link(&self, content: Content) -> Link {
        let place = &self.membership.place;
        Link { site: place.site.clone().or(place.server.clone()), code: self.code(), content }
    }

    /// The link to send now: on a server the invitation, which later lets people watch, and otherwise this player's turn.
    /// `None` while the turn is unfinished or unsaved, and when the other side needs nothing more.
    pub fn link_to_send(&self) -> Option<Link> {
        let (log, secret) = (self.log()?, self.membership.invitation.map(|secret| secret.0));
        if let Some(server) = self.server() {
            let has_moved = !self.membership.place.former_servers.is_empty();
            let elsewhere = (has_moved || self.site().is_some_and(|site| site != server)).then(|| server.clone());
            return Some(self.link(Content::Invitation { server: elsewhere, secret }));
        }
        let seat = self.seat().filter(|_| self.is_kept() && self.awaited() != self.seat())?;
        // The other seat's latest entry covers every entry before it, and so acknowledges them.
        let from = log.entries().iter().skip(1).rposition(|entry| entry.seat != seat).map_or(0, |last| last + 2);
        let statements = Vec::from_iter(log.statements().iter().filter(|said| said.seat == seat).cloned());
        let has_news = (from < log.entries().len() && !log.has_resigned(seat.other())) || !statements.is_empty();
        let turn =
            Content::Turn { secret: secret.filter(|_| from == 0), from, entries: self.shortened(from), statements };
        (has_news && matches!(self.stage(), Stage::Gathering | Stage::Playing | Stage::Over)).then(|| self.link(turn))
    }

    /// The entries from this number on, without each signature that the next one implies.
    fn shortened(&self, from: usize) -> Vec<Entry> {
        let mut entries = self.entries()[from..].to_vec();
        let is_guest = |seat| self.state().is_some_and(|state| !state.is_reserved(seat));
        for next in 1..entries.len() {
            let (seat, entry) = (entries[next].seat, &mut entries[next - 1]);
            // A guest's sitting down is signed by the invitation, and not by the seat.
            let is_implied = entry.seat == seat && !(matches!(entry.act, Act::Sit { .. }) && is_guest(seat));
            entry.signature.take_if(|_| is_implied);
        }
        entries
    }

    /// Stops playing on this device, so that [`Self::seat_link`] can take the seat to another.
    pub fn move_seat(&mut self) {
        self.membership.place.is_moved = self.state().is_some_and(|state| state.seat_of(self.key).is_some());
    }

    /// The private link that resumes a moved seat.
    pub fn seat_link(&self) -> Option<Link> {
        let (own, log) = (&self.membership, self.log().filter(|_| self.stage() == Stage::Moved && self.is_kept())?);
        // A server can show only what it has. Anything that is still on its way there goes with the link.
        let is_on_server = self.server().is_some() && own.confirmed >= log.entries().len();
        let entries = match self.server() {
            Some(_) if is_on_server => Vec::new(),
            Some(_) => log.entries().into(),
            None => self.shortened(0),
        };
        Some(self.link(Content::Seat(Box::new(MovedSeat {
            secret: own.secret.0,
            invitation: own.invitation.map(|secret| secret.0),
            server: self.server().cloned(),
            reached: (log.entries().len(), log.entries().last()?.signature),
            statements: if is_on_server { Vec::new() } else { log.statements().into() },
            entries,
        }))))
    }

    /// The page that this player's links should open, where the game runs in one.
    pub fn set_site(&mut self, site: Address) {
        self.membership.place.site = Some(site);
    }

    /// The server that a link says the game has moved to. Anybody who has the game's code can make such an invitation,
    /// so [`Self::take_link`] does not follow one: the player must be asked.
    pub fn new_server_in(&self, link: &Link) -> Option<Address> {
        let is_new = |server: &&Address| {
            self.server().is_some_and(|own| own != *server) && !self.membership.place.former_servers.contains(server)
        };
        let is_a_bare_code = matches!(link.content, Content::Invitation { secret: None, server: None });
        link.server().filter(is_new).filter(|_| !is_a_bare_code).cloned()
    }

    /// Takes in a link to this game, and returns whether it brought anything new. A bad link changes nothing.
    pub fn take_link(&mut self, link: &Link) -> Result<bool, Message> {
        let mut taken = self.clone();
        let outcome = taken.try_link(link);
        self.membership.forked_by = taken.membership.forked_by;
        outcome?;
        let is_news = taken.membership.log != self.membership.log;
        *self = taken;
        self.advance();
        Ok(is_news)
    }

    fn try_link(&mut self, link: &Link) -> Result<(), Message> {
        let (secret, from, entries, statements): (_, _, &[Entry], &[Statement]) = match &link.content {
            // A bare code is what a page's address holds, and it may stand on any site.
            Content::Invitation { secret: None, server: None } => return Ok(()),
            _ if link.server().is_some() != self.server().is_some() => return Err(Fault::Rewritten.reason()),
            Content::Invitation { secret, .. } => (*secret, 0, &[], &[]),
            Content::Turn { secret, from, entries, statements } => (*secret, *from, entries, statements),
            Content::Seat(seat) if seat.secret != self.membership.secret.0 => return Err(say!("link-other-seat")),
            Content::Seat(seat) => {
                let own = &mut self.membership;
                (own.must_reach, own.place.is_moved, own.place.is_paused) = (Some(Packed(seat.reached)), false, false);
                (seat.invitation, 0, &seat.entries, &seat.statements)
            }
        };
        if self.state().zip(secret).is_some_and(|(state, secret)| state.opening.invitation != secret.public_key()) {
            return Err(Fault::Forged.reason());
        }
        self.membership.invitation = self.membership.invitation.or(secret.map(Packed));
        if let Some(server) = self.new_server_in(link).filter(|_| matches!(link.content, Content::Seat(_))) {
            self.set_server(server);
        }
        if !entries.is_empty() || self.log().is_some() {
            self.receive(from, entries).map_err(Fault::reason)?;
        }
        let Some(log) = &mut self.membership.log else { return Ok(()) };
        statements.iter().try_for_each(|statement| log.add_statement(statement)).map_err(Fault::reason)
    }
}
