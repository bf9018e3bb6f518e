//! Shows: the big moments, each a timeline from `scenes/shows` or the pack, played above the buttons.

mod keys;
mod lettering;
mod nodes;
mod panel;
mod player;

pub(crate) use nodes::ShowRoot;
pub(crate) use player::{Show, Upcoming};

use crate::app::base::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<player::Timelines>().init_resource::<lettering::Lettering>().init_resource::<panel::Panel>();
    app.add_systems(Startup, nodes::spawn_camera);
    let prepare = (player::read_timelines, lettering::follow_pack, panel::follow_pack);
    let play = (player::preload, player::play, nodes::spawn_nodes, keys::pose_nodes, keys::pose_leaves);
    app.add_systems(Update, (prepare.chain(), play.chain()).chain().in_set(AppSystems::Shows));
}
