//! Builds an endgame table by retrograde analysis, one number of beans after another.
//!
//! A capture leads to a board with fewer beans, whose value is known. Other moves keep the number of beans, and can
//! cycle. So the values are found from the largest margin downwards: once a board is known to win or lose by that
//! margin, the news is passed back to each board that leads to it. The boards that remain are worth 0.

use super::board::Board;
use super::endgame::{Endgame, LARGE_TABLE_BEANS, board_at, boards_below, index_of};
use crate::ai::Work;

/// The boards in one slice, which take a millisecond or two.
const SLICE_BOARDS: usize = 10_000;
/// Passing over a board takes this many times less than working on one.
const SKIPS_A_BOARD: usize = 50;
/// In `open_moves`, marks a board whose value is final.
const SOLVED: u8 = u8::MAX;

pub struct Retrograde {
    most_beans: u8,
    /// The boards with this many beans are being solved.
    beans: u8,
    /// Until a board is solved, this has the value of its best capture.
    values: Vec<i8>,
    /// For each board with `beans` beans: how many of its moves capture nothing, and lead to a board not yet solved.
    open_moves: Vec<u8>,
    /// The boards that win or lose by this much are being found.
    margin: i8,
    /// The next board to look at for this margin, as an index into `open_moves`.
    cursor: usize,
    /// Solved boards whose predecessors have yet to be told.
    untold: Vec<Board>,
    /// Each board counts once when it is entered, and once when it is solved.
    steps: usize,
}

impl Retrograde {
    /// # Panics
    /// With more beans than [`LARGE_TABLE_BEANS`].
    pub fn new(most_beans: u8) -> Self {
        assert!(most_beans <= LARGE_TABLE_BEANS);
        let (values, open_moves, untold) = (Vec::with_capacity(boards_below(most_beans + 1)), Vec::new(), Vec::new());
        Self { most_beans, beans: 0, values, open_moves, margin: 0, cursor: 0, untold, steps: 0 }
    }

    /// The bytes that building and then saving a table take.
    pub fn memory(most_beans: u8) -> u64 {
        3 * boards_below(most_beans + 1) as u64
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.steps as f32 / (2 * boards_below(self.most_beans + 1)) as f32
    }

    /// Adds the next board, with the value of its best capture and the number of its other moves.
    fn enter_next(&mut self) {
        let board = board_at(self.values.len(), self.beans);
        let (mut best, mut open_moves) = (if board.moves().is_empty() { board.leftovers() as i8 } else { i8::MIN }, 0);
        for (next, captured) in board.moves().map(|hole| board.play(hole)) {
            match captured {
                0 => open_moves += 1,
                _ => best = best.max(captured as i8 - self.values[index_of(next)]),
            }
        }
        self.values.push(best);
        self.open_moves.push(open_moves);
        self.steps += 1;
    }

    fn solve(&mut self, board: Board, index: usize, value: i8) {
        (self.values[index], self.open_moves[index - boards_below(self.beans)]) = (value, SOLVED);
        self.untold.push(board);
        self.steps += 1;
    }

    /// A board wins by the margin if one move leads to a board that loses by it. It loses by the margin if no move does
    /// better.
    fn tell_predecessors(&mut self, board: Board) {
        let (loses, first) = (self.values[index_of(board)] < 0, boards_below(self.beans));
        board.for_each_quiet_predecessor(|earlier| {
            let index = index_of(earlier);
            match &mut self.open_moves[index - first] {
                &mut SOLVED => {}
                _ if loses => self.solve(earlier, index, self.margin),
                1 if self.values[index] <= -self.margin => self.solve(earlier, index, -self.margin),
                open_moves => *open_moves -= 1,
            }
        });
    }

    /// Solves the next board, among a few, whose best capture decides that it wins or loses by the margin.
    fn scan(&mut self) {
        let first = boards_below(self.beans);
        for index in (first + self.cursor..self.values.len()).take(SKIPS_A_BOARD) {
            let (value, open_moves) = (self.values[index], self.open_moves[index - first]);
            self.cursor += 1;
            if (value == self.margin && open_moves != SOLVED) || (value == -self.margin && open_moves == 0) {
                return self.solve(board_at(index, self.beans), index, value);
            }
        }
    }

    fn finish_level(&mut self) {
        let values = self.values[boards_below(self.beans)..].iter_mut();
        values.zip(self.open_moves.drain(..)).filter(|(_, open)| *open != SOLVED).for_each(|(value, _)| *value = 0);
        self.beans += 1;
        (self.margin, self.steps) = (self.beans as i8, 2 * self.values.len());
    }
}

impl Work for Retrograde {
    type Answer = Endgame;

    fn slice(&mut self) -> Option<Endgame> {
        for _ in 0..SLICE_BOARDS {
            if self.beans > self.most_beans {
                return Some(Endgame { beans: self.most_beans.into(), values: std::mem::take(&mut self.values) });
            } else if self.values.len() < boards_below(self.beans + 1) {
                self.enter_next();
            } else if let Some(board) = self.untold.pop() {
                self.tell_predecessors(board);
            } else if self.margin == 0 {
                self.finish_level();
            } else if self.cursor < self.open_moves.len() {
                self.scan();
            } else {
                (self.margin, self.cursor) = (self.margin - 1, 0);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The same values by another method: every board starts at 0, and takes its best move's value until none changes.
    fn by_iteration(most_beans: u8) -> Vec<i8> {
        let mut values = Vec::new();
        for beans in 0..=most_beans {
            let (first, end) = (boards_below(beans), boards_below(beans + 1));
            values.resize(end, 0);
            loop {
                let best = |index| {
                    let board = board_at(index, beans);
                    assert_eq!((index_of(board), board.beans()), (index, beans.into()));
                    let worth = |(next, captured)| captured as i8 - values[index_of(next)];
                    board.moves().map(|hole| worth(board.play(hole))).max().unwrap_or(board.leftovers() as i8)
                };
                let round = Vec::from_iter((first..end).map(best));
                if round == values[first..] {
                    break;
                }
                values[first..].copy_from_slice(&round);
            }
        }
        values
    }

    #[test]
    fn the_table_agrees_with_plain_iteration() {
        let mut work = Retrograde::new(8);
        assert!(work.finish().values == by_iteration(8));
        assert_eq!(work.progress(), 1.0);
    }

    #[test]
    fn every_quiet_move_is_found_backwards_even_round_the_whole_board() {
        for index in (boards_below(15)..boards_below(16)).step_by(997) {
            let board = board_at(index, 15);
            for (next, _) in board.moves().map(|hole| board.play(hole)).filter(|&(_, captured)| captured == 0) {
                let mut found = 0;
                next.for_each_quiet_predecessor(|earlier| {
                    assert!(earlier.moves().any(|hole| earlier.play(hole) == (next, 0)));
                    found += u8::from(earlier == board);
                });
                assert_eq!(found, 1, "{board:?}");
            }
        }
    }

    #[test]
    fn only_a_whole_file_of_the_right_size_is_read() {
        let table = Retrograde::new(4).finish();
        let mut file = table.to_bytes();
        assert_eq!(Endgame::from_bytes(&file, 4).unwrap().values, table.values);
        assert!(Endgame::from_bytes(&file, 5).is_none() && Endgame::from_bytes(&file[..900], 4).is_none());
        file[900] ^= 1;
        assert!(Endgame::from_bytes(&file, 4).is_none());
    }
}
