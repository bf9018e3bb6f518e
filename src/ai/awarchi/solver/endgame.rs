//! The exact value of every board of few beans, worked out afresh for each solve.
//!
//! A move does the same to the mover's row whatever lies opposite. So the table is filled by taking one move of
//! one row against a run of far rows, at a few loads a board.

use std::hint::select_unpredictable;
use std::ops::Range;
use std::sync::atomic::{AtomicI8, AtomicI32, Ordering::Relaxed};

use super::memory;
use super::rows::Rows;
use crate::ai::ShortOfMemory;
use crate::ai::awarchi::board::{Board, HOLES, Row};
use crate::ai::awarchi::rank::row_rank;
use crate::ai::awarchi::sowing::{Sower, Trail};
use crate::ai::threads::on_threads;

/// The most far rows taken at once, so that what they read stays in the processor's cache.
const RUN: usize = 128;

pub(super) struct Endgame {
    /// Boards of up to so many beans are here.
    pub(super) beans: i32,
    rows: Rows,
    /// For each far row, where its values start. They follow in the order of the near rows.
    starts: Vec<u32>,
    /// The same by [`row_rank`], which spares a search one wait for memory.
    starts_by_rank: Vec<u32>,
    /// How far on the same board lies when it is on its last move; 0 without the two-move limit.
    last_move_offset: usize,
    values: Vec<AtomicI8>,
}

impl Endgame {
    /// Calls `report` now and then.
    pub(super) fn new(sower: Sower, beans: i32, threads: usize, report: &dyn Fn()) -> Result<Self, ShortOfMemory> {
        let rows = Rows::new(beans);
        let (mut starts, mut boards) = (Vec::with_capacity(rows.all.len()), 0);
        for far_beans in 0..=beans {
            let near_rows = rows.holding(beans - far_beans).end;
            for _ in rows.holding(far_beans) {
                starts.push(boards as u32);
                boards += near_rows;
            }
        }
        let starts_by_rank = rows.numbers.iter().map(|&number| starts[number as usize]).collect();
        let last_move_offset = if sower.rules.two_move_limit { boards } else { 0 };
        let endgame = Self {
            beans,
            rows,
            starts,
            starts_by_rank,
            last_move_offset,
            values: memory::allocate(boards + last_move_offset)?,
        };
        Filler::new(&endgame, sower).fill(threads, report);
        Ok(endgame)
    }

    /// The most memory that such a table takes, which is while it is filled.
    pub(super) fn bytes(sower: Sower, beans: i32) -> u64 {
        /// All the lists that go by row, here and in [`Filler`].
        const BYTES_A_ROW: u64 = 128;
        let ways_to_fill = |holes: usize| (1..=holes as u64).fold(1, |ways, hole| ways * (beans as u64 + hole) / hole);
        let copies = if sower.rules.two_move_limit { 2 } else { 1 };
        copies * ways_to_fill(2 * HOLES) + BYTES_A_ROW * ways_to_fill(HOLES)
    }

    #[inline(always)]
    pub(super) fn slot(&self, board: Board) -> &AtomicI8 {
        let start = self.starts_by_rank[row_rank(board.far)] as usize;
        &self.values[start + self.rows.number(board.near) + self.last_move_offset * board.on_last_move as usize]
    }
}

/// What it takes to fill the table, and is then dropped.
struct Filler<'a> {
    table: &'a Endgame,
    sower: Sower,
    /// `played[row][hole]` is the mover's row once it has sown that hole, before any capture.
    played: Vec<[u32; HOLES]>,
    /// `sown[n][row]` is the far row once a sowing has dropped `n` beans in it.
    sown: Vec<Vec<u32>>,
    /// `emptied[hole][row]` is the row once that hole is captured.
    emptied: [Vec<u32>; HOLES],
}

