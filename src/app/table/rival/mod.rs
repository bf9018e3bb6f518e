//! The animal that represents a computer opponent: the events that it reacts to, its animations, and its remarks.

mod acting;
mod events;
mod portrait;
mod remarks;

pub(crate) use portrait::Portrait;

use crate::app::shows::Opponent;
use crate::app::turns::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<events::Noticed>();
    let follow = (events::notice_luck, events::judge_move, acting::act, remarks::remark);
    app.add_systems(Update, follow.chain().in_set(AppSystems::Rival));
    app.add_systems(Update, remarks::draw_remark.in_set(AppSystems::Remark));
}

/// Seats the computer's animal at the scene's node `rival`.
pub(crate) fn add_rival(app: &mut App, scene: SceneId) {
    on_node_spawned(app, scene, "rival", |node| {
        node.with_child((acting::Actor::default(), Opponent, Figure::unplaced(Picture::ICON)));
    });
}
