//! The events that a rival reacts to: luck, a human's good or bad move, and the result of the game.

use crate::app::base::task_requests::Analyse;
use crate::app::turns::prelude::*;
use crate::app::turns::{Fortune, Rival};
use pips_core::ai::{Analysis, standings};

/// The search depth for judging a human's move. It is shallow so that it does not slow the rival's own search.
const JUDGING_DEPTH: u8 = 7;
/// A lead of this many beans counts as a winning chance of about 9 in 10.
const SURE_MARGIN: f64 = 24.0;

/// An event that the rival reacts to, named from the rival's point of view.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Noticed {
    OwnGain,
    OwnLoss,
    TheirGain,
    TheirLoss,
    GoodMove,
    BadMove,
    Won,
    Lost,
    Drew,
}

/// A move has changed the rival's chance of winning by this much, from -1 to 1.
#[derive(Message)]
pub(super) struct Swing(pub(super) f32);

/// The analyses of the positions before and after a move.
pub(super) struct Weighing {
    step: Step,
    jobs: [Job<Analysis>; 2],
}

/// The computer or the distant friend whose animal is shown: the winner, or else the one to move, or else the one that moved last.
pub(super) fn shown_rival(table: &Match, kind: &Kind) -> Option<(Seat, Rival)> {
    let rival_at = |seat| match table.record().player(seat) {
        &Player::Computer(strategy) => Some((seat, kind.rival(strategy)?)),
        Player::Friend(name) => Some((seat, Rival::of_friend(name, seat))),
        Player::Human(_) => None,
    };
    let first = table.seats().find_map(rival_at)?;
    let winners = table.position().winners().unwrap_or_default();
    let moved = table.history().iter().rev().map(|step| step.seat);
    winners.into_iter().chain(table.actor()).chain(moved).find_map(rival_at).or(Some(first))
}

pub(super) fn notice_luck(
    mut happened: MessageReader<Happened>,
    mut noticed: MessageWriter<Noticed>,
    table: Single<(&Match, &Kind)>,
) {
    let (table, kind) = *table;
    for what in happened.read() {
        let Some((own, _)) = shown_rival(table, kind) else { continue };
        noticed.write_batch(match table.position().winners() {
            Some(winners) if winners == [own] => Some(Noticed::Won),
            Some(winners) if winners.contains(&own) => Some(Noticed::Drew),
            Some(_) => Some(Noticed::Lost),
            None => kind.fortune(what).map(|fortune| luck(fortune, own)),
        });
    }
}

fn luck(fortune: Fortune, own: Seat) -> Noticed {
    match fortune {
        Fortune::Gain(seat) if seat == own => Noticed::OwnGain,
        Fortune::Gain(_) => Noticed::TheirGain,
        Fortune::Loss(seat) if seat == own => Noticed::OwnLoss,
        Fortune::Loss(_) => Noticed::TheirLoss,
    }
}

/// Analyses a move in the background while it is animated. Once the table has shown what it led to, this reports the swing
/// in the rival's chances, and a human's clearly good or bad choice.
pub(super) fn weigh_move(
    (mut noticed, mut swings): (MessageWriter<Noticed>, MessageWriter<Swing>),
    mut weighing: Local<Option<Weighing>>,
    table: Single<(&Match, &Kind, Option<Ref<Performance>>)>,
    clock: Res<Clock>,
) {
    let (table, kind, performance) = table.into_inner();
    // A distant friend's animal would give the engine's opinion away. With more than two players, the winning chances can
    // only be estimated, which is slow.
    let is_wanted = table.allows_help() && table.seats().count() == 2 && !clock.instant;
    let Some((own, _)) = shown_rival(table, kind).filter(|_| is_wanted) else { return *weighing = None };
    if let Some(step) = performance.as_ref().filter(|it| it.is_added()).map(|it| it.step) {
        // Both searches end at the same move of the game. Otherwise even a forced move could seem to be a swing.
        let searches = [(step.before, JUDGING_DEPTH), (step.after, JUDGING_DEPTH - 1)];
        let analyse = |(position, depth)| Job::new(Analyse { position, depth: Some(depth) });
        // Without dice, a rival's own move brings it no news.
        let brings_news = step.after.turn().is_some() && (table.game().has_dice() || step.seat != own);
        *weighing = brings_news.then(|| Weighing { step, jobs: searches.map(analyse) });
    }
    let Some(Weighing { step, jobs }) = weighing.as_mut() else { return };
    jobs.iter_mut().for_each(|job| job.poll(&clock));
    let is_shown =
        performance.is_none_or(|it| it.now().is_some_and(|(happening, _)| kind.fortune(happening).is_some()));
    let (Some(before), Some(after), true) = (jobs[0].answer(), jobs[1].answer(), is_shown) else { return };
    if step.after == *table.position() {
        let is_in_beans = table.game().traits().worth == Worth::Beans;
        let chance = |position, analysis| match standings(position, analysis)[own.index()] {
            margin if is_in_beans => (margin / SURE_MARGIN).tanh() / 2.0,
            chance => chance,
        };
        let choice = verdict(before, step.played.choice(), if is_in_beans { 4.0 } else { 0.03 });
        noticed.write_batch(choice.filter(|_| step.seat != own));
        swings.write(Swing((chance(&step.after, after) - chance(&step.before, before)) as f32));
    }
    *weighing = None;
}

/// A move is good or bad if its value is at least `threshold` above or below that of the best other move.
fn verdict(analysis: &Analysis, made: Choice, threshold: f64) -> Option<Noticed> {
    let others = analysis.values.iter().filter(|(choice, _)| *choice != made);
    let lead = analysis.value_of(made)? - others.map(|&(_, value)| value).reduce(f64::max)?;
    match made {
        _ if lead <= -threshold => Some(Noticed::BadMove),
        // Most rolls are plainly right, and earn no praise.
        Choice::ROLL => None,
        _ => (lead >= threshold).then_some(Noticed::GoodMove),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_telling_difference_is_a_good_or_a_bad_move() {
        let judge = |roll: f64, pass: f64, made| {
            verdict(&Analysis { values: vec![(Choice::ROLL, roll), (Choice::PASS, pass)], exact: true }, made, 0.03)
        };
        assert_eq!(judge(0.4, 0.5, Choice::PASS), Some(Noticed::GoodMove));
        assert_eq!(judge(0.4, 0.5, Choice::ROLL), Some(Noticed::BadMove));
        assert_eq!(judge(0.5, 0.4, Choice::PASS), Some(Noticed::BadMove));
        assert_eq!([judge(0.5, 0.4, Choice::ROLL), judge(0.49, 0.5, Choice::PASS)], [None, None]);
    }
}
