//! Oware's engine against another that speaks UCI, at equal time a move. See docs/contributors/oware-engine.md.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use pips_core::ai::Work;
use pips_core::ai::oware::{Engine, LARGE_TABLE_BEANS, Retrograde};
use pips_core::rules::{Choice, Generator, Hole, Move, Oware, Rules, Seat};

/// Each pair of games is played from both seats. Every other pair begins with an opening of two given sowings.
const PAIRS: u8 = 50;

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
        let position = if moves.is_empty() { "position startpos" } else { "position startpos moves" };
        let best = self.ask(&format!("{position} {moves}\ngo movetime {}", time.as_millis()), "bestmove");
        sow(best.to_ascii_lowercase().as_bytes()[0] - b'a')
    }
}

fn sow(index: u8) -> Choice {
    Choice::from(Hole::new(index + 1).expect("a row has six holes"))
}

struct Match {
    peer: Peer,
    time: Duration,
    rng: Generator,
    /// The time and the moves that our engine and the peer have taken, forced moves aside.
    spent: [(Duration, u32); 2],
    games: HashSet<String>,
}

impl Match {
    /// Returns our engine's margin.
    fn play(&mut self, opening: &[u8], own: Seat) -> i32 {
        self.peer.ask("ucinewgame\nisready", "readyok");
        let (mut engine, mut game, mut moves) = (Engine::default(), Oware::new(), String::new());
        while let Some(seat) = game.turn() {
            let choice = match (opening.get(moves.len()), &game.choices()[..]) {
                (Some(&hole), _) => sow(hole),
                (None, &[only]) => only,
                (None, _) => {
                    let start = Instant::now();
                    let choice =
                        if seat == own { self.search(&mut engine, &game) } else { self.peer.choose(&moves, self.time) };
                    let (time, count) = &mut self.spent[usize::from(seat != own)];
                    (*time, *count) = (*time + start.elapsed(), *count + 1);
                    choice
                }
            };
            game.play(Move::Plain(choice), |_| {}).expect("both play legal moves");
            let hole: Hole = choice.get().expect("a move of Oware is a hole");
            moves.push(char::from(if seat == Seat::FIRST { b'A' } else { b'a' } + hole.number() - 1));
        }
        self.games.insert(moves);
        game.lead(own)
    }

    fn search(&mut self, engine: &mut Engine, game: &Oware) -> Choice {
        let start = Instant::now();
        Engine::book_move(game, &mut self.rng).unwrap_or_else(|| {
            engine.start(game, None);
            while !engine.advance() && start.elapsed() < self.time {}
            engine.best()
        })
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [milliseconds, program, options @ ..] = &arguments[..] else {
        return eprintln!("Give the milliseconds a move, and then the other engine's command.");
    };
    let time = Duration::from_millis(milliseconds.parse().expect("a number of milliseconds"));
    Retrograde::new(LARGE_TABLE_BEANS).finish().install();
    let mut child = Command::new(program).args(options).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut peer =
        Peer { input: child.stdin.take().unwrap(), output: BufReader::new(child.stdout.take().unwrap()).lines() };
    peer.ask("uci", "uciok");

    let mut contest = Match { peer, time, rng: Generator::new(1), spent: Default::default(), games: HashSet::new() };
    let mut pairs = Vec::new();
    for pair in 0..PAIRS {
        // Steps of 7 spread the openings over all 36 first pairs of sowings.
        let opening = Vec::from_iter([pair / 2 * 7 % 36 / 6, pair / 2 * 7 % 6].into_iter().filter(|_| pair % 2 == 1));
        let margins = [Seat::FIRST, Seat::SECOND].map(|seat| contest.play(&opening, seat));
        println!("holes {:?}: our margins {margins:?}", Vec::from_iter(opening.iter().map(|hole| hole + 1)));
        pairs.push(margins.map(i32::signum));
    }
    for (title, first, step) in [("From the start", 0, 2), ("From given openings", 1, 2), ("In all", 0, 1)] {
        print_score(title, &Vec::from_iter(pairs.iter().copied().skip(first).step_by(step)));
    }
    let [own, other] = contest.spent.map(|(time, moves)| time / moves);
    println!("We took {own:.0?} a move against {other:.0?}. {} games were different.", contest.games.len());
    drop(contest);
    child.wait().expect("the peer ends with its input");
}

/// The interval is two standard errors over the pairs, since the games of a pair share their opening.
fn print_score(title: &str, pairs: &[[i32; 2]]) {
    let [won, drawn, lost] = [1, 0, -1].map(|sign| pairs.as_flattened().iter().filter(|&&game| game == sign).count());
    let scores = Vec::from_iter(pairs.iter().map(|[first, second]| f64::from(first + second + 2) * 25.0));
    let count = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / count;
    let error = (scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (count - 1.0) / count).sqrt();
    println!("{title}: won {won}, drew {drawn} and lost {lost}, which scores {mean:.1}% ± {:.1}.", 2.0 * error);
}
