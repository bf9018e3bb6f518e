//! Oware's daily puzzles: close endings in which one hole forces a win, and every other is proven not to.
//!
//! The winner can often be proven when the margin cannot, because the game may go on long after it is decided. Suitable
//! endings are too rare to search for while a player waits, so they are stored in a file, which must never change.

use super::board::{Board, State};
use super::judge::UNIT;
use super::search::{Horizon, Search};
use crate::ai::puzzle::{Day, WEEKS};
use crate::rules::{Oware, Seat};

/// The search depth in sowings. Within it the winning hole must be proven to win, and every other hole not to.
const DEPTH: u16 = 12;

/// Fourteen bytes for each puzzle: twelve holes and two homes. All the Mondays come first, then the Tuesdays, and so
/// on.
static PUZZLES: &[u8] = include_bytes!("../tables/oware-puzzles.bin");

pub(super) fn of(day: Day) -> Oware {
    let [board @ .., first, second] = PUZZLES.as_chunks::<14>().0[day.level() * WEEKS as usize + day.week() as usize];
    Oware::at(board, [first, second], Seat::FIRST).expect("every puzzle has 48 beans")
}

struct Ending {
    board: Board,
    search: Search,
}

impl Ending {
    fn new(position: (State, Vec<Board>)) -> Self {
        Self { board: position.0.board, search: Search::new(position, Horizon::Best, 6) }
    }

    fn wins(&mut self, horizon: Horizon, hole: usize, depth: u16) -> bool {
        self.search.horizon = horizon;
        self.search.value(hole, depth, 0, UNIT) > Some(0)
    }

    /// The first two holes that are not proven to draw or lose.
    fn hopes(&mut self) -> Vec<usize> {
        self.board.moves().filter(|&hole| self.wins(Horizon::Best, hole, DEPTH)).take(2).collect()
    }

    fn sowings_to_win(&mut self, hole: usize) -> Option<u16> {
        (1..=DEPTH).find(|&depth| self.wins(Horizon::Worst, hole, depth))
    }
}

/// The hole that forces a win, if it is the only one that can win at all.
pub(super) fn answer(game: &Oware) -> Option<usize> {
    let mut ending = Ending::new(State::of(game));
    let [hole] = ending.hopes()[..] else { return None };
    ending.sowings_to_win(hole).map(|_| hole)
}

pub(super) mod writing {
    use std::collections::HashSet;

    use super::*;
    use crate::ai::Work;
    use crate::ai::oware::board::choice;
    use crate::ai::oware::players::Analyst;
    use crate::rules::Generator;

    const BEANS: std::ops::RangeInclusive<i32> = 5..=12;

    /// The file of puzzles, with the longest wins last.
    pub(in crate::ai::oware) fn write() -> Vec<u8> {
        let (mut chance, mut seen) = (Generator::new(1), HashSet::new());
        let games = std::iter::repeat_with(|| endings_of_a_game(&mut chance)).flatten();
        let boards = games.filter(|board| board.moves().count() >= 3 && seen.insert(board.holes()));
        let mut puzzles: Vec<(u16, [u8; 12], [u8; 2])> =
            boards.filter_map(puzzle_on).take(7 * WEEKS as usize).collect();
        // Shuffle, or the most common boards, which are found first, would all fall in the first weeks.
        chance.shuffle(&mut puzzles);
        puzzles.sort_by_key(|&(sowings, ..)| sowings);
        puzzles.chunks_mut(WEEKS as usize).for_each(|weekday| chance.shuffle(weekday));
        puzzles.into_iter().flat_map(|(_, board, homes)| board.into_iter().chain(homes)).collect()
    }

    /// The endgame boards of one game in which each side plays the better of two random holes. The lead is reset after
    /// each move, so that a majority does not end the game.
    fn endings_of_a_game(chance: &mut Generator) -> Vec<Board> {
        let (opening, _) = State::of(&Oware::new());
        let states = std::iter::successors(Some(opening), |state| {
            let holes: Vec<usize> = state.board.moves().collect();
            let [one, other] = [*chance.pick(&holes)?, *chance.pick(&holes)?].map(|hole| state.play(hole));
            Some(if other.lead < one.lead { other } else { one }.levelled()).filter(|next| !next.has_ended())
        });
        states.map(|state| state.board).filter(|board| BEANS.contains(&board.beans())).collect()
    }

    /// Makes a puzzle from a board. Few real games stay close, so the homes are chosen to suit the board: the mover
    /// gets the largest lead at which exactly one hole wins.
    fn puzzle_on(board: Board) -> Option<(u16, [u8; 12], [u8; 2])> {
        let (beans, mut found) = (board.beans(), None);
        for lead in (2 - beans..beans).step_by(2) {
            let mut ending = Ending::new((State::new(board, lead), Vec::new()));
            match ending.hopes()[..] {
                [] => {}
                [hole] => found = ending.sowings_to_win(hole).map(|sowings| (sowings, hole, lead)).or(found),
                _ => break,
            }
        }
        let (sowings, hole, lead) = found.filter(|&(sowings, ..)| sowings >= 3)?;
        let homes = [lead, -lead].map(|lead| ((48 - beans + lead) / 2) as u8);
        let game = Oware::at(board.holes(), homes, Seat::FIRST).ok()?;
        // Hints and `analyze` may use estimates, so keep a puzzle only if the estimates agree with its answer.
        let agrees = |depth| Analyst::new(&game, depth).finish().best() == [choice(hole)];
        (agrees(Some(10)) && agrees(None)).then_some((sowings, board.holes(), homes))
    }
}
