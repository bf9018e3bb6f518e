//! Replays a game on its table, following the requests from the review panel.

use bevy::ecs::system::SystemParam;

use super::variation::Variation;
use crate::app::base::CopyText;
use crate::app::turns::prelude::*;
use crate::app::turns::{Restore, Rewind, Undone};
use pips_store::share;

const PAUSE_SECONDS: f32 = 0.5;

#[derive(Component)]
pub(super) struct Replay {
    pub(super) full_record: Record,
    /// During automatic playback, the progress of the pause before the next move, from 0 to 1. `None` when stopped.
    pub(super) playing: Option<f32>,
    /// The better line of play, while it is shown on the table in place of the actual game.
    pub(super) variation: Option<Variation>,
    pub(super) request: Option<Request>,
}

#[derive(Clone, Copy)]
pub(super) enum Request {
    Forward,
    JumpTo(usize),
    TogglePlay,
    /// Replaces the move at this index with this choice, and shows best play from there.
    ShowLine(usize, Choice),
    /// Returns from the variation to the actual game.
    Return,
    Retry,
    Copy,
    Leave,
}

/// The resources needed to leave a review, either for a menu or for a retry.
#[derive(SystemParam)]
pub(super) struct Exits<'w> {
    nav: Nav<'w>,
    proposal: ResMut<'w, Proposal>,
    seeds: ResMut<'w, Seeds>,
}

pub(super) fn start(
    mut commands: Commands,
    mut rewinds: MessageWriter<Rewind>,
    table: Single<(Entity, &Match), Added<Match>>,
) {
    let (entity, table) = *table;
    if table.mode == Mode::Review {
        let full_record = table.record().clone();
        commands.entity(entity).insert(Replay { full_record, playing: None, variation: None, request: None });
        rewinds.write(Rewind(0));
    }
}

pub(super) fn follow_requests(
    table: Single<(&Match, &Undone, &Source, &mut Replay)>,
    mut choices: MessageWriter<Choose>,
    (mut rewinds, mut restores): (MessageWriter<Rewind>, MessageWriter<Restore>),
    mut copies: MessageWriter<CopyText>,
    mut exits: Exits,
    clock: Res<Clock>,
) {
    let (table, undone, &source, mut replay) = table.into_inner();
    let mut request = replay.request.take();
    replay.variation.iter_mut().for_each(|variation| variation.job.poll(&clock));
    if let Some(pause) = replay.playing.as_mut().filter(|_| !table.is_performing()) {
        clock.run(pause, PAUSE_SECONDS);
        if *pause >= 1.0 {
            (*pause, request) = (0.0, request.or(Some(Request::Forward)));
        }
    }
    let now = table.record().moves().len();
    match request {
        None => {}
        Some(Request::Forward) if let Some(variation) = &replay.variation => match variation.next(table) {
            Some(next) => drop(choices.write(Choose::Decided(next))),
            None if table.record().position().turn().is_none() => replay.playing = None,
            None => {}
        },
        Some(Request::ShowLine(index, better)) => {
            (replay.variation, replay.playing) = (Variation::new(&replay.full_record, index, better), Some(0.0));
            rewinds.write(Rewind(index));
        }
        Some(Request::Return) => {
            replay.playing = None;
            rewinds.write_batch(replay.variation.take().map(|variation| Rewind(variation.shared + 1)));
            restores.write(Restore(replay.full_record.moves().to_vec()));
        }
        Some(Request::Forward) => match undone.next() {
            Some(_) if table.is_performing() => drop(rewinds.write(Rewind(now + 1))),
            Some(next) => drop(choices.write(Choose::Scripted(next))),
            None => replay.playing = None,
        },
        Some(Request::JumpTo(moves)) => {
            replay.playing = None;
            rewinds.write_batch((moves != now).then_some(Rewind(moves)));
        }
        Some(Request::TogglePlay) if replay.playing.is_some() => replay.playing = None,
        Some(Request::TogglePlay) if undone.next().is_none() => {
            replay.playing = Some(0.0);
            rewinds.write(Rewind(0));
        }
        Some(Request::TogglePlay) => replay.playing = Some(1.0),
        Some(Request::Retry) => {
            exits.proposal.make(second_try(&replay.full_record, now, source, exits.seeds.draw()).map(Begin::play))
        }
        Some(Request::Copy) => {
            let confirmation = say!("review-copied");
            copies.write(CopyText { text: share::to_text(&replay.full_record).into(), confirmation });
        }
        Some(Request::Leave) => {
            exits.nav.go(Screen::Launcher);
            match source {
                Source::Table => {}
                Source::Cup => exits.nav.open(Menu::Cup),
                _ => exits.nav.open(Menu::Records),
            }
        }
    }
}

/// How many moves a retry keeps: all before a person's latest move so far, or before their first if none is shown yet.
/// In a game between computers, it keeps all moves before the one being shown.
pub(super) fn retry_point(full_record: &Record, moves_shown: usize) -> usize {
    let on_show = moves_shown.saturating_sub(1);
    let by_people = || full_record.steps().enumerate().filter(|(_, step)| full_record.player(step.seat).is_human());
    let latest = by_people().take_while(|&(index, _)| index <= on_show).last();
    latest.or_else(|| by_people().next()).map_or(on_show, |(index, _)| index)
}

/// A copy of the game up to its retry point, with a new seed for the dice. The player takes the mover's seat, and the
/// computer replaces any online friend.
fn second_try(full_record: &Record, moves_shown: usize, source: Source, seed: u64) -> Option<Record> {
    let kept = retry_point(full_record, moves_shown);
    let mover = full_record.steps().nth(kept).map(|step| step.seat).or(full_record.start().turn())?;
    let stand_in = Player::Computer(full_record.game().opponents().usual);
    let mut players = Vec::from_iter(
        full_record.players().iter().map(|player| if player.is_friend() { &stand_in } else { player }).cloned(),
    );
    if source == Source::Shared || !full_record.player(mover).is_human() {
        players[mover.index()] = Player::human("");
    }
    let mut again = Record::new(*full_record.start(), players, seed).ok()?;
    for &played in &full_record.moves()[..kept] {
        again.play(played).ok()?;
    }
    (again.counts, again.assisted) = (false, true);
    Some(again)
}
