//! What a device stores about a distant game: its seat's secret, and the game so far.

use serde::{Deserialize, Serialize};

use super::address::Address;
use super::entry::{Fault, Opening, TurnLimit};
use super::keys::{Code, Secret, Signature};
use super::link::{Content, Link};
use super::log::{Log, start_text};
use super::packed::Packed;
use super::plan::Plan;
use super::version1::{SeatFile, Table, Token};
use pips_core::rules::{Choice, Player, Record, Seat};
use pips_store::{read_seat, write_versioned};
use pips_words::Message;

const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Membership {
    version: u32,
    pub(crate) code: Code,
    pub(crate) secret: Packed<Secret>,
    pub(crate) invitation: Option<Packed<Secret>>,
    /// The player's name, once they have asked for a seat. Somebody who only looks has none, and no file.
    pub(crate) name: Option<String>,
    pub(crate) place: Place,
    /// How many entries a server has shown. No other entry can take the place of one of those.
    pub(crate) confirmed: usize,
    /// What a seat that has moved here must have fetched before it plays. See `MovedSeat::reached`.
    pub(crate) must_reach: Option<Packed<(usize, Option<Signature>)>>,
    /// What the player has chosen after so many moves, until it can be signed.
    pub(crate) decision: Option<(usize, Decision)>,
    /// When this device last saw the log grow, here or on the server, or saw the game end. In seconds since 1970.
    pub(crate) changed_at: u64,
    /// When this device last knew that its own turn had not yet begun.
    pub(crate) clear_at: u64,
    /// Whether this device's clock agreed with a claim, when that arrived.
    pub(crate) upholds_claim: Option<bool>,
    pub(crate) forked_by: Option<Seat>,
    /// How many moves the player has watched.
    pub(crate) shown: usize,
    /// Whether the player has seen the game end.
    pub(crate) is_seen: bool,
    pub(crate) old_seat: Option<OldSeat>,
    pub(crate) log: Option<Log>,
}

/// Where the game is played, and whether this device plays it now.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Place {
    /// `None` in a game by link.
    pub(crate) server: Option<Address>,
    /// An old link does not take the game back to one of these.
    #[serde(default)]
    pub(crate) former_servers: Vec<Address>,
    /// The page that this player's links open, unless it is the server's own.
    pub(crate) site: Option<Address>,
    /// The seat has gone to another device.
    pub(crate) is_moved: bool,
    /// The seat was imported, and the player has yet to ask for it.
    pub(crate) is_paused: bool,
}

/// What is left of a file of version 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OldSeat {
    pub(crate) token: Token,
    pub(crate) seat: Option<Seat>,
    pub(crate) table: Option<Table>,
    /// The start of an invitation that may not have reached the server.
    pub(crate) start: Option<String>,
    pub(crate) resigns: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Decision {
    Choose(Choice),
    /// Roll, and go on by this plan.
    Follow(Plan),
}

/// How a new game's entries will travel.
#[derive(Clone, Debug)]
pub enum Route {
    Links,
    Server(Address, TurnLimit),
}

impl Membership {
    pub(crate) fn new(code: Code, secret: Secret, place: Place) -> Self {
        Self {
            version: VERSION,
            code,
            secret: Packed(secret),
            invitation: None,
            name: None,
            place,
            confirmed: 0,
            must_reach: None,
            decision: None,
            changed_at: 0,
            clear_at: 0,
            upholds_claim: None,
            forked_by: None,
            shown: 0,
            is_seen: false,
            old_seat: None,
            log: None,
        }
    }

    /// A new game, in which the inviter has `seat`. The players and the seed of `start` are not sent.
    pub fn inviting(
        start: &Record,
        route: Route,
        site: Option<Address>,
        seat: Seat,
        name: &str,
    ) -> Result<Self, Message> {
        let mut inviter = Self::opening(start, route, seat, [Secret::random()?, Secret::random()?])?;
        (inviter.place.site, inviter.name) = (site, Some(Player::clean_name(name)));
        Ok(inviter)
    }

    pub(crate) fn opening(
        start: &Record,
        route: Route,
        seat: Seat,
        [secret, invitation]: [Secret; 2],
    ) -> Result<Self, Message> {
        let (server, turn_limit) =
            if let Route::Server(server, limit) = route { Some((server, limit)) } else { None }.unzip();
        let reserved =
            Seat::all(start.players().len()).map(|each| (each == seat).then(|| secret.public_key())).collect();
        let (start, key) = (start_text(start), invitation.public_key());
        let opening = Opening { start, turn_limit, invitation: key, reserved, after: None, inherited: None };
        let log = Log::open(opening).map_err(Fault::reason)?;
        let fresh = Self::new(log.state().code(), secret, Place { server, ..Place::default() });
        Ok(Self { invitation: Some(Packed(invitation)), log: Some(log), ..fresh })
    }

    /// For a link to a game that this device does not have. The link is then given to [`Session::take_link`].
    ///
    /// [`Session::take_link`]: crate::Session::take_link
    pub fn for_link(link: &Link) -> Result<Self, Message> {
        let (secret, name) = match &link.content {
            Content::Turn { from: 1.., .. } => return Err(say!("link-foreign")),
            Content::Seat(seat) => (seat.secret, Some(String::new())),
            Content::Invitation { .. } | Content::Turn { .. } => (Secret::random()?, None),
        };
        let place = Place { server: link.server().cloned(), site: link.site.clone(), ..Place::default() };
        Ok(Self { name, ..Self::new(link.code, secret, place) })
    }

    pub fn code(&self) -> Code {
        self.code
    }

    /// Marks a seat that came from an import, so that it connects to no server until the player asks.
    pub fn paused(mut self) -> Self {
        self.place.is_paused = self.place.server.is_some();
        self
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Message> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        match read_seat(VERSION, bytes)? {
            Versioned { version: 1 } => Self::upgraded(read_seat(VERSION, bytes)?),
            _ => read_seat(VERSION, bytes),
        }
    }

    pub fn write(&self) -> String {
        write_versioned(self)
    }

    fn upgraded(
        SeatFile { server, code, token, name, start, seat, table, choice, resigns }: SeatFile,
    ) -> Result<Self, Message> {
        let log = table.as_ref().and_then(|table| table.finished_log(code)).transpose().map_err(Fault::reason)?;
        let decision =
            choice.map(|(number, choice)| (number.saturating_sub(1), Decision::Choose(Choice::written(&choice))));
        let fresh = Self::new(code, Secret::random()?, Place { server: Some(server), ..Place::default() });
        let old_seat = Some(OldSeat { token, seat, table, start, resigns });
        Ok(Self { name: Some(Player::clean_name(&name)), decision, old_seat, log, ..fresh })
    }
}
