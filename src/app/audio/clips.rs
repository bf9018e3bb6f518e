//! The pack's sounds, decoded.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::tasks::futures::check_ready;
use bevy::tasks::{BoxedFuture, IoTaskPool, Task};
use bevy_kira_audio::prelude::{Frame, StaticSoundData};

use crate::app::base::prelude::*;
use crate::app::pack::{ActivePack, Pictures};
use crate::packs::{Clip, Pack, Problem, Slot};

pub(crate) type Decoding = BoxedFuture<'static, (Option<Clip>, Vec<Problem>)>;

/// How a sound is decoded. A page has a quicker way than the pack's own.
#[derive(Resource)]
pub(crate) struct Decoder(pub(crate) fn(Arc<Pack>, Sound) -> Decoding);

impl Default for Decoder {
    fn default() -> Self {
        Self(|pack, sound| Box::pin(async move { pack.sound(sound) }))
    }
}

#[derive(Resource, Default)]
pub(super) struct Clips {
    /// `None` is a sound that no pack has.
    ready: BTreeMap<Sound, Option<StaticSoundData>>,
    decoding: Option<Task<(Sound, Option<StaticSoundData>, Vec<Problem>)>>,
}

impl Clips {
    pub(super) fn get(&self, sound: Sound) -> Option<&StaticSoundData> {
        self.ready.get(&sound)?.as_ref()
    }
}

pub(super) fn music_for(screen: Screen) -> Sound {
    if screen == Screen::Table { Sound::MusicTable } else { Sound::MusicLauncher }
}

/// Decodes one clip at a time, after the pictures. Only the tune in use is kept: each takes megabytes.
pub(super) fn decode_clips(
    mut clips: ResMut<Clips>,
    mut toasts: ResMut<Toasts>,
    pack: Res<ActivePack>,
    decoder: Res<Decoder>,
    pictures: Res<Pictures>,
    screen: Res<State<Screen>>,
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
    let is_music = |sound| matches!(sound, Sound::MusicLauncher | Sound::MusicTable);
    let wanted = |sound: Sound| !is_music(sound) || sound == music_for(*screen.get());
    clips.ready.retain(|&sound, _| wanted(sound));
    let Some(&next) = Sound::ALL.iter().find(|&&sound| wanted(sound) && !clips.ready.contains_key(&sound)) else {
        return;
    };
    clock.keep_awake();
    if clips.decoding.is_none() && !pictures.is_loading() && *screen.get() != Screen::Loading {
        let decoding = decoder.0(Arc::clone(&pack), next);
        clips.decoding = Some(IoTaskPool::get().spawn(async move {
            let (samples, problems) = decoding.await;
            (next, samples.map(clip), problems)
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
    use crate::packs::Library;

    #[test]
    fn no_shipped_sound_clips_or_is_lost_beside_the_others() {
        let library = Library::new(None);
        for pack in library.list().iter().map(|listing| library.open(&listing.id)) {
            for &sound in Sound::ALL {
                let clip = clip(pack.sound(sound).0.unwrap());
                let peak = clip.frames.iter().map(|frame| frame.left.abs().max(frame.right.abs())).fold(0.0, f32::max);
                assert!((0.03..0.95).contains(&peak), "{}: {sound:?} peaks at {peak}", pack.id());
            }
        }
    }
}
