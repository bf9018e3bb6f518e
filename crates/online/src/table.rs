//! The public state of an online game, and the checks that a client makes on it.

use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::keys::{Code, Hash, Salt, Secret};
use pips_core::rules::{Player, Record, Seat};
use pips_store::share;
use pips_words::Message;

/// The server's database and the players' files hold it too, so its fields are part of their formats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct GameState {
    /// Starts at 1, and goes up with every change.
    pub(super) revision: u32,
    /// The start, as shared text: the rules, the first position, and any moves that were typed.
    pub(super) start: String,
    /// The hash of the secret.
    pub(super) commitment: Hash,
    pub(super) seats: Vec<Option<SeatedPlayer>>,
    /// The moves since the start, each followed by a space.
    pub(super) moves: String,
    /// The seats that have resigned. A resignation while a seat is still free calls the game off.
    pub(super) resigned: Vec<Seat>,
    /// The server's secret, which is revealed once the game is over.
    pub(super) secret: Option<Secret>,
    /// The code of the rematch. The server sends it to seated players, but not to watchers.
    pub(super) rematch: Option<Code>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SeatedPlayer {
    pub(super) name: String,
    pub(super) salt: Salt,
}

impl GameState {
    pub(super) fn is_full(&self) -> bool {
        self.seats.iter().all(Option::is_some)
    }

    pub(super) fn is_called_off(&self) -> bool {
        !self.is_full() && !self.resigned.is_empty()
    }

    pub(super) fn sitter(&self, seat: Seat) -> Option<&SeatedPlayer> {
        self.seats.get(seat.index())?.as_ref()
    }

    pub(super) fn dice(&self, secret: Secret) -> Dice {
        Dice::new(secret, self.seats.iter().flatten().map(|sitter| sitter.salt))
    }

    /// The game as it is seen from a seat, or by a watcher. `None` if the rules do not allow it.
    pub(super) fn record(&self, code: Code, own: Option<Seat>) -> Option<Record> {
        let start = share::from_text(&self.start).ok().filter(|start| start.players().len() == self.seats.len())?;
        let start = start.without_resignations();
        let mut record = start.played_by(|seat| {
            let name = self.sitter(seat).map_or("", |sitter| &sitter.name);
            if own == Some(seat) { Player::human(name) } else { Player::friend(name) }
        });
        (record.id, record.seed, record.assisted) = (code.record_id(), 0, false);
        record.counts = own.is_some() && record.moves().is_empty() && record.start().is_an_opening();
        self.moves.split_whitespace().try_for_each(|word| record.play_word(word).map(drop)).ok()?;
        self.resigned.iter().try_for_each(|&seat| record.resign(seat)).ok()?;
        // A game that an older server ended under the old rules keeps its result.
        let record = if self.secret.is_some() { record.keeping_old_result() } else { record };
        (self.is_full() || self.moves.is_empty()).then_some(record)
    }

    /// Whether this state keeps an earlier one's start, commitment, seats, moves and resignations.
    pub(super) fn goes_on_from(&self, earlier: &Self) -> bool {
        let keeps_seats = earlier.seats.iter().zip(&self.seats).all(|(then, now)| then.is_none() || then == now);
        (&self.start, self.commitment) == (&earlier.start, earlier.commitment)
            && keeps_seats
            && self.moves.starts_with(&earlier.moves)
            && self.resigned.starts_with(&earlier.resigned)
    }

    /// Checks a finished game's secret against the commitment, and every roll against the secret.
    pub(super) fn verify(&self, record: &Record) -> Result<(), Message> {
        let secret = self.secret.filter(|secret| Hash::of(&secret.0) == self.commitment);
        let dice = self.dice(secret.ok_or_else(|| say!("cheat-secret"))?);
        let typed = record.moves().len() - self.moves.split_whitespace().count();
        let mut moves = record.moves().iter().enumerate().skip(typed);
        let are_fair = moves.all(|(before, played)| played.roll().is_none_or(|roll| roll == dice.roll(before)));
        are_fair.then_some(()).ok_or_else(|| say!("cheat-dice"))
    }
}
