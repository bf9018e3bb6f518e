//! `simulate`: many games between computer strategies.

use super::options::{self, GameOptions, number};
use super::output::{self, columns, row, with_progress};
use super::{Failure, Threads, board};
use crate::ai::{Start, Tally, Tournament};
use crate::rules::{Game, Player, Seat, Strategy, fresh_seed};

const PLAYERS_HELP: &str = "A strategy for each seat: random, or
  skunk     easy, average, challenging, rolls:N, hold:N
  dicegame  easy, classic, expert
  euclid    easy, average, challenging, perfect
  awarchi   level:1 to level:10, master";

#[derive(clap::Args)]
pub(super) struct Simulate {
    #[arg(value_parser = options::game, help = options::GAME_HELP)]
    game: Game,
    #[arg(long, value_name = "P,P", help = PLAYERS_HELP)]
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
    #[serde(flatten)]
    tally: Tally,
    seed: u64,
    max_turns: u32,
}

impl Simulate {
    pub(super) fn run(mut self) -> Result<String, Failure> {
        let players = options::players(self.game, &self.players)?;
        let strategies: Option<Vec<Strategy>> = players.iter().map(Player::strategy).collect();
        let strategies = strategies.ok_or("only computers can be simulated: --players has a human")?;
        let deals = self.game == Game::Euclid && self.options.is_empty();
        if deals {
            // Any piles will do to check the players against.
            self.options.deal([2, 1]);
        }
        let position = *self.options.record(self.game, players, 0)?.position();
        let start = if deals { Start::EuclidDeals } else { Start::From(position) };
        // Short enough to type again, and for any JSON reader to hold exactly.
        let seed = self.seed.unwrap_or_else(|| fresh_seed() % 1_000_000_000);

        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.count()).build();
        let pool = pool.map_err(|error| format!("cannot start threads: {error}"))?;
        let tournament = Tournament::new(start, strategies.clone(), self.games, seed);
        let tally = with_progress(Some(self.games), |bar| tournament.simulate(&pool, &|games| bar.inc(games)));
        if self.json {
            return output::json(&Outcome { tally, seed, max_turns: Tournament::MAX_TURNS });
        }
        let games = if self.games == 1 { "game" } else { "games" };
        let table = standings(&tally, &strategies);
        Ok(format!("{}: {} {games}, seed {seed}\n\n{table}", board::title(&position), self.games))
    }
}

fn standings(tally: &Tally, strategies: &[Strategy]) -> String {
    let percent = |share: f64| format!("{:.2}%", share * 100.0);
    let seats = Seat::all(strategies.len()).zip(strategies).map(|(seat, strategy)| {
        let (rate, low, high) = tally.rate(seat);
        let interval = format!("{} to {}", percent(low), percent(high));
        row!["", seat, strategy, tally.wins[seat.index()], percent(rate), interval]
    });
    let unfinished = format!("given up after {} turns", Tournament::MAX_TURNS);
    let undecided = [("drawn", tally.draws, ""), ("unfinished", tally.unfinished, &unfinished)];
    let undecided = undecided
        .into_iter()
        .filter(|&(_, games, _)| games > 0)
        .map(|(name, games, note)| row!["", "", name, games, percent(games as f64 / tally.games as f64), note]);
    let heading = row!["", "Seat", "Player", "Wins", "Share", "95% interval"];
    columns("<<<>><", [heading].into_iter().chain(seats).chain(undecided))
}

fn games(text: &str) -> Result<u64, String> {
    number(text).and_then(|games| if games > 0 { Ok(games) } else { Err("play at least 1 game".into()) })
}
