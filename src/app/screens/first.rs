//! Leaves the loading screen for whatever the command line or a link asked for.

use super::friends::{FormInput, open_link};
use crate::app::base::add_screen;
use crate::app::base::prelude::*;
use crate::app::distant::DistantGames;
use crate::app::turns::{Begin, Games, Seeds, Source};
use crate::app::tutor::OpenStudy;
use crate::launch::Opening;
use pips_core::ai::new_game;
use pips_core::rules::Setup;
use pips_store::share;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Loading, open_first_screen);
}

#[derive(Resource)]
pub(crate) struct FirstScreen(pub(crate) Opening);

fn open_first_screen(
    mut first: ResMut<FirstScreen>,
    mut storage: ResMut<Storage>,
    mut seeds: ResMut<Seeds>,
    (mut begin, mut studies): (MessageWriter<Begin>, MessageWriter<OpenStudy>),
    mut nav: Nav,
    (mut toasts, mut distant, mut typed): (ResMut<Toasts>, ResMut<DistantGames>, ResMut<FormInput>),
    (games, mut preferences): (Res<Games>, ResMut<Preferences>),
) {
    // Wait for the stored online games: the player may already have a seat in the game that a link leads to.
    if !storage.is_loaded() || storage.has_distant_to_take() {
        return;
    }
    match std::mem::take(&mut first.0) {
        Opening::Launcher => nav.go(Screen::Launcher),
        Opening::Game(variant) => match (storage.saved(variant), variant.game()) {
            (Some(saved), game) => drop(begin.write(games.get(game).resume(saved.clone()))),
            (None, game) if variant.is_plain() => {
                games.get(game).select(variant, &mut preferences);
                nav.go(Screen::Setup(game));
            }
            (None, game) => {
                let players = vec![Player::human(""), Player::Computer(game.opponents().usual)];
                let record = new_game(game, Setup::from(variant), players, seeds.draw());
                begin.write_batch(record.ok().map(Begin::play));
            }
        },
        Opening::Review(text) => match share::from_text(&text) {
            Ok(record) => drop(begin.write(Begin::review(record, Source::Shared))),
            Err(why) => {
                toasts.warn(say!("link-unreadable", why));
                nav.go(Screen::Launcher);
            }
        },
        Opening::Study(text) => {
            nav.go(Screen::Launcher);
            nav.open(Menu::Studies);
            studies.write_batch((!text.is_empty()).then(|| OpenStudy::Text(text.into())));
        }
        Opening::Join(text) => {
            nav.go(Screen::Launcher);
            open_link(text, &mut distant, &mut typed, &mut nav, &mut toasts);
        }
        Opening::Hosting { membership, on_end } => {
            nav.go(Screen::Launcher);
            distant.enter(*membership, &mut nav).unwrap_or_else(|why| toasts.warn(why));
            distant.current_mut().into_iter().for_each(|game| game.on_end = on_end);
        }
        Opening::Joining { link, name, on_end } => {
            nav.go(Screen::Launcher);
            open_link(link.to_string(), &mut distant, &mut typed, &mut nav, &mut toasts);
            if let Some(game) = distant.current_mut() {
                game.on_end = on_end;
                name.iter().for_each(|name| game.act(|session| session.join(name)));
            }
        }
        Opening::Table(record) => {
            // The command line created this game from the first seed, so skip that seed.
            seeds.draw();
            storage.set_aside(record.variant());
            begin.write(Begin::play(*record));
        }
    }
}
