//! `serve`: a server for online games.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use super::{Failure, output};
use pips_online::server::Server;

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
}

impl Serve {
    pub(super) fn run(self, data_dir: &Path) -> Result<(), Failure> {
        let server = Server::open(SocketAddr::new(self.bind, self.port), data_dir, self.site.as_deref())?;
        let reach = match self.bind {
            bind if bind.is_loopback() => "Only this computer can reach it: --bind 0.0.0.0 lets other devices in.",
            bind if bind.is_unspecified() => "Other devices reach it by this computer's own address, and that port.",
            _ => "",
        };
        output::print(&format!("Serving on http://{}\n{reach}", server.address()?))?;
        Ok(server.run()?)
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
