//! What a long career costs: starting, saving and finishing with no finished games, and with 10,000.

use divan::Bencher;
use pips_store::workloads::SampleFolder;

const GAMES: [usize; 2] = [0, 10_000];

fn main() {
    divan::main();
}

#[divan::bench(args = GAMES, sample_count = 30, sample_size = 1)]
fn start(bencher: Bencher, games: usize) {
    let career = SampleFolder::of(games);
    bencher.bench_local(|| career.start());
}

#[divan::bench(args = [10_000], sample_count = 3, sample_size = 1)]
fn start_without_the_index(bencher: Bencher, games: usize) {
    let career = SampleFolder::of(games);
    bencher.with_inputs(|| career.lose_index()).bench_local_values(|()| career.start());
}

#[divan::bench(args = GAMES, sample_count = 100, sample_size = 1)]
fn save_a_move(bencher: Bencher, games: usize) {
    let career = SampleFolder::of(games);
    let mut sitting = career.start();
    bencher.bench_local(|| sitting.save_a_move());
}

#[divan::bench(args = GAMES, sample_count = 20, sample_size = 1)]
fn finish_a_game(bencher: Bencher, games: usize) {
    let career = SampleFolder::of(games);
    let mut sitting = career.start();
    bencher.bench_local(|| sitting.finish_a_game());
}
