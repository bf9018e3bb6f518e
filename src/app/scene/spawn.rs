//! Spawns the current scene, and arranges its nodes again when the window or the pack changes.

use std::collections::{BTreeMap, HashMap};

use super::nodes::{NodesByName, Place, RestTransform, SceneNode};
use crate::app::animation::{Figure, Flipped};
use crate::app::base::prelude::*;
use crate::app::pack::ActivePack;
use pips_packs::{Layout, Node, Scene};

/// In a window taller than the layout, nodes spread out vertically (and stretchable ones grow) by at most this factor.
const MOST_SPREAD: f32 = 1.18;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentScene>().init_resource::<NodesByName>().init_resource::<LastGood>();
    let is_outdated =
        resource_changed::<CurrentScene>.or_eager(resource_changed::<Canvas>).or_eager(resource_changed::<ActivePack>);
    let systems = (read_scene, spawn_root, arrange_scene.run_if(is_outdated));
    app.add_systems(Update, systems.chain().in_set(AppSystems::Layout));
}

/// The scene that the screen wants.
#[derive(Resource, Default)]
pub(crate) struct CurrentScene {
    id: Option<SceneId>,
    is_spawned: bool,
    /// Shows only this node of the scene, fitted into this part of the canvas, to make room for a panel.
    pub(crate) inset: Option<(&'static str, Rect)>,
    /// Maps the node names in the scene's file to those that the game uses. Set it before the scene is spawned.
    pub(crate) rename: Option<fn(&str) -> String>,
}

impl CurrentScene {
    pub(crate) fn id(&self) -> Option<SceneId> {
        self.id
    }

    /// Spawns it afresh, even if it is the one on screen.
    pub(crate) fn open(&mut self, id: SceneId) {
        *self = Self { id: Some(id), ..default() };
    }
}

/// The last version of each scene that loaded. It is used while the file has an error, as in the middle of an edit.
#[derive(Resource, Default)]
pub(super) struct LastGood(BTreeMap<SceneId, Scene>);

impl LastGood {
    pub(super) fn backdrop(&self, id: SceneId) -> Option<Picture> {
        self.0.get(&id)?.backdrop
    }
}

#[derive(Component)]
#[require(Transform, Visibility)]
pub(super) struct SceneRoot;

/// A nameless node, or a node's own picture. Nothing else refers to these, so they are spawned anew at each change.
#[derive(Component)]
#[require(Transform, Visibility)]
pub(super) struct Decoration;

fn read_scene(
    mut scenes: ResMut<LastGood>,
    mut toasts: ResMut<Toasts>,
    current: Res<CurrentScene>,
    pack: Res<ActivePack>,
) {
    let Some(id) = current.id.filter(|_| !current.is_spawned || pack.is_changed()) else { return };
    match pack.scene(id) {
        Ok(scene) => drop(scenes.0.insert(id, scene)),
        Err(problem) => {
            toasts.report(&[problem]);
            scenes.0.entry(id).or_insert_with(|| Scene::built_in(id));
        }
    }
}

fn spawn_root(
    mut commands: Commands,
    mut current: ResMut<CurrentScene>,
    mut by_name: ResMut<NodesByName>,
    old_roots: Query<Entity, With<SceneRoot>>,
    screen: Res<State<Screen>>,
) {
    let Some(id) = current.id.filter(|_| !current.is_spawned) else { return };
    old_roots.iter().for_each(|root| commands.entity(root).despawn());
    by_name.clear();
    commands.spawn((SceneRoot, Name::new(pips_packs::Slot::name(id)), DespawnOnExit(*screen.get())));
    current.is_spawned = true;
}

pub(super) fn arrange_scene(
    mut commands: Commands,
    mut by_name: ResMut<NodesByName>,
    root: Single<Entity, With<SceneRoot>>,
    decorations: Query<Entity, With<Decoration>>,
    current: Res<CurrentScene>,
    scenes: Res<LastGood>,
    canvas: Res<Canvas>,
) {
    let Some((id, scene)) = current.id.and_then(|id| Some((id, scenes.0.get(&id)?))) else { return };
    // The other layout may give a node another parent, so each is first taken out of the old hierarchy.
    for &node in by_name.values() {
        commands.entity(node).insert(ChildOf(*root));
    }
    decorations.iter().for_each(|decoration| commands.entity(decoration).try_despawn());

    let layout = if canvas.tall { &scene.tall } else { &scene.wide };
    let fit = Fit::new(layout, current.inset, canvas.rect);
    let (rename, spare, by_name) = (current.rename, std::mem::take(&mut **by_name), &mut *by_name);
    let mut builder = Builder { commands: commands.reborrow(), id, rename, fit, spare, by_name, depth: 0.0 };
    for node in &layout.nodes {
        let centre = fit.origin + Vec2::from(node.at) * fit.spreading();
        builder.add(node, centre, (*root, Pos2::ZERO));
    }
    let Builder { spare, .. } = builder;
    spare.into_values().for_each(|node| commands.entity(node).despawn());
}

/// The mapping from a layout's coordinates to the canvas.
#[derive(Clone, Copy)]
struct Fit {
    /// Where the layout's top left goes.
    origin: Pos2,
    scale: f32,
    /// An extra factor on vertical distances.
    spread: f32,
}

impl Fit {
    fn new(layout: &Layout, inset: Option<(&str, Rect)>, canvas: Rect) -> Self {
        let whole = Rect::from_min_size(Pos2::ZERO, layout.size.into());
        let view = inset.and_then(|(name, _)| layout.nodes.iter().find(|node| node.name == name));
        let part =
            view.map_or(whole, |node| Rect::from_center_size(node.at.into(), Vec2::from(node.size).max(Vec2::ONE)));
        let room = inset.map_or(canvas, |(_, room)| room);
        let scale = (room.size() / part.size()).min_elem();
        let spread = if inset.is_some() { 1.0 } else { (room.height() / (part.height() * scale)).min(MOST_SPREAD) };
        Self { origin: room.center() - part.center().to_vec2() * vec2(1.0, spread) * scale, scale, spread }
    }

