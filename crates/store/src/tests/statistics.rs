//! Standings, dice, high scores and achievements, from scripted games.

use super::*;
use crate::records::{SeatTotals, Standing};

fn records(games: &[Record]) -> Records {
    let dated = |(game, date)| Summary { date, ..Summary::of(game) };
    Records::new(games.iter().zip(0..).map(dated).collect(), &Default::default())
}

fn named(name: &str) -> Achievement {
    Achievement::all().find(|achievement| achievement.name() == name).unwrap()
}

/// A game of Skunk to 200, which player 1 wins or loses.
fn skunk(players: &str, won: bool) -> Record {
    let start = Position::Skunk(Skunk::at(200, [195, 195], 0, Seat::FIRST).unwrap());
    scripted(start, players, if won { "3-4 pass 1-2" } else { "1-2 3-4 pass" })
}

fn skunks(opponent: &str, results: &str) -> Vec<Record> {
    results.chars().map(|result| skunk(&format!("human,{opponent}"), result == 'W')).collect()
}

/// A last round of Dicegame, in which the last seat banks 7.
fn dicegame(players: &str, scores: &[u32]) -> Record {
    let last = Seat::try_from(scores.len()).unwrap();
    scripted(Position::Dicegame(Dicegame::at(10, scores, last, None, 0).unwrap()), players, "3-4 pass")
}

fn euclid(players: &str, piles: [u16; 2], moves: &str) -> Record {
    scripted(Position::Euclid(Euclid::new(piles, Seat::FIRST).unwrap()), players, moves)
}

/// Player 1 ends the game by capturing this many beans.
fn awarchi(players: &str, beans: u8) -> Record {
    let board = [0, 0, 0, 0, 1, 0, beans - 1, 0, 0, 0, 0, 0];
    scripted(Position::Awarchi(Awarchi::at(HouseRules::AWARCHI, board, [0, 0], Seat::FIRST).unwrap()), players, "5")
}

#[test]
fn standings_go_by_opponent_and_leave_out_what_does_not_count() {
    let mut typed = skunk("human,easy", true);
    typed.counts = false;
    let others = vec![skunk("easy,human", false), skunk("human,human", false), skunk("easy,average", true), typed];
    let records = records(&[skunks("average", "WWWLW"), others].concat());
    let standing = |played, won, streak, best_streak| Standing { played, won, drawn: 0, streak, best_streak };
    assert_eq!((records.games().len(), records.standing(Game::Skunk)), (9, standing(6, 5, 2, 3)));
    let expected = [
        (Some(Skunk::EASY), standing(1, 1, 1, 1)),
        (Some(Skunk::AVERAGE), standing(5, 4, 1, 3)),
        (None, standing(1, 0, 0, 0)),
    ];
    assert_eq!(records.by_opponent(Game::Skunk), expected);
    assert_eq!(records.standing(Game::Euclid), Standing::default());
}

#[test]
fn the_dice_of_each_seat_are_counted_apart() {
    let between_people = vec![skunk("human:Ada,human", true)];
    let records = records(&[skunks("easy", "WWL"), between_people].concat());
    let threes_and_sevens = |threes, sevens| [0, threes, 0, 0, 0, sevens, 0, 0, 0, 0, 0];
    let expected = [
        (Roller::Computer, threes_and_sevens(2, 1)),
        (Roller::You, threes_and_sevens(1, 2)),
        (Roller::Named("Ada"), threes_and_sevens(0, 1)),
        (Roller::In(Seat::SECOND), threes_and_sevens(1, 0)),
    ];
    assert_eq!(records.dice(Game::Skunk), expected);
}

#[test]
fn a_group_has_its_own_totals_and_a_shared_win_is_a_draw() {
    let games = [
        dicegame("human:Ada,classic", &[107, 100]),
        dicegame("human:Ada,classic", &[200, 100]),
        dicegame("human:Bo,classic", &[0, 100]),
    ];
    let records = records(&games);
    let lines = [SeatTotals { games: 2, total: 307, wins: 2 }, SeatTotals { games: 2, total: 214, wins: 1 }];
    assert_eq!(records.group(Game::Dicegame, games[0].players()), lines);
    assert_eq!(records.standing(Game::Dicegame), Standing { played: 3, won: 1, drawn: 1, streak: 0, best_streak: 1 });
}

#[test]
fn the_high_scores_are_the_ten_best_and_the_earlier_ranks_higher() {
    let games: Vec<_> = (0..12).map(|n| dicegame(&format!("human:P{n},classic"), &[100 + n / 2, 0])).collect();
    let names: Vec<_> =
        records(&games).high_scores(Game::Dicegame).iter().map(|high| high.player.name_at(high.seat)).collect();
    assert_eq!(names, ["P10", "P11", "P8", "P9", "P6", "P7", "P4", "P5", "P2", "P3"].map(Into::into));
}

