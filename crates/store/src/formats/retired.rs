//! The games whose scores left the high scores when those were reset.
//!
//! A list of ids, not a date, so that no wrong clock can hide a score or bring one back.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{MAX_RECORD_BYTES, VERSION, from_ron, to_ron};
use pips_words::Message;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RetiredFile {
    version: u32,
    games: BTreeSet<u64>,
}

pub(crate) fn write(games: &BTreeSet<u64>) -> String {
    to_ron(&RetiredFile { version: VERSION, games: games.clone() })
}

pub(crate) fn read(bytes: &[u8]) -> Result<BTreeSet<u64>, Message> {
    from_ron(bytes, MAX_RECORD_BYTES).map(|file: RetiredFile| file.games)
}
