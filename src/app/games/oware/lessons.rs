//! Oware's first lesson, and its lessons in strategy.

use crate::app::turns::Lesson;
use crate::app::turns::prelude::*;
use pips_core::rules::Oware;

fn lesson(board: [u8; 12], homes: [u8; 2], script: Vec<(Message, &'static str)>, farewell: Message) -> Lesson {
    Lesson { start: Oware::at(board, homes, Seat::FIRST).map(Position::Oware), script, farewell }
}

pub(super) fn first() -> Lesson {
    let script = vec![(say!("oware-lesson-1"), "4"), (say!("oware-lesson-2"), "5"), (say!("oware-lesson-3"), "6")];
    lesson([4, 1, 4, 3, 0, 2, 0, 1, 2, 4, 3, 3], [10, 11], script, say!("oware-lesson-end"))
}

pub(super) fn strategy() -> Vec<(Message, Lesson)> {
    let guard = vec![(say!("oware-guard-1"), "3"), (say!("oware-guard-2"), "6")];
    let hoard = vec![(say!("oware-hoard-1"), "5"), (say!("oware-hoard-2"), "4"), (say!("oware-hoard-3"), "6")];
    let wait = vec![(say!("oware-wait-1"), "1"), (say!("oware-wait-2"), "5"), (say!("oware-wait-3"), "6")];
    vec![
        (say!("oware-guard"), lesson([4, 2, 1, 5, 0, 3, 4, 0, 4, 0, 0, 3], [11, 11], guard, say!("oware-guard-end"))),
        (say!("oware-hoard"), lesson([0, 0, 0, 0, 1, 15, 5, 1, 0, 3, 0, 0], [11, 12], hoard, say!("oware-hoard-end"))),
        (say!("oware-wait"), lesson([1, 0, 0, 0, 0, 6, 0, 0, 0, 0, 1, 0], [23, 17], wait, say!("oware-wait-end"))),
    ]
}
