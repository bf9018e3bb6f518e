//! The window's first size, its icon and fullscreen.

use bevy::ecs::system::NonSendMarker;
use bevy::window::WindowMode;
use bevy::winit::WINIT_WINDOWS;
use image::RgbaImage;
use image::imageops::{self, FilterType};

use crate::app::base::prelude::*;
use crate::app::pack::ActivePack;
use pips_packs::{Filter, Sheet};

/// What a title bar and a task bar or a dock take of a screen, in logical pixels. winit cannot tell.
const BARS: Vec2 = vec2(80.0, 120.0);
/// No system shows a larger icon, and X11 drops a program that sends it a much larger one.
const LARGEST_ICON: u32 = 256;

/// Marks a window that may be shrunk to fit the screen, because the player did not ask for its size.
#[derive(Component)]
pub(crate) struct FitToScreen;

pub(super) fn fit_to_screen(
    mut commands: Commands,
    window: Single<(Entity, &mut Window), With<FitToScreen>>,
    _main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    let monitor = WINIT_WINDOWS.with_borrow(|all| all.get_window(entity)?.current_monitor());
    // Wayland names the monitor only once the window has been drawn.
    let Some(monitor) = monitor else { return };
    commands.entity(entity).remove::<FitToScreen>();
    let screen = vec2(monitor.size().width as f32, monitor.size().height as f32) / window.scale_factor();
    let size = vec2(window.width(), window.height());
    let shrinkage = ((screen - BARS) / size).min_elem();
    if (0.25..1.0).contains(&shrinkage) {
        let size = (size * shrinkage).floor();
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}

pub(super) fn follow_fullscreen_setting(
    preferences: Res<Preferences>,
    mut window: Single<&mut Window>,
    mut applied: Local<bool>,
) {
    if *applied != preferences.fullscreen {
        *applied = preferences.fullscreen;
        window.mode = match *applied {
            true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            false => WindowMode::Windowed,
        };
    }
}

pub(super) fn set_icon(pack: Res<ActivePack>, mut is_set: Local<bool>, _main_thread: NonSendMarker) {
    *is_set &= !pack.is_changed();
    WINIT_WINDOWS.with_borrow(|all| {
        let Some(window) = all.windows.values().next().filter(|_| !*is_set) else { return };
        let icon = icon(pack.sheet(Picture::ICON).0).and_then(|icon| {
            let (width, height) = icon.dimensions();
            winit::window::Icon::from_rgba(icon.into_raw(), width, height).ok()
        });
        window.set_window_icon(icon);
        *is_set = true;
    });
}

/// The sheet's first frame, scaled down if need be.
fn icon(sheet: Sheet) -> Option<RgbaImage> {
    let whole = RgbaImage::from_raw(sheet.size[0], sheet.size[1], sheet.pixels)?;
    let first = imageops::crop_imm(&whole, 0, 0, sheet.frame[0], sheet.frame[1]);
    let longest = sheet.frame[0].max(sheet.frame[1]).max(LARGEST_ICON);
    let [width, height] = sheet.frame.map(|side| (side * LARGEST_ICON / longest).max(1));
    let filter = if sheet.filter == Filter::Pixel { FilterType::Nearest } else { FilterType::Triangle };
    Some(imageops::resize(&*first, width, height, filter))
}
