//! The driver's queries of the app's state.

use bevy_egui::EguiOutput;

use egui::accesskit;

use super::Driver;
use crate::app::audio::Mixer;
use crate::app::turns::prelude::*;
use pips_packs::Slot;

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
    pub(super) id: accesskit::NodeId,
}

impl Driver {
    /// What a screen reader sees in the top layer.
    pub fn widgets(&mut self) -> Vec<Widget> {
        let zoom = self.app.world().resource::<Canvas>().zoom;
        let Some(tree) = self.the::<EguiOutput>().and_then(|output| output.platform_output.accesskit_update.as_ref())
        else {
            return Vec::new();
        };
        let widget = |(id, node, text): (_, &accesskit::Node, &str)| Widget {
            text: text.into(),
            bounds: node.bounds().map_or([0.0; 4], |b| [b.x0, b.y0, b.x1, b.y1].map(|edge| edge as f32 * zoom)),
            is_enabled: node.supports_action(accesskit::Action::Click),
            is_focused: id == tree.focus,
            id,
        };
        crate::app::ui::reading_order(tree).into_iter().map(widget).collect()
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
        let title = self.the::<Show>()?.title.clone();
        Some(self.app.world().resource::<ActiveLanguage>().say(&title))
    }

    /// The name of the timeline of the show that is playing.
    pub fn show_kind(&mut self) -> Option<&'static str> {
        self.the::<Show>().map(|show| show.kind.name())
    }

    /// The moves of the game on the table, and the position after them.
    pub fn game(&mut self) -> Option<(String, Position)> {
        self.the::<Match>().map(|table| (table.record().moves_text(), *table.record().position()))
    }

    /// The centre of each sprite of this picture, in logical pixels.
    pub fn sprites(&mut self, picture: &str) -> Vec<[f32; 2]> {
        self.figures(picture).into_iter().map(|(centre, _)| centre).collect()
    }

    /// The atlas index of each sprite of this picture, from left to right.
    pub fn frames(&mut self, picture: &str) -> Vec<usize> {
        let mut figures = self.figures(picture);
        figures.sort_by(|(a, _), (b, _)| a[0].total_cmp(&b[0]));
        figures.into_iter().filter_map(|(_, frame)| frame).collect()
    }

    fn figures(&mut self, picture: &str) -> Vec<([f32; 2], Option<usize>)> {
        let (world, picture) = (self.app.world_mut(), Picture::named(picture));
        let zoom = world.resource::<Canvas>().zoom;
        let read = |(figure, at, sprite): (&Figure, &GlobalTransform, &Sprite)| {
            let centre = [at.translation().x * zoom, -at.translation().y * zoom];
            (Some(figure.picture) == picture).then(|| (centre, sprite.texture_atlas.as_ref().map(|atlas| atlas.index)))
        };
        world.query::<(&Figure, &GlobalTransform, &Sprite)>().iter(world).filter_map(read).collect()
    }

    /// The names of the scene and of the nodes down to this one, if it is there.
    pub fn path_to(&mut self, node: &str) -> Vec<String> {
        let world = self.app.world_mut();
        let found = world.query::<(Entity, &Name)>().iter(world).find(|(_, name)| name.as_str() == node);
        let upwards =
            std::iter::successors(found.map(|(entity, _)| entity), |&child| Some(world.get::<ChildOf>(child)?.0));
        let mut names: Vec<String> =
            upwards.filter_map(|entity| Some(world.get::<Name>(entity)?.to_string())).collect();
        names.reverse();
        names
    }

    /// Whether the table shows exactly what the record says. Always true while a move is being animated.
    pub fn table_agrees_with_record(&mut self) -> bool {
        let Some(table) = self.the::<Match>().filter(|table| !table.is_performing()) else { return true };
        let (shown, record) = (*table.position(), table.record().clone());
        let kind = *self.the::<Kind>().expect("a match has its game's entry");
        shown == *record.position() && kind.pieces_agree(self.app.world_mut(), &record)
    }

    /// Takes one sprite of this picture off the table, as a fault in a game's systems might.
    ///
    /// # Panics
    /// If there is none.
    pub fn lose_sprite(&mut self, picture: &str) {
        let sprite = self.first_sprite(picture);
        self.app.world_mut().despawn(sprite);
    }

    /// Sets one sprite of this picture to another frame of its sheet, as a fault might, until the next update.
    pub fn turn_sprite(&mut self, picture: &str, frame: usize) {
        let sprite = self.first_sprite(picture);
        self.app.world_mut().get_mut::<Figure>(sprite).expect("it was found by its figure").frame = Frame::Nth(frame);
    }

    fn first_sprite(&mut self, picture: &str) -> Entity {
        let (world, picture) = (self.app.world_mut(), Picture::named(picture));
        let found = world.query::<(Entity, &Figure)>().iter(world).find(|(_, figure)| Some(figure.picture) == picture);
        found.expect("a sprite of that picture").0
    }

    /// The centre of a scene's node, in logical pixels.
    pub fn node(&mut self, name: &str) -> [f32; 2] {
        let (zoom, world) = (self.app.world().resource::<Canvas>().zoom, self.app.world_mut());
        let mut nodes = world.query::<(&Name, &crate::app::scene::Place)>();
        let (_, place) = nodes.iter(world).find(|(node, _)| node.as_str() == name).expect("a node of that name");
        (place.rect.center() * zoom).into()
    }

    /// How many times a pad has been asked to vibrate since the last call.
    pub fn take_vibrations(&mut self) -> usize {
        self.app.world_mut().resource_mut::<Messages<bevy::input::gamepad::GamepadRumbleRequest>>().drain().count()
    }

    /// The window's title.
    pub fn title(&mut self) -> String {
        self.the::<Window>().map(|window| window.title.clone()).unwrap_or_default()
    }

    /// How many entities there are.
    pub fn entities(&mut self) -> usize {
        self.app.world_mut().query::<Entity>().iter(self.app.world()).count()
    }

    /// How many sounds the mixer holds, music included.
    pub fn sounds(&self) -> usize {
        self.app.world().get_non_send::<Mixer>().map_or(0, Mixer::held)
    }

    /// Whether anything asked for another frame.
    pub fn is_moving(&self) -> bool {
        self.app.world().resource::<Clock>().is_kept_awake()
    }

    /// Whether the player has quit.
    pub fn has_quit(&self) -> bool {
        self.app.should_exit().is_some()
    }

    fn the<C: Component>(&mut self) -> Option<&C> {
        let world = self.app.world_mut();
        world.query::<&C>().single(world).ok()
    }
}
