//! Shows: the big moments, each a timeline from `scenes/shows` or the pack, played above the buttons.

mod keys;
mod lettering;
mod letters;
mod nodes;
mod panel;
mod particles;
mod player;

pub(crate) use keys::Opponent;
pub(crate) use player::{Preview, Show, Upcoming};

use crate::app::base::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<player::Timelines>().init_resource::<lettering::Lettering>().init_resource::<panel::Panel>();

    let prepare = (player::read_timelines, lettering::follow_pack, panel::follow_pack);
    let play = (player::preload, player::play, nodes::spawn_nodes);
    let pose = (keys::pose_nodes, keys::pose_leaves, particles::fly_particles, keys::copy_opponent, keys::move_table);
    app.add_systems(Update, (prepare.chain(), play.chain(), pose.chain()).chain().in_set(AppSystems::Shows));
}
