//! Starts a match, and opens its table.

use super::messages::{Amend, PositionReset};
use super::seats::{Computer, Human, Seated};
use super::undo::Undone;
use crate::app::turns::prelude::*;
use pips_core::rules::{fresh_seed, next_seed};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Proposal>();
    // Before the states change, so that a frame never sees a table without its match.
    let begin = (spawn_match, go_to_table).chain().run_if(on_message::<Begin>);
    app.add_systems(PreUpdate, (amend.run_if(on_message::<Amend>), begin_or_confirm, begin).chain());
}

/// A request for a new game. It begins at once, unless the player must first agree to replace a game in progress.
#[derive(Resource, Default)]
pub(crate) struct Proposal {
    pub(crate) game: Option<Begin>,
    asked: bool,
}

impl Proposal {
    pub(crate) fn make(&mut self, game: Option<Begin>) {
        *self = Self { game, asked: false };
    }
}

/// The seeds of new games. With `--seed`, every game of the run is reproducible.
#[derive(Resource)]
pub(crate) struct Seeds(pub(crate) Option<u64>);

impl Seeds {
    pub(crate) fn draw(&mut self) -> u64 {
        match &mut self.0 {
            Some(next) => std::mem::replace(next, next_seed(*next)),
            None => fresh_seed(),
        }
    }
}

fn begin_or_confirm(
    mut proposal: ResMut<Proposal>,
    mut begin: MessageWriter<Begin>,
    mut nav: Nav,
    storage: Res<Storage>,
) {
    let Some(proposed) = proposal.game.as_ref().filter(|_| !proposal.asked) else { return };
    if storage.saved(proposed.record.variant()).is_some_and(|saved| !saved.moves().is_empty()) {
        proposal.asked = true;
        nav.open(Menu::ConfirmReplace);
    } else {
        begin.write_batch(proposal.game.take());
    }
}

fn spawn_match(
    mut commands: Commands,
    mut requests: MessageReader<Begin>,
    mut storage: ResMut<Storage>,
    mut scene: ResMut<CurrentScene>,
    games: Res<Games>,
    old: Query<Entity, With<Match>>,
) {
    let Some(Begin { record, mode, source }) = requests.read().last().cloned() else { return };
    old.iter().for_each(|table| commands.entity(table).despawn());
    let (kind, laid) = (games.get(record.game()), Match::new(record, mode));
    if laid.is_saved() {
        storage.save(laid.record());
    }
    scene.open(SceneId::table(laid.game()));
    let names =
        Names::new(laid.record(), |plays| kind.opponent_name(plays, laid.record().in_cup), source != Source::Shared);
    let mut table =
        commands.spawn((kind, names, source, News::default(), Undone::default(), DespawnOnExit(Screen::Table)));
    for seat in laid.seats() {
        match *laid.record().player(seat) {
            Player::Computer(strategy) => table.with_child((Seated(seat), Computer(strategy))),
            Player::Human(_) => table.with_child((Seated(seat), Human::default())),
            Player::Friend(_) => table.with_child(Seated(seat)),
        };
    }
    table.insert(laid);
}

fn amend(
    mut amendments: ResMut<Messages<Amend>>,
    table: Single<(&mut Match, &mut Names, &Kind)>,
    (mut storage, mut phase): (ResMut<Storage>, ResMut<NextState<Phase>>),
) {
    let (mut table, mut names, kind) = table.into_inner();
    let Some(Amend(record)) = amendments.drain().last().filter(|Amend(new)| new.id == table.record().id) else {
        return;
    };
    storage.save(&record);
    *names = Names::new(&record, |plays| kind.opponent_name(plays, false), true);
    *table = Match::new(record, table.mode);
    phase.set(Phase::due(&table));
}

fn go_to_table(
    table: Single<&Match>,
    mut nav: Nav,
    mut phase: ResMut<NextState<Phase>>,
    mut resets: MessageWriter<PositionReset>,
    mut clock: ResMut<Clock>,
) {
    nav.go(Screen::Table);
    phase.set(Phase::due(&table));
    resets.write(PositionReset);
    clock.note_activity();
}
