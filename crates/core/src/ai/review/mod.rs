//! A game's review: how much each choice lost against the best one, and how lucky each roll was.

mod reviewer;
#[cfg(test)]
mod tests;
mod words;

pub use reviewer::Reviewer;

use super::analysis::TOLERANCE;
use super::analyst::prospects;
use super::game_ai::GameAi;
use super::reasons::{Error, Reason};
use super::{Analysis, Evaluation};
use crate::rules::{Choice, Game, Position, Roll, Rules, Seat, Step, Worth, in_any_game};

/// The review of one game. Its values are in the unit given by the game's [`Worth`].
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Review {
    pub game: Game,
    /// Whether every move has a grade yet, even if only an estimated one.
    pub is_whole: bool,
    /// For the start and then for each move: whether the position's worth is proven.
    pub proven: Vec<bool>,
    /// Each seat's worth before the first move.
    pub opening: Vec<f64>,
    pub moves: Vec<Reviewed>,
}

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Reviewed {
    pub step: Step,
    /// The best choice. Among equally good ones it is the choice that was made.
    pub best: Choice,
    /// How much less the choice made is worth than the best one.
    pub error: f64,
    /// How much more the roll was worth to the mover than an average roll.
    pub luck: f64,
    pub grade: Grade,
    /// Each seat's worth after the move.
    pub standings: Vec<f64>,
    /// For an error in a game that is searched: the lines that begin with the choice made, and with the best one.
    pub lines: [Vec<Choice>; 2],
    /// The luck and the error of each other seat that chose this roll too.
    pub others: Vec<(Seat, Account)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub enum Grade {
    Forced,
    Best,
    Slip,
    Mistake,
    Blunder,
}

/// One player's luck and errors, each added up over the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Account {
    pub luck: f64,
    pub errors: f64,
}

impl Grade {
    fn of_error(game: Game, error: f64) -> Self {
        let (mistake, blunder) = match game.traits().worth {
            Worth::Chance | Worth::SureWin => (0.01, 0.05),
            Worth::Beans => (3.0, 6.0),
            Worth::Points => (1.0, 4.0),
        };
        match error {
            0.0 => Self::Best,
            _ if error < mistake => Self::Slip,
            _ if error < blunder => Self::Mistake,
            _ => Self::Blunder,
        }
    }
}

impl Reviewed {
    fn account(&self) -> (Seat, Account) {
        (self.step.seat, Account { luck: self.luck, errors: self.error })
    }
}

impl Review {
    /// The review of one choice that has yet to be played, and so has had no luck. `None` if the choice is not legal.
    pub fn of_choice(before: Position, choice: Choice, evaluation: &Evaluation) -> Option<Self> {
        let Evaluation { analysis, .. } = evaluation;
        let (seat, worth, played) = (before.turn()?, analysis.value_of(choice)?, choice.into_move(|| Roll::nth(0, 0)));
        let (mut after, opening) = (before, super::standings(&before, analysis));
        after.play(played, |_| {}).ok()?;
        let mut standings = opening.clone();
        standings[seat.index()] = worth;
        let reviewed = judge(Step { seat, before, played, after }, analysis, standings);
        let lines = [choice, reviewed.best].map(|first| evaluation.line(first));
        let moves = vec![Reviewed { luck: 0.0, lines, ..reviewed }];
        Some(Self { game: before.game(), is_whole: true, proven: vec![analysis.exact; 2], opening, moves })
    }

    /// Whether every figure is proven, not estimated.
    pub fn is_exact(&self) -> bool {
        self.proven.iter().all(|&proven| proven)
    }

    /// Whether this move's grade and error are proven.
    pub fn is_move_exact(&self, index: usize) -> bool {
        self.proven[index] && self.proven[index + 1]
    }

    pub fn proven_moves(&self) -> usize {
        (0..self.moves.len()).filter(|&index| self.is_move_exact(index)).count()
    }

    /// A seat's worth after `moves` moves.
    pub fn standing(&self, moves: usize, seat: Seat) -> f64 {
        moves.checked_sub(1).map_or(&self.opening, |last| &self.moves[last].standings)[seat.index()]
    }

