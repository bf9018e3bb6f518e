//! Euclid's solution, its fallible opponents, and its deals.

use super::explain::Advice;
use super::gamble::Plans;
use super::game_ai::GameAi;
use super::puzzle::{Day, WEEKS};
use super::reasons::{Error, Reason};
use super::{Analysis, Task};
use crate::rules::{Choice, Euclid, Generator, Move, Position, Rules, Seat, Setup, Strategy, Take, Variant, scramble};
use pips_words::Message;

const LARGEST_DEAL: u16 = 99;
/// Enough for three years of puzzles.
const LARGEST_PUZZLE: u16 = 140;

impl GameAi for Euclid {
    const DEALER: Option<fn(&mut Setup, Strategy, u64)> = Some(|setup, opponent, seed| {
        if setup.list(Self::PILES).is_none() {
            setup.values.push((Self::PILES, deal(opponent, seed).map(u32::from).into()));
        }
    });

    fn analyst(&self, _: Seat, _: Option<u8>) -> Task<Analysis> {
        Task::Done(analyze(self))
    }

    #[inline]
    fn thinker(&self, _: Seat, strategy: Strategy, rng: Generator, _: &mut Plans) -> Task<Choice> {
        Task::Done(choose(self, strategy, rng))
    }

    fn hint(&self, advice: Advice) -> Message {
        let stones = best_multiple(self.larger(), self.smaller()) * self.smaller();
        match (self.larger() - stones, self.most()) {
            (0, _) => say!("euclid-advice-wins", stones),
            (_, 1) if advice.value > 0.0 => say!("euclid-advice-forced-winning", stones),
            (_, 1) => say!("euclid-advice-forced-losing", stones),
            (left, _) => say!("euclid-advice-sure-way", stones, left, smaller = self.smaller()),
        }
    }

    fn reason(&self, &Error { step, .. }: &Error) -> Reason {
        let Position::Euclid(left) = step.after else { unreachable!("the step is one of this game") };
        let (larger, smaller) = (left.larger(), left.smaller());
        let rest = best_play(larger, smaller).map(|(larger, smaller)| Move::from(Take(best_multiple(larger, smaller))));
        let line = Vec::from_iter([step.played].into_iter().chain(rest));
        Reason { text: say!("reason-piles-lose", larger, smaller, moves = line.len() / 2), line }
    }

    /// Ranks the piles where the mover can go wrong by how many such choices lie ahead, and gives each weekday a
    /// seventh of the list.
    fn puzzle(_: Variant, day: Day) -> Task<Position> {
        let all = (1..=LARGEST_PUZZLE).flat_map(|larger| (3..larger).map(move |smaller| (larger, smaller)));
        let mut traps: Vec<_> =
            all.filter(|&(larger, smaller)| has_trap(larger, smaller) && larger < 9 * smaller).collect();
        traps.sort_by_cached_key(|&(larger, smaller)| {
            let line = || best_play(larger, smaller);
            (line().filter(|&(larger, smaller)| has_trap(larger, smaller)).count(), line().count(), larger, smaller)
        });
        let share = traps.len() / 7;
        let level = &mut traps[day.level() * share..][..share];
        // Taking all that fits is the obvious choice, so the piles where that loses are three times as likely.
        level.sort_by_cached_key(|&(larger, smaller)| {
            let is_obvious = best_multiple(larger, smaller) == larger / smaller;
            scramble(larger.into(), smaller.into()) / if is_obvious { 1 } else { 3 }
        });
        let chosen = &mut level[..WEEKS as usize];
        chosen.sort_by_cached_key(|&(larger, smaller)| scramble(smaller.into(), larger.into()));
        Task::Done(Self::new(chosen[day.week() as usize].into(), Seat::FIRST).expect("the piles are small").into())
    }
}

