//! What every game must do.

use pips_core::ai::{Start, analyze};
use pips_core::rules::{
    Awarchi, Choice, DiceEvent, Euclid, Game, GameEvent, HouseRules, MancalaEvent, Move, Oware, PartyEvent, Position,
    Roll, Rules, Seat, Setup, Skunk, SkunkEvent, Worth, with_games,
};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

macro_rules! conform {
    ($($Game:ident $game:ident,)*) => {$(
        mod $game {
            use super::*;

            #[test]
            fn the_turn_the_choices_and_the_winners_agree() {
                at_every_position(200, Game::$Game, status_is_consistent);
            }

            #[test]
            fn exactly_the_listed_choices_are_legal() {
                at_every_position(40, Game::$Game, only_choices_are_legal);
            }

            #[test]
            fn what_is_told_accounts_for_the_scores() {
                at_every_position(40, Game::$Game, happenings_explain_scores);
            }

            #[test]
            fn a_move_reads_back_as_it_is_written() {
                at_every_position(5, Game::$Game, moves_read_back);
            }

            #[test]
            fn analysis_values_every_choice() {
                at_every_position(2, Game::$Game, analysis_covers_choices);
            }
        }
    )*};
}
with_games!(conform);

/// A game's usual start for any number of seats or, where options vary it much, many others.
fn starts(game: Game) -> BoxedStrategy<Position> {
    match game {
        Game::Skunk => (1..=3_u32, [0..110_u32, 0..110], seat())
            .prop_map(|(n, scores, turn)| skunk_at(100 * n, scores, turn))
            .boxed(),
        Game::Euclid => {
            ([1..=999_u16, 1..=999], seat()).prop_map(|(piles, turn)| Euclid::new(piles, turn).unwrap().into()).boxed()
        }
        Game::Awarchi => {
            let rules = any::<[bool; 5]>().prop_map(HouseRules::from_switches);
            (rules, 1..=6_u8).prop_map(|(rules, beans)| Awarchi::new(rules, beans).unwrap().into()).boxed()
        }
        Game::Oware => {
            (1..=4_u8, seat()).prop_map(|(beans, turn)| Oware::at([beans; 12], [0, 0], turn).unwrap().into()).boxed()
        }
        _ => {
            let usual = move |seats| Start::of(game, &Setup { seats: Some(seats), ..Setup::default() }).unwrap();
            (2..=game.traits().most_seats, any::<u64>())
                .prop_map(move |(seats, seed)| usual(seats).position(seed))
                .boxed()
        }
    }
}

fn skunk_at(target: u32, scores: [u32; 2], turn: Seat) -> Position {
    Position::Skunk(Skunk::at(target, scores, 0, turn).unwrap())
}

fn seat() -> impl Strategy<Value = Seat> {
    prop_oneof![Just(Seat::FIRST), Just(Seat::SECOND)]
}

/// Checks each position of random games, every one of which must come to an end.
fn at_every_position(games: u32, game: Game, check: fn(&Position)) {
    let config =
        ProptestConfig { cases: games, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() };
    let random_games = starts(game).prop_perturb(|start, random| (start, random));
    let play_out = |(mut position, mut random): (Position, proptest::test_runner::TestRng)| {
        let mut below = |count: usize| random.next_u32() as usize % count;
        for _ in 0..100_000 {
            check(&position);
            let choices = position.choices();
            if choices.is_empty() {
                return Ok(());
            }
            let played = choices[below(choices.len())].into_move(|| Roll::all().nth(below(36)).unwrap());
            position.play(played, |_| {}).unwrap();
        }
        Err(TestCaseError::fail("the game never ends"))
    };
    TestRunner::new(config).run(&random_games, play_out).unwrap();
}

/// Moves of every game, legal here or not.
fn candidates(position: &Position) -> impl Iterator<Item = Move> {
    let most = position.choices().len() as u16;
    let numbers = (0..=most + 7).chain([u16::MAX]).map(Choice::numbered);
    let first_choices = Start::of(position.game(), &Setup::default()).unwrap().position(0).choices();
    let plain = numbers.chain(first_choices).chain(position.choices()).filter(|&choice| choice != Choice::ROLL);
    Roll::all().map(Move::Roll).chain([Move::PASS]).chain(plain.map(Move::Plain))
}

fn legal_moves(position: &Position) -> impl Iterator<Item = Move> {
    let choices = position.choices();
    candidates(position).filter(move |played| choices.contains(&played.choice()))
}

fn status_is_consistent(position: &Position) {
    let (seats, score) = (Vec::from_iter(Seat::all(position.seats())), |seat: &Seat| position.score(*seat));
    match (position.turn(), position.winners()) {
        (Some(mover), None) => assert!(seats.contains(&mover) && !position.choices().is_empty()),
        (None, Some(winners)) => {
            assert!(position.choices().is_empty() && !winners.is_empty());
            let best = seats.iter().map(score).max();
            assert!(winners.iter().all(|seat| seats.contains(seat) && Some(score(seat)) == best));
        }
        both => panic!("a game has a mover or winners, not {both:?}"),
    }
}

fn only_choices_are_legal(position: &Position) {
    let choices = position.choices();
    for played in candidates(position) {
        let (mut after, mut told) = (*position, 0);
        let legal = after.play(played, |_| told += 1).is_ok();
        assert_eq!(legal, choices.contains(&played.choice()), "{played:?}");
        assert_eq!((after != *position, told > 0), (legal, legal), "{played:?}");
    }
}

/// The window animates from happenings, so they must bring it to the true scores.
fn happenings_explain_scores(position: &Position) {
    for played in legal_moves(position) {
        let (mut after, mut shown) = (*position, position.scores());
        let show = |event: &dyn GameEvent| match (event.get(), event.get(), event.get(), event.get()) {
            (Some(DiceEvent::Banked { seat, pot }), ..) => shown[seat.index()] += pot,
            (_, Some(SkunkEvent::DoubleSkunked { seat, score, .. }), ..)
            | (_, _, Some(PartyEvent::Wiped { seat, score }), _) => shown[seat.index()] -= score,
            (.., Some(MancalaEvent::Sowed(pit))) if pit.hole().is_none() => shown[pit.owner().index()] += 1,
            (.., Some(MancalaEvent::Captured { seat, beans, .. } | MancalaEvent::Swept { seat, beans })) => {
                shown[seat.index()] += u32::from(beans);
            }
            _ => {}
        };
        after.play(played, show).unwrap();
        assert_eq!(shown, after.scores(), "{played:?}");
    }
}

fn moves_read_back(position: &Position) {
    for played in legal_moves(position) {
        assert_eq!(Move::parse(position.game(), &played.to_string().to_uppercase()), Ok(played));
    }
}

fn analysis_covers_choices(position: &Position) {
    let analysis = analyze(position);
    let valued: Vec<Choice> = analysis.values.iter().map(|&(choice, _)| choice).collect();
    assert_eq!(valued, position.choices());
    assert_eq!(analysis.best().is_empty(), position.turn().is_none());
    let possible = match position.game().traits().worth {
        Worth::Chance | Worth::SureWin => 0.0..=1.0,
        Worth::Beans => -72.0..=72.0,
        Worth::Points => 0.0..=f64::from(position.pot() + position.scores().into_iter().max().unwrap()) + 45.0,
    };
    assert!(analysis.values.iter().all(|(_, worth)| possible.contains(worth)), "{analysis:?}");
}
