//! Scenes as entities: each screen's RON file becomes a hierarchy of named nodes, under the camera.

mod camera;
mod nodes;
mod room;
mod spawn;

pub(crate) use camera::{CloseUp, MainCamera, Overlay};
pub(crate) use nodes::{Nodes, Place, RestTransform, on_node_spawned, shift_node};
pub(crate) use room::Room;
pub(crate) use spawn::CurrentScene;

use crate::app::base::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((camera::plugin, room::plugin, spawn::plugin));
}
