//! Dicegame's opponents, and the worth of its choices.

mod duel;

use self::duel::Duel;
use super::explain::{self, Advice};
use super::gamble::{Gamble, Plans, pass_if};
use super::game_ai::GameAi;
use super::puzzle::{self, Day};
use super::reasons::{Error, Reason};
use super::{Analysis, Task};
use crate::rules::{Choice, Dicegame, Generator, Position, Registered, Roll, Rules, Seat, Strategy, Variant};
use pips_words::Message;

const SUM_OF_ALL_ROLLS: f64 = 36.0 * 7.0;

impl GameAi for Dicegame {
    const PROSPECTS: Option<fn(&Self, Seat) -> f64> = Some(prospects);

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
        let usual_pot = |position: &Position| match position {
            Position::Dicegame(game) => pot_for_points(game.point().unwrap_or(7)) as u32,
            _ => 0,
        };
        puzzle::of_dice(day, Self::new(2).expect("two can play").into(), usual_pot, |_| true)
    }

    fn megabytes(strategy: Strategy) -> u64 {
        if strategy == Self::EXPERT { Plans::MEGABYTES } else { 0 }
    }

    fn make_table(name: &str, _: usize) -> Option<Result<Vec<u8>, super::ShortOfMemory>> {
        (name == "dicegame").then(|| Ok(duel::solve().encode()))
    }
}

fn choose(game: &Dicegame, seat: Seat, strategy: Strategy, plans: &mut Plans) -> Choice {
    let Some(point) = game.point() else { return Choice::ROLL };
    pass_if(match strategy.kind() {
        Dicegame::EASY => game.rolls() >= u32::from(9 - Roll::ways(point)),
        Dicegame::HOLD => game.pot() >= strategy.number().into(),
        Dicegame::CLASSIC => classic_passes(game, seat, point),
        _ => expert_passes(game, seat, point, plans),
    })
}

fn analyze(game: &Dicegame, seat: Seat) -> Analysis {
    let exact = game.seats() == 2 || (game.round() == Dicegame::ROUNDS && seat.number() == game.seats());
    let bank = bank(game, seat);
    if let Some(point) = game.point() {
        return turn(point, bank).stakes(game.pot()).into_analysis(exact);
    }
    // With two seats, use the table's rounded value, so that a turn starts at exactly the chance at which the last one
    // ended, and a review's luck and errors add up.
    let chance = if game.seats() == 2 { 1.0 - prospects(game, seat.other()) } else { before_first_roll(bank) };
    Analysis { values: vec![(Choice::ROLL, chance)], exact }
}

/// The chance of a seat that is waiting for its turn, leaving aside the mover's pot.
fn prospects(game: &Dicegame, seat: Seat) -> f64 {
    let played = game.turn().map_or(game.seats(), Seat::index);
    outlook(game, seat, played)(0)
}

/// The pot at which a roll's average gain equals what it risks.
fn pot_for_points(point: u8) -> f64 {
    SUM_OF_ALL_ROLLS / f64::from(Roll::ways(point)) - f64::from(point)
}

/// Classic aims for the pot with the best average score. It aims higher when behind and lower when ahead, and adjusts
/// more as the rounds run out.
fn classic_passes(game: &Dicegame, seat: Seat, point: u8) -> bool {
    let behind = f64::from(game.best_rival(seat)) - f64::from(game.score(seat) + game.pot());
    if game.round() == Dicegame::ROUNDS {
        return behind < 0.0;
    }
    let for_points = pot_for_points(point);
    let rounds_left = f64::from(Dicegame::ROUNDS + 1 - game.round());
    let aim = for_points + behind / rounds_left;
    f64::from(game.pot()) >= aim.clamp(for_points / 2.0, for_points * 2.0)
}

fn expert_passes(game: &Dicegame, seat: Seat, point: u8, plans: &mut Plans) -> bool {
    let mut key = [game.round().into(), point.into(), seat.index() as u32, 0, 0, 0];
    for (lead, rival) in key[3..].iter_mut().zip(rivals(game, seat)) {
        *lead = game.score(seat).wrapping_sub(game.score(rival));
    }
    plans.passes(key, game.pot(), || turn(point, bank(game, seat)).plan())
}

fn rivals(game: &Dicegame, seat: Seat) -> impl Iterator<Item = Seat> {
    Seat::all(game.seats()).filter(move |&rival| rival != seat)
}

/// The mover's chance after banking a pot.
fn bank(game: &Dicegame, mover: Seat) -> impl Fn(u32) -> f64 {
    outlook(game, mover, mover.number())
}

