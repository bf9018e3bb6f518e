//! The file of a game, saved or finished.

use serde::{Deserialize, Serialize};

use super::start::Start;
use super::{MAX_RECORD_BYTES, from_ron_up_to, shorten, to_ron};
use crate::date::{moment_text, parse_moment};
use pips_core::rules::{Ending, Move, Player, Record, RuleError, Seat};
use pips_words::Message;

/// Format 2 adds Party Skunk, `in_cup`, `own_ladder`, `ending` and the move `skip`, and uses the current rule for Oware's cycles.
/// A game that needs none of those is written in format 1.
const NEWEST_VERSION: u32 = 2;
const MOVES_A_LINE: usize = 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RecordFile {
    version: u32,
    id: u64,
    date: String,
    start: Start,
    players: Vec<String>,
    seed: u64,
    assisted: bool,
    counts: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    in_cup: bool,
    /// Written for a variant, to tell it from one that was played before it had its own ladder.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    own_ladder: bool,
    moves: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    resigned: Vec<usize>,
    #[serde(default, skip_serializing_if = "Ending::is_played")]
    ending: Ending,
}

pub(crate) fn write(record: &Record) -> String {
    to_ron(&RecordFile::of(record))
}

pub(crate) fn read(bytes: &[u8]) -> Result<Record, Message> {
    from_ron_up_to::<RecordFile>(NEWEST_VERSION, bytes, MAX_RECORD_BYTES)?.replay().map_err(shorten)
}

impl RecordFile {
    pub(super) fn of(record: &Record) -> Self {
        let line = |moves: &[Move]| moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
        let own_ladder = !record.variant().is_plain() && !record.shares_ladder;
        let has_new_parts =
            own_ladder || record.in_cup || !record.ending.is_played() || record.moves().contains(&Move::SKIP);
        Self {
            ending: record.ending,
            version: if has_new_parts || !record.game().is_in_turns() || record.outlasts_old_rules() { 2 } else { 1 },
            id: record.id,
            date: moment_text(record.date),
            start: Start::of(record.start()),
            players: record.players().iter().map(Player::to_string).collect(),
            seed: record.seed,
            assisted: record.assisted,
            counts: record.counts,
            in_cup: record.in_cup,
            own_ladder,
            moves: record.moves().chunks(MOVES_A_LINE).map(line).collect::<Vec<_>>().join("\n            "),
            resigned: record.resigned().iter().map(|seat| seat.number()).collect(),
        }
    }

    pub(super) fn replay(self) -> Result<Record, RuleError> {
        let date = parse_moment(self.date.trim())
            .ok_or_else(|| RuleError::new(say!("file-bad-date", date = format!("{:?}", self.date))))?;
        let start = self.start.position()?;
        let players =
            self.players.iter().map(|player| Player::parse_stored(start.game(), player)).collect::<Result<_, _>>()?;
        let mut record = Record::new(start, players, self.seed)?;
        (record.id, record.date, record.assisted, record.counts) = (self.id, date, self.assisted, self.counts);
        (record.in_cup, record.ending) = (self.in_cup, self.ending);
        record.shares_ladder = !record.variant().is_plain() && !self.own_ladder;
        record.play_text(&self.moves)?;
        self.resigned.into_iter().try_for_each(|seat| record.resign(Seat::try_from(seat)?))?;
        Ok(if self.version == 1 { record.keeping_old_result() } else { record })
    }
}
