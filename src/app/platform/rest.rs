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
/// After this long with nothing to draw, no timer is left to run out, and a desktop app wakes far less often.
const SETTLED_SECONDS: f64 = 20.0;
const SETTLED_SLEEP: Duration = Duration::from_secs(4);
/// A wake that is no nearer than this to either end of a sleep was caused by an event.
const EARLY_SECONDS: f64 = 0.1;
/// In case the window was uncovered too near the end of a sleep for [`was_woken_early`] to tell.
const REPAINT_SECONDS: f64 = 120.0;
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
    changed_at: f64,
    sleep: Duration,
    occluded: bool,
    draws: bool,
}

fn watch_for_change(
    mut resting: ResMut<Resting>,
    mut events: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
    window: Single<&Window>,
    (clock, time): (Res<Clock>, Res<Time<Real>>),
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
    if has_changed {
        resting.changed_at = clock.now;
    }
    resting.frames_owed = if has_changed { FRAMES_TO_SETTLE } else { resting.frames_owed.saturating_sub(1) };
    let is_seen = !resting.occluded && window.physical_size().min_element() > 0 && !is_minimised();
    let is_moving = resting.frames_owed > 0 && is_seen;
    let may_be_blank =
        was_woken_early(&resting, time.delta_secs_f64()) || clock.now > resting.drawn_at + REPAINT_SECONDS;
    resting.draws = is_moving || (is_seen && may_be_blank);
    if resting.draws {
        resting.drawn_at = clock.now;
    }
    if is_moving {
        redraw.write(RequestRedraw);
    }
}

/// Without a compositor, a window loses its contents when it is covered. Uncovering it wakes the app with an event that
/// Bevy does not pass on. A frame that drew may have been slow, so the time since then says nothing.
fn was_woken_early(resting: &Resting, slept: f64) -> bool {
    !resting.draws && (EARLY_SECONDS..resting.sleep.as_secs_f64() - EARLY_SECONDS).contains(&slept)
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
    mut resting: ResMut<Resting>,
    clock: Res<Clock>,
) {
    resting.sleep = match cfg!(target_family = "wasm") {
        true if !pads.is_empty() => POLL_A_BROWSERS_PAD,
        true => POLL_REQUESTS,
        false if screen_reader.get() => POLL_REQUESTS,
        false if clock.now > resting.changed_at + SETTLED_SECONDS => SETTLED_SLEEP,
        false => Clock::SLEEP,
    };
    let mode = UpdateMode::reactive_low_power(resting.sleep);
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
        renderer.0.try_send(woken - Clock::SLEEP).ok();
        app.world_mut().run_schedule(First);
        assert!(app.world().resource::<Time<Real>>().last_update() >= Some(woken));
    }
}
