//! The pause menu, and the rules of the game.

use crate::app::base::add_menu;
use crate::app::base::prelude::*;
use crate::app::distant::DistantGames;
use crate::app::input::Action;
use crate::app::table::Advice;
use crate::app::turns::{Begin, Games, Kind, Match, Mode, Proposal, Seeds, Source};
use crate::app::ui::{Button, Interface, TextStyle};

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::Pause, draw_pause);
    for game in Game::ALL {
        add_menu(app, Menu::Rules(game), draw_rules);
    }
}

fn draw_pause(
    mut interface: Interface,
    mut nav: Nav,
    mut proposal: ResMut<Proposal>,
    mut seeds: ResMut<Seeds>,
    (mut advice, mut preferences): (ResMut<Advice>, ResMut<Preferences>),
    distant: Res<DistantGames>,
    table: Single<(&Match, &Kind, &Source)>,
) {
    let ((table, kind, &source), mut chosen) = (*table, None);
    let closed = interface.menu().dialog(&say!("pause-title"), 480.0, |gui| {
        let resume = gui.buttons([Button::primary("resume", say!("pause-resume")).key(Action::Pause)]);
        let rules = Button::new("rules", say!("open-rules")).key(Action::Help);
        let game = if table.is_distant() {
            gui.paragraph(&say!("friend-no-help"), TextStyle::SMALL.centred());
            let resign = Button::new("resign", say!("pause-resign"))
                .enabled(distant.current().is_some_and(|game| game.may_resign()));
            gui.buttons([rules, resign]).or(gui.buttons([Button::new("link", say!("pause-invitation"))]))
        } else {
            if table.game().is_in_turns() {
                gui.switch("chances", &say!("pause-chances"), &mut advice.shows_chances);
                gui.switch("coach", &say!("settings-coach"), &mut preferences.coach);
                gui.gap(3.0);
            }
            gui.buttons([rules, Button::new("restart", say!("pause-restart")).enabled(source != Source::Cup)])
        };
        let looks =
            gui.buttons([Button::new("settings", say!("settings-title")), Button::new("packs", say!("packs-title"))]);
        let quit = cfg!(not(target_family = "wasm")).then(|| Button::new("quit", say!("quit")));
        let way_out = gui.buttons([Button::new("launcher", say!("all-games"))].into_iter().chain(quit));
        gui.paragraph(&say!("pause-saved"), TextStyle::SMALL.centred());
        chosen = resume.or(game).or(looks).or(way_out);
    });
    match chosen {
        Some("rules") => nav.open(Menu::Rules(table.game())),
        Some("restart") => proposal.make(kind.rematch(table.record(), seeds.draw()).ok()),
        Some("resign") => nav.open(Menu::ConfirmResign),
        Some("link") => nav.open(Menu::Lobby),
        Some("settings") => nav.open(Menu::Settings),
        Some("packs") => nav.open(Menu::Packs),
        Some("launcher") => nav.go(Screen::Launcher),
        Some("quit") => nav.open(Menu::ConfirmQuit),
        _ if closed || chosen.is_some() => nav.back(),
        _ => {}
    }
}

fn draw_rules(
    mut interface: Interface,
    mut nav: Nav,
    mut begin: MessageWriter<Begin>,
    table: Option<Single<(&Match, &Source)>>,
    games: Res<Games>,
    preferences: Res<Preferences>,
) {
    let Menu::Rules(game) = nav.menu() else { return };
    let (kind, mut chosen) = (games.get(game), None);
    let table = table.as_deref().copied();
    let variant = table.map_or(kind.variant(&preferences), |(table, _)| table.position().variant());
    let closed = interface.menu().dialog(&say!("rules-title", game = variant.title()), 760.0, |gui| {
        kind.draw_rules(gui, variant);
        gui.gap(4.0);
        chosen = gui.buttons([
            Button::primary("done", say!("rules-done")).key(Action::Help),
            Button::new("lesson", say!("rules-lesson")),
        ]);
    });
    if chosen == Some("lesson") {
        let source = match table {
            Some((_, Source::Cup)) => Source::Lesson(Menu::Cup),
            Some((_, Source::Distant(_))) => Source::Lesson(Menu::Friends),
            Some((table, _)) if table.mode == Mode::Puzzle => Source::Lesson(Menu::Puzzles),
            Some((table, _)) if table.mode == Mode::Study => Source::Lesson(Menu::Studies),
            _ => Source::Table,
        };
        begin.write_batch(kind.lesson(variant).begin(source).ok());
    } else if closed || chosen.is_some() {
        nav.back();
    }
}
