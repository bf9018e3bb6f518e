//! Reads each kind of device into presses.

use bevy::input::gamepad::GamepadAxisChangedEvent;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;

use super::presses::{Device, Input, Signal};
use crate::app::base::prelude::*;

const FIRST_REPEAT_SECONDS: f64 = 0.4;
const REPEAT_SECONDS: f64 = 0.12;
/// Hysteresis: a stick counts as pushed above the first value, until it falls below the second.
const STICK: (f32, f32) = (0.6, 0.4);
const DPAD: [(GamepadButton, [f32; 2]); 4] = [
    (GamepadButton::DPadUp, [0.0, 1.0]),
    (GamepadButton::DPadDown, [0.0, -1.0]),
    (GamepadButton::DPadLeft, [-1.0, 0.0]),
    (GamepadButton::DPadRight, [1.0, 0.0]),
];

pub(super) fn read_pointer(
    mut input: ResMut<Input>,
    mut clicks: MessageReader<MouseButtonInput>,
    mut touches: MessageReader<TouchInput>,
    mut moves: MessageReader<CursorMoved>,
    mut cursor: Local<bevy::math::Vec2>,
    mut clock: ResMut<Clock>,
) {
    for moved in moves.read() {
        *cursor = moved.position;
        if moved.delta.is_some_and(|delta| delta.length() > 2.0) {
            input.device = Device::Mouse;
            clock.note_activity();
        }
    }
    let clicks = clicks.read().filter(|click| click.state.is_pressed()).map(|_| (Device::Mouse, *cursor));
    let started = touches.read().filter(|touch| touch.phase == TouchPhase::Started);
    for (device, at) in clicks.chain(started.map(|touch| (Device::Touch, touch.position))) {
        input.device = device;
        input.taps.add(clock.now, pos2(at.x, at.y));
        input.push(Signal::Pointer, device, clock.now);
    }
}

pub(super) fn read_keyboard(
    mut input: ResMut<Input>,
    mut events: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    clock: Res<Clock>,
) {
    use KeyCode::{AltLeft, ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight};
    // A modifier may have been pressed and released within this one frame.
    let down = |keys: &[KeyCode]| held.any_pressed(keys.to_vec()) || held.any_just_released(keys.to_vec());
    for event in events.read().filter(|event| event.state.is_pressed()) {
        if down(&[ControlLeft, ControlRight, AltLeft, SuperLeft, SuperRight]) {
            continue;
        }
        let Some(name) = key_name(event, down(&[ShiftLeft, ShiftRight])) else { continue };
        let moves_focus = matches!(name.as_str(), "Up" | "Down" | "Left" | "Right" | "Tab" | "Shift+Tab");
        let leaves_field = matches!(name.as_str(), "Up" | "Down" | "Tab" | "Shift+Tab" | "Enter" | "Esc");
        let repeat_is_welcome = moves_focus && !input.has_backlog();
        if (!event.repeat || repeat_is_welcome) && (!input.typing || leaves_field) {
            input.push(Signal::Key(name), Device::Keyboard, clock.now);
        }
    }
}

/// Letters follow the layout. Digits go by position, since AZERTY needs Shift for them.
fn key_name(event: &KeyboardInput, shift: bool) -> Option<String> {
    let position = format!("{:?}", event.key_code);
    let at = |prefix: &str| position.strip_prefix(prefix).filter(|rest| rest.len() == 1).map(str::to_owned);
    let name = match &event.logical_key {
        Key::ArrowUp => "Up",
        Key::ArrowDown => "Down",
        Key::ArrowLeft => "Left",
        Key::ArrowRight => "Right",
        Key::Tab if shift => "Shift+Tab",
        Key::Tab => "Tab",
        Key::Space => "Space",
        Key::Enter => "Enter",
        Key::Escape => "Esc",
        Key::Backspace => "Backspace",
        Key::Character(text) => {
            // On a non-Latin layout, a letter key is named by its physical position.
            let foreign = text.chars().any(|letter| letter.is_alphabetic() && letter > '\u{24f}');
            let by_position = at("Digit").or_else(|| at("Numpad")).or_else(|| at("Key").filter(|_| foreign));
            return Some(by_position.unwrap_or_else(|| text.to_uppercase()));
        }
        _ => {
            let is_function_key = position.strip_prefix('F').is_some_and(|number| number.parse::<u8>().is_ok());
            return at("Digit").or_else(|| at("Numpad")).or_else(|| is_function_key.then(|| position.clone()));
        }
    };
    Some(name.into())
}

