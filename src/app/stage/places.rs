//! Lays the current scene on the canvas: a place for each named node, and a sprite for each picture.

use std::collections::{BTreeMap, HashMap};

use super::Canvas;
use crate::app::prelude::*;
use crate::app::wardrobe::{Dressing, Worn};
use crate::packs::{Align, Layout, Node, Scene, Stage};

/// In a window taller than its layout, nodes move apart, and those that stretch grow, by this much at most.
const MOST_SPREAD: f32 = 1.18;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Staging>().init_resource::<Places>();
    app.add_systems(Update, lay_scene.in_set(Beat::Lay).after(Dressing));
}

/// The scene that the screen wants.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(in crate::app) struct Staging {
    pub(in crate::app) stage: Option<Stage>,
    /// Fits just this node of the scene, into this part of the canvas, to make room for a panel.
    pub(in crate::app) inset: Option<(&'static str, Rect)>,
}

impl Staging {
    pub(in crate::app) fn of(stage: Stage) -> Self {
        Self { stage: Some(stage), inset: None }
    }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::app) struct Place {
    pub(in crate::app) rect: Rect,
    /// The font size.
    pub(in crate::app) text: f32,
    pub(in crate::app) align: Align,
    /// Radians clockwise.
    pub(in crate::app) turn: f32,
}

#[derive(Resource, Default)]
pub(in crate::app) struct Places {
    named: HashMap<String, Place>,
    /// The last good scene of each stage, which stays while its file is half-saved.
    scenes: BTreeMap<Stage, Scene>,
}

impl Places {
    /// A pack's scene cannot drop a name, so only a slip in the game's own scenes gives the empty place.
    pub(in crate::app) fn get(&self, name: &str) -> Place {
        debug_assert!(self.named.contains_key(name), "the scene has no node called {name}");
        let nowhere = Place { rect: Rect::ZERO, text: 1.0, align: Align::Centre, turn: 0.0 };
        self.named.get(name).copied().unwrap_or(nowhere)
    }

    pub(in crate::app) fn rect(&self, name: &str) -> Rect {
        self.get(name).rect
    }
}

#[derive(Component)]
struct Scenery;

fn lay_scene(
    mut commands: Commands,
    mut places: ResMut<Places>,
    mut toasts: ResMut<Toasts>,
    (staging, canvas, worn): (Res<Staging>, Res<Canvas>, Res<Worn>),
    scenery: Query<Entity, With<Scenery>>,
    mut read: Local<Option<Stage>>,
) {
    if !staging.is_changed() && !canvas.is_changed() && !worn.is_changed() {
        return;
    }
    scenery.iter().for_each(|entity| commands.entity(entity).despawn());
    commands.spawn((Scenery, Figure { stretch: true, depth: -1.0, ..Figure::new(Picture::Backdrop, canvas.rect) }));
    let Places { named, scenes } = &mut *places;
    named.clear();
    let Some(stage) = staging.stage else { return };
    if read.replace(stage) != Some(stage) || worn.is_changed() {
        match worn.scene(stage) {
            Ok(scene) => drop(scenes.insert(stage, scene)),
            Err(problem) => toasts.report(&[problem]),
        }
    }
    let scene = scenes.entry(stage).or_insert_with(|| Scene::built_in(stage));
    let layout = if canvas.tall { &scene.tall } else { &scene.wide };
    let (origin, scale, spread) = fit(layout, staging.inset, canvas.rect);
    let mut pending: Vec<(&Node, Pos2)> = layout
        .nodes
        .iter()
        .rev()
        .map(|node| (node, origin + Vec2::from(node.at) * vec2(1.0, spread) * scale))
        .collect();
    let mut depth = 0.0;
    while let Some((node, centre)) = pending.pop() {
        let growth = vec2(1.0, if node.stretch { spread } else { 1.0 }) * scale;
        let rect = Rect::from_center_size(centre, Vec2::from(node.size) * growth);
        let turn = node.turn.to_radians();
        named.insert(node.name.clone(), Place { rect, text: node.text * scale, align: node.align, turn });
        if let Some(picture) = node.sprite {
            depth += 0.01;
            let figure = Figure { stretch: node.stretch, turn, depth, ..Figure::new(picture, rect) };
            commands.spawn((Scenery, Name::new(node.name.clone()), figure));
        }
        pending.extend(node.children.iter().rev().map(|child| (child, centre + Vec2::from(child.at) * growth)));
    }
}

/// Where the layout's corner goes, its scale, and how far its rows spread.
fn fit(layout: &Layout, inset: Option<(&str, Rect)>, canvas: Rect) -> (Pos2, f32, f32) {
    let whole = Rect::from_min_size(Pos2::ZERO, layout.size.into());
    let node = inset.and_then(|(name, _)| layout.nodes.iter().find(|node| node.name == name));
    let part = node.map_or(whole, |node| Rect::from_center_size(node.at.into(), Vec2::from(node.size).max(Vec2::ONE)));
    let room = inset.map_or(canvas, |(_, room)| room);
    let scale = (room.size() / part.size()).min_elem();
    let spread = if inset.is_some() { 1.0 } else { (room.height() / (part.height() * scale)).min(MOST_SPREAD) };
    (room.center() - part.center().to_vec2() * vec2(1.0, spread) * scale, scale, spread)
}

/// For a screen that has no scene, only the backdrop.
pub(in crate::app) fn clear_stage(mut staging: ResMut<Staging>) {
    *staging = Staging::default();
}
