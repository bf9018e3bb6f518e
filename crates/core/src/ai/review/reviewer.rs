//! Computes a review: estimates from the first move forwards, then proofs from the last move backwards, and last the
//! lines of the proven errors.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{Review, Reviewed, judge};
use crate::ai::analyst::total_worth;
use crate::ai::proven_lines::ProvenLines;
use crate::ai::proving::{Effort, Outcome, Prover, Question, prover};
use crate::ai::threads::on_threads;
use crate::ai::{Evaluation, FreeMemory, MEGABYTE, ShortOfMemory, Task, Work, standings};
use crate::rules::{Position, Record, Rules, Step};

/// The most that one estimate takes.
const MEMORY_A_THREAD: u64 = 18 * MEGABYTE;

/// A reason looks no further ahead than this many proven moves.
const LONGEST_PROVEN_LINE: usize = 8;

pub struct Reviewer {
    review: Review,
    start: Position,
    steps: Vec<Step>,
    /// The evaluation of each position so far. Games that need no search keep only the latest.
    evaluations: Vec<Evaluation>,
    effort: Effort,
    stage: Stage,
    shortage: Option<ShortOfMemory>,
    has_changed: bool,
}

enum Stage {
    /// Estimating the next position, with this task once it has begun.
    Estimating(Option<Task<Evaluation>>),
    /// Every position has an estimate, and the proofs have yet to begin.
    Estimated,
    /// Proving the position after this many moves.
    Proving(Box<dyn Prover>, usize),
    /// Proving both lines of each of these moves.
    Extending(ProvenLines, Vec<usize>),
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
            evaluations: Vec::new(),
            effort,
            stage: Stage::Estimating(None),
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

    /// The positions that have no estimate yet, in order.
    pub fn unestimated(&self) -> Vec<Position> {
        (self.review.proven.len()..=self.steps.len()).map(|moves| self.position(moves)).collect()
    }

