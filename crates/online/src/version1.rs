//! Games of protocol 1, whose server rolled the dice and knew each seat by a token.
//!
//! Such a game becomes the first entry of a log. That entry is not signed, so each seat checks it against its own copy.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::address::Address;
use super::entry::{Fault, Opening, TurnLimit};
use super::keys::{Code, Hash, Secret};
use super::log::Log;
use pips_core::rules::{Record, Roll, Seat};
use pips_store::share;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Token(#[serde(with = "hex")] [u8; 16]);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Hex32(#[serde(with = "hex")] [u8; 32]);

/// A game as the players' files and the server's database held it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    pub(crate) start: String,
    /// The hash of the server's secret.
    commitment: Hex32,
    seats: Vec<Option<SeatedPlayer>>,
    /// The moves since the start, each followed by a space.
    moves: String,
    resigned: Vec<Seat>,
    /// The server's secret, once the game was over.
    secret: Option<Hex32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SeatedPlayer {
    name: String,
    #[serde(with = "hex")]
    salt: [u8; 16],
}

/// A player's file.
#[derive(Deserialize)]
pub(crate) struct SeatFile {
    pub(crate) server: Address,
    pub(crate) code: Code,
    pub(crate) token: Token,
    pub(crate) name: String,
    /// The start of an invitation that had not reached the server.
    pub(crate) start: Option<String>,
    pub(crate) seat: Option<Seat>,
    pub(crate) table: Option<Table>,
    /// A choice that the server had yet to play, with the number of its move.
    pub(crate) choice: Option<(usize, String)>,
    pub(crate) resigns: bool,
}

/// A row of the server's database.
#[derive(Deserialize)]
#[cfg(not(target_family = "wasm"))]
pub(crate) struct StoredGame {
    table: Table,
    secret: Hex32,
    holders: Vec<Option<Hex32>>,
}

/// The part of a first entry that comes from protocol 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Inherited {
    pub(crate) code: Code,
    table: Table,
    /// It can be public now, since it decides no more rolls.
    secret: Hex32,
    /// The hash of each seat's token. A finished game needs none, so a player's file is enough to make its entry.
    holders: Vec<Option<Hex32>>,
}

/// Prints no bytes, so that a token cannot reach a log.
impl std::fmt::Debug for Token {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Token")
    }
}

/// The links of protocol 1 held only the code, so that is all that a guest of such a game needs.
pub(crate) fn invitation_secret(code: Code) -> Secret {
    Secret(Hash::of("invitation", &code).start())
}

fn log_of(inherited: Inherited) -> Result<Log, Fault> {
    Log::open(Opening {
        start: inherited.table.start.clone(),
        turn_limit: Some(TurnLimit::USUAL),
        invitation: invitation_secret(inherited.code).public_key(),
        reserved: vec![None; inherited.table.seats.len()],
        after: None,
        inherited: Some(inherited),
    })
}

#[cfg(not(target_family = "wasm"))]
impl StoredGame {
    pub(crate) fn into_log(self, code: Code) -> Result<Log, Fault> {
        let Self { table, secret, holders } = self;
        log_of(Inherited { code, holders: if table.secret.is_some() { Vec::new() } else { holders }, table, secret })
    }
}

/// The log of an invitation that never reached its server, under the code that its link already has.
pub(crate) fn unsent_invitation(code: Code, start: &str) -> Result<Log, Fault> {
    let seats = vec![None; share::from_text(start).map_err(|_| Fault::Illegal)?.players().len()];
    let (secret, commitment) = (Hex32([0; 32]), Hex32(Hash::of_bytes(&[0; 32]).0));
    let table =
        Table { start: start.into(), commitment, seats, moves: String::new(), resigned: Vec::new(), secret: None };
    log_of(Inherited { code, table, secret, holders: Vec::new() })
}

impl Table {
    /// The log of a game that was over. One that was not needs its server's secret.
    pub(crate) fn finished_log(&self, code: Code) -> Option<Result<Log, Fault>> {
        Some(log_of(Inherited { code, table: self.clone(), secret: self.secret?, holders: Vec::new() }))
    }
}

impl Inherited {
    pub(crate) fn names(&self) -> impl Iterator<Item = Option<&str>> {
        self.table.seats.iter().map(|seat| Some(seat.as_ref()?.name.as_str()))
    }

    fn is_full(&self) -> bool {
        self.table.seats.iter().all(Option::is_some)
    }

    pub(crate) fn is_called_off(&self) -> bool {
        !self.is_full() && !self.table.resigned.is_empty()
    }

    pub(crate) fn seat_of(&self, Token(token): Token) -> Option<Seat> {
        let holder = Some(Hex32(Hash::of_bytes(&token).0));
        Seat::all(self.holders.len()).find(|seat| self.holders[seat.index()] == holder)
    }

    /// Whether it keeps the start, the commitment, the seats, the moves and the resignations of a player's own copy.
    pub(crate) fn goes_on_from(&self, own: &Table) -> bool {
        let table = &self.table;
        let keeps_seats = own.seats.iter().zip(&table.seats).all(|(then, now)| then.is_none() || then == now);
        let keeps_play = table.moves.starts_with(&own.moves) && table.resigned.starts_with(&own.resigned);
        (&table.start, table.commitment) == (&own.start, own.commitment) && keeps_seats && keeps_play
    }

    /// Plays the old moves from the start, and checks each roll as protocol 1 did.
    pub(crate) fn play_on(&self, mut record: Record, opening: &Opening) -> Result<Record, Fault> {
        let Self { table, secret, code, .. } = self;
        let fits = table.start == opening.start && table.seats.len() == record.players().len();
        let is_open = opening.reserved.iter().all(Option::is_none) && opening.turn_limit.is_some();
        Fault::Illegal.unless(fits && is_open && opening.invitation == invitation_secret(*code).public_key())?;
        Fault::Illegal.unless(self.is_full() || table.moves.is_empty())?;
        Fault::Rewritten.unless(Hash::of_bytes(&secret.0).0 == table.commitment.0)?;
        let salts = table.seats.iter().flatten().flat_map(|sitter| sitter.salt);
        let key = Hash::of_bytes(&Vec::from_iter(secret.0.into_iter().chain(salts)));
        for word in table.moves.split_whitespace() {
            let mut dice = ChaCha20Rng::from_seed(key.0);
            dice.set_stream(record.moves().len() as u64);
            let roll = record.play_word(word).map_err(|_| Fault::Illegal)?.played.roll();
            Fault::Rewritten.unless(roll.is_none_or(|roll| roll == Roll::from_bits(dice.next_u64())))?;
        }
        table.resigned.iter().try_for_each(|&seat| record.resign(seat)).map_err(|_| Fault::Illegal)?;
        // A game that the old server ended under the old rules keeps its result.
        Ok(if table.secret.is_some() { record.keeping_old_result() } else { record })
    }
}
