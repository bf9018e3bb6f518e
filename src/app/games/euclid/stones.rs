//! The stones: lifted while they are chosen, swept away when taken, and regrouped after.

use super::layout::Layout;
use crate::app::pace::{ease, hump, jitter};
use crate::app::prelude::*;
use crate::app::stage::Flight;
use crate::app::turns::{Happened, Jumped, Match, OnTable, Show, Staged, playing};
use crate::rules::Euclid;

const PICTURES: [Picture; 2] = [Picture::Stone, Picture::OtherStone];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lifted>().init_resource::<Layout>();
    app.add_systems(Update, lay_out.after(Beat::Lay).before(Beat::Screens).run_if(playing(Game::Euclid)));
    // A move or an undo has changed the piles since they were drawn.
    let stones = (lay_out, deal_stones.run_if(on_message::<Jumped>), take_stones, place_stones, sweep_stones);
    app.add_systems(Update, stones.chain().in_set(Beat::Pieces).run_if(playing(Game::Euclid)));
}

/// How many stones of the larger pile are lifted, as the choice so far.
#[derive(Resource, Default)]
pub(super) struct Lifted(pub(super) usize);

#[derive(Component)]
#[require(OnTable)]
struct Stone {
    pile: usize,
    index: usize,
    lift: f32,
}

/// A stone on its way off the table.
#[derive(Component)]
#[require(OnTable)]
struct Swept;

fn lay_out(mut layout: ResMut<Layout>, table: Single<&Match>, places: Res<Places>) {
    let Position::Euclid(game) = table.position() else { return };
    let piles = [game.larger(), game.smaller()];
    if places.is_changed() || layout.piles != piles {
        let rooms = ["larger", "smaller"].map(|name| places.rect(name));
        *layout = Layout::new(piles, rooms, places.rect("stone").width());
    }
}

pub(in crate::app::games) fn stones_agree(world: &mut World, game: &Euclid) -> bool {
    let mut piles = [0, 0];
    world.query::<&Stone>().iter(world).for_each(|stone| piles[stone.pile] += 1);
    piles == game.piles()
}

/// Brings each pile to its size. New stones tumble in from where taken ones go.
fn deal_stones(
    mut commands: Commands,
    mut stones: Query<(Entity, &Stone, &mut Flight, &Figure)>,
    table: Single<&Match>,
    places: Res<Places>,
) {
    let Position::Euclid(game) = table.position() else { return };
    let (sizes, mut present) = (game.piles().map(usize::from), [0, 0]);
    for (entity, stone, mut flight, figure) in &mut stones {
        *flight = Flight::leaving(figure, 0.4);
        if stone.index < sizes[stone.pile] {
            present[stone.pile] += 1;
        } else {
            commands.entity(entity).remove::<Stone>().insert(Swept);
        }
    }
    for (pile, picture) in PICTURES.into_iter().enumerate() {
        for index in present[pile]..sizes[pile] {
            let frame = Frame::Nth((jitter(index, pile as u64).abs() * 1000.0) as usize);
            let figure = Figure { frame, tilt: jitter(index, 2) * 0.5, ..Figure::new(picture, places.rect("bag")) };
            let flight = Flight::leaving(&figure, 0.4).after(0.4 * index as f32 / sizes[pile] as f32);
            commands.spawn((Stone { pile, index, lift: 0.0 }, flight, figure));
        }
    }
}

fn take_stones(
    mut commands: Commands,
    mut happened: MessageReader<Happened>,
    mut stones: Query<(Entity, &mut Stone, &mut Flight, &Figure)>,
) {
    for &Happened(what) in happened.read() {
        let Happening::Took { pile, stones: taken } = what else { continue };
        let taken = usize::from(taken);
        for (entity, mut stone, mut flight, figure) in &mut stones {
            if stone.pile == pile && stone.index < taken {
                *flight = Flight::leaving(figure, 0.35).after(0.2 * stone.index as f32 / taken as f32);
                commands.entity(entity).remove::<Stone>().insert(Swept);
            } else {
                stone.index -= if stone.pile == pile { taken } else { 0 };
                *flight = Flight::leaving(figure, 0.42).after(0.3 + 0.06 * jitter(stone.index, 3));
            }
        }
    }
}

fn place_stones(
    mut stones: Query<(&mut Stone, &mut Flight, &mut Figure)>,
    table: Single<(&Match, Option<&Show>)>,
    (layout, lifted): (Res<Layout>, Res<Lifted>),
    (places, pace): (Res<Places>, Res<Pace>),
) {
    let (table, show) = *table;
    let Position::Euclid(game) = table.position() else { return };
    let felt = places.rect("larger").union(places.rect("smaller"));
    let tantrum = show.filter(|show| show.staged == Staged::OnTable).and_then(|show| show.progress).unwrap_or(0.0);
    // The stones fly out fast, lie there, and creep back.
    let scatter = ease(EaseFunction::CubicOut, (tantrum - 0.15) * 6.0)
        * (1.0 - ease(EaseFunction::SineInOut, (tantrum - 0.7) / 0.3));
    for (mut stone, mut flight, mut figure) in &mut stones {
        let in_larger = stone.pile == game.larger_pile();
        let is_chosen = in_larger && stone.index < lifted.0;
        pace.approach(&mut stone.lift, f32::from(is_chosen), 0.12);
        let lift = if pace.calm { f32::from(is_chosen) } else { ease(EaseFunction::BackOut, stone.lift) };
        let mut goal = layout.stone(in_larger, stone.index).scale_from_center(1.04 + 0.1 * lift);
        goal = goal.translate(vec2(0.0, -0.16 * layout.cell * lift));
        if scatter > 0.0 {
            let seed = stone.index * 2 + stone.pile;
            let thrown = felt.center() + vec2(jitter(seed, 4), jitter(seed, 5)) * felt.size() / 2.0;
            let hop = vec2(0.0, -hump((tantrum - 0.15) * 5.0) * 60.0);
            goal = goal.translate(((thrown - goal.center()) * scatter + hop) * pace.motion());
        }
        flight.fly(&mut figure, goal, 0.15, &pace);
        figure.depth = Figure::PIECES + stone.pile as f32 + if is_chosen { 2.0 } else { 0.0 };
    }
}

fn sweep_stones(
    mut commands: Commands,
    mut swept: Query<(Entity, &mut Flight, &mut Figure), With<Swept>>,
    (places, pace): (Res<Places>, Res<Pace>),
) {
    let bag = places.rect("bag");
    for (entity, mut flight, mut figure) in &mut swept {
        flight.fly(&mut figure, bag, 0.0, &pace);
        figure.opacity = figure.opacity.min(((1.0 - flight.progress()) * 3.0).min(1.0));
        figure.depth = Figure::PIECES + 5.0;
        if flight.has_landed() {
            commands.entity(entity).despawn();
        }
    }
}
