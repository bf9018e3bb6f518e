//! The players' characters, the skunk, and the clouds that it sends to those who stand.

use super::flow::Flow;
use super::stage::{Moment, Pose, SPRAY_ARRIVES, cells};
use crate::app::animation::Preload;
use crate::app::turns::prelude::*;

/// The share of the spraying at which the first cloud leaves the skunk.
const SPRAY_LEAVES: f32 = 0.18;
const CLOUDS_A_SEAT: usize = 3;

type Table<'w, 's> = Single<'w, 's, (&'static Match, &'static Flow, Option<&'static Performance>)>;

#[derive(Component)]
pub(super) struct Guest {
    seat: Seat,
    pose: Option<Pose>,
    /// Set to 1 when the pose changes, and falls to 0 while the character bounces.
    bounce: f32,
}

/// One of the clouds for a seat, with its number among them.
#[derive(Component)]
pub(super) struct Cloud(Seat, usize);

#[derive(Component)]
pub(super) struct Skunk;

pub(super) fn plugin(app: &mut App) {
    on_node_spawned(app, SceneId::table(Game::Party), "guests", |node| {
        for seat in Seat::all(Seat::MAX) {
            node.with_child((Guest { seat, pose: None, bounce: 0.0 }, Figure::unplaced(Picture::PARTY_GUEST)));
            for number in 0..CLOUDS_A_SEAT {
                node.with_child((Cloud(seat, number), Figure::unplaced(Picture::PROP_CLOUD)));
            }
        }
    });
    on_node_spawned(app, SceneId::table(Game::Party), "skunk", |node| {
        let pictures = &[
            Picture::SKUNK_CALM,
            Picture::SKUNK_WATCH,
            Picture::SKUNK_KEEN,
            Picture::PROP_SKUNK_SPRAY,
            Picture::PROP_CLOUD,
        ];
        node.with_child((Skunk, Figure::unplaced(Picture::SKUNK_CALM), Preload(pictures)));
    });
}

pub(super) fn pose_guests(mut guests: Query<(&mut Guest, &mut Figure)>, table: Table, nodes: Nodes, clock: Res<Clock>) {
    let Some(moment) = Moment::of(table.0, table.1, table.2) else { return };
    let (place, now) = (nodes.get("guests"), clock.idle_loop());
    let cells = cells(place.rect, moment.game.seats());
    for (mut guest, mut figure) in &mut guests {
        let Some(&(seat, cell)) = cells.get(guest.seat.index()) else {
            guest.pose = None;
            figure.set_if_neq(Figure::unplaced(Picture::PARTY_GUEST));
            continue;
        };
        let pose = moment.pose(seat);
        if guest.pose.replace(pose) != Some(pose) {
            guest.bounce = 1.0;
        }
        clock.approach(&mut guest.bounce, 0.0, 0.35);
        let (speed, reach) = match pose {
            Pose::Cheerful => (2.4, 0.035),
            Pose::Nervous | Pose::Sprayed => (22.0, 0.022),
            Pose::Seated => (1.1, 0.012),
        };
        let tilt =
            now.map_or(0.0, |now| (now * speed + 1.7 * seat.index() as f64).sin() as f32 * reach * clock.liveliness());
        // One who sits lands with a squash, and any other change begins with a hop.
        let (body, swing) = (place.localise(cell.character), hump(guest.bounce) * clock.motion());
        let rect = match pose {
            Pose::Seated => body.with_min_y(body.top() + 0.14 * body.height() * swing),
            _ => body.translate(vec2(0.0, -0.16 * body.height() * swing)),
        };
        figure.set_if_neq(Figure { frame: pose.frame(seat), tilt, ..Figure::new(Picture::PARTY_GUEST, rect) });
    }
}

pub(super) fn pose_skunk(mut figure: Single<&mut Figure, With<Skunk>>, table: Table, nodes: Nodes, clock: Res<Clock>) {
    let Some(moment) = Moment::of(table.0, table.1, table.2) else { return };
    let (picture, frame) = match (moment.spray, moment.pot()) {
        (Some((progress, _)), _) => {
            (Picture::PROP_SKUNK_SPRAY, Frame::Share((progress * 4.0).min(0.8 + progress * 0.2)))
        }
        (None, 20..) => (Picture::SKUNK_KEEN, Frame::Looping),
        (None, 1..) => (Picture::SKUNK_WATCH, Frame::Looping),
        (None, 0) => (Picture::SKUNK_CALM, Frame::Looping),
    };
    **figure = Figure { frame, ..Figure::new(picture, nodes.get("skunk").inside()) }.swaying(&clock);
}

pub(super) fn move_clouds(mut clouds: Query<(&Cloud, &mut Figure)>, table: Table, nodes: Nodes, clock: Res<Clock>) {
    let Some(moment) = Moment::of(table.0, table.1, table.2) else { return };
    let (place, tail) = (nodes.get("guests"), nodes.rect("skunk").lerp_inside([0.2, 0.65]));
    let cells = cells(place.rect, moment.game.seats());
    for (&Cloud(seat, number), mut figure) in &mut clouds {
        let sprayed = cells.get(seat.index()).filter(|_| moment.stands(seat)).zip(moment.spray);
        let Some((&(_, cell), (progress, is_double))) = sprayed else {
            figure.set_if_neq(Figure::unplaced(Picture::PROP_CLOUD));
            continue;
        };
        let (variety, body) = (seat.index() * CLOUDS_A_SEAT + number, cell.character);
        let leaves = SPRAY_LEAVES + 0.06 * number as f32;
        let flown = egui::remap_clamp(progress, leaves..=SPRAY_ARRIVES + 0.06 * number as f32, 0.0..=1.0);
        let goal = body.center() + Vec2::from(scatter(variety)) * body.size() * 0.35;
        let centre = tail.lerp(goal, if clock.reduced_motion { 1.0 } else { ease(EaseFunction::QuadraticOut, flown) });
        let side = body.height() * (0.3 + 0.5 * flown + 0.3 * progress) * if is_double { 1.25 } else { 1.0 };
        *figure = Figure {
            frame: Frame::Nth(variety),
            opacity: (flown * 5.0).min(0.9).min((0.9 - progress) * 3.0).max(0.0),
            tilt: progress * clock.motion(),
            depth: Figure::PIECES + 20.0,
            ..Figure::new(Picture::PROP_CLOUD, place.localise(Rect::from_center_size(centre, Vec2::splat(side))))
        };
    }
}
