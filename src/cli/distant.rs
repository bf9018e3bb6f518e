//! `invite` and `join`: an online game, played in the window or by a computer.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use serde_json::json;

use super::options::{self, GameOptions, number};
use super::play::{WindowOptions, new_game};
use super::{Failure, board, output};
use crate::launch::{Launch, OpenWindow, Opening};
use pips_core::ai::{Thinker, Work};
use pips_core::rules::{Game, Generator, Player, Seat, Strategy, Variant, fresh_seed};
use pips_online::{Address, Client, Link, Membership, Session, SessionEvent, Stage};
use pips_words::Message;

/// The command gives up after this long on a server that has never answered, since its address may be mistyped.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(8);
const LOOK_AGAIN: Duration = Duration::from_millis(250);

#[derive(clap::Args)]
pub(super) struct Invite {
    #[arg(value_parser = options::game, help = options::game_names())]
    game: Variant,
    /// The server's address, such as https://games.example.org
    #[arg(long, value_name = "URL", value_parser = |text: &str| Address::parse(text).map_err(|why| why.english()))]
    server: Address,
    /// Dicegame: how many play, 2 to 4 [default: 2]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=4))]
    seats: Option<u8>,
    #[command(flatten)]
    player_options: PlayerOptions,
    #[command(flatten)]
    options: GameOptions,
}

