//! Regenerates the files in `crates/core/src/ai/tables`.

use super::ShortOfMemory;
use super::game_ai::GameAi;
use crate::rules::{Game, Skunk, for_game};

/// The names of the dice games' tables, which take only seconds to generate.
pub fn dice_tables() -> Vec<String> {
    Skunk::TARGETS.iter().map(|target| format!("skunk-{target}")).chain(["dicegame".into()]).collect()
}

/// The bytes of the file with this name, if there is one.
pub fn make_table(name: &str, threads: usize) -> Option<Result<Vec<u8>, ShortOfMemory>> {
    Game::ALL.into_iter().find_map(|game| for_game!(game, G => G::make_table(name, threads)))
}
