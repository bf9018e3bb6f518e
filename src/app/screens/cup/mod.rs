//! The cup: its entry form, its standings between games, and its trophy.

mod entry;
mod standings;

use crate::app::base::task_requests::PlayOut;
use crate::app::turns::prelude::*;
use crate::app::turns::{Rival, list};
use pips_store::{Cup, Entrant, StandingsRow};

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::NewCup, entry::draw);
    add_menu(app, Menu::Cup, (let_rivals_play, draw_cup).chain());
}

/// The menu that the launcher's button opens.
pub(super) fn first_menu(storage: &Storage) -> Menu {
    if storage.cup().is_some_and(|cup| cup.winners().is_none()) { Menu::Cup } else { Menu::NewCup }
}

fn name(entrant: &Entrant) -> Message {
    match entrant {
        Entrant::Person(name) if name.is_empty() => say!("seat-you"),
        Entrant::Person(name) => name.into(),
        &Entrant::Rival(rung) => Rival::ALL[rung].name(),
    }
}

fn outcome(cup: &Cup) -> Option<Message> {
    Some(match cup.winners()?[..] {
        [winner] if cup.entrant(winner) == Entrant::Person(String::new()) => say!("cup-won-by-you"),
        [winner] => say!("cup-won", name = name(&cup.entrant(winner))),
        ref winners => say!("cup-shared", names = list(winners.iter().map(|&winner| name(&cup.entrant(winner))))),
    })
}

/// Plays the cup's next game in the background if it is between computer rivals only.
fn let_rivals_play(mut storage: ResMut<Storage>, mut playing: Local<Option<(u64, Job<Record>)>>, clock: Res<Clock>) {
    let Some(cup) = storage.cup().filter(|cup| cup.next_leg().is_some_and(|leg| !cup.has_a_person(&leg))) else {
        return;
    };
    let Some(Ok(record)) = cup.next_game() else { return };
    playing.take_if(|(id, _)| *id != record.id);
    let (_, job) = playing.get_or_insert_with(|| (record.id, Job::new(PlayOut(record))));
    job.poll(&clock);
    if let Some(record) = job.answer() {
        let mut cup = cup.clone();
        cup.follow(record);
        storage.save_cup(cup);
    }
}

fn draw_cup(mut interface: Interface, mut nav: Nav, mut storage: ResMut<Storage>, mut begin: MessageWriter<Begin>) {
    let Some(mut cup) = storage.cup().cloned() else { return nav.back() };
    let mut chosen = None;
    let closed = interface.menu().dialog(&outcome(&cup).unwrap_or_else(|| say!("cup-title")), 820.0, |gui| {
        standings::draw(gui, &cup);
        let new = |label| Button::new("new", label);
        chosen = match cup.next_leg() {
            Some(leg) => {
                let label = if cup.is_under_way() { say!("cup-continue") } else { say!("cup-play") };
                let play = Button::primary("play", label).enabled(cup.has_a_person(&leg));
                gui.buttons([play, new(say!("cup-start-over"))])
            }
            None => gui.buttons([Button::primary("done", say!("about-done")), new(say!("cup-new"))]),
        };
    });
    match chosen {
        Some("play") if let Some(Ok(record)) = cup.next_game() => {
            cup.follow(&record);
            storage.save_cup(cup);
            begin.write(Begin { record, mode: Mode::Play, source: Source::Cup });
        }
        Some("new") => nav.open(Menu::NewCup),
        _ if closed || chosen.is_some() => nav.back(),
        _ => {}
    }
}

#[derive(Component)]
pub(super) struct TrophyShown;

/// Adds the trophy show after the last move of the cup's final game.
pub(super) fn show_trophy(
    mut commands: Commands,
    table: Single<(Entity, &Match, &Source, &mut Performance), Without<TrophyShown>>,
    storage: Res<Storage>,
) {
    let (entity, table, &source, mut performance) = table.into_inner();
    let ends_a_leg = source == Source::Cup && table.mode == Mode::Play && performance.step.after.turn().is_none();
    let Some(cup) = storage.cup().filter(|_| ends_a_leg) else {
        return;
    };
    if let Some(outcome) = outcome(cup) {
        let total = |line: &StandingsRow| join([name(&cup.entrant(line.entrant)), (&line.total).into()], " ");
        let totals = join(cup.standings().iter().map(total), " · ");
        performance.end_with(Show::new(ShowKind::TROPHY, outcome.map(str::to_uppercase), totals));
        commands.entity(entity).insert(TrophyShown);
    }
}
