//! Lays a match on the table, and clears it away.

use super::{Computer, Human, Jumped, Match, Mode, OnTable, Phase, Seated};
use crate::app::games;
use crate::app::prelude::*;
use crate::app::stage::Staging;
use crate::app::ui::{Egui, Look};
use crate::rules::{fresh_seed, scramble};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Begin>().init_resource::<Proposal>();
    // Before the states change, so that a frame never sees a table without its match.
    app.add_systems(PreUpdate, (weigh_proposal, begin.run_if(on_message::<Begin>)).chain());
    app.add_systems(OnExit(Screen::Table), clear_table);
}

#[derive(Message, Clone)]
pub(in crate::app) struct Begin {
    pub(in crate::app) record: Record,
    pub(in crate::app) mode: Mode,
}

impl Begin {
    pub(in crate::app) fn play(record: Record) -> Self {
        Self { record, mode: Mode::Play }
    }
}

/// A new game, which begins at once unless it would replace one in progress.
#[derive(Resource, Default)]
pub(in crate::app) struct Proposal {
    pub(in crate::app) game: Option<Begin>,
    asked: bool,
}

impl Proposal {
    pub(in crate::app) fn make(&mut self, game: Option<Begin>) {
        *self = Self { game, asked: false };
    }
}

/// The seeds of new games. With `--seed`, the whole sitting repeats.
#[derive(Resource)]
pub(in crate::app) struct Seeds(Option<u64>);

impl Seeds {
    pub(in crate::app) fn new(first: Option<u64>) -> Self {
        Self(first)
    }

    pub(in crate::app) fn draw(&mut self) -> u64 {
        match &mut self.0 {
            Some(next) => std::mem::replace(next, scramble(*next, u64::MAX / 2)),
            None => fresh_seed(),
        }
    }
}

fn weigh_proposal(
    mut proposal: ResMut<Proposal>,
    mut begin: MessageWriter<Begin>,
    mut nav: Nav,
    storage: Res<Storage>,
) {
    let Some(proposed) = proposal.game.as_ref().filter(|_| !proposal.asked) else { return };
    if storage.saved(proposed.record.game()).is_some_and(|saved| !saved.moves().is_empty()) {
        proposal.asked = true;
        nav.open(Menu::ConfirmReplace);
    } else {
        begin.write_batch(proposal.game.take());
    }
}

fn begin(
    mut commands: Commands,
    (mut requests, mut jumped): (MessageReader<Begin>, MessageWriter<Jumped>),
    (mut nav, mut phase): (Nav, ResMut<NextState<Phase>>),
    (mut staging, mut storage, mut pace): (ResMut<Staging>, ResMut<Storage>, ResMut<Pace>),
    (look, context): (Res<Look>, Res<Egui>),
    old: Query<Entity, With<OnTable>>,
) {
    let Some(Begin { record, mode }) = requests.read().last().cloned() else { return };
    clear_table(commands.reborrow(), old);
    for seat in Seat::all(record.players().len()) {
        match record.player(seat).strategy() {
            Some(strategy) => commands.spawn((Seated(seat), Computer(strategy))),
            None => commands.spawn((Seated(seat), Human::default())),
        };
    }
    if mode == Mode::Play {
        storage.save(&record);
    }
    *staging = Staging::of(games::about(record.game()).stage);
    let names = names(&record, |name| look.can_draw(name));
    commands.spawn(Match::new(record, mode, names));
    jumped.write(Jumped);
    context.clear_animations();
    nav.go(Screen::Table);
    phase.set(Phase::Waiting);
    pace.wake();
}

fn clear_table(mut commands: Commands, old: Query<Entity, With<OnTable>>) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
}

/// A name for each seat that can be drawn, and that no other seat has.
fn names(record: &Record, can_draw: impl Fn(&str) -> bool) -> Vec<String> {
    let players = record.players();
    let people = players.iter().filter(|player| player.is_human()).count();
    let plain = |(seat, player): (Seat, &Player)| match player {
        Player::Human(name) if !name.is_empty() && can_draw(name) => name.clone(),
        Player::Human(_) if people == 1 => "You".into(),
        Player::Human(_) => seat.title(),
        Player::Computer(strategy) if people == 0 => strategy.title(record.game()),
        Player::Computer(_) => games::about(record.game()).computer.into(),
    };
    let plain: Vec<String> = Seat::all(players.len()).zip(players).map(plain).collect();
    let distinct = |(index, name): (usize, &String)| {
        let namesakes = plain.iter().filter(|other| other.to_lowercase() == name.to_lowercase()).count();
        let is_the_computer = !players[index].is_human() && players.len() - people == 1;
        if namesakes > 1 && !is_the_computer { format!("{name} ({})", index + 1) } else { name.clone() }
    };
    plain.iter().enumerate().map(distinct).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Dicegame, Strategy};

    fn named(typed: [&str; 3]) -> Vec<String> {
        let players = typed.map(Player::human).into_iter().chain([Player::Computer(Strategy::Classic)]).collect();
        let record = Record::new(Position::Dicegame(Dicegame::new(4).unwrap()), players, 1).unwrap();
        names(&record, |name| !name.contains('李'))
    }

    #[test]
    fn every_seat_gets_a_name_of_its_own() {
        assert_eq!(named(["Zoë", "zoë", "Computer"]), ["Zoë (1)", "zoë (2)", "Computer (3)", "Computer"]);
    }

    #[test]
    fn a_name_that_is_empty_or_cannot_be_drawn_gives_way_to_the_seat() {
        assert_eq!(named(["  ", "李", "Ann Lee"]), ["Player 1", "Player 2", "Ann Lee", "Computer"]);
    }
}
