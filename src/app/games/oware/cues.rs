//! The animation cue and the message for each `Happening` in Oware.

use crate::app::table::mancala::{self, node_name};
use crate::app::turns::prelude::*;
use pips_core::rules::{MancalaEvent, OwareEvent, Pit};

/// The pits that a move captures, in order, each with the number of beans taken from it.
pub(super) fn chain(happenings: &[Happening]) -> Vec<(Pit, u8)> {
    let link = |happening: &Happening| match happening.get()? {
        MancalaEvent::Captured { landed, beans, .. } => Some((landed, beans)),
        _ => None,
    };
    happenings.iter().filter_map(link).collect()
}

pub(super) fn cue(happening: &Happening, step: &Step, names: &Names) -> Cue {
    match happening.get() {
        Some(MancalaEvent::Captured { seat, landed, .. }) => {
            let chain = chain(&step.happenings());
            let link = chain.iter().take_while(|&&(pit, _)| pit != landed).count();
            let cue = |timing| Cue::timed(timing).at(node_name(landed)).risen(3 * link as u32);
            if link + 1 < chain.len() {
                return cue("chained");
            }
            let beans = chain.iter().map(|&(_, beans)| beans).sum();
            let news = say!("oware-captured", who = names.who(seat), holes = chain.len(), beans);
            cue("chain_ended").news(news).then(mancala::capture_show(seat, beans, names))
        }
        Some(MancalaEvent::Skipped(pit)) => Cue::timed("skipped").at(node_name(pit)).news(say!("oware-skipped")),
        _ => happening.get().map_or_else(|| mancala::cue(happening, step, names), |event| own_cue(event, names)),
    }
}

fn own_cue(event: OwareEvent, names: &Names) -> Cue {
    let ending = |news| Cue::timed("row_emptied").news(news);
    match event {
        OwareEvent::GrandSlam(_) => Cue::timed("move_limit").news(say!("oware-grand-slam")),
        OwareEvent::MustFeed(seat) => Cue::timed("forced").news(say!("oware-must-feed", who = names.who(seat))),
        OwareEvent::Majority(seat) => ending(say!("oware-majority", who = names.who(seat))),
        OwareEvent::Starved(seat) => ending(say!("oware-starved", who = names.who(seat))),
        OwareEvent::Recurred => ending(say!("oware-recurred")),
        OwareEvent::Stalled => ending(say!("oware-stalled")),
    }
}
