//! Runs the program.

use std::process::{Command, Output};

use serde_json::Value;

/// Splits at spaces, except that all after `--moves` is one argument.
pub fn arguments(line: &str) -> Vec<&str> {
    match line.split_once(" --moves ") {
        Some((options, moves)) => options.split(' ').chain(["--moves", moves]).collect(),
        None => line.split(' ').collect(),
    }
}

pub fn run(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_pips-and-pebbles")).args(arguments).output().unwrap()
}

pub fn text_of(arguments: &[&str]) -> String {
    let output = run(arguments);
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && complaint.is_empty(), "{arguments:?}: {complaint}");
    String::from_utf8(output.stdout).unwrap()
}

pub fn json_of(arguments: &[&str]) -> Value {
    serde_json::from_str(&text_of(&[arguments, &["--json"]].concat())).unwrap()
}

pub fn text(line: &str) -> String {
    text_of(&arguments(line))
}

pub fn json(line: &str) -> Value {
    json_of(&arguments(line))
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}
