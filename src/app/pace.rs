//! Time as animations see it, and whether any of them still runs.

use std::sync::atomic::{AtomicBool, Ordering};

use super::prelude::*;
use crate::store::Speed;

/// The first frame after a rest or a hidden tab must not swallow an animation.
const LONGEST_FRAME: f32 = 0.1;
/// Characters fidget for this long after a press or a move, then come to rest.
const FIDGET_SECONDS: f64 = 5.0;
/// A menu's loop is all there is to look at, so it runs for longer.
const MENU_FIDGET_SECONDS: f64 = 60.0;
const FAST: f32 = 2.2;
/// More seconds than any move takes.
const INSTANT: f32 = 1e4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pace>().add_systems(Update, tick.in_set(Beat::Sense));
}

#[derive(Resource, Default)]
pub(super) struct Pace {
    /// Real seconds since the start.
    pub(super) now: f64,
    /// This frame's length for the interface.
    pub(super) real: f32,
    /// This frame's length at the table: scaled by the speed, and nothing under a menu.
    pub(super) game: f32,
    /// Reduced motion: fades take the place of shakes and flights.
    pub(super) calm: bool,
    pub(super) instant: bool,
    woken_at: f64,
    fidgets_for: f64,
    stirred: AtomicBool,
}

impl Pace {
    /// Asks for another frame.
    pub(super) fn stir(&self) {
        self.stirred.store(true, Ordering::Relaxed);
    }

    pub(super) fn is_stirred(&self) -> bool {
        self.stirred.load(Ordering::Relaxed)
    }

    pub(super) fn wake(&mut self) {
        self.woken_at = self.now;
    }

    /// The clock of looping sheets, while they are not at rest.
    pub(super) fn fidget(&self) -> Option<f64> {
        (!self.calm && self.now < self.woken_at + self.fidgets_for).then(|| {
            self.stir();
            self.now
        })
    }

    /// Runs `progress` towards 1 over `seconds` of table time.
    pub(super) fn run(&self, progress: &mut f32, seconds: f32) {
        self.approach(progress, 1.0, seconds);
    }

    /// Moves `value` towards `target`, by 1 in `seconds` of table time.
    pub(super) fn approach(&self, value: &mut f32, target: f32, seconds: f32) {
        if *value != target && self.game > 0.0 {
            let (step, left) = (self.game / seconds, target - *value);
            *value = if left.abs() <= step { target } else { *value + step.copysign(left) };
            self.stir();
        }
    }

    /// Scales a shake, a bounce or an arc away under reduced motion.
    pub(super) fn motion(&self) -> f32 {
        if self.calm { 0.0 } else { 1.0 }
    }
}

pub(super) fn ease(curve: EaseFunction, progress: f32) -> f32 {
    curve.sample_clamped(progress)
}

/// Rises from 0 to 1 and falls back.
pub(super) fn hump(progress: f32) -> f32 {
    (progress.clamp(0.0, 1.0) * std::f32::consts::PI).sin().max(0.0)
}

/// A fixed number from -1 to 1 for each `seed` and `n`, to keep things from looking lined up.
pub(super) fn jitter(seed: usize, n: u64) -> f32 {
    (crate::rules::scramble(seed as u64, n) >> 40) as f32 / (1 << 23) as f32 - 1.0
}

pub(super) fn tick(
    mut pace: ResMut<Pace>,
    time: Res<Time<Real>>,
    storage: Res<Storage>,
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
) {
    let settings = storage.settings();
    pace.now = time.elapsed_secs_f64();
    let rested = !std::mem::take(pace.stirred.get_mut());
    pace.real = time.delta_secs().min(if rested { 1.0 / 60.0 } else { LONGEST_FRAME });
    pace.fidgets_for = if matches!(screen.get(), Screen::Setup(_)) { MENU_FIDGET_SECONDS } else { FIDGET_SECONDS };
    pace.calm = settings.reduced_motion;
    pace.instant = settings.speed == Speed::Instant;
    pace.game = match settings.speed {
        _ if *menu.get() != Menu::None => 0.0,
        Speed::Normal => pace.real,
        Speed::Fast => pace.real * FAST,
        Speed::Instant => INSTANT,
    };
}
