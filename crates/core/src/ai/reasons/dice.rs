//! Reasons in the games of dice and a pot, which come from trying all 36 rolls.

use super::{Error, Reason};
use crate::rules::{Choice, Move, Position, Roll, Rules, Seat, Step};
use pips_words::{join, percentage};

pub(in crate::ai) fn reason(&Error { step: Step { seat, before, .. }, best, .. }: &Error) -> Reason {
    let after = |played: Move| {
        let mut position = before;
        position.play(played, |_| {}).map_or(before, |()| position)
    };
    let (pot, score) = (before.pot(), before.score(seat));
    let (mut safe, busts): (Vec<Move>, Vec<Move>) =
        Roll::all().map(Move::Roll).partition(|&roll| after(roll).pot() > pot);
    safe.sort_by_key(|&roll| after(roll).pot());
    let total: u32 = safe.iter().map(|&roll| after(roll).pot() - pot).sum();
    let gain = (f64::from(total) / safe.len() as f64).round();
    let chance = |rolls: &[Move]| percentage(rolls.len() as f64 / 36.0, 0);
    let passed = after(Move::PASS);

    if best == Choice::ROLL {
        let passing = match gap_to_leader(&passed, seat) {
            _ if before.pass_loses() => say!("reason-pass-loses"),
            0 => say!("reason-pass-early", pot),
            gap => say!("reason-pass-behind", pot, gap),
        };
        let rolling = say!("reason-roll-adds", chance = chance(&safe), gain);
        return Reason { text: join([passing, rolling], " "), line: vec![safe[safe.len() / 2]] };
    }
    let wipeouts = Vec::from_iter(busts.iter().copied().filter(|&roll| after(roll).score(seat) < score));
    let sentences = [
        (passed.winners() == Some(vec![seat])).then(|| say!("reason-pass-wins")),
        (pot > 0 || wipeouts.is_empty()).then(|| say!("reason-roll-risked", pot, chance = chance(&busts), gain)),
        (!wipeouts.is_empty()).then(|| say!("reason-roll-wipeout", score, chance = chance(&wipeouts))),
    ];
    let shown = busts.iter().rfind(|roll| pot > 0 && !wipeouts.contains(roll)).or(wipeouts.first()).or(busts.first());
    Reason { text: join(sentences.into_iter().flatten().take(2), " "), line: shown.into_iter().copied().collect() }
}

fn gap_to_leader(position: &Position, seat: Seat) -> u32 {
    position.scores().into_iter().max().unwrap_or(0) - position.score(seat)
}
