//! Dicegame's set-up: the people, their names and the computer.

use super::kind::DicegameKind;
use crate::app::table::{SetupForm, choose_rival, dice, illustrated, name_fields, person};
use crate::app::turns::prelude::*;
use pips_core::rules::Dicegame;

#[derive(Default)]
pub(super) struct Form;

impl SetupForm for Form {
    const GAME: Game = Game::Dicegame;

    fn draw(&mut self, gui: &mut Gui, settings: &mut Settings) -> bool {
        let options = &mut settings.dicegame;
        gui.choice("people", &say!("dicegame-people"), &mut options.people, &[1, 2, 3], usize::to_string);
        name_fields(gui, settings.names.iter_mut().take(options.people));
        let chosen = choose_rival(gui, Kind(&DicegameKind), Some(options.skill), Self::GAME.opponents().ladder);
        options.skill = chosen.unwrap_or(options.skill);
        let style = match options.skill {
            Dicegame::EASY => say!("dicegame-easy-note"),
            Dicegame::EXPERT => say!("dicegame-expert-note"),
            _ => say!("dicegame-classic-note"),
        };
        gui.paragraph(&style, TextStyle::SMALL);
        if options.people < 3 {
            gui.gap(10.0);
            draw_rules_of_a_turn(gui);
        }
        true
    }
}

pub(super) fn from_settings(settings: &Settings, seed: u64) -> Result<Begin, RuleError> {
    let people = (0..settings.dicegame.people).map(|index| person(settings, index));
    let players: Vec<Player> = people.chain([Player::Computer(settings.dicegame.skill)]).collect();
    Record::new(Dicegame::new(players.len())?.into(), players, seed).map(Begin::play)
}

pub(super) fn draw_rules_of_a_turn(gui: &mut Gui) {
    illustrated(gui, &dice::faces(2, 3), say!("dicegame-rule-point"));
    illustrated(gui, &dice::faces(6, 4), say!("dicegame-rule-roll"));
    illustrated(gui, &dice::faces(4, 1), say!("dicegame-rule-bust"));
}
