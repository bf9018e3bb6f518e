//! Awarchi and Kalah: the set-up, the board, and the words.

mod beans;
mod board;
mod preview;
mod setup;

pub(super) use beans::beans_agree;

use self::setup::{new_game, rules_name};
use super::{About, illustrated, opponents};
use crate::app::prelude::*;
use crate::app::table::final_scores;
use crate::app::turns::Match;
use crate::app::tutor::Lesson;
use crate::packs::Stage;
use crate::rules::{Awarchi, HouseRules, Pit, RuleError};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((beans::plugin, board::plugin, setup::plugin));
}

pub(super) static ABOUT: About = About {
    stage: Stage::Awarchi,
    card: Picture::CardAwarchi,
    tagline: "Sow, capture, bring them home.",
    summary: "Lift the beans from a hole and sow them round the board. End in your home to move again, \
        or in an empty hole to capture. Kalah is the mancala that most people know.",
    credit: "Jérôme Mathevet, for RISC OS, 1997",
    computer: "Computer",
    pondering: 0.6,
    subtitle,
    rules,
    lesson: Lesson {
        start: || {
            let board = [2, 1, 4, 0, 3, 2, 3, 2, 5, 4, 1, 3];
            Awarchi::at(HouseRules::AWARCHI, board, [9, 9], Seat::FIRST).map(Position::Awarchi)
        },
        script: &[
            ("The numbered row is yours. Choose hole 3: its beans are sown one by one, towards your home.", "3"),
            ("The last bean came home, so you move again. Sow hole 1, which ends in an empty hole.", "1"),
            ("A last bean in an empty hole captures the beans opposite. Now watch the computer.", "3"),
            ("In Awarchi that works in either row, so mind your empty holes. Sow hole 5.", "5"),
        ],
        farewell: "The game ends when a row is empty, and the fuller home wins. Point at a hole to see what it would do.",
    },
    closing: final_scores,
    closing_width: 600.0,
    rematch: |record, settings, seed| {
        let Position::Awarchi(start) = record.start() else { return Err(RuleError::new("this is not a mancala")) };
        let beans = Pit::all().map(|pit| start.beans(pit)).sum::<u8>() / 12;
        new_game(
            start.house_rules(),
            if beans > 0 { beans } else { settings.awarchi.beans },
            record.players().to_vec(),
            seed,
        )
    },
};

fn subtitle(table: &Match) -> String {
    match table.position() {
        Position::Awarchi(game) if game.house_rules() != HouseRules::AWARCHI => {
            format!("{} · {}", rules_name(&game.house_rules()), opponents(table))
        }
        _ => opponents(table),
    }
}

fn rules(pen: &mut Pen) {
    let beans =
        |count: usize| -> Vec<(Picture, Frame)> { (0..count).map(|n| (Picture::Bean, Frame::Nth(n))).collect() };
    let still = |picture| [(picture, Frame::Nth(0))];
    illustrated(
        pen,
        &beans(3),
        "Lift every bean from one of your six holes, and sow them anticlockwise, one to a hollow.",
    );
    illustrated(pen, &still(Picture::HomeTall), "If the last bean lands in your home, move again.");
    illustrated(
        pen,
        &still(Picture::Hole),
        "If it lands in an empty hole, it captures the beans opposite, and all go to your home.",
    );
    illustrated(
        pen,
        &[(Picture::ShowWin, Frame::Share(1.0))],
        "The game ends as soon as a row is empty. The fuller home wins.",
    );
    pen.paragraph(
        "In Awarchi you sow both homes, move twice at most, capture in either row, and leftover beans count for nobody. \
        In Kalah you skip the opponent's home, move again without limit, capture in your own row only, and keep your leftovers.",
        Type::text(15.0).left().colour(Colour::Muted),
    );
}
