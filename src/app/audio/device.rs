//! Brings the sound back when its device has been unplugged, or appears only after the start.

use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use bevy_kira_audio::prelude::{Frame, StaticSoundData};
use cpal::traits::{DeviceTrait, HostTrait};

use super::mixer::{Mixer, Playing};
use crate::app::base::prelude::*;

const CHECK_SECONDS: f64 = 2.0;

/// No event reports a lost device, so a silent clip loops all the time. If its position stops, the device is gone.
#[derive(Default)]
pub(super) struct Check {
    silence: Option<Playing>,
    position: Option<f64>,
    due_at: f64,
    search: Option<Task<bool>>,
}

pub(super) fn reconnect(mut mixer: NonSendMut<Mixer>, mut check: Local<Check>, clock: Res<Clock>) {
    if let Some(found) = check.search.as_mut().and_then(check_ready) {
        check.search = None;
        if found {
            (*mixer, *check) = (Mixer::open(), Check::default());
        }
    }
    if clock.now < check.due_at || check.search.is_some() {
        return;
    }
    check.due_at = clock.now + CHECK_SECONDS;
    let Some(silence) = &check.silence else {
        check.silence = Some(mixer.play(&silent_clip(), |command| {
            command.looped();
        }));
        return;
    };
    let position = mixer.state(silence).position();
    if std::mem::replace(&mut check.position, position) == position {
        check.search = Some(IoTaskPool::get().spawn(async { has_device() }));
    }
}

/// Seven seconds long, so that two checks in a row never find the loop at the same position.
fn silent_clip() -> StaticSoundData {
    StaticSoundData { sample_rate: 1000, frames: vec![Frame::ZERO; 7000].into(), settings: default(), slice: None }
}

fn has_device() -> bool {
    // ALSA would print errors at every attempt.
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler();
    cpal::default_host().default_output_device().is_some_and(|device| device.default_output_config().is_ok())
}
