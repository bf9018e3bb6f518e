//! The first lesson of Awarchi and of Kalah, and their lessons in strategy.

use crate::app::turns::Lesson;
use crate::app::turns::prelude::*;
use pips_core::rules::{Awarchi, HouseRules};

fn lesson(
    rules: HouseRules,
    (board, homes): ([u8; 12], [u8; 2]),
    script: Vec<(Message, &'static str)>,
    farewell: Message,
) -> Lesson {
    Lesson { start: Awarchi::at(rules, board, homes, Seat::FIRST).map(Position::Awarchi), script, farewell }
}

pub(super) fn first(is_kalah: bool) -> Lesson {
    let (rules, other_row) = match is_kalah {
        true => (HouseRules::KALAH, say!("kalah-lesson-4")),
        false => (HouseRules::AWARCHI, say!("awarchi-lesson-4")),
    };
    let script = vec![
        (say!("awarchi-lesson-1"), "3"),
        (say!("awarchi-lesson-2"), "1"),
        (say!("awarchi-lesson-3"), "3"),
        (other_row, "5"),
    ];
    lesson(rules, ([2, 1, 4, 0, 3, 2, 3, 2, 5, 4, 1, 3], [9, 9]), script, say!("awarchi-lesson-end"))
}

pub(super) fn awarchi_strategy() -> Vec<(Message, Lesson)> {
    let lesson = |start, script, farewell| lesson(HouseRules::AWARCHI, start, script, farewell);
    let pair = vec![(say!("awarchi-pair-1"), "4"), (say!("awarchi-pair-2"), "1")];
    let rescue = vec![(say!("awarchi-rescue-1"), "6")];
    let finish = vec![(say!("awarchi-finish-1"), "6"), (say!("awarchi-finish-2"), "5")];
    vec![
        (say!("awarchi-pair"), lesson(([3, 1, 0, 3, 2, 2, 2, 2, 8, 2, 2, 2], [9, 10]), pair, say!("awarchi-pair-end"))),
        (
            say!("awarchi-rescue"),
            lesson(([1, 1, 1, 9, 1, 4, 2, 2, 0, 3, 3, 2], [9, 10]), rescue, say!("awarchi-rescue-end")),
        ),
        (
            say!("awarchi-finish"),
            lesson(([0, 0, 0, 0, 1, 1, 2, 3, 3, 4, 2, 2], [14, 16]), finish, say!("awarchi-finish-end")),
        ),
    ]
}

pub(super) fn kalah_strategy() -> Vec<(Message, Lesson)> {
    let lesson = |start, script, farewell| lesson(HouseRules::KALAH, start, script, farewell);
    let chain = vec![
        (say!("kalah-chain-1"), "6"),
        (say!("kalah-chain-2"), "5"),
        (say!("kalah-chain-3"), "6"),
        (say!("kalah-chain-4"), "4"),
    ];
    let guard = vec![(say!("kalah-guard-1"), "2"), (say!("kalah-guard-2"), "4")];
    let keep = vec![
        (say!("kalah-keep-1"), "1"),
        (say!("kalah-keep-2"), "5"),
        (say!("kalah-keep-3"), "2"),
        (say!("kalah-keep-4"), "6"),
    ];
    vec![
        (say!("kalah-chain"), lesson(([1, 0, 2, 3, 2, 1, 3, 3, 3, 3, 3, 3], [10, 11]), chain, say!("kalah-chain-end"))),
        (say!("kalah-guard"), lesson(([0, 6, 1, 1, 1, 2, 2, 3, 1, 1, 0, 2], [14, 14]), guard, say!("kalah-guard-end"))),
        (say!("kalah-keep"), lesson(([2, 0, 0, 0, 0, 7, 0, 0, 0, 0, 1, 0], [17, 21]), keep, say!("kalah-keep-end"))),
    ]
}
