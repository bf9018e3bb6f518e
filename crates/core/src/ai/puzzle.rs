//! The daily puzzles: positions from plausible play that have exactly one best choice.
//!
//! A date's puzzle must never change. It depends only on the date, the rules and exact values, and not on any opponent
//! or search heuristic that a later version may alter. Tests pin some samples.

use jiff::civil::Date;

use super::game_ai::GameAi;
use super::proving::{Effort, Question, prover};
use super::{Analysis, ShortOfMemory, Task, Work, styles};
use crate::rules::{Choice, Generator, Position, Roll, Rules, Seat, Setup, Variant, for_game, in_any_game, scramble};

/// Games with few suitable positions repeat their puzzles after this many weeks, which is over three years.
pub(super) const WEEKS: u64 = 157;
/// For each weekday from Monday, the smallest gap between the chances of rolling and passing. The review grades a loss
/// of 1% as a mistake.
const GAPS: [f64; 7] = [0.055, 0.04, 0.03, 0.023, 0.018, 0.014, 0.01];
/// A game that is all but decided makes a dull puzzle.
const OPEN_CHANCES: std::ops::Range<f64> = 0.15..0.9;

/// The position of a date's puzzle, for one of [`Variant::in_turns`].
pub fn daily(variant: Variant, date: Date) -> Task<Position> {
    for_game!(variant.game(), G => G::puzzle(variant, Day::of(date)))
}

/// The choice that is proven better than every other, if there is one.
pub fn proven_answer(position: &Position) -> Result<Option<Choice>, ShortOfMemory> {
    if let Some(win) = in_any_game!(position, game => game.only_win()) {
        return Ok(Some(win));
    }
    let proof = super::solve(position, true, 1, &mut |_| {})?;
    let is_alone = proof.exact && proof.values.len() > 1 && proof.best().len() == 1;
    Ok(is_alone.then(|| proof.best()[0]))
}

#[derive(Clone, Copy)]
pub(super) struct Day {
    /// Days since the earliest date, which is a Monday.
    number: u64,
}

impl Day {
    fn of(date: Date) -> Self {
        Self { number: date.duration_since(Date::MIN).as_hours() as u64 / 24 }
    }

    /// The difficulty, from 0 on Monday to 6 on Sunday. No two weekdays use the same positions.
    pub(super) fn level(self) -> usize {
        (self.number % 7) as usize
    }

    /// The week number, modulo [`WEEKS`].
    pub(super) fn week(self) -> u64 {
        self.number / 7 % WEEKS
    }

    /// Whether the obvious choice is wrong on this day. On other days it is right, so that always avoiding it does not
    /// work.
    fn has_a_trap(self) -> bool {
        scramble(self.week(), self.level() as u64) % 10 < 5 + self.level() as u64 / 2
    }

    fn generator(self) -> Generator {
        Generator::new(scramble(self.number, 0))
    }
}

/// Plays one game in each slice, until a game contains a puzzle.
struct Search<F>(F);

impl<F: FnMut() -> Option<Position> + Send + Sync + 'static> Work for Search<F> {
    type Answer = Position;

    fn slice(&mut self) -> Option<Position> {
        (self.0)()
    }
}

/// Each position of a game, before its move.
fn play_through<'a>(
    start: Position,
    generator: &'a mut Generator,
    mut choose: impl FnMut(&Position, &mut Generator) -> Choice + 'a,
) -> impl Iterator<Item = Position> + 'a {
    std::iter::successors(Some(start), move |position| {
        let (mut next, choice) = (*position, choose(position, generator));
        next.play(choice.into_move(|| Roll::nth(generator.below(u64::MAX), 0)), |_| {}).ok()?;
        next.turn().map(|_| next)
    })
}

/// The position rebuilt from its set-up options, which drops state that depends on earlier moves.
fn as_typed(position: &Position) -> Option<Position> {
    position.game().set_up(&Setup::of(position)).ok()
}

