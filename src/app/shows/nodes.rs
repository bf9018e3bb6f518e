//! Spawns a show's timeline as entities, which a camera of their own puts above egui.

use std::sync::Arc;

use bevy::camera::visibility::RenderLayers;
use bevy::ecs::system::SystemParam;

use super::keys::{Keyed, Tint};
use super::lettering::{Lettering, Line};
use super::panel::Panel;
use super::player::{Show, Timelines};
use crate::app::animation::Figure;
use crate::app::base::prelude::*;
use crate::app::pack::ActivePack;
use crate::app::scene::{Nodes, canvas_camera};
use crate::app::ui::{Look, TextStyle};
use crate::packs::{Cover, Placing, ShowKind, ShowNode, Subject, Words};

const LAYER: RenderLayers = RenderLayers::layer(1);
/// What a panel that hugs its words leaves at their two sides together.
const PANEL_MARGIN: f32 = 90.0;
/// From the first letter to the last, in seconds, so that a long name arrives before its show is over.
const LONGEST_STAGGER: f32 = 1.0;

/// The top of a show's hierarchy, with what it was spawned for.
#[derive(Component, PartialEq)]
#[require(Transform, Visibility)]
pub(crate) struct ShowRoot(ShowKind, [String; 2]);

pub(super) fn spawn_camera(mut commands: Commands) {
    let camera = Camera { order: 1, is_active: false, clear_color: ClearColorConfig::None, ..default() };
    commands.spawn((canvas_camera(), camera, LAYER));
}

#[derive(SystemParam)]
pub(super) struct Builder<'w, 's> {
    commands: Commands<'w, 's>,
    lettering: ResMut<'w, Lettering>,
    images: ResMut<'w, Assets<Image>>,
    panel: Res<'w, Panel>,
    look: Res<'w, Look>,
    canvas: Res<'w, Canvas>,
    table: Nodes<'w, 's>,
    /// Later sprites lie over earlier ones.
    depth: Local<'s, f32>,
}

/// A pose follows from the time alone, so whenever anything else changes the show is simply spawned again.
pub(super) fn spawn_nodes(
    mut builder: Builder,

    show: Option<Single<&Show>>,
    root: Option<Single<(Entity, &ShowRoot)>>,
    (timelines, pack): (Res<Timelines>, Res<ActivePack>),
    menu: Res<State<Menu>>,
) {
    let show = show.as_deref().filter(|_| *menu.get() == Menu::None);
    let wanted = show.map(|show| ShowRoot(show.kind, [show.title.clone(), show.caption.clone()]));
    let is_current = root.as_ref().map(|root| root.1) == wanted.as_ref();
    if is_current && !builder.canvas.is_changed() && !pack.is_changed() {
        return;
    }
    root.into_iter().for_each(|root| builder.commands.entity(root.0).despawn());

    let Some((show, wanted)) = show.zip(wanted) else { return };

    let timeline = &timelines.by_kind[&show.kind];
    let at = builder.canvas.rect.center().to_vec2();
    let keyed = Keyed { keys: Arc::clone(&timeline.keys), at, turn: 0.0, delay: 0.0 };
    let root = builder.commands.spawn((wanted, keyed)).id();
    *builder.depth = 0.0;
    builder.lettering.start(&builder.look, &mut builder.images);
    for node in &timeline.nodes {
        let on = node.on.as_ref().and_then(|name| builder.table.find(name));
        builder.add(node, show, root, on.map_or(Vec2::ZERO, |place| place.rect.center().to_vec2() - at));
    }
    builder.lettering.finish(&mut builder.images);
}

impl Builder<'_, '_> {
    fn add(&mut self, node: &ShowNode, show: &Show, parent: Entity, origin: Vec2) {
        let size = self.size(node);
        // Keys that go letter by letter are the letters', and leave the node itself still.
        let stagger = if let Subject::Words(words) = &node.subject { words.stagger } else { None };
        let keys = if stagger.is_some() { default() } else { Arc::clone(&node.keys) };
        let keyed = Keyed { keys, at: origin + Vec2::from(self.placing(node).at), turn: node.turn, delay: 0.0 };
        let entity = self.commands.spawn((keyed, ChildOf(parent))).id();
        match &node.subject {
            Subject::Nothing => {}
            &Subject::Sprite { picture, stretch } => {
                *self.depth += 0.01;
                let figure = Figure::new(picture, Rect::from_center_size(Pos2::ZERO, size));
                self.commands.spawn((Figure { stretch, depth: *self.depth, ..figure }, LAYER, ChildOf(entity)));
            }
            &Subject::Fill(colour) => {
                let sprite = Sprite::from_color(Color::WHITE, [size.x, size.y].into());
                self.add_sprite(sprite, self.look[colour], entity);
            }
            &Subject::Panel { hug } => {
                let widest = node.children.iter().filter_map(|child| Some(self.set(child, show)?.width));
                let width = widest.reduce(f32::max).filter(|_| hug).map_or(size.x, |words| words + PANEL_MARGIN);
                let sprite = self.panel.sprite(vec2(width.min(size.x), size.y));
                self.add_sprite(sprite, Color32::WHITE, entity);
            }
            Subject::Words(words) => self.add_letters(node, words, show, entity),
        }
        for child in &node.children {
            self.add(child, show, entity, Vec2::ZERO);
        }
    }

    fn add_letters(&mut self, node: &ShowNode, words: &Words, show: &Show, parent: Entity) {
        let letters = self.set(node, show).map(|line| line.letters).unwrap_or_default();
        let keys = if words.stagger.is_some() { Arc::clone(&node.keys) } else { default() };
        let stagger = words.stagger.unwrap_or(0.0).min(LONGEST_STAGGER / letters.len() as f32);
        for (index, (at, sprite)) in letters.into_iter().enumerate() {
            let delay = index as f32 * stagger;
            let letter =
                self.commands.spawn((Keyed { keys: Arc::clone(&keys), at, turn: 0.0, delay }, ChildOf(parent)));
            let letter = letter.id();
            self.add_sprite(sprite, self.look[words.colour], letter);
        }
    }

    fn add_sprite(&mut self, sprite: Sprite, colour: Color32, parent: Entity) {
        *self.depth += 0.01;
        let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
        let tint = Tint(Color::srgba_u8(red, green, blue, alpha));
        self.commands.spawn((sprite, tint, Transform::from_xyz(0.0, 0.0, *self.depth), LAYER, ChildOf(parent)));
    }

    /// Sets the node's words, if it has any.
    fn set(&mut self, node: &ShowNode, show: &Show) -> Option<Line> {
        let Subject::Words(words) = &node.subject else { return None };
        let style = TextStyle { font: words.font, ..TextStyle::text(self.placing(node).text) };
        let (text, room) = (words.filled_in(&show.title, &show.caption), self.size(node));
        self.lettering.set(&self.look, self.canvas.density, room, &text, style)
    }

    fn placing(&self, node: &ShowNode) -> Placing {
        if self.canvas.tall { node.tall } else { node.wide }
    }

    fn size(&self, node: &ShowNode) -> Vec2 {
        // Twice over, so that no offset or shake uncovers an edge.
        let (written, window) = (Vec2::from(self.placing(node).size), self.canvas.rect.size() * 2.0);
        match node.cover {
            None => written,
            Some(Cover::Width) => vec2(window.x, written.y),
            Some(Cover::Window) => window,
        }
    }
}
