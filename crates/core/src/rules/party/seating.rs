//! Changes to who plays in a party that has begun.

use super::{Party, PartyMove};
use crate::rules::{Move, Player, Position, Record, Registered, RuleError, Rules, Seat, Step, next_seed};

impl Party {
    /// The position as a party's. `None` for another game's.
    pub fn of(position: &Position) -> Option<Self> {
        if let Position::Party(game) = position { Some(*game) } else { None }
    }

    /// The same party, before its first roll, with these players.
    pub fn with_players(record: &Record, players: Vec<Player>) -> Result<Record, RuleError> {
        let has_safe_start = Self::of(record.start()).is_some_and(|start| start.has_safe_start);
        in_place_of(record, Self::new(players.len(), has_safe_start)?, players, record.seed)
    }

    /// The party as if this seat had never played. Rolls that only it stood for are dropped.
    pub fn without_seat(record: &Record, gone: Seat) -> Result<Record, RuleError> {
        let Some(start) = Self::of(record.start()) else { return Ok(record.clone()) };
        let renumbered = |seat: Seat| seat.without(gone);
        let (mut scores, mut players) = (start.scores(), record.players().to_vec());
        scores.remove(gone.index());
        players.remove(gone.index());
        let standing = Vec::from_iter(start.standing().filter_map(renumbered));
        let start = Self::at(start.round, &scores, start.pot(), &standing, start.has_safe_start)?;
        // With the same seed, the rolls that are dropped would come again.
        let mut smaller = in_place_of(record, start, players, next_seed(record.seed))?;
        for Step { seat, before, played, .. } in record.steps() {
            let others_stand = Self::of(&before).is_some_and(|game| game.standing().any(|seat| seat != gone));
            let sit = || renumbered(seat).map(|seat| Move::from(PartyMove::Sit(seat)));
            if let Some(kept) = played.roll().map(Move::Roll).or_else(sit).filter(|_| others_stand) {
                smaller.play(kept)?;
            }
        }
        Ok(smaller)
    }
}

fn in_place_of(old: &Record, start: Party, players: Vec<Player>, seed: u64) -> Result<Record, RuleError> {
    let mut new = Record::new(start.into(), players, seed)?;
    (new.id, new.date, new.assisted) = (old.id, old.date, old.assisted);
    new.counts &= old.start().is_an_opening();
    Ok(new)
}
