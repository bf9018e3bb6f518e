//! What every board of few beans has yet to give its mover, if a hundred sowings with no capture are the only way to
//! stop a game that goes round.
//!
//! A table cannot know which positions have come up before, so it guides the search and proves nothing.

use super::board::Board;

pub(super) const BEANS: i32 = 10;

/// By hole, and by the beans in it and in those before it: that hole's part of a board's place in the table.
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

/// Boards of fewer beans come first.
#[inline(always)]
fn place(board: Board) -> usize {
    let (mut beans, mut place) = (0, 0);
    for (places, in_hole) in PLACES.iter().zip(board.holes()) {
        beans += usize::from(in_hole);
        place += places[beans];
    }
    place as usize
}

/// For a board of no more than [`BEANS`].
#[inline(always)]
pub(super) fn value(board: Board) -> i32 {
    VALUES[place(board)].cast_signed().into()
}

/// The table's file, up to so many beans.
#[cfg(not(target_family = "wasm"))]
pub(super) fn solve(most_beans: u8) -> Vec<u8> {
    let mut values: Vec<i8> = Vec::new();
    for beans in 0..=most_beans {
        let (mut boards, smaller) = (Vec::new(), values.len());
        spread(beans, &mut [0; 12], 0, &mut boards);
        boards.sort_by_cached_key(|&board| place(board));
        values.extend(boards.iter().map(|board| board.leftovers() as i8));
        // Each round looks one sowing further from the last that is allowed.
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
#[cfg(not(target_family = "wasm"))]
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
