//! Lets the app rest: while nothing moves it wakes a few times a second and draws nothing.

use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};
use web_time::Duration;

use super::input::Device;
use super::prelude::*;

/// Pads and pack files are polled, so they cannot wake the app themselves.
const POLL: Duration = Duration::from_millis(250);
const POLL_WITH_A_PAD: Duration = Duration::from_millis(40);
/// A pad that has lain unused for this long is not worth the quicker polling. Its next press is late, but not lost.
const PAD_SECONDS: f64 = 30.0;
/// A window that nothing composites loses its picture when it is uncovered, and no event says so.
const REPAINT_SECONDS: f64 = 30.0;
/// A change reaches the screen within this many frames of its cause.
const FRAMES_TO_SETTLE: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rest.after(Beat::Finish));
}

#[derive(Default)]
struct Resting {
    frames_owed: u8,
    drawn_at: f64,
    pad_in_hand_until: f64,
    hidden: bool,
}

fn rest(
    mut resting: Local<Resting>,
    mut events: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut winit: ResMut<WinitSettings>,
    (mut camera, window): (Single<&mut Camera>, Single<&Window>),
    (input, pace): (Res<Input>, Res<Pace>),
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
    if stirred && matches!(input.device, Device::Pad(_)) {
        resting.pad_in_hand_until = pace.now + PAD_SECONDS;
    }
    let mode =
        UpdateMode::reactive_low_power(if pace.now < resting.pad_in_hand_until { POLL_WITH_A_PAD } else { POLL });
    if winit.focused_mode != mode {
        *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    }
}
