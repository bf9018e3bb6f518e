//! What is proven so far of one position's moves, and which test comes next.

use std::cmp::Reverse;

use super::bounds::Bounds;
use crate::ai::Analysis;
use crate::ai::awarchi::board::{Board, choice};
use crate::ai::awarchi::book::Book;
use crate::ai::awarchi::guide::{Guide, UNIT};
use crate::ai::awarchi::sowing::{Sower, Step};
use crate::ai::proving::Question;
use crate::rules::Awarchi;

/// The depth in sowings of the guide's estimate, which sets the goal of a move's first null-window test.
const GUESS_DEPTH: u8 = 4;

struct Line {
    hole: usize,
    step: Step,
    guess: i32,
    known: Bounds,
}

pub(super) struct Proof {
    board: Board,
    lead: i32,
    question: Question,
    /// Of equally good moves the first is the answer, so that it does not depend on a race between threads.
    lines: Vec<Line>,
}

impl Proof {
    pub(super) fn new(position: &Awarchi, question: Question, sower: Sower, guide: &Guide, book: Book) -> Self {
        let (board, lead) = Board::of(position);
        let entry = book.get(board);
        let line = |hole| {
            let step = sower.play(board, hole);
            let known = match (question, entry, book.get(step.board)) {
                (Question::BestBesides(played, margin), ..) if played == choice(hole) => {
                    Bounds::exactly(margin as i32 - lead)
                }
                (_, _, Some(onward)) => Bounds::exactly(step.value(onward.value)),
                (_, Some(entry), _) if entry.recommends(hole) => Bounds::exactly(entry.value),
                (_, Some(entry), _) => Bounds { upper: entry.value, ..Bounds::of(board) },
                _ => Bounds::of(board),
            };
            let known = known.meet(Bounds::of(step.board).before(&step));
            Line { hole, step, guess: guide.estimate(sower, &step, GUESS_DEPTH), known }
        };
        let mut lines: Vec<Line> = board.near.filled().map(line).collect();
        lines.sort_by_key(|line| (!line.known.is_exact(), Reverse(line.guess)));
        Self { board, lead, question, lines }
    }

    pub(super) fn beans(&self) -> usize {
        self.board.beans() as usize
    }

    /// Bounds on the mover's final margin.
    pub(super) fn margin(&self) -> Bounds {
        let Bounds { lower, upper } = self.value();
        Bounds { lower: self.lead + lower, upper: self.lead + upper }
    }

    fn value(&self) -> Bounds {
        let highest = |end: fn(&Line) -> i32| self.lines.iter().map(end).max().unwrap_or(0);
        Bounds { lower: highest(|line| line.known.lower), upper: highest(|line| line.known.upper) }
    }

    /// The next null-window test: a move's index, the move, and its goal. `None` once the question is answered.
    pub(super) fn next_test(&self) -> Option<(usize, Step, i32)> {
        let goal_within = |known: Bounds, guess: i32| {
            let nearest = (guess + UNIT / 2).div_euclid(UNIT);
            nearest.max(known.lower + 1).min(known.upper)
        };
        let mut lines = self.lines.iter().enumerate();
        if self.question == Question::Every {
            let (index, line) = lines.find(|(_, line)| !line.known.is_exact())?;
            return Some((index, line.step, goal_within(line.known, line.guess)));
        }
        let goal = goal_within(self.value(), self.lines.iter().map(|line| line.guess).max()?);
        let (index, line) = lines.find(|(_, line)| line.known.upper >= goal)?;
        (line.known.lower < goal).then_some((index, line.step, goal))
    }

    pub(super) fn learn(&mut self, index: usize, bounds: Bounds) {
        let known = &mut self.lines[index].known;
        *known = known.meet(bounds);
    }

    /// The moves that were asked about.
    pub(super) fn analysis(&self) -> Analysis {
        let best = self.lines.iter().find(|line| line.known.lower == self.value().lower).map(|line| line.hole);
        let is_wanted = |line: &&Line| self.question.asks_about(choice(line.hole), Some(line.hole) == best);
        let mut lines: Vec<&Line> = self.lines.iter().filter(is_wanted).collect();
        lines.sort_by_key(|line| line.hole);
        let values = lines.iter().map(|line| (choice(line.hole), (self.lead + line.known.lower).into()));
        Analysis { values: values.collect(), exact: true }
    }
}
