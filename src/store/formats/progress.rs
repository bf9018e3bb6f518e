//! The file of puzzles, mistakes and trophies.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::start::Start;
use super::{VERSION, from_ron, shorten, to_ron};
use crate::rules::Game;
use crate::store::date::{moment_text, parse_moment};
use crate::store::progress::{Attempts, Mistake, Progress};

/// A lifetime of every puzzle is a third of it.
pub(in crate::store) const MAX_BYTES: usize = 64 << 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProgressFile {
    version: u32,
    /// The date and the game of each.
    puzzles: Vec<(String, String, Attempts)>,
    mistakes: Vec<MistakeRow>,
    trophies: BTreeSet<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MistakeRow {
    game: u64,
    moves_before: usize,
    date: String,
    position: Start,
    blunder: bool,
    misses: u32,
    mended: bool,
}

pub(in crate::store) fn write(progress: &Progress) -> String {
    let puzzle =
        |(&(date, game), &attempts): (&(jiff::civil::Date, Game), _)| (date.to_string(), game.name().into(), attempts);
    let mistake = |(&(game, moves_before), mistake): (_, &Mistake)| MistakeRow {
        game,
        moves_before,
        date: moment_text(mistake.date),
        position: Start::of(&mistake.position),
        blunder: mistake.is_blunder,
        misses: mistake.misses,
        mended: mistake.mended,
    };
    to_ron(&ProgressFile {
        version: VERSION,
        puzzles: progress.puzzles.iter().map(puzzle).collect(),
        mistakes: progress.mistakes.iter().map(mistake).collect(),
        trophies: progress.trophies.clone(),
    })
}

pub(in crate::store) fn read(bytes: &[u8]) -> Result<Progress, String> {
    let file: ProgressFile = from_ron(bytes, MAX_BYTES)?;
    let mut progress = Progress { trophies: file.trophies, ..Progress::default() };
    for (date, game, attempts) in file.puzzles {
        let key = date.trim().parse().ok().zip(Game::named(game.trim()));
        progress.puzzles.insert(key.ok_or_else(|| shorten(say!("file-no-such-puzzle", date, game)))?, attempts);
    }
    for MistakeRow { game, moves_before, date, position, blunder, misses, mended } in file.mistakes {
        let date =
            parse_moment(date.trim()).ok_or_else(|| shorten(say!("file-bad-date", date = format!("{date:?}"))))?;
        let position = position.position().map_err(shorten)?;
        if crate::rules::Rules::turn(&position).is_none() {
            return Err(say!("file-mistake-after-end"));
        }
        progress.mistakes.insert((game, moves_before), Mistake { position, date, is_blunder: blunder, misses, mended });
    }
    Ok(progress)
}
