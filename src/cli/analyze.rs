//! `analyze`: what each choice in a position is worth.

use super::options::{self, GameOptions};
use super::output::{self, with_progress};
use super::state::State;
use super::{Failure, Threads, board, require_memory_to_analyse};
use pips_core::ai::{self, Analysis, Analyst, Progress, Work, explain, fine_worth_text};
use pips_core::rules::{Choice, Notation, Position, Registered, Rules, Seat, Variant, Worth, for_game};
use pips_words::columns;

const USUAL_DEPTH: u8 = 10;

#[derive(clap::Args)]
pub(super) struct Analyze {
    #[arg(value_parser = options::game, help = options::game_names())]
    game: Variant,
    /// A mancala: how many sowings to look ahead [default: a proof if one is quick, or else 10]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    depth: Option<u8>,
    /// A mancala: search to the end of the game, and prove the value and one best move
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
        require_memory_to_analyse(position.game(), 0)?;
        let analysis =
            if self.solve { prove(&position, self.all, &self.threads)? } else { analyse(&position, self.depth) };
        if self.json {
            return output::json(&State::new(&position, &analysis));
        }
        let table = board::draw(&position, &Seat::title);
        if position.turn().is_none() {
            return Ok(table);
        }
        Ok(format!("{table}\n{}\n{}", self.choices(&analysis), self.advice(&position, &analysis)))
    }

    fn choices(&self, analysis: &Analysis) -> String {
        let game = self.game.game();
        // There can be 999 amounts, so consecutive ones of equal worth share a line.
        let (choice, shares_lines) =
            for_game!(game, G => (<G as Registered>::Move::HEADING, <G as Registered>::Move::IS_AMOUNT));
        let worth = match game.traits().worth {
            Worth::Chance | Worth::SureWin => "Chance to win",
            Worth::Beans => "Final margin",
            Worth::Points => "Expected score",
        };
        let best = analysis.best();
        let runs = analysis.values.chunk_by(|a, b| shares_lines && a.1 == b.1);
        let line = |run: &[(Choice, f64)]| {
            let ((first, worth), (last, _)) = (run[0], run[run.len() - 1]);
            let choices = if first == last { first.name(game) } else { format!("{first} to {last}") };
            row!["", choices, fine_worth_text(game, worth).english(), if best.contains(&first) { "best" } else { "" }]
        };
        columns("<<><", [row!["", choice, worth]].into_iter().chain(runs.map(line)))
    }

    fn advice(&self, position: &Position, analysis: &Analysis) -> String {
        let reason = explain(position, analysis).english();
        if !position.game().traits().is_searched {
            format!("{reason}.")
        } else if analysis.values.len() < position.choices().len() {
            format!("{reason}.\nProven. Add --all for the other holes.")
        } else if analysis.exact {
            format!("{reason}.\nProven.")
        } else if self.solve {
            format!("{reason}.\nNo proof is within reach.")
        } else {
            format!("{reason}.\nSearched to depth {}. Use --solve for a proof.", self.depth.unwrap_or(USUAL_DEPTH))
        }
    }
}

pub(super) fn prove(position: &Position, all: bool, threads: &Threads) -> Result<Analysis, Failure> {
    Ok(with_progress(None, |bar| {
        ai::solve(position, all, threads.count(), &mut |Progress { nodes, lower, upper, is_cramped }| {
            let note = if is_cramped { ", in small tables for lack of memory" } else { "" };
            bar.set_message(format!("margin {lower:+} to {upper:+}, {} million positions{note}", nodes / 1_000_000));
        })
    })?)
}

pub(super) fn analyse(position: &Position, depth: Option<u8>) -> Analysis {
    let mut analyst = match depth {
        Some(_) => Analyst::estimate(*position, depth),
        None => Analyst::quick_proof_or_estimate(*position, Some(USUAL_DEPTH)),
    };
    with_progress(None, |_| analyst.finish())
}