/// Piles for a game against this opponent, larger for a stronger one.
///
/// Half of all deals are won by whoever starts, and each holds a choice that can be got wrong.
pub fn deal(strategy: Strategy, seed: u64) -> [u16; 2] {
    let (least, most) = match strategy {
        Euclid::EASY | Strategy::RANDOM | Euclid::GREEDY => (10, 25),
        Euclid::AVERAGE | Euclid::TIMID => (25, 50),
        Euclid::CHALLENGING => (45, 75),
        _ => (60, LARGEST_DEAL),
    };
    // Uses the seed's last draw, so that it is independent of the draws for the piles.
    let starter_wins = Generator::at(seed, u64::MAX).below(2) == 0;
    draw_until(seed, most, |larger, smaller| {
        let holds_a_choice = best_play(larger, smaller).any(|(larger, smaller)| has_trap(larger, smaller));
        larger >= least && mover_wins(larger.into(), smaller.into()) == starter_wins && holds_a_choice
    })
}

/// Random piles that last at least three moves, whichever player they favour.
pub fn random_deal(seed: u64) -> [u16; 2] {
    draw_until(seed, LARGEST_DEAL, |_, _| true)
}

/// Draws piles until they suit, and last three moves or more under best play.
fn draw_until(seed: u64, most: u16, suits: impl Fn(u16, u16) -> bool) -> [u16; 2] {
    let mut generator = Generator::new(seed);
    loop {
        let piles = [most; 2].map(|most| 1 + generator.below(most.into()) as u16);
        let (larger, smaller) = (piles[0].max(piles[1]), piles[0].min(piles[1]));
        if best_play(larger, smaller).count() >= 3 && suits(larger, smaller) {
            return piles;
        }
    }
}

/// An opponent plays perfectly when the end is near. Earlier it sometimes picks the wrong one of the two moves that a
/// person would consider: taking all that fits, or one multiple fewer.
fn choose(game: &Euclid, strategy: Strategy, mut rng: Generator) -> Choice {
    let (larger, smaller, most) = (game.larger(), game.smaller(), game.most());
    let (moves_seen, slips_in_100) = match strategy {
        Euclid::TIMID if has_trap(larger, smaller) => return Take(1).into(),
        Euclid::GREEDY => return Take(most).into(),
        Euclid::EASY => (1, 60),
        Euclid::AVERAGE => (3, 40),
        Euclid::CHALLENGING => (3, 15),
        _ => (0, 0),
    };
    let best = best_multiple(larger, smaller);
    let can_slip = has_trap(larger, smaller) && best_play(larger, smaller).count() > moves_seen;
    let slips = can_slip && rng.below(100) < slips_in_100;
    Choice::from(Take(match (slips, best == most) {
        (false, _) => best,
        (true, true) => most - 1,
        (true, false) => most,
    }))
}

fn analyze(game: &Euclid) -> Analysis {
    let worth = |multiple| f64::from(taking_wins(game.larger(), game.smaller(), multiple));
    let values = game.choices().into_iter().zip((1..).map(worth)).collect();
    Analysis { values, exact: true }
}

/// Whether the mover can force a win: the piles are equal, or further apart than the golden ratio.
fn mover_wins(first: u32, second: u32) -> bool {
    let (larger, smaller) = (first.max(second), first.min(second));
    smaller > 0 && (larger == smaller || larger * larger > larger * smaller + smaller * smaller)
}

fn taking_wins(larger: u16, smaller: u16, multiple: u16) -> bool {
    !mover_wins((larger - multiple * smaller).into(), smaller.into())
}

/// The best multiple to take. When more than one fits, one of the largest two always wins.
fn best_multiple(larger: u16, smaller: u16) -> u16 {
    let most = larger / smaller;
    if most == 1 || taking_wins(larger, smaller, most) { most } else { most - 1 }
}

/// Whether there is a choice to make, and none that wins on the spot.
fn has_trap(larger: u16, smaller: u16) -> bool {
    larger > 2 * smaller && !larger.is_multiple_of(smaller)
}

