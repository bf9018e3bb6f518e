//! Dicegame: its set-up, its table, and its words.

mod card;
mod closing;
mod setup;
mod table;

use super::{About, dice, illustrated, opponents};
use crate::app::prelude::*;
use crate::app::tutor::Lesson;
use crate::packs::Stage;
use crate::rules::Dicegame;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((closing::plugin, setup::plugin, table::plugin));
}

pub(super) static ABOUT: About = About {
    stage: Stage::Dicegame,
    card: Picture::CardDicegame,
    tagline: "Never repeat your first roll.",
    summary: "Ten rounds, for up to three people and the computer. Your first roll is the point. \
        Every roll after it adds to the pot, unless it is the point again.",
    credit: "Joseph Paul Pelaez, for DOS, 1989–90",
    computer: "Computer",
    pondering: 0.35,
    subtitle: |table| match table.position() {
        Position::Dicegame(game) => format!("Round {} of {} · {}", game.round(), Dicegame::ROUNDS, opponents(table)),
        _ => String::new(),
    },
    rules,
    lesson: Lesson {
        start: || Dicegame::new(2).map(Position::Dicegame),
        script: &[
            ("Dicegame has ten rounds. Your first roll in each is called the point. Roll.", "2-2"),
            ("Your point is 4, and it starts the pot. Now roll anything but a 4.", "5-6"),
            ("Only 3 of the 36 rolls make a 4, so it is a good point. Roll on.", "6-4"),
            ("Twenty-five. You could go further, but let us bank it: pass.", "pass"),
            ("It goes on your score card. Now it is the computer's turn.", "3-4"),
            ("Seven is the worst point, because one roll in six makes it.", "6-1"),
        ],
        farewell: "The same sum again is a bust, and scores nothing. The highest total after ten rounds wins.",
    },
    closing: closing::draw,
    closing_width: 980.0,
    rematch: |record, _, seed| setup::new_game(record.players().to_vec(), seed),
};

/// The rules of one turn.
fn draw_turn(pen: &mut Pen) {
    illustrated(pen, &dice(2, 3), "Your first roll of a round is the point. It also starts the pot.");
    illustrated(pen, &dice(6, 4), "Roll on as often as you dare. Each roll adds its sum to the pot. Pass to bank it.");
    illustrated(pen, &dice(4, 1), "Roll the point's sum again, and you score nothing in this round.");
}

fn rules(pen: &mut Pen) {
    draw_turn(pen);
    illustrated(
        pen,
        &dice(3, 4),
        "Some points are safer than others: 1 roll in 6 makes a 7, but only 1 in 36 makes a 2 or a 12.",
    );
    illustrated(
        pen,
        &[(Picture::ShowWin, Frame::Share(1.0))],
        "The highest total after ten rounds wins. Equal totals share the win.",
    );
}
