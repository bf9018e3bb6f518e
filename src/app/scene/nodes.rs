//! A scene's nodes, and the ways to find them.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;

use crate::app::base::prelude::*;
use pips_packs::Align;

/// A named node of this scene. It lasts as long as the scene, through any change of window or pack.
#[derive(Component)]
#[require(Transform, Visibility)]
pub(super) struct SceneNode(pub(super) SceneId);

/// A node's transform while no show moves it.
#[derive(Component)]
pub(crate) struct RestTransform(pub(crate) Transform);

/// Where a node is on the canvas, and how text is set there.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Place {
    pub(crate) rect: Rect,
    /// The font size.
    pub(crate) text: f32,
    pub(crate) align: Align,
    /// Radians clockwise.
    pub(crate) turn: f32,
}

impl Place {
    const NOWHERE: Self = Self { rect: Rect::ZERO, text: 1.0, align: Align::Centre, turn: 0.0 };

    /// The node's rectangle, in its children's coordinates.
    pub(crate) fn inside(&self) -> Rect {
        self.localise(self.rect)
    }

    /// Converts a rectangle from canvas coordinates to those of the node's children.
    pub(crate) fn localise(&self, rect: Rect) -> Rect {
        rect.translate(-self.rect.center().to_vec2())
    }
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct NodesByName(HashMap<String, Entity>);

#[derive(SystemParam)]
pub(crate) struct Nodes<'w, 's> {
    by_name: Res<'w, NodesByName>,
    places: Query<'w, 's, &'static Place>,
}

impl Nodes<'_, '_> {
    /// For a node that a scene may leave out.
    pub(crate) fn find(&self, name: &str) -> Option<Place> {
        self.places.get(*self.by_name.get(name)?).ok().copied()
    }

    /// A pack's scene cannot omit a named node, so a missing one is a bug in the built-in scenes, and gives an empty
    /// place.
    pub(crate) fn get(&self, name: &str) -> Place {
        let place = self.find(name);
        debug_assert!(place.is_some(), "the scene has no node called {name}");
        place.unwrap_or(Place::NOWHERE)
    }

    pub(crate) fn rect(&self, name: &str) -> Rect {
        self.get(name).rect
    }

    /// The node that a piece stands on.
    pub(crate) fn under(&self, piece: &ChildOf) -> Place {
        self.places.get(piece.parent()).copied().unwrap_or(Place::NOWHERE)
    }
}

/// Calls `furnish` whenever this node is spawned, so that a game can add its marker component or its pieces.
pub(crate) fn on_node_spawned(
    app: &mut App,
    scene: SceneId,
    name: impl Into<String>,
    furnish: impl Fn(&mut EntityCommands) + Send + Sync + 'static,
) {
    let wanted = name.into();
    app.add_observer(move |added: On<Add, SceneNode>, nodes: Query<(&SceneNode, &Name)>, mut commands: Commands| {
        if nodes.get(added.entity).is_ok_and(|(node, name)| node.0 == scene && name.as_str() == wanted) {
            furnish(&mut commands.entity(added.entity));
        }
    });
}

/// The command that moves a node which has no child nodes, until the scene is next arranged.
pub(crate) fn shift_node(by: Vec2) -> impl EntityCommand {
    move |mut node: EntityWorldMut| {
        let Some((&place, rest)) = node.get::<Place>().zip(node.get::<RestTransform>()) else { return };
        let moved = rest.0.with_translation(rest.0.translation + Vec3::new(by.x, -by.y, 0.0));
        node.insert((Place { rect: place.rect.translate(by), ..place }, RestTransform(moved), moved));
    }
}
