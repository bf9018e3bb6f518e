//! The queue of presses. Each frame offers one, and the first widget that matches consumes it, so a press never does
//! two things.

use std::collections::VecDeque;

use super::actions::{Action, Rebound, key_title};
use super::repeats::{MASH_SECONDS, Taps};
use crate::app::base::prelude::*;

const MOST_WAITING: usize = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Mouse,
    Touch,
    Pad(Entity),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Signal {
    Key(String),
    Button(GamepadButton),
    Pointer,
}

/// A text field, as passed to the web page's on-screen keyboard.
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a page has such a keyboard"))]
pub(crate) struct TouchField<'a> {
    pub(crate) id: &'a str,
    pub(crate) label: &'a str,
    pub(crate) text: &'a mut String,
    pub(crate) hint: &'a str,
    pub(crate) limit: usize,
    pub(crate) tapped: bool,
}

struct Press {
    signal: Signal,
    device: Device,
    at: f64,
}

#[derive(Resource, Default)]
pub(crate) struct Input {
    /// What the player used last.
    pub(crate) device: Device,
    /// A text field has the keyboard.
    pub(crate) typing: bool,
    /// The web page's callback that opens a phone's keyboard for a text field.
    pub(crate) touch_keyboard: Option<fn(TouchField)>,
    pub(super) taps: Taps,
    offered: Option<Signal>,
    waiting: VecDeque<Press>,
    /// The next frame offers no press, so that a screen opened by this press is up before the next one is handled.
    skips_a_frame: bool,
    rebound: Rebound,
    last: Option<Press>,
    mashing: bool,
    /// A dialog has opened since the last press that was not mashing.
    dialog_is_new: bool,
}

impl Input {
    pub(crate) fn is(&self, action: Action) -> bool {
        self.offered.as_ref().is_some_and(|signal| self.means(signal, action))
    }

    pub(crate) fn take(&mut self, action: Action) -> bool {
        self.is(action) && self.take_any()
    }

    pub(crate) fn take_any(&mut self) -> bool {
        self.offered.take().is_some()
    }

    pub(crate) fn is_confirm(&self) -> bool {
        self.is(Action::Space) || self.is(Action::Enter)
    }

    /// Whether this action's key or button activates the focused widget, if there is one, instead of the action.
    pub(crate) fn goes_to_the_focus(&self, action: Action) -> bool {
        matches!((action, self.device), (Action::Space | Action::Enter, _) | (Action::Roll, Device::Pad(_)))
    }

    pub(crate) fn is_pointer(&self) -> bool {
        self.offered == Some(Signal::Pointer)
    }

    /// Whether the press is of a key or a button that plays a move.
    pub(crate) fn is_move_key(&self) -> bool {
        self.offered.as_ref().is_some_and(|signal| self.plays_a_move(signal))
    }

    /// The name of the key, if this frame's press is one.
    pub(crate) fn key(&self) -> Option<&str> {
        match &self.offered {
            Some(Signal::Key(key)) => Some(key),
            _ => None,
        }
    }

    pub(crate) fn digit(&self) -> Option<u8> {
        self.key()?.parse().ok()
    }

    /// Whether the latest press came very soon after a similar one.
    pub(crate) fn is_mashing(&self) -> bool {
        self.mashing
    }

    /// Exempts the current input from the mashing guard, since a screen reader's click is always deliberate.
    pub(crate) fn forget_mashing(&mut self) {
        self.mashing = false;
    }

    /// Ignores repeated taps and mashed keys until the player pauses, so that they cannot answer the new dialog.
    pub(crate) fn note_dialog_opened(&mut self) {
        (self.taps.dialog_changed, self.dialog_is_new) = (true, true);
    }

    /// Ignores the second half of a double tap, which would hit whatever the dialog covered.
    pub(crate) fn note_dialog_closed(&mut self) {
        (self.taps.dialog_changed, self.dialog_is_new) = (true, false);
    }

    /// Whether the pointer's latest press is the second half of a double tap whose first opened or closed a dialog.
    pub(crate) fn is_stray_tap(&self) -> bool {
        self.taps.is_stray
    }

    /// The shortcut to print on a button: its key, its pad button while a pad is in use, and none on a touch screen.
    pub(crate) fn badge(&self, action: Action) -> Option<Message> {
        match self.device {
            Device::Touch => None,
            Device::Pad(_) => action.button().map(|(_, name)| key_title(name)),
            Device::Keyboard | Device::Mouse => Some(key_title(action.key(&self.rebound))),
        }
    }

    /// Queues a press of Back, on behalf of the browser's Back button.
    #[cfg(target_family = "wasm")]
    pub(crate) fn press_back(&mut self, at: f64) {
        self.push(Signal::Key(Action::Back.key(&self.rebound).into()), self.device, at);
    }

    pub(super) fn has_backlog(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(super) fn push(&mut self, signal: Signal, device: Device, at: f64) {
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(Press { signal, device, at });
        }
    }

    fn means(&self, signal: &Signal, action: Action) -> bool {
        match signal {
            Signal::Key(key) => key == action.key(&self.rebound),
            Signal::Button(button) => action.button().is_some_and(|(own, _)| own == *button),
            Signal::Pointer => false,
        }
    }

    fn plays_a_move(&self, signal: &Signal) -> bool {
        [Action::Space, Action::Enter, Action::Roll, Action::Pass].into_iter().any(|action| self.means(signal, action))
    }

    /// The same key again, or any two presses that can play a move.
    fn repeats_the_last(&self, press: &Press) -> bool {
        let can_move = |signal: &Signal| *signal == Signal::Pointer || self.plays_a_move(signal);
        let is_like = |last: &Press| last.signal == press.signal || (can_move(&last.signal) && can_move(&press.signal));
        self.last.as_ref().is_some_and(|last| is_like(last) && press.at - last.at < MASH_SECONDS)
    }

    fn offer(&mut self, press: Press) {
        self.mashing = self.repeats_the_last(&press);
        self.dialog_is_new &= self.mashing;
        let is_digit = (0..=9).any(|digit| self.means(&press.signal, Action::Digit(digit)));
        let would_answer_unseen = self.dialog_is_new && (is_digit || self.plays_a_move(&press.signal));
        let only_moves_focus =
            [Action::Up, Action::Down, Action::Next].into_iter().any(|step| self.means(&press.signal, step));
        self.offered = (!would_answer_unseen).then(|| press.signal.clone());
        (self.device, self.skips_a_frame) = (press.device, !only_moves_focus);
        self.last = Some(press);
    }
}

pub(super) fn offer_next_press(
    mut input: ResMut<Input>,
    mut clock: ResMut<Clock>,
    preferences: Res<Preferences>,
    screen: Res<State<Screen>>,
) {
    input.rebound.clone_from(&preferences.keys);
    input.offered = None;
    if input.has_backlog() || input.skips_a_frame {
        clock.keep_awake();
    }
    if std::mem::take(&mut input.skips_a_frame) || *screen.get() == Screen::Loading {
        return;
    }
    if let Some(press) = input.waiting.pop_front() {
        input.offer(press);
        clock.note_activity();
    }
}
