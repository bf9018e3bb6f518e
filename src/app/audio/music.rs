//! Loops the music that is wanted, and fades from one tune to the next.

use std::sync::Arc;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy_kira_audio::prelude::AudioTween;

use super::clips::Clips;
use super::mixer::{Mixer, Tune};
use super::playback::{decibels, is_stuck};
use crate::app::base::prelude::*;
use crate::app::pack::ActivePack;

const FADE: Duration = Duration::from_millis(700);
const CHANGE_OF_VOLUME: Duration = Duration::from_millis(150);

#[derive(Resource, Debug, PartialEq)]
pub(crate) struct Music {
    /// The candidates, best first. The pack's own tunes are preferred to those that it inherits.
    pub(crate) tunes: Vec<Sound>,
    /// The share of its volume that remains during a show, or while much is at stake.
    pub(crate) share: f32,
}

/// A tune that the workshop plays in place of the usual music.
#[derive(Resource, Default)]
pub(crate) struct Audition(pub(crate) Option<Sound>);

impl Default for Music {
    fn default() -> Self {
        Self { tunes: vec![Sound::MUSIC_LAUNCHER], share: 1.0 }
    }
}

#[derive(SystemParam)]
pub(super) struct Listener<'w, 's> {
    preferences: Res<'w, Preferences>,
    windows: Query<'w, 's, &'static Window>,
}

impl Listener<'_, '_> {
    /// A desktop's music pauses while another program has the focus. A page pauses all sound while it is hidden.
    pub(super) fn hears_music(&self) -> bool {
        let is_in_front = cfg!(target_family = "wasm") || self.windows.iter().all(|window| window.focused);
        is_in_front && !self.preferences.muted && self.preferences.music_volume > 0.0
    }
}

pub(super) fn play_music(
    mut mixer: NonSendMut<Mixer>,
    clips: Res<Clips>,
    music: Res<Music>,
    pack: Res<ActivePack>,
    listener: Listener,
    mut paused: Local<Option<(Sound, f64)>>,
) {
    if pack.is_changed() {
        *paused = None;
    }
    if is_stuck(&mixer, mixer.tune.as_ref().map(|tune| &tune.playing)) {
        return;
    }
    let (muted, volume) = (listener.preferences.muted, listener.preferences.music_volume * music.share);
    let tune = pack.nearest_sound(&music.tunes);
    let wanted = tune.and_then(|tune| clips.get(tune, 0)).filter(|_| listener.hears_music() && volume > 0.0);
    let is_wanted = |tune: &Tune| wanted.is_some_and(|clip| Arc::ptr_eq(&clip.frames, &tune.clip.frames));
    if let Some(ended) = mixer.tune.take_if(|tune| !is_wanted(tune)) {
        *paused = tune.filter(|_| !listener.hears_music()).zip(mixer.state(&ended.playing).position());
        let fade = if muted { AudioTween::default() } else { AudioTween::linear(FADE) };
        mixer.adjust(&ended.playing, |music| music.stop(fade));
    }
    let Some(clip) = wanted else { return };
    let playing = match mixer.tune.take() {
        Some(tune) if tune.volume == volume => tune.playing,
        Some(tune) => {
            let tween = AudioTween::linear(CHANGE_OF_VOLUME);
            mixer.adjust(&tune.playing, |music| music.set_decibels(decibels(volume), tween));
            tune.playing
        }
        None => mixer.play(clip, |command| {
            let start = paused.take().filter(|&(sound, _)| Some(sound) == tune).map_or(0.0, |(_, seconds)| seconds);
            command
                .looped()
                .start_from(start % clip.duration().as_secs_f64())
                .with_volume(decibels(volume))
                .fade_in(AudioTween::linear(FADE));
        }),
    };
    mixer.tune = Some(Tune { clip: clip.clone(), playing, volume });
}
