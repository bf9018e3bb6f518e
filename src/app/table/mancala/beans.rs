//! Animates a mancala's beans as they are lifted, sown and captured. Each bean is a child entity of its pit's node.

use bevy::ecs::system::{ScheduleSystem, SystemParam};

use super::Mancala;
use crate::app::animation::Flight;
use crate::app::turns::PositionReset;
use crate::app::turns::prelude::*;
use pips_core::rules::{MancalaEvent, Pit};

const GOLDEN_ANGLE: f32 = 2.399_963;
/// How many beans fit in one layer of a hole and of a home. Further beans are stacked on top.
const HOLE_LAYER: usize = 9;
const HOME_LAYER: usize = 24;
const HOP_SECONDS: f32 = 0.22;
const HAUL_SECONDS: f32 = 0.5;
const JOSTLE_SECONDS: f32 = 0.35;

/// The node of a hole or a home.
#[derive(Component)]
struct PitNode(Pit);

/// The strength of a bean's wobble. It is set to 1 when a bean lands in the same pit, and decays to 0.
#[derive(Component, Default)]
struct Jostled(f32);

#[derive(Component, Clone, Copy)]
#[require(Jostled)]
pub(super) struct Bean {
    /// The pit that it lies in, or that the hand is over.
    pit: Pit,
    in_hand: bool,
    /// The bean's index among those in the same pit, or in the hand.
    slot: usize,
}

pub(crate) fn node_name(pit: Pit) -> String {
    match pit.hole() {
        Some(hole) => format!("hole_{}_{}", pit.owner(), hole.number()),
        None => format!("home_{}", pit.owner()),
    }
}

/// Marks the scene's pits, and returns the systems that move beans among them.
pub(super) fn add_beans<M: Mancala>(app: &mut App) -> bevy::ecs::schedule::ScheduleConfigs<ScheduleSystem> {
    for pit in Pit::all() {
        on_node_spawned(app, SceneId::table(M::GAME), node_name(pit), move |node| {
            node.insert(PitNode(pit));
        });
    }
    (spawn_beans, sow_beans::<M>, settle_beans.run_if(on_message::<PositionReset>), fly_beans).chain()
}

/// Counts the beans that have landed, or almost landed, in each pit.
pub(super) fn counts<'a>(beans: impl Iterator<Item = (&'a Bean, &'a Flight)>) -> [u32; Pit::COUNT] {
    let mut counts = [0; Pit::COUNT];
    for (bean, _) in beans.filter(|(bean, flight)| !bean.in_hand && flight.progress() > 0.8) {
        counts[bean.pit.index()] += 1;
    }
    counts
}

/// Whether each pit's node has as many beans for children as the position says.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn matches_game_state(world: &mut World, position: &Position) -> bool {
    let mut beans = world.query::<(&Bean, &ChildOf)>();
    let holders: Vec<Entity> = beans.iter(world).filter(|(bean, _)| !bean.in_hand).map(|(_, of)| of.parent()).collect();
    world.query::<(Entity, &PitNode)>().iter(world).all(|(node, &PitNode(pit))| {
        holders.iter().filter(|&&holder| holder == node).count() == usize::from(position.beans(pit))
    })
}

fn spawn_beans(mut commands: Commands, table: Single<&Match, Added<Match>>, pits: Query<(Entity, &PitNode)>) {
    for (node, &PitNode(pit)) in &pits {
        for slot in 0..usize::from(table.position().beans(pit)) {
            let number = pit.index() * 5 + slot;
            let [twist] = scatter(number);
            let figure = Figure { frame: Frame::Nth(number), tilt: twist * 1.3, ..Figure::unplaced(Picture::BEAN) };
            commands.spawn((Bean { pit, in_hand: false, slot }, Flight::LANDED, figure, ChildOf(node)));
        }
    }
}

#[derive(SystemParam)]
struct Board<'w, 's> {
    commands: Commands<'w, 's>,
    beans: Query<'w, 's, (Entity, &'static mut Bean, &'static mut Flight, &'static mut Figure)>,
    pits: Query<'w, 's, (Entity, &'static PitNode, &'static Place)>,
}

impl Board<'_, '_> {
    fn find(&self, wanted: impl Fn(&Bean) -> bool) -> Vec<(Entity, Bean)> {
        self.beans.iter().map(|(entity, &bean, ..)| (entity, bean)).filter(|(_, bean)| wanted(bean)).collect()
    }

    fn resting_in(&self, pit: Pit) -> usize {
        self.find(|bean| bean.pit == pit && !bean.in_hand).len()
    }

    /// Reparents a bean to its new pit, and starts its flight there from its current position.
    fn send(&mut self, entity: Entity, to: Bean, seconds: f32, delay: f32) -> Option<()> {
        let node = |pit| self.pits.iter().find(|(_, node, _)| node.0 == pit);
        let (_, mut bean, mut flight, mut figure) = self.beans.get_mut(entity).ok()?;
        let ((.., old), (holder, _, new)) = (node(bean.pit)?, node(to.pit)?);
        *flight = Flight::leaving(&figure, seconds).after(delay).moved_by(old.rect.center() - new.rect.center());
        figure.rect = figure.rect.translate(old.rect.center() - new.rect.center());
        *bean = to;
        self.commands.entity(entity).insert(ChildOf(holder));
        Some(())
    }

