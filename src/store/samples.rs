//! Seeded games for the tests and benchmarks.

use crate::rules::{
    Awarchi, Dicegame, Euclid, Game, HouseRules, Player, Position, Record, Rules, Seat, Skunk, Strategy, scramble,
};

/// A game of Ada against the computer, before its first move. A later number is a later game.
pub(super) fn fresh(game: Game, number: u64) -> Record {
    let start = match game {
        Game::Skunk => Skunk::new(100).map(Position::Skunk),
        Game::Euclid => Euclid::new([89, 55 - (number % 20) as u16], Seat::FIRST).map(Position::Euclid),
        Game::Dicegame => Dicegame::new(2).map(Position::Dicegame),
        Game::Awarchi => Awarchi::new(HouseRules::AWARCHI, 4).map(Position::Awarchi),
    };
    let players = vec![Player::human("Ada"), Player::Computer(Strategy::ladder(game)[1])];
    let mut record = start.and_then(|start| Record::new(start, players, number)).expect("a legal start");
    (record.id, record.date) = (scramble(number, game as u64), 1_798_223_400 + 600 * number);
    record
}

/// Plays a move that follows from the record's seed.
pub(super) fn advance(record: &mut Record) {
    let choices = record.position().choices();
    let choice = choices[(record.whim() % choices.len() as u64) as usize];
    record.play(record.move_for(choice)).expect("a legal choice");
}

/// The game after this many moves, or at its end if that comes first.
pub(super) fn after(game: Game, number: u64, moves: usize) -> Record {
    let mut record = fresh(game, number);
    while !record.is_over() && record.moves().len() < moves {
        advance(&mut record);
    }
    record
}

pub(super) fn finished(game: Game, number: u64) -> Record {
    after(game, number, usize::MAX)
}

/// The four games in turn.
pub(super) fn game_numbered(number: u64) -> Game {
    Game::ALL[number as usize % Game::ALL.len()]
}
