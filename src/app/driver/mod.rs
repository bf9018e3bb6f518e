//! Drives the real app without a window, as a player and a screen reader would. For the tests and benchmarks.

mod inputs;
mod painted;
mod readings;

use std::ffi::OsString;
use std::time::Duration;

use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowResolution};

pub use self::readings::Widget;
use super::audio::Mixer;
use super::base::prelude::*;
use super::pack::{LongestSide, Pictures};
use super::platform::{add_game, take_dropped_files};
use super::turns::Performance;
use super::ui::Egui;

/// The app, a frame at a time. Its clock moves only with its frames.
pub struct Driver {
    app: App,
    window: Entity,
    frame: Duration,
}

impl Driver {
    /// Starts with a command line such as `play skunk --data-dir DIR`, and runs to the first screen.
    ///
    /// # Panics
    /// If the command line opens no window.
    pub fn start(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self::start_with(arguments, None)
    }

    /// Starts likewise, and plays to the system's sound device.
    pub fn start_aloud(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self::start_with(arguments, Some(Mixer::open()))
    }

    fn start_with(arguments: impl IntoIterator<Item = impl Into<OsString>>, mixer: Option<Mixer>) -> Self {
        let launch = crate::cli::parse_launch(arguments.into_iter().map(Into::into)).expect("a window's command line");
        let (width, height) = launch.size.unwrap_or((1280, 720));
        let window = Window { resolution: WindowResolution::new(width, height), ..default() };
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, bevy::input::InputPlugin, bevy::state::app::StatesPlugin));
        app.add_plugins((TransformPlugin, AssetPlugin::default()));
        app.add_plugins((WindowPlugin { primary_window: Some(window), ..default() }, bevy::a11y::AccessibilityPlugin));
        app.init_asset::<Image>().init_asset::<TextureAtlasLayout>().init_asset::<Shader>();
        app.init_resource::<ClearColor>();
        if let Some(mixer) = mixer {
            app.insert_non_send(mixer);
        }
        app.add_systems(Update, take_dropped_files.in_set(AppSystems::ReadPlatform));
        app.add_systems(Update, inputs::take_copies.in_set(AppSystems::WritePlatform));
        add_game(&mut app, launch, Vec::new());
        app.add_plugins(painted::plugin).finish();
        let window =
            app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>().single(app.world()).expect("a window");
        let mut driver = Self { app, window, frame: Duration::ZERO };
        driver.set_frame_rate(30.0);
        driver.step();
        driver.app.world().resource::<Egui>().enable_accesskit();
        driver.until("the first screen", |driver| driver.screen() != "Loading");
        driver.wait(0.1);
        driver
    }

    /// Sets how much time each frame takes.
    pub fn set_frame_rate(&mut self, frames_a_second: f64) {
        self.frame = Duration::from_secs_f64(frames_a_second.recip());
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(self.frame));
    }

    /// Decodes pictures and gives sprites their textures from now on, as if there were a graphics card.
    pub fn load_pictures(&mut self) {
        self.app.insert_resource(LongestSide(8192));
        self.step();
        self.until("the pictures", |driver| !driver.app.world().resource::<Pictures>().is_loading());
    }

    /// How many pairs of systems touch the same data in a frame, with nothing to say which goes first.
    pub fn unordered_systems(&mut self) -> usize {
        self.app.world_mut().schedule_scope(Update, |_, schedule| schedule.graph().conflicting_systems().len())
    }

    /// Runs one frame. Dice stay in the air until their move is saved, so it waits for that: otherwise the number of
    /// frames that a throw takes would depend on the disk.
    pub fn step(&mut self) {
        self.app.update();
        let world = self.app.world_mut();
        let ticket = world.query::<&Performance>().iter(world).find_map(Performance::awaited_save);
        ticket.into_iter().for_each(|ticket| world.resource_mut::<Storage>().wait_until_settled(ticket));
    }

    /// Runs frames for this long on the app's clock.
    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds / self.frame.as_secs_f64()).ceil() as u32).for_each(|_| self.step());
    }

    /// Runs frames until `done`, leaving time for the app's threads.
    ///
    /// # Panics
    /// If that takes a great many frames.
    pub fn until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) {
        for frame in 0..20_000 {
            if done(self) {
                return;
            }
            self.step();
            if frame > 200 {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
        panic!("gave up waiting for {what}, in {} {}: {:?}", self.screen(), self.phase(), self.texts());
    }

    /// Closes the window.
    pub fn close(mut self) {
        self.app.world_mut().write_message(AppExit::Success);
        self.step();
    }
}
