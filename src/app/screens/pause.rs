//! The pause menu, and the rules of the game.

use super::add_menu;
use crate::app::games;
use crate::app::prelude::*;
use crate::app::turns::{Begin, Match, Proposal, Seeds};
use crate::app::tutor::Advice;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::Pause, draw_pause);
    for game in Game::ALL {
        add_menu(app, Menu::Rules(game), draw_rules);
    }
}

fn draw_pause(
    mut gui: Gui,
    mut nav: Nav,
    (mut proposal, mut seeds, mut advice): (ResMut<Proposal>, ResMut<Seeds>, ResMut<Advice>),
    storage: Res<Storage>,
    table: Single<&Match>,
) {
    let (mut pen, game) = (gui.menu(), table.game());
    let closed = pen.dialog("Paused", 480.0, |pen| {
        if pen.buttons(&[Button::primary("Resume").key(Action::Pause)]).is_some() {
            nav.back();
        }
        pen.switch("Show the chances", &mut advice.shows_chances);
        pen.gap(3.0);
        let rules = pen.buttons(&[Button::new("Rules").key(Action::Help), Button::new("Restart")]);
        let looks = pen.buttons(&[Button::new("Settings"), Button::new("Packs")]);
        let ways_out = [Button::new("All games"), Button::new("Quit")];
        let way_out = pen.buttons(&ways_out[..if cfg!(target_family = "wasm") { 1 } else { 2 }]);
        pen.paragraph("The game is saved after every move.", Type::SMALL.centred());
        match (rules, looks, way_out) {
            (Some(0), ..) => nav.open(Menu::Rules(game)),
            (Some(_), ..) => {
                proposal.make((games::about(game).rematch)(table.record(), storage.settings(), seeds.draw()).ok())
            }
            (_, Some(index), _) => nav.open([Menu::Settings, Menu::Packs][index]),
            (.., Some(0)) => nav.go(Screen::Launcher),
            (.., Some(_)) => nav.open(Menu::ConfirmQuit),
            _ => {}
        }
    });
    if closed {
        nav.back();
    }
}

fn draw_rules(mut gui: Gui, mut nav: Nav, mut begin: MessageWriter<Begin>) {
    let Menu::Rules(game) = nav.menu() else { return };
    let (mut pen, about) = (gui.menu(), games::about(game));
    let mut chosen = None;
    let closed = pen.dialog(&format!("How to play {}", game.title()), 760.0, |pen| {
        (about.rules)(pen);
        pen.gap(4.0);
        chosen = pen.buttons(&[Button::primary("Got it").key(Action::Help), Button::new("Take the lesson")]);
    });
    if chosen == Some(1) {
        begin.write_batch(about.lesson.begin().ok());
    } else if closed || chosen.is_some() {
        nav.back();
    }
}
