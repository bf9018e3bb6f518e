//! Awarchi's set-up: the seats, the beans and the house rules.

use crate::app::table::SetupForm;
use crate::app::table::mancala::{choose_seats, seated};
use crate::app::turns::prelude::*;
use pips_core::rules::{Awarchi, HouseRules};

#[derive(Default)]
pub(super) struct Form;

impl SetupForm for Form {
    const GAME: Game = Game::Awarchi;

    fn draw(&mut self, gui: &mut Gui, settings: &mut Settings) -> bool {
        let options = &mut settings.awarchi;
        let (opening, ladder) = (Awarchi::new(options.rules, options.beans), Self::GAME.opponents().ladder);
        let offered = Vec::from_iter(ladder.iter().copied().filter(|&rung| is_admitted(&opening, rung)));
        choose_seats(gui, Kind(&super::kind::AwarchiKind), (&mut options.seats, &mut settings.names), &offered);
        let is_valid = options.seats.into_iter().flatten().all(|seated| is_admitted(&opening, seated));
        if !is_valid {
            gui.paragraph(&say!("awarchi-no-perfect"), TextStyle::SMALL.colour(Colour::Loss));
        }
        choose_board(gui, settings);
        let rules = &mut settings.awarchi.rules;
        gui.switch("sow_far_home", &say!("awarchi-sow-far-home"), &mut rules.sow_far_home);
        gui.switch("two_move_limit", &say!("awarchi-two-move-limit"), &mut rules.two_move_limit);
        gui.switch("far_capture", &say!("awarchi-far-capture"), &mut rules.far_capture);
        gui.switch("empty_capture", &say!("awarchi-empty-capture"), &mut rules.empty_capture);
        gui.switch("count_leftovers", &say!("awarchi-count-leftovers"), &mut rules.count_leftovers);
        is_valid
    }
}

pub(super) fn from_settings(settings: &Settings, seed: u64) -> Result<Begin, RuleError> {
    let options = settings.awarchi;
    new_game(options.rules, options.beans, seated(settings, options.seats), seed)
}

pub(super) fn choose_board(gui: &mut Gui, Settings { awarchi: options, .. }: &mut Settings) {
    gui.choice("beans", &say!("awarchi-beans-a-hole"), &mut options.beans, &[3, 4, 5, 6], u8::to_string);
    let books = [HouseRules::AWARCHI, HouseRules::KALAH];
    gui.choice("rules", &say!("awarchi-rules"), &mut options.rules, &books, rules_name);
}

pub(super) fn new_game(rules: HouseRules, beans: u8, players: Vec<Player>, seed: u64) -> Result<Begin, RuleError> {
    Record::new(Position::Awarchi(Awarchi::new(rules, beans)?), players, seed).map(Begin::play)
}

fn is_admitted(opening: &Result<Awarchi, RuleError>, strategy: Strategy) -> bool {
    opening.as_ref().is_ok_and(|&opening| Position::Awarchi(opening).admit(strategy).is_ok())
}

pub(super) fn variant_of(rules: HouseRules) -> Variant {
    Awarchi::new(rules, 4).map_or(Game::Awarchi.into(), |game| Position::Awarchi(game).variant())
}

fn rules_name(rules: &HouseRules) -> Message {
    match *rules {
        HouseRules::AWARCHI | HouseRules::KALAH => variant_of(*rules).title(),
        _ => say!("awarchi-house-rules"),
    }
}
