//! `review --write`: a review as an OGN file, with a comment on each error and the better line as a variation.

use std::path::Path;

use super::Failure;
use pips_core::ai::{Grade, Review};
use pips_core::rules::{Record, Study};

/// Refuses, before the review takes its time, a game that OGN cannot hold or a name that is taken.
pub(super) fn check(path: &Path, record: &Record) -> Result<(), Failure> {
    if !record.game().is_mancala() {
        return Err(format!(
            "--write saves OGN, which holds the mancalas and not {}",
            record.variant().title().english()
        )
        .into());
    }
    match path.metadata().is_ok_and(|found| found.len() > 0) {
        true => Err(format!("{} exists already: choose another name", path.display()).into()),
        false => Ok(()),
    }
}

/// `source` is the game as its file has it, whose tags, comments and variations are kept.
pub(super) fn write(path: &Path, source: Option<Study>, record: &Record, review: &Review) -> Result<(), Failure> {
    let is_whole_game = |study: &Study| {
        let own = study.record(study.end_of_line(Study::START));
        (own.start(), own.moves()) == (record.start(), record.moves())
    };
    let mut study = source.filter(is_whole_game).map_or_else(|| Study::of_record(record), Ok)?;
    let line = Vec::from_iter(study.line_from(Study::START));
    let line = &line[line.len() - review.moves.len() - 1..];
    for (index, reviewed) in review.moves.iter().enumerate().filter(|(_, reviewed)| reviewed.grade > Grade::Best) {
        let comment = format!("{} {}", study[line[index + 1]].comment, review.explained(index).english());
        study.set_comment(line[index + 1], &comment);
        study.play_line(line[index], reviewed.lines[1].iter().copied())?;
    }
    let written = pips_store::write_whole(path, study.to_ogn().as_bytes());
    written.map_err(|error| format!("cannot write {}: {error}", path.display()).into())
}
