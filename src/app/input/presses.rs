//! The stream of presses. A frame offers one, and the first widget to recognise it takes it, so a press does one thing.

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

/// A text field, as a keyboard outside the game sees it.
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
    /// A page's way to bring up a phone's keyboard for a text field.
    pub(crate) touch_keyboard: Option<fn(TouchField)>,
    pub(super) taps: Taps,
    offered: Option<Signal>,
    waiting: VecDeque<Press>,
    /// The next frame offers nothing, so that the next press meets the screen that this one opened.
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

    /// Whether this action's key or button chooses whatever has the focus instead.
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

    /// The name of the key on offer.
    pub(crate) fn key(&self) -> Option<&str> {
        match &self.offered {
            Some(Signal::Key(key)) => Some(key),
            _ => None,
        }
    }

    pub(crate) fn digit(&self) -> Option<u8> {
        self.key()?.parse().ok()
    }

    /// Whether the latest press followed hard on one like it.
    pub(crate) fn is_mashing(&self) -> bool {
        self.mashing
    }

    /// A screen reader's click is never a slip of the finger.
    pub(crate) fn forget_mashing(&mut self) {
        self.mashing = false;
    }

    /// From now until the player pauses, taps on the same spot and mashed keys answer nothing.
    pub(crate) fn note_dialog_opened(&mut self) {
        (self.taps.dialog_changed, self.dialog_is_new) = (true, true);
    }

    /// Likewise for taps, which would fall through to what it covered.
    pub(crate) fn note_dialog_closed(&mut self) {
        (self.taps.dialog_changed, self.dialog_is_new) = (true, false);
    }

    /// Whether the pointer's latest press is the second half of a double tap whose first opened or closed a dialog.
    pub(crate) fn is_stray_tap(&self) -> bool {
        self.taps.is_stray
    }

    /// What to print on a button: its key, its pad button while a pad is in use, and nothing under a finger.
    pub(crate) fn badge(&self, action: Action) -> Option<String> {
        match self.device {
            Device::Touch => None,
            Device::Pad(_) => action.button().map(|(_, name)| key_title(name)),
            Device::Keyboard | Device::Mouse => Some(key_title(action.key(&self.rebound))),
        }
    }

    /// For a browser's Back.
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
