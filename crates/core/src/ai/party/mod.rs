//! Party Skunk's computers, the worth of its choices, and what else could have happened on the same dice.

#[cfg(test)]
mod tests;
mod values;

use rand::Rng;

use self::values::Values;
use super::explain::Advice;
use super::gamble::Plans;
use super::game_ai::{GameAi, Simultaneous};
use super::reasons::{Error, Reason};
use super::{Analysis, Task};
use crate::rules::{Choice, Generator, Move, Party, PartyMove, Record, Registered, Roll, Rules, Seat, Strategy};
use pips_words::{Message, decimal};

impl GameAi for Party {
    const PROSPECTS: Option<fn(&Self, Seat) -> f64> = Some(expected_score);
    const SIMULTANEOUS: Option<Simultaneous<Self>> = Some(Simultaneous {
        views: |game| game.standing().map(|seat| game.seen_by(seat)).collect(),
        next_choice: |game, strategy_of, rng| {
            sitters(game, strategy_of, rng).next().map_or(Choice::ROLL, PartyMove::sit)
        },
    });

    fn analyst(&self, seat: Seat, _: Option<u8>) -> Task<Analysis> {
        Task::Done(analyze(self, seat))
    }

    fn thinker(&self, seat: Seat, strategy: Strategy, mut rng: Generator, _: &mut Plans) -> Task<Choice> {
        Task::Done(if sits(self, seat, strategy, rng.next_u64()) { PartyMove::sit(seat) } else { Choice::ROLL })
    }

    fn hint(&self, Advice { best, value, runner_up }: Advice) -> Message {
        let points = decimal(value, 2);
        match runner_up.map(|(_, other)| decimal(other, 2)) {
            None => say!("party-advice-first-roll", points),
            Some(other) if best == Choice::ROLL => say!("party-advice-stay", points, other),
            Some(other) => say!("party-advice-sit", points, other),
        }
    }

    fn reason(&self, &Error { step, best, .. }: &Error) -> Reason {
        let (pot, score) = (self.pot(), self.score(step.seat));
        let sit_at = sit_at(self, score);
        let (text, [first, second]) = match best == Choice::ROLL {
            true => (say!("party-reason-early", score, sit_at, pot), [4, 4]),
            false => (say!("party-reason-late", score, sit_at, pot), [1, 4]),
        };
        Reason { text, line: Roll::new(first, second).into_iter().map(Move::Roll).collect() }
    }
}

/// The smallest pot at which a player with this score does best to sit, in the position's round.
pub fn sit_at(game: &Party, banked: u32) -> u32 {
    Values::of(game.has_safe_start()).sit_at(game.round(), banked)
}

/// The seats of the computers that sit before the next roll. A seat with no strategy is a person's.
pub fn sitters(
    game: &Party,
    strategy_of: &dyn Fn(Seat) -> Option<Strategy>,
    mut rng: Generator,
) -> impl Iterator<Item = Seat> {
    let coins = rng.next_u64();
    game.standing().filter(move |&seat| strategy_of(seat).is_some_and(|strategy| sits(game, seat, strategy, coins)))
}

/// `coins` has a random bit for each seat.
fn sits(game: &Party, seat: Seat, strategy: Strategy, coins: u64) -> bool {
    let wants_to = match strategy.kind() {
        Party::ROLLS => game.rolls() >= strategy.number().into(),
        Party::HOLD => game.pot() >= strategy.number().into(),
        Strategy::RANDOM => coins >> seat.index() & 1 == 1,
        _ => game.pot() >= sit_at(game, game.score(seat)),
    };
    wants_to && game.may_sit(seat)
}

fn analyze(game: &Party, seat: Seat) -> Analysis {
    let (values, round, banked, pot) = (Values::of(game.has_safe_start()), game.round(), game.score(seat), game.pot());
    let sit = game.may_sit(seat).then(|| (PartyMove::sit(seat), values.sit(round, banked, pot)));
    Analysis { values: [(Choice::ROLL, values.stay(round, banked, pot))].into_iter().chain(sit).collect(), exact: true }
}

fn expected_score(game: &Party, seat: Seat) -> f64 {
    let seated = || Values::of(game.has_safe_start()).sit(game.round(), game.score(seat), 0);
    game.stands(seat).then(|| analyze(game, seat).value()).flatten().unwrap_or_else(seated)
}

/// What one more player would have scored on a game's dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WhatIf {
    pub score: u32,
    /// The rounds in which everyone sat before this player would have. Their later rolls were never made, so the
    /// player sits with the last of the others.
    pub rounds_cut_short: usize,
}

impl WhatIf {
    /// For a player who starts with no points, and sits as this strategy does.
    pub fn of(record: &Record, strategy: Strategy) -> Option<Self> {
        let start = Party::of(record.start())?;
        let mut alone = Party::at(start.round(), &[0], start.pot(), &[Seat::FIRST], start.has_safe_start()).ok()?;
        let (sit, mut rounds_cut_short) = (PartyMove::Sit(Seat::FIRST).into(), 0);
        for step in record.steps() {
            let (before, after) = (Party::of(&step.before)?, Party::of(&step.after)?);
            let stands = |alone: &Party| alone.turn().is_some() && alone.round() == before.round();
            let has_round_ended = after.turn().is_none() || after.round() != before.round();
            if stands(&alone) && sits(&alone, Seat::FIRST, strategy, 0) {
                alone.play(sit, |_| {}).ok()?;
            } else if stands(&alone) && step.played.roll().is_some() {
                alone.play(step.played, |_| {}).ok()?;
            } else if stands(&alone) && has_round_ended {
                rounds_cut_short += 1;
                alone.play(sit, |_| {}).ok()?;
            }
        }
        Some(Self { score: alone.score(Seat::FIRST), rounds_cut_short })
    }
}
