//! Animates chips that carry points from the dice to the pot, and from the pot to the score. A turn never waits for
//! them.

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;

use crate::app::animation::Flight;
use crate::app::pack::Pictures;
use crate::app::scene::Overlay;
use crate::app::table::sparks::Burst;
use crate::app::turns::prelude::*;
use pips_core::rules::DiceEvent;

const POINTS_TO_A_CHIP: u32 = 2;
const MOST_CHIPS: u32 = 14;
const FLIGHT_SECONDS: f32 = 0.34;
/// The time between the launch of a batch's first chip and the launch of its last.
const POURING_SECONDS: f32 = 0.22;
/// A chip's side, as a share of a die's.
const CHIP_SIZE: f32 = 0.19;
const SPARKS: usize = 10;

/// Returns the screen position of a seat's score.
pub(crate) type ScoreAt = fn(&Nodes, &Match, Seat) -> Pos2;

#[derive(Component)]
struct Chip {
    goal: Rect,
    /// The pitch of the landing sound.
    pitch: f32,
}

pub(crate) fn move_chips(score_at: ScoreAt) -> ScheduleConfigs<ScheduleSystem> {
    ((move || score_at).pipe(deal_chips), fly_chips).chain()
}

fn deal_chips(
    In(score_at): In<ScoreAt>,
    mut commands: Commands,
    mut happened: MessageReader<Happened>,
    mut bursts: MessageWriter<Burst>,
    table: Single<&Match>,
    nodes: Nodes,
    clock: Res<Clock>,
) {
    let table = *table;
    let chip_at =
        |centre| Rect::from_center_size(centre, (nodes.rect("die_1").size() * CHIP_SIZE).max(Vec2::splat(22.0)));
    let (pot, dice) = (nodes.rect("pot").center(), ["die_1", "die_2"].map(|die| nodes.rect(die).center()));
    for what in happened.read().filter_map(|what| what.get()).filter(|_| !clock.instant && !clock.reduced_motion) {
        let Some(step) = table.history().last() else { continue };
        let (points, sources, goal, is_banked) = match what {
            DiceEvent::PotGrew { pot: now } => (now.saturating_sub(step.before.pot()), dice, pot, false),
            DiceEvent::Banked { seat, pot: points } => (points, [pot; 2], score_at(&nodes, table, seat), true),
            _ => continue,
        };
        let count = points.div_ceil(POINTS_TO_A_CHIP).min(MOST_CHIPS) as usize;
        let mut launch = |index: usize, from: Pos2, chip: Chip, delay: f32| {
            let figure = Figure {
                frame: Frame::Nth(index),
                depth: Figure::PIECES + 20.0,
                ..Figure::new(Picture::PROP_CHIP, chip_at(from))
            };
            let flight = Flight::leaving(&figure, FLIGHT_SECONDS).after(delay);
            // Banked chips are drawn as an overlay, because the score's panel would hide them.
            commands.spawn((chip, figure, flight, DespawnOnExit(Screen::Table))).insert_if(Overlay, || is_banked);
        };
        for index in 0..count {
            let pitch = 1.0 + index as f32 * 0.05 + step.before.pot().min(60) as f32 * 0.005;
            let chip = Chip { goal: chip_at(goal + Vec2::from(scatter(index)) * 12.0), pitch };
            let from = sources[index % 2] + Vec2::from(scatter(index + count)) * 36.0;
            launch(index, from, chip, POURING_SECONDS * index as f32 / count as f32);
        }
        let best_other = table.seats().filter(|&seat| seat != step.seat).map(|seat| step.after.score(seat)).max();
        let takes_the_lead =
            best_other.is_some_and(|best| (step.before.score(step.seat)..step.after.score(step.seat)).contains(&best));
        bursts.write_batch(takes_the_lead.then_some(Burst {
            from: goal,
            count: SPARKS,
            reach: 80.0,
            delay: FLIGHT_SECONDS,
        }));
    }
}

fn fly_chips(
    mut commands: Commands,
    mut chips: Query<(Entity, &Chip, &mut Flight, &mut Figure)>,
    mut sounds: ResMut<Sounds>,
    (pictures, canvas): (Res<Pictures>, Res<Canvas>),
    menu: Res<State<Menu>>,
    clock: Res<Clock>,
) {
    pictures.preload(Picture::PROP_CHIP);
    for (entity, chip, mut flight, mut figure) in &mut chips {
        flight.fly(&mut figure, chip.goal, 2.2, &clock);
        figure.opacity = (flight.progress().min(1.0 - flight.progress()) * 12.0).min(1.0);
        figure.tilt = flight.progress() * 4.0;
        if flight.has_landed() {
            sounds.play_at(Sound::CHIP, chip.pitch, canvas.across(chip.goal.center()));
        }
        if flight.has_landed() || *menu.get() != Menu::None {
            commands.entity(entity).despawn();
        }
    }
}
