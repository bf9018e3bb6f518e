//! Reasons in the mancalas, which come from comparing the engine's line after the error with its best line.

use super::{Error, Reason};
use crate::ai::evaluation::after;
use crate::ai::worth_text;
use crate::rules::{Choice, MancalaEvent, Move, Pit, Position, Rules, Seat, Step};
use pips_words::Message;

struct Sowing {
    step: Step,
    /// Its place in the line, from 0.
    index: usize,
    /// Whose turn it is part of: 0 for the one in which the line begins, 1 for the opponent's reply, and so on.
    turn: usize,
    captured: u8,
    /// Where the last bean fell.
    landed: Option<Pit>,
    /// How many beans fell in the other player's row.
    given: usize,
}

struct Sowings(Vec<Sowing>);

impl Sowings {
    fn new(start: Position, choices: &[Choice]) -> Self {
        let mut sowings: Vec<Sowing> = Vec::new();
        for (index, &choice) in choices.iter().enumerate() {
            let before = sowings.last().map_or(start, |last| last.step.after);
            let Some(seat) = before.turn() else { break };
            let turn = sowings.last().map_or(0, |last| last.turn + usize::from(last.step.seat != seat));
            let step = Step { seat, before, played: Move::Plain(choice), after: after(before, choice) };
            let sown = |event| if let MancalaEvent::Sowed(pit) = event { Some(pit) } else { None };
            let sown = Vec::from_iter(step.happenings().iter().filter_map(|happening| sown(happening.get()?)));
            let given = sown.iter().filter(|pit| pit.owner() != seat && pit.hole().is_some()).count();
            sowings.push(Sowing { step, index, turn, captured: step.captured(), landed: sown.last().copied(), given });
        }
        Self(sowings)
    }

    fn in_turns(&self, turns: Turns) -> impl Iterator<Item = &Sowing> {
        self.0.iter().filter(move |sowing| turns(sowing.turn))
    }

    /// By how much these turns capture more than they do in the other line, and their largest capture.
    fn captures_beyond(&self, other: &Self, turns: Turns) -> Option<(u8, &Sowing)> {
        let [here, there] = [self, other].map(|line| line.in_turns(turns).map(|sowing| sowing.captured).sum::<u8>());
        let largest = self.in_turns(turns).min_by_key(|sowing| std::cmp::Reverse(sowing.captured))?;
        (here > there).then(|| (here - there, largest))
    }

    fn showing(&self, last: &Sowing, text: Message) -> Reason {
        Reason { text, line: self.0[..=last.index].iter().map(|sowing| sowing.step.played).collect() }
    }

    fn last(&self) -> &Sowing {
        &self.0[self.0.len() - 1]
    }
}

/// Picks turns by their [`Sowing::turn`].
type Turns = fn(usize) -> bool;

const THIS_TURN: Turns = |turn| turn == 0;
const REPLY: Turns = |turn| turn == 1;
const OWN_TURNS: Turns = |turn| turn % 2 == 0;
const OTHERS_TURNS: Turns = |turn| turn % 2 == 1;

impl Sowing {
    fn hole(&self) -> String {
        self.step.played.to_string()
    }
}

/// Gives the most immediate difference between the two lines.
pub(in crate::ai) fn reason(error: &Error) -> Reason {
    let [played, best] = error.lines.each_ref().map(|line| Sowings::new(error.step.before, line));
    let [worth, better] = error.worths.map(|worth| worth_text(error.step.before.game(), worth));
    let by_margin = say!("reason-margin", worth, best = error.best.to_string(), better);
    capture(&played, &best, [THIS_TURN, REPLY])
        .or_else(|| extra_move(&played, &best))
        .or_else(|| ending(&played, error.step.seat, error.worths[0]))
        .or_else(|| capture(&played, &best, [OWN_TURNS, OTHERS_TURNS]))
        .or_else(|| beans_given_away(&played, &best, &by_margin))
        .unwrap_or_else(|| played.showing(played.last(), by_margin))
}

/// A capture that was missed in one's own turns, or allowed in the other's, whichever makes more difference.
fn capture(played: &Sowings, best: &Sowings, [own, others]: [Turns; 2]) -> Option<Reason> {
    let (missed, allowed) = (best.captures_beyond(played, own), played.captures_beyond(best, others));
    if let Some((_, sowing)) = allowed.filter(|&(cost, _)| missed.is_none_or(|(gain, _)| gain <= cost)) {
        return Some(played.showing(sowing, allowed_capture(sowing)));
    }
    let (_, sowing) = missed?;
    let (first, beans) = (best.0[0].hole(), sowing.captured);
    Some(match sowing.index {
        0 => best.showing(sowing, say!("reason-missed-capture", best = first, beans)),
        later => best.showing(sowing, say!("reason-missed-later", best = first, beans, later)),
    })
}

fn allowed_capture(sowing: &Sowing) -> Message {
    let (Step { seat, before, .. }, hole, beans) = (sowing.step, sowing.hole(), sowing.captured);
    let victim = sowing.landed.and_then(|pit| if pit.owner() == seat { pit.opposite() } else { Some(pit) });
    match victim.filter(|&pit| before.beans(pit) > 0).and_then(|pit| Some((before.beans(pit), pit.hole()?.number()))) {
        Some((left, target)) if sowing.index == 1 => say!("reason-leaves", left, target, hole, beans),
        _ if sowing.turn == 1 => say!("reason-allows-capture", hole, beans),
        _ => say!("reason-allows-later", beans, later = sowing.index),
    }
}

fn extra_move(played: &Sowings, best: &Sowings) -> Option<Reason> {
    let moves_again = |line: &Sowings| line.0[0].step.after.turn() == Some(line.0[0].step.seat);
    if moves_again(best) && !moves_again(played) {
        return Some(best.showing(&best.0[0], say!("reason-missed-extra-move", best = best.0[0].hole())));
    }
    let [moves, fewer] = [played, best].map(|line| line.in_turns(REPLY).count());
    let (first, last) = played.in_turns(REPLY).next().zip(played.in_turns(REPLY).last())?;
    (moves > fewer.max(1)).then(|| played.showing(last, say!("reason-gives-extra-moves", hole = first.hole(), moves)))
}

/// The line reaches the end of the game, with the margin that the move was graded by.
fn ending(played: &Sowings, seat: Seat, worth: f64) -> Option<Reason> {
    let (last, end) = (played.last(), played.last().step.after);
    let text = say!("reason-ending", later = last.index, own = end.score(seat), other = end.score(seat.other()));
    (end.turn().is_none() && f64::from(end.lead(seat)) == worth).then(|| played.showing(last, text))
}

fn beans_given_away(played: &Sowings, best: &Sowings, by_margin: &Message) -> Option<Reason> {
    let (own, better) = (&played.0[0], &best.0[0]);
    let text = say!("reason-gives-beans", beans = own.given, best = better.hole(), fewer = better.given);
    (own.given > better.given).then(|| played.showing(played.last(), pips_words::join([&text, by_margin], " ")))
}