    /// Moves every bean that matches `from` onto the top of `pit`, with staggered starts.
    fn haul(&mut self, from: impl Fn(&Bean) -> bool, pit: Pit) {
        let (resting, hauled) = (self.resting_in(pit), self.find(from));
        for (n, &(entity, _)) in hauled.iter().enumerate() {
            // The square root makes the beans leave at ever shorter intervals.
            let delay = 0.1 + 0.4 * (n as f32 / hauled.len() as f32).sqrt();
            self.send(entity, Bean { pit, in_hand: false, slot: resting + n }, HAUL_SECONDS, delay);
        }
    }
}

fn sow_beans<M: Mancala>(mut happened: MessageReader<Happened>, mut board: Board) {
    for what in happened.read().filter_map(|what| what.get()) {
        match what {
            MancalaEvent::Lifted { from, .. } => {
                for (entity, bean) in board.find(|bean| bean.pit == from) {
                    board.send(entity, Bean { in_hand: true, ..bean }, HOP_SECONDS, 0.0);
                }
            }
            MancalaEvent::Sowed(pit) => {
                let (resting, hand) = (board.resting_in(pit), board.find(|bean| bean.in_hand));
                for &(entity, bean) in &hand {
                    let falls = bean.slot + 1 == hand.len();
                    let next = Bean { pit, in_hand: !falls, slot: if falls { resting } else { bean.slot } };
                    board.send(entity, next, HOP_SECONDS, 0.0);
                }
            }
            MancalaEvent::Captured { seat, landed, .. } => {
                let holes = M::captured(landed);
                board.haul(|bean| holes.contains(&bean.pit), Pit::home(seat));
            }
            MancalaEvent::Swept { seat, .. } => {
                board.haul(|bean| bean.pit.owner() == seat && bean.pit.hole().is_some(), Pit::home(seat));
            }
            _ => {}
        }
    }
}

/// After an undo or a jump to another move, moves only the beans that are in the wrong pit.
fn settle_beans(table: Single<&Match>, mut board: Board) {
    let due: Vec<usize> = Pit::all().map(|pit| table.position().beans(pit).into()).collect();
    let gaps = |pit: Pit| (board.resting_in(pit)..due[pit.index()]).map(move |slot| Bean { pit, in_hand: false, slot });
    let gaps: Vec<Bean> = Pit::all().flat_map(gaps).collect();
    let strays = board.find(|bean| bean.in_hand || bean.slot >= due[bean.pit.index()]);
    for ((entity, _), gap) in strays.into_iter().zip(gaps) {
        board.send(entity, gap, 0.35, 0.0);
    }
}

fn fly_beans(
    mut beans: Query<(&Bean, &ChildOf, &mut Flight, &mut Jostled, &mut Figure)>,
    nodes: Nodes,
    clock: Res<Clock>,
) {
    let (size, mut struck) = (nodes.rect("bean").size(), Vec::new());
    for (bean, node, mut flight, mut jostled, mut figure) in &mut beans {
        let goal = if bean.in_hand {
            Rect::from_center_size(pos2(0.0, -size.y * 0.9) + spiral(bean.slot, 12, 0.0) * size * 0.6, size * 1.15)
        } else {
            let layer = if bean.pit.hole().is_some() { HOLE_LAYER } else { HOME_LAYER };
            let reach = (nodes.under(node).rect.size() - size * 1.05).max(Vec2::ZERO) / 2.0;
            Rect::from_center_size((spiral(bean.slot, layer, bean.pit.index() as f32) * reach).to_pos2(), size)
        };
        clock.approach(&mut jostled.0, 0.0, JOSTLE_SECONDS);
        let sway = (jostled.0 * 3.0 * std::f32::consts::PI).sin() * jostled.0 * clock.motion();
        let goal = goal.translate(Vec2::angled(bean.slot as f32 * GOLDEN_ANGLE) * size * 0.16 * sway);
        let was_aloft = !flight.has_landed();
        flight.fly(&mut figure, goal, if bean.in_hand { 0.2 } else { 0.9 }, &clock);

        struck.extend((was_aloft && flight.has_landed() && !bean.in_hand && !clock.instant).then_some(bean.pit));
        let aloft = if bean.in_hand || !flight.has_landed() { 10.0 } else { 0.0 };
        figure.depth = Figure::PIECES + aloft + bean.slot as f32 * 0.01;
    }
    for (.., mut jostled, _) in beans.iter_mut().filter(|(bean, ..)| !bean.in_hand && struck.contains(&bean.pit)) {
        jostled.0 = 1.0;
    }
}

/// A place in the unit disc, laid out like the seeds of a sunflower.
fn spiral(slot: usize, layer: usize, twist: f32) -> Vec2 {
    let radius = (((slot % layer) as f32 + 1.0) / layer as f32).sqrt();
    Vec2::angled(slot as f32 * GOLDEN_ANGLE + twist) * radius
}
