//! Drives the real app without a window, as a player and a screen reader would. For the tests and benchmarks.

use std::ffi::OsString;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::gamepad::{GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowEvent, WindowResolution};
use bevy_egui::EguiOutput;
use egui::accesskit;

use super::prelude::*;
use super::stage::Canvas;
use super::turns::{Match, Phase, Show};
use super::ui::Egui;

/// The app, a frame at a time. Its clock moves only with its frames.
pub struct Driver {
    app: App,
    window: Entity,
    frame: Duration,
}

/// Something that a screen reader can see.
#[derive(Clone, Debug)]
pub struct Widget {
    /// Its label or its text.
    pub text: String,
    /// Left, top, right and bottom, in logical pixels.
    pub bounds: [f32; 4],
    /// Whether it can be chosen now.
    pub is_enabled: bool,
    /// Whether it has the focus.
    pub is_focused: bool,
    id: accesskit::NodeId,
}

impl Driver {
    /// Starts with a command line such as `play skunk --data-dir DIR`, and runs to the first screen.
    ///
    /// # Panics
    /// If the command line opens no window.
    pub fn start(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let launch = crate::cli::parse_launch(arguments.into_iter().map(Into::into)).expect("a window's command line");
        let (width, height) = launch.size.unwrap_or((1280, 720));
        let window = Window { resolution: WindowResolution::new(width, height), ..default() };
        let mut app = App::new();
        app.add_plugins((
            MinimalPlugins,
            bevy::input::InputPlugin,
            bevy::state::app::StatesPlugin,
            AssetPlugin::default(),
        ));
        app.add_plugins((WindowPlugin { primary_window: Some(window), ..default() }, bevy::a11y::AccessibilityPlugin));
        app.init_asset::<Image>().init_asset::<Shader>().init_resource::<ClearColor>();
        super::add_game(&mut app, launch);
        app.finish();
        let window =
            app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>().single(app.world()).expect("a window");
        let mut driver = Self { app, window, frame: Duration::ZERO };
        driver.set_frame_rate(30.0);
        driver.step();
        driver.app.world().resource::<Egui>().enable_accesskit();
        driver.until("the first screen", |driver| driver.screen() != "Loading");
        driver.wait(0.1);
        driver
    }

