//! The animal that represents a computer or a distant friend: the events that it reacts to, its animations, and its remarks.

mod acting;
mod events;
mod paw;
mod portrait;
mod remarks;

pub(crate) use paw::PiecesInHand;
pub(crate) use portrait::{Portrait, choose_rival};

use crate::app::shows::Opponent;
use crate::app::turns::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<events::Noticed>().add_message::<events::Swing>().init_resource::<PiecesInHand>();
    let follow = (events::notice_luck, events::weigh_move, paw::reach, acting::feel, acting::act, remarks::remark);
    app.add_systems(Update, follow.chain().in_set(AppSystems::Rival));
    app.add_systems(Update, remarks::draw_remark.in_set(AppSystems::Remark));
}

/// Seats the computer's animal at the scene's node `rival`.
pub(crate) fn add_rival(app: &mut App, scene: SceneId) {
    on_node_spawned(app, scene, "rival", |node| {
        node.with_child((acting::Actor::default(), Opponent, Figure::unplaced(Picture::ICON)));
        node.with_child((paw::Paw::default(), Figure::unplaced(Picture::RIVAL_PAWS)));
    });
}
