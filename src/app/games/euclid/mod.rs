//! Euclid: its set-up, its table, its computer's temper, and its words.

mod help;
mod layout;
mod setup;
mod stones;
mod table;
mod temper;

pub(super) use stones::stones_agree;

use super::{About, opponents};
use crate::app::prelude::*;
use crate::app::tutor::Lesson;
use crate::packs::Stage;
use crate::rules::Euclid;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((setup::plugin, stones::plugin, table::plugin, temper::plugin));
}

pub(super) static ABOUT: About = About {
    stage: Stage::Euclid,
    card: Picture::CardEuclid,
    tagline: "Take the last stone.",
    summary: "Take any multiple of the smaller pile from the larger, and empty a pile to win. \
        Leave your opponent no choice, and watch the computer's temper rise.",
    credit: "hydrophilic, for the Commodore 128, 2019, after Cole and Davie's game of 1969",
    computer: "Computer",
    pondering: 1.1,
    subtitle: opponents,
    rules: help::draw,
    lesson: Lesson {
        start: || Euclid::new([17, 5], Seat::FIRST).map(Position::Euclid),
        script: &[
            ("The larger pile lies in groups of five, the size of the smaller. Take two groups.", "2"),
            ("Seven and five. Only one group fits, so the computer's move is forced.", "1"),
            ("Five and two. Taking two groups would let the computer finish, so take just one.", "1"),
            ("Three and two: forced again. It does not enjoy this.", "1"),
            ("Now the smaller pile fits exactly. Take both groups.", "2"),
        ],
        farewell: "Whoever empties a pile wins. Keep the choices for yourself, and leave the forced moves to them.",
    },
    closing: |pen, table, _, _| {
        let Position::Euclid(start) = table.record().start() else { return };
        let line = format!("The piles began at {} and {}.", start.larger(), start.smaller());
        pen.paragraph(&line, Type::BODY.centred().colour(Colour::Muted));
    },
    closing_width: 600.0,
    rematch: |record, settings, seed| setup::deal(record.players().to_vec(), settings, seed),
};
