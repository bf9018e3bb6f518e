//! The cues and messages for the happenings that all mancala games have.

use super::beans::node_name;
use crate::app::turns::prelude::*;
use pips_core::rules::{MancalaEvent, Pit};

/// The smallest capture that triggers a show.
const LARGE_CAPTURE: u8 = 8;

pub(crate) fn cue(happening: &Happening, step: &Step, names: &Names) -> Cue {
    let Some(event) = happening.get() else { return Cue::default() };
    match event {
        MancalaEvent::Lifted { from, beans } => {
            let news = say!("mancala-sowed", who = names.who(step.seat), beans, hole = step.played.to_string());
            Cue::timed("lifted").at(node_name(from)).news(news)
        }
        MancalaEvent::Sowed(pit) => Cue::timed("sowed").at(node_name(pit)),
        MancalaEvent::Swept { seat, beans } => {
            Cue::timed("swept").news(say!("mancala-swept", who = names.who(seat), beans))
        }
        _ => Cue::default(),
    }
}

pub(crate) fn capture_show(seat: Seat, beans: u8, names: &Names) -> Option<Show> {
    let caption = say!("show-big-capture-caption", who = names.who(seat), beans);
    let show = Show::new(ShowKind::BIG_CAPTURE, say!("show-big-capture"), caption).about(node_name(Pit::home(seat)));
    (beans >= LARGE_CAPTURE).then(|| show.with_stakes(beans.into(), 2 * u32::from(LARGE_CAPTURE)))
}

pub(crate) fn describe(step: &Step, names: &Names) -> Message {
    say!("mancala-review-sowed", who = names.who(step.seat), hole = step.played.to_string())
}
