//! Dicegame's set-up: the people, their names and the computer.

use super::kind::DicegameKind;
use crate::app::base::prelude::*;
use crate::app::table::{SetupForm, dice, illustrated, name_fields, person};
use crate::app::turns::{Begin, GameKind};
use crate::app::ui::{Pen, TextStyle};
use pips_core::rules::{Dicegame, RuleError, Strategy};
use pips_store::Settings;

#[derive(Default)]
pub(super) struct Form;

impl SetupForm for Form {
    const GAME: Game = Game::Dicegame;

    fn draw(&mut self, pen: &mut Pen, settings: &mut Settings) -> bool {
        let options = &mut settings.dicegame;
        pen.choice("people", &say!("dicegame-people"), &mut options.people, &[1, 2, 3], usize::to_string);
        name_fields(pen, settings.names.iter_mut().take(options.people));
        pen.choice("computer", &say!("setup-computer"), &mut options.skill, &Strategy::ladder(Self::GAME), |skill| {
            DicegameKind.opponent_with_strength(*skill, false)
        });
        let style = match options.skill {
            Strategy::Easy => say!("dicegame-easy-note"),
            Strategy::Expert => say!("dicegame-expert-note"),
            _ => say!("dicegame-classic-note"),
        };
        pen.paragraph(&style, TextStyle::SMALL);
        if options.people < 3 {
            pen.gap(10.0);
            draw_rules_of_a_turn(pen);
        }
        true
    }

    fn new_game(settings: &Settings, seed: u64) -> Result<Begin, RuleError> {
        let people = (0..settings.dicegame.people).map(|index| person(settings, index));
        new_game(people.chain([Player::Computer(settings.dicegame.skill)]).collect(), seed)
    }
}

pub(super) fn new_game(players: Vec<Player>, seed: u64) -> Result<Begin, RuleError> {
    Record::new(Position::Dicegame(Dicegame::new(players.len())?), players, seed).map(Begin::play)
}

pub(super) fn draw_rules_of_a_turn(pen: &mut Pen) {
    illustrated(pen, &dice::faces(2, 3), say!("dicegame-rule-point"));
    illustrated(pen, &dice::faces(6, 4), say!("dicegame-rule-roll"));
    illustrated(pen, &dice::faces(4, 1), say!("dicegame-rule-bust"));
}
