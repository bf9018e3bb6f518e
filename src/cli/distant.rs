//! `invite` and `join`: a distant game, played in the window or by a computer.

use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::json;

use super::distant_computer::{Computer, Connection, SavedSeat, print_end};
use super::options::{self, GameOptions, number};
use super::play::{WindowOptions, new_game};
use super::{Failure, output};
use crate::launch::{Launch, OnEnd, OpenWindow, Opening};
use pips_core::rules::{Game, Player, Position, Seat, Strategy, Variant, fresh_seed};
use pips_online::{Address, Link, Membership, Route, Session, Stage, TurnLimit, now};

#[derive(clap::Args)]
pub(super) struct Invite {
    #[arg(value_parser = options::game_in_turns, help = options::names_of(&pips_core::rules::Game::in_turns()))]
    game: Variant,
    /// Play through this server, such as https://games.example.org
    #[arg(long, value_name = "URL", value_parser = address)]
    server: Option<Address>,
    /// Play with no server, by sending a link for each turn [default without --server]
    #[arg(long, conflicts_with = "server")]
    by_link: bool,
    /// The page that the links open [default: the server's, or else they are texts to paste into the game]
    #[arg(long, value_name = "URL", value_parser = address)]
    site: Option<Address>,
    /// How long a turn may take before the other side can claim the win, such as 10m, 2h or 3d [default: 3d]
    #[arg(long, value_name = "TIME", requires = "server", conflicts_with = "by_link")]
    turn_limit: Option<TurnLimit>,
    /// Dicegame on a server: how many play, 2 to 4 [default: 2]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=4))]
    seats: Option<u8>,
    #[command(flatten)]
    player_options: PlayerOptions,
    #[command(flatten)]
    options: GameOptions,
}

#[derive(clap::Args)]
pub(super) struct Join {
    /// An invitation, a turn of a game by link, or the link of a seat that has moved
    #[arg(allow_hyphen_values = true)]
    link: String,
    #[command(flatten)]
    player_options: PlayerOptions,
}

#[derive(clap::Args)]
struct PlayerOptions {
    /// Who plays this seat: human, human:NAME, or a strategy as for `simulate`, which needs no display
    #[arg(long, value_name = "P", default_value = "human")]
    player: String,
    /// How many milliseconds a computer waits before each move
    #[arg(long, value_name = "MS", default_value = "0", value_parser = number::<u32>)]
    pause: u32,
    /// Print JSON, an object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    window: WindowOptions,
}

/// The options typed before the subcommand, and the function that opens the window.
pub(super) struct Context {
    pub(super) window: WindowOptions,
    pub(super) data_dir: Option<PathBuf>,
    pub(super) open: OpenWindow,
}

fn address(text: &str) -> Result<Address, String> {
    Address::parse(text).map_err(|why| why.english())
}

impl Invite {
    pub(super) fn run(self, context: Context) -> Result<ExitCode, Failure> {
        let Self { game, server, site, turn_limit, seats, player_options, options, .. } = self;
        let seats = seats.map_or(options.seats(), usize::from);
        let start = new_game(game, Some(&vec!["human"; seats].join(",")), &options, player_options.seed(&context))?;
        let player = player_options.player_at(start.start())?;
        if start.is_over() {
            return Err("that game is over, so there is nothing to invite to".into());
        } else if seats > 2 && server.is_none() {
            return Err("a game by link is for two players: more need --server".into());
        }
        let route = server.map_or(Route::Links, |server| Route::Server(server, turn_limit.unwrap_or(TurnLimit::USUAL)));
        let membership =
            Membership::inviting(&start, route.clone(), site, Seat::FIRST, &name_of(&player, game.game()))?;
        match (route, player.strategy()) {
            (Route::Links, None) => player_options.host(membership, context),
            (Route::Links, Some(strategy)) => {
                let seat = SavedSeat::new(membership, context.data_dir.clone())?;
                player_options.computer(strategy, &context).reply(&seat)
            }
            (Route::Server(..), strategy) => {
                let connection = Connection::open(Session::new(membership, now()));
                let session = connection.wait_for(|session| session.stage() != Stage::Connecting)?;
                let link = session.link_to_send().ok_or("the game has no link")?.to_string();
                let said = format!("Send this link:\n\n    {link}\n\nThe game begins when every seat is taken.");
                output::print(&if player_options.json { json!({ "link": link }).to_string() } else { said })?;
                let Some(strategy) = strategy else {
                    drop(connection);
                    return player_options.host(session.membership().clone(), context);
                };
                player_options.computer(strategy, &context).play(&connection)
            }
        }
    }
}

