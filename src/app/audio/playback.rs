//! Plays this frame's effects, and the screen's music.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use bevy_kira_audio::prelude::{AudioTween, Decibels, PlaybackState};

use super::clips::{Clips, music_for};
use super::mixer::{Mixer, Playing, Tune};
use crate::app::base::prelude::*;

const MUSIC_FADE: Duration = Duration::from_millis(700);
/// How far the pitch of a repeated sound wanders.
const VARIETY: f32 = 0.04;
/// At instant speed, more of one sound than this would pile up and clip.
const MOST_AT_ONCE: usize = 3;

/// What is to be heard in this frame, each with its pitch.
#[derive(Resource, Default)]
pub(crate) struct Sounds(BTreeMap<Sound, f32>);

impl Sounds {
    pub(crate) fn play(&mut self, sound: Sound) {
        self.play_pitched(sound, 1.0);
    }

    pub(crate) fn play_pitched(&mut self, sound: Sound, pitch: f32) {
        self.0.insert(sound, pitch);
    }
}

fn decibels(volume: f32) -> Decibels {
    // Squared, because the ear hears a slider's lower half as much too loud otherwise.
    Decibels((40.0 * volume.log10()).max(Decibels::SILENCE.0))
}

/// Without a sound device nothing ever leaves the queue, so nothing more may join it.
fn is_stuck(mixer: &Mixer, latest: Option<&Playing>) -> bool {
    latest.is_some_and(|latest| mixer.state(latest) == PlaybackState::Queued)
}

pub(super) fn play_effects(
    mut mixer: NonSendMut<Mixer>,
    sounds: Res<Sounds>,
    clips: Res<Clips>,
    preferences: Res<Preferences>,
    mut played: Local<usize>,
) {
    if is_stuck(&mixer, mixer.effects.last().map(|(_, playing)| playing)) {
        return;
    }
    let mut effects = std::mem::take(&mut mixer.effects);
    if preferences.muted {
        return effects.iter().for_each(|(_, playing)| mixer.adjust(playing, |effect| effect.stop(default())));
    }
    effects.retain(|(_, playing)| mixer.state(playing) != PlaybackState::Stopped);
    for (&sound, &pitch) in &sounds.0 {
        let sounding = effects.iter().filter(|(other, _)| *other == sound).count();
        let Some(clip) = clips.get(sound).filter(|_| sounding < MOST_AT_ONCE) else { continue };
        *played += 1;
        let repeats = matches!(sound, Sound::Throw | Sound::Land | Sound::Bean | Sound::Lift | Sound::Sweep);
        let [wander] = if repeats { scatter(*played) } else { [0.0] };
        let playing = mixer.play(clip, |command| {
            let rate = pitch * (1.0 + VARIETY * wander);
            command.with_volume(decibels(preferences.effects_volume)).with_playback_rate(rate.into());
        });
        effects.push((sound, playing));
    }
    mixer.effects = effects;
}

pub(super) fn play_music(
    mut mixer: NonSendMut<Mixer>,
    clips: Res<Clips>,
    preferences: Res<Preferences>,
    screen: Res<State<Screen>>,
) {
    if is_stuck(&mixer, mixer.tune.as_ref().map(|tune| &tune.playing)) {
        return;
    }
    let (muted, volume) = (preferences.muted, preferences.music_volume);
    let wanted = clips.get(music_for(*screen.get())).filter(|_| !muted && volume > 0.0);
    let is_wanted = |tune: &Tune| wanted.is_some_and(|clip| Arc::ptr_eq(&clip.frames, &tune.clip.frames));
    if let Some(ended) = mixer.tune.take_if(|tune| !is_wanted(tune)) {
        let fade = if muted { AudioTween::default() } else { AudioTween::linear(MUSIC_FADE) };
        mixer.adjust(&ended.playing, |music| music.stop(fade));
    }
    let Some(clip) = wanted else { return };
    let playing = match mixer.tune.take() {
        Some(tune) if tune.volume == volume => tune.playing,
        Some(tune) => {
            mixer.adjust(&tune.playing, |music| music.set_decibels(decibels(volume), default()));
            tune.playing
        }
        None => mixer.play(clip, |command| {
            command.looped().with_volume(decibels(volume)).fade_in(AudioTween::linear(MUSIC_FADE));
        }),
    };
    mixer.tune = Some(Tune { clip: clip.clone(), playing, volume });
}

pub(super) fn forget_sounds(mut sounds: ResMut<Sounds>) {
    sounds.0.clear();
}
