//! The two dice and their shadows, which are children of the nodes where they come to rest.

use crate::app::animation::Preload;
use crate::app::turns::prelude::*;
use pips_core::rules::DiceEvent;

/// What the dice show before anyone has rolled.
const UNTHROWN: [u8; 2] = [5, 6];
/// The throw's progress, from 0 to 1, at which the dice leave the hand (`RELEASE`) and hit each other (`KNOCK`).
const RELEASE: f32 = 0.17;
const KNOCK: f32 = 0.5;
/// For each bounce, the throw's progress when it ends, and its height as a fraction of a die's size.
const BOUNCES: [(f32, f32); 3] = [(KNOCK, 0.42), (0.8, 0.15), (1.0, 0.04)];

#[derive(Component)]
pub(crate) struct Die(usize);

#[derive(Component)]
pub(crate) struct Shadow;

pub(crate) fn add_dice(app: &mut App, scene: SceneId) {
    for (index, name) in ["die_1", "die_2"].into_iter().enumerate() {
        on_node_spawned(app, scene, name, move |node| {
            node.with_child((Die(index), Shadow, Figure::unplaced(Picture::SHADOW)));
            let pictures = Preload(&[Picture::DIE, Picture::DIE_TUMBLE]);
            node.with_child((Die(index), Figure::unplaced(Picture::DIE), pictures));
        });
    }
}

/// The sprites of two dice that show these faces, for a page of rules.
pub(crate) fn faces(first: usize, second: usize) -> [(Picture, Frame); 2] {
    [first, second].map(|face| (Picture::DIE, Frame::Nth(face - 1)))
}

/// Whether two dice lie on the table, and show the record's last roll.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn matches_game_state(world: &mut World, record: &Record) -> bool {
    let faces = record.moves().iter().rev().find_map(|played| played.roll()).map_or(UNTHROWN, |roll| roll.faces());
    let mut dice = world.query_filtered::<(&Die, &Figure), Without<Shadow>>();
    let is_right = |&(&Die(die), figure): &(&Die, &Figure)| {
        figure.picture == Picture::DIE && figure.frame == Frame::Nth(usize::from(faces[die] - 1))
    };
    dice.iter(world).filter(is_right).count() == faces.len()
}

pub(crate) fn throw_dice(
    mut dice: Query<(&Die, &ChildOf, &mut Figure, Has<Shadow>)>,
    table: Single<(&Match, Option<&Performance>)>,
    nodes: Nodes,
    clock: Res<Clock>,
) {
    let (table, performance) = *table;
    let history = table.history().iter().enumerate();
    let last_roll = history.rev().find_map(|(index, step)| Some((index + 1, step.played.roll()?.faces())));
    let (move_number, faces) = last_roll.unwrap_or((0, UNTHROWN));
    let thrown = performance.and_then(Performance::now_of).filter(|_| !clock.instant);
    for (&Die(die), node, mut figure, is_shadow) in &mut dice {
        let place = nodes.under(node);
        let lying = at_rest(place, die, move_number, faces[die]);
        let (on_table, height) = match thrown {
            Some((DiceEvent::Rolled(roll), progress)) => {
                let face = roll.faces()[die];
                let landed = at_rest(place, die, table.history().len() + 1, face);
                match clock.reduced_motion {
                    true => (cross_fade(lying, landed, progress), 0.0),
                    false => tumble(lying, landed, die, face, progress, table.person_to_move().is_some()),
                }
            }
            _ => (lying, 0.0),
        };
        figure.set_if_neq(if is_shadow { shadow(on_table, height) } else { lifted(on_table, height) });
    }
}

/// A die as it lies after the move with this number.
fn at_rest(place: Place, die: usize, move_number: usize, face: u8) -> Figure {
    let [across, down, twist] = scatter(move_number * 2 + die);
    let rect = place.inside().translate(vec2(across * 0.05, down * 0.08) * place.rect.size());
    let (frame, tilt) = (Frame::Nth(usize::from(face - 1)), place.turn + twist * 0.16);
    Figure { frame, tilt, depth: Figure::PIECES + 5.0 + die as f32, ..Figure::new(Picture::DIE, rect) }
}

fn cross_fade(from: Figure, to: Figure, progress: f32) -> Figure {
    Figure { opacity: (progress * 2.0 - 1.0).abs(), ..if progress > 0.5 { to } else { from } }
}

/// Returns a thrown die's figure at table level, and its height above the table. The dice are pulled back towards the
/// thrower, fly out, collide, and spin apart.
fn tumble(from: Figure, to: Figure, die: usize, face: u8, progress: f32, by_a_person: bool) -> (Figure, f32) {
    let (inwards, side) = (if die == 0 { 1.0 } else { -1.0 }, to.rect.width());
    let towards_hand = if by_a_person { vec2(0.3, 0.5) } else { vec2(0.35, -0.2) };
    let hand = to.rect.translate((towards_hand - vec2(0.12 * inwards, 0.0)) * side);
    let meeting = to.rect.translate((vec2(0.09 * inwards, 0.0) - towards_hand * 0.28) * side);
    let (rect, spin) = match progress {
        ..RELEASE => (from.rect.lerp_towards(&hand, ease(EaseFunction::QuadraticOut, progress / RELEASE)), 0.0),
        ..KNOCK => {
            let flown = (progress - RELEASE) / (KNOCK - RELEASE);
            (hand.lerp_towards(&meeting, flown), flown)
        }
        _ => {
            let settled = ease(EaseFunction::QuadraticOut, (progress - KNOCK) / (1.0 - KNOCK));
            (meeting.lerp_towards(&to.rect, settled), 1.0 - settled)
        }
    };
    let tilt = from.tilt.lerp(to.tilt, progress) + spin * inwards * 1.1;
    // The second die stops turning slightly earlier, so that the two do not land in unison.
    let turned = (progress * (1.0 + 0.1 * die as f32)).min(0.999);
    let frame = Frame::Share((f32::from(face - 1) + turned) / 6.0);
    (Figure { picture: Picture::DIE_TUMBLE, frame, rect, tilt, ..to }, bounce(progress))
}

fn bounce(progress: f32) -> f32 {
    let mut start = 0.0;
    for (end, height) in BOUNCES {
        if progress < end {
            return hump((progress - start) / (end - start)) * height;
        }
        start = end;
    }
    0.0
}

fn lifted(die: Figure, height: f32) -> Figure {
    let rect = die.rect.scale_from_center(1.0 + height * 0.3).translate(vec2(0.0, -height * die.rect.height() * 0.8));
    Figure { rect, ..die }
}

fn shadow(die: Figure, height: f32) -> Figure {
    let centre = die.rect.lerp_inside([0.55 + height * 0.2, 0.74]);
    let under = Figure::new(Picture::SHADOW, Rect::from_center_size(centre, die.rect.size() * vec2(1.0, 0.5)));
    Figure { opacity: die.opacity * (1.0 - height), depth: Figure::PIECES - 1.0, ..under }
}