    pub fn account(&self, seat: Seat) -> Account {
        let all = self.moves.iter().flat_map(|reviewed| reviewed.others.iter().copied().chain([reviewed.account()]));
        all.filter(|&(owner, _)| owner == seat).fold(Account::default(), |sum, (_, more)| Account {
            luck: sum.luck + more.luck,
            errors: sum.errors + more.errors,
        })
    }

    /// Why this move was an error, if it was one.
    pub fn reason(&self, index: usize) -> Option<Reason> {
        let reviewed = self.moves.get(index).filter(|reviewed| reviewed.grade > Grade::Best)?;
        let &Reviewed { step, best, error, luck, ref standings, ref lines, .. } = reviewed;
        let worth = standings[step.seat.index()] - luck;
        Some(
            in_any_game!(step.before, game => game.reason(&Error { step, best, worths: [worth, worth + error], lines })),
        )
    }

    /// The indices of the three moves, at most, that swung the game furthest, in the order played.
    pub fn turning_points(&self) -> Vec<usize> {
        let swing = |&index: &usize| (self.moves[index].luck - self.moves[index].error).abs();
        let mut indices: Vec<usize> = (0..self.moves.len()).filter(|index| swing(index) > TOLERANCE).collect();
        indices.sort_by(|a, b| swing(b).total_cmp(&swing(a)));
        indices.truncate(3);
        indices.sort_unstable();
        indices
    }
}

fn judge(step: Step, before: &Analysis, standings: Vec<f64>) -> Reviewed {
    let views = in_any_game!(&step.before, game => views_of_choosers(game, step));
    let judged = views.into_iter().filter_map(|before| {
        let step = Step { seat: before.turn()?, before, ..step };
        Some(judge_one(step, &super::analyze(&before), standings.clone()))
    });
    let mut judged = Vec::from_iter(judged);
    // A roll that several chose is shown as the move of the one whom it cost most.
    judged.sort_by(|a, b| b.error.total_cmp(&a.error));
    match &judged[..] {
        [] => judge_one(step, before, standings),
        [worst, others @ ..] => Reviewed { others: others.iter().map(Reviewed::account).collect(), ..worst.clone() },
    }
}

/// The position as each seat that chose this move saw it. There are none in a game that is played in turns.
fn views_of_choosers<G: GameAi + Into<Position>>(game: &G, Step { seat, played, .. }: Step) -> Vec<Position> {
    let views = G::SIMULTANEOUS.map(|simultaneous| (simultaneous.views)(game)).unwrap_or_default();
    views.into_iter().filter(|view| played.roll().is_some() || view.turn() == Some(seat)).map(G::into).collect()
}

fn judge_one(step: Step, before: &Analysis, standings: Vec<f64>) -> Reviewed {
    let (chosen, (lines, others)) = (step.played.choice(), Default::default());
    if chosen == Choice::SKIP {
        return Reviewed { step, best: chosen, error: 0.0, luck: 0.0, grade: Grade::Forced, standings, lines, others };
    }
    let expected = before.value_of(chosen).unwrap_or_default();
    let (best, error) = match before.favourite().zip(before.value()) {
        Some((best, value)) if value - expected > TOLERANCE => (best, value - expected),
        _ => (chosen, 0.0),
    };
    let luck = if chosen == Choice::ROLL { worth_after_roll(step, &standings) - expected } else { 0.0 };
    let grade = if is_forced(&step, before) { Grade::Forced } else { Grade::of_error(step.before.game(), error) };
    Reviewed { step, best, error, luck, grade, standings, lines, others }
}

/// Checks the legal choices too, because a proof may list only the best of several.
fn is_forced(step: &Step, before: &Analysis) -> bool {
    before.values.len() == 1 && step.before.choices().len() == 1
}

/// The roller's worth after a roll. With more than two players the standings are rescaled estimates, but a roll that
/// ends the turn was predicted with the roller's unscaled [`prospects`]. Using those here too keeps average luck at
/// zero.
fn worth_after_roll(step: Step, standings: &[f64]) -> f64 {
    let is_waiting = step.after.turn() != Some(step.seat);
    is_waiting.then(|| prospects(&step.after, step.seat)).flatten().unwrap_or(standings[step.seat.index()])
}
