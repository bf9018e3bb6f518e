//! The file of a game, saved or finished.

use serde::{Deserialize, Serialize};

use super::start::Start;
use super::{MAX_RECORD_BYTES, VERSION, from_ron, shorten, to_ron};
use crate::rules::{Move, Player, Record, RuleError};
use crate::store::date::{moment_text, parse_moment};

const MOVES_A_LINE: usize = 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordFile {
    version: u32,
    id: u64,
    date: String,
    start: Start,
    players: Vec<String>,
    seed: u64,
    assisted: bool,
    counts: bool,
    moves: String,
}

pub(in crate::store) fn write(record: &Record) -> String {
    let line = |moves: &[Move]| moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
    to_ron(&RecordFile {
        version: VERSION,
        id: record.id,
        date: moment_text(record.date),
        start: Start::of(record.start()),
        players: record.players().iter().map(Player::to_string).collect(),
        seed: record.seed,
        assisted: record.assisted,
        counts: record.counts,
        moves: record.moves().chunks(MOVES_A_LINE).map(line).collect::<Vec<_>>().join("\n            "),
    })
}

pub(in crate::store) fn read(bytes: &[u8]) -> Result<Record, String> {
    replay(from_ron(bytes, MAX_RECORD_BYTES)?).map_err(shorten)
}

fn replay(file: RecordFile) -> Result<Record, RuleError> {
    let date = parse_moment(file.date.trim())
        .ok_or_else(|| RuleError::new(say!("file-bad-date", date = format!("{:?}", file.date))))?;
    let start = file.start.position()?;
    let players = file.players.iter().map(|player| Player::parse(start.game(), player)).collect::<Result<_, _>>()?;
    let mut record = Record::new(start, players, file.seed)?;
    (record.id, record.date, record.assisted, record.counts) = (file.id, date, file.assisted, file.counts);
    record.play_text(&file.moves)?;
    Ok(record)
}