    fn spreading(self) -> Vec2 {
        vec2(1.0, self.spread) * self.scale
    }
}

struct Builder<'a, 'w, 's> {
    commands: Commands<'w, 's>,
    id: SceneId,
    rename: Option<fn(&str) -> String>,
    fit: Fit,
    /// The named nodes of the previous arrangement. Those that are not reused are despawned.
    spare: HashMap<String, Entity>,
    by_name: &'a mut NodesByName,
    depth: f32,
}

impl Builder<'_, '_, '_> {
    fn add(&mut self, node: &Node, centre: Pos2, (parent, parent_centre): (Entity, Pos2)) {
        let growth = if node.stretch { self.fit.spreading() } else { Vec2::splat(self.fit.scale) };
        let rect = Rect::from_center_size(centre, Vec2::from(node.size) * growth);
        let place = Place { rect, text: node.text * self.fit.scale, align: node.align, turn: node.turn.to_radians() };
        let offset = centre - parent_centre;
        let entity = self.entity_for(node);
        let transform = Transform::from_xyz(offset.x, -offset.y, 0.0);
        self.commands.entity(entity).insert((place, transform, RestTransform(transform), ChildOf(parent)));
        self.commands.entity(entity).remove::<Flipped>().insert_if(Flipped, || node.flip);
        // The picture is a child entity, because `turn` rotates only the picture and not the node's children.
        if let Some(picture) = node.sprite {
            self.depth += 0.01;
            let (stretch, turn, depth) = (node.stretch, place.turn, self.depth);
            let figure = Figure { stretch, turn, depth, ..Figure::new(picture, place.inside()) };
            self.commands.spawn((Decoration, figure, ChildOf(entity)));
        }
        for child in &node.children {
            self.add(child, centre + Vec2::from(child.at) * growth, (entity, centre));
        }
    }

    fn entity_for(&mut self, node: &Node) -> Entity {
        if node.name.is_empty() {
            return self.commands.spawn(Decoration).id();
        }
        let name = self.rename.map_or_else(|| node.name.clone(), |rename| rename(&node.name));
        let spawn = || self.commands.spawn((SceneNode(self.id), Name::new(name.clone()))).id();
        let entity = self.spare.remove(&name).unwrap_or_else(spawn);
        self.by_name.insert(name, entity);
        entity
    }
}
