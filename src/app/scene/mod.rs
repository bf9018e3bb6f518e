//! Scenes as entities: each screen's RON file becomes a hierarchy of named nodes, under the camera.

mod camera;
mod nodes;
mod spawn;

pub(crate) use camera::{MainCamera, Overlay};
pub(crate) use nodes::{Nodes, Place, RestTransform, on_node_spawned};
pub(crate) use spawn::CurrentScene;

use crate::app::base::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((camera::plugin, spawn::plugin));
}