#[derive(clap::Args)]
pub(super) struct Join {
    /// The invitation
    #[arg(value_parser = |text: &str| Link::find(text).map_err(|why| why.english()))]
    link: Link,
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

impl Invite {
    pub(super) fn run(self, context: Context) -> Result<ExitCode, Failure> {
        let Self { game, server, seats, player_options, options } = self;
        let player = Player::parse(game.game(), &player_options.player)?;
        let seats = vec!["human"; seats.map_or(options.seats(), usize::from)].join(",");
        let start = new_game(game, Some(&seats), &options, player_options.seed(&context))?;
        player.strategy().map(|strategy| start.start().admit(strategy)).transpose()?;
        if start.is_over() {
            return Err("that game is over, so there is nothing to invite to".into());
        }
        require_a_window_for(&player)?;
        let connection = BlockingClient::open(Membership::inviting(server, &start, &name_of(&player, game.game()))?);
        connection.wait_for(|session| session.stage() != Stage::Connecting)?;
        let link = connection.client.session().membership().link();
        let said = format!("Send this link:\n\n    {link}\n\nThe game begins when every seat is taken.");
        output::print(&if player_options.json { json!({ "link": link.to_string() }).to_string() } else { said })?;
        match player.strategy() {
            Some(strategy) => player_options.play(&connection, strategy, &context),
            None => {
                let membership = connection.client.session().membership().clone();
                drop(connection);
                player_options.open_window(membership, context)
            }
        }
    }
}

impl Join {
    pub(super) fn run(self, context: Context) -> Result<ExitCode, Failure> {
        let Self { link, player_options } = self;
        // The valid players depend on the game, so first connect without taking a seat, to learn which game it is.
        let tries = Game::ALL.map(|game| Player::parse(game, &player_options.player));
        let typed = tries.iter().find(|player| player.is_ok()).unwrap_or(&tries[0]).clone()?;
        require_a_window_for(&typed)?;
        let look = BlockingClient::open(Membership::joining(link.clone(), "")?.only_looking());
        look.wait_for(|session| session.record().is_some())?;
        let start = look.client.session().record().map(|record| *record.start()).ok_or("the game has gone")?;
        drop(look);
        let player = Player::parse(start.game(), &player_options.player)?;
        let membership = Membership::joining(link, &name_of(&player, start.game()))?;
        let Some(strategy) = player.strategy() else { return player_options.open_window(membership, context) };
        start.admit(strategy)?;
        player_options.play(
            &BlockingClient { has_answered: true, ..BlockingClient::open(membership) },
            strategy,
            &context,
        )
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

    fn open_window(self, membership: Membership, context: Context) -> Result<ExitCode, Failure> {
        let report: fn(&Session) = |session| drop(print_end(session, true));
        let opening = Opening::Distant { membership: Box::new(membership), on_end: self.json.then_some(report) };
        (context.open)(Launch { opening, ..self.window.or(context.window).into_launch(context.data_dir) })?;
        Ok(ExitCode::SUCCESS)
    }

    fn play(&self, connection: &BlockingClient, strategy: Strategy, context: &Context) -> Result<ExitCode, Failure> {
        let seed = self.seed(context);
        let has_ended = |session: &Session| matches!(session.stage(), Stage::Over | Stage::CalledOff);
        connection.wait_for(|session| session.stage() != Stage::Connecting)?;
        if connection.client.session().seat().is_none() {
            output::warn("every seat is taken, so this player only watches");
        }
        loop {
            let waited = connection.wait_for(|session| session.is_own_turn() || has_ended(session));
            let session = connection.client.session().clone();
            let record =
                session.record().filter(|_| session.stage() != Stage::CalledOff).ok_or("the game was called off")?;
            if record.is_over() {
                print_end(&session, self.json)?;
                return Ok(waited.map(|()| ExitCode::SUCCESS)?);
            }
            waited?;
            let (moves, began) = (record.moves().len(), Instant::now());
            let choice = Thinker::new(*record.position(), strategy, Generator::at(seed, moves as u64)).finish();
            std::thread::sleep(Duration::from_millis(self.pause.into()).saturating_sub(began.elapsed()));
            connection.client.act(|session| session.choose(moves, choice));
        }
    }
}

fn print_end(session: &Session, as_json: bool) -> Result<(), Failure> {
    let Some(record) = session.record() else { return Ok(()) };
    let (moves, winners, is_verified) = (record.moves_text(), record.winners(), session.stage() == Stage::Over);
    if as_json {
        let resigned = record.resigned();
        let end = json!({ "moves": moves, "winners": winners, "dice_verified": is_verified, "resigned": resigned });
        return output::print(&end.to_string());
    }
    let name = |seat: Seat| record.player(seat).name_at(seat);
    let resigned: String =
        record.resigned().iter().map(|&seat| format!("{} resigned.\n", name(seat).english())).collect();
    let verdict =
        if is_verified && record.game().has_dice() { say!("result-dice-verified").english() } else { String::new() };
    output::print(&format!("\n{}\nMoves: {moves}\n{resigned}{verdict}", board::draw(record.position(), &name)))
}

/// A client whose caller can block until the session meets a condition.
struct BlockingClient {
    client: Client,
    changes: Receiver<()>,
    has_answered: bool,
}

impl BlockingClient {
    fn open(membership: Membership) -> Self {
        let (changed, changes) = mpsc::sync_channel(1);
        Self {
            client: Client::start(membership, move |_| changed.try_send(()).unwrap_or_default()),
            changes,
            has_answered: false,
        }
    }

    fn wait_for(&self, holds: impl Fn(&Session) -> bool) -> Result<(), String> {
        let began = Instant::now();
        loop {
            for news in self.client.take_events() {
                let SessionEvent::Refused(why) = news else { continue };
                return Err(format!("the server refused: {}", why.english()));
            }
            let session = self.client.session();
            let server = session.membership().link().server;
            match (session.why_stopped().map(Message::english), session.trouble().map(Message::english)) {
                (Some(why), _) => return Err(format!("{server}: {why}")),
                _ if holds(&session) => return Ok(()),
                (_, Some(why))
                    if !self.has_answered && session.record().is_none() && began.elapsed() > ANSWER_TIMEOUT =>
                {
                    return Err(format!("cannot reach {server}: {why}"));
                }
                _ => drop(session),
            }
            self.changes.recv_timeout(LOOK_AGAIN).ok();
        }
    }
}
