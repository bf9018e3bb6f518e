//! Computes a review in two passes: estimates from the first move forwards, then proofs from the last move backwards.

use super::{Review, Reviewed, judge};
use crate::ai::analyst::total_worth;
use crate::ai::proving::{Effort, Outcome, Prover, Question, prover};
use crate::ai::{Analysis, Analyst, ShortOfMemory, Work, standings};
use crate::rules::{Position, Record, Rules, Step};

pub struct Reviewer {
    review: Review,
    start: Position,
    steps: Vec<Step>,
    /// The analysis of each position so far. Games that need no search keep only the latest.
    analyses: Vec<Analysis>,
    effort: Effort,
    stage: Stage,
    shortage: Option<ShortOfMemory>,
    has_changed: bool,
}

enum Stage {
    Estimating(Analyst),
    /// Proving the position after this many moves.
    Proving(Box<dyn Prover>, usize),
    Done,
}

impl Reviewer {
    pub fn new(record: &Record, effort: Effort) -> Self {
        let (game, start) = (record.game(), *record.start());
        let opening = vec![total_worth(&start) / start.seats() as f64; start.seats()];
        Self {
            review: Review { game, is_whole: false, proven: Vec::new(), opening, moves: Vec::new() },
            start,
            steps: record.steps().collect(),
            analyses: Vec::new(),
            effort,
            stage: Stage::Estimating(Analyst::estimate(start, None)),
            shortage: None,
            has_changed: true,
        }
    }

    pub fn so_far(&self) -> &Review {
        &self.review
    }

    /// The review, if it has changed since this was last asked.
    pub fn news(&mut self) -> Option<Review> {
        std::mem::take(&mut self.has_changed).then(|| self.review.clone())
    }

    /// Why nothing was proven, if that was for lack of memory.
    pub fn shortage(self) -> Option<ShortOfMemory> {
        self.shortage
    }

    fn position(&self, moves: usize) -> Position {
        moves.checked_sub(1).map_or(self.start, |last| self.steps[last].after)
    }

    fn is_searched(&self) -> bool {
        self.review.game.traits().is_searched
    }

    fn enter_estimate(&mut self, analysis: Analysis) -> Stage {
        let moves = self.review.proven.len();
        let standings = standings(&self.position(moves), &analysis);
        match self.analyses.last() {
            Some(before) => self.review.moves.push(judge(self.steps[moves - 1], before, standings)),
            None => self.review.opening = standings,
        }
        if !self.is_searched() {
            self.analyses.clear();
        }
        self.review.proven.push(analysis.exact);
        self.analyses.push(analysis);
        if moves < self.steps.len() {
            return Stage::Estimating(Analyst::estimate(self.position(moves + 1), None));
        }
        self.review.is_whole = true;
        if !self.is_searched() {
            return Stage::Done;
        }
        self.judge_again();
        let prover = prover(&self.start, self.effort).unwrap_or_else(|shortage| {
            self.shortage = Some(shortage);
            None
        });
        prover.map_or(Stage::Done, |prover| self.prove_before(prover, moves + 1))
    }

    /// Asks about the latest position before this one that is not yet proven.
    fn prove_before(&self, mut prover: Box<dyn Prover>, moves: usize) -> Stage {
        let Some(index) = self.review.proven[..moves].iter().rposition(|proven| !proven) else { return Stage::Done };
        let question = match self.review.moves.get(index) {
            Some(Reviewed { step, standings, .. }) if self.review.proven[index + 1] => {
                Question::BestBesides(step.played.choice(), standings[step.seat.index()])
            }
            _ => Question::Best,
        };
        prover.ask(&self.position(index), question);
        Stage::Proving(prover, index)
    }

    /// Grades every move again, valuing it by the position after it, which is the better estimate. So the margin only
    /// changes when a move is an error, even where both values are estimates.
    fn judge_again(&mut self) {
        let mut after = standings(&self.position(self.steps.len()), &self.analyses[self.steps.len()]);
        for (index, &step) in self.steps.iter().enumerate().rev() {
            let mut analysis = self.analyses[index].clone();
            analysis.set_value(step.played.choice(), after[step.seat.index()]);
            let before = standings(&step.before, &analysis);
            self.review.moves[index] = judge(step, &analysis, std::mem::replace(&mut after, before));
        }
        self.review.opening = after;
    }

    fn advance(&mut self) -> Stage {
        match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Estimating(mut analyst) => match analyst.slice() {
                Some(analysis) => {
                    self.has_changed = true;
                    self.enter_estimate(analysis)
                }
                None => Stage::Estimating(analyst),
            },
            Stage::Proving(mut prover, index) => match prover.slice() {
                Outcome::Working(_) => Stage::Proving(prover, index),
                Outcome::Proven(analysis) => {
                    (self.analyses[index], self.review.proven[index], self.has_changed) = (analysis, true, true);
                    self.judge_again();
                    self.prove_before(prover, index)
                }
                Outcome::OutOfReach => Stage::Done,
            },
            Stage::Done => Stage::Done,
        }
    }
}

impl Work for Reviewer {
    type Answer = Review;

    fn slice(&mut self) -> Option<Review> {
        let positions = if self.is_searched() { 1 } else { 16 };
        for _ in 0..positions {
            self.stage = self.advance();
        }
        matches!(self.stage, Stage::Done).then(|| self.review.clone())
    }
}
