//! Sounds and music, played from the pack through bevy_kira_audio.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use bevy_kira_audio::prelude::{
    Audio, AudioControl, AudioInstance, AudioSource, AudioTween, Decibels, PlaybackState, StaticSoundData,
};
use web_time::Duration;

use super::pace::jitter;
use super::prelude::*;
use super::stage::Art;
use super::wardrobe::Worn;
#[cfg(target_family = "wasm")]
use super::web::decode_sound;
use crate::packs::{Problem, Slot};

const MUSIC_FADE: Duration = Duration::from_millis(700);
/// How far the pitch of a repeated sound wanders.
const VARIETY: f32 = 0.04;
/// At instant speed, more of one sound than this would pile up and clip.
const MOST_AT_ONCE: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sounds>().init_resource::<Clips>();
    let with_a_device = (decode_clips, play_effects, play_music, drop_stopped).chain().run_if(resource_exists::<Audio>);
    app.add_systems(Update, (with_a_device, forget_sounds).chain().in_set(Beat::Finish));
}

/// What is to be heard in this frame, each with its pitch.
#[derive(Resource, Default)]
pub(super) struct Sounds(BTreeMap<Sound, f32>);

impl Sounds {
    pub(super) fn play(&mut self, sound: Sound) {
        self.play_pitched(sound, 1.0);
    }

    pub(super) fn play_pitched(&mut self, sound: Sound, pitch: f32) {
        self.0.insert(sound, pitch);
    }
}

type Decoded = (Sound, Option<StaticSoundData>, Vec<Problem>);

#[derive(Resource, Default)]
struct Clips {
    /// `None` is a sound that no pack has.
    ready: BTreeMap<Sound, Option<Handle<AudioSource>>>,
    decoding: Option<Task<Decoded>>,
}

fn music_for(screen: Screen) -> Sound {
    if screen == Screen::Table { Sound::MusicTable } else { Sound::MusicLauncher }
}

fn is_music(sound: Sound) -> bool {
    matches!(sound, Sound::MusicLauncher | Sound::MusicTable)
}

fn decibels(volume: f32) -> Decibels {
    // Squared, because the ear hears a slider's lower half as much too loud otherwise.
    Decibels((40.0 * volume.log10()).max(Decibels::SILENCE.0))
}

/// Decodes one clip at a time, after the pictures. Only the tune in use is kept: each takes megabytes.
fn decode_clips(
    mut clips: ResMut<Clips>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut toasts: ResMut<Toasts>,
    worn: Res<Worn>,
    art: Res<Art>,
    screen: Res<State<Screen>>,
    pace: Res<Pace>,
) {
    if worn.is_changed() {
        *clips = Clips::default();
    }
    if let Some((sound, data, problems)) = clips.decoding.as_mut().and_then(check_ready) {
        toasts.report(&problems);
        clips.ready.insert(sound, data.map(|sound| sources.add(AudioSource { sound })));
        clips.decoding = None;
    }
    let wanted = |sound: Sound| !is_music(sound) || sound == music_for(*screen.get());
    clips.ready.retain(|&sound, _| wanted(sound));
    let Some(&next) = Sound::ALL.iter().find(|&&sound| wanted(sound) && !clips.ready.contains_key(&sound)) else {
        return;
    };
    pace.stir();
    if clips.decoding.is_none() && !art.is_loading() && *screen.get() != Screen::Loading {
        let pack = Arc::clone(&worn);
        clips.decoding = Some(IoTaskPool::get().spawn(async move {
            let (bytes, problems) = pack.sound(next);
            (next, decode_sound(bytes).await, problems)
        }));
    }
}

#[cfg(not(target_family = "wasm"))]
async fn decode_sound(file: Vec<u8>) -> Option<StaticSoundData> {
    StaticSoundData::from_cursor(std::io::Cursor::new(file)).ok()
}

/// Without a sound device nothing ever leaves the queue, so nothing more may join it.
fn is_stuck(audio: &Audio, latest: Option<&Handle<AudioInstance>>) -> bool {
    latest.is_some_and(|latest| audio.state(latest) == PlaybackState::Queued)
}

