//! Master against another Oware engine that speaks UCI, at equal time a move. See docs/contributors/oware-engine.md.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use pips_core::ai::oware::master_within;
use pips_core::rules::{Choice, Hole, Oware, Rules, Seat};

const OPENINGS: u8 = 20;

struct Peer {
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Peer {
    /// Sends some lines, and returns the rest of the first answer that begins so.
    fn ask(&mut self, lines: &str, answer: &str) -> String {
        writeln!(self.input, "{lines}").expect("the peer listens");
        let mut lines = self.output.by_ref().map_while(Result::ok);
        lines.find_map(|line| Some(line.strip_prefix(answer)?.trim().to_owned())).expect("the peer answers")
    }

    fn choose(&mut self, moves: &str, time: Duration) -> Choice {
        let best = self.ask(&format!("position startpos moves {moves}\ngo movetime {}", time.as_millis()), "bestmove");
        sow(best.to_ascii_lowercase().as_bytes()[0] - b'a')
    }
}

fn sow(index: u8) -> Choice {
    Choice::from(Hole::new(index + 1).expect("a row has six holes"))
}

/// What one side has spent.
#[derive(Default)]
struct Spent {
    time: Duration,
    moves: u32,
    nodes: u64,
}

/// Returns Master's margin.
fn play(peer: &mut Peer, opening: [u8; 2], master: Seat, time: Duration, spent: &mut [Spent; 2]) -> i32 {
    peer.ask("ucinewgame\nisready", "readyok");
    let (mut game, mut moves) = (Oware::new(), String::new());
    while let Some(seat) = game.turn() {
        let start = Instant::now();
        let (choice, nodes) = match opening.get(moves.len()) {
            Some(&hole) => (sow(hole), None),
            None if game.choices().len() == 1 => (game.choices()[0], None),
            None if seat == master => {
                let (best, nodes) = master_within(&game, time);
                (best, Some(nodes))
            }
            None => (peer.choose(&moves, time), Some(0)),
        };
        if let Some(nodes) = nodes {
            let spent = &mut spent[usize::from(seat != master)];
            *spent = Spent { time: spent.time + start.elapsed(), moves: spent.moves + 1, nodes: spent.nodes + nodes };
        }
        game.play(choice.into_move(|| unreachable!()), |_| {}).expect("both play legal moves");
        let hole: Hole = choice.get().expect("a move of Oware is a hole");
        moves.push(char::from(if seat == Seat::FIRST { b'A' } else { b'a' } + hole.number() - 1));
    }
    let [first, second] = [Seat::FIRST, Seat::SECOND].map(|seat| game.score(seat) as i32);
    if master == Seat::FIRST { first - second } else { second - first }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [milliseconds, program, options @ ..] = &arguments[..] else {
        return eprintln!("Give the milliseconds a move, and then the other engine's command.");
    };
    let time = Duration::from_millis(milliseconds.parse().expect("a number of milliseconds"));
    let mut child = Command::new(program).args(options).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut peer =
        Peer { input: child.stdin.take().unwrap(), output: BufReader::new(child.stdout.take().unwrap()).lines() };
    peer.ask("uci", "uciok");

    let (mut spent, mut margins) = (<[Spent; 2]>::default(), Vec::new());
    // Steps of 7 spread the openings over all 36 first pairs of sowings.
    for opening in (0..OPENINGS).map(|index| index * 7 % 36).map(|pair| [pair / 6, pair % 6]) {
        let pair = [Seat::FIRST, Seat::SECOND].map(|seat| play(&mut peer, opening, seat, time, &mut spent));
        println!("holes {:?}: Master's margins {pair:?}", opening.map(|hole| hole + 1));
        margins.extend(pair);
    }
    let [won, drawn, lost] = [1, 0, -1].map(|sign| margins.iter().filter(|margin| margin.signum() == sign).count());
    let [own, other] = spent.each_ref().map(|spent| spent.time / spent.moves);
    let speed = spent[0].nodes as f64 / spent[0].time.as_secs_f64() / 1e6;
    println!("Master won {won}, drew {drawn} and lost {lost}, at {own:.0?} a move against {other:.0?}.");
    println!("It searched {speed:.1} million nodes a second.");
    drop(peer);
    child.wait().expect("the peer ends with its input");
}
