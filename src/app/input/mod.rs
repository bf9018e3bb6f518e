//! Keyboard, mouse, touch and pad, as one stream of presses.
//!
//! A frame offers one press, and the first widget to recognise it takes it. So a press does one thing.

mod actions;
mod devices;
#[cfg(not(target_family = "wasm"))]
mod pad_waker;

use std::collections::VecDeque;

pub(super) use actions::{Action, BINDINGS};

use super::prelude::*;

/// Presses that come closer together than this are mashing.
const MASH_SECONDS: f64 = 0.3;
const MOST_WAITING: usize = 64;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Input>();
    let read = (devices::read_pointer, devices::read_keyboard, devices::read_pads, offer_next_press);
    app.add_systems(Update, read.chain().in_set(Beat::Sense).after(super::pace::tick));
    #[cfg(not(target_family = "wasm"))]
    app.add_systems(Startup, pad_waker::listen.run_if(resource_exists::<bevy::winit::EventLoopProxyWrapper>));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Device {
    #[default]
    Keyboard,
    Mouse,
    Touch,
    Pad(Entity),
}

#[derive(Clone, Debug, PartialEq)]
enum Signal {
    Key(String),
    Button(GamepadButton),
    Pointer,
}

struct Press {
    signal: Signal,
    device: Device,
    at: f64,
}

#[derive(Resource, Default)]
pub(super) struct Input {
    /// What the player used last.
    pub(super) device: Device,
    /// A text field has the keyboard.
    pub(super) typing: bool,
    offered: Option<Signal>,
    waiting: VecDeque<Press>,
    just_offered: bool,
    rebound: actions::Rebound,
    /// The last press, and whether it was of a kind that makes a move.
    last: Option<(Press, bool)>,
    mashing: bool,
}

impl Input {
    pub(super) fn is(&self, action: Action) -> bool {
        match &self.offered {
            Some(Signal::Key(key)) => key == action.key(&self.rebound),
            Some(Signal::Button(button)) => action.button().is_some_and(|(own, _)| own == *button),
            _ => false,
        }
    }

    pub(super) fn take(&mut self, action: Action) -> bool {
        self.is(action) && self.take_any()
    }

    pub(super) fn take_any(&mut self) -> bool {
        self.offered.take().is_some()
    }

    pub(super) fn is_confirm(&self) -> bool {
        self.is(Action::Space) || self.is(Action::Enter)
    }

    /// Whether this action's key or button chooses whatever has the focus instead.
    pub(super) fn goes_to_the_focus(&self, action: Action) -> bool {
        matches!((action, self.device), (Action::Space | Action::Enter, _) | (Action::Roll, Device::Pad(_)))
    }

    pub(super) fn is_pointer(&self) -> bool {
        self.offered == Some(Signal::Pointer)
    }

    /// Whether the press is one that plays a move.
    pub(super) fn is_eager(&self) -> bool {
        self.is_confirm() || self.is(Action::Roll) || self.is(Action::Pass)
    }

    /// The name of the key on offer.
    pub(super) fn key(&self) -> Option<&str> {
        match &self.offered {
            Some(Signal::Key(key)) => Some(key),
            _ => None,
        }
    }

    pub(super) fn digit(&self) -> Option<u8> {
        self.key()?.parse().ok()
    }

    /// Whether the latest press followed hard on the one before.
    pub(super) fn is_mashing(&self) -> bool {
        self.mashing
    }

    /// A screen reader's click is never a slip of the finger.
    pub(super) fn forget_mashing(&mut self) {
        self.mashing = false;
    }

    /// What to print on a button: its key, its pad button while a pad is in use, and nothing under a finger.
    pub(super) fn badge(&self, action: Action) -> Option<&str> {
        match self.device {
            Device::Touch => None,
            Device::Pad(_) => action.button().map(|(_, name)| name),
            Device::Keyboard | Device::Mouse => Some(action.key(&self.rebound)),
        }
    }

    pub(super) fn is_drained(&self) -> bool {
        self.waiting.is_empty() && !self.just_offered
    }

    fn push(&mut self, signal: Signal, device: Device, at: f64) {
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(Press { signal, device, at });
        }
    }
}

fn offer_next_press(
    mut input: ResMut<Input>,
    mut pace: ResMut<Pace>,
    storage: Res<Storage>,
    screen: Res<State<Screen>>,
) {
    input.rebound.clone_from(&storage.settings().keys);
    input.offered = None;
    if !input.is_drained() {
        pace.stir();
    }
    // A frame passes between presses, so that each meets the screen that the last one opened.
    if std::mem::take(&mut input.just_offered) || *screen.get() == Screen::Loading {
        return;
    }
    let Some(press) = input.waiting.pop_front() else { return };
    (input.offered, input.device, input.just_offered) = (Some(press.signal.clone()), press.device, true);
    let acts = input.is_eager() || input.is_pointer();
    let is_like = |(last, acted): &(Press, bool)| (acts && *acted) || last.signal == press.signal;
    input.mashing = input.last.take().filter(is_like).is_some_and(|(last, _)| press.at - last.at < MASH_SECONDS);
    input.last = Some((press, acts));
    input.just_offered &= ![Action::Up, Action::Down, Action::Next].into_iter().any(|step| input.is(step));
    pace.stir();
    pace.wake();
}
