//! What each game brings to the opponents and the tutor.

use super::explain::Advice;
use super::gamble::Plans;
use super::proving::NewProver;
use super::puzzle::Day;
use super::{Analysis, Task};
use crate::rules::{
    Choice, Game, Generator, Player, Position, Record, Registered, RuleError, Seat, Setup, Strategy, Variant, for_game,
};

/// Every method is asked of a game that is not over, with `seat` to move.
pub(super) trait GameAi: Registered {
    /// Proves what [`Self::analyst`] only estimates.
    const PROVER: Option<NewProver<Self>>;
    /// Adds what is dealt to a set-up that lacks it, given the opponent and a seed.
    const DEALER: Option<fn(&mut Setup, Strategy, u64)>;
    /// The chance of a seat that is waiting for its turn. A table of two needs none, as that seat has what the mover
    /// has not.
    const PROSPECTS: Option<fn(&Self, Seat) -> f64>;

    /// Values each choice. A search goes to `depth` or, without one, as far as some hundredths of a second allow.
    fn analyst(&self, seat: Seat, depth: Option<u8>) -> Task<Analysis>;

    /// Chooses for one of the game's own opponents.
    fn thinker(&self, seat: Seat, strategy: Strategy, whim: Generator, plans: &mut Plans) -> Task<Choice>;

    /// Says why the advised choice is best.
    fn hint(&self, advice: Advice) -> String;

    /// A position with one best choice. See `puzzle.rs` for what it may depend on.
    fn puzzle(variant: Variant, day: Day) -> Task<Position>;

    /// The one choice that is proven to win, in a game whose puzzles have no provable values.
    fn only_win(&self) -> Option<Choice> {
        None
    }

    /// Works out the file of this name in `src/ai/tables`, if it is one of the game's.
    #[cfg(not(target_family = "wasm"))]
    fn make_table(_name: &str, _threads: usize) -> Option<Result<Vec<u8>, super::ShortOfMemory>> {
        None
    }
}

/// Whether the game starts from a deal, where others have one usual start.
pub(crate) fn is_dealt(game: Game) -> bool {
    for_game!(game, G => G::DEALER.is_some())
}

/// A game between these players, dealt for the computer among them.
pub(crate) fn new_game(game: Game, mut setup: Setup, players: Vec<Player>, seed: u64) -> Result<Record, RuleError> {
    let opponent = players.iter().find_map(Player::strategy).unwrap_or(game.traits().opponents.usual);
    deal(game, &mut setup, opponent, seed);
    Record::new(game.set_up(&Setup { seats: Some(players.len()), ..setup })?, players, seed)
}

/// Adds whatever the game deals, and the set-up lacks, for a game against this opponent.
pub(crate) fn deal(game: Game, setup: &mut Setup, opponent: Strategy, seed: u64) {
    if let Some(dealer) = for_game!(game, G => G::DEALER) {
        dealer(setup, opponent, seed);
    }
}
