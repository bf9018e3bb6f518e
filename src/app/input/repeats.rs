//! Tells a fresh press from one that only repeats the last: a double tap, or a mashed key.

use crate::app::base::prelude::*;

/// Presses of a key that come closer together than this are mashing.
pub(super) const MASH_SECONDS: f64 = 0.3;
/// As long as the systems allow for a double click.
const DOUBLE_TAP_SECONDS: f64 = 0.5;
/// How far a finger strays between the two, in logical pixels.
const DOUBLE_TAP_REACH: f32 = 32.0;

/// A tap that opens or closes a dialog must not go on to answer what then lies under the finger.
#[derive(Default)]
pub(super) struct Taps {
    last: Option<(f64, Pos2)>,
    /// A dialog has come or gone since the last tap that counted.
    pub(super) dialog_changed: bool,
    /// The latest tap is such a second one.
    pub(super) is_stray: bool,
}

impl Taps {
    pub(super) fn add(&mut self, now: f64, at: Pos2) {
        let is_double =
            |(then, there): (f64, Pos2)| now - then < DOUBLE_TAP_SECONDS && at.distance(there) < DOUBLE_TAP_REACH;
        self.is_stray = self.last.replace((now, at)).is_some_and(is_double) && self.dialog_changed;
        self.dialog_changed = self.is_stray;
    }
}
