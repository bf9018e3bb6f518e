//! The beans: each is an entity that is lifted, sown, and stays where it lands.

use crate::app::pace::jitter;
use crate::app::prelude::*;
use crate::app::stage::Flight;
use crate::app::turns::{Happened, Jumped, Match, OnTable, playing};
use crate::rules::{Awarchi, Pit};

const GOLDEN_ANGLE: f32 = 2.399_963;
/// How many beans cover the floor of a hole and of a home. The next lie on top of them.
const HOLE_LAYER: usize = 9;
const HOME_LAYER: usize = 24;
const HOP_SECONDS: f32 = 0.22;
const HAUL_SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    let beans = (spawn_beans, sow_beans, settle_beans.run_if(on_message::<Jumped>), fly_beans);
    app.add_systems(Update, beans.chain().in_set(Beat::Pieces).run_if(playing(Game::Awarchi)));
}

#[derive(Component, Clone, Copy)]
#[require(OnTable)]
pub(super) struct Bean {
    /// The pit that it lies in, or that the hand is over.
    pit: Pit,
    in_hand: bool,
    /// Its turn in the pit or in the hand.
    slot: usize,
}

type Beans<'w, 's> = Query<'w, 's, (&'static mut Bean, &'static mut Flight, &'static mut Figure)>;

pub(super) fn place_name(pit: Pit) -> String {
    match pit.hole() {
        Some(hole) => format!("hole_{}_{}", pit.owner(), hole.number()),
        None => format!("home_{}", pit.owner()),
    }
}

/// The beans that have come to rest in each pit.
pub(super) fn counts<'a>(beans: impl Iterator<Item = (&'a Bean, &'a Flight)>) -> [u32; Pit::COUNT] {
    let mut counts = [0; Pit::COUNT];
    for (bean, _) in beans.filter(|(bean, flight)| !bean.in_hand && flight.progress() > 0.8) {
        counts[bean.pit.index()] += 1;
    }
    counts
}

pub(in crate::app::games) fn beans_agree(world: &mut World, game: &Awarchi) -> bool {
    let beans: Vec<Bean> = world.query::<&Bean>().iter(world).copied().collect();
    Pit::all()
        .all(|pit| beans.iter().filter(|bean| bean.pit == pit && !bean.in_hand).count() == usize::from(game.beans(pit)))
}

fn spawn_beans(mut commands: Commands, table: Single<&Match, Added<Match>>) {
    let Position::Awarchi(game) = table.position() else { return };
    let slots = Pit::all().flat_map(|pit| (0..usize::from(game.beans(pit))).map(move |slot| (pit, slot)));
    for (number, (pit, slot)) in slots.enumerate() {
        let frame = Frame::Nth(number + number / 7);
        let figure = Figure { frame, tilt: jitter(number, 1) * 1.3, ..Figure::unplaced(Picture::Bean) };
        commands.spawn((Bean { pit, in_hand: false, slot }, Flight::LANDED, figure));
    }
}

fn resting_in(beans: &Beans, pit: Pit) -> usize {
    beans.iter().filter(|(bean, ..)| bean.pit == pit && !bean.in_hand).count()
}

/// Sends every bean that `from` picks to the top of a pit, one just after another.
fn haul(beans: &mut Beans, from: impl Fn(&Bean) -> bool, to: Pit) {
    let resting = resting_in(beans, to);
    let hauled = beans.iter().filter(|(bean, ..)| from(bean)).count();
    for (n, (mut bean, mut flight, figure)) in beans.iter_mut().filter(|(bean, ..)| from(bean)).enumerate() {
        *bean = Bean { pit: to, in_hand: false, slot: resting + n };
        *flight = Flight::leaving(&figure, HAUL_SECONDS).after(0.15 + 0.3 * n as f32 / hauled as f32);
    }
}

fn sow_beans(mut happened: MessageReader<Happened>, mut beans: Beans) {
    for &Happened(what) in happened.read() {
        match what {
            Happening::Lifted { from, .. } => {
                for (mut bean, mut flight, figure) in beans.iter_mut().filter(|(bean, ..)| bean.pit == from) {
                    (bean.in_hand, *flight) = (true, Flight::leaving(&figure, HOP_SECONDS));
                }
            }
            Happening::Sowed(pit) => {
                let (resting, top) = (resting_in(&beans, pit), beans.iter().filter(|(bean, ..)| bean.in_hand).count());
                for (mut bean, mut flight, figure) in beans.iter_mut().filter(|(bean, ..)| bean.in_hand) {
                    let falls = bean.slot + 1 == top;
                    *bean = Bean { pit, in_hand: !falls, slot: if falls { resting } else { bean.slot } };
                    *flight = Flight::leaving(&figure, HOP_SECONDS);
                }
            }
            Happening::Captured { seat, landed, .. } => {
                haul(&mut beans, |bean| bean.pit == landed || Some(bean.pit) == landed.opposite(), Pit::home(seat));
            }
            Happening::Swept { seat, .. } => {
                haul(&mut beans, |bean| bean.pit.owner() == seat && bean.pit.hole().is_some(), Pit::home(seat));
            }
            _ => {}
        }
    }
}

/// After an undo or a leap, moves only the beans that are out of place.
fn settle_beans(table: Single<&Match>, mut beans: Beans) {
    let Position::Awarchi(game) = table.position() else { return };
    let gaps = |pit| (resting_in(&beans, pit)..usize::from(game.beans(pit))).map(move |slot| (pit, slot));
    let gaps: Vec<(Pit, usize)> = Pit::all().flat_map(gaps).collect();
    let strays = beans.iter_mut().filter(|(bean, ..)| bean.in_hand || bean.slot >= usize::from(game.beans(bean.pit)));
    for ((mut bean, mut flight, figure), (pit, slot)) in strays.zip(gaps) {
        (*bean, *flight) = (Bean { pit, in_hand: false, slot }, Flight::leaving(&figure, 0.35));
    }
}

fn fly_beans(mut beans: Beans, places: Res<Places>, pace: Res<Pace>) {
    let hollows: Vec<Rect> = Pit::all().map(|pit| places.rect(&place_name(pit))).collect();
    let size = places.rect("bean").size();
    for (bean, mut flight, mut figure) in &mut beans {
        let hollow = hollows[bean.pit.index()];
        let goal = if bean.in_hand {
            let above = hollow.center() - vec2(0.0, size.y * 0.9);
            Rect::from_center_size(above + spiral(bean.slot, 12, 0.0) * size * 0.6, size * 1.15)
        } else {
            let layer = if bean.pit.hole().is_some() { HOLE_LAYER } else { HOME_LAYER };
            let reach = (hollow.size() - size * 1.05).max(Vec2::ZERO) / 2.0;
            Rect::from_center_size(hollow.center() + spiral(bean.slot, layer, bean.pit.index() as f32) * reach, size)
        };
        flight.fly(&mut figure, goal, if bean.in_hand { 0.2 } else { 0.7 }, &pace);
        let aloft = if bean.in_hand || !flight.has_landed() { 10.0 } else { 0.0 };
        figure.depth = Figure::PIECES + aloft + bean.slot as f32 * 0.01;
    }
}

/// A place in the unit disc, laid out like the seeds of a sunflower.
fn spiral(slot: usize, layer: usize, twist: f32) -> Vec2 {
    let radius = (((slot % layer) as f32 + 1.0) / layer as f32).sqrt();
    Vec2::angled(slot as f32 * GOLDEN_ANGLE + twist) * radius
}