#[test]
fn each_achievement_is_earned_by_its_feat_and_not_by_a_near_miss_or_with_help() {
    let skunk_from = |score, moves: &str| {
        let start = Position::Skunk(Skunk::at(100, [score, 0], 0, Seat::FIRST).unwrap());
        vec![scripted(start, "human,easy", moves)]
    };
    let wipeout = format!("1-1 pass {}pass pass", "6-6 ".repeat(9));
    let big_round = |pot| {
        let start = Position::Dicegame(Dicegame::at(10, &[0, 0], Seat::FIRST, Some(2), pot).unwrap());
        vec![scripted(start, "human,easy", "pass 3-4 pass")]
    };
    let oware = |players, [a, b, c, d]: [u8; 4]| {
        let start = pips_core::rules::Oware::at([0, 0, 0, 0, 0, 4, a, b, c, d, 0, 1], [9, 0], Seat::FIRST).unwrap();
        vec![scripted(start.into(), players, "6")]
    };
    let against = |scores: [u32; 2]| vec![dicegame("human,easy", &scores)];
    let tour =
        [against([9, 0]), skunks("easy", "L"), vec![euclid("human,easy", [4, 2], "2"), awarchi("human,level:1", 2)]]
            .concat();
    let cases = [
        ("grand-tour", tour.clone(), tour[1..].to_vec()),
        ("unstoppable", skunks("easy", "LWWWWW"), skunks("easy", "WWWWLW")),
        ("authors-challenge", skunks("challenging", "WLWLWLWLWW"), skunks("challenging", "WLWLWLWLWLW")),
        ("smelling-of-roses", skunk_from(50, &wipeout), skunk_from(49, &wipeout)),
        (
            "no-sense-of-smell",
            skunk_from(90, "6-6 6-6 6-6 6-6 6-6 pass pass"),
            skunk_from(90, "6-6 6-6 6-6 6-6 6-5 pass pass"),
        ),
        (
            "puppet-master",
            vec![euclid("human,easy", [34, 21], "1 1 1 1 1 1 2")],
            vec![euclid("human,easy", [13, 8], "1 1 1 1 2")],
        ),
        ("golden-touch", vec![euclid("human,perfect", [4, 2], "2")], vec![euclid("perfect,human", [4, 2], "2")]),
        ("missing-the-point", big_round(150), big_round(149)),
        ("four-hundred-club", against([400, 0]), against([399, 400])),
        ("by-a-whisker", against([109, 100]), against([110, 100])),
        ("full-of-beans", vec![awarchi("human,level:1", 12)], vec![awarchi("human,level:1", 11)]),
        ("head-gardener", vec![awarchi("human,level:8", 2)], vec![awarchi("human,level:7", 2)]),
        ("chain-reaction", oware("human,level:1", [2, 2, 1, 1]), oware("human,level:1", [2, 1, 1, 1])),
        ("village-champion", oware("human,level:8", [1; 4]), oware("human,level:7", [1; 4])),
    ];
    assert_eq!(cases.len(), Achievement::all().count());
    for (achievement, mut feat, near_miss) in cases {
        let earns = |games: &[Record]| records(games).earned().contains(&(named(achievement), true));
        assert!(feat.iter().chain(&near_miss).all(Record::is_over), "{achievement:?}");
        assert!(earns(&feat) && !earns(&near_miss), "{achievement:?}");
        feat.iter_mut().for_each(|game| game.assisted = true);
        assert_eq!(earns(&feat), achievement == "grand-tour", "{achievement:?}");
    }
}

#[test]
fn an_achievement_is_announced_once() {
    let data = Data::new();
    for (date, expected) in [(1, vec![Notice::Earned(named("golden-touch"))]), (2, vec![])] {
        let (mut store, mut game) = (data.open(), euclid("human,perfect", [4, 2], "2"));
        game.date = date;
        save(&mut store, &game);
        assert_eq!(store.poll(), expected);
    }
}

#[test]
fn every_achievement_and_speed_has_its_words() {
    let achievements = Achievement::all().flat_map(|achievement| [achievement.title(), achievement.description()]);
    for words in achievements.chain(crate::Speed::ALL.map(|speed| speed.title())) {
        assert!(words.english().starts_with(char::is_uppercase), "{words:?}");
    }
}

#[test]
fn the_personal_best_is_never_a_computers_even_when_they_fill_the_high_scores() {
    let game = |number: u32| {
        let start =
            pips_core::rules::Dicegame::at(10, &[number, 500], pips_core::rules::Seat::SECOND, Some(7), 7).unwrap();
        scripted(start.into(), "human,classic", "pass")
    };
    let records = records(&Vec::from_iter((1..=12).map(game)));
    assert!(records.high_scores(Game::Dicegame).iter().all(|high| high.score == 507));
    assert_eq!(records.personal_best(Game::Dicegame), Some(12));
}
