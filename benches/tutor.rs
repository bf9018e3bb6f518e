//! How long reviews and simulations take.

use divan::Bencher;
use pips_core::ai::workloads as tutor;

fn main() {
    divan::main();
}

#[divan::bench(sample_count = 20)]
fn review_skunk(bencher: Bencher) {
    bencher.bench_local(tutor::skunk_review());
}

#[divan::bench(args = [2, 4], sample_count = 20)]
fn review_dicegame(bencher: Bencher, seats: usize) {
    bencher.bench_local(tutor::dicegame_review(seats));
}

#[divan::bench(args = [4, 6], sample_count = 3)]
fn review_awarchi(bencher: Bencher, beans: u8) {
    bencher.bench_local(tutor::awarchi_review(beans));
}

#[divan::bench(args = [1, 2], sample_count = 3)]
fn million_skunk_games(threads: usize) -> Vec<u64> {
    tutor::million_skunk_games(threads)
}
