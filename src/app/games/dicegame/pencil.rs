//! The pencil that fills in the score card.

use super::card;
use crate::app::scene::Overlay;
use crate::app::turns::prelude::*;
use pips_core::rules::DiceEvent;

/// The width and height of the pencil's picture, measured in rows of the card.
const SIZE: f32 = 2.6;
const STROKES: f32 = 5.0;

#[derive(Component)]
pub(super) struct Pencil;

pub(super) fn plugin(app: &mut App) {
    on_node_spawned(app, SceneId::table(Game::Dicegame), "card", |node| {
        node.with_child((Pencil, Overlay, Figure::unplaced(Picture::PROP_PENCIL)));
    });
}

pub(super) fn write(
    mut happened: MessageReader<Happened>,
    mut sounds: ResMut<Sounds>,
    pencil: Single<(&mut Figure, &ChildOf), With<Pencil>>,
    table: Single<(&Match, Option<&Performance>)>,
    nodes: Nodes,
    clock: Res<Clock>,
) {
    let ((mut figure, node), (table, performance)) = (pencil.into_inner(), *table);
    if happened.read().any(|what| matches!(what.get(), Some(DiceEvent::Banked { .. }))) {
        sounds.play(Sound::PENCIL);
    }
    let writing = performance.and_then(|performance| card::writing(&nodes, table, performance));
    // An open menu stops the table's clock. The pencil is hidden then, because it would be drawn over the menu.
    let Some((entry, progress)) = writing.filter(|_| clock.table_delta > 0.0 && !clock.reduced_motion) else {
        figure.set_if_neq(Figure::unplaced(Picture::PROP_PENCIL));
        return;
    };
    let tip = entry.lerp_inside([progress, 0.72 - 0.45 * hump((progress * STROKES).fract())]);
    let rect = egui::Align2::LEFT_BOTTOM.anchor_size(tip, Vec2::splat(entry.height() * SIZE));
    let opacity = (progress.min(1.0 - progress) * 10.0).min(1.0);
    *figure = Figure { opacity, ..Figure::new(Picture::PROP_PENCIL, nodes.under(node).localise(rect)) };
}
