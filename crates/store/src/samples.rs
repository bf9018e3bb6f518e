//! Seeded games for the tests and benchmarks.

use pips_core::rules::{Euclid, Game, Player, Record, Rules, scramble};

/// A game of Ada against the computer, before its first move. A later number is a later game.
pub(super) fn fresh(game: Game, number: u64) -> Record {
    let setup = game.ladder_setup().with(Euclid::PILES, [89, 55 - (number % 20) as u32]);
    let start = game.set_up(&setup);
    let players = vec![Player::human("Ada"), Player::Computer(game.opponents().ladder[1])];
    let mut record = start.and_then(|start| Record::new(start, players, number)).expect("a legal start");
    (record.id, record.date) = (scramble(number, game as u64), 1_798_223_400 + 600 * number);
    record
}

/// Plays a random legal move, chosen by the record's seed.
pub(super) fn advance(record: &mut Record) {
    let choices = record.position().choices();
    let choice = *record.rng().pick(&choices).expect("a game in progress");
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

/// Cycles through the games as `number` goes up.
pub(super) fn game_numbered(number: u64) -> Game {
    Game::ALL[number as usize % Game::ALL.len()]
}
