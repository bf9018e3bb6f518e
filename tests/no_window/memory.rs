//! Under a cap on memory, a command gives the same answer or says why it cannot. It never aborts.

use std::process::{Command, Output};

use crate::program::{arguments, text};

/// `limit` is an option of `ulimit`.
fn run_within(limit: &str, megabytes: u64, line: &str) -> Output {
    let capped = format!("ulimit {limit} {} && exec \"$0\" \"$@\"", megabytes << 10);
    let program = env!("CARGO_BIN_EXE_pips-and-pebbles");
    Command::new("sh").args(["-c", &capped, program]).args(arguments(line)).output().unwrap()
}

#[test]
fn a_command_answers_or_refuses_under_any_cap_on_address_space() {
    assert_answers_or_refuses("-v", 48);
}

#[test]
fn a_command_answers_or_refuses_under_any_cap_on_data() {
    // The program counts its own code against this cap, to be safe, and so needs more to spare.
    assert_answers_or_refuses("-d", 300);
}

/// With `enough` megabytes to spare, every command must answer.
fn assert_answers_or_refuses(limit: &str, enough: u64) {
    // A build with the window needs far more than one without, just to be loaded.
    let loads = |megabytes: &u64| run_within(limit, *megabytes, "--version").status.success();
    let least = (1..500).map(|step| 4 * step).find(loads).unwrap();
    for line in [
        "analyze awarchi --beans 3 --solve --threads 256",
        "analyze kalah --depth 12",
        "review kalah --moves 3",
        "review skunk --target 300 --moves 3-4 pass",
        "simulate skunk --players challenging,easy --games 2000 --seed 1 --threads 256",
        "simulate kalah --beans 1 --players master,master --games 300 --seed 1 --threads 256",
    ] {
        let answer = text(line);
        for spare in [2, 16, 48, 300, 1000] {
            let output = run_within(limit, least + spare, line);
            let [printed, complaint] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
            match output.status.code() {
                Some(0) => assert_eq!(printed, answer, "{line}, {spare} MB"),
                Some(2) if spare < enough => assert!(complaint.contains("not enough memory"), "{line}: {complaint}"),
                status => panic!("{line}, {spare} MB: {status:?}, {complaint}"),
            }
        }
    }
}
