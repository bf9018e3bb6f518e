//! The game as a Bevy app. docs/architecture.md follows a move through it.

mod audio;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod driver;
mod games;
mod input;
mod job;
mod nav;
mod pace;
mod rest;
mod screens;
mod stage;
mod storage;
mod table;
mod turns;
mod tutor;
mod ui;
mod wardrobe;
#[cfg(target_family = "wasm")]
mod web;
mod window;

pub(crate) use window::run;

/// What nearly every file of the app needs. Geometry is egui's: points, with y down.
mod prelude {
    pub(super) use bevy::prelude::*;
    pub(super) use bevy_egui::egui::{self, Color32, Pos2, Rect, Vec2, pos2, vec2};

    pub(super) use super::Beat;
    pub(super) use super::audio::Sounds;
    pub(super) use super::input::{Action, Input};
    pub(super) use super::nav::{Menu, Nav, Screen};
    pub(super) use super::pace::Pace;
    pub(super) use super::stage::{Figure, Frame, Place, Places};
    pub(super) use super::storage::Storage;
    pub(super) use super::ui::{Button, Gui, Pen, Split, Toasts, Type};
    pub(super) use crate::packs::{Colour, Picture, Sound};
    pub(super) use crate::rules::{Choice, Game, Happening, Move, Player, Position, Record, Rules, Seat};
}

use prelude::*;

use crate::launch::Launch;

/// The parts of every frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Beat {
    /// Time, input and the store are read.
    Sense,
    /// The pack and the scene are fitted to the window.
    Lay,
    /// Screens and tables are drawn, and take the presses meant for them.
    Screens,
    /// Shows, menus and toasts are drawn over them.
    Overlays,
    /// Presses that nothing on screen took: focus moves, and keys that work everywhere.
    Leftovers,
    /// Choices become moves, and moves are performed.
    Turns,
    /// Dice, beans and stones follow the performance.
    Pieces,
    /// Sprites, sounds and the egui pass are handed to the engine.
    Finish,
}

/// Everything but the window, the renderer and the sound device, so that tests run the same game.
fn add_game(app: &mut App, launch: Launch) {
    use Beat::*;
    app.configure_sets(Update, (Sense, Lay, Screens, Overlays, Leftovers, Turns, Pieces, Finish).chain());
    let (storage, folder) = Storage::open(&launch);
    app.insert_resource(storage);
    app.insert_resource(wardrobe::Wardrobe::new(folder.as_deref()));
    app.insert_resource(turns::Seeds::new(launch.seed));
    app.insert_resource(screens::FirstScreen(launch.opening));
    app.add_plugins((nav::plugin, pace::plugin, storage::plugin, wardrobe::plugin, input::plugin, audio::plugin));
    app.add_plugins((stage::plugin, ui::plugin, turns::plugin, table::plugin, tutor::plugin));
    app.add_plugins((games::plugin, screens::plugin));
    app.world_mut().resource_mut::<Schedules>().iter_mut().for_each(|(_, schedule)| run_on_one_thread(schedule));
}

/// The systems are small, so handing them to threads costs more than it saves.
fn run_on_one_thread(schedule: &mut Schedule) {
    schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
}
