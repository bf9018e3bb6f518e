//! Animates the stones, which are children of the scene's `table` node. Selected stones are lifted, taken stones are
//! swept off the table, and the rest regroup.

use super::layout::Layout;
use crate::app::animation::Flight;
use crate::app::turns::prelude::*;
use pips_core::rules::EuclidEvent;

const PICTURES: [Picture; 2] = [Picture::STONE, Picture::OTHER_STONE];

pub(super) fn plugin(app: &mut App) {
    on_node_spawned(app, SceneId::table(Game::Euclid), "table", |node| {
        node.insert((Layout::default(), Lifted(0), Pulled::default()));
    });
}

/// How many groups of the larger pile are currently selected, and so lifted. This component is on the `table` node.
#[derive(Component)]
pub(super) struct Lifted(pub(super) u16);

/// How far the player has dragged the selected groups. This component is on the `table` node.
#[derive(Component, Default)]
pub(super) struct Pulled(pub(super) Vec2);

#[derive(Component)]
pub(super) struct Stone {
    pile: usize,
    index: usize,
    lift: f32,
    pulled: Vec2,
}

/// A stone on its way off the table.
#[derive(Component)]
pub(super) struct Swept;

pub(super) fn lay_out(felt: Single<(&mut Layout, Ref<Place>)>, table: Single<&Match>, nodes: Nodes) {
    let (Position::Euclid(game), (mut layout, place)) = (table.position(), felt.into_inner()) else { return };
    let piles = [game.larger(), game.smaller()];
    if place.is_changed() || layout.piles != piles {
        let rooms = ["larger", "smaller"].map(|name| nodes.rect(name));
        *layout = Layout::new(piles, rooms, nodes.rect("stone").width());
    }
}

#[cfg(not(target_family = "wasm"))]
pub(super) fn count(world: &mut World) -> [u16; 2] {
    let mut piles = [0, 0];
    world.query::<&Stone>().iter(world).for_each(|stone| piles[stone.pile] += 1);
    piles
}

/// Adds or removes stones until each pile matches the position. New stones fly in from the bag, where taken stones go.
pub(super) fn deal_stones(
    mut commands: Commands,
    mut stones: Query<(Entity, &Stone, &mut Flight, &Figure)>,
    felt: Single<(Entity, &Place), With<Layout>>,
    table: Single<&Match>,
    nodes: Nodes,
) {
    let (Position::Euclid(game), (felt, place)) = (table.position(), *felt) else { return };
    let (sizes, mut present) = (game.piles().map(usize::from), [0, 0]);
    for (entity, stone, mut flight, figure) in &mut stones {
        *flight = Flight::leaving(figure, 0.4);
        if stone.index < sizes[stone.pile] {
            present[stone.pile] += 1;
        } else {
            commands.entity(entity).remove::<Stone>().insert(Swept);
        }
    }
    let bag = place.localise(nodes.rect("bag"));
    for (pile, picture) in PICTURES.into_iter().enumerate() {
        for index in present[pile]..sizes[pile] {
            let [variety, twist] = scatter(index * 2 + pile);
            let frame = Frame::Nth((variety.abs() * 1000.0) as usize);
            let figure = Figure { frame, tilt: twist * 0.5, ..Figure::new(picture, bag) };
            let flight = Flight::leaving(&figure, 0.4).after(0.4 * index as f32 / sizes[pile] as f32);
            commands.spawn((Stone { pile, index, lift: 0.0, pulled: Vec2::ZERO }, flight, figure, ChildOf(felt)));
        }
    }
}

