//! What the benchmarks run.

use super::thinker::played_out;
use super::{Effort, Reviewer, Start, Tournament, Work};
use crate::rules::{Awarchi, Dicegame, HouseRules, Position, RuleError, Skunk, Strategy, mancala};

/// Reviews a whole game of Skunk to 300, and gives the number of moves.
pub fn skunk_review() -> impl Fn() -> usize {
    review(Skunk::new(300).map(Position::Skunk), &[Skunk::AVERAGE, Skunk::CHALLENGING])
}

/// Reviews a whole game of Dicegame, and gives the number of moves.
pub fn dicegame_review(seats: usize) -> impl Fn() -> usize {
    review(Dicegame::new(seats).map(Position::Dicegame), &vec![Dicegame::CLASSIC; seats])
}

/// Reviews a whole game of Awarchi, and gives the number of moves.
pub fn awarchi_review(beans: u8) -> impl Fn() -> usize {
    review(Awarchi::new(HouseRules::AWARCHI, beans).map(Position::Awarchi), &[mancala::level(4); 2])
}

/// Plays a million games of Skunk to 200, two rolls a turn against three, and gives each seat's wins.
pub fn million_skunk_games(threads: usize) -> Vec<u64> {
    let start = Start::From(Position::Skunk(Skunk::new(200).expect("200 is a destination")));
    let tournament = Tournament::new(start, vec![Skunk::ROLLS.with(2), Skunk::ROLLS.with(3)], 1_000_000, 1);
    tournament.simulate(threads, &|_| {}).expect("these strategies need no memory").wins
}

fn review(start: Result<Position, RuleError>, strategies: &[Strategy]) -> impl Fn() -> usize + use<> {
    let record = played_out(start.expect("the start is within the rules"), strategies, 1);
    move || Reviewer::new(&record, Effort::Quick).finish().moves.len()
}
