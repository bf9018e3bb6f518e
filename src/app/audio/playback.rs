//! Plays this frame's effects.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest};
use bevy_kira_audio::prelude::{Decibels, PlaybackState};

use super::clips::Clips;
use super::mixer::{Mixer, Playing};
use crate::app::base::prelude::*;
use crate::app::input::{Device, Input};
use pips_store::Speed;

/// The greatest random change in the pitch of a sound that is often repeated.
const VARIETY: f32 = 0.04;
/// At instant speed, more of one sound than this would pile up and clip.
const MOST_AT_ONCE: usize = 3;
/// The stereo pan of a sound at the window's edge. More is tiring in headphones.
const WIDEST_PAN: f32 = 0.6;

/// The sound effects and the vibration that are requested in this frame.
#[derive(Resource, Default)]
pub(crate) struct Sounds {
    effects: BTreeMap<Sound, Voicing>,
    /// From 0 to 1.
    vibration: f32,
}

struct Voicing {
    pitch: f32,
    across: f32,
    volume: f32,
}

impl Sounds {
    pub(crate) fn play(&mut self, sound: Sound) {
        self.play_at(sound, 1.0, 0.0);
    }

    /// `across` is the stereo position, from -1 to 1, as [`Canvas::across`] gives it.
    pub(crate) fn play_at(&mut self, sound: Sound, pitch: f32, across: f32) {
        self.effects.insert(sound, Voicing { pitch, across, volume: 1.0 });
    }

    /// Two things meet, with a `force` from 0 to 1.
    pub(crate) fn play_contact(&mut self, sound: Sound, pitch: f32, across: f32, force: f32) {
        self.effects.insert(sound, Voicing { pitch, across, volume: 0.5 + 0.5 * force });
        self.vibrate(0.4 * force);
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn has_effects(&self) -> bool {
        !self.effects.is_empty()
    }

    pub(crate) fn vibrate(&mut self, strength: f32) {
        self.vibration = self.vibration.max(strength);
    }

    /// The strength and the length of this frame's vibration, if the player wants any.
    pub(crate) fn vibration(&self, settings: &Settings) -> Option<(f32, Duration)> {
        let is_wanted = settings.vibration && settings.speed != Speed::Instant && self.vibration > 0.0;
        is_wanted.then(|| (self.vibration, Duration::from_secs_f32(0.01 + 0.15 * self.vibration.powi(2))))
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
    for (&sound, &Voicing { pitch, across, volume }) in &sounds.effects {
        let sounding = effects.iter().filter(|(other, _)| *other == sound).count();
        let played = times_played.entry(sound).or_default();
        let Some(clip) = clips.get(sound, *played).filter(|_| sounding < MOST_AT_ONCE) else { continue };
        *played += 1;
        let repeats =
            matches!(sound, Sound::THROW | Sound::KNOCK | Sound::LAND | Sound::BEAN | Sound::LIFT | Sound::SWEEP);
        let [wander] = if repeats { scatter(*played) } else { [0.0] };
        let playing = mixer.play(clip, |command| {
            let rate = pitch * (1.0 + VARIETY * wander);
            command.with_volume(decibels(preferences.effects_volume * volume)).with_playback_rate(rate.into());
            command.with_panning(across * WIDEST_PAN);
        });
        effects.push((sound, playing));
    }
    mixer.effects = effects;
}

/// Only the pad that is in use vibrates. A page vibrates its phone or its pad itself.
pub(super) fn vibrate_pad(
    mut requests: MessageWriter<GamepadRumbleRequest>,
    sounds: Res<Sounds>,
    input: Res<Input>,
    preferences: Res<Preferences>,
) {
    if let (Device::Pad(gamepad), Some((strength, duration))) = (input.device, sounds.vibration(&preferences)) {
        let intensity = GamepadRumbleIntensity { strong_motor: strength.powi(2), weak_motor: strength };
        requests.write(GamepadRumbleRequest::Add { gamepad, intensity, duration });
    }
}

pub(super) fn forget_sounds(mut sounds: ResMut<Sounds>) {
    *sounds = Sounds::default();
}
