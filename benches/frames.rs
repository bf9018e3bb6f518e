//! The game's own work in a frame, rendering aside. docs/contributors/performance.md has the method and the figures.

use std::time::{Duration, Instant};

use pips_and_pebbles::testing::Driver;

const RUNS: usize = 5;

/// Makes a move, then times every frame until the table next waits for a person.
fn frames(arguments: &str, keys: &str) -> Vec<Duration> {
    let data = tempfile::tempdir().expect("a temporary folder");
    let folder = data.path().display().to_string();
    let mut driver = Driver::start(arguments.split(' ').chain(["--data-dir", &folder]));
    driver.set_frame_rate(60.0);
    driver.load_pictures();
    driver.wait(1.5);
    keys.split(' ').for_each(|key| driver.key(key));
    let mut frames = Vec::new();
    while !matches!(driver.phase().as_str(), "Choosing" | "Over") {
        let started = Instant::now();
        driver.step();
        frames.push(started.elapsed());
        // A real frame would now wait for the screen, and leave the cores to the search.
        std::thread::sleep(Duration::from_millis(4));
    }
    frames
}

fn main() {
    let moments = [
        ("a skunk and its show", "play skunk --players human,human --pot 30 --seed 3", "a"),
        ("a double skunk and its show", "play skunk --players human,human --pot 40 --scores 90,0 --seed 21", "a"),
        ("a capture and its show", "play awarchi --players human,human --board 1,0,6,6,6,6,6,6,6,6,17,6", "1"),
        (
            "four seats and a win",
            "play dicegame --players easy,easy,easy,human --round 10 --turn 4 --point 4 --pot 90",
            "Enter",
        ),
        ("a thousand stones swept, and a win", "play euclid --players human,easy --piles 999,1", "Left Enter"),
        ("Master thinking and moving", "play awarchi --players human,master --beans 6", "2"),
    ];
    println!("{:36} {:>7} {:>10} {:>10} {:>10}", "", "frames", "median", "99th", "longest");
    for (name, arguments, keys) in moments {
        let mut times: Vec<Duration> = (0..RUNS).flat_map(|_| frames(arguments, keys)).collect();
        times.sort();
        let at = |percent: usize| times[(times.len() - 1) * percent / 100];
        println!("{name:36} {:7} {:10.2?} {:10.2?} {:10.2?}", times.len(), at(50), at(99), at(100));
    }
}
