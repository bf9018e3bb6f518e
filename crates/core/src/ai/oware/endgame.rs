//! The endgame table: the margin that the mover will still gain on each board with few beans. It ignores the repetition
//! rule, and ends a cycle only after a hundred sowings without a capture.
//!
//! The table cannot know which positions have come up before, so it guides the search, but its values are not proofs.

use super::board::Board;

pub(super) const BEANS: i32 = 10;

/// Each hole's term in a board's table index, by the hole and by the running total of beans up to and including it.
const PLACES: [[u32; BEANS as usize + 2]; 12] = {
    let mut places = [[0; BEANS as usize + 2]; 12];
    let mut index = 0;
    while index < 12 * (BEANS as usize + 1) {
        let (hole, beans) = (index % 12, index / 12 + 1);
        // Pascal's triangle.
        places[hole][beans] = places[hole][beans - 1] + if hole == 0 { 1 } else { places[hole - 1][beans] };
        index += 1;
    }
    places
};

static VALUES: &[u8] = include_bytes!("../tables/oware-endgame.bin");

/// The board's index in the table. Boards with fewer beans come first.
#[inline(always)]
fn place(board: Board) -> usize {
    let (mut beans, mut place) = (0, 0);
    for (places, in_hole) in PLACES.iter().zip(board.holes()) {
        beans += usize::from(in_hole);
        place += places[beans];
    }
    place as usize
}

/// The table's value for a board, which must have no more than [`BEANS`] beans.
#[inline(always)]
pub(super) fn value(board: Board) -> i32 {
    VALUES[place(board)].cast_signed().into()
}

/// Generates the table's file, for boards of up to `most_beans` beans.
pub(super) fn solve(most_beans: u8) -> Vec<u8> {
    let mut values: Vec<i8> = Vec::new();
    for beans in 0..=most_beans {
        let (mut boards, smaller) = (Vec::new(), values.len());
        spread(beans, &mut [0; 12], 0, &mut boards);
        boards.sort_by_cached_key(|&board| place(board));
        values.extend(boards.iter().map(|board| board.leftovers() as i8));
        // Backward induction from the limit on sowings without a capture: each round allows one more sowing.
        for _ in 0..crate::rules::Oware::MOST_QUIET_SOWINGS {
            let best = |board: &Board| {
                let worth = |(next, captured)| captured as i8 - values[place(next)];
                board.moves().map(|hole| worth(board.play(hole))).max().unwrap_or(board.leftovers() as i8)
            };
            let round: Vec<i8> = boards.iter().map(best).collect();
            values[smaller..].copy_from_slice(&round);
        }
    }
    values.into_iter().map(i8::cast_unsigned).collect()
}

/// Lists each way to put the beans in this hole and those after it.
fn spread(beans: u8, holes: &mut [u8; 12], hole: usize, boards: &mut Vec<Board>) {
    if hole == 11 {
        holes[hole] = beans;
        return boards.push(Board::new(*holes));
    }
    for here in 0..=beans {
        holes[hole] = here;
        spread(beans - here, holes, hole + 1, boards);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_begins_as_it_is_worked_out_and_has_every_board() {
        let fresh = solve(5);
        assert!(fresh.len() == 6188 && VALUES.starts_with(&fresh));
        assert_eq!(VALUES.len(), PLACES[11][BEANS as usize + 1] as usize);
    }
}
