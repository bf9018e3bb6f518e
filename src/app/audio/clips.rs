//! The pack's sounds, decoded.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::tasks::futures::check_ready;
use bevy::tasks::{BoxedFuture, IoTaskPool, Task};
use bevy_kira_audio::prelude::{Frame, StaticSoundData};

use super::music::Music;
use crate::app::base::prelude::*;
use crate::app::pack::{ActivePack, Pictures};
use pips_packs::{Clip, Pack, Problem, Slot};

pub(crate) type Decoding = BoxedFuture<'static, (Option<Clip>, Vec<Problem>)>;

/// The function that decodes a sound. The web build replaces it with the browser's faster decoder.
#[derive(Resource)]
pub(crate) struct Decoder(pub(crate) fn(Arc<Pack>, Sound, usize) -> Decoding);

impl Default for Decoder {
    fn default() -> Self {
        Self(|pack, sound, take| Box::pin(async move { pack.sound(sound, take) }))
    }
}

#[derive(Resource, Default)]
pub(super) struct Clips {
    /// Each sound's takes (alternative recordings). The list is empty if no pack has the sound.
    ready: BTreeMap<Sound, Vec<StaticSoundData>>,
    decoding: Option<Task<(Sound, Vec<StaticSoundData>, Vec<Problem>)>>,
}

impl Clips {
    /// `take` is taken modulo the number of takes.
    pub(super) fn get(&self, sound: Sound, take: usize) -> Option<&StaticSoundData> {
        let takes = self.ready.get(&sound)?;
        takes.get(take.checked_rem(takes.len())?)
    }
}

/// Decodes one clip at a time, after the pictures. Only the tune in use is kept: each takes megabytes.
pub(super) fn decode_clips(
    mut clips: ResMut<Clips>,
    mut toasts: ResMut<Toasts>,
    pack: Res<ActivePack>,
    decoder: Res<Decoder>,
    pictures: Res<Pictures>,
    (screen, music): (Res<State<Screen>>, Res<Music>),
    clock: Res<Clock>,
) {
    if pack.is_changed() {
        *clips = Clips::default();
    }
    if let Some((sound, clip, problems)) = clips.decoding.as_mut().and_then(check_ready) {
        toasts.report(&problems);
        clips.ready.insert(sound, clip);
        clips.decoding = None;
    }
    let tune = pack.nearest_sound(&music.tunes);
    let wanted = |sound: Sound| !sound.is_music() || Some(sound) == tune;
    clips.ready.retain(|&sound, _| wanted(sound));
    let Some(&next) = Sound::all().iter().find(|&&sound| wanted(sound) && !clips.ready.contains_key(&sound)) else {
        return;
    };
    clock.keep_awake();
    if clips.decoding.is_none() && !pictures.is_loading() && *screen.get() != Screen::Loading {
        let count = if next.is_music() { 1 } else { pack.count_takes(next) };
        let decodings: Vec<Decoding> = (0..count).map(|take| decoder.0(Arc::clone(&pack), next, take)).collect();
        clips.decoding = Some(IoTaskPool::get().spawn(async move {
            let (mut takes, mut problems) = (Vec::new(), Vec::new());
            for decoding in decodings {
                let (samples, its_problems) = decoding.await;
                takes.extend(samples.map(clip));
                problems.extend(its_problems);
            }
            (next, takes, problems)
        }));
    }
}

fn clip(samples: Clip) -> StaticSoundData {
    let frames = samples.frames.iter().map(|&[left, right]| Frame::new(left, right)).collect();
    StaticSoundData { sample_rate: samples.rate, frames, settings: default(), slice: None }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pips_packs::Library;

    #[test]
    fn no_shipped_sound_clips_or_is_lost_beside_the_others() {
        let library = Library::new(None);
        for pack in library.list().iter().map(|listing| library.open(&listing.id)) {
            let takes = |&sound: &Sound| (0..pack.count_takes(sound).max(1)).map(move |take| (sound, take));
            for (sound, take) in Sound::all().iter().flat_map(takes) {
                let clip = clip(pack.sound(sound, take).0.unwrap());
                let peak = clip.frames.iter().map(|frame| frame.left.abs().max(frame.right.abs())).fold(0.0, f32::max);
                assert!((0.03..0.95).contains(&peak), "{}: {sound:?} peaks at {peak}", pack.id());
            }
        }
    }
}