pub(super) fn take_stones(
    mut commands: Commands,
    mut happened: MessageReader<Happened>,
    mut stones: Query<(Entity, &mut Stone, &mut Flight, &Figure)>,
) {
    for what in happened.read() {
        let Some(EuclidEvent::Took { pile, stones: taken }) = what.get() else { continue };
        let taken = usize::from(taken);
        for (entity, mut stone, mut flight, figure) in &mut stones {
            if stone.pile == pile && stone.index < taken {
                *flight = Flight::leaving(figure, 0.35).after(0.2 * stone.index as f32 / taken as f32);
                commands.entity(entity).remove::<Stone>().insert(Swept);
            } else {
                stone.index -= if stone.pile == pile { taken } else { 0 };
                let [lag] = scatter(stone.index);
                *flight = Flight::leaving(figure, 0.42).after(0.3 + 0.06 * lag);
            }
        }
    }
}

pub(super) fn place_stones(
    mut stones: Query<(&mut Stone, &mut Flight, &mut Figure)>,
    table: Single<(&Match, Option<&Show>)>,
    felt: Single<(&Layout, &Lifted, &Pulled, &Place)>,
    nodes: Nodes,
    clock: Res<Clock>,
) {
    let ((table, show), (layout, lifted, pulled, place)) = (*table, *felt);
    let Position::Euclid(game) = table.position() else { return };
    let tantrum = show.filter(|show| show.kind == ShowKind::TANTRUM && !clock.reduced_motion).map(Show::progress);
    let both_piles = nodes.rect("larger").union(nodes.rect("smaller"));
    for (mut stone, mut flight, mut figure) in &mut stones {
        let in_larger = stone.pile == game.larger_pile();
        let is_chosen = in_larger && stone.index < usize::from(lifted.0) * usize::from(game.smaller());
        clock.approach(&mut stone.lift, f32::from(is_chosen), 0.12);
        let lift = if clock.reduced_motion { f32::from(is_chosen) } else { ease(EaseFunction::BackOut, stone.lift) };
        // Each stone trails the hand by its own time, which gives a dragged group its weight.
        let trail = 0.1 + 0.02 * (stone.index % 7) as f32;
        clock.follow(&mut stone.pulled, if is_chosen { pulled.0 } else { Vec2::ZERO }, trail);
        let resting = layout.stone(in_larger, stone.index).translate(stone.pulled);
        let raised = resting.scale_from_center(1.04 + 0.1 * lift).translate(vec2(0.0, -0.16 * layout.cell * lift));
        let goal = tantrum.map_or(raised, |progress| thrown(raised, &stone, both_piles, progress));
        flight.fly(&mut figure, place.localise(goal), 0.15, &clock);
        figure.depth = Figure::PIECES + stone.pile as f32 + if is_chosen { 2.0 } else { 0.0 };
    }
}

/// In a tantrum the stones fly out fast, lie there, and creep back.
fn thrown(home: Rect, stone: &Stone, room: Rect, progress: f32) -> Rect {
    let (out, back) =
        (ease(EaseFunction::CubicOut, (progress - 0.15) * 6.0), ease(EaseFunction::SineInOut, (progress - 0.7) / 0.3));
    let landing = room.center() + Vec2::from(scatter(stone.index * 2 + stone.pile)) * room.size() / 2.0;
    let hop = vec2(0.0, -hump((progress - 0.15) * 5.0) * 60.0);
    home.translate((landing - home.center()) * out * (1.0 - back) + hop)
}

pub(super) fn sweep_stones(
    mut commands: Commands,
    mut swept: Query<(Entity, &mut Flight, &mut Figure), With<Swept>>,
    felt: Single<&Place, With<Layout>>,
    nodes: Nodes,
    clock: Res<Clock>,
) {
    let bag = felt.localise(nodes.rect("bag"));
    for (entity, mut flight, mut figure) in &mut swept {
        let before = flight.progress();
        flight.fly(&mut figure, bag, 1.1, &clock);
        // The stone rotates in the direction that it travels.
        figure.tilt +=
            (flight.progress() - before) * 5.0 * (bag.center().x - figure.rect.center().x).signum() * clock.motion();
        figure.opacity = figure.opacity.min((1.0 - flight.progress()) * 3.0);
        figure.depth = Figure::PIECES + 5.0;
        if flight.has_landed() {
            commands.entity(entity).despawn();
        }
    }
}
