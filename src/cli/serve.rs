//! `serve`: a server for online games.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use super::{Failure, output};
use pips_online::Code;
use pips_online::server::{self, Quotas, Server};
use pips_words::columns;

#[derive(clap::Args)]
pub(super) struct Serve {
    /// The address to listen on: 0.0.0.0 lets other devices in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1", value_parser = address)]
    bind: IpAddr,
    /// The port to listen on: 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// Serve the web game too, from the folder that scripts/web made
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// How many connections one address may have open
    #[arg(long, value_name = "N", default_value_t = Quotas::default().connections)]
    connections_per_address: usize,
    /// How many games that wait for players one address may have created
    #[arg(long, value_name = "N", default_value_t = Quotas::default().unfilled_games)]
    unfilled_per_address: usize,
    /// How many games in all one address may have created
    #[arg(long, value_name = "N", default_value_t = Quotas::default().games)]
    games_per_address: usize,
    /// The address of a reverse proxy whose X-Forwarded-For is believed, besides loopback. It may be repeated
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    proxy: Vec<IpAddr>,
    /// List the games in the database and exit, even while a server runs
    #[arg(long, conflicts_with = "remove")]
    list: bool,
    /// With --list, print JSON
    #[arg(long, requires = "list")]
    json: bool,
    /// Remove these games and exit, even while a server runs
    #[arg(long, value_name = "CODE", num_args = 1.., value_parser = |text: &str| Code::parse(text).ok_or("a code has 24 hexadecimal digits"))]
    remove: Vec<Code>,
}

impl Serve {
    pub(super) fn run(self, data_dir: &Path) -> Result<(), Failure> {
        if self.list {
            return output::print(&self.list_games(data_dir)?);
        } else if !self.remove.is_empty() {
            return self.remove.iter().try_for_each(|&code| {
                server::remove_game(data_dir, code)?;
                output::print(&format!("Removed {code}"))
            });
        }
        let quotas = Quotas {
            connections: self.connections_per_address,
            unfilled_games: self.unfilled_per_address,
            games: self.games_per_address,
            proxies: self.proxy,
        };
        let server = Server::open(SocketAddr::new(self.bind, self.port), data_dir, self.site.as_deref(), quotas)?;
        let reach = match self.bind {
            bind if bind.is_loopback() => "Only this computer can reach it: --bind 0.0.0.0 lets other devices in.",
            bind if bind.is_unspecified() => "Other devices reach it by this computer's own address, and that port.",
            _ => "",
        };
        output::print(&format!("Serving on http://{}\n{reach}", server.address()?))?;
        Ok(server.run()?)
    }

    fn list_games(&self, data_dir: &Path) -> Result<String, Failure> {
        let games = server::list_games(data_dir)?;
        if self.json {
            return output::json(&games);
        }
        let rows = games.iter().map(|game| row![game.code, game.stage, game.creator, game.entries, game.idle_days]);
        Ok(columns("<<<>>", [row!["Code", "Stage", "Created by", "Entries", "Idle days"]].into_iter().chain(rows)))
    }
}

fn address(text: &str) -> Result<IpAddr, &'static str> {
    match text.trim().trim_matches(['[', ']']) {
        "localhost" => Ok(Ipv4Addr::LOCALHOST.into()),
        numbers => {
            numbers.parse().map_err(|_| "an address is written like 0.0.0.0 or ::1, and its port goes in --port")
        }
    }
}
