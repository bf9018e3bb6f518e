//! A plan for the rest of a turn with dice, for when the next seat is not there to answer each roll.

use serde::{Deserialize, Serialize};

use pips_core::ai::{Thinker, Work};
use pips_core::rules::{Choice, Generator, Move, POT, Position, Roll, Rules, Setup, Strategy};

/// A computer that has not passed at this pot is taken to count its rolls instead.
const HIGHEST_POT: u16 = 600;
const MOST_ROLLS: u8 = 100;

/// When to pass. The mover rolls once, and then again until this is reached or the pot is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stop {
    Pot(u16),
    /// Counts only the rolls of the plan.
    Rolls(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Plan {
    Always(Stop),
    /// One for each point from 2 to 12, where the turn's first roll has yet to set one.
    ByPoint([Stop; 11]),
}

impl Plan {
    /// Whether the mover's next roll would set a point, so that a plan may have a figure for each.
    pub fn awaits_point(position: &Position) -> bool {
        position.point().is_none() && after_roll(position, 4).is_some_and(|after| after.point().is_some())
    }

    /// The plan that comes nearest to a computer's play, once it has chosen to roll.
    pub fn of_computer(position: &Position, strategy: Strategy, rng: Generator) -> Self {
        if !Self::awaits_point(position) {
            return Self::Always(stop_of(position, 0, strategy, rng));
        }
        Self::ByPoint(std::array::from_fn(|index| {
            after_roll(position, index as u8 + 2).map_or(Stop::Rolls(1), |after| stop_of(&after, 1, strategy, rng))
        }))
    }

    pub(super) fn passes(&self, position: &Position, rolls: usize) -> bool {
        let stop = match self {
            Self::Always(stop) => *stop,
            Self::ByPoint(stops) => stops[position.point().map_or(0, |point| usize::from(point - 2))],
        };
        match stop {
            Stop::Pot(pot) => position.pot() >= pot.into(),
            Stop::Rolls(most) => rolls >= most.into(),
        }
    }
}

/// `None` if that roll ends the turn.
fn after_roll(position: &Position, sum: u8) -> Option<Position> {
    let mut after = *position;
    after.play(Move::Roll(Roll::new(sum / 2, sum - sum / 2).ok()?), |_| {}).ok()?;
    (after.turn() == position.turn()).then_some(after)
}

/// `rolled` of the plan's rolls have led to `position`.
fn stop_of(position: &Position, rolled: u8, strategy: Strategy, rng: Generator) -> Stop {
    let passes = |position: Position, draw: u16| {
        let rng = Generator::at(rng.clone().below(u64::MAX), draw.into());
        Thinker::new(position, strategy, rng).finish() == Choice::PASS
    };
    let with_pot = |pot: u16| position.game().set_up(&Setup::of(position).with(POT, [pot]));
    let least = position.pot().min(HIGHEST_POT.into()) as u16 + u16::from(rolled == 0);
    if let Some(pot) = (least..=HIGHEST_POT).find(|&pot| with_pot(pot).is_ok_and(|position| passes(position, pot))) {
        return Stop::Pot(pot);
    }
    let lucky = std::iter::successors(Some(*position), |position| after_roll(position, 4).or(after_roll(position, 5)));
    let passing = (rolled..MOST_ROLLS).zip(lucky).find(|&(rolls, position)| passes(position, rolls.into()));
    Stop::Rolls(passing.map_or(MOST_ROLLS, |(rolls, _)| rolls))
}
