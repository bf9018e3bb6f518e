//! Party Skunk on the command line.

use serde_json::json;

use crate::program::{arguments, json, number, run, text};

#[test]
fn analyze_gives_the_position_and_one_seats_values() {
    let state = json("analyze party --scores 0,25,40 --round 3 --pot 18 --standing 1,3 --turn 3");
    assert_eq!((&state["standing"], &state["turn"], &state["best"]), (&json!([1, 3]), &json!(3), &json!(["sit"])));
    assert_eq!(["stay", "sit"].map(|choice| (number(&state["values"][choice]) * 1e4).round()), [668_764.0, 678_029.0]);
    let end = json("analyze party --round 5 --moves 3-4 sit:2 5-5 1-6");
    let fields = ["round", "scores", "pot", "standing", "winners"].map(|field| end[field].clone());
    assert_eq!(fields, [json!(5), json!([0, 7]), json!(0), json!([]), json!([2])]);
}

#[test]
fn simulate_gives_each_seats_mean_score() {
    let means = &json("simulate party --players best,rolls:1 --games 40000 --seed 1")["mean_scores"];
    // Sitting after one roll gains 200/36 a round, and two 1s wipe the score in one round of 36.
    let cautious = (0..5).fold(0.0, |score: f64, _| score * 35.0 / 36.0 + 200.0 / 36.0);
    assert!((number(&means[0]) - 36.2915).abs() < 0.4 && (number(&means[1]) - cautious).abs() < 0.2, "{means}");
}

#[test]
fn a_review_charges_a_roll_to_everyone_who_stayed_for_it() {
    let line = "review party --scores 0,90,0 --round 5 --moves 6-6 sit:3 1-2";
    let review = json(line);
    let errors = [0, 1, 2].map(|seat| (number(&review["players"][seat]["errors"]) * 36.0).round());
    assert_eq!(errors, [0.0, 22.0, 70.0]);
    assert_eq!((&review["steps"][2]["seat"], &review["steps"][2]["others"][0]["seat"]), (&json!(2), &json!(1)));
    assert!(text(line).contains("With 90 banked, it pays to sit once the pot reaches 10, and it was 12."));
}

#[test]
fn what_a_party_cannot_be_is_refused_with_its_cause() {
    let crowd = format!("analyze party --scores {}", ["0"; 41].join(","));
    for (line, cause) in [
        (crowd.as_str(), "1 to 40 players, not 41"),
        ("analyze party --round 6", "1 to 5"),
        ("analyze party --standing 1", "everyone stands"),
        ("analyze party --pot 9 --standing 1,1", "twice"),
        ("analyze party --pot 9 --standing 1 --turn 2", "player 2 is sitting"),
        ("puzzle party", "for a room at one screen"),
        ("invite party", "for a room at one screen"),
    ] {
        let output = run(&arguments(line));
        let why = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && why.contains(cause), "{line}: {why}");
    }
}
