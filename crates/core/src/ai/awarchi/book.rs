//! The opening book: proven values and best moves for the first sowings at four beans a hole.

use super::board::Board;
use super::rank::key;
use crate::rules::HouseRules;

const KEY_BYTES: usize = 6;
/// A big-endian key, then the value and a bit mask of the best holes. A file's records are sorted by key.
type Record = [u8; KEY_BYTES + 2];

#[derive(Clone, Copy)]
pub(super) struct Book(&'static [Record]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) value: i32,
    /// A bit for each best move whose continuations the book covers.
    holes: u8,
}

impl Entry {
    pub(super) fn recommends(self, hole: usize) -> bool {
        self.holes >> hole & 1 == 1
    }
}

impl Book {
    pub(super) const EMPTY: Self = Self(&[]);

    pub(super) fn of(rules: HouseRules) -> Self {
        let bytes: &[u8] = match rules {
            HouseRules::AWARCHI => include_bytes!("../tables/awarchi-book.bin"),
            HouseRules::KALAH => include_bytes!("../tables/kalah-book.bin"),
            _ => &[],
        };
        Self(bytes.as_chunks().0)
    }

    pub(super) fn get(self, board: Board) -> Option<Entry> {
        let key = key_bytes(board);
        let [.., value, holes] = self.0[self.0.binary_search_by(|record| record[..KEY_BYTES].cmp(&key)).ok()?];
        Some(Entry { value: value.cast_signed().into(), holes })
    }
}

fn key_bytes(board: Board) -> [u8; KEY_BYTES] {
    let [_, _, bytes @ ..] = key(board).to_be_bytes();
    bytes
}

pub(super) mod writing {
    use std::collections::{BTreeMap, HashSet};

    use super::*;
    use crate::ai::ShortOfMemory;
    use crate::ai::awarchi::solver::Solver;
    use crate::ai::proving::{Effort, Prover, Question};
    use crate::rules::{Awarchi, Hole, Move, Rules, Seat};

    /// The book holds every position within this many sowings of the start.
    const SOWINGS: u8 = 3;

    struct Writer {
        solver: Solver,
        entries: BTreeMap<[u8; KEY_BYTES], Entry>,
        followed: HashSet<(u64, bool)>,
    }

    /// Generates the book's file for these rules.
    pub(in crate::ai::awarchi) fn write(rules: HouseRules, threads: usize) -> Result<Vec<u8>, ShortOfMemory> {
        let opening = Awarchi::new(rules, 4).expect("four beans are allowed");
        let solver = Solver::new(&opening, Effort::Cold { threads })?;
        let mut writer = Writer { solver, entries: BTreeMap::new(), followed: HashSet::new() };
        writer.cover(opening, SOWINGS);
        Seat::all(2).for_each(|seat| writer.follow(opening, seat));
        let record = |(key, entry): ([u8; KEY_BYTES], Entry)| key.into_iter().chain([entry.value as u8, entry.holes]);
        Ok(writer.entries.into_iter().flat_map(record).collect())
    }

    /// Each of the mover's holes, and the position that it leaves.
    pub(in crate::ai::awarchi) fn sowings(position: Awarchi) -> impl Iterator<Item = (usize, Awarchi)> {
        Hole::all().filter_map(move |hole| {
            let mut next = position;
            next.play(Move::from(hole), |_| {}).ok().map(|()| (hole.index(), next))
        })
    }

    impl Writer {
        /// Adds every position within `sowings_left` sowings to the book, and returns the mover's final margin.
        fn cover(&mut self, position: Awarchi, sowings_left: u8) -> i32 {
            let (board, lead) = Board::of(&position);
            if sowings_left == 0 {
                return lead + self.prove(position).value;
            }
            let margin_of = |(hole, next): (usize, Awarchi)| {
                let margin = self.cover(next, sowings_left - 1);
                (hole, if next.turn() == position.turn() { margin } else { -margin })
            };
            let margins: Vec<(usize, i32)> = sowings(position).map(margin_of).collect();
            let best = margins.iter().map(|&(_, margin)| margin).max().unwrap_or(lead);
            let holes = margins.iter().filter(|&&(_, margin)| margin == best).map(|&(hole, _)| 1 << hole).sum();
            self.entries.insert(key_bytes(board), Entry { value: best - lead, holes });
            best
        }

        /// Adds every position that a perfect player in this seat can meet, until few enough beans are left to solve
        /// quickly.
        fn follow(&mut self, position: Awarchi, seat: Seat) {
            let (board, is_own_turn) = (Board::of(&position).0, position.turn() == Some(seat));
            if board.beans() as usize <= Awarchi::QUICKLY_SOLVED || !self.followed.insert((key(board), is_own_turn)) {
                return;
            }
            let entry = is_own_turn.then(|| self.prove(position));
            for (_, next) in sowings(position).filter(|&(hole, _)| entry.is_none_or(|entry| entry.recommends(hole))) {
                self.follow(next, seat);
            }
        }

        fn prove(&mut self, position: Awarchi) -> Entry {
            let (board, lead) = Board::of(&position);
            *self.entries.entry(key_bytes(board)).or_insert_with(|| {
                let proof = self.solver.prove(&position.into(), Question::Best, &mut |_| {});
                let Some(&[(best, margin)]) = proof.as_ref().map(|proof| &proof.values[..]) else {
                    unreachable!("a cold solve names one hole of a game that is not over")
                };
                Entry { value: margin as i32 - lead, holes: best.get().map_or(0, |hole: Hole| 1 << hole.index()) }
            })
        }
    }
}
