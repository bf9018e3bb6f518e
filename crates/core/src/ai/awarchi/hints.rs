//! What a sowing does, in a player's words.

use super::board::{Board, Row};
use super::sowing::Sower;
use crate::rules::{Awarchi, Hole};
use pips_words::Message;

/// What a row threatens, if it were its turn.
struct Threats {
    largest_capture: i32,
    has_extra_move: bool,
}

/// The beans that sowing this hole captures.
fn capture(sower: Sower, near: Row, far: Row, hole: usize) -> i32 {
    let trail = sower.trail(near, hole);
    let (near_hole, far_hole) = trail.column();
    let (own, across) = (trail.sow_near(near).hole(near_hole), trail.sow_far(far).hole(far_hole));
    if sower.captures(trail, own, across) { (own + across).into() } else { 0 }
}

fn threats(sower: Sower, near: Row, far: Row) -> Threats {
    Threats {
        largest_capture: near.filled().map(|hole| capture(sower, near, far, hole)).max().unwrap_or(0),
        has_extra_move: near.filled().any(|hole| sower.trail(near, hole).ends_at_home()),
    }
}

/// The simplest reason to sow this hole, for a hint.
pub(super) fn purpose(position: &Awarchi, hole: Hole) -> Message {
    let (sower, (board, _)) = (Sower::new(position.house_rules()), Board::of(position));
    let (step, captured) = (sower.play(board, hole.index()), capture(sower, board.near, board.far, hole.index()));
    let (own_row, other_row) = (step.board.far, step.board.near);
    let (own_before, other_before) = (threats(sower, board.near, board.far), threats(sower, board.far, board.near));
    let (own, other) = (threats(sower, own_row, other_row), threats(sower, other_row, own_row));
    let hole = hole.number();
    if captured > 0 {
        say!("advice-hole-captures", hole, beans = captured)
    } else if step.board.beans() == 0 {
        say!("advice-hole-ends", hole)
    } else if step.again {
        say!("advice-hole-moves-again", hole)
    } else if other.largest_capture < other_before.largest_capture {
        say!("advice-hole-saves", hole, beans = other_before.largest_capture)
    } else if own.largest_capture > own_before.largest_capture {
        say!("advice-hole-threatens", hole, beans = own.largest_capture)
    } else if other_before.has_extra_move && !other.has_extra_move {
        say!("advice-hole-spoils", hole)
    } else if own.has_extra_move && !own_before.has_extra_move {
        say!("advice-hole-prepares", hole)
    } else if step.gain > 0 {
        say!("advice-hole-scores", hole)
    } else if other_row == board.far {
        say!("advice-hole-keeps", hole)
    } else {
        say!("advice-hole", hole)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{HouseRules, Seat};

    #[test]
    fn each_kind_of_move_has_its_reason() {
        for (board, hole, reason) in [
            ([1, 0, 0, 0, 3, 0, 0, 0, 0, 0, 5, 1], 1, "Hole 1 captures 6"),
            ([0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 5, 0], 6, "Hole 6 ends the game"),
            ([0, 1, 0, 0, 2, 0, 0, 0, 0, 0, 5, 0], 5, "Hole 5 gives another move"),
            ([1, 0, 0, 0, 5, 0, 1, 0, 7, 7, 7, 0], 5, "Hole 5 stops a capture of 6"),
            ([1, 1, 0, 0, 0, 0, 9, 9, 7, 0, 9, 9], 1, "Hole 1 threatens to capture 8"),
            ([9, 0, 0, 0, 0, 2, 6, 9, 9, 9, 9, 9], 6, "Hole 6 spoils their extra move"),
            ([0, 0, 0, 1, 1, 9, 9, 9, 9, 9, 9, 9], 4, "Hole 4 prepares an extra move"),
            ([9, 0, 0, 0, 0, 2, 9, 9, 9, 9, 9, 9], 6, "Hole 6 puts a bean in your home"),
            ([1, 8, 0, 0, 0, 0, 9, 9, 9, 9, 9, 9], 1, "Hole 1 keeps your beans on your side"),
        ] {
            let position = Awarchi::at(HouseRules::KALAH, board, [0, 0], Seat::FIRST).unwrap();
            assert_eq!(purpose(&position, Hole::new(hole).unwrap()).english(), reason);
        }
    }
}
