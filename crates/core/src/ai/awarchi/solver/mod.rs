//! Proves values by searching to the end of the game: a slice at a time, on any number of threads.

mod bounds;
mod endgame;
mod memory;
mod proof;
mod search;
mod sizes;
mod table;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub(super) use bounds::Bounds;
pub(super) use endgame::Endgame;

use super::board::Board;
use super::book::Book;
use super::sowing::{Sower, Step};
use crate::ai::proving::{Effort, Outcome, Progress, Prover, Question};
use crate::ai::threads::on_threads;
use crate::ai::{FreeMemory, ShortOfMemory};
use crate::rules::{Awarchi, Position};
use proof::Proof;
use search::{Search, Shared};
use sizes::Sizes;
use table::TranspositionTable;

/// The endgame table grows by a bean once the nodes searched, times this, reach the number of boards that it would add.
const BOARDS_A_NODE: u64 = 12;

/// An exact solver for one set of house rules. It keeps its tables from one position to the next.
pub(super) struct Solver {
    shared: Shared,
    sizes: Sizes,
    book: Book,
    nodes: u64,
    proof: Option<Proof>,
}

impl Solver {
    /// A solver for `largest` and the positions that follow from it. Answers do not depend on threads or on memory.
    pub(super) fn new(largest: &Awarchi, effort: Effort) -> Result<Self, ShortOfMemory> {
        Self::within(FreeMemory::now(), largest, effort)
    }

    fn within(free: FreeMemory, largest: &Awarchi, effort: Effort) -> Result<Self, ShortOfMemory> {
        let sower = Sower::new(largest.house_rules());
        let sizes = Sizes::within(free, Board::of(largest).0.beans() as usize, effort)?;
        let shared =
            Shared::new(sower, TranspositionTable::new(sizes.table_bits)?, Endgame::new(sower, sizes.endgame_beans)?);
        let book = if matches!(effort, Effort::Cold { .. }) { Book::EMPTY } else { Book::of(sower.rules) };
        Ok(Self { shared, sizes, book, nodes: 0, proof: None })
    }

    /// Grows the endgame table, if that is the better use of a slice.
    fn grow(&mut self, beans_in_play: usize) -> bool {
        let endgame = &mut self.shared.endgame;
        // It is always worth covering a third of the beans in play.
        let pays = |boards| 3 * endgame.beans() < beans_in_play || self.nodes * BOARDS_A_NODE >= boards;
        let grows = endgame.next_growth().is_some_and(pays);
        if grows {
            endgame.grow_to(endgame.beans() + 1, self.sizes.threads);
        }
        grows
    }

    /// As [`Search::test`], for one slice.
    fn test(&mut self, step: &Step, goal: i32) -> Option<i32> {
        let (answer, nodes) = (OnceLock::new(), AtomicU64::new(0));
        self.shared.has_stopped.store(false, Relaxed);
        on_threads(self.sizes.threads, || {
            let mut search = Search::new(&self.shared, self.sizes.slice_nodes);
            if let Some(value) = search.test(step, goal) {
                answer.get_or_init(|| value);
            }
            nodes.fetch_add(search.nodes, Relaxed);
        });
        self.nodes += nodes.into_inner();
        answer.into_inner()
    }
}

impl Prover for Solver {
    fn ask(&mut self, position: &Position, question: Question) {
        let Shared { sower, guide, .. } = self.shared;
        self.proof = match position {
            Position::Awarchi(game) => Some(Proof::new(game, question, sower, guide, self.book)),
            _ => None,
        };
    }

    fn slice(&mut self) -> Outcome {
        let Some(mut proof) = self.proof.take() else { return Outcome::OutOfReach };
        let Some((index, step, goal)) = proof.next_test() else { return Outcome::Proven(proof.analysis()) };
        if proof.beans() > self.sizes.most_beans || self.nodes >= self.sizes.most_nodes {
            return Outcome::OutOfReach;
        }
        if !self.grow(proof.beans())
            && let Some(value) = self.test(&step, goal)
        {
            proof.learn(index, Bounds::from_test(value, goal));
        }
        let Bounds { lower, upper } = self.proof.insert(proof).margin();
        Outcome::Working(Progress { nodes: self.nodes, lower, upper, is_cramped: self.sizes.is_cramped })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::MEGABYTE;
    use crate::rules::HouseRules;

    #[test]
    fn smaller_tables_prove_the_same_values() {
        let position = Awarchi::new(HouseRules::AWARCHI, 3).unwrap();
        let free = FreeMemory { address_space: 20 * MEGABYTE, resident: u64::MAX };
        let mut solver = Solver::within(free, &position, Effort::Cold { threads: 256 }).unwrap();
        let proof = solver.prove(&position.into(), Question::Best, &mut |_| {}).unwrap();
        assert_eq!(
            (proof.value(), proof.best()[0].to_string(), solver.sizes.is_cramped),
            (Some(3.0), "4".into(), true)
        );
    }
}