/// Finds a roll-or-pass puzzle. The obvious choice is to pass at `usual_pot`, whatever the scores.
pub(super) fn of_dice(
    day: Day,
    start: Position,
    usual_pot: fn(&Position) -> u32,
    is_allowed: impl Fn(&Position) -> bool + Send + Sync + 'static,
) -> Task<Position> {
    let gaps = GAPS[day.level()]..day.level().checked_sub(1).map_or(0.15, |easier| GAPS[easier]);
    let suits = move |position: &Position| {
        let analysis = super::analyze(position);
        let (Some(roll), Some(pass)) = (analysis.value_of(Choice::ROLL), analysis.value_of(Choice::PASS)) else {
            return false;
        };
        let is_trap = (pass > roll) != (position.pot() >= usual_pot(position));
        gaps.contains(&(roll - pass).abs()) && OPEN_CHANCES.contains(&roll.max(pass)) && is_trap == day.has_a_trap()
    };
    // Skip the first turns, which have so few positions that puzzles would repeat.
    let is_under_way = |position: &Position| position.pot() > 0 && Seat::all(2).all(|seat| position.score(seat) >= 30);
    // Passes anywhere from half the usual pot to twice it.
    let like_a_person = move |position: &Position, generator: &mut Generator| {
        let usual = u64::from(usual_pot(position));
        let passes = position.pot() > 0 && u64::from(position.pot()) >= usual / 2 + generator.below(2 * usual);
        super::gamble::pass_if(passes)
    };
    let mut generator = day.generator();
    Task::running(Search(move || {
        let mut positions = play_through(start, &mut generator, like_a_person);
        as_typed(&positions.find(|position| is_under_way(position) && is_allowed(position) && suits(position))?)
    }))
}

/// Finds a puzzle with `beans` beans in play, in which exactly one hole wins. The obvious choice is the greediest one.
pub(super) fn of_mancala(day: Day, start: Position, beans: u8) -> Task<Position> {
    let mut shared = None;
    let mut suits = move |position: &Position| {
        // One prover's tables serve every board of this size.
        let prover = shared.get_or_insert_with(|| prover(position, Effort::Patient).ok().flatten());
        let proof = prover.as_mut().and_then(|prover| prover.prove(position, Question::Every, &mut |_| {}));
        let Analysis { values, .. } = proof.unwrap_or_else(|| super::analyze(position));
        let mut wins = values.iter().filter(|&&(_, margin)| margin > 0.0);
        let (Some(&(answer, _)), None) = (wins.next(), wins.next()) else { return false };
        let obvious = styles::greediest(position);
        if day.has_a_trap() { !obvious.contains(&answer) } else { obvious.contains(&answer) }
    };
    let is_open = move |position: &Position| {
        let lead = position.score(Seat::FIRST).abs_diff(position.score(Seat::SECOND));
        let is_of_size = position.beans_in_play() == Some(beans);
        is_of_size && position.turn() == Some(Seat::FIRST) && 2 * lead < beans.into() && position.choices().len() >= 3
    };
    let like_a_person = |position: &Position, generator: &mut Generator| {
        let choices = position.choices();
        let gain = |&choice: &Choice| {
            let (mut after, seat) = (*position, position.turn());
            after.play(choice.into_move(|| Roll::nth(0, 0)), |_| {}).ok().and(seat).map(|seat| after.score(seat))
        };
        // The better of two at random.
        let two = [(); 2].map(|()| *generator.pick(&choices).expect("a game that is not over has a choice"));
        if gain(&two[1]) > gain(&two[0]) { two[1] } else { two[0] }
    };
    let mut generator = day.generator();
    Task::running(Search(move || {
        // Skip the first moves: so few lines reach an ending that early that puzzles would repeat.
        let positions = play_through(start, &mut generator, like_a_person).skip(18);
        positions.filter(is_open).filter_map(|position| as_typed(&position)).find(&mut suits)
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_begins_on_monday() {
        let days = [(2026, 12, 28), (2027, 1, 3), (2027, 1, 4)].map(|(y, m, d)| Day::of(jiff::civil::date(y, m, d)));
        assert_eq!(days.map(Day::level), [0, 6, 0]);
        assert_eq!([days[1].week(), days[2].week()], [days[0].week(), (days[0].week() + 1) % WEEKS]);
    }
}
