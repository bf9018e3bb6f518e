//! The launcher, and every menu that opens over a screen.

mod about;
#[cfg(not(target_family = "wasm"))]
mod add_pack;
mod keys;
mod lab;
mod launcher;
mod packs;
mod paste;
mod pause;
mod policy;
mod questions;
mod records;
mod settings;

use super::prelude::*;
use super::stage::clear_stage;
use super::turns::{Begin, Seeds};
use crate::launch::Opening;

pub(super) fn plugin(app: &mut App) {
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(add_pack::plugin);
    app.add_plugins((about::plugin, keys::plugin, lab::plugin, launcher::plugin, packs::plugin));
    app.add_plugins((paste::plugin, pause::plugin, questions::plugin, records::plugin, settings::plugin));
    app.add_systems(Update, open_first_screen.in_set(Beat::Turns).run_if(in_state(Screen::Loading)));
    for game in Game::ALL {
        app.add_systems(OnEnter(Screen::Setup(game)), clear_stage);
    }
}

#[derive(Resource)]
pub(super) struct FirstScreen(pub(super) Opening);

/// Adds the system that draws a menu.
fn add_menu<M>(app: &mut App, menu: Menu, draw: impl IntoScheduleConfigs<bevy::ecs::system::ScheduleSystem, M>) {
    app.add_systems(Update, draw.in_set(Beat::Overlays).run_if(in_state(menu)));
}

fn open_first_screen(
    mut first: ResMut<FirstScreen>,
    (mut storage, mut seeds): (ResMut<Storage>, ResMut<Seeds>),
    mut begin: MessageWriter<Begin>,
    mut nav: Nav,
) {
    if !storage.is_loaded() {
        return;
    }
    match std::mem::take(&mut first.0) {
        Opening::Launcher => nav.go(Screen::Launcher),
        Opening::Game(game) => match storage.saved(game) {
            Some(saved) => drop(begin.write(Begin::play(saved.clone()))),
            None => nav.go(Screen::Setup(game)),
        },
        Opening::Table(record) => {
            // The first seed has gone to this game.
            seeds.draw();
            storage.set_aside(record.game());
            begin.write(Begin::play(*record));
        }
    }
}
