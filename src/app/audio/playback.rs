//! Plays this frame's effects.

use std::collections::BTreeMap;

use bevy_kira_audio::prelude::{Decibels, PlaybackState};

use super::clips::Clips;
use super::mixer::{Mixer, Playing};
use crate::app::base::prelude::*;

/// The greatest random change in the pitch of a sound that is often repeated.
const VARIETY: f32 = 0.04;
/// At instant speed, more of one sound than this would pile up and clip.
const MOST_AT_ONCE: usize = 3;
/// The stereo pan of a sound at the window's edge. More is tiring in headphones.
const WIDEST_PAN: f32 = 0.6;

/// The sound effects requested in this frame.
#[derive(Resource, Default)]
pub(crate) struct Sounds(BTreeMap<Sound, Voicing>);

struct Voicing {
    pitch: f32,
    across: f32,
}

impl Sounds {
    pub(crate) fn play(&mut self, sound: Sound) {
        self.play_at(sound, 1.0, 0.0);
    }

    /// `across` is the stereo position, from -1 to 1, as [`Canvas::across`] gives it.
    pub(crate) fn play_at(&mut self, sound: Sound, pitch: f32, across: f32) {
        self.0.insert(sound, Voicing { pitch, across });
    }
}

pub(super) fn decibels(volume: f32) -> Decibels {
    // The amplitude is the volume squared (40, not 20), or the slider's lower half would sound much too loud.
    Decibels((40.0 * volume.log10()).max(Decibels::SILENCE.0))
}

/// Whether the latest sound is still queued. Without a device the queue never drains, so no more may be added.
pub(super) fn is_stuck(mixer: &Mixer, latest: Option<&Playing>) -> bool {
    latest.is_some_and(|latest| mixer.state(latest) == PlaybackState::Queued)
}

pub(super) fn play_effects(
    mut mixer: NonSendMut<Mixer>,
    sounds: Res<Sounds>,
    clips: Res<Clips>,
    preferences: Res<Preferences>,
    mut times_played: Local<BTreeMap<Sound, usize>>,
) {
    if is_stuck(&mixer, mixer.effects.last().map(|(_, playing)| playing)) {
        return;
    }
    let mut effects = std::mem::take(&mut mixer.effects);
    if preferences.muted {
        return effects.iter().for_each(|(_, playing)| mixer.adjust(playing, |effect| effect.stop(default())));
    }
    effects.retain(|(_, playing)| mixer.state(playing) != PlaybackState::Stopped);
    for (&sound, &Voicing { pitch, across }) in &sounds.0 {
        let sounding = effects.iter().filter(|(other, _)| *other == sound).count();
        let played = times_played.entry(sound).or_default();
        let Some(clip) = clips.get(sound, *played).filter(|_| sounding < MOST_AT_ONCE) else { continue };
        *played += 1;
        let repeats =
            matches!(sound, Sound::THROW | Sound::KNOCK | Sound::LAND | Sound::BEAN | Sound::LIFT | Sound::SWEEP);
        let [wander] = if repeats { scatter(*played) } else { [0.0] };
        let playing = mixer.play(clip, |command| {
            let rate = pitch * (1.0 + VARIETY * wander);
            command.with_volume(decibels(preferences.effects_volume)).with_playback_rate(rate.into());
            command.with_panning(across * WIDEST_PAN);
        });
        effects.push((sound, playing));
    }
    mixer.effects = effects;
}

pub(super) fn forget_sounds(mut sounds: ResMut<Sounds>) {
    sounds.0.clear();
}
