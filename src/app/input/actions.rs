//! The input actions, and the key and pad button that each is bound to.

use std::collections::BTreeMap;

use crate::app::base::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Up,
    Down,
    Left,
    Right,
    Next,
    Previous,
    Space,
    Enter,
    Back,
    Pause,
    Digit(u8),
    /// A fixed letter key, for a screen that uses none of the rebindable actions.
    Letter(&'static str),
    Roll,
    Pass,
    Fast,
    Help,
    Sound,
    Speed,
    Hint,
    Chances,
    Undo,
    Redo,
    Fullscreen,
}

/// An action whose key the player may change.
pub(crate) struct Binding {
    pub(crate) action: Action,
    /// Its name in the settings file.
    pub(crate) name: &'static str,
    default: &'static str,
}

const fn binding(action: Action, name: &'static str, default: &'static str) -> Binding {
    Binding { action, name, default }
}

pub(crate) const BINDINGS: [Binding; 11] = [
    binding(Action::Roll, "roll", "A"),
    binding(Action::Pass, "pass", "F"),
    binding(Action::Fast, "fast", "F"),
    binding(Action::Hint, "hint", "I"),
    binding(Action::Chances, "chances", "C"),
    binding(Action::Undo, "undo", "U"),
    binding(Action::Redo, "redo", "R"),
    binding(Action::Help, "help", "H"),
    binding(Action::Sound, "sound", "S"),
    binding(Action::Speed, "speed", "T"),
    binding(Action::Fullscreen, "fullscreen", "F11"),
];

const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// The keys that the player has changed, as the settings hold them.
pub(crate) type Rebound = BTreeMap<String, String>;

/// What is printed for a key or a pad's button. A letter or a digit is its own name.
pub(crate) fn key_title(name: &str) -> Message {
    pips_words::message(&format!("key-name-{}", name.to_lowercase()), &[]).or(name.into())
}

impl Binding {
    pub(crate) fn title(&self) -> Message {
        pips_words::message(&format!("action-{}", self.name), &[])
    }
    fn key<'a>(&self, rebound: &'a Rebound) -> &'a str {
        rebound.get(self.name).map_or(self.default, String::as_str)
    }

    /// Gives this action a key. An action that had the key takes the old one, so none is left without.
    pub(crate) fn rebind(&self, rebound: &mut Rebound, key: &str) -> Result<(), Message> {
        let fixed = ["Up", "Down", "Left", "Right", "Tab", "Shift+Tab", "Space", "Enter", "Esc"];
        if fixed.contains(&key) || DIGITS.contains(&key) {
            return Err(say!("keys-reserved", key = key_title(key)));
        }
        let old = self.key(rebound).to_owned();
        // No game uses both Pass and Fast, so they may share a key. While they do, rebinding one rebinds both.
        let is_twin = |action| matches!(action, Action::Pass | Action::Fast);
        let before = rebound.clone();
        for other in &BINDINGS {
            let on_our_side = other.action == self.action || (is_twin(self.action) && is_twin(other.action));
            if on_our_side && other.key(&before) == old {
                rebound.insert(other.name.into(), key.into());
            } else if !on_our_side && other.key(&before) == key {
                rebound.insert(other.name.into(), old.clone());
            }
        }
        Ok(())
    }
}

impl Action {
    pub(crate) fn key(self, rebound: &Rebound) -> &str {
        match self {
            Self::Up => "Up",
            Self::Down => "Down",
            Self::Left => "Left",
            Self::Right => "Right",
            Self::Next => "Tab",
            Self::Previous => "Shift+Tab",
            Self::Space => "Space",
            Self::Enter => "Enter",
            Self::Back | Self::Pause => "Esc",
            Self::Letter(letter) => letter,
            Self::Digit(digit) => DIGITS[usize::from(digit) % DIGITS.len()],
            _ => BINDINGS.iter().find(|binding| binding.action == self).map_or("", |binding| binding.key(rebound)),
        }
    }

    /// The pad's button, and its name on the commonest pads.
    pub(crate) fn button(self) -> Option<(GamepadButton, &'static str)> {
        Some(match self {
            Self::Up => (GamepadButton::DPadUp, "Up"),
            Self::Down => (GamepadButton::DPadDown, "Down"),
            Self::Left => (GamepadButton::DPadLeft, "Left"),
            Self::Right => (GamepadButton::DPadRight, "Right"),
            Self::Space | Self::Roll => (GamepadButton::South, "A"),
            Self::Enter | Self::Pass => (GamepadButton::West, "X"),
            Self::Back => (GamepadButton::East, "B"),
            Self::Hint => (GamepadButton::North, "Y"),
            Self::Pause => (GamepadButton::Start, "Start"),
            Self::Help => (GamepadButton::Select, "Select"),
            Self::Undo => (GamepadButton::LeftTrigger, "LB"),
            Self::Redo => (GamepadButton::RightTrigger, "RB"),
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taking_another_actions_key_swaps_the_two() {
        let mut rebound = Rebound::new();
        BINDINGS[0].rebind(&mut rebound, "H").unwrap();
        assert_eq!((Action::Roll.key(&rebound), Action::Help.key(&rebound)), ("H", "A"));
    }

    #[test]
    fn no_rebinding_leaves_two_actions_of_one_table_on_one_key() {
        let keys = ["A", "F", "H", "Q"];
        for choices in 0..(4 * keys.len()).pow(3) {
            let mut rebound = Rebound::new();
            for choice in [choices % 16, choices / 16 % 16, choices / 256] {
                BINDINGS[[0, 1, 2, 7][choice / 4]].rebind(&mut rebound, keys[choice % 4]).unwrap();
            }
            for absent in [Action::Pass, Action::Fast] {
                let present = BINDINGS.iter().filter(|binding| binding.action != absent);
                let used: std::collections::BTreeSet<&str> = present.map(|binding| binding.key(&rebound)).collect();
                assert_eq!(used.len(), BINDINGS.len() - 1, "{rebound:?}");
            }
        }
    }

    #[test]
    fn the_keys_that_work_the_menus_are_refused() {
        let mut rebound = Rebound::new();
        assert!(BINDINGS[0].rebind(&mut rebound, "Esc").is_err());
        assert!(rebound.is_empty());
    }
}
