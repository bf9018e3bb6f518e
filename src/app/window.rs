//! The real window, renderer and sound device around the game.

use bevy::asset::{AssetEventSystems, AssetMetaCheck};
use bevy::ecs::system::NonSendMarker;
use bevy::log::{Level, LogPlugin};
use bevy::render::settings::{MemoryHints, WgpuSettings};
use bevy::render::{Render, RenderApp, RenderPlugin};
use bevy::window::{WindowMode, WindowResizeConstraints, WindowResolution};
use bevy::winit::WINIT_WINDOWS;
use bevy_egui::EguiPostUpdateSet;

use super::prelude::*;
use super::wardrobe::Worn;
use crate::launch::Launch;

pub(super) const TITLE: &str = "Pips & Pebbles";
const DEFAULT_SIZE: (u32, u32) = (1280, 720);
/// The least that wgpu allows.
const GPU_BLOCK: u64 = 4 << 20;

/// Opens the window, and returns when it is closed.
pub(crate) fn run(launch: Launch) -> Result<(), String> {
    #[cfg(not(target_family = "wasm"))]
    explain_failed_start();
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    give_back_large_allocations();
    #[cfg(target_family = "wasm")]
    let launch = super::web::with_page_options(launch);
    let (width, height) = launch.size.unwrap_or(DEFAULT_SIZE);
    let window = Window {
        title: TITLE.into(),
        name: Some(env!("CARGO_PKG_NAME").into()),
        resolution: WindowResolution::new(width, height),
        resize_constraints: WindowResizeConstraints { min_width: 300.0, min_height: 300.0, ..default() },
        canvas: cfg!(target_family = "wasm").then(|| "#game".into()),
        // The page decides which keys the browser keeps.
        prevent_default_event_handling: false,
        ..default()
    };
    // In the usual blocks of 128 MB, the room of a sheet that has been dropped is never given back.
    let memory_hints = MemoryHints::Manual { suballocated_device_memory_block_size: GPU_BLOCK..GPU_BLOCK };
    let graphics = WgpuSettings { memory_hints, ..default() };
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // A resting app would not come back to draw with a pipeline that was compiled late.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, render_creation: graphics.into(), ..default() });
    // It would show each press a frame late.
    #[cfg(not(target_family = "wasm"))]
    let engine = engine.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();

    let mut app = App::new();
    app.add_plugins((engine, bevy_kira_audio::AudioPlugin, super::rest::plugin));
    super::add_game(&mut app, launch);
    app.sub_app_mut(RenderApp).edit_schedule(Render, super::run_on_one_thread);
    // Else a font atlas that has grown reaches the renderer a frame late, and all text blinks.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    #[cfg(target_family = "wasm")]
    app.add_plugins(super::web::plugin);
    if cfg!(not(target_family = "wasm")) {
        app.add_systems(Update, (follow_fullscreen_setting, set_icon).in_set(Beat::Finish));
    }
    match app.run() {
        AppExit::Success | AppExit::Error(INTERRUPTED) => Ok(()),
        AppExit::Error(_) => Err("the window closed after an error in the graphics driver".into()),
    }
}

/// The status with which Bevy answers Ctrl+C.
const INTERRUPTED: std::num::NonZero<u8> = std::num::NonZero::new(130).unwrap();

/// Bevy panics when it finds no display or no graphics adapter. Neither is a bug, so each gets a sentence.
#[cfg(not(target_family = "wasm"))]
fn explain_failed_start() {
    const NO_DISPLAY: &str = "there is no display to open a window on; analyze, simulate and review work without one";
    const NO_GPU: &str = "no graphics driver was found; the game needs Vulkan, Metal or DirectX 12 \
        (on Debian, the package mesa-vulkan-drivers)";
    const NO_LIBRARY: &str = "a window cannot open without libxkbcommon-x11 (on Debian, libxkbcommon-x11-0)";
    const CAUSES: [(&str, &str); 4] = [
        ("Failed to build event loop", NO_DISPLAY),
        ("Unable to find a GPU", NO_GPU),
        ("Failed to create wgpu surface", NO_GPU),
        ("libxkbcommon-x11", NO_LIBRARY),
    ];
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        match CAUSES.iter().find(|(sign, _)| message.contains(sign)) {
            Some((_, sentence)) => {
                eprintln!("error: {sentence}");
                std::process::exit(2);
            }
            None => usual(panic),
        }
    }));
}

/// Once glibc has freed one decoded sheet, it takes later ones from a heap that seldom shrinks, unless told otherwise.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn give_back_large_allocations() {
    const M_MMAP_THRESHOLD: i32 = -3;
    unsafe extern "C" {
        safe fn mallopt(option: i32, value: i32) -> i32;
    }
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
}

/// Only the main thread sees the windows; on any other this is false.
pub(super) fn is_minimised() -> bool {
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().any(|window| window.is_minimized() == Some(true)))
}

fn follow_fullscreen_setting(storage: Res<Storage>, mut window: Single<&mut Window>, mut applied: Local<bool>) {
    if *applied != storage.settings().fullscreen {
        *applied = !*applied;
        window.mode = match *applied {
            true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            false => WindowMode::Windowed,
        };
    }
}

fn set_icon(worn: Res<Worn>, mut is_set: Local<bool>, _main_thread: NonSendMarker) {
    *is_set &= !worn.is_changed();
    WINIT_WINDOWS.with_borrow(|all| {
        let Some(window) = all.windows.values().next().filter(|_| !*is_set) else { return };
        let (sheet, _) = worn.sheet(Picture::Icon);
        window.set_window_icon(winit::window::Icon::from_rgba(sheet.pixels, sheet.size[0], sheet.size[1]).ok());
        *is_set = true;
    });
}
