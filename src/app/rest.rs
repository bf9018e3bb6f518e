//! Lets the app rest: while nothing moves it seldom wakes, and draws nothing.

use bevy::a11y::AccessibilityRequested;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};
use web_time::Duration;

use super::prelude::*;

/// Changed pack files cannot wake the app themselves.
const POLL_FILES: Duration = Duration::from_millis(500);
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
    #[cfg(not(target_family = "wasm"))]
    app.add_systems(Startup, let_pads_wake_the_app);
}

/// Bevy reads the pads only during a frame, so a thread listens to them too, and asks for one.
#[cfg(not(target_family = "wasm"))]
fn let_pads_wake_the_app(event_loop: Res<bevy::winit::EventLoopProxyWrapper>) {
    const FRAME: Duration = Duration::from_millis(16);
    let event_loop = (*event_loop).clone();
    let wake = move || event_loop.send_event(bevy::winit::WinitUserEvent::WakeUp);
    std::thread::spawn(move || {
        let listener = gilrs::GilrsBuilder::new().with_force_feedback(false).add_included_mappings(false);
        let Ok(mut pads) = listener.build() else { return };
        loop {
            let heard = pads.next_event_blocking(None).is_some();
            while pads.next_event().is_some() {}
            // Twice, since Bevy's own listener may hear of it later than this one.
            for _ in 0..2 {
                if heard && wake().is_err() {
                    return;
                }
                std::thread::sleep(FRAME);
            }
        }
    });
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
        false if !screen_reader.get() => POLL_FILES,
        _ => POLL_REQUESTS,
    });
    if winit.focused_mode != mode {
        *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    }
}
