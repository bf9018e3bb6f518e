//! The worth of each choice, in any game.

use super::game_ai::GameAi;
use super::{Analysis, ShortOfMemory, Task};
use crate::rules::{Position, Rules, Seat, Worth, in_any_game};

/// What each choice is worth to the mover.
///
/// Skunk, Euclid and Dicegame for two are answered exactly and at once. Awarchi is searched for a
/// fraction of a second: see [`Analysis::is_exact`].
///
/// ```
/// use pips_and_pebbles::ai::analyze;
/// use pips_and_pebbles::rules::{Choice, Position, Seat, Skunk};
///
/// let game = Skunk::at(100, [84, 10], 18, Seat::FIRST)?;
/// let analysis = analyze(&Position::Skunk(game));
/// assert_eq!(analysis.best(), [Choice::Pass]);
/// assert!(analysis.value() > Some(0.98));
/// # Ok::<(), pips_and_pebbles::rules::RuleError>(())
/// ```
pub fn analyze(position: &Position) -> Analysis {
    Analyst::new(*position).into_answer()
}

/// [`analyze`], looking this many moves ahead in a game that is searched.
pub(crate) fn analyze_to_depth(position: &Position, depth: u8) -> Analysis {
    Analyst::to_depth(*position, Some(depth)).into_answer()
}

/// [`analyze`], a slice at a time.
pub(crate) type Analyst = Task<Analysis>;

impl Analyst {
    pub(crate) fn new(position: Position) -> Self {
        Self::to_depth(position, None)
    }

    pub(crate) fn to_depth(position: Position, depth: Option<u8>) -> Self {
        let Some(seat) = position.turn() else { return Self::Done(Analysis { values: Vec::new(), exact: true }) };
        in_any_game!(position, game => game.analyst(seat, depth))
    }
}

/// How far a solve has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    /// Positions searched so far.
    pub(crate) nodes: u64,
    /// The mover's final margin is proven to be at least this.
    pub(crate) lower: i32,
    /// And at most this.
    pub(crate) upper: i32,
    /// The tables are smaller than the solver would like, which slows it.
    pub(crate) is_cramped: bool,
}

/// An exact analysis, unless there was no room to work it out.
pub(super) type Proof = Result<Analysis, ShortOfMemory>;

/// Proves the value of every move if `all`, or else of one best move. A game with no solver is simply analysed.
pub(crate) fn solve(position: &Position, all: bool, threads: usize, progress: &dyn Fn(Progress)) -> Proof {
    fn prove<G: GameAi>(game: G, all: bool, threads: usize, progress: &dyn Fn(Progress)) -> Option<Proof> {
        G::SOLVER.filter(|_| game.turn().is_some()).map(|solver| solver(game, all, threads, progress))
    }
    in_any_game!(position, game => prove(*game, all, threads, progress)).unwrap_or_else(|| Ok(analyze(position)))
}

/// Each seat's worth, given the position's analysis.
pub(crate) fn standings(position: &Position, analysis: &Analysis) -> Vec<f64> {
    let seats = || Seat::all(position.seats());
    let (Some(mover), Some(value)) = (position.turn(), analysis.value()) else {
        return seats().map(|seat| result(position, seat)).collect();
    };
    // The others share what the mover leaves, by their own prospects.
    let weight =
        |seat| if seat == mover { 0.0 } else { prospects(position, seat).unwrap_or(1.0).max(f64::MIN_POSITIVE) };
    let left = total_worth(position) - value;
    let total: f64 = seats().map(weight).sum();
    seats().map(|seat| if seat == mover { value } else { left * (weight(seat) / total) }).collect()
}

/// What the worths of all seats add up to.
pub(super) fn total_worth(position: &Position) -> f64 {
    match position.game().traits().worth {
        Worth::Chance | Worth::SureWin => 1.0,
        Worth::Beans => 0.0,
    }
}

/// As [`GameAi::PROSPECTS`].
pub(super) fn prospects(position: &Position, seat: Seat) -> Option<f64> {
    fn of<G: GameAi>(game: &G, seat: Seat) -> Option<f64> {
        G::PROSPECTS.map(|prospects| prospects(game, seat))
    }
    in_any_game!(position, game => of(game, seat))
}

/// A seat's worth once the game is over.
fn result(position: &Position, seat: Seat) -> f64 {
    let winners = position.winners().unwrap_or_default();
    match position.game().traits().worth {
        Worth::Chance | Worth::SureWin => f64::from(winners.contains(&seat)) / winners.len().max(1) as f64,
        Worth::Beans => f64::from(position.score(seat)) - f64::from(position.score(seat.other())),
    }
}
