//! Proves margins by deepening until a lower and an upper bound meet. That needs lines that reach the game's end, so it
//! mostly succeeds only in the last few moves.

use super::board::{Board, State, choice};
use super::judge::UNIT;
use super::search::{Horizon, Search};
use crate::ai::Analysis;
use crate::ai::proving::{Effort, Outcome, Progress, Prover, Question};
use crate::rules::Position;

/// With more beans than this in the holes, a proof comes quickly or hardly ever, so it gets a smaller node budget.
const ENDING: u8 = 8;

/// A hole, and what is proven of its final margin.
#[derive(Clone, Copy)]
struct RootMove {
    hole: usize,
    lower: i32,
    upper: i32,
}

struct Proof {
    search: Search,
    question: Question,
    root_moves: Vec<RootMove>,
    depth: u16,
}

impl Proof {
    fn new((state, earlier): (State, Vec<Board>), question: Question, most_nodes: u64) -> Self {
        let root_move = |hole| match question {
            Question::BestBesides(played, worth) if played == choice(hole) => {
                RootMove { hole, lower: worth as i32, upper: worth as i32 }
            }
            _ => RootMove { hole, lower: state.lead - state.board.beans(), upper: state.lead + state.board.beans() },
        };
        let mut search = Search::new((state, earlier), Horizon::Worst, (most_nodes.ilog2() - 5).min(17));
        search.limit = most_nodes;
        Self { search, question, root_moves: state.board.moves().map(root_move).collect(), depth: 0 }
    }

    fn margin(&self) -> (i32, i32) {
        let most = |end: fn(&RootMove) -> i32| self.root_moves.iter().map(end).max().unwrap_or(0);
        (most(|root_move| root_move.lower), most(|root_move| root_move.upper))
    }

    /// A move needs no more search once its upper bound has come down to this value.
    fn floor(&self, root_move: RootMove) -> i32 {
        if self.question == Question::Every { root_move.lower } else { self.margin().0 }
    }

    /// Searches each unsettled move more deeply. `None` if the node limit is reached.
    fn deepen(&mut self) -> Option<()> {
        self.depth += 2 + self.depth / 8;
        for horizon in [Horizon::Worst, Horizon::Best] {
            self.search.horizon = horizon;
            for index in 0..self.root_moves.len() {
                let (floor, root_move) = (self.floor(self.root_moves[index]), &mut self.root_moves[index]);
                if root_move.upper <= floor {
                    continue;
                }
                let value = self.search.value(root_move.hole, self.depth, floor * UNIT, root_move.upper * UNIT)? / UNIT;
                match horizon {
                    Horizon::Worst if value > floor => root_move.lower = value,
                    Horizon::Best if value < root_move.upper => root_move.upper = value,
                    _ => {}
                }
            }
        }
        Some(())
    }

    /// The moves that were asked about, once they are settled.
    fn analysis(&self) -> Option<Analysis> {
        let best =
            self.root_moves.iter().find(|root_move| root_move.lower == self.margin().0).map(|root_move| root_move.hole);
        let is_wanted =
            |root_move: &&RootMove| self.question.asks_about(choice(root_move.hole), Some(root_move.hole) == best);
        let wanted = self.root_moves.iter().filter(is_wanted);
        let values = wanted.map(|root_move| (choice(root_move.hole), root_move.lower.into())).collect();
        let is_settled = self.root_moves.iter().all(|&root_move| root_move.upper <= self.floor(root_move));
        is_settled.then_some(Analysis { values, exact: true })
    }
}

/// Gives each question a fixed number of nodes.
pub(super) struct Solver {
    most_nodes: u64,
    proof: Option<Proof>,
}

impl Solver {
    pub(super) fn new(effort: Effort) -> Self {
        let most_nodes = match effort {
            Effort::Quick => 500_000,
            Effort::Patient => 2_000_000,
            Effort::Full { .. } | Effort::Cold { .. } => 200_000_000,
        };
        Self { most_nodes, proof: None }
    }
}

impl Prover for Solver {
    fn ask(&mut self, position: &Position, question: Question) {
        let Position::Oware(game) = position else { return self.proof = None };
        let is_ending = game.board().iter().sum::<u8>() <= ENDING;
        let most_nodes = if is_ending { self.most_nodes } else { self.most_nodes / 32 };
        self.proof = Some(Proof::new(State::of(game), question, most_nodes));
    }

    fn slice(&mut self) -> Outcome {
        let Some(proof) = &mut self.proof else { return Outcome::OutOfReach };
        if let Some(analysis) = proof.analysis() {
            return Outcome::Proven(analysis);
        }
        let Some(()) = proof.deepen() else { return Outcome::OutOfReach };
        let (lower, upper) = proof.margin();
        Outcome::Working(Progress { nodes: proof.search.nodes, lower, upper, is_cramped: false })
    }
}
