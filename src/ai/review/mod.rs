//! A game's review: what each choice gave away, and what each roll brought.

#[cfg(test)]
mod tests;
mod words;

use super::analysis::TOLERANCE;
use super::analyst::{prospects, total_worth};
use super::{Analysis, Analyst, Work, standings};
use crate::rules::{Choice, Game, Position, Record, Rules, Seat, Step, Worth};

/// Its figures are in the game's own [`Worth`].
#[derive(Clone, Debug)]
pub(crate) struct Review {
    pub(crate) game: Game,
    /// Whether every figure is proven, not estimated.
    pub(crate) exact: bool,
    /// Each seat's worth before the first move.
    pub(crate) opening: Vec<f64>,
    pub(crate) moves: Vec<Reviewed>,
}

#[derive(Clone, Debug)]
pub(crate) struct Reviewed {
    pub(crate) step: Step,
    /// The choice made, if none was better.
    pub(crate) best: Choice,
    /// The worth that the choice gave away.
    pub(crate) error: f64,
    /// The worth that the roll brought the mover, beyond the average roll.
    pub(crate) luck: f64,
    pub(crate) grade: Grade,
    /// Each seat's worth after the move.
    pub(crate) standings: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Forced,
    Best,
    Slip,
    Mistake,
    Blunder,
}

/// One player's luck and errors, each added up over the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub(crate) struct Account {
    pub(crate) luck: f64,
    pub(crate) errors: f64,
}

impl Grade {
    fn of_error(game: Game, error: f64) -> Self {
        let (mistake, blunder) = match game.traits().worth {
            Worth::Chance | Worth::SureWin => (0.01, 0.05),
            Worth::Beans => (3.0, 6.0),
        };
        match error {
            0.0 => Self::Best,
            _ if error < mistake => Self::Slip,
            _ if error < blunder => Self::Mistake,
            _ => Self::Blunder,
        }
    }
}

impl Review {
    pub(crate) fn account(&self, seat: Seat) -> Account {
        let own = self.moves.iter().filter(|reviewed| reviewed.step.seat == seat);
        own.fold(Account::default(), |sum, reviewed| Account {
            luck: sum.luck + reviewed.luck,
            errors: sum.errors + reviewed.error,
        })
    }

    /// The indices of the three moves, at most, that swung the game furthest, in the order played.
    pub(crate) fn turning_points(&self) -> Vec<usize> {
        let swing = |&index: &usize| (self.moves[index].luck - self.moves[index].error).abs();
        let mut indices: Vec<usize> = (0..self.moves.len()).filter(|index| swing(index) > TOLERANCE).collect();
        indices.sort_by(|a, b| swing(b).total_cmp(&swing(a)));
        indices.truncate(3);
        indices.sort_unstable();
        indices
    }
}

/// Analyses each position of a record in turn, so that the review fills in from the start.
pub(crate) struct Reviewer {
    review: Review,
    steps: Vec<Step>,
    /// The position that `analyst` is working on.
    position: Position,
    analyst: Analyst,
    /// The analysis of the position before that one.
    previous: Option<Analysis>,
}

impl Reviewer {
    pub(crate) fn new(record: &Record) -> Self {
        let (game, position) = (record.game(), *record.start());
        let level = total_worth(&position) / position.seats() as f64;
        let review = Review { game, exact: true, opening: vec![level; position.seats()], moves: Vec::new() };
        Self { review, steps: record.steps().collect(), position, analyst: Analyst::new(position), previous: None }
    }

    pub(crate) fn so_far(&self) -> &Review {
        &self.review
    }

    fn next_step(&self) -> Option<Step> {
        self.steps.get(self.review.moves.len()).copied()
    }

    fn enter(&mut self, analysis: Analysis) {
        let standings = standings(&self.position, &analysis);
        self.review.exact &= analysis.exact;
        match self.previous.replace(analysis).zip(self.next_step()) {
            Some((before, step)) => self.review.moves.push(judge(step, &before, standings)),
            None => self.review.opening = standings,
        }
    }
}

impl Work for Reviewer {
    type Answer = Review;

    fn slice(&mut self) -> Option<Review> {
        let positions = if self.review.game.traits().is_searched { 1 } else { 16 };
        for _ in 0..positions {
            if self.previous.is_none() || self.next_step().is_some() {
                let analysis = self.analyst.slice()?;
                self.enter(analysis);
            }
            let Some(step) = self.next_step() else { return Some(self.review.clone()) };
            (self.position, self.analyst) = (step.after, Analyst::new(step.after));
        }
        None
    }
}

fn judge(step: Step, before: &Analysis, standings: Vec<f64>) -> Reviewed {
    let chosen = step.played.choice();
    let expected = before.value_of(chosen).unwrap_or_default();
    let (best, error) = match before.favourite().zip(before.value()) {
        Some((best, value)) if value - expected > TOLERANCE => (best, value - expected),
        _ => (chosen, 0.0),
    };
    let luck = if chosen == Choice::Roll { worth_after_roll(step, &standings) - expected } else { 0.0 };
    let grade = if before.values.len() == 1 { Grade::Forced } else { Grade::of_error(step.before.game(), error) };
    Reviewed { step, best, error, luck, grade, standings }
}

/// At a larger table the standings are rescaled estimates. A roll that ends the turn was valued by the roller's own
/// prospects, so it is measured by them too, and luck still averages zero.
fn worth_after_roll(step: Step, standings: &[f64]) -> f64 {
    let is_waiting = step.after.turn() != Some(step.seat);
    is_waiting.then(|| prospects(&step.after, step.seat)).flatten().unwrap_or(standings[step.seat.index()])
}
