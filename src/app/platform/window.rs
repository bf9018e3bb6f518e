//! The real window, renderer and sound device around the game.

use bevy::asset::{AssetEventSystems, AssetMetaCheck};
use bevy::log::{Level, LogPlugin};
use bevy::render::{Render, RenderApp, RenderPlugin};
use bevy::window::{WindowResizeConstraints, WindowResolution};
use bevy_egui::EguiPostUpdateSet;

#[cfg(not(target_family = "wasm"))]
use super::desktop;
use super::game::add_game;
#[cfg(target_family = "wasm")]
use super::web;
use super::{graphics, rest};
use crate::app::audio::Mixer;
use crate::app::base::prelude::*;
use crate::launch::Launch;

const DEFAULT_SIZE: (u32, u32) = (1280, 720);
/// The status with which Bevy answers Ctrl+C and SIGTERM.
const INTERRUPTED: std::num::NonZero<u8> = std::num::NonZero::new(130).unwrap();

/// Opens the window, and returns when it is closed.
pub(crate) fn run(launch: Launch) -> Result<(), String> {
    // A web worker starts the same program, but only to run task requests, so it opens no window.
    #[cfg(target_family = "wasm")]
    if web_sys::window().is_none() {
        return Ok(());
    }
    #[cfg(not(target_family = "wasm"))]
    desktop::require_language(&launch)?;
    match build(launch).run() {
        AppExit::Success | AppExit::Error(INTERRUPTED) => Ok(()),
        AppExit::Error(_) => Err("the window closed after an error in the graphics driver".into()),
    }
}

#[cfg(not(target_family = "wasm"))]
fn build(launch: Launch) -> App {
    desktop::explain_failed_start();
    desktop::give_back_large_allocations();
    let may_shrink = launch.size.is_none();
    // Pipelined rendering would show each press a frame late.
    let engine = engine(&launch).disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();
    let engine = engine.disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    let mut app = game_on(engine, launch, sys_locale::get_locales().collect());
    app.add_plugins(desktop::plugin);
    let world = app.world_mut();
    if let Some(window) = world.query_filtered::<Entity, With<Window>>().iter(world).next().filter(|_| may_shrink) {
        world.entity_mut(window).insert(desktop::FitToScreen);
    }
    app
}

#[cfg(target_family = "wasm")]
fn build(launch: Launch) -> App {
    let launch = web::with_page_options(launch);
    let mut app = game_on(engine(&launch), launch, web::browser_languages());
    app.add_plugins(web::plugin);
    app
}

fn engine(launch: &Launch) -> bevy::app::PluginGroupBuilder {
    let (width, height) = launch.size.unwrap_or(DEFAULT_SIZE);
    let window = Window {
        title: "Pips & Pebbles".into(),
        name: Some(env!("CARGO_PKG_NAME").into()),
        resolution: WindowResolution::new(width, height),
        resize_constraints: WindowResizeConstraints { min_width: 300.0, min_height: 300.0, ..default() },
        canvas: cfg!(target_family = "wasm").then(|| "#game".into()),
        // The page decides which keys the browser keeps.
        prevent_default_event_handling: false,
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(TaskPoolPlugin { task_pool_options: a_job_for_each_core() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        // A driver that is tried and found missing is no error.
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "wgpu_hal::vulkan::instance=off,wgpu_hal::gles::egl=off".into(),
            ..default()
        })
        .disable::<RenderPlugin>()
        .add_after::<RenderPlugin>(graphics::plugin)
}

/// Bevy keeps most cores for systems that run in parallel. Ours run on one thread, and a review can use them all.
fn a_job_for_each_core() -> TaskPoolOptions {
    let mut options = TaskPoolOptions::default();
    let cores = bevy::tasks::available_parallelism();
    (options.async_compute.min_threads, options.async_compute.max_threads) = (cores, cores);
    options
}

fn game_on(engine: bevy::app::PluginGroupBuilder, launch: Launch, system_languages: Vec<String>) -> App {
    let mut app = App::new();
    app.add_plugins((engine, rest::plugin)).insert_non_send(Mixer::open());
    add_game(&mut app, launch, system_languages);
    app.add_plugins(crate::app::animation::draw_cubes);
    app.sub_app_mut(RenderApp).edit_schedule(Render, |schedule| {
        schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
    });
    // Else a font atlas that has grown reaches the renderer a frame late, and all text blinks.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app
}
