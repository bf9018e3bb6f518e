//! Dicegame: its set-up, its table, and its words.

mod card;
mod closing;
mod table;

use super::{About, dice, illustrated, opponents, person};
use crate::app::prelude::*;
use crate::app::table::{Setup, name_field};
use crate::app::turns::Begin;
use crate::app::tutor::Lesson;
use crate::packs::Stage;
use crate::rules::{Dicegame, RuleError, Strategy};
use crate::store::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((closing::plugin, table::plugin));
    app.add_systems(Update, draw_setup.in_set(Beat::Screens).run_if(in_state(Screen::Setup(Game::Dicegame))));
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
    rematch: |record, _, seed| new_game(record.players().to_vec(), seed),
};

fn new_game(players: Vec<Player>, seed: u64) -> Result<Begin, RuleError> {
    Record::new(Position::Dicegame(Dicegame::new(players.len())?), players, seed).map(Begin::play)
}

fn draw_setup(mut setup: Setup) {
    setup.draw(Game::Dicegame, draw_options, |settings, seed| {
        let people = (0..settings.dicegame.people).map(|index| person(settings, index));
        new_game(people.chain([Player::Computer(settings.dicegame.skill)]).collect(), seed)
    });
}

fn draw_options(pen: &mut Pen, settings: &mut Settings) -> bool {
    let options = &mut settings.dicegame;
    pen.choice("People", &mut options.people, &[1, 2, 3], usize::to_string);
    for (index, name) in settings.names.iter_mut().enumerate().take(options.people) {
        name_field(pen, index, name);
    }
    pen.choice("Computer", &mut options.skill, &Strategy::ladder(Game::Dicegame), |skill| skill.title(Game::Dicegame));
    let style = match options.skill {
        Strategy::Easy => "Rolls a fixed number of times for each point, whatever the score.",
        Strategy::Expert => "Plays for the best chance to win.",
        _ => "Weighs the odds of its point and the scores, as the original did.",
    };
    pen.paragraph(style, Type::SMALL);
    true
}

fn rules(pen: &mut Pen) {
    illustrated(pen, &dice(2, 3), "Your first roll of a round is the point. It also starts the pot.");
    illustrated(pen, &dice(6, 4), "Roll on as often as you dare. Each roll adds its sum to the pot. Pass to bank it.");
    illustrated(pen, &dice(4, 1), "Roll the point's sum again, and you score nothing in this round.");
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
