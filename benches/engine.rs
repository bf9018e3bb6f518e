//! How long the mancala engine takes to move, to analyse and to solve.

use divan::Bencher;
use pips_core::ai::awarchi::workloads as engine;
use pips_core::rules::{Choice, HouseRules};

fn main() {
    divan::main();
}

#[divan::bench(args = [4, 8, 10])]
fn level_opening(level: u8) -> Choice {
    engine::level_opening(level)
}

#[divan::bench(sample_count = 3)]
fn master_opening() -> Choice {
    engine::master_opening()
}

#[divan::bench(sample_count = 2000, sample_size = 1)]
fn master_slice(bencher: Bencher) {
    bencher.bench_local(engine::master_slices());
}

#[divan::bench(args = [10, 16], sample_count = 10)]
fn analyse_opening(depth: u8) -> Option<f64> {
    engine::analyse_opening(depth)
}

#[divan::bench(args = [1, 2], sample_count = 5)]
fn solve_kalah_3_beans(threads: usize) -> Option<f64> {
    engine::solve_opening(HouseRules::KALAH, 3, threads)
}

#[divan::bench(args = [1, 2], sample_count = 1)]
fn solve_kalah_4_beans(threads: usize) -> Option<f64> {
    engine::solve_opening(HouseRules::KALAH, 4, threads)
}
