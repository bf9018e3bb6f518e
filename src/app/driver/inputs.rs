//! What a player does: keys, clicks, taps, pads and the window.

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
    RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::window::WindowEvent;
use egui::accesskit;

use super::{Driver, Widget};
use crate::app::base::CopyText;
use crate::app::turns::prelude::*;

#[derive(Resource, Default)]
pub(super) struct Copied(Option<String>);

/// Stands in for the clipboard.
pub(super) fn take_copies(
    mut copies: MessageReader<CopyText>,
    copied: Option<ResMut<Copied>>,
    language: Res<ActiveLanguage>,
) {
    if let Some((copy, mut copied)) = copies.read().last().zip(copied) {
        copied.0 = Some(language.say(&copy.text));
    }
}

impl Driver {
    /// Sends one event of a key, such as `a`, `3`, `Space` or `Left`, without running a frame.
    pub fn send_key(&mut self, name: &str, down: bool, repeat: bool) {
        let (key_code, logical_key) = match name {
            "Space" => (KeyCode::Space, Key::Space),
            "Enter" => (KeyCode::Enter, Key::Enter),
            "Esc" => (KeyCode::Escape, Key::Escape),
            "Tab" => (KeyCode::Tab, Key::Tab),
            "Backspace" => (KeyCode::Backspace, Key::Backspace),
            "Up" => (KeyCode::ArrowUp, Key::ArrowUp),
            "Down" => (KeyCode::ArrowDown, Key::ArrowDown),
            "Left" => (KeyCode::ArrowLeft, Key::ArrowLeft),
            "Right" => (KeyCode::ArrowRight, Key::ArrowRight),
            // The game reads letters from the logical key, so any key code will do.
            text => (KeyCode::IntlRo, Key::Character(text.into())),
        };
        let state = if down { ButtonState::Pressed } else { ButtonState::Released };
        self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat, window: self.window });
    }

    /// Presses and releases a key.
    pub fn key(&mut self, name: &str) {
        self.send_key(name, true, false);
        self.send_key(name, false, false);
        self.settle();
    }

    /// Types with an input method, which shows each draft in turn. The text is committed in the next frame.
    pub fn compose(&mut self, drafts: &[&str], text: &str) {
        let window = self.window;
        for draft in drafts.iter().chain(&[""]) {
            self.send(Ime::Preedit { window, value: draft.to_string(), cursor: Some((draft.len(), draft.len())) });
            self.step();
        }
        self.send(Ime::Commit { window, value: text.into() });
    }

    /// Moves the mouse to a point in logical pixels and, if asked, clicks there.
    pub fn mouse(&mut self, [x, y]: [f32; 2], click: bool) {
        let (window, position) = (self.window, bevy::math::Vec2::new(x, y));
        self.send(CursorMoved { window, position, delta: Some(position) });
        self.step();
        for state in [ButtonState::Pressed, ButtonState::Released].into_iter().filter(|_| click) {
            self.send(MouseButtonInput { button: MouseButton::Left, state, window });
            self.step();
        }
        self.settle();
    }

    /// Touches a point, and lifts the finger after this long.
    pub fn touch(&mut self, at: [f32; 2], seconds: f64) {
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            self.send(TouchInput { phase, position: at.into(), window: self.window, force: None, id: 0 });
            self.step();
            self.wait(if phase == TouchPhase::Started { seconds } else { 0.0 });
        }
        self.settle();
    }

    /// Puts a finger down, and leaves it there.
    pub fn put_finger(&mut self, at: [f32; 2]) {
        self.finger(TouchPhase::Started, at);
    }

    pub fn move_finger(&mut self, to: [f32; 2]) {
        self.finger(TouchPhase::Moved, to);
    }

    pub fn lift_finger(&mut self, at: [f32; 2]) {
        self.finger(TouchPhase::Ended, at);
    }

    fn finger(&mut self, phase: TouchPhase, at: [f32; 2]) {
        self.send(TouchInput { phase, position: at.into(), window: self.window, force: None, id: 0 });
        self.settle();
    }

    /// Draws a finger from one place to another.
    pub fn swipe(&mut self, from: [f32; 2], to: [f32; 2]) {
        let phases = [TouchPhase::Started].into_iter().chain([TouchPhase::Moved; 8]).chain([TouchPhase::Ended]);
        for (step, phase) in (0_u8..).zip(phases) {
            let position = bevy::math::Vec2::from(from).lerp(to.into(), f32::from(step.min(8)) / 8.0);
            self.send(TouchInput { phase, position, window: self.window, force: None, id: 0 });
            self.step();
        }
        self.settle();
    }

    /// Chooses a widget as a screen reader does.
    pub fn activate(&mut self, widget: &Widget) {
        let (action, target_tree) = (accesskit::Action::Click, accesskit::TreeId::ROOT);
        let request = accesskit::ActionRequest { action, target_tree, target_node: widget.id, data: None };
        self.app.world_mut().write_message(bevy::a11y::ActionRequest(request));
        self.settle();
    }

    /// Plugs in a pad, and returns its number.
    pub fn plug_in_pad(&mut self) -> u64 {
        let pad = self.app.world_mut().spawn_empty().id();
        self.connect(pad, GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None });
        pad.to_bits()
    }

    /// Pulls a pad out.
    pub fn unplug_pad(&mut self, pad: u64) {
        self.connect(Entity::from_bits(pad), GamepadConnection::Disconnected);
    }

    /// Holds a pad's button for this long: `A`, `B`, `X`, `Y`, `Start` or a direction.
    pub fn pad(&mut self, pad: u64, name: &str, seconds: f64) {
        let actions = [Action::Space, Action::Back, Action::Enter, Action::Hint, Action::Pause];
        let directions = [Action::Up, Action::Down, Action::Left, Action::Right];
        let mut buttons = actions.into_iter().chain(directions).filter_map(Action::button);
        let (button, _) = buttons.find(|(_, known)| *known == name).expect("a pad's button");
        for value in [1.0, 0.0] {
            let event = RawGamepadButtonChangedEvent::new(Entity::from_bits(pad), button, value);
            self.app.world_mut().write_message(RawGamepadEvent::Button(event));
            self.step();
            self.wait(seconds * f64::from(value));
        }
        self.settle();
    }

    /// Moves a pad's left stick through these places, from -1 at the left to 1 at the right, within one frame.
    pub fn stick(&mut self, pad: u64, places: &[f32]) {
        for &place in places {
            let event = RawGamepadAxisChangedEvent::new(Entity::from_bits(pad), GamepadAxis::LeftStickX, place);
            self.app.world_mut().write_message(RawGamepadEvent::Axis(event));
        }
        self.settle();
    }

    /// Resizes the window.
    pub fn resize(&mut self, width: u32, height: u32) {
        let mut window = self.app.world_mut().get_mut::<Window>(self.window).expect("a window");
        window.resolution.set_physical_resolution(width, height);
        self.settle();
    }

    /// Gives the window the system's focus, or takes it away.
    pub fn focus_window(&mut self, focused: bool) {
        self.app.world_mut().get_mut::<Window>(self.window).expect("a window").focused = focused;
        self.settle();
    }

    /// Runs `act`, and returns what it has put on the clipboard.
    pub fn copied(&mut self, act: impl FnOnce(&mut Self)) -> Option<String> {
        self.app.init_resource::<Copied>();
        act(self);
        self.app.world_mut().remove_resource::<Copied>()?.0
    }

    /// Answers as a clipboard with this text would.
    pub fn paste(&mut self, text: &str) {
        self.app.world_mut().write_message(crate::app::base::Pasted(text.into()));
        self.settle();
    }

    /// Drops a file on the window.
    pub fn drop_file(&mut self, path: &std::path::Path) {
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf: path.into() });
        self.settle();
    }

    /// Picks a pack, whatever is on screen.
    pub fn swap_pack(&mut self, id: &str) {
        self.app.world_mut().resource_mut::<Preferences>().pack = id.into();
        self.step();
    }

    /// Like a real window, sends the event both as its own message and as a `WindowEvent`.
    fn send<M: bevy::prelude::Message + Clone + Into<WindowEvent>>(&mut self, event: M) {
        self.app.world_mut().write_message(event.clone().into());
        self.app.world_mut().write_message(event);
    }

    fn connect(&mut self, pad: Entity, connection: GamepadConnection) {
        self.app.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
        self.settle();
    }

    fn settle(&mut self) {
        (0..3).for_each(|_| self.step());
    }
}
