//! Lets the app rest: while nothing moves it seldom wakes, and draws nothing.

use bevy::a11y::AccessibilityRequested;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};
use web_time::Duration;

use super::prelude::*;

/// Changed pack files cannot wake the app themselves.
pub(super) const LONGEST_SLEEP: Duration = Duration::from_millis(500);
/// Nor can a screen reader or the page, behind which a person is waiting.
const POLL_REQUESTS: Duration = Duration::from_millis(250);
/// A browser tells only what a pad's buttons are now, so a tap between two looks is lost.
const POLL_A_BROWSERS_PAD: Duration = Duration::from_millis(40);
/// A window that nothing composites loses its picture when it is uncovered, and no event says so.
const REPAINT_SECONDS: f64 = 30.0;
/// A change reaches the screen within this many frames of its cause.
const FRAMES_TO_SETTLE: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    // Bevy would date a frame by the end of the one before, and a press that wakes the app would seem long held.
    app.world_mut().remove_resource::<bevy::time::TimeReceiver>();
    app.add_systems(Update, rest.after(Beat::Finish));
}

#[derive(Default)]
struct Resting {
    frames_owed: u8,
    drawn_at: f64,
    hidden: bool,
}

fn rest(
    mut resting: Local<Resting>,
    mut events: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut winit: ResMut<WinitSettings>,
    (mut camera, window): (Single<&mut Camera>, Single<&Window>),
    (pads, screen_reader): (Query<(), With<Gamepad>>, Res<AccessibilityRequested>),
    pace: Res<Pace>,
) {
    let mut stirred = pace.is_stirred();
    for event in events.read() {
        match event {
            WindowEvent::WindowOccluded(window) => resting.hidden = window.occluded,
            WindowEvent::MouseMotion(_) | WindowEvent::RequestRedraw(_) => continue,
            _ => {}
        }
        stirred = true;
    }
    resting.frames_owed = if stirred { FRAMES_TO_SETTLE } else { resting.frames_owed.saturating_sub(1) };
    let minimised = resting.hidden || window.physical_size().min_element() == 0 || super::window::is_minimised();
    let moving = resting.frames_owed > 0 && !minimised;
    let draws = moving || (!minimised && pace.now > resting.drawn_at + REPAINT_SECONDS);
    if draws {
        resting.drawn_at = pace.now;
    }
    if camera.is_active != draws {
        camera.is_active = draws;
    }
    if moving {
        redraw.write(RequestRedraw);
    }
    let mode = UpdateMode::reactive_low_power(match cfg!(target_family = "wasm") {
        true if !pads.is_empty() => POLL_A_BROWSERS_PAD,
        false if !screen_reader.get() => LONGEST_SLEEP,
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
        renderer.0.try_send(woken - LONGEST_SLEEP).ok();
        app.world_mut().run_schedule(First);
        assert!(app.world().resource::<Time<Real>>().last_update() >= Some(woken));
    }
}
