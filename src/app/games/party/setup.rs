//! Party Skunk's set-up: the names, the computers and the two switches.

use crate::app::table::SetupForm;
use crate::app::turns::prelude::*;
use pips_core::rules::{Party, RIVALS};

#[derive(Default)]
pub(super) struct Form {
    wants_names: bool,
}

impl SetupForm for Form {
    const GAME: Game = Game::Party;

    fn draw(&mut self, gui: &mut Gui, settings: &mut Settings) -> bool {
        let names = Vec::from_iter(settings.party.people().iter().filter_map(Player::name).map(str::to_owned));
        let options = &mut settings.party;
        self.wants_names = gui.entry("names", &say!("setup-names"), &names.len().to_string());
        gui.paragraph(
            &if names.is_empty() { say!("party-no-names") } else { names.join(", ").into() },
            TextStyle::SMALL,
        );
        let room = Vec::from_iter(0..=Seat::MAX - options.people().len());
        options.computers = options.computers.min(room.len() - 1);
        gui.choice("computers", &say!("party-computers"), &mut options.computers, &room, usize::to_string);
        gui.switch("safe_start", &say!("party-safe-start"), &mut options.has_safe_start);
        gui.paragraph(&say!("party-safe-start-note"), TextStyle::SMALL);
        gui.switch("real_dice", &say!("party-real-dice"), &mut options.has_real_dice);
        gui.paragraph(&say!("party-real-dice-note"), TextStyle::SMALL);
        true
    }

    fn wanted_menu(&self) -> Option<Menu> {
        self.wants_names.then_some(Menu::NameList)
    }
}

/// The strongest five rules come first, and the other computers sit at ever larger pots.
fn computer(index: usize) -> Player {
    let rival = (RIVALS - 1).checked_sub(index).map(|rung| Game::Party.opponents().rival(rung));
    Player::Computer(rival.unwrap_or_else(|| Party::HOLD.with(index as u8 * 2 - 5)))
}

pub(super) fn from_settings(settings: &Settings, seed: u64) -> Result<Begin, RuleError> {
    let computers = (0..settings.party.computers).map(computer);
    let players = Vec::from_iter(settings.party.people().into_iter().chain(computers).take(Seat::MAX));
    Record::new(Party::new(players.len(), settings.party.has_safe_start)?.into(), players, seed).map(Begin::play)
}
