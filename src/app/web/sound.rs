//! Sound on a page, whose one thread must not stop to decode and which may not be allowed to play yet.

use std::io::Cursor;

use bevy_kira_audio::prelude::{Frame, StaticSoundData};
use js_sys::{Array, Float32Array};

use super::page;
use crate::app::prelude::{App, Beat, IntoScheduleConfigs, ResMut, Sounds, Update};

const SAMPLE_RATE: u32 = 44_100;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, drop_unheard_sounds.after(Beat::Pieces).before(Beat::Finish));
}

/// A mixer that is not running would save them up, and play them all at once.
fn drop_unheard_sounds(mut sounds: ResMut<Sounds>) {
    if !page::is_audible() {
        *sounds = Sounds::default();
    }
}

/// The browser decodes what it can. Older Safari has no Ogg Vorbis, so that falls to the mixer.
pub(in crate::app) async fn decode_sound(file: Vec<u8>) -> Option<StaticSoundData> {
    if file.is_empty() {
        return None;
    }
    let Ok(channels) = page::decode_sound(&file, SAMPLE_RATE).await else {
        return StaticSoundData::from_cursor(Cursor::new(file)).ok();
    };
    let [left, right] = [0, 1].map(|side| Float32Array::from(Array::from(&channels).get(side)).to_vec());
    let frames = left.into_iter().zip(right).map(|(left, right)| Frame::new(left, right)).collect();
    Some(StaticSoundData { sample_rate: SAMPLE_RATE, frames, settings: Default::default(), slice: None })
}
