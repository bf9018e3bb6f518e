//! Skunk's opponents, and the worth of its choices.

mod chances;

use self::chances::Chances;
use super::explain::{self, Advice};
use super::gamble::{Plans, pass_if};
use super::game_ai::GameAi;
use super::puzzle::{self, Day, WEEKS};
use super::reasons::{Error, Reason};
use super::{Analysis, Task};
use crate::rules::{Choice, Generator, Position, Registered, Rules, Seat, Skunk, Strategy, Variant, scramble};
use pips_words::Message;

/// The original author's simulation results at destination 200: the rolls per turn of each seat, and the percentage of
/// games that the first seat won.
pub const AUTHORS_TABLE: [(u8, u8, f64); 5] = [(1, 2, 35.4), (2, 3, 51.8), (2, 4, 60.3), (2, 5, 68.5), (3, 5, 66.3)];

impl GameAi for Skunk {
    fn analyst(&self, seat: Seat, _: Option<u8>) -> Task<Analysis> {
        Task::Done(analyze(self, seat))
    }

    #[inline]
    fn thinker(&self, seat: Seat, strategy: Strategy, _: Generator, plans: &mut Plans) -> Task<Choice> {
        Task::Done(choose(self, seat, strategy, plans))
    }

    fn reason(&self, error: &Error) -> Reason {
        super::reasons::dice::reason(error)
    }

    fn hint(&self, advice: Advice) -> Message {
        explain::roll_or_pass(self, advice)
    }

    fn puzzle(_: Variant, day: Day) -> Task<Position> {
        // There are so few puzzles that random picks would repeat, so a hash assigns each to one week.
        let is_of_this_week = move |position: &Position| {
            let numbers = position.scores().into_iter().chain([position.pot()]);
            numbers.fold(0, |hash, number| scramble(hash, number.into())) % WEEKS == day.week()
        };
        puzzle::of_dice(day, Self::new(100).expect("100 is a target").into(), |_| 18, is_of_this_week)
    }

    fn megabytes(strategy: Strategy) -> u64 {
        if strategy == Self::CHALLENGING { Plans::MEGABYTES } else { 0 }
    }

    fn make_table(name: &str, _: usize) -> Option<Result<Vec<u8>, super::ShortOfMemory>> {
        let target = Self::TARGETS.into_iter().find(|target| name == format!("skunk-{target}"))?;
        Some(Ok(chances::solve(target).encode()))
    }
}

/// The smallest pot at which the perfect player passes.
pub fn pass_at(target: u32, seat: Seat, own: u32, rival: u32) -> u32 {
    Chances::solved(target).turn(seat, own, rival).plan().first_pass()
}

#[inline]
fn choose(game: &Skunk, seat: Seat, strategy: Strategy, plans: &mut Plans) -> Choice {
    pass_if(match strategy.kind() {
        Skunk::ROLLS => game.rolls() >= strategy.number().into(),
        Skunk::HOLD => game.pot() >= strategy.number().into(),
        Skunk::EASY => game.rolls() >= 5,
        Skunk::AVERAGE => game.rolls() >= 3,
        _ => perfect_player_passes(game, seat, plans),
    })
}

fn analyze(game: &Skunk, seat: Seat) -> Analysis {
    let (own, rival) = (game.score(seat), game.score(seat.other()));
    Chances::solved(game.target()).stakes(seat, own, rival, game.pot()).into_analysis(true)
}

fn perfect_player_passes(game: &Skunk, seat: Seat, plans: &mut Plans) -> bool {
    let (target, own, rival) = (game.target(), game.score(seat), game.score(seat.other()));
    let turn = [target, seat.index() as u32, own, rival, 0, 0];
    plans.passes(turn, game.pot(), || Chances::solved(target).turn(seat, own, rival).plan())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choice(strategy: Strategy, scores: [u32; 2], pot: u32, seat: Seat) -> Choice {
        choose(&Skunk::at(100, scores, pot, seat).unwrap(), seat, strategy, &mut Plans::default())
    }

    #[test]
    fn the_perfect_player_takes_a_sure_win_and_never_a_sure_loss() {
        assert_eq!(choice(Skunk::CHALLENGING, [0, 100], 0, Seat::SECOND), Choice::PASS);
        assert_eq!(choice(Skunk::CHALLENGING, [99_999, 0], 50, Seat::SECOND), Choice::ROLL);
        assert_eq!(choice(Skunk::CHALLENGING, [0, 0], 99_999, Seat::FIRST), Choice::PASS);
    }

    #[test]
    fn the_perfect_player_rolls_in_overtime() {
        for seat in Seat::all(2) {
            assert_eq!(choice(Skunk::CHALLENGING, [150, 150], 0, seat), Choice::ROLL);
        }
    }

    #[test]
    fn the_weaker_opponents_roll_on_with_a_win_in_hand() {
        for strategy in [Skunk::EASY, Skunk::AVERAGE] {
            assert_eq!(choice(strategy, [0, 95], 12, Seat::SECOND), Choice::ROLL);
        }
    }

    #[test]
    fn the_passing_pot_is_the_first_at_which_the_analysis_prefers_to_pass() {
        for (seat, scores) in [(Seat::FIRST, [0, 0]), (Seat::FIRST, [190, 150]), (Seat::SECOND, [180, 40])] {
            let passes =
                |&pot: &u32| analyze(&Skunk::at(200, scores, pot, seat).unwrap(), seat).best() == [Choice::PASS];
            let (own, rival) = (scores[seat.index()], scores[seat.other().index()]);
            assert_eq!(Some(pass_at(200, seat, own, rival)), (0..300).find(passes));
        }
    }
}
