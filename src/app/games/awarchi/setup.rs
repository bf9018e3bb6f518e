//! Awarchi's set-up: the seats, the beans and the house rules.

use crate::app::games::person;
use crate::app::prelude::*;
use crate::app::table::Setup;
use crate::app::turns::Begin;
use crate::rules::{Awarchi, HouseRules, RuleError, Strategy};
use crate::store::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_setup.in_set(Beat::Screens).run_if(in_state(Screen::Setup(Game::Awarchi))));
}

pub(super) fn new_game(rules: HouseRules, beans: u8, players: Vec<Player>, seed: u64) -> Result<Begin, RuleError> {
    Record::new(Position::Awarchi(Awarchi::new(rules, beans)?), players, seed).map(Begin::play)
}

pub(super) fn rules_name(rules: &HouseRules) -> String {
    match *rules {
        HouseRules::AWARCHI => "Awarchi",
        HouseRules::KALAH => "Kalah",
        _ => "House rules",
    }
    .into()
}

fn draw_setup(mut setup: Setup) {
    setup.draw(Game::Awarchi, draw_options, |settings, seed| {
        let (options, mut people) = (settings.awarchi, (0..).map(|index| person(settings, index)));
        let players = options.seats.into_iter().filter_map(|seat| seat.map(Player::Computer).or_else(|| people.next()));
        new_game(options.rules, options.beans, players.collect(), seed)
    });
}

fn draw_options(pen: &mut Pen, settings: &mut Settings) -> bool {
    let options = &mut settings.awarchi;
    let players: Vec<Option<Strategy>> =
        [None].into_iter().chain(Strategy::ladder(Game::Awarchi).into_iter().map(Some)).collect();
    let title = |player: &Option<Strategy>| player.map_or("A person".into(), |strategy| strategy.title(Game::Awarchi));
    pen.choice("Moves first", &mut options.seats[0], &players, title);
    pen.choice("Moves second", &mut options.seats[1], &players, title);
    pen.choice("Beans a hole", &mut options.beans, &[3, 4, 5, 6], u8::to_string);
    pen.choice("Rules", &mut options.rules, &[HouseRules::AWARCHI, HouseRules::KALAH], rules_name);
    let rules = &mut options.rules;
    pen.switch("Sow the opponent's home too", &mut rules.sow_far_home);
    pen.switch("Two moves a turn at most", &mut rules.two_move_limit);
    pen.switch("Capture in either row", &mut rules.far_capture);
    pen.switch("Capture opposite an empty hole", &mut rules.empty_capture);
    pen.switch("Leftover beans go to their row's owner", &mut rules.count_leftovers);
    true
}
