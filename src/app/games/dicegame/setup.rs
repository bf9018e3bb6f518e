//! Dicegame's set-up: the people, their names and the computer.

use super::draw_turn;
use crate::app::games::person;
use crate::app::prelude::*;
use crate::app::table::{Setup, name_fields};
use crate::app::turns::Begin;
use crate::rules::{Dicegame, RuleError, Strategy};
use crate::store::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_setup.in_set(Beat::Screens).run_if(in_state(Screen::Setup(Game::Dicegame))));
}

pub(super) fn new_game(players: Vec<Player>, seed: u64) -> Result<Begin, RuleError> {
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
    name_fields(pen, settings.names.iter_mut().take(options.people));
    pen.choice("Computer", &mut options.skill, &Strategy::ladder(Game::Dicegame), |skill| skill.title(Game::Dicegame));
    let style = match options.skill {
        Strategy::Easy => "Rolls a fixed number of times for each point, whatever the score.",
        Strategy::Expert => "Plays for the best chance to win.",
        _ => "Weighs the odds of its point and the scores, as the original did.",
    };
    pen.paragraph(style, Type::SMALL);
    if options.people < 3 {
        pen.gap(10.0);
        draw_turn(pen);
    }
    true
}
