//! Tells a fresh press from one that only repeats the last: a double tap, or a mashed key.

use crate::app::base::prelude::*;

/// Presses of a key that come closer together than this are mashing.
pub(super) const MASH_SECONDS: f64 = 0.3;
/// The usual time limit of operating systems for a double click.
const DOUBLE_TAP_SECONDS: f64 = 0.5;
/// The greatest distance between the taps of a double tap, in logical pixels.
const DOUBLE_TAP_REACH: f32 = 32.0;

/// Detects double taps. If the first tap opens or closes a dialog, the second must not hit what is now under it.
#[derive(Default)]
pub(super) struct Taps {
    last: Option<(f64, Pos2)>,
    /// A dialog has opened or closed since the last tap that was accepted.
    pub(super) dialog_changed: bool,
    /// The latest tap is the second half of such a double tap, and is ignored.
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
