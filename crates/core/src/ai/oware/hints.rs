//! What a sowing does, in a player's words.

use super::board::{Board, State};
use crate::rules::{Hole, Oware};
use pips_words::Message;

/// The most that the mover could capture.
fn threat(board: Board) -> i32 {
    board.moves().map(|hole| board.play(hole).1).max().unwrap_or(0)
}

/// The simplest reason to sow this hole, for a hint.
pub(super) fn purpose(game: &Oware, hole: Hole) -> Message {
    let (state, _) = State::of(game);
    let (before, (after, captured)) = (state.board, state.board.play(hole.index()));
    let (ends, hole) = (state.play(hole.index()).has_ended(), hole.number());
    if captured > 0 {
        say!("advice-hole-captures", hole, beans = captured)
    } else if ends {
        say!("advice-hole-ends", hole)
    } else if threat(after) < threat(before.turned()) {
        say!("advice-hole-saves", hole, beans = threat(before.turned()))
    } else if threat(after.turned()) > threat(before) {
        say!("advice-hole-threatens", hole, beans = threat(after.turned()))
    } else if before.row_beans()[1] == 0 {
        say!("oware-advice-feeds", hole)
    } else if after.row_beans()[1] == before.row_beans()[0] {
        say!("advice-hole-keeps", hole)
    } else {
        say!("advice-hole", hole)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Seat;

    #[test]
    fn each_kind_of_move_has_its_reason() {
        for (board, hole, reason) in [
            ([0, 0, 0, 0, 0, 2, 1, 2, 0, 0, 0, 4], 6, "Hole 6 captures 5"),
            ([1, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 1], 1, "Hole 1 stops a capture of 2"),
            ([0, 0, 0, 0, 1, 0, 1, 0, 4, 0, 0, 0], 5, "Hole 5 threatens to capture 2"),
            ([4, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0], 6, "Hole 6 sows into their empty side"),
            ([4, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0], 1, "Hole 1 keeps your beans on your side"),
        ] {
            let game = Oware::at(board, [0, 0], Seat::FIRST).unwrap();
            assert_eq!(purpose(&game, Hole::new(hole).unwrap()).english(), reason);
        }
    }
}