    /// Makes the estimates that need a search on several threads, and calls `on_each` after each.
    pub fn estimate_on(&mut self, threads: usize, on_each: impl Fn() + Sync) {
        let positions = if self.is_searched() { self.unestimated() } else { Vec::new() };
        let (estimates, next) = (vec![OnceLock::new(); positions.len()], AtomicUsize::new(0));
        let (threads, _) = FreeMemory::now().share_with_threads(threads.min(positions.len()), MEMORY_A_THREAD);
        on_threads(threads, || {
            for index in
                std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&index| index < positions.len())
            {
                estimates[index].get_or_init(|| Evaluation::estimate(positions[index]).finish());
                on_each();
            }
        });
        estimates.into_iter().filter_map(OnceLock::into_inner).for_each(|estimate| self.add_estimate(estimate));
    }

    /// Takes the [`Evaluation::estimate`] of the first position that has none, wherever that was worked out.
    pub fn add_estimate(&mut self, estimate: Evaluation) {
        let moves = self.review.proven.len();
        let standings = standings(&self.position(moves), &estimate.analysis);
        match self.evaluations.last() {
            Some(before) => self.review.moves.push(judge(self.steps[moves - 1], &before.analysis, standings)),
            None => self.review.opening = standings,
        }
        if !self.is_searched() {
            self.evaluations.clear();
        }
        self.review.proven.push(estimate.analysis.exact);
        self.evaluations.push(estimate);
        if self.is_searched() && moves > 0 {
            self.note_lines(moves - 1);
        }
        (self.review.is_whole, self.has_changed) = (moves == self.steps.len(), true);
        self.stage = match (self.review.is_whole, self.is_searched()) {
            (false, _) => Stage::Estimating(None),
            (true, false) => Stage::Done,
            (true, true) => {
                self.judge_again();
                Stage::Estimated
            }
        };
    }

    /// Gives an error its lines. The answer to it comes from the search of the next position, which saw further.
    fn note_lines(&mut self, index: usize) {
        let (reviewed, next) = (&mut self.review.moves[index], &self.evaluations[index + 1]);
        if reviewed.error > 0.0 {
            let answer = next.analysis.favourite().map(|reply| next.line(reply)).unwrap_or_default();
            let played = [reviewed.step.played.choice()].into_iter().chain(answer).collect();
            reviewed.lines = [played, self.evaluations[index].line(reviewed.best)];
            // A proven error is shown only by proven moves. So far those are the answer to it, and the best choice.
            if self.review.proven[index] && self.review.proven[index + 1] {
                reviewed.lines.iter_mut().zip([2, 1]).for_each(|(line, proven)| line.truncate(proven));
            }
        }
    }

    /// Asks about the latest position before this one that is not yet proven.
    fn prove_before(&self, mut prover: Box<dyn Prover>, moves: usize) -> Stage {
        let Some(index) = self.review.proven[..moves].iter().rposition(|proven| !proven) else {
            return self.extend_lines(prover);
        };
        let question = match self.review.moves.get(index) {
            Some(Reviewed { step, standings, .. }) if self.review.proven[index + 1] => {
                Question::BestBesides(step.played.choice(), standings[step.seat.index()])
            }
            _ => Question::Best,
        };
        prover.ask(&self.position(index), question);
        Stage::Proving(prover, index)
    }

    fn extend_lines(&self, prover: Box<dyn Prover>) -> Stage {
        let is_proven_error = |&index: &usize| self.review.is_move_exact(index) && self.review.moves[index].error > 0.0;
        let errors = Vec::from_iter((0..self.steps.len()).rev().filter(is_proven_error));
        let reviewed = errors.iter().map(|&index| &self.review.moves[index]);
        let lines = reviewed.flat_map(|reviewed| reviewed.lines.iter().map(|line| (reviewed.step.before, &line[..])));
        Stage::Extending(ProvenLines::new(prover, lines, LONGEST_PROVEN_LINE), errors)
    }

    /// Grades every move again, valuing it by the position after it, which is the better estimate. So the margin only
    /// changes when a move is an error, even where both values are estimates.
    fn judge_again(&mut self) {
        let mut after = standings(&self.position(self.steps.len()), &self.evaluations[self.steps.len()].analysis);
        for index in (0..self.steps.len()).rev() {
            let (step, mut analysis) = (self.steps[index], self.evaluations[index].analysis.clone());
            analysis.set_value(step.played.choice(), after[step.seat.index()]);
            let before = standings(&step.before, &analysis);
            self.review.moves[index] = judge(step, &analysis, std::mem::replace(&mut after, before));
            self.note_lines(index);
        }
        self.review.opening = after;
    }

    fn advance(&mut self) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Estimating(task) => {
                let mut task = task.unwrap_or_else(|| Evaluation::estimate(self.position(self.review.proven.len())));
                match task.slice() {
                    Some(estimate) => return self.add_estimate(estimate),
                    None => Stage::Estimating(Some(task)),
                }
            }
            Stage::Estimated => {
                let prover = prover(&self.start, self.effort).unwrap_or_else(|shortage| {
                    self.shortage = Some(shortage);
                    None
                });
                prover.map_or(Stage::Done, |prover| self.prove_before(prover, self.steps.len() + 1))
            }
            Stage::Proving(mut prover, index) => match prover.slice() {
                Outcome::Working(_) => Stage::Proving(prover, index),
                Outcome::Proven(analysis) => {
                    self.evaluations[index].analysis = analysis;
                    (self.review.proven[index], self.has_changed) = (true, true);
                    self.judge_again();
                    self.prove_before(prover, index)
                }
                // This prover may have used up its effort, so the lines get a new one.
                Outcome::OutOfReach => {
                    drop(prover);
                    let fresh = crate::ai::proving::prover(&self.position(index), self.effort).ok().flatten();
                    fresh.map_or(Stage::Done, |fresh| self.extend_lines(fresh))
                }
            },
            Stage::Extending(mut lines, errors) => {
                if let Some((line, choice)) = lines.slice() {
                    self.review.moves[errors[line / 2]].lines[line % 2].push(choice);
                    self.has_changed = true;
                }
                if lines.is_done() { Stage::Done } else { Stage::Extending(lines, errors) }
            }
            Stage::Done => Stage::Done,
        }
    }
}

impl Work for Reviewer {
    type Answer = Review;

    fn slice(&mut self) -> Option<Review> {
        let positions = if self.is_searched() { 1 } else { 16 };
        for _ in 0..positions {
            self.advance();
        }
        matches!(self.stage, Stage::Done).then(|| self.review.clone())
    }
}