impl<'a> Filler<'a> {
    fn new(table: &'a Endgame, sower: Sower) -> Self {
        let Endgame { rows, beans, .. } = table;
        let drop =
            |count, row: Row| Row(row.0 + (0..count as usize).map(|bean| 1 << (8 * (bean % HOLES))).sum::<u64>());
        let sown = (0..=*beans).map(|count| rows.changed(beans - count, |row| drop(count, row))).collect();
        let emptied = std::array::from_fn(|hole| rows.changed(*beans, |row| row.emptied(hole)));
        let play = |row, hole| rows.number(sower.trail(row, hole).sow_near(row)) as u32;
        let played = rows.all.iter().map(|&row| std::array::from_fn(|hole| play(row, hole))).collect();
        Self { table, sower, played, sown, emptied }
    }

    fn fill(&self, threads: usize, report: &dyn Fn()) {
        self.fill_finished_games();
        for beans in 2..=self.table.beans {
            // A move that leaves its row passes a home, so the ways to split these beans do not depend on each other.
            let next_split = AtomicI32::new(beans / 2);
            on_threads(threads, report, |report| {
                while let fewer @ 1.. = next_split.fetch_sub(1, Relaxed) {
                    self.fill_split(beans - fewer, fewer);
                    report();
                }
            });
        }
    }

    fn fill_finished_games(&self) {
        for &row in &self.table.rows.all {
            for (near, far) in [(row, Row(0)), (Row(0), row)] {
                for on_last_move in [false, true] {
                    self.table
                        .slot(Board { near, far, on_last_move })
                        .store(self.sower.leftovers(near, far) as i8, Relaxed);
                }
            }
        }
    }

    /// Fills the boards with `more` beans in one row and `fewer` in the other, each after those it leads to.
    fn fill_split(&self, more: i32, fewer: i32) {
        let rows = &self.table.rows;
        for stage in rows.stages(more) {
            for others in runs(rows.holding(fewer)) {
                self.fill_tile(stage.clone(), others.clone());
                runs(stage.clone()).for_each(|run| self.fill_tile(others.clone(), run));
            }
        }
    }

    fn fill_tile(&self, near_rows: Range<usize>, far: Range<usize>) {
        for near in near_rows.clone() {
            if near + 1 < near_rows.end {
                self.prefetch_replies(near + 1, far.clone());
            }
            self.fill_run(near, far.clone());
        }
    }

    fn prefetch_replies(&self, near: usize, far: Range<usize>) {
        let row = self.table.rows.all[near];
        for hole in row.filled() {
            let start = self.table.starts[self.played[near][hole] as usize] as usize;
            let sown = self.sown_by(self.sower.trail(row, hole));
            for far in [far.start, far.start.midpoint(far.end), far.end - 1] {
                memory::prefetch(&self.table.values[start + sown[far] as usize]);
            }
        }
    }

    #[inline(always)]
    fn sown_by(&self, trail: &Trail) -> &[u32] {
        &self.sown[trail.sow_far(Row(0)).beans() as usize]
    }

    fn fill_run(&self, near: usize, far: Range<usize>) {
        let Endgame { rows, starts, values, last_move_offset, .. } = self.table;
        let row = rows.all[near];
        let mut best = [i8::MIN; RUN];
        let store = |best: &[i8], offset: usize| {
            let column = &values[offset + near..];
            starts[far.clone()]
                .iter()
                .zip(best)
                .for_each(|(&start, &value)| column[start as usize].store(value, Relaxed));
        };
        let ends_at_home = |hole: &usize| self.sower.trail(row, *hole).ends_at_home();

        for hole in row.filled().filter(|hole| !ends_at_home(hole)) {
            self.try_move(near, hole, false, far.clone(), &mut best);
        }
        if self.sower.rules.two_move_limit {
            let mut best = best;
            row.filled().filter(ends_at_home).for_each(|hole| self.try_move(near, hole, false, far.clone(), &mut best));
            store(&best, *last_move_offset);
        }
        row.filled().filter(ends_at_home).for_each(|hole| self.try_move(near, hole, true, far.clone(), &mut best));
        store(&best, 0);
    }

