//! The paw with which a rival throws the dice, sweeps the pot and sows the beans.

use super::events::shown_rival;
use crate::app::turns::prelude::*;
use pips_core::rules::DiceEvent;

/// The paw's side, as a share of the rival's.
const SIZE: f32 = 0.64;

/// Where the pieces are that the mover is handling. A table sets it in each frame in which there are any.
#[derive(Resource, Default)]
pub(crate) struct PiecesInHand(pub(crate) Option<Pos2>);

#[derive(Component, Default)]
pub(super) struct Paw {
    /// From the centre of the rival's node.
    at: Vec2,
    /// From 0 to 1.
    pub(super) presence: f32,
    /// Where something is happening on the table, whoever does it.
    pub(super) action: Option<Pos2>,
}

pub(super) fn reach(
    paw: Single<(&mut Paw, &mut Figure, &ChildOf)>,
    mut in_hand: ResMut<PiecesInHand>,
    table: Single<(&Match, &Kind, Option<&Performance>)>,
    (pack, nodes, clock): (Res<ActivePack>, Nodes, Res<Clock>),
) {
    let ((mut paw, mut figure, node), (table, kind, performance)) = (paw.into_inner(), *table);
    let (held, chair) = (in_hand.0.take(), nodes.under(node).rect);
    paw.action = held.or_else(|| Some(nodes.find(performance?.place()?)?.rect.center()));
    let Some((seat, rival)) = shown_rival(table, kind) else { return };
    // Once the dice have left it, the paw does not follow them.
    let is_throw = matches!(performance.and_then(Performance::now_of), Some((DiceEvent::Rolled(_), _)));
    let may_reach =
        !clock.instant && !clock.reduced_motion && pack.is_up_to_date_with(Picture::RIVAL_PAWS, rival.picture());
    let is_playing = table.actor() == Some(seat) && (performance.is_some() || !table.away.contains(&seat));
    let goal = paw.action.filter(|_| may_reach && is_playing && (held.is_some() || !is_throw));
    let side = chair.size().min_elem() * SIZE;
    let resting = vec2(-0.15, 0.5) * chair.size();
    clock.follow(&mut paw.at, goal.map_or(resting, |goal| goal - chair.center() - vec2(0.0, 0.3 * side)), 0.16);
    clock.approach(&mut paw.presence, f32::from(goal.is_some()), if goal.is_some() { 0.08 } else { 0.25 });
    let frame = Frame::Nth(2 * rival as usize + usize::from(held.is_some() && performance.is_some()));
    // The paw points away from the rival.
    let tilt = (-paw.at.x / (paw.at.y + chair.height())).atan() * 0.6;
    let shown = Figure::new(Picture::RIVAL_PAWS, Rect::from_center_size(paw.at.to_pos2(), Vec2::splat(side)));
    figure.set_if_neq(Figure {
        frame,
        tilt,
        opacity: (2.0 * paw.presence).min(1.0),
        depth: Figure::PIECES + 15.0,
        ..shown
    });
}
