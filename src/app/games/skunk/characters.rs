//! The plant that grows with the pot, and the skunk that watches it.

use super::cues::unsprayed_pot;
use crate::app::animation::Preload;
use crate::app::turns::prelude::*;
use pips_core::rules::{DiceEvent, SkunkEvent};

/// The pot sizes at which the skunk looks up, the skunk becomes eager, and the plant reaches full bloom.
const WATCHED_POT: u32 = 10;
const COVETED_POT: u32 = 24;
const FULL_BLOOM: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    on_node_spawned(app, SceneId::table(Game::Skunk), "plant", |node| {
        let pictures = Preload(&[Picture::PLANT, Picture::PLANT_WILT]);
        node.with_child((Plant::default(), Figure::unplaced(Picture::PLANT), pictures));
    });
    on_node_spawned(app, SceneId::table(Game::Skunk), "skunk", |node| {
        let moods = Preload(&[Picture::SKUNK_CALM, Picture::SKUNK_WATCH, Picture::SKUNK_KEEN, Picture::SKUNK_SULK]);
        node.with_child((SkunkCharacter::default(), Figure::unplaced(Picture::SKUNK_CALM), moods));
    });
}

#[derive(Component, Default)]
pub(super) struct Plant {
    growth: f32,
    wilt: Option<f32>,
    /// The progress of a new seedling's sprouting animation, from 0 to 1.
    sprout: f32,
    /// The strength of the plant's wobble. It is set to 1 when the pot grows, and decays to 0.
    wobble: f32,
}

/// The state of the skunk's animations. Each field is set to 1 when its animation starts, and decays to 0.
#[derive(Component, Default)]
pub(super) struct SkunkCharacter {
    sulk: f32,
    hop: f32,
}

impl SkunkCharacter {
    pub(super) fn hop(&mut self) {
        self.hop = 1.0;
    }
}

pub(super) fn grow_plant(
    mut happened: MessageReader<Happened>,
    plant: Single<(&mut Plant, &mut Figure, &ChildOf)>,
    table: Single<(&Match, Option<&Performance>, Option<&Show>)>,
    nodes: Nodes,
    clock: Res<Clock>,
) {
    let ((mut plant, mut figure, node), (table, performance, show)) = (plant.into_inner(), *table);
    for what in happened.read() {
        match (what.get(), what.get()) {
            (Some(SkunkEvent::Skunked { .. } | SkunkEvent::DoubleSkunked { .. }), _) => plant.wilt = Some(0.0),
            (_, Some(DiceEvent::PotGrew { .. })) => plant.wobble = 1.0,
            _ => {}
        }
    }
    clock.approach(&mut plant.wobble, 0.0, 0.8);
    let is_spared = unsprayed_pot(table, performance, show).is_some();
    if plant.wilt.is_some() && table.actor() == table.position().turn() {
        *plant = Plant::default();
    }
    let (picture, share, scale) = if is_spared {
        (Picture::PLANT, plant.growth, 1.0)
    } else if let Some(wilt) = &mut plant.wilt {
        clock.run(wilt, 0.6);
        (Picture::PLANT_WILT, *wilt, 0.3 + 0.7 * plant.growth.sqrt())
    } else {
        clock.approach(&mut plant.growth, (table.position().pot() as f32 / FULL_BLOOM).min(1.0), 0.9);
        clock.run(&mut plant.sprout, 0.35);
        let scale = if clock.reduced_motion { 1.0 } else { ease(EaseFunction::BackOut, plant.sprout) };
        (Picture::PLANT, plant.growth, scale)
    };
    let bed = nodes.under(node).inside();
    let rect = egui::Align2::CENTER_BOTTOM.anchor_size(bed.center_bottom(), bed.size() * scale);
    // The plant swings about its root, and a taller plant swings further.
    let tilt = (plant.wobble * 16.0).sin() * plant.wobble * (0.03 + 0.1 * plant.growth) * clock.motion();
    let rect = rect.translate(vec2(tilt * rect.height() / 2.0, 0.0));
    *figure = Figure { frame: Frame::Share(share), tilt, depth: Figure::PIECES - 2.0, ..Figure::new(picture, rect) };
}

pub(super) fn watch_pot(
    mut happened: MessageReader<Happened>,
    skunk: Single<(&mut SkunkCharacter, &mut Figure, &ChildOf)>,
    table: Single<&Match>,
    nodes: Nodes,
    clock: Res<Clock>,
) {
    let (mut skunk, mut figure, node) = skunk.into_inner();
    for what in happened.read() {
        match (what.get(), what.get()) {
            (Some(DiceEvent::Banked { pot: 1.., .. }), _) => skunk.sulk = 1.0,
            (Some(DiceEvent::PotGrew { pot: WATCHED_POT.. }), _) | (_, Some(SkunkEvent::Skunked { .. })) => {
                *skunk = SkunkCharacter { sulk: 0.0, hop: 1.0 }
            }
            _ => {}
        }
    }
    clock.approach(&mut skunk.sulk, 0.0, 1.6);
    clock.approach(&mut skunk.hop, 0.0, 0.3);
    let mood = match table.position().pot() {
        _ if skunk.sulk > 0.0 => Picture::SKUNK_SULK,
        COVETED_POT.. => Picture::SKUNK_KEEN,
        WATCHED_POT.. => Picture::SKUNK_WATCH,
        _ => Picture::SKUNK_CALM,
    };
    let seat = nodes.under(node).inside();
    *figure = Figure::new(mood, seat.translate(vec2(0.0, -0.05 * seat.height() * hump(skunk.hop) * clock.motion())))
        .swaying(&clock);
}

/// The bodies of the skunks that a show has trotting over the table, and whether the pot is to their left.
pub(super) fn trotting_skunks(
    figures: Query<(&Figure, &GlobalTransform)>,
    nodes: Nodes,
    clock: Res<Clock>,
) -> (Vec<Rect>, bool) {
    let trots =
        |figure: &Figure| figure.picture == Picture::PROP_SKUNK_TROT && figure.opacity > 0.0 && !clock.reduced_motion;
    let body = |(figure, place): (&Figure, &GlobalTransform)| {
        let (centre, scale) = (place.translation(), place.scale().y.abs());
        Rect::from_center_size(pos2(centre.x, -centre.y), figure.rect.size() * scale * vec2(0.7, 0.6))
    };
    let walk_left = nodes.rect("flowerpot").center().x <= nodes.rect("skunk").center().x;
    (figures.iter().filter(|(figure, _)| trots(figure)).map(body).collect(), walk_left)
}