    /// Sets how much time each frame takes.
    pub fn set_frame_rate(&mut self, frames_a_second: f64) {
        self.frame = Duration::from_secs_f64(frames_a_second.recip());
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(self.frame));
    }

    /// Runs one frame.
    pub fn step(&mut self) {
        self.app.update();
    }

    /// Runs frames for this long on the app's clock.
    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds / self.frame.as_secs_f64()).ceil() as u32).for_each(|_| self.step());
    }

    /// Runs frames until `done`, leaving time for the app's threads.
    ///
    /// # Panics
    /// If that takes a great many frames.
    pub fn until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) {
        for frame in 0..20_000 {
            if done(self) {
                return;
            }
            self.step();
            if frame > 200 {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
        panic!("gave up waiting for {what}, in {} {}: {:?}", self.screen(), self.phase(), self.texts());
    }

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
            // Wherever a layout puts it, a letter means itself.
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
    pub fn touch(&mut self, [x, y]: [f32; 2], seconds: f64) {
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            self.send(TouchInput {
                phase,
                position: bevy::math::Vec2::new(x, y),
                window: self.window,
                force: None,
                id: 0,
            });
            self.step();
            self.wait(if phase == TouchPhase::Started { seconds } else { 0.0 });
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
        let mut buttons = actions
            .into_iter()
            .chain([Action::Up, Action::Down, Action::Left, Action::Right])
            .filter_map(Action::button);
        let (button, _) = buttons.find(|(_, known)| *known == name).expect("a pad's button");
        for value in [1.0, 0.0] {
            let event = RawGamepadButtonChangedEvent::new(Entity::from_bits(pad), button, value);
            self.app.world_mut().write_message(RawGamepadEvent::Button(event));
            self.step();
            self.wait(seconds * f64::from(value));
        }
        self.settle();
    }

    /// Resizes the window.
    pub fn resize(&mut self, width: u32, height: u32) {
        let mut window = self.app.world_mut().get_mut::<Window>(self.window).expect("a window");
        window.resolution.set_physical_resolution(width, height);
        self.settle();
    }

    /// Drops a file on the window.
    pub fn drop_file(&mut self, path: &std::path::Path) {
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf: path.into() });
        self.settle();
    }

    /// Picks a pack, whatever is on screen.
    pub fn swap_pack(&mut self, id: &str) {
        self.app.world_mut().resource_mut::<Storage>().change(|settings| settings.pack = id.into());
        self.step();
    }

    /// What a screen reader sees in the top layer.
    pub fn widgets(&mut self) -> Vec<Widget> {
        let zoom = self.app.world().resource::<Canvas>().zoom;
        let Some(tree) = self.the::<EguiOutput>().and_then(|output| output.platform_output.accesskit_update.as_ref())
        else {
            return Vec::new();
        };
        let widget = |(id, node): &(accesskit::NodeId, accesskit::Node)| {
            let bounds = node.bounds().map_or([0.0; 4], |b| [b.x0, b.y0, b.x1, b.y1].map(|edge| edge as f32 * zoom));
            let is_enabled = node.supports_action(accesskit::Action::Click);
            Some(Widget {
                text: node.label().or(node.value())?.into(),
                bounds,
                is_enabled,
                is_focused: *id == tree.focus,
                id: *id,
            })
        };
        let mut widgets: Vec<Widget> =
            tree.nodes.iter().filter(|(_, node)| !node.is_hidden()).filter_map(widget).collect();
        widgets.sort_by(|a, b| {
            (a.bounds[1], a.bounds[0]).partial_cmp(&(b.bounds[1], b.bounds[0])).expect("finite bounds")
        });
        widgets
    }

    /// The text of each widget.
    pub fn texts(&mut self) -> Vec<String> {
        self.widgets().into_iter().map(|widget| widget.text).collect()
    }

    /// The open menu or, if there is none, the screen.
    pub fn screen(&self) -> String {
        match self.app.world().resource::<State<Menu>>().get() {
            Menu::None => format!("{:?}", self.app.world().resource::<State<Screen>>().get()),
            menu => format!("{menu:?}"),
        }
    }

    /// The turn phase; empty away from a table.
    pub fn phase(&self) -> String {
        self.app.world().get_resource::<State<Phase>>().map(|phase| format!("{:?}", phase.get())).unwrap_or_default()
    }

    /// The title of the show that is playing.
    pub fn show(&mut self) -> Option<String> {
        self.the::<Show>().map(|show| show.title.clone())
    }

    /// The moves of the game on the table, and the position after them.
    pub fn game(&mut self) -> Option<(String, Position)> {
        self.the::<Match>().map(|table| (table.record().moves_text(), *table.record().position()))
    }

    /// The centre of each sprite of this picture, in logical pixels.
    pub fn sprites(&mut self, picture: &str) -> Vec<[f32; 2]> {
        let (world, picture) = (self.app.world_mut(), crate::packs::Slot::named(picture));
        let zoom = world.resource::<Canvas>().zoom;
        let centre = |figure: &Figure| (Some(figure.picture) == picture).then(|| (figure.rect.center() * zoom).into());
        world.query::<&Figure>().iter(world).filter_map(centre).collect()
    }

    /// Whether the table, unless a move is on show, is just what the record says.
    pub fn table_agrees_with_record(&mut self) -> bool {
        let Some(table) = self.the::<Match>().filter(|table| !table.is_performing()) else { return true };
        let (shown, recorded) = (*table.position(), *table.record().position());
        shown == recorded && super::games::pieces_agree(self.app.world_mut(), &recorded)
    }

    /// How many entities there are.
    pub fn entities(&mut self) -> usize {
        self.app.world_mut().query::<Entity>().iter(self.app.world()).count()
    }

    /// Whether anything asked for another frame.
    pub fn is_moving(&self) -> bool {
        self.app.world().resource::<Pace>().is_stirred()
    }

    /// Whether the player has quit.
    pub fn has_quit(&self) -> bool {
        self.app.should_exit().is_some()
    }

    /// Closes the window.
    pub fn close(mut self) {
        self.app.world_mut().write_message(AppExit::Success);
        self.step();
    }

    fn the<C: Component>(&mut self) -> Option<&C> {
        let world = self.app.world_mut();
        world.query::<&C>().single(world).ok()
    }

    /// A window sends each event twice: alone, and in the stream of them all.
    fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, event: M) {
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
