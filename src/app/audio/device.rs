//! Keeps a desktop's sound device open only while there is something to play, since even silence takes processor time.
//! Also brings the sound back when the device has been unplugged, or appears only after the start.

use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use bevy_kira_audio::prelude::AudioInstance;
use cpal::traits::{DeviceTrait, HostTrait};

use super::clips::decode_clips;
use super::mixer::Mixer;
use super::music::Listener;
use super::playback::Sounds;
use crate::app::base::prelude::*;

/// The device stays open for this long after the last sound began. Opening it again delays a frame.
const LINGER_SECONDS: f64 = 10.0;
const CHECK_SECONDS: f64 = 2.0;

pub(crate) fn plugin(app: &mut App) {
    let systems = (open_while_needed, reconnect.run_if(super::has_mixer));
    app.add_systems(Update, systems.chain().before(decode_clips).in_set(AppSystems::Audio));
}

fn open_while_needed(
    mut commands: Commands,
    mixer: Option<NonSend<Mixer>>,
    (listener, sounds, preferences): (Listener, Res<Sounds>, Res<Preferences>),
    clock: Res<Clock>,
    mut needed_at: Local<f64>,
) {
    if listener.hears_music() || (sounds.has_effects() && !preferences.muted) {
        *needed_at = clock.now;
    }
    match (mixer.is_some(), clock.now < *needed_at + LINGER_SECONDS) {
        (false, true) => commands.queue(|world: &mut World| world.insert_non_send(Mixer::open())),
        (true, false) => commands.queue(|world: &mut World| drop(world.remove_non_send::<Mixer>())),
        _ => {}
    }
}

/// No event reports a lost device. If the sounds have stood still since the last check, it is gone.
#[derive(Default)]
struct Check {
    positions: Vec<(AssetId<AudioInstance>, Option<f64>)>,
    due_at: f64,
    search: Option<Task<bool>>,
}

fn reconnect(mut mixer: NonSendMut<Mixer>, mut check: Local<Check>, clock: Res<Clock>) {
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
    let sounding = mixer.effects.iter().map(|(_, playing)| playing).chain(mixer.tune.iter().map(|tune| &tune.playing));
    let positions = Vec::from_iter(sounding.map(|playing| (playing.id(), mixer.state(playing).position())));
    if positions.iter().any(|position| check.positions.contains(position)) {
        check.search = Some(IoTaskPool::get().spawn(async { has_device() }));
    }
    check.positions = positions;
}

fn has_device() -> bool {
    // ALSA would print errors at every attempt.
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler();
    cpal::default_host().default_output_device().is_some_and(|device| device.default_output_config().is_ok())
}
