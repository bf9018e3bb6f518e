//! Quits at once on Ctrl+C or SIGTERM. Bevy's own handler would leave a resting app asleep.

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::app::base::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    // This fails if the signals are ignored, as under nohup, and then they should stay so.
    ctrlc::try_set_handler(move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        event_loop.send_event(WinitUserEvent::WakeUp).ok();
    })
    .ok();
    app.add_systems(Last, TerminalCtrlCHandlerPlugin::exit_on_flag);
}
