//! The worth of each choice, in any game.

use super::game_ai::GameAi;
use super::proving::{Effort, Progress, ProofOr, Question, prover};
use super::{Analysis, ShortOfMemory, Task};
use crate::rules::{Position, Rules, Seat, Worth, in_any_game};

/// What each choice is worth to the mover.
///
/// Skunk, Euclid and Dicegame for two are answered exactly and at once. Awarchi is proven if that takes no
/// more than about a second, and is otherwise estimated: see [`Analysis::exact`].
///
/// ```
/// use pips_core::ai::analyze;
/// use pips_core::rules::{Choice, Position, Seat, Skunk};
///
/// let game = Skunk::at(100, [84, 10], 18, Seat::FIRST)?;
/// let analysis = analyze(&Position::Skunk(game));
/// assert_eq!(analysis.best(), [Choice::PASS]);
/// assert!(analysis.value() > Some(0.98));
/// # Ok::<(), pips_core::rules::RuleError>(())
/// ```
pub fn analyze(position: &Position) -> Analysis {
    Analyst::new(*position).into_answer()
}

/// [`analyze`], a slice at a time.
pub type Analyst = Task<Analysis>;

impl Analyst {
    pub fn new(position: Position) -> Self {
        Self::quick_proof_or_estimate(position, None)
    }

    pub fn quick_proof_or_estimate(position: Position, depth: Option<u8>) -> Self {
        match Self::estimate(position, depth) {
            known @ Self::Done(_) => known,
            search => Self::running(ProofOr::new((position, Question::Every, Effort::Quick), |proof| proof, search)),
        }
    }

    /// As [`GameAi::analyst`].
    pub fn estimate(position: Position, depth: Option<u8>) -> Self {
        let Some(seat) = position.turn() else { return Self::Done(Analysis { values: Vec::new(), exact: true }) };
        in_any_game!(position, game => game.analyst(seat, depth))
    }
}

/// Proves the value of every move if `all`, or else of one best move. A game with no prover is simply analysed.
pub fn solve(
    position: &Position,
    all: bool,
    threads: usize,
    report: &mut dyn FnMut(Progress),
) -> Result<Analysis, ShortOfMemory> {
    let question = if all { Question::Every } else { Question::Best };
    let prover = prover(position, Effort::Cold { threads })?;
    Ok(prover.and_then(|mut prover| prover.prove(position, question, report)).unwrap_or_else(|| analyze(position)))
}

/// Each seat's worth, given the position's analysis.
pub fn standings(position: &Position, analysis: &Analysis) -> Vec<f64> {
    let seats = || Seat::all(position.seats());
    let (Some(mover), Some(value)) = (position.turn(), analysis.value()) else {
        return seats().map(|seat| result(position, seat)).collect();
    };
    if position.game().traits().worth == Worth::Points {
        return seats().map(|seat| prospects(position, seat).unwrap_or(value)).collect();
    }
    // The other seats split the remaining worth in proportion to their own winning chances.
    let weight =
        |seat| if seat == mover { 0.0 } else { prospects(position, seat).unwrap_or(1.0).max(f64::MIN_POSITIVE) };
    let left = total_worth(position) - value;
    let total: f64 = seats().map(weight).sum();
    seats().map(|seat| if seat == mover { value } else { left * (weight(seat) / total) }).collect()
}

/// What the worths of all seats add up to, where one seat's gain is another's loss.
pub(super) fn total_worth(position: &Position) -> f64 {
    match position.game().traits().worth {
        Worth::Chance | Worth::SureWin => 1.0,
        Worth::Beans | Worth::Points => 0.0,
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
        Worth::Beans => position.lead(seat).into(),
        Worth::Points => position.score(seat).into(),
    }
}
