//! `analyze`: what each choice in a position is worth.

use super::options::{self, GameOptions};
use super::output::{self, columns, row, with_progress};
use super::state::State;
use super::{Failure, Threads, board};
use crate::ai::awarchi::{self, Progress};
use crate::ai::{self, Analysis, Work, explain, fine_worth_text};
use crate::rules::{Awarchi, Choice, Game, Position, Rules, Seat};

pub(super) const USUAL_DEPTH: u8 = 10;

#[derive(clap::Args)]
pub(super) struct Analyze {
    #[arg(value_parser = options::game, help = options::GAME_HELP)]
    game: Game,
    /// Awarchi: how many sowings to look ahead
    #[arg(long, value_name = "N", default_value_t = USUAL_DEPTH, value_parser = clap::value_parser!(u8).range(1..))]
    depth: u8,
    /// Awarchi: search to the end of the game, and prove the value and one best move
    #[arg(long, conflicts_with = "depth")]
    solve: bool,
    /// With --solve, prove the value of every move
    #[arg(long, requires = "solve", conflicts_with = "depth")]
    all: bool,
    #[command(flatten)]
    threads: Threads,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: GameOptions,
}

impl Analyze {
    pub(super) fn run(self) -> Result<String, Failure> {
        let position = *self.options.typed_record(self.game)?.position();
        let analysis = match position {
            Position::Awarchi(game) if self.solve && game.turn().is_some() => self.prove(game),
            _ => to_depth(&position, self.depth),
        };
        if self.json {
            return output::json(&State::new(&position, &analysis));
        }
        let table = board::draw(&position, &Seat::title);
        if position.turn().is_none() {
            return Ok(table);
        }
        Ok(format!("{table}\n{}\n{}", self.choices(&analysis), self.advice(&position, &analysis)))
    }

    fn prove(&self, game: Awarchi) -> Analysis {
        with_progress(None, |bar| {
            awarchi::solve(game, self.all, self.threads.count(), &|Progress { nodes, lower, upper }| {
                bar.set_message(format!("margin {lower:+} to {upper:+}, {} million positions", nodes / 1_000_000));
            })
        })
    }

    fn choices(&self, analysis: &Analysis) -> String {
        let (choice, worth) = match self.game {
            Game::Skunk | Game::Dicegame => ("Choice", "Chance to win"),
            Game::Euclid => ("Multiple", "Chance to win"),
            Game::Awarchi => ("Hole", "Final margin"),
        };
        let best = analysis.best();
        // Euclid can offer 999 multiples, so those in a row that are worth the same share a line.
        let runs = analysis.values().chunk_by(|a, b| self.game == Game::Euclid && a.1 == b.1);
        let line = |run: &[(Choice, f64)]| {
            let ((first, worth), (last, _)) = (run[0], run[run.len() - 1]);
            let choices = if first == last { first.to_string() } else { format!("{first} to {last}") };
            row!["", choices, fine_worth_text(self.game, worth), if best.contains(&first) { "best" } else { "" }]
        };
        columns("<<><", [row!["", choice, worth]].into_iter().chain(runs.map(line)))
    }

    fn advice(&self, position: &Position, analysis: &Analysis) -> String {
        let reason = explain(position, analysis);
        match self.game {
            Game::Awarchi if analysis.values().len() < position.choices().len() => {
                format!("{reason}.\nProven. Add --all for the other holes.")
            }
            Game::Awarchi if analysis.is_exact() => format!("{reason}.\nProven."),
            Game::Awarchi => format!("{reason}.\nSearched to depth {}. Use --solve for a proof.", self.depth),
            _ => reason + ".",
        }
    }
}

/// Only Awarchi is searched. The other games need no depth.
pub(super) fn to_depth(position: &Position, depth: u8) -> Analysis {
    match position {
        Position::Awarchi(game) if game.turn().is_some() => {
            with_progress(None, |_| awarchi::Analyst::new(*game, depth).finish())
        }
        _ => ai::analyze(position),
    }
}
