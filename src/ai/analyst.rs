//! The worth of each choice, in any game.

use super::{Analysis, Work, awarchi, dicegame, euclid, skunk};
use crate::rules::{Position, Rules, Seat};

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
    Analyst::new(*position).finish()
}

/// [`analyze`], a slice at a time.
pub(crate) enum Analyst {
    Known(Analysis),
    Searching(Box<awarchi::Analyst>),
}

impl Analyst {
    pub(crate) fn new(position: Position) -> Self {
        let Some(seat) = position.turn() else { return Self::Known(Analysis { values: Vec::new(), exact: true }) };
        match position {
            Position::Skunk(game) => Self::Known(skunk::analyze(&game, seat)),
            Position::Dicegame(game) => Self::Known(dicegame::analyze(&game, seat)),
            Position::Euclid(game) => Self::Known(euclid::analyze(&game)),
            Position::Awarchi(game) => Self::Searching(Box::new(awarchi::Analyst::for_review(game))),
        }
    }
}

impl Work for Analyst {
    type Answer = Analysis;

    fn slice(&mut self) -> Option<Analysis> {
        match self {
            Self::Known(analysis) => Some(analysis.clone()),
            Self::Searching(search) => search.slice(),
        }
    }
}

/// Each seat's chance to win, or in Awarchi its margin, given the position's analysis.
pub(crate) fn standings(position: &Position, analysis: &Analysis) -> Vec<f64> {
    let seats = || Seat::all(position.seats());
    let (Some(mover), Some(value)) = (position.turn(), analysis.value()) else {
        return seats().map(|seat| result(position, seat)).collect();
    };
    // The others share what is left of the mover's chance, by their own prospects.
    let weight = |seat| match position {
        _ if seat == mover => 0.0,
        Position::Dicegame(game) => dicegame::prospects(game, seat).max(f64::MIN_POSITIVE),
        _ => 1.0,
    };
    let left = if let Position::Awarchi(_) = position { 0.0 - value } else { 1.0 - value };
    let total: f64 = seats().map(weight).sum();
    seats().map(|seat| if seat == mover { value } else { left * (weight(seat) / total) }).collect()
}

/// A seat's share of the win, or in Awarchi its margin.
fn result(position: &Position, seat: Seat) -> f64 {
    let winners = position.winners().unwrap_or_default();
    match position {
        Position::Awarchi(game) => f64::from(game.score(seat)) - f64::from(game.score(seat.other())),
        _ if winners.contains(&seat) => 1.0 / winners.len() as f64,
        _ => 0.0,
    }
}
