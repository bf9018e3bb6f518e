//! The events that a rival reacts to: luck, a human's good or bad move, and the result of the game.

use crate::app::base::task_requests::Analyse;
use crate::app::turns::prelude::*;
use crate::app::turns::{Fortune, Rival};
use pips_core::ai::Analysis;

/// The search depth for judging a human's move. It is shallow so that it does not slow the rival's own search.
const JUDGING_DEPTH: u8 = 7;

/// An event that the rival reacts to, named from the rival's point of view.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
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

/// The computer player whose animal is shown: the winner, or else the one to move, or else the one that moved last.
pub(super) fn shown_rival(table: &Match, kind: &Kind) -> Option<(Seat, Rival)> {
    let rival_at = |seat| Some((seat, kind.rival(table.record().player(seat).strategy()?)?));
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

/// Analyses a human's move in the background while it is animated, and reports a clearly good or bad one.
pub(super) fn judge_move(
    mut noticed: MessageWriter<Noticed>,
    mut weighing: Local<Option<Job<Analysis>>>,
    table: Single<(&Match, &Kind, Option<Ref<Performance>>)>,
    clock: Res<Clock>,
) {
    let (table, kind, performance) = table.into_inner();
    let Some(performance) = performance.filter(|_| table.mode == Mode::Play && !clock.instant) else {
        *weighing = None;
        return;
    };
    let step = performance.step;
    if performance.is_added() {
        let is_weighed = table.is_human(step.seat) && step.after.turn().is_some() && shown_rival(table, kind).is_some();
        // With more than two players the winning chances can only be estimated, which is slow.
        *weighing = (is_weighed && step.before.seats() == 2)
            .then(|| Job::new(Analyse { position: step.before, depth: Some(JUDGING_DEPTH) }));
    }
    let Some(job) = weighing.as_mut() else { return };
    job.poll(&clock);
    if let Some(analysis) = job.answer() {
        let threshold = if table.game().traits().worth == Worth::Beans { 4.0 } else { 0.03 };
        noticed.write_batch(verdict(analysis, step.played.choice(), threshold));
        *weighing = None;
    }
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
