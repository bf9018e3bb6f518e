//! `simulate`: many games between computer strategies.

use super::options::{self, GameOptions, number};
use super::output::{self, with_progress};
use super::{Failure, Threads};
use pips_core::ai::{self, Start, Tally, Tournament};
use pips_core::rules::{Game, Player, Seat, Strategy, Variant, Worth, fresh_seed};
use pips_words::{columns, join};

fn players_help() -> String {
    let line = |game: Game| format!("\n  {:<10}{}", game.name(), join(game.opponents().names(), ", ").english());
    format!("A strategy for each seat: random, or{}", Game::ALL.map(line).concat())
}

#[derive(clap::Args)]
pub(super) struct Simulate {
    #[arg(value_parser = options::game, help = options::game_names())]
    game: Variant,
    #[arg(long, value_name = "P,P", help = players_help())]
    players: String,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = games)]
    games: u64,
    /// Decides every game, on any number of threads [default: a fresh one, which is printed]
    #[arg(long, value_name = "N", value_parser = number::<u64>)]
    seed: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: GameOptions,
}

#[derive(serde::Serialize)]
struct Outcome {
    games: u64,
    wins: Vec<u64>,
    draws: u64,
    unfinished: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_scores: Option<Vec<f64>>,
    seed: u64,
    max_turns: u32,
}

impl Simulate {
    pub(super) fn run(self) -> Result<String, Failure> {
        let game = self.game.game();
        let players = options::players(game, &self.players)?;
        let strategies: Option<Vec<Strategy>> = players.iter().map(Player::strategy).collect();
        let strategies = strategies.ok_or("only computers can be simulated: --players has a human")?;
        let (mut setup, deals) = (self.options.setup(self.game)?, ai::is_dealt(game) && self.options.is_empty());
        if deals {
            // This deal is only used to validate the players, so any deal will do.
            ai::deal(game, &mut setup, Strategy::RANDOM, 0);
        }
        let position = *self.options.record(game, setup, players, 0)?.position();
        let start = if deals { Start::Dealt(game) } else { Start::From(position) };
        // The default seed is short enough to type again, and for any JSON reader to hold exactly.
        let seed = self.seed.unwrap_or_else(|| fresh_seed() % 1_000_000_000);

        let tournament = Tournament::new(start, strategies.clone(), self.games, seed);
        let tally =
            with_progress(Some(self.games), |bar| tournament.simulate(self.threads.count(), &|games| bar.inc(games)))?;
        let is_for_points = game.traits().worth == Worth::Points;
        let mean_scores =
            is_for_points.then(|| Vec::from_iter(Seat::all(strategies.len()).map(|seat| tally.mean_score(seat))));
        if self.json {
            let Tally { games, wins, draws, unfinished, .. } = tally;
            return output::json(&Outcome {
                games,
                wins,
                draws,
                unfinished,
                mean_scores,
                seed,
                max_turns: Tournament::MAX_TURNS,
            });
        }
        let games = if self.games == 1 { "game" } else { "games" };
        let table = standings(&tally, &strategies, &mean_scores.unwrap_or_default());
        Ok(format!("{}: {} {games}, seed {seed}\n\n{table}", position.heading(), self.games))
    }
}

fn standings(tally: &Tally, strategies: &[Strategy], mean_scores: &[f64]) -> String {
    let percent = |share: f64| format!("{:.2}%", share * 100.0);
    let seats = Seat::all(strategies.len()).zip(strategies).map(|(seat, strategy)| {
        let (rate, low, high) = tally.rate(seat);
        let interval = format!("{} to {}", percent(low), percent(high));
        let mean = mean_scores.get(seat.index()).map(|mean| format!("{mean:.2}")).unwrap_or_default();
        row!["", seat, strategy, tally.wins[seat.index()], percent(rate), interval, mean]
    });
    let unfinished = format!("given up after {} turns", Tournament::MAX_TURNS);
    let undecided = [("drawn", tally.draws, ""), ("unfinished", tally.unfinished, &unfinished)];
    let undecided = undecided
        .into_iter()
        .filter(|&(_, games, _)| games > 0)
        .map(|(name, games, note)| row!["", "", name, games, percent(games as f64 / tally.games as f64), note]);
    let heading = row![
        "",
        "Seat",
        "Player",
        "Wins",
        "Share",
        "95% interval",
        if mean_scores.is_empty() { "" } else { "Mean score" }
    ];
    columns("<<<>><>", [heading].into_iter().chain(seats).chain(undecided))
}

fn games(text: &str) -> Result<u64, String> {
    number(text).and_then(|games| if games > 0 { Ok(games) } else { Err("play at least 1 game".into()) })
}