/// The direction that a pad is held in, and when it next repeats.
#[derive(Component)]
pub(super) struct HeldDirection(GamepadButton, f64);

pub(super) fn read_pads(
    mut commands: Commands,
    mut input: ResMut<Input>,
    mut pads: Query<(Entity, &Gamepad, Option<&mut HeldDirection>)>,
    mut axes: MessageReader<GamepadAxisChangedEvent>,
    window: Single<&Window>,
    clock: Res<Clock>,
) {
    let flicks: Vec<_> = axes.read().filter_map(|moved| Some((moved.entity, pushed_to(moved)?))).collect();
    if matches!(input.device, Device::Pad(pad) if !pads.contains(pad)) {
        input.device = Device::Keyboard;
        clock.keep_awake();
    }
    // Pad events arrive even while another program has the focus, so they are ignored then.
    for (entity, pad, held) in pads.iter_mut().filter(|_| window.focused) {
        let mut press = |button| input.push(Signal::Button(button), Device::Pad(entity), clock.now);
        pad.get_just_pressed().filter(|&&button| DPAD.iter().all(|(way, _)| *way != button)).for_each(|&b| press(b));
        let pushed = |&(button, way): &(GamepadButton, [f32; 2])| {
            let threshold = if held.as_ref().is_some_and(|held| held.0 == button) { STICK.1 } else { STICK.0 };
            pad.pressed(button) || pad.just_pressed(button) || pad.left_stick().dot(way.into()) > threshold
        };
        match (DPAD.into_iter().find(pushed).map(|(button, _)| button), held) {
            (Some(button), Some(mut held)) if held.0 == button => {
                clock.keep_awake();
                if clock.now >= held.1 {
                    held.1 = (held.1 + REPEAT_SECONDS).max(clock.now);
                    press(button);
                }
            }
            (Some(button), _) => {
                press(button);
                commands.entity(entity).insert(HeldDirection(button, clock.now + FIRST_REPEAT_SECONDS));
            }
            (None, Some(_)) => drop(commands.entity(entity).remove::<HeldDirection>()),
            // A flick can come and go within one slow frame.
            (None, None) => flicks.iter().find(|(of, _)| *of == entity).into_iter().for_each(|&(_, way)| press(way)),
        }
    }
}

/// The direction in which this movement pushes the left stick, if it goes far enough.
fn pushed_to(moved: &GamepadAxisChangedEvent) -> Option<GamepadButton> {
    let axis = [GamepadAxis::LeftStickX, GamepadAxis::LeftStickY].iter().position(|&axis| axis == moved.axis)?;
    DPAD.into_iter().find(|(_, way)| way[axis] * moved.value > STICK.0).map(|(button, _)| button)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(key_code: KeyCode, logical_key: Key) -> Option<String> {
        let (state, window) = (bevy::input::ButtonState::Pressed, Entity::PLACEHOLDER);
        key_name(&KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window }, false)
    }

    #[test]
    fn letters_follow_the_layout_and_digits_the_position() {
        let cases = [
            ("AZERTY's A", KeyCode::KeyQ, "a", "A"),
            ("Caps Lock", KeyCode::KeyF, "F", "F"),
            ("AZERTY's unshifted 2", KeyCode::Digit2, "é", "2"),
            ("the number pad", KeyCode::Numpad3, "3", "3"),
            ("a Cyrillic layout", KeyCode::KeyA, "ф", "A"),
        ];
        for (case, position, typed, meant) in cases {
            assert_eq!(name(position, Key::Character(typed.into())).as_deref(), Some(meant), "{case}");
        }
        assert_eq!(name(KeyCode::NumpadEnter, Key::Enter).as_deref(), Some("Enter"));
        assert_eq!(name(KeyCode::F11, Key::F11).as_deref(), Some("F11"));
        assert_eq!(name(KeyCode::CapsLock, Key::CapsLock), None);
    }
}
