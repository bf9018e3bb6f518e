//! Oware's daily puzzles: a close ending in which one hole forces a win, and every other is proven not to.
//!
//! The margins themselves are seldom provable, since a winner may dawdle. Who wins is.

use super::board::{Board, State};
use super::judge::UNIT;
use super::search::{Horizon, Search};
use crate::ai::puzzle::{Day, WEEKS};
use crate::ai::{Work, styles};
use crate::rules::{Generator, Oware, Position, Seat, scramble};

/// From Monday on: the sowings that the win takes, and the beans in the holes. No two days share a position.
const LEVELS: [(u16, [i32; 2]); 7] =
    [(3, [6, 14]), (5, [6, 8]), (5, [9, 14]), (7, [6, 7]), (7, [8, 14]), (9, [6, 7]), (9, [8, 14])];
/// Within so many sowings, the other side holds every other hole to a draw or worse.
const REFUTATION: u16 = 10;
const GAMES_A_SLICE: usize = 200;

/// The hole that forces a win within so many sowings, if it is the only one that can win at all.
pub(super) fn only_win(position: (State, Vec<Board>), depth: u16) -> Option<usize> {
    let holes = position.0.board.moves();
    let mut search = Search::new(position, Horizon::Worst, 8);
    let mut wins = |horizon, hole, depth| {
        search.horizon = horizon;
        search.value(hole, depth, 0, UNIT) > Some(0)
    };
    let answer = { holes }.find(|&hole| wins(Horizon::Worst, hole, depth))?;
    holes.into_iter().all(|hole| hole == answer || !wins(Horizon::Best, hole, REFUTATION)).then_some(answer)
}

/// As [`only_win`], for a puzzle of any day.
pub(super) fn answer(game: &Oware) -> Option<usize> {
    only_win(State::of(game), REFUTATION)
}

/// Plays games until one holds the day's puzzle.
pub(super) struct Setter {
    day: Day,
    generator: Generator,
}

impl Setter {
    pub(super) fn new(day: Day) -> Self {
        Self { day, generator: day.generator() }
    }

    /// Takes the best of three holes at random, by what each captures.
    fn sow_like_a_person(&mut self, state: State) -> State {
        let holes = state.board.moves();
        let count = holes.count() as u64;
        let three = [(); 3].map(|()| { holes }.nth(self.generator.below(count) as usize).unwrap_or(0));
        three.map(|hole| state.play(hole)).into_iter().min_by_key(|next| next.lead).unwrap_or(state)
    }

    fn puzzle_at(&self, State { board, lead, .. }: State) -> Option<Oware> {
        let ((depth, [fewest, most]), beans) = (LEVELS[self.day.level()], board.beans());
        if !(fewest..=most).contains(&beans) || board.moves().count() < 3 {
            return None;
        }
        // There are so few puzzles that chance would repeat one, so each belongs to one week.
        let number = board.holes().into_iter().fold(0, |number, beans| 16 * number + u64::from(beans));
        if scramble(number, 0) % WEEKS != self.day.week() {
            return None;
        }
        let afresh = || (State { board, lead, quiet: 0 }, Vec::new());
        let answer = only_win(afresh(), depth).filter(|_| only_win(afresh(), depth - 2).is_none())?;
        let homes = [lead, -lead].map(|lead| ((48 - beans + lead) / 2) as u8);
        let game = Oware::at(board.holes(), homes, Seat::FIRST).ok()?;
        let is_obvious = styles::greediest(&game) == [super::board::choice(answer)];
        (!is_obvious || !self.day.has_a_trap()).then_some(game)
    }

    fn play_a_game(&mut self) -> Option<Oware> {
        let mut state = State { board: Board::new([4; 12]), ..State::default() };
        while !state.has_ended() && state.board.beans() >= LEVELS[self.day.level()].1[0] {
            if let Some(puzzle) = self.puzzle_at(state) {
                return Some(puzzle);
            }
            state = self.sow_like_a_person(state);
        }
        None
    }
}

impl Work for Setter {
    type Answer = Position;

    fn slice(&mut self) -> Option<Position> {
        (0..GAMES_A_SLICE).find_map(|_| self.play_a_game()).map(Position::from)
    }
}