impl Join {
    pub(super) fn run(self, context: Context) -> Result<ExitCode, Failure> {
        let (link, player_options) = (Link::find(&self.link)?, self.player_options);
        // Which players are valid depends on the game, which is not known yet.
        let tries = Game::ALL.map(|game| Player::parse(game, &player_options.player));
        let typed = tries.iter().find(|player| player.is_ok()).unwrap_or(&tries[0]).clone()?;
        require_a_window_for(&typed)?;
        if typed.is_human() {
            return player_options.join_in_window(link, name_of(&typed, Game::ALL[0]), context);
        }
        let take_seat = |session: &mut Session| {
            let start = *session.record().ok_or("the game has gone")?.start();
            let player = player_options.player_at(&start)?;
            if session.stage() == Stage::Invited {
                session.join(&name_of(&player, start.game()));
            }
            Ok::<_, Failure>(player_options.computer(player.strategy().ok_or("a computer plays here")?, &context))
        };
        if link.server().is_none() {
            let seat = SavedSeat::of_link(&link, context.data_dir.clone())?;
            return seat.act(take_seat)?.reply(&seat);
        }
        let connection = Connection::look_at(&link)?;
        connection.client.act(take_seat)?.play(&connection)
    }
}

fn require_a_window_for(player: &Player) -> Result<(), &'static str> {
    let is_possible = cfg!(feature = "window") || !player.is_human();
    is_possible
        .then_some(())
        .ok_or("this build has no window: give a computer as --player, or use the default features")
}

fn name_of(player: &Player, game: Game) -> String {
    match player.strategy() {
        Some(strategy) => say!("player-computer", strategy = strategy.title(game).map(str::to_lowercase)).english(),
        None => player.name().unwrap_or_default().to_owned(),
    }
}

impl PlayerOptions {
    fn seed(&self, context: &Context) -> u64 {
        self.window.seed().or(context.window.seed()).unwrap_or_else(fresh_seed)
    }

    fn player_at(&self, start: &Position) -> Result<Player, Failure> {
        let player = Player::parse(start.game(), &self.player)?;
        player.strategy().map(|strategy| start.admit(strategy)).transpose()?;
        Ok(require_a_window_for(&player).map(|()| player)?)
    }

    fn computer(&self, strategy: Strategy, context: &Context) -> Computer {
        Computer { strategy, seed: self.seed(context), pause: self.pause, json: self.json }
    }

    fn host(self, membership: Membership, context: Context) -> Result<ExitCode, Failure> {
        self.open_window(|on_end| Opening::Hosting { membership: Box::new(membership), on_end }, context)
    }

    fn join_in_window(self, link: Link, name: String, context: Context) -> Result<ExitCode, Failure> {
        // A mistyped link gets its message here, before any window opens.
        let is_invited =
            link.server().is_none() || Connection::look_at(&link)?.client.session().stage() == Stage::Invited;
        self.open_window(
            |on_end| Opening::Joining { link: Box::new(link), name: is_invited.then_some(name), on_end },
            context,
        )
    }

    fn open_window(self, opening: impl FnOnce(OnEnd) -> Opening, context: Context) -> Result<ExitCode, Failure> {
        let report: fn(&Session) = |session| drop(print_end(session, true));
        let opening = opening(self.json.then_some(report));
        (context.open)(Launch { opening, ..self.window.or(context.window).into_launch(context.data_dir) })?;
        Ok(ExitCode::SUCCESS)
    }
}
