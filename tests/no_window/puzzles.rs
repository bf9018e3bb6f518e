//! The daily puzzles, and the rivals' ladders.

use pips_core::rules::Game;

use crate::program::{json, json_of, number, run, text};

/// A date's puzzle never changes, so these lines must never be edited.
const PINNED: &str = include_str!("../fixtures/puzzles.jsonl");

#[test]
fn a_dates_puzzle_is_what_it_was_and_analyze_proves_its_answer() {
    for line in PINNED.lines() {
        let pinned: serde_json::Value = serde_json::from_str(line).unwrap();
        let [game, date] = ["game", "date"].map(|field| pinned[field].as_str().unwrap());
        assert_eq!(json(&format!("puzzle {game} --date {date}")), pinned);
        let args = pinned["args"].as_array().unwrap().iter().map(|argument| argument.as_str().unwrap());
        let analysis = json_of(&Vec::from_iter(["analyze"].into_iter().chain(args)));
        // Of Oware's, what is proven is who wins, and not by how much.
        assert!(analysis["exact"] == true || game == "oware", "{analysis}");
        assert_eq!(analysis["best"], serde_json::json!([pinned["answer"]]), "{analysis}");
    }
}

#[test]
fn a_fortnight_of_each_game_passes_the_check() {
    for game in Game::in_turns().into_iter().map(Game::name) {
        assert!(text(&format!("puzzle {game} --date 2031-02-20 --check 14")).starts_with("14 puzzles from 2031-02-20"));
    }
}

#[test]
fn a_puzzle_gives_its_answer_only_when_asked() {
    assert!(!text("puzzle euclid --date 2027-01-04").contains("Take"));
    assert!(text("puzzle euclid --date 2027-01-04 --answer").contains("Take 70 stones"));
}

#[test]
fn a_date_that_never_was_or_is_ambiguous_is_refused() {
    for date in ["2027-02-29", "05/01/2027", "27-01-05", "tomorrow", "2027-01-05T10:00"] {
        let output = run(&["puzzle", "skunk", "--date", date]);
        assert_eq!(output.status.code(), Some(2), "{date}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("2027-01-05"), "{date}");
    }
}

#[test]
fn each_rival_beats_the_one_below() {
    for (game, games, ladder) in [
        ("skunk --target 100", 20_000, &["easy", "hold:6", "average", "hold:18", "challenging"][..]),
        ("dicegame", 1000, &["hold:12", "easy", "hold:45", "classic", "expert"]),
        ("euclid", 2000, &["greedy", "timid", "average", "challenging", "perfect"]),
        ("awarchi", 20, &["skill:1", "timid", "greedy", "hungry"]),
        ("oware", 6, &["greedy", "timid", "level:3", "hungry"]),
    ] {
        for pair in ladder.windows(2) {
            let wins = |first: &str, second: &str| {
                let tally = json(&format!("simulate {game} --players {first},{second} --games {games} --seed 1"));
                [0, 1].map(|seat| number(&tally["wins"][seat]))
            };
            let (first, second) = (wins(pair[1], pair[0]), wins(pair[0], pair[1]));
            assert!(first[0] + second[1] > first[1] + second[0], "{game}: {pair:?}: {first:?}, {second:?}");
        }
    }
}
