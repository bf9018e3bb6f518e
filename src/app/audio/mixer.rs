//! bevy_kira_audio, in an app of its own.
//!
//! Its plugin opens the sound device once, when it is built, and does not expose it. So the only way to open another
//! device is to build another app.

use bevy_kira_audio::AudioPlugin;
use bevy_kira_audio::prelude::{
    Audio, AudioControl, AudioInstance, AudioSource, PlayAudioCommand, PlaybackState, StaticSoundData,
};

use crate::app::base::prelude::*;
use crate::app::base::run_on_one_thread;

pub(super) type Playing = Handle<AudioInstance>;

pub(crate) struct Mixer {
    app: App,
    /// The effects that may still be sounding.
    pub(super) effects: Vec<(Sound, Playing)>,
    pub(super) tune: Option<Tune>,
}

pub(super) struct Tune {
    pub(super) clip: StaticSoundData,
    pub(super) playing: Playing,
    pub(super) volume: f32,
}

impl Mixer {
    /// Opens the system's sound device, if it has one.
    pub(crate) fn open() -> Self {
        let mut app = App::new();
        app.add_plugins((AssetPlugin::default(), AudioPlugin)).finish();
        run_on_one_thread(&mut app);
        Self { app, effects: Vec::new(), tune: None }
    }

    pub(super) fn play(&mut self, clip: &StaticSoundData, adjust: impl FnOnce(&mut PlayAudioCommand)) -> Playing {
        let world = self.app.world_mut();
        let source = world.resource_mut::<Assets<AudioSource>>().add(AudioSource { sound: clip.clone() });
        let mut command = world.resource::<Audio>().play(source);
        adjust(&mut command);
        command.handle()
    }

    pub(super) fn state(&self, playing: &Playing) -> PlaybackState {
        // The channel reports a new sound as stopped until its next update, so the instance is asked first.
        match self.app.world().resource::<Assets<AudioInstance>>().get(playing) {
            Some(instance) => instance.state(),
            None => self.app.world().resource::<Audio>().state(playing),
        }
    }

    pub(super) fn adjust(&mut self, playing: &Playing, adjust: impl FnOnce(&mut AudioInstance)) {
        if let Some(mut instance) = self.app.world_mut().resource_mut::<Assets<AudioInstance>>().get_mut(playing) {
            adjust(&mut instance);
        }
    }

    /// How many sound instances the mixer holds.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn held(&self) -> usize {
        self.app.world().resource::<Assets<AudioInstance>>().len()
    }
}

pub(super) fn run_mixer(mut mixer: NonSendMut<Mixer>) {
    mixer.app.update();
    // bevy_kira_audio would keep every sound that it ever played.
    let mut instances = mixer.app.world_mut().resource_mut::<Assets<AudioInstance>>();
    let stopped = instances.iter().filter(|(_, instance)| instance.state() == PlaybackState::Stopped);
    for id in stopped.map(|(id, _)| id).collect::<Vec<_>>() {
        instances.remove(id);
    }
}
