//! How strong each opponent is, by `simulate` and `analyze`.

use crate::program::{json, number};

/// Each seat's percentage of the games, with draws shared equally.
fn shares(game: &str, players: &[&str], games: u32) -> Vec<f64> {
    let tally = json(&format!("simulate {game} --players {} --games {games} --seed 1", players.join(",")));
    assert_eq!(tally["unfinished"], 0);
    let drawn = number(&tally["draws"]) / players.len() as f64;
    tally["wins"].as_array().unwrap().iter().map(|wins| (number(wins) + drawn) * 100.0 / f64::from(games)).collect()
}

/// The standard error of a percentage is at most this.
fn standard_error(games: u32) -> f64 {
    50.0 / f64::from(games).sqrt()
}

fn assert_first_seat_wins(percent: f64, game: &str, players: [&str; 2], games: u32) {
    let won = shares(game, &players, games)[0];
    assert!((won - percent).abs() < 3.5 * standard_error(games), "{game}, {players:?}: {won}, not {percent}");
}

/// Over both seat orders, by more than chance would give.
fn assert_each_beats_the_one_before(game: &str, ladder: &[&str], games: u32) {
    for (&weaker, &stronger) in ladder.iter().zip(&ladder[1..]) {
        let won = (shares(game, &[stronger, weaker], games)[0] + shares(game, &[weaker, stronger], games)[1]) / 2.0;
        assert!(won > 50.0 + 3.0 * standard_error(2 * games), "{game}: {stronger} wins {won}% against {weaker}");
    }
}

#[test]
fn skunk_gives_the_exact_figures_behind_the_authors_table() {
    for (first, second, exact) in [(1, 2, 35.64), (2, 3, 51.97), (2, 4, 60.01), (2, 5, 68.45), (3, 5, 66.05)] {
        assert_first_seat_wins(exact, "skunk", [&format!("rolls:{first}"), &format!("rolls:{second}")], 150_000);
    }
}

#[test]
fn skunks_weaker_opponents_roll_three_and_five_times() {
    assert_eq!(shares("skunk", &["average", "easy"], 2_000), shares("skunk", &["rolls:3", "rolls:5"], 2_000));
}

#[test]
fn perfect_play_gives_the_first_seat_its_known_share() {
    for (game, percent) in [
        ("skunk --target 100", 47.05),
        ("skunk --target 200", 48.61),
        ("skunk --target 300", 49.25),
        ("dicegame", 43.52),
    ] {
        let value = number(&json(&format!("analyze {game}"))["value"]) * 100.0;
        assert!((value - percent).abs() <= 0.005, "{game}: {value}, not {percent}");
    }
    assert_first_seat_wins(47.05, "skunk --target 100", ["challenging"; 2], 100_000);
    assert_first_seat_wins(43.52, "dicegame", ["expert"; 2], 60_000);
}

#[test]
fn each_skunk_opponent_beats_the_one_below() {
    assert_each_beats_the_one_before("skunk", &["easy", "average", "challenging"], 5_000);
}

#[test]
fn each_euclid_opponent_beats_the_one_below() {
    assert_each_beats_the_one_before("euclid", &["random", "easy", "average", "challenging", "perfect"], 5_000);
}

#[test]
fn each_dicegame_opponent_beats_the_one_below_with_two_seats() {
    assert_each_beats_the_one_before("dicegame", &["easy", "classic", "expert"], 20_000);
}

#[test]
fn each_dicegame_opponent_beats_the_one_below_with_four_seats() {
    for (weaker, stronger, games) in [("easy", "classic", 4_000), ("classic", "expert", 1_500)] {
        // Two of each, in all six seat orders.
        let orders = (0..16_u32).filter(|seats| seats.count_ones() == 2);
        let won_in = |seats: u32| {
            let players = [0, 1, 2, 3].map(|seat| if seats >> seat & 1 == 1 { stronger } else { weaker });
            let shares = shares("dicegame", &players, games).into_iter().zip(players);
            shares.filter(|&(_, player)| player == stronger).map(|(share, _)| share).sum::<f64>()
        };
        let won = orders.map(won_in).sum::<f64>() / 6.0;
        assert!(won > 50.0 + 3.0 * standard_error(6 * games), "{stronger} wins {won}% against {weaker}");
    }
}