    /// Raises `best` to the value of sowing this hole, against each of the far rows.
    #[inline(always)]
    fn try_move(&self, near: usize, hole: usize, again: bool, far: Range<usize>, best: &mut [i8; RUN]) {
        let Endgame { rows, starts, values, last_move_offset, .. } = self.table;
        let (all, starts, values) = (&rows.all[..], &starts[..], &values[..]);
        let row = all[near];
        let trail = self.sower.trail(row, hole);
        let (near_hole, far_hole) = trail.column();
        let (near, own) = (self.played[near][hole] as usize, trail.sow_near(row).hole(near_hole));
        let sown = &self.sown_by(trail)[far];
        let takes = [0, 1, 2].map(|across| self.sower.captures(trail, own, across));

        if again {
            let column = &values[last_move_offset + near..];
            raise(best, sown, trail.gain, |far| column[starts[far] as usize].load(Relaxed));
        } else if takes == [false; 3] {
            // Once the turn passes, this row is the far one, so all the replies to it lie together.
            let replies = &values[starts[near] as usize..];
            raise(best, sown, trail.gain, |far| -replies[far].load(Relaxed));
        } else {
            let (quiet, after_capture) = (starts[near], starts[self.emptied[near_hole][near] as usize]);
            let emptied = &self.emptied[far_hole][..];
            raise(best, sown, trail.gain, |far| {
                let across = all[far].hole(far_hole);
                let taken = takes[across.min(2) as usize];
                let reply = select_unpredictable(taken, after_capture + emptied[far], quiet + far as u32);
                (taken as u8 * (own + across)) as i8 - values[reply as usize].load(Relaxed)
            });
        }
    }
}

#[inline(always)]
fn raise(best: &mut [i8; RUN], far_rows: &[u32], gain: i8, onward: impl Fn(usize) -> i8) {
    let mut values = [0; RUN];
    for (value, &far) in values.iter_mut().zip(far_rows) {
        *value = onward(far as usize);
    }
    // On its own, and of a fixed length, this loop compiles to a few vector instructions.
    for (best, value) in best.iter_mut().zip(values) {
        *best = (*best).max(gain + value);
    }
}

fn runs(rows: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    rows.clone().step_by(RUN).map(move |start| start..rows.end.min(start + RUN))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::awarchi::tests::house_rules;
    use crate::rules::HouseRules;

    /// Every game ends, so only the true values are each the best of their moves.
    fn assert_consistent(rules: HouseRules, beans: i32, stride: usize) {
        let sower = Sower::new(rules);
        let table = Endgame::new(sower, beans, 2, &|| {}).unwrap();
        assert!(Endgame::bytes(sower, beans) > table.values.len() as u64);
        let value = |board| i32::from(table.slot(board).load(Relaxed));
        for (number, &near) in table.rows.all.iter().enumerate().skip(1) {
            let far_rows = &table.rows.all[1..table.rows.holding(beans - near.beans()).end];
            for &far in far_rows.iter().skip(number % stride).step_by(stride) {
                for on_last_move in [false, rules.two_move_limit] {
                    let board = Board { near, far, on_last_move };
                    let steps = near.filled().map(|hole| sower.play(board, hole));
                    let best = steps.map(|step| step.value(value(step.board))).max();
                    assert_eq!(Some(value(board)), best, "{board:x?} under {rules:?}");
                }
            }
        }
    }

    #[test]
    fn every_small_board_is_right_under_all_rules() {
        (0..32).for_each(|switches| assert_consistent(house_rules(switches), 8, 1));
    }

    #[test]
    fn boards_large_enough_to_lap_are_right() {
        assert_consistent(HouseRules::KALAH, 15, 5);
        assert_consistent(HouseRules::AWARCHI, 15, 5);
    }
}
