//! Skunk: its menus, its table, and its words.

mod cast;
mod menus;
mod table;

use super::{About, dice, illustrated};
use crate::app::prelude::*;
use crate::app::table::final_scores;
use crate::app::turns::Begin;
use crate::app::tutor::Lesson;
use crate::packs::Stage;
use crate::rules::Skunk;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((cast::plugin, menus::plugin, table::plugin));
}

pub(super) static ABOUT: About = About {
    stage: Stage::Skunk,
    card: Picture::CardSkunk,
    tagline: "Roll on, or keep the pot?",
    summary: "Every roll of two dice feeds the pot, and any 1 loses it. Bank it in time, and win the race.",
    credit: "Doug Cannon, for the HP 48, 1991",
    computer: "HP",
    pondering: 0.45,
    subtitle: |table| format!("First to {}", target(table.position())),
    rules,
    lesson: Lesson {
        start: || Skunk::at(100, [78, 70], 0, Seat::FIRST).map(Position::Skunk),
        script: &[
            ("Skunk is a race to 100, and you have 78. Roll the dice.", "4-5"),
            ("Nine points go into the pot, and the plant grows. Roll again.", "6-3"),
            ("Eighteen! But a pot is not yours until you pass. Pass, and bank it.", "pass"),
            ("Safe. Now watch HP, which is feeling greedy.", "6-6"),
            ("HP rolls on, though nearly one roll in three shows a 1.", "1-4"),
            ("One 1 is a skunk: the pot and the turn are gone. Your roll.", "2-4"),
            ("That would make 102. Pass, to reach the destination.", "pass"),
            ("You both get the same number of turns, so HP has one last try.", "1-1"),
        ],
        farewell: "Two 1s take the whole score. You win! When you cannot decide between rolling and passing, ask for a hint.",
    },
    closing: final_scores,
    closing_width: 600.0,
    rematch: |record, _, seed| {
        let start = Position::Skunk(Skunk::new(target(record.start()))?);
        Record::new(start, record.players().to_vec(), seed).map(Begin::play)
    },
};

fn target(position: &Position) -> u32 {
    if let Position::Skunk(game) = position { game.target() } else { 0 }
}

fn rules(pen: &mut Pen) {
    illustrated(pen, &dice(3, 5), "Roll two dice as often as you dare. Each roll adds its sum to the pot.");
    let plant = [(Picture::Plant, Frame::Share(1.0)), (Picture::Flowerpot, Frame::Nth(0))];
    illustrated(pen, &plant, "Pass to bank the pot and end your turn. Only banked points count.");
    illustrated(pen, &dice(1, 4), "One 1 is a skunk: you lose the pot and the turn.");
    illustrated(pen, &dice(1, 1), "Two 1s are a double skunk: you lose your whole score as well.");
    illustrated(
        pen,
        &[(Picture::ShowWin, Frame::Share(1.0))],
        "Reach the destination to win. Both players get the same number of turns, and a tie goes to overtime.",
    );
}
