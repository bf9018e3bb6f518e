//! `uci`: Oware's engine on standard input and output, as Aualé and Aalina speak the protocol.

use std::collections::VecDeque;
use std::io::BufRead;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use super::Failure;
use super::output::print;
use crate::large_endgame::LargeEndgame;
use pips_core::ai::Work;
use pips_core::ai::oware::{Engine, Report};
use pips_core::rules::{
    Choice, Game, GameList, Generator, Move, Oware, Player, Position, Record, Rules, Seat, Study, WrittenPosition,
    fresh_seed,
};

/// With a clock, a move takes this share of the time that is left, unless the other program says how many moves remain.
const USUAL_MOVES_TO_GO: u64 = 30;

/// A script sends `quit` straight after `go`, so a search with a limit goes on for this long before it obeys.
const GRACE: Duration = Duration::from_secs(1);

struct Session {
    lines: Receiver<String>,
    /// The commands that arrived during a search.
    waiting: VecDeque<String>,
    engine: Engine,
    /// `None` after a position that could not be read.
    game: Option<Oware>,
    uses_book: bool,
}

/// When a search ends. With neither limit it goes on until `stop`.
struct Limits {
    depth: Option<u16>,
    time: Option<Duration>,
}

pub(super) fn run(data_folder: Option<PathBuf>) -> Result<(), Failure> {
    let (sender, lines) = mpsc::channel();
    let read = move || {
        let lines = std::io::stdin().lock().split(b'\n').map_while(Result::ok);
        lines.map(|line| String::from_utf8_lossy(&line).into_owned()).try_for_each(|line| sender.send(line))
    };
    std::thread::Builder::new().spawn(read)?;
    // The engine plays with its small table until the large one is ready.
    std::thread::Builder::new().spawn(move || LargeEndgame::new(data_folder.as_deref()).finish())?;
    let (engine, game) = (Engine::default(), Some(Oware::new()));
    let mut session = Session { lines, waiting: VecDeque::new(), engine, game, uses_book: true };
    while let Some(line) = session.waiting.pop_front().or_else(|| session.lines.recv().ok()) {
        match words(&line)[..] {
            ["quit", ..] => break,
            ref command => session.obey(command)?,
        }
    }
    Ok(())
}

fn words(line: &str) -> Vec<&str> {
    line.trim_start_matches('\u{feff}').split_whitespace().collect()
}

impl Session {
    fn obey(&mut self, command: &[&str]) -> Result<(), Failure> {
        match command {
            ["uci"] => print(concat!(
                "id name Pips & Pebbles ",
                env!("CARGO_PKG_VERSION"),
                "\nid author the Pips & Pebbles developers\noption name OwnBook type check default true\nuciok"
            ))?,
            ["isready"] => print("readyok")?,
            ["ucinewgame"] => (self.engine, self.game) = (Engine::default(), Some(Oware::new())),
            ["setoption", "name", "OwnBook", "value", value] => self.uses_book = value.eq_ignore_ascii_case("true"),
            ["position", rest @ ..] => {
                let game = position(rest);
                self.game = game.as_ref().ok().copied();
                game.map_or_else(|why| complain(&why.0), |_| Ok(()))?;
            }
            ["go", limits @ ..] => self.go(limits)?,
            [] | ["stop" | "ponderhit" | "debug" | "setoption", ..] => {}
            [unknown, ..] => {
                complain(&format!("there is no command {:?}", String::from_iter(unknown.chars().take(20))))?
            }
        }
        Ok(())
    }

    fn go(&mut self, words: &[&str]) -> Result<(), Failure> {
        let asked = self.game.ok_or("the last position could not be read".into()).and_then(|game| {
            let seat = game.turn().ok_or("the game is over")?;
            Ok::<_, Failure>((game, Limits::read(words, seat)?))
        });
        let (game, limits) = match asked {
            Ok(asked) => asked,
            Err(why) => return complain(&why.0).and_then(|()| print("bestmove 0000")),
        };
        // An analysis is asked for by depth or without a limit, and wants a search.
        let in_book = Engine::book_move(&game, &mut Generator::new(fresh_seed()));
        let best = match in_book.filter(|_| self.uses_book && limits.time.is_some()) {
            Some(best) => print(&format!("info depth 0 pv {}", letters(game, &[best]))).map(|()| best)?,
            None => self.search(game, &limits)?,
        };
        print(&format!("bestmove {}", letters(game, &[best])))
    }

