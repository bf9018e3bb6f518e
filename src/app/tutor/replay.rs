//! Replays a game on its table, following the requests from the review panel.

use bevy::ecs::system::SystemParam;

use super::follow::TableMover;
use super::reviews::Reviews;
use super::variation::Variation;
use super::{OpenStudy, graph};
use crate::app::base::CopyText;
use crate::app::table::{Advice, Mark};
use crate::app::turns::prelude::*;
use pips_core::ai::{Grade, Review, Reviewed};
use pips_store::share;

const PAUSE_SECONDS: f32 = 0.5;
/// Playback stays longer at an error, whose holes are marked.
const PAUSE_AT_ERROR_SECONDS: f32 = 1.6;

#[derive(Component)]
pub(super) struct Replay {
    pub(super) full_record: Record,
    /// The number of the move that the panel is about. It is 0 before the first move.
    pub(super) now: usize,
    /// During automatic playback, the progress of the pause before the next move, from 0 to 1. `None` when stopped.
    pub(super) playing: Option<f32>,
    /// Another line of play, while it is shown on the table in place of the actual game.
    pub(super) variation: Option<Variation>,
    pub(super) request: Option<Request>,
    /// Whether the list of moves takes the place of the graph and the summary.
    pub(super) shows_list: bool,
    /// Whether the last request was a step forwards, which the table animates.
    has_stepped: bool,
    /// Whether the player has stepped on from the last move, which is then played even if it is an error.
    pub(super) is_past_end: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Request {
    Forward,
    Backward,
    JumpTo(usize),
    TogglePlay,
    ToggleList,
    /// Shows the line behind the reason for the error that has this index.
    ShowReason(usize),
    /// Shows best play in place of the move that has this index.
    ShowBest(usize),
    /// Returns from the variation to the actual game.
    Return,
    Retry,
    Study,
    Copy,
    Leave,
}

/// What is needed to leave a review: for a menu, a retry or a study.
#[derive(SystemParam)]
pub(super) struct Exits<'w> {
    nav: Nav<'w>,
    proposal: ResMut<'w, Proposal>,
    seeds: ResMut<'w, Seeds>,
    studies: MessageWriter<'w, OpenStudy>,
}

pub(super) fn start(mut commands: Commands, mut mover: TableMover, table: Single<(Entity, &Match), Added<Match>>) {
    let (entity, table) = *table;
    if table.mode == Mode::Review {
        let (full_record, (now, playing, variation, request, shows_list, has_stepped, is_past_end)) =
            (table.record().clone(), default());
        commands.entity(entity).insert(Replay {
            full_record,
            now,
            playing,
            variation,
            request,
            shows_list,
            has_stepped,
            is_past_end,
        });
        mover.show(table, &[], false);
    }
}

impl Replay {
    /// The current move, if it is an error that is shown by the position before it. A roll is shown as it fell.
    fn error<'a>(&self, table: &Match, review: &'a Review) -> Option<&'a Reviewed> {
        let reviewed =
            review.moves.get(self.now.checked_sub(1)?).filter(|_| self.variation.is_none() && !self.is_past_end)?;
        let is_marked = reviewed.grade > Grade::Best && graph::is_judged(table, reviewed) && !review.game.has_dice();
        is_marked.then_some(reviewed)
    }

    /// The cursor of the line that is on the table, and the furthest that it can go so far.
    fn cursor(&mut self) -> (&mut usize, usize) {
        match &mut self.variation {
            Some(variation) => {
                let length = variation.line().len();
                (&mut variation.shown, length)
            }
            None => (&mut self.now, self.full_record.moves().len()),
        }
    }

    fn step_forward(&mut self) {
        let is_growing = self.variation.as_ref().is_some_and(Variation::is_growing);
        match self.cursor() {
            (cursor, end) if *cursor < end => *cursor += 1,
            _ if is_growing => {}
            _ => (self.playing, self.is_past_end) = (None, self.variation.is_none()),
        }
    }

    fn toggle_play(&mut self) {
        let is_starting = self.playing.take().is_none();
        if is_starting {
            let (cursor, end) = self.cursor();
            let starts_over = *cursor == end;
            *cursor = if starts_over { 0 } else { *cursor };
            self.playing = Some(if starts_over { 0.0 } else { 1.0 });
        }
    }
}

pub(super) fn follow_requests(
    table: Single<(&Match, &Source, &mut Replay)>,
    (mut mover, mut advice): (TableMover, ResMut<Advice>),
    mut reviews: ResMut<Reviews>,
    mut copies: MessageWriter<CopyText>,
    mut exits: Exits,
    clock: Res<Clock>,
) {
    let (table, &source, replay) = table.into_inner();
    let (replay, mut request) = (replay.into_inner(), None);
    let review = reviews.of(&replay.full_record).so_far();
    replay.variation.iter_mut().for_each(|variation| variation.poll(&clock));
    let seconds = if replay.error(table, review).is_some() { PAUSE_AT_ERROR_SECONDS } else { PAUSE_SECONDS };
    if let Some(pause) = replay.playing.as_mut().filter(|_| !table.is_performing()) {
        clock.run(pause, seconds);
        if *pause >= 1.0 {
            (*pause, request) = (0.0, Some(Request::Forward));
        }
    }
    if let Some(request) = replay.request.take().or(request) {
        replay.has_stepped = matches!(request, Request::Forward | Request::TogglePlay | Request::ToggleList);
        replay.is_past_end &= matches!(request, Request::ToggleList | Request::Copy);
        match request {
            Request::Forward => replay.step_forward(),
            Request::Backward => {
                let (cursor, _) = replay.cursor();
                (*cursor, replay.playing) = (cursor.saturating_sub(1), None);
            }
            Request::JumpTo(moves) => (*replay.cursor().0, replay.playing) = (moves, None),
            Request::TogglePlay => replay.toggle_play(),
            Request::ToggleList => replay.shows_list ^= true,
            Request::ShowReason(index) => {
                (replay.variation, replay.playing) = (Variation::of_reason(review, index), Some(0.0))
            }
            Request::ShowBest(index) => {
                (replay.variation, replay.playing) = (Some(Variation::best(review, index)), Some(0.0))
            }
            Request::Return => (replay.variation, replay.playing) = (None, None),
            Request::Retry => exits
                .proposal
                .make(second_try(&replay.full_record, replay.now, source, exits.seeds.draw()).map(Begin::play)),
            Request::Study => {
                let moves = replay.now - usize::from(replay.error(table, review).is_some());
                exits.studies.write(OpenStudy::Game(replay.full_record.clone().into(), moves));
            }
            Request::Copy => {
                let confirmation = say!("review-copied");
                copies.write(CopyText { text: share::to_text(&replay.full_record).into(), confirmation });
            }
            Request::Leave => exits.leave(source),
        }
    }

    let (error, game) = (replay.error(table, review), replay.full_record.moves());
    match &replay.variation {
        Some(variation) => mover.show(table, &variation.on_table(game), replay.has_stepped),
        None => mover.show(table, &game[..replay.now - usize::from(error.is_some())], replay.has_stepped),
    }
    advice.marks = error.map(|error| (error.step.before, Mark::of_error(error.step.played.choice(), error.best)));
}

impl Exits<'_> {
    fn leave(&mut self, source: Source) {
        self.nav.go(Screen::Launcher);
        match source {
            Source::Table => {}
            Source::Cup => self.nav.open(Menu::Cup),
            _ => self.nav.open(Menu::Records),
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
