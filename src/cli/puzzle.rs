//! `puzzle`: a date's daily puzzle, and a check of many.

use std::collections::HashMap;

use jiff::ToSpan;
use jiff::civil::Date;
use serde::Serialize;

use super::output::{self, with_progress};
use super::{Failure, board, options, require_memory_to_analyse};
use pips_core::ai::{self, Work, explain};
use pips_core::rules::{Game, Position, Seat, Setup, Variant};
use pips_store::today;

#[derive(clap::Args)]
pub(super) struct PuzzleCommand {
    #[arg(value_parser = options::game_in_turns, help = options::names_of(&pips_core::rules::Game::in_turns()))]
    game: Variant,
    /// The puzzle's date [default: today, where you are]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    date: Option<Date>,
    /// Check this many days from the date: that each has one proven answer, and none repeats
    #[arg(long, value_name = "DAYS", value_parser = clap::value_parser!(u16).range(1..), conflicts_with = "json")]
    check: Option<u16>,
    /// Print JSON, with the answer
    #[arg(long)]
    json: bool,
    /// Print the answer, and why
    #[arg(long, conflicts_with = "check")]
    answer: bool,
}

#[derive(Serialize)]
struct Json {
    game: Game,
    date: String,
    args: Vec<String>,
    answer: String,
}

fn date(text: &str) -> Result<Date, String> {
    Date::strptime("%Y-%m-%d", text.trim()).ok().filter(|date| date.year() >= 1000).ok_or_else(|| {
        "there is no such date; write one like 2027-01-05, with the year, the month and the day".to_owned()
    })
}

impl PuzzleCommand {
    pub(super) fn run(self) -> Result<String, Failure> {
        require_memory_to_analyse(self.game.game(), 0)?;
        let date = self.date.unwrap_or_else(today);
        if let Some(days) = self.check {
            return check(self.game, date, days);
        }
        let position = ai::daily(self.game, date).finish();
        let (args, analysis) = (arguments(&position), ai::analyze(&position));
        if self.json {
            let answer = analysis.best()[0].to_string();
            return output::json(&Json { game: position.game(), date: date.to_string(), args, answer });
        }
        let last_line = match self.answer {
            true => format!("{}.", explain(&position, &analysis).english()),
            false => format!(
                "One choice is best. Add --answer to see it, or try it out:\n\n    pips-and-pebbles play {}",
                args.join(" ")
            ),
        };
        Ok(format!("The puzzle of {}\n\n{}\n{last_line}", date.strftime("%A %F"), board::draw(&position, &Seat::title)))
    }
}

/// The command-line arguments that give this position to `analyze` or `play`.
fn arguments(position: &Position) -> Vec<String> {
    let (setup, variant) = (Setup::of(position), position.variant());
    let list = |numbers: &[u32]| Vec::from_iter(numbers.iter().map(u32::to_string)).join(",");
    let own = setup.values.iter().map(|&(option, _)| (option.name, setup.list(option).map(list)));
    let rules = ("rules", (!variant.is_plain()).then(|| variant.name().into()));
    let options = [rules].into_iter().chain(own).chain([("turn", setup.turn.map(|turn| turn.to_string()))]);
    let given = options.filter_map(|(name, value)| Some([format!("--{name}"), value?]));
    [position.game().name().to_owned()].into_iter().chain(given.flatten()).collect()
}

fn check(variant: Variant, first: Date, days: u16) -> Result<String, Failure> {
    let (mut seen, mut slowest) = (HashMap::new(), std::time::Duration::ZERO);
    with_progress(Some(days.into()), |bar| {
        for date in first.series(1.day()).take(days.into()) {
            let began = std::time::Instant::now();
            let position = ai::daily(variant, date).finish();
            slowest = slowest.max(began.elapsed());
            // The window judges a player's choice with `ai::analyze`, so that must agree with the proof.
            if ai::proven_answer(&position)?.is_none_or(|answer| ai::analyze(&position).best() != [answer]) {
                return Err(Failure::from(format!("the puzzle of {date} has no single proven answer")));
            }
            if let Some(earlier) = seen.insert(arguments(&position), date) {
                return Err(format!("the puzzle of {date} is that of {earlier}").into());
            }
            bar.inc(1);
        }
        Ok(())
    })?;
    let (count, milliseconds) = (seen.len(), slowest.as_millis());
    Ok(format!(
        "{count} puzzles from {first}: each has one proven answer, and none repeats. The slowest took {milliseconds} ms."
    ))
}