    fn search(&mut self, game: Oware, limits: &Limits) -> Result<Choice, Failure> {
        let (started, is_endless) = (Instant::now(), limits.depth.is_none() && limits.time.is_none());
        self.engine.start(&game, limits.depth);
        let (mut is_done, mut reported) = (false, 0);
        while !is_done || is_endless {
            is_done = is_done || self.engine.advance() || limits.time.is_some_and(|time| started.elapsed() >= time);
            let Report { depth, margin, nodes, line } = self.engine.report();
            if std::mem::replace(&mut reported, depth) < depth {
                let (score, time, line) =
                    ((margin * 100.0).round() as i32, started.elapsed().as_millis(), letters(game, &line));
                print(&format!("info depth {depth} score cp {score} nodes {nodes} time {time} pv {line}"))?;
            }
            let may_quit = is_endless || started.elapsed() > GRACE;
            if self.is_told_to_stop(is_endless, may_quit, is_done && is_endless)? {
                break;
            }
        }
        Ok(self.engine.best())
    }

    /// Takes a command that has arrived during a search, or with `may_wait` waits for one.
    fn is_told_to_stop(&mut self, is_endless: bool, may_quit: bool, may_wait: bool) -> Result<bool, Failure> {
        // A `stop` behind a waiting `go` is meant for that search, and may have arrived during the one before.
        let is_go = |line: &String| words(line).first() == Some(&"go");
        let ends =
            |line: &String| matches!(words(line)[..], ["stop" | "ponderhit"]) || (may_quit && words(line) == ["quit"]);
        if self.waiting.iter().take_while(|line| !is_go(line)).any(ends) {
            return Ok(true);
        }
        match if may_wait { self.lines.recv().map_err(TryRecvError::from) } else { self.lines.try_recv() } {
            Ok(line) if words(&line) == ["isready"] && (is_endless || self.waiting.is_empty()) => print("readyok")?,
            Ok(line) if is_endless && is_go(&line) => {
                self.waiting.push_back(line);
                return Ok(true);
            }
            Ok(line) => self.waiting.push_back(line),
            Err(TryRecvError::Disconnected) => return Ok(is_endless),
            Err(TryRecvError::Empty) => {}
        }
        Ok(false)
    }
}

impl Limits {
    fn read(words: &[&str], seat: Seat) -> Result<Self, Failure> {
        let number = |name: &str| {
            let value =
                words.iter().position(|&word| word == name).map(|at| words.get(at + 1).copied().unwrap_or_default());
            // A clock that has run out can be negative.
            let read = |value| super::options::number::<i64>(value).map(|number| number.max(0).cast_unsigned());
            value.map(read).transpose().map_err(|why| format!("{name}: {why}"))
        };
        let [clock, increment] = if seat == Seat::FIRST { ["wtime", "winc"] } else { ["btime", "binc"] };
        let (moves, increment) = (number("movestogo")?.unwrap_or(USUAL_MOVES_TO_GO), number(increment)?.unwrap_or(0));
        let by_clock = number(clock)?.map(|left| (left / moves.max(1)).saturating_add(increment).min(left / 2));
        let depth = number("depth")?.map(|depth| depth.clamp(1, Engine::DEEPEST.into()) as u16);
        let time = number("movetime")?.or(by_clock).map(Duration::from_millis);
        let is_limited = !words.contains(&"infinite") && !words.contains(&"ponder");
        Ok(Self { depth: depth.filter(|_| is_limited), time: time.filter(|_| is_limited) })
    }
}

/// The game after `startpos moves FfBe` or `fen POSITION moves FfBe`.
fn position(words: &[&str]) -> Result<Oware, Failure> {
    if let ["fen", written, ..] = words
        && !written.contains('/')
    {
        written.parse::<WrittenPosition>()?;
    }
    let written = GameList::whole(&words.join(" "))?.game(0).filter(|game| game.is_labelled());
    let (study, _) = written.ok_or("a position begins with startpos or fen")?.study(Game::Oware.into())?;
    match study[study.end_of_line(Study::START)].position {
        Position::Oware(game) => Ok(game),
        _ => Err("this engine plays only Oware".into()),
    }
}

/// A line as far as the rules let it go on.
fn letters(game: Oware, line: &[Choice]) -> String {
    let people = vec![Player::human(""); 2];
    let mut record = Record::new(game.into(), people, 0).expect("Oware has two seats");
    line.iter().map_while(|&choice| record.play(Move::Plain(choice)).ok()).map(|step| step.letter()).collect()
}

fn complain(why: &str) -> Result<(), Failure> {
    print(&format!("info string error: {why}"))
}
