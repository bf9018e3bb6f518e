//! Animates a mancala's beans as they are lifted, sown and captured. Each bean is a child entity of its pit's node.

use bevy::ecs::system::{ScheduleSystem, SystemParam};

use super::Mancala;
use crate::app::animation::Flight;
use crate::app::table::rival::PiecesInHand;
use crate::app::table::sparks::Burst;
use crate::app::turns::PositionReset;
use crate::app::turns::prelude::*;
use pips_core::rules::{MancalaEvent, Pit};

const GOLDEN_ANGLE: f32 = 2.399_963;
/// How many beans fit in one layer of a hole and of a home. Further beans are stacked on top.
const HOLE_LAYER: usize = 9;
const HOME_LAYER: usize = 24;
const HOP_SECONDS: f32 = 0.22;
const HAUL_SECONDS: f32 = 0.5;
const ROLL_SECONDS: f32 = 0.4;
/// A bean that lands pushes those within this many of its sizes, and none ever further than `MOST_ROLLED`.
const NUDGE_REACH: f32 = 1.5;
const MOST_ROLLED: f32 = 0.42;

/// The node of a hole or a home.
#[derive(Component)]
struct PitNode(Pit);

/// How far a bean has rolled from its slot since it landed, and how far it is going, in its own size.
#[derive(Component, Default)]
struct Rolled {
    so_far: Vec2,
    goal: Vec2,
}

/// How far a bean has been lifted by a player who has yet to let it go, in points.
#[derive(Component, Default)]
struct Raised(Vec2);

/// The hole whose beans the player holds, and where.
#[derive(Resource, Default)]
pub(super) struct HeldBeans(pub(super) Option<(Pit, Pos2)>);

#[derive(Component, Clone, Copy)]
#[require(Rolled, Raised)]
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
    app.init_resource::<HeldBeans>();
    (spawn_beans, sow_beans::<M>, settle_beans.run_if(on_message::<PositionReset>), fly_beans.pipe(nudge_beans)).chain()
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

fn sow_beans<M: Mancala>(
    mut happened: MessageReader<Happened>,
    mut board: Board,
    mut bursts: MessageWriter<Burst>,
    nodes: Nodes,
) {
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
            MancalaEvent::Captured { seat, landed, beans } => {
                let (holes, count) = (M::captured(landed), 4 + 2 * usize::from(beans.min(10)));
                let places = holes.iter().map(|&hole| (hole, 0.0)).chain([(Pit::home(seat), HAUL_SECONDS + 0.2)]);
                let reach = nodes.rect("bean").width() * (1.3 + count as f32 * 0.07);
                let burst = |(pit, delay)| Burst { from: nodes.rect(&node_name(pit)).center(), count, reach, delay };
                bursts.write_batch(places.map(burst));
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

/// Returns the pit and the place of each bean that has just landed.
fn fly_beans(
    mut beans: Query<(&Bean, &ChildOf, &mut Flight, &mut Rolled, &mut Raised, &mut Figure)>,
    mut in_hand: ResMut<PiecesInHand>,
    held: Res<HeldBeans>,
    nodes: Nodes,
    clock: Res<Clock>,
) -> Vec<(Pit, Pos2)> {
    let (size, mut landings) = (nodes.rect("bean").size(), Vec::new());
    for (bean, node, mut flight, mut rolled, mut raised, mut figure) in &mut beans {
        let (pit, rolled) = (nodes.under(node).rect, &mut *rolled);
        let (before, hand) = (rolled.so_far, vec2(0.0, -size.y * 0.9) + spiral(bean.slot, 12, 0.0) * size * 0.6);
        clock.follow(&mut rolled.so_far, rolled.goal, ROLL_SECONDS);
        figure.tilt += 3.0 * (rolled.so_far - before).x;
        let layer = if bean.pit.hole().is_some() { HOLE_LAYER } else { HOME_LAYER };
        let reach = (pit.size() - size * 1.05).max(Vec2::ONE) / 2.0;
        let in_pit = spiral(bean.slot, layer, bean.pit.index() as f32) + rolled.so_far * size / reach;
        let resting = in_pit / in_pit.length().max(1.0) * reach;

        let pointer = held.0.filter(|&(from, _)| from == bean.pit && !bean.in_hand).map(|(_, at)| at - pit.center());
        clock.follow(&mut raised.0, pointer.map_or(Vec2::ZERO, |pointer| pointer + hand - resting), 0.12);
        let (centre, growth) = match bean.in_hand {
            true => (hand, 1.0),
            false => (resting + raised.0, (raised.0.length() / size.y).min(1.0)),
        };
        let (was_aloft, goal) =
            (!flight.has_landed(), Rect::from_center_size(centre.to_pos2(), size * (1.0 + 0.15 * growth)));
        flight.fly(&mut figure, goal, if bean.in_hand { 0.2 } else { 0.9 }, &clock);
        landings.extend((was_aloft && flight.has_landed() && !bean.in_hand).then_some((bean.pit, goal.center())));
        if bean.in_hand && bean.slot == 0 {
            in_hand.0 = Some(pit.center() + figure.rect.center().to_vec2());
        }
        let is_aloft = growth > 0.0 || !flight.has_landed();
        figure.depth = Figure::PIECES + if is_aloft { 10.0 } else { 0.0 } + bean.slot as f32 * 0.01;
    }
    landings
}

/// A bean that lands rolls on a little, and pushes its neighbours away.
fn nudge_beans(In(landings): In<Vec<(Pit, Pos2)>>, mut beans: Query<(&Bean, &Figure, &mut Rolled)>, clock: Res<Clock>) {
    for (pit, at) in landings.into_iter().filter(|_| !clock.reduced_motion) {
        for (bean, figure, mut rolled) in beans.iter_mut().filter(|(bean, ..)| bean.pit == pit && !bean.in_hand) {
            let apart = (figure.rect.center() - at) / figure.rect.width().max(1.0);
            let way = if apart == Vec2::ZERO { Vec2::from(scatter(bean.slot)) * 0.6 } else { apart.normalized() };
            let goal = rolled.goal + way * 0.45 * (1.0 - apart.length() / NUDGE_REACH).max(0.0);
            rolled.goal = goal * (MOST_ROLLED / goal.length()).min(1.0);
        }
    }
}

/// A place in the unit disc, laid out like the seeds of a sunflower.
pub(super) fn spiral(slot: usize, layer: usize, twist: f32) -> Vec2 {
    let radius = (((slot % layer) as f32 + 1.0) / layer as f32).sqrt();
    Vec2::angled(slot as f32 * GOLDEN_ANGLE + twist) * radius
}
