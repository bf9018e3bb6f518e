//! Bevy reads the pads only during a frame, so a thread listens to them too, and wakes a resting app.

use std::time::Duration;

use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::app::base::prelude::*;

const FRAME: Duration = Duration::from_millis(16);

pub(super) fn listen(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = (*event_loop).clone();
    let wake = move || event_loop.send_event(WinitUserEvent::WakeUp);
    std::thread::spawn(move || {
        let listener = gilrs::GilrsBuilder::new().with_force_feedback(false).add_included_mappings(false);
        let Ok(mut pads) = listener.build() else { return };
        loop {
            let heard = pads.next_event_blocking(None).is_some();
            while pads.next_event().is_some() {}
            // Wakes the app twice, since Bevy's own listener may get the event later than this one.
            for _ in 0..2 {
                if heard && wake().is_err() {
                    return;
                }
                std::thread::sleep(FRAME);
            }
        }
    });
}
