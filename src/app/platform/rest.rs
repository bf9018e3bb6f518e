//! Saves power: while nothing moves, the app seldom wakes and draws nothing.

use bevy::a11y::AccessibilityRequested;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WINIT_WINDOWS, WinitSettings};
use web_time::Duration;

use crate::app::base::prelude::*;
use crate::app::scene::{MainCamera, Overlay};

/// Requests from a screen reader or the web page cannot wake the app, so it polls this often for them.
const POLL_REQUESTS: Duration = Duration::from_millis(250);
/// A browser gives only the current state of a pad's buttons, so a tap between two polls is lost.
const POLL_A_BROWSERS_PAD: Duration = Duration::from_millis(40);
/// Without a compositor, a window loses its contents when it is uncovered, and no event reports that.
const REPAINT_SECONDS: f64 = 30.0;
/// A change reaches the screen within this many frames of its cause.
const FRAMES_TO_SETTLE: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    // Bevy would timestamp a frame with the end of the previous one, so a press that wakes the app would seem long
    // held.
    app.world_mut().remove_resource::<bevy::time::TimeReceiver>();
    app.init_resource::<Resting>();
    app.add_systems(Update, (watch_for_change, switch_cameras, choose_sleep).chain().in_set(AppSystems::Rest));
}

#[derive(Resource, Default)]
struct Resting {
    frames_owed: u8,
    drawn_at: f64,
    occluded: bool,
    draws: bool,
}

fn watch_for_change(
    mut resting: ResMut<Resting>,
    mut events: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
    window: Single<&Window>,
    clock: Res<Clock>,
) {
    let mut has_changed = clock.is_kept_awake();
    for event in events.read() {
        match event {
            WindowEvent::WindowOccluded(window) => resting.occluded = window.occluded,
            WindowEvent::MouseMotion(_) | WindowEvent::RequestRedraw(_) => continue,
            _ => {}
        }
        has_changed = true;
    }
    resting.frames_owed = if has_changed { FRAMES_TO_SETTLE } else { resting.frames_owed.saturating_sub(1) };
    let is_seen = !resting.occluded && window.physical_size().min_element() > 0 && !is_minimised();
    let is_moving = resting.frames_owed > 0 && is_seen;
    resting.draws = is_moving || (is_seen && clock.now > resting.drawn_at + REPAINT_SECONDS);
    if resting.draws {
        resting.drawn_at = clock.now;
    }
    if is_moving {
        redraw.write(RequestRedraw);
    }
}

/// Only the main thread sees the windows; on any other this is false.
fn is_minimised() -> bool {
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().any(|window| window.is_minimized() == Some(true)))
}

/// The overlay's camera costs a pass over the whole window, so it is on only while there is something for it.
fn switch_cameras(
    mut cameras: Query<(&mut Camera, Has<MainCamera>)>,
    overlay: Query<&Visibility, With<Overlay>>,
    resting: Res<Resting>,
) {
    let has_overlay = overlay.iter().any(|visibility| visibility != Visibility::Hidden);
    for (mut camera, is_main) in &mut cameras {
        let is_active = resting.draws && (is_main || has_overlay);
        if camera.is_active != is_active {
            camera.is_active = is_active;
        }
    }
}

fn choose_sleep(
    mut winit: ResMut<WinitSettings>,
    pads: Query<(), With<Gamepad>>,
    screen_reader: Res<AccessibilityRequested>,
) {
    let mode = UpdateMode::reactive_low_power(match cfg!(target_family = "wasm") {
        true if !pads.is_empty() => POLL_A_BROWSERS_PAD,
        false if !screen_reader.get() => Clock::LONGEST_SLEEP,
        _ => POLL_REQUESTS,
    });
    if winit.focused_mode != mode {
        *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    }
}

#[cfg(test)]
mod tests {
    use bevy::platform::time::Instant;
    use bevy::time::{TimePlugin, create_time_channels};

    use super::*;

    #[test]
    fn a_frame_after_a_sleep_is_dated_by_its_own_start() {
        let (renderer, receiver) = create_time_channels();
        let mut app = App::new();
        app.insert_resource(receiver).add_plugins((TimePlugin, plugin));
        let woken = Instant::now();
        renderer.0.try_send(woken - Clock::LONGEST_SLEEP).ok();
        app.world_mut().run_schedule(First);
        assert!(app.world().resource::<Time<Real>>().last_update() >= Some(woken));
    }
}
