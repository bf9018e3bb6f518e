//! The opening book: the best holes in the positions that good play reaches first.

use super::board::State;
use crate::rules::Generator;

/// A position's key, and a bit for each of its best holes. The file's records are sorted by key.
type Record = [u8; 7];

static BOOK: &[u8] = include_bytes!("../tables/oware-book.bin");

fn key(state: State) -> [u8; 6] {
    let [key @ .., _, _] = state.board.hash(u64::from(state.lead as u8)).to_be_bytes();
    key
}

/// One of the best holes, if the position is in the book.
pub(super) fn pick(state: State, rng: &mut Generator) -> Option<usize> {
    let records: &[Record] = BOOK.as_chunks().0;
    let [.., holes] = records[records.binary_search_by(|[known @ .., _]| known.cmp(&key(state))).ok()?];
    rng.pick(&Vec::from_iter(state.board.moves().filter(|hole| holes >> hole & 1 == 1))).copied()
}

/// Grows the book by drop-out expansion: it always extends the line that is shortest and gives away least.
pub(super) mod writing {
    use std::collections::BTreeMap;

    use super::*;
    use crate::ai::oware::deepening::Deepening;
    use crate::ai::oware::judge::UNIT;
    use crate::ai::oware::search::Horizon;
    use crate::rules::Oware;

    const POSITIONS: usize = 400;
    const NODES_A_POSITION: u64 = 4_000_000;
    /// In choosing the line to extend, one more sowing counts like a mistake of this size.
    const COST_OF_A_SOWING: i32 = UNIT / 5;
    /// A hole that is this near to the best one is played too, for variety.
    const TOLERANCE: i32 = UNIT / 8;

    struct Node {
        state: State,
        /// Each hole, its value, and the position after it if that is in the book.
        moves: Vec<(usize, i32, Option<Node>)>,
    }

    impl Node {
        fn searched(state: State) -> Self {
            let mut search = Deepening::within((state, Vec::new()), Horizon::Contest, NODES_A_POSITION, 19);
            while !search.advance() {}
            Self { state, moves: search.settled.iter().map(|&(hole, value)| (hole, value, None)).collect() }
        }

        fn value(&self) -> i32 {
            self.moves.iter().map(|&(_, value, _)| value).max().unwrap_or(0)
        }

        /// The cost of the cheapest line that leaves the book, and the index of its first move.
        fn cheapest(&self) -> (i32, usize) {
            let onward = |next: &Option<Self>| next.as_ref().map_or(0, |next| COST_OF_A_SOWING + next.cheapest().0);
            let costs = self.moves.iter().map(|(_, value, next)| self.value() - value + onward(next));
            costs.zip(0..).min().expect("no game ends in the opening")
        }

        fn grow(&mut self) {
            let (_, index) = self.cheapest();
            let (hole, value, next) = &mut self.moves[index];
            next.iter_mut().for_each(Self::grow);
            *value = -next.get_or_insert_with(|| Self::searched(self.state.play(*hole))).value();
        }

        fn record(&self, book: &mut BTreeMap<[u8; 6], u8>) {
            let best = self.moves.iter().filter(|(_, value, _)| self.value() - value <= TOLERANCE);
            book.insert(key(self.state), best.map(|(hole, ..)| 1 << hole).sum());
            self.moves.iter().flat_map(|(.., next)| next).for_each(|next| next.record(book));
        }
    }

    pub(in crate::ai::oware) fn write() -> Vec<u8> {
        let (mut root, mut book) = (Node::searched(State::of(&Oware::new()).0), BTreeMap::new());
        (1..POSITIONS).for_each(|_| root.grow());
        root.record(&mut book);
        book.into_iter().flat_map(|(key, holes)| key.into_iter().chain([holes])).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Oware;

    #[test]
    fn the_book_answers_every_first_move_and_follows_its_own_lines() {
        let (start, _) = State::of(&Oware::new());
        let mut rng = Generator::new(1);
        assert!((0..6).all(|hole| pick(start.play(hole), &mut rng).is_some()));
        let line = std::iter::successors(Some(start), |&state| Some(state.play(pick(state, &mut rng)?)));
        assert!(line.count() > 6);
    }
}
