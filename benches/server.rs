//! Many games at once on the real server, a move a second in each: `cargo bench --bench server -- [GAMES] [SECONDS]`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use pips_online::workloads::{Crowd, bare_commits};

fn main() {
    let mut numbers = std::env::args().filter_map(|word| word.parse().ok());
    let (games, seconds): (usize, usize) = (numbers.next().unwrap_or(1000), numbers.next().unwrap_or(60));
    rlimit::increase_nofile_limit(3 * games as u64).expect("room for the sockets");
    // Not the system's temporary folder, which may be in memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a folder");
    let mut command = Command::new(env!("CARGO_BIN_EXE_pips-and-pebbles"));
    let serve = "serve --port 0 --connections-per-address 4096 --games-per-address 10000 --data-dir";
    command.args(serve.split(' ')).arg(folder.path()).stdout(Stdio::piped());
    let mut server = command.spawn().expect("a server");
    let first_line = BufReader::new(server.stdout.take().expect("a pipe")).lines().next().and_then(Result::ok);
    let crowd = Crowd::gather(first_line.expect("an address").trim_start_matches("Serving on "), games);

    let mut commits = bare_commits(folder.path(), 1000);
    let moves = crowd.play(seconds);
    commits.extend(bare_commits(folder.path(), 1000));
    println!("{games} games for {seconds} s: {} of {} moves were played", moves.len(), games * seconds);
    let ratio = describe("an entry", moves) / describe("a bare commit", commits);
    println!("ratio of the 99th percentiles: {ratio:.1}");
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap_or_default();
    status
        .lines()
        .filter_map(|line| line.strip_prefix("VmHWM:"))
        .for_each(|peak| println!("peak memory: {}", peak.trim()));
    server.kill().and_then(|()| server.wait()).expect("the server ends");
}

/// Returns the 99th percentile.
fn describe(what: &str, mut times: Vec<Duration>) -> f64 {
    times.sort();
    let [median, high, worst] = [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100].as_secs_f64() * 1e3);
    println!("{what}: median {median:.2} ms, 99th percentile {high:.2} ms, worst {worst:.2} ms");
    high
}
