//! The clock for animations. It also tracks whether any of them needs another frame.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui;

use super::preferences::Preferences;
use super::schedule::AppSystems;
use super::states::{Menu, Screen};
use pips_store::Speed;

/// Caps a frame's delta, so that the first frame after a sleep or a hidden tab does not skip an animation.
const LONGEST_FRAME: f32 = 0.1;
/// Characters go on moving for this long after a press or a move, then come to rest.
const IDLE_SECONDS: f64 = 5.0;
/// On a set-up screen the idle animation is the only thing that moves, so it runs for longer.
const MENU_IDLE_SECONDS: f64 = 60.0;
const FAST: f32 = 2.2;
/// More seconds than any move takes.
const INSTANT: f32 = 1e4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>().add_systems(Update, tick.in_set(AppSystems::Tick));
}

#[derive(Resource, Default)]
pub(crate) struct Clock {
    /// Real seconds since the start.
    pub(crate) now: f64,
    /// Seconds since the last frame, for the interface.
    pub(crate) delta: f32,
    /// Seconds since the last frame, for the table: scaled by the speed setting, and zero while a menu is open.
    pub(crate) table_delta: f32,
    /// Fades take the place of shakes and flights.
    pub(crate) reduced_motion: bool,
    pub(crate) instant: bool,
    /// From 0 to 1: how much of the table's speed is taken away in the next frame, for a deciding moment.
    pub(crate) slowness: f32,
    last_activity: f64,
    idle_seconds: f64,
    kept_awake: AtomicBool,
}

impl Clock {
    /// An app that has just come to rest still wakes this often, to notice that a toast or a picture has expired.
    pub(crate) const SLEEP: Duration = Duration::from_millis(500);

    /// Asks for another frame.
    pub(crate) fn keep_awake(&self) {
        self.kept_awake.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_kept_awake(&self) -> bool {
        self.kept_awake.load(Ordering::Relaxed)
    }

    /// Restarts the idle animations. Call it on a press or a move.
    pub(crate) fn note_activity(&mut self) {
        self.last_activity = self.now;
    }

    /// The time for looping sprite sheets, or `None` once the idle animations have stopped.
    pub(crate) fn idle_loop(&self) -> Option<f64> {
        (!self.reduced_motion && self.now < self.last_activity + self.idle_seconds).then(|| {
            self.keep_awake();
            self.now
        })
    }

    /// The time for a loop that explains something. It runs under reduced motion too, and for longer
    /// than an idle animation.
    pub(crate) fn teaching_loop(&self) -> Option<f64> {
        (self.now < self.last_activity + MENU_IDLE_SECONDS).then(|| {
            self.keep_awake();
            self.now
        })
    }

    /// The strength of idle motion. It falls from 1 to 0 in the last second before the idle animations stop.
    pub(crate) fn liveliness(&self) -> f32 {
        (self.last_activity + self.idle_seconds - self.now).clamp(0.0, 1.0) as f32
    }

    /// Runs `progress` towards 1 over `seconds` of table time.
    pub(crate) fn run(&self, progress: &mut f32, seconds: f32) {
        self.approach(progress, 1.0, seconds);
    }

    /// Moves `value` towards `target`, by 1 in `seconds` of table time.
    pub(crate) fn approach(&self, value: &mut f32, target: f32, seconds: f32) {
        if *value != target && self.table_delta > 0.0 {
            let (step, left) = (self.table_delta / seconds, target - *value);
            *value = if left.abs() <= step { target } else { *value + step.copysign(left) };
            self.keep_awake();
        }
    }

    /// Moves `value` towards `target` ever more slowly, most of the way in `seconds` of table time.
    pub(crate) fn follow(&self, value: &mut egui::Vec2, target: egui::Vec2, seconds: f32) {
        if *value != target && self.table_delta > 0.0 {
            let left = (target - *value) * (-3.0 * self.table_delta / seconds).exp();
            *value = if left.length() < 0.005 || self.reduced_motion { target } else { target - left };
            self.keep_awake();
        }
    }

    /// A factor for shakes, bounces and arcs: 0 under reduced motion, and otherwise 1.
    pub(crate) fn motion(&self) -> f32 {
        if self.reduced_motion { 0.0 } else { 1.0 }
    }
}

fn tick(
    mut clock: ResMut<Clock>,
    time: Res<Time<Real>>,
    preferences: Res<Preferences>,
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
) {
    clock.now = time.elapsed_secs_f64();
    let has_rested = !std::mem::take(clock.kept_awake.get_mut());
    clock.delta = time.delta_secs().min(if has_rested { 1.0 / 60.0 } else { LONGEST_FRAME });
    clock.idle_seconds = if matches!(screen.get(), Screen::Setup(_)) { MENU_IDLE_SECONDS } else { IDLE_SECONDS };
    clock.reduced_motion = preferences.reduced_motion;
    clock.instant = preferences.speed == Speed::Instant;
    let delta = clock.delta * (1.0 - std::mem::take(&mut clock.slowness));
    clock.table_delta = match preferences.speed {
        _ if *menu.get() != Menu::None => 0.0,
        Speed::Normal => delta,
        Speed::Fast => delta * FAST,
        Speed::Instant => INSTANT,
    };
}
