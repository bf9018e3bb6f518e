//! The animation cue and the message for each `Happening` in Skunk.

use crate::app::table::dice::{PotThresholds, lost_pot};
use crate::app::turns::prelude::*;
use pips_core::rules::SkunkEvent;

pub(super) const STAKES: PotThresholds = PotThresholds { heartbeat_from: 28, big_bank: 45 };
/// How far through the skunk's animation, from 0 to 1, the spray lands.
const SPRAYED: f32 = 0.4;

pub(super) fn cue(happening: &Happening, step: &Step, names: &Names) -> Cue {
    let who = names.who(step.seat);
    let Some(event) = happening.get() else { return STAKES.cue(happening, step, names) };
    let announcement = |title, caption| Cue::default().then(Show::new(ShowKind::ANNOUNCEMENT, title, caption));
    match event {
        SkunkEvent::Skunked { pot, .. } => {
            let (kind, news) = match pot {
                0 => (ShowKind::SMALL_SKUNK, say!("skunk-skunked", who)),
                _ => (ShowKind::SKUNK, say!("skunk-skunked-for", who, pot)),
            };
            let is_first_die = step.played.roll().is_some_and(|roll| roll.faces()[0] == 1);
            let show = Show::new(kind, say!("show-skunk"), lost_pot(&who, pot)).with_stakes(pot, STAKES.big_bank);
            Cue::timed("pot_lost").news(news).then(show.about(if is_first_die { "die_1" } else { "die_2" }))
        }
        SkunkEvent::DoubleSkunked { pot, score, .. } => {
            let show =
                Show::new(ShowKind::DOUBLE_SKUNK, say!("show-double-skunk"), say!("show-double-skunk-caption", who))
                    .about(format!("plate_{}", step.seat))
                    .with_stakes(pot + score, 2 * STAKES.big_bank);
            Cue::timed("pot_lost").news(say!("skunk-double-skunked", who, points = pot + score)).then(show)
        }
        SkunkEvent::LastTurn => {
            let (who, lead) = (names.who(Seat::SECOND), step.after.score(Seat::FIRST));
            announcement(say!("show-last-turn"), say!("show-last-turn-caption", who, lead))
        }
        SkunkEvent::Overtime => announcement(say!("skunk-overtime"), say!("show-overtime-caption")),
    }
}

/// A lost pot stays in view until the skunk has come and sprayed it.
pub(super) fn unsprayed_pot(table: &Match, performance: Option<&Performance>, show: Option<&Show>) -> Option<u32> {
    let performance = performance.filter(|_| table.mode != Mode::Review)?;
    let awaits_skunk = match (performance.now(), show) {
        (Some((happening, _)), _) => {
            matches!(happening.get(), Some(SkunkEvent::Skunked { .. } | SkunkEvent::DoubleSkunked { .. }))
        }
        (None, Some(show)) => {
            matches!(show.kind, ShowKind::SKUNK | ShowKind::DOUBLE_SKUNK) && show.progress() < SPRAYED
        }
        (None, None) => false,
    };
    awaits_skunk.then(|| performance.step.before.pot())
}

/// The score to display during a double skunk: the victim's old score, which counts down to 0 once the spray lands.
pub(super) fn draining_score(performance: &Performance, show: Option<&Show>) -> Option<f32> {
    let score = performance.step.before.score(performance.step.seat) as f32;
    match (performance.now_of(), show) {
        (Some((SkunkEvent::DoubleSkunked { .. }, _)), _) => Some(score),
        (_, Some(show)) if show.kind == ShowKind::DOUBLE_SKUNK => {
            Some(score * (1.0 - ease(EaseFunction::QuadraticInOut, (show.progress() - SPRAYED) / 0.4)))
        }
        _ => None,
    }
}

pub(super) fn count_down_score(table: Single<(&Performance, &Names, &mut Show)>) {
    let (performance, names, mut show) = table.into_inner();
    let Step { seat, before, .. } = performance.step;
    // The caption is read aloud when the show begins, so leave the changing number out of it until then.
    let counts_down = before.score(seat) > 0 && show.progress() > 0.0;
    if let Some(left) = draining_score(performance, Some(&show)).filter(|_| counts_down) {
        show.caption = say!("show-double-skunk-left", who = names.who(seat), left = left.round());
    }
}
