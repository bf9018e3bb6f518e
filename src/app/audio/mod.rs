//! Sounds and music, played from the pack through bevy_kira_audio.

mod clips;
#[cfg(not(target_family = "wasm"))]
mod device;
mod mixer;
mod music;
mod playback;

pub(crate) use clips::Decoder;
#[cfg(target_family = "wasm")]
pub(crate) use clips::Decoding;
#[cfg(not(target_family = "wasm"))]
pub(crate) use device::plugin as manage_device;
pub(crate) use mixer::Mixer;
pub(crate) use music::{Audition, Music};
pub(crate) use playback::Sounds;

use crate::app::base::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Sounds>()
        .init_resource::<Music>()
        .init_resource::<Audition>()
        .init_resource::<clips::Clips>()
        .init_resource::<Decoder>();
    let play = (clips::decode_clips, playback::play_effects, music::play_music, mixer::run_mixer).chain();
    app.add_systems(
        Update,
        (play.run_if(has_mixer), playback::vibrate_pad, playback::forget_sounds).chain().in_set(AppSystems::Audio),
    );
}

fn has_mixer(mixer: Option<NonSend<Mixer>>) -> bool {
    mixer.is_some()
}
