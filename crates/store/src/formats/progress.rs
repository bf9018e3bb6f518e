//! The file of puzzles, mistakes and trophies.

use ron::value::RawValue;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::start::Start;
use super::{VERSION, faults, from_ron, ron_options, shorten, to_ron};
use crate::date::{moment_text, parse_moment};
use crate::progress::{Attempts, Mistake, MistakeId, Progress};
use pips_core::rules::{Rules, Variant};
use pips_words::Message;

/// Solving every daily puzzle for a lifetime would fill about a third of this.
pub(crate) const MAX_BYTES: usize = 64 << 20;

/// The row types are generic so that rows can be parsed one at a time, and a bad row does not spoil the others.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProgressFile<P, M, T> {
    version: u32,
    puzzles: Vec<P>,
    mistakes: Vec<M>,
    trophies: Vec<T>,
}

type Unparsed = Box<RawValue>;

/// The puzzle's date, its game, and the player's attempts.
type PuzzleRow = (String, String, Attempts);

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

pub(crate) fn write(progress: &Progress) -> String {
    let puzzle = |(&(date, game), &attempts): (&(jiff::civil::Date, Variant), _)| -> PuzzleRow {
        (date.to_string(), game.name().into(), attempts)
    };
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
        trophies: progress.trophies.iter().collect(),
    })
}

/// The good rows, and what is wrong with each of the others.
pub(crate) fn read(bytes: &[u8]) -> Result<(Progress, Vec<Message>), Message> {
    let file: ProgressFile<Unparsed, Unparsed, Unparsed> = from_ron(bytes, MAX_BYTES)?;
    let mut faults = Vec::new();
    let progress = Progress {
        puzzles: good_rows(&file.puzzles, puzzle, &mut faults),
        mistakes: good_rows(&file.mistakes, mistake, &mut faults),
        trophies: good_rows(&file.trophies, Ok::<u64, _>, &mut faults),
    };
    Ok((progress, faults))
}

fn good_rows<Row: DeserializeOwned, T, All: FromIterator<T>>(
    rows: &[Unparsed],
    check: fn(Row) -> Result<T, Message>,
    faults: &mut Vec<Message>,
) -> All {
    let read = |row: &Unparsed| ron_options().from_str(row.get_ron()).map_err(|error| faults::describe(error.code));
    rows.iter().filter_map(|row| read(row).and_then(check).map_err(|why| faults.push(shorten(why))).ok()).collect()
}

fn puzzle((date, game, attempts): PuzzleRow) -> Result<((jiff::civil::Date, Variant), Attempts), Message> {
    let key = date.trim().parse().ok().zip(Variant::named(&game));
    Ok((key.ok_or_else(|| say!("file-no-such-puzzle", date, game))?, attempts))
}

fn mistake(row: MistakeRow) -> Result<(MistakeId, Mistake), Message> {
    let MistakeRow { game, moves_before, date, position, blunder, misses, mended } = row;
    let date = parse_moment(date.trim()).ok_or_else(|| say!("file-bad-date", date = format!("{date:?}")))?;
    let position = position.position()?;
    if position.turn().is_none() {
        return Err(say!("file-mistake-after-end"));
    }
    Ok(((game, moves_before), Mistake { position, date, is_blunder: blunder, misses, mended }))
}