/// The larger and the smaller pile before each move of a perfect game.
fn best_play(larger: u16, smaller: u16) -> impl Iterator<Item = (u16, u16)> {
    std::iter::successors(Some((larger, smaller)), |&(larger, smaller)| {
        let left = larger - best_multiple(larger, smaller) * smaller;
        (left > 0).then(|| (left.max(smaller), left.min(smaller)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Game;

    fn game(piles: [u16; 2]) -> Euclid {
        Euclid::new(piles, Seat::FIRST).unwrap()
    }

    #[test]
    fn the_closed_form_equals_brute_force_up_to_200() {
        let mut wins = vec![[false; 201]; 201];
        for piles in (1..=200).flat_map(|first| (1..=200).map(move |second| [first, second])) {
            let searched = |multiple| {
                let mut after = game(piles);
                after.play(Take(multiple).into(), |_| {}).unwrap();
                let [first, second] = after.piles().map(usize::from);
                (Choice::numbered(multiple), f64::from(!wins[first][second]))
            };
            let values: Vec<_> = (1..=game(piles).most()).map(searched).collect();
            assert_eq!(analyze(&game(piles)).values, values, "{piles:?}");

            let won = values.iter().any(|&(_, value)| value == 1.0);
            assert_eq!(mover_wins(piles[0].into(), piles[1].into()), won, "{piles:?}");
            let perfect = choose(&game(piles), Euclid::PERFECT, Generator::new(0));
            assert!(values.contains(&(perfect, won.into())), "{piles:?}");
            wins[usize::from(piles[0])][usize::from(piles[1])] = won;
        }
    }

    #[test]
    fn lost_positions_add_up_as_in_project_euler_325() {
        let sum = |limit: u32| -> u64 {
            let pairs = (1..=limit).flat_map(|y| (1..y).map(move |x| (x, y)));
            pairs.filter(|&(x, y)| !mover_wins(x, y)).map(|(x, y)| u64::from(x + y)).sum()
        };
        assert_eq!([sum(10), sum(10_000)], [211, 230_312_207_313]);
    }

    #[test]
    fn every_deal_is_within_the_rules_for_deals() {
        let by_level = |seed| Game::Euclid.opponents().ladder.iter().map(move |&level| deal(level, seed));
        for piles in (0..2_000).flat_map(|seed| by_level(seed).chain([random_deal(seed)])) {
            let mut game = game(piles);
            assert!(game.larger() <= 99 && !game.larger().is_multiple_of(game.smaller()), "{piles:?}");
            for _ in 0..2 {
                game.play(analyze(&game).best()[0].into_move(|| unreachable!()), |_| {}).unwrap();
            }
            assert_eq!(game.winners(), None, "{piles:?} is over in two moves");
        }
    }

    #[test]
    fn a_seed_gives_the_deals_that_it_gave() {
        for (seed, by_level, at_random) in [
            (0, [[18, 8], [14, 41], [39, 66], [38, 65]], [35, 55]),
            (3, [[5, 23], [17, 36], [67, 11], [12, 86]], [82, 76]),
            (2026, [[17, 20], [35, 37], [67, 70], [62, 80]], [38, 18]),
        ] {
            let dealt: Vec<_> = Game::Euclid.opponents().ladder.iter().map(|&level| deal(level, seed)).collect();
            assert_eq!((dealt, random_deal(seed)), (by_level.into(), at_random));
        }
    }

    #[test]
    fn deals_grow_with_the_level_and_favour_neither_seat() {
        let mut stones_below = 0;
        for &level in Game::Euclid.opponents().ladder {
            let deals = || (0..1_000).map(|seed| deal(level, seed).map(u32::from));
            let stones: u32 = deals().flatten().sum();
            assert!(stones > stones_below, "{level}");
            assert!((450..550).contains(&deals().filter(|&[a, b]| mover_wins(a, b)).count()), "{level}");
            stones_below = stones;
        }
    }

    #[test]
    fn a_mistake_is_one_multiple_off_and_never_misses_a_win_on_the_spot() {
        let choices = |piles| (0..100).map(move |rng| choose(&game(piles), Euclid::EASY, Generator::new(rng)));
        assert!(choices([96, 8]).all(|choice| choice == Choice::numbered(12)));
        assert!(choices([97, 13]).all(|choice| [6, 7].map(Choice::numbered).contains(&choice)));
    }
}
