//! Oware's set-up: who sits in each seat.

use crate::app::base::prelude::*;
use crate::app::table::SetupForm;
use crate::app::table::mancala::{choose_seats, seated};
use crate::app::turns::Begin;
use crate::app::ui::{Gui, TextStyle};
use pips_core::rules::{Oware, RuleError, Strategy};
use pips_store::Settings;

#[derive(Default)]
pub(super) struct Form;

impl SetupForm for Form {
    const GAME: Game = Game::Oware;

    fn draw(&mut self, gui: &mut Gui, settings: &mut Settings) -> bool {
        choose_seats(
            gui,
            &super::kind::OwareKind,
            (&mut settings.oware.seats, &mut settings.names),
            Strategy::ladder(Self::GAME),
        );
        gui.paragraph(&say!("oware-levels"), TextStyle::SMALL);
        true
    }

    fn new_game(settings: &Settings, seed: u64) -> Result<Begin, RuleError> {
        Record::new(Oware::new().into(), seated(settings, settings.oware.seats), seed).map(Begin::play)
    }
}
