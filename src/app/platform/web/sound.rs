//! Sound on a page, whose one thread must not stop to decode and which may not be allowed to play yet.

use std::sync::Arc;

use js_sys::{Array, Float32Array};

use super::page;
use crate::app::audio::{Decoder, Decoding, Sounds};
use crate::app::base::prelude::*;
use pips_packs::{Clip, Pack};

/// The rates of the built-in files. The browser converts to the one that it is asked for.
const EFFECT_RATE: u32 = 44_100;
const MUSIC_RATE: u32 = 22_050;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Decoder(decode));
    let follow_muting = |preferences: Res<Preferences>| page::set_muted(preferences.muted);
    app.add_systems(Update, (follow_muting, drop_unheard_sounds).chain().in_set(AppSystems::WritePlatform));
}

/// A suspended audio context would queue the sounds, and play them all at once when it resumes.
fn drop_unheard_sounds(mut sounds: ResMut<Sounds>) {
    if !page::is_audible() {
        *sounds = Sounds::default();
    }
}

/// The browser decodes the game's own sounds, where it can: older Safari has no Ogg Vorbis.
fn decode(pack: Arc<Pack>, sound: Sound, take: usize) -> Decoding {
    Box::pin(async move {
        let Some(file) = pack.built_in_sound_file(sound, take) else { return pack.sound(sound, take) };
        let rate = if sound.is_music() { MUSIC_RATE } else { EFFECT_RATE };
        let Ok(channels) = page::decode_sound(&file, rate).await else { return pack.sound(sound, take) };
        let [left, right] = [0, 1].map(|side| Float32Array::from(Array::from(&channels).get(side)).to_vec());
        let frames = left.into_iter().zip(right).map(|(left, right)| [left, right]).collect();
        (Some(Clip { rate, frames }), Vec::new())
    })
}
