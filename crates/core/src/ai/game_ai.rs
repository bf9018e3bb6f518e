//! The interface that each game implements for computer opponents, hints and puzzles.

use super::evaluation::NewDeepener;
use super::explain::Advice;
use super::gamble::Plans;
use super::proving::NewProver;
use super::puzzle::Day;
use super::reasons::{Error, Reason};
use super::{Analysis, Task};
use crate::rules::{
    Choice, Game, Generator, Player, Position, Record, Registered, RuleError, Seat, Setup, Strategy, Variant, for_game,
};
use pips_words::Message;

/// Methods that take a position are only called when the game is not over, and `seat` is the seat to move.
pub(super) trait GameAi: Registered {
    /// Proves what [`Self::analyst`] only estimates.
    const PROVER: Option<NewProver<Self>> = None;
    /// The search behind [`Self::analyst`], in a game that needs one.
    const DEEPENER: Option<NewDeepener<Self>> = None;
    /// Fills in the randomly dealt part of a set-up if it is missing, given the opponent and a seed.
    const DEALER: Option<fn(&mut Setup, Strategy, u64)> = None;
    /// The worth of a seat that is waiting for its turn. Two-player games need none, because that seat's worth
    /// follows from the mover's.
    const PROSPECTS: Option<fn(&Self, Seat) -> f64> = None;

    const SIMULTANEOUS: Option<Simultaneous<Self>> = None;

    /// Whether the study board does better with [`super::oware::Endgame::large`].
    const HAS_LARGE_ENDGAME: bool = false;

    /// Values each choice. A search goes to `depth` or, without one, as far as some hundredths of a second allow.
    fn analyst(&self, seat: Seat, depth: Option<u8>) -> Task<Analysis>;

    /// Chooses a move for one of the game's own strategies.
    fn thinker(&self, seat: Seat, strategy: Strategy, rng: Generator, plans: &mut Plans) -> Task<Choice>;

    /// Says why the advised choice is best.
    fn hint(&self, advice: Advice) -> Message;

    /// Says why a choice in this position was not the best.
    fn reason(&self, error: &Error) -> Reason;

    /// A position with one best choice. See `puzzle.rs` for what it may depend on.
    fn puzzle(variant: Variant, _: Day) -> Task<Position> {
        unreachable!("{} is not played in turns, and so has no puzzles", variant.name())
    }

    /// The one choice that is proven to win, in a game whose puzzles have no provable values.
    fn only_win(&self) -> Option<Choice> {
        None
    }

    /// The memory that this strategy needs for its tables. One that needs any is slow.
    fn megabytes(_: Strategy) -> u64 {
        0
    }

    /// Generates the file of this name in `crates/core/src/ai/tables`, if it belongs to this game.
    fn make_table(_name: &str, _threads: usize) -> Option<Result<Vec<u8>, super::ShortOfMemory>> {
        None
    }
}

/// What differs in a game in which all choose at once. There a roll is the choice of everyone who could choose.
pub(super) struct Simultaneous<G> {
    /// The position as each of those who choose sees it, with that seat as its `turn`.
    pub(super) views: fn(&G) -> Vec<G>,
    /// The next choice among computers, given each seat's strategy and [`Record::joint_rng`].
    pub(super) next_choice: fn(&G, StrategyOf, Generator) -> Choice,
}

pub(super) type StrategyOf<'a> = &'a dyn Fn(Seat) -> Option<Strategy>;

/// As [`GameAi::megabytes`].
pub fn megabytes_for(game: Game, strategy: Strategy) -> u64 {
    for_game!(game, G => G::megabytes(strategy))
}

/// As [`GameAi::HAS_LARGE_ENDGAME`].
pub fn has_large_endgame(game: Game) -> bool {
    for_game!(game, G => G::HAS_LARGE_ENDGAME)
}

/// Whether the game starts from a random deal instead of a fixed position.
pub fn is_dealt(game: Game) -> bool {
    for_game!(game, G => G::DEALER.is_some())
}

/// A game between these players. Any deal is sized for the first computer among them.
pub fn new_game(game: Game, mut setup: Setup, players: Vec<Player>, seed: u64) -> Result<Record, RuleError> {
    let opponent = players.iter().find_map(Player::strategy).unwrap_or(game.opponents().usual);
    deal(game, &mut setup, opponent, seed);
    Record::new(game.set_up(&Setup { seats: Some(players.len()), ..setup })?, players, seed)
}

/// Fills in the randomly dealt part of the set-up if it is missing, for a game against this opponent.
pub fn deal(game: Game, setup: &mut Setup, opponent: Strategy, seed: u64) {
    if let Some(dealer) = for_game!(game, G => G::DEALER) {
        dealer(setup, opponent, seed);
    }
}
