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

struct RootMove {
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
    root_moves: Vec<RootMove>,
}

impl Proof {
    pub(super) fn new(position: &Awarchi, question: Question, sower: Sower, guide: &Guide, book: Book) -> Self {
        let (board, lead) = Board::of(position);
        let entry = book.get(board);
        let root_move = |hole| {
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
            RootMove { hole, step, guess: guide.estimate(sower, &step, GUESS_DEPTH), known }
        };
        let mut root_moves: Vec<RootMove> = board.near.filled().map(root_move).collect();
        root_moves.sort_by_key(|root_move| (!root_move.known.is_exact(), Reverse(root_move.guess)));
        Self { board, lead, question, root_moves }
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
        let highest = |end: fn(&RootMove) -> i32| self.root_moves.iter().map(end).max().unwrap_or(0);
        Bounds { lower: highest(|root_move| root_move.known.lower), upper: highest(|root_move| root_move.known.upper) }
    }

    /// The next null-window test: a move's index, the move, and its goal. `None` once the question is answered.
    pub(super) fn next_test(&self) -> Option<(usize, Step, i32)> {
        let goal_within = |known: Bounds, guess: i32| {
            let nearest = (guess + UNIT / 2).div_euclid(UNIT);
            nearest.max(known.lower + 1).min(known.upper)
        };
        let mut root_moves = self.root_moves.iter().enumerate();
        if self.question == Question::Every {
            let (index, root_move) = root_moves.find(|(_, root_move)| !root_move.known.is_exact())?;
            return Some((index, root_move.step, goal_within(root_move.known, root_move.guess)));
        }
        let goal = goal_within(self.value(), self.root_moves.iter().map(|root_move| root_move.guess).max()?);
        let (index, root_move) = root_moves.find(|(_, root_move)| root_move.known.upper >= goal)?;
        (root_move.known.lower < goal).then_some((index, root_move.step, goal))
    }

    pub(super) fn learn(&mut self, index: usize, bounds: Bounds) {
        let known = &mut self.root_moves[index].known;
        *known = known.meet(bounds);
    }

    /// The moves that were asked about.
    pub(super) fn analysis(&self) -> Analysis {
        let is_best = |root_move: &&RootMove| root_move.known.lower == self.value().lower;
        let best = self.root_moves.iter().find(is_best).map(|root_move| root_move.hole);
        let is_wanted =
            |root_move: &&RootMove| self.question.asks_about(choice(root_move.hole), Some(root_move.hole) == best);
        let mut root_moves: Vec<&RootMove> = self.root_moves.iter().filter(is_wanted).collect();
        root_moves.sort_by_key(|root_move| root_move.hole);
        let values =
            root_moves.iter().map(|root_move| (choice(root_move.hole), (self.lead + root_move.known.lower).into()));
        Analysis { values: values.collect(), exact: true }
    }
}
