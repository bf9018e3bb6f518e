//! The reference cases, whose figures come from separate solvers.

use serde_json::Value;

use crate::program::{json_of, number};

/// Each case, with what `analyze` says of it.
fn analysed(file: &str) -> Vec<(Value, Value)> {
    let answer = |case: Value| {
        let arguments = case["args"].as_array().unwrap().iter().map(|argument| argument.as_str().unwrap());
        let state = json_of(&["analyze"].into_iter().chain(arguments).collect::<Vec<_>>());
        (case, state)
    };
    serde_json::from_str::<Vec<Value>>(file).unwrap().into_iter().map(answer).collect()
}

#[test]
fn the_corners_of_the_rules() {
    let files = [include_str!("../cases/rules.json"), include_str!("../cases/oware.json")];
    for (case, state) in files.into_iter().flat_map(analysed) {
        for (field, expected) in case["expect"].as_object().unwrap() {
            assert_eq!(state.get(field), Some(expected), "{field}, where {}", case["why"]);
        }
    }
}

#[test]
fn the_worth_of_each_choice_under_perfect_play() {
    for (case, state) in analysed(include_str!("../cases/values.json")) {
        let expected = case["values"].as_object().unwrap();
        assert!(expected.keys().eq(state["values"].as_object().unwrap().keys()), "{case}: {state}");
        assert_eq!(state["exact"], true, "{case}");
        for (choice, worth) in expected {
            // The cases give five decimals.
            assert!((number(&state["values"][choice]) - number(worth)).abs() < 2e-5, "{case}: {state}");
        }
    }
}