/// A seat's winning chance as a function of extra points, once `played` seats have had their turn in this round.
///
/// Each rival is compared with the seat as in a two-player game, which is exact if there is only one. The odds against
/// the seat are summed over its rivals, so that equal players get equal chances. Once the seat's total is final, each
/// rival who still has a turn tries to beat it independently, so those chances are multiplied instead.
fn outlook(game: &Dicegame, seat: Seat, played: usize) -> impl Fn(u32) -> f64 {
    let turns_left = |seat: Seat| usize::from(Dicegame::ROUNDS - game.round()) + usize::from(seat.index() >= played);
    let wait = |seat: Seat| (seat.index() + game.seats() - played) % game.seats();
    let finished = turns_left(seat) == 0;
    let meet = |rival| {
        let lead = i64::from(game.score(seat)) - i64::from(game.score(rival));
        (turns_left(seat) + turns_left(rival), lead, wait(rival) < wait(seat))
    };
    let meetings: Vec<_> = rivals(game, seat).map(meet).collect();
    let duel = Duel::solved();
    move |points| {
        let (mut odds_against, mut unanswered) = (0.0, 1.0);
        for &(turns, lead, rival_is_next) in &meetings {
            let lead = lead + i64::from(points);
            let chance = if rival_is_next { duel.after_turn(turns, lead) } else { 1.0 - duel.after_turn(turns, -lead) };
            if finished && turns > 0 {
                unanswered *= chance;
            } else {
                odds_against += (1.0 - chance) / chance;
            }
        }
        unanswered / (1.0 + odds_against)
    }
}

fn turn<Bank: Fn(u32) -> f64>(point: u8, bank: Bank) -> Gamble<Bank> {
    let mut gains = std::array::from_fn(|sum| f64::from(Roll::ways(sum as u8)));
    let busts = std::mem::take(&mut gains[usize::from(point)]) * bank(0);
    Gamble { gains, busts, bank }
}

fn before_first_roll(bank: impl Fn(u32) -> f64) -> f64 {
    let weighted = |point| f64::from(Roll::ways(point)) * turn(point, &bank).stakes(point.into()).best();
    (2..=12).map(weighted).sum::<f64>() / 36.0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choice(strategy: Strategy, round: u8, scores: &[u32], seat: Seat, point: u8, pot: u32) -> Choice {
        let game = Dicegame::at(round, scores, seat, Some(point), pot).unwrap();
        choose(&game, seat, strategy, &mut Plans::default())
    }

    #[test]
    fn in_round_ten_classic_passes_exactly_when_strictly_ahead() {
        for scores in [&[250, 200][..], &[200, 200], &[180, 900, 260], &[310, 120, 305, 200]] {
            for seat in Seat::all(scores.len()) {
                for (point, pot) in (2..=12).flat_map(|point| (point.into()..800).map(move |pot| (point, pot))) {
                    let total = scores[seat.index()] + pot;
                    let ahead = Seat::all(scores.len()).all(|rival| rival == seat || total > scores[rival.index()]);
                    assert_eq!(choice(Dicegame::CLASSIC, 10, scores, seat, point, pot), pass_if(ahead));
                }
            }
        }
    }

    #[test]
    fn classic_weighs_its_point_and_the_scores() {
        let classic = |scores: [u32; 2], point| choice(Dicegame::CLASSIC, 6, &scores, Seat::SECOND, point, 40);
        assert_eq!(classic([150, 110], 7), Choice::PASS);
        assert_eq!(classic([150, 110], 4), Choice::ROLL);
        assert_eq!(classic([250, 110], 7), Choice::ROLL);
    }

    #[test]
    fn the_expert_takes_a_sure_win_and_chases_any_lead() {
        assert_eq!(choice(Dicegame::EXPERT, 10, &[200, 272], Seat::SECOND, 3, 3), Choice::PASS);
        assert_eq!(choice(Dicegame::EXPERT, 4, &[99_999, 0], Seat::FIRST, 7, 7), Choice::PASS);
        assert_eq!(choice(Dicegame::EXPERT, 4, &[99_999, 0], Seat::SECOND, 2, 90), Choice::ROLL);
        assert_eq!(choice(Dicegame::EXPERT, 10, &[0, 99_999, 5], Seat::FIRST, 7, 90), Choice::ROLL);
    }

    #[test]
    fn the_last_turn_of_a_larger_table_is_exact_and_shares_a_tie() {
        let last = Seat::try_from(3).unwrap();
        let analysis = analyze(&Dicegame::at(10, &[200, 200, 193], last, Some(7), 7).unwrap(), last);
        assert_eq!(analysis.values, [(Choice::ROLL, 30.0 / 36.0), (Choice::PASS, 1.0 / 3.0)]);
        assert!(analysis.exact);
    }
}
