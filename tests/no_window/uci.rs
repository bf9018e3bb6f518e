//! Oware's engine, driven as another program would drive it.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use tempfile::TempDir;

struct Engine {
    child: Child,
    answers: Lines<BufReader<ChildStdout>>,
    _data: TempDir,
}

impl Engine {
    fn start() -> Self {
        let (data, mut command) = (TempDir::new().unwrap(), Command::new(env!("CARGO_BIN_EXE_pips-and-pebbles")));
        command.args(["uci", "--data-dir"]).arg(data.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Self { answers: BufReader::new(child.stdout.take().unwrap()).lines(), child, _data: data }
    }

    /// Sends commands, and returns the answers up to the first that begins with `last`.
    fn ask(&mut self, commands: &str, last: &str) -> Vec<String> {
        write!(self.child.stdin.as_mut().unwrap(), "{commands}\r\n").unwrap();
        let mut answers = Vec::<String>::new();
        while answers.last().is_none_or(|answer| !answer.starts_with(last)) {
            answers.push(self.answers.next().expect("an answer").unwrap());
        }
        answers
    }

    fn best(&mut self, commands: &str) -> String {
        self.ask(commands, "bestmove").pop().unwrap().replace("bestmove ", "")
    }
}

#[test]
fn a_session_from_greeting_to_quit() {
    let mut engine = Engine::start();
    assert!(engine.ask("uci", "uciok")[0].starts_with("id name Pips & Pebbles"));
    engine.ask("ucinewgame\nisready", "readyok");
    let answers = engine.ask("position startpos moves FfBeB\ngo depth 6", "bestmove");
    let [.., info, best] = &answers[..] else { panic!("{answers:?}") };
    assert!(
        info.starts_with("info depth 6 score cp ") && info.contains(&best.replace("bestmove", "pv")),
        "{answers:?}"
    );
    assert!("abcdef".contains(&best[9..]));
    assert_eq!(engine.best("position fen 0-0-0-0-1-3-1-2-1-4-0-0-18-18-S\ngo movetime 50"), "F");
    assert_eq!(engine.best("position fen 1-2-1-4-0-0-0-0-0-0-1-3-18-18-N\ngo wtime 1 btime 900"), "f");
    assert!(engine.ask("position startpos\ngo movetime 60000", "bestmove")[0].starts_with("info depth 0"));

    engine.ask("position fen 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S moves F\ngo infinite", "info depth");
    engine.ask("\nisready", "readyok");
    assert!("abcdef".contains(&engine.best("stop")));
    writeln!(engine.child.stdin.as_mut().unwrap(), "go depth 60\nquit").unwrap();
    assert!(engine.child.wait().unwrap().success());
}

#[test]
fn a_bad_command_is_named_and_never_answered_with_a_move_from_another_position() {
    let mut engine = Engine::start();
    for (commands, why) in [
        ("position startpos moves FF\ngo depth 1", "move 2"),
        ("position fen 4-4-4\ngo depth 1", "position"),
        ("position\ngo depth 1", "startpos or fen"),
        ("position fen 0-0-0-0-0-0-0-0-0-0-0-0-24-24-S\ngo", "the game is over"),
        ("position startpos\ngo depth x", "\"x\" is not a whole number"),
    ] {
        let answers = engine.ask(commands, "bestmove");
        assert!(answers[0].starts_with("info string error") && answers[0].contains(why), "{answers:?}");
        assert_eq!(answers.last().unwrap(), "bestmove 0000");
    }
    engine.ask("dance\nposition startpos\ngo depth 3", "info string error: there is no command \"dance\"");
    drop(engine.child.stdin.take());
    assert!(
        engine.answers.any(|answer| answer.unwrap().starts_with("bestmove")) && engine.child.wait().unwrap().success()
    );
}