fn play_effects(
    sounds: Res<Sounds>,
    clips: Res<Clips>,
    audio: Res<Audio>,
    storage: Res<Storage>,
    mut instances: ResMut<Assets<AudioInstance>>,
    mut playing: Local<Vec<(Sound, Handle<AudioInstance>)>>,
    mut played: Local<u64>,
) {
    if is_stuck(&audio, playing.last().map(|(_, handle)| handle)) {
        return;
    }
    playing.retain(|(_, handle)| audio.state(handle) != PlaybackState::Stopped);
    let settings = storage.settings();
    if settings.muted {
        for (_, handle) in playing.drain(..) {
            if let Some(mut instance) = instances.get_mut(&handle) {
                instance.stop(AudioTween::default());
            }
        }
        return;
    }
    for (sound, &pitch) in &sounds.0 {
        let Some(Some(clip)) = clips.ready.get(sound) else { continue };
        if playing.iter().filter(|(other, _)| other == sound).count() >= MOST_AT_ONCE {
            continue;
        }
        *played += 1;
        let repeats = matches!(sound, Sound::Throw | Sound::Land | Sound::Bean | Sound::Lift | Sound::Sweep);
        let pitch = pitch * (1.0 + if repeats { VARIETY * jitter(0, *played) } else { 0.0 });
        let volume = decibels(settings.effects_volume);
        playing.push((*sound, audio.play(clip.clone()).with_volume(volume).with_playback_rate(pitch.into()).handle()));
    }
}

struct Tune {
    clip: AssetId<AudioSource>,
    instance: Handle<AudioInstance>,
    volume: f32,
}

fn play_music(
    clips: Res<Clips>,
    audio: Res<Audio>,
    storage: Res<Storage>,
    screen: Res<State<Screen>>,
    mut instances: ResMut<Assets<AudioInstance>>,
    mut tune: Local<Option<Tune>>,
) {
    if is_stuck(&audio, tune.as_ref().map(|tune| &tune.instance)) {
        return;
    }
    let (muted, volume) = (storage.settings().muted, storage.settings().music_volume);
    let wanted = clips.ready.get(&music_for(*screen.get())).and_then(Option::as_ref).filter(|_| !muted && volume > 0.0);
    if let Some(current) = tune.as_mut() {
        let stays = wanted.is_some_and(|clip| clip.id() == current.clip);
        if stays && current.volume == volume {
            return;
        }
        if let Some(mut instance) = instances.get_mut(&current.instance) {
            match (stays, muted) {
                (true, _) => instance.set_decibels(decibels(volume), AudioTween::default()),
                (_, true) => instance.stop(AudioTween::default()),
                _ => instance.stop(AudioTween::linear(MUSIC_FADE)),
            }
        }
        current.volume = volume;
        if stays {
            return;
        }
    }
    *tune = wanted.map(|clip| {
        let fade = AudioTween::linear(MUSIC_FADE);
        let instance = audio.play(clip.clone()).looped().with_volume(decibels(volume)).fade_in(fade).handle();
        Tune { clip: clip.id(), instance, volume }
    });
}

/// bevy_kira_audio would keep every sound that it ever played.
fn drop_stopped(mut instances: ResMut<Assets<AudioInstance>>) {
    let stopped = instances.iter().filter(|(_, instance)| instance.state() == PlaybackState::Stopped);
    for id in stopped.map(|(id, _)| id).collect::<Vec<_>>() {
        instances.remove(id);
    }
}

fn forget_sounds(mut sounds: ResMut<Sounds>) {
    sounds.0.clear();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::packs::Shelf;

    #[test]
    fn no_shipped_sound_clips_or_is_lost_beside_the_others() {
        let shelf = Shelf::new(None);
        for pack in shelf.list().iter().map(|listing| shelf.open(&listing.id)) {
            for &sound in Sound::ALL {
                let clip = futures_lite::future::block_on(decode_sound(pack.sound(sound).0)).unwrap();
                let peak = clip.frames.iter().map(|frame| frame.left.abs().max(frame.right.abs())).fold(0.0, f32::max);
                assert!((0.03..0.95).contains(&peak), "{}: {sound:?} peaks at {peak}", pack.id());
            }
        }
    }
}
