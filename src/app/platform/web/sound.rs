//! Sound on a page, whose one thread must not stop to decode and which may not be allowed to play yet.

use std::sync::Arc;

use js_sys::{Array, Float32Array};

use super::page;
use crate::app::audio::{Decoder, Decoding, Sounds};
use crate::app::base::prelude::*;
use pips_packs::{Clip, Pack};

const SAMPLE_RATE: u32 = 44_100;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Decoder(decode));
    app.add_systems(Update, drop_unheard_sounds.in_set(AppSystems::WritePlatform));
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
        let Ok(channels) = page::decode_sound(&file, SAMPLE_RATE).await else { return pack.sound(sound, take) };
        let [left, right] = [0, 1].map(|side| Float32Array::from(Array::from(&channels).get(side)).to_vec());
        let frames = left.into_iter().zip(right).map(|(left, right)| [left, right]).collect();
        (Some(Clip { rate: SAMPLE_RATE, frames }), Vec::new())
    })
}
