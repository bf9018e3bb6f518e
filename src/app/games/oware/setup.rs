//! Oware's set-up: who sits in each seat.

use crate::app::table::SetupForm;
use crate::app::table::mancala::{choose_seats, seated};
use crate::app::turns::prelude::*;
use pips_core::rules::Oware;

#[derive(Default)]
pub(super) struct Form;

impl SetupForm for Form {
    const GAME: Game = Game::Oware;

    fn draw(&mut self, gui: &mut Gui, settings: &mut Settings) -> bool {
        let ladder = Self::GAME.opponents().ladder;
        choose_seats(gui, Kind(&super::kind::OwareKind), (&mut settings.oware.seats, &mut settings.names), ladder);
        gui.paragraph(&say!("oware-levels"), TextStyle::SMALL);
        true
    }
}

pub(super) fn from_settings(settings: &Settings, seed: u64) -> Result<Begin, RuleError> {
    Record::new(Oware::new().into(), seated(settings, settings.oware.seats), seed).map(Begin::play)
}
