//! The file of the cup, with its game in progress.

use serde::{Deserialize, Serialize};

use super::record::RecordFile;
use super::{MAX_RECORD_BYTES, VERSION, from_ron, shorten, to_ron};
use crate::cup::{Cup, Entrant};
use pips_core::rules::Game;
use pips_words::Message;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CupFile {
    version: u32,
    seed: u64,
    entrants: Vec<Entrant>,
    games: Vec<String>,
    results: Vec<Vec<u32>>,
    playing: Option<RecordFile>,
}

pub(crate) fn write(cup: &Cup) -> String {
    to_ron(&CupFile {
        version: VERSION,
        seed: cup.seed,
        entrants: cup.entrants.clone(),
        games: cup.games.iter().map(|game| game.name().into()).collect(),
        results: cup.results.clone(),
        playing: cup.playing.as_ref().map(RecordFile::of),
    })
}

pub(crate) fn read(bytes: &[u8]) -> Result<Cup, Message> {
    let CupFile { seed, entrants, games, results, playing, .. } = from_ron(bytes, MAX_RECORD_BYTES)?;
    let games =
        games.iter().map(|game| Game::named(game)).collect::<Option<_>>().ok_or_else(|| say!("cup-impossible"))?;
    let mut playing = playing.map(RecordFile::replay).transpose().map_err(shorten)?;
    // A game written in format 1 has no `in_cup` field.
    playing.iter_mut().for_each(|record| record.in_cup = true);
    Cup { seed, entrants, games, results, playing }.checked()
}
