//! The command line.

mod analyze;
#[cfg(feature = "packs")]
mod backup;
mod board;
mod distant;
mod distant_computer;
#[cfg(feature = "packs")]
mod language;
mod moves;
mod options;
mod output;
#[cfg(feature = "packs")]
mod pack;
mod play;
mod puzzle;
mod review;
mod review_file;
mod serve;
mod setup_options;
mod simulate;
mod state;
mod uci;
#[cfg(windows)]
mod windows;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

use crate::launch::OpenWindow;
use pips_core::ai::{FreeMemory, MEGABYTE, ShortOfMemory, tables};
use pips_core::rules::RuleError;
use pips_words::Message;

#[cfg(feature = "window")]
pub(crate) use output::report_error;

/// The memory that any command needs: enough for the longest list of moves and the tables of the solved games.
const LEAST_MEMORY: u64 = 12 * MEGABYTE;

/// Why a command failed, as a message for the user.
#[derive(Debug)]
pub(crate) struct Failure(String);

macro_rules! failures {
    ($($Cause:ty),*) => {$(
        impl From<$Cause> for Failure {
            fn from(cause: $Cause) -> Self {
                Self(cause.to_string())
            }
        }
    )*};
}
failures!(&str, String, std::io::Error, serde_json::Error, clap::Error, ShortOfMemory);

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self(message.english())
    }
}

impl From<RuleError> for Failure {
    fn from(RuleError { reason, option }: RuleError) -> Self {
        Self(option.map(|name| format!("--{name} ")).unwrap_or_default() + &reason.english())
    }
}

/// Small games from the home-computer years. With no command, opens the launcher.
#[derive(Parser)]
#[command(name = "pips-and-pebbles", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Where saves, records, settings and installed packs are kept
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[command(flatten)]
    window: play::WindowOptions,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Open one game: its save, its menus or, if options are given, a new game
    Play(play::Play),
    /// Show what each choice in a position is worth
    Analyze(analyze::Analyze),
    /// Play many games between computer strategies
    Simulate(simulate::Simulate),
    /// Grade each choice of a game, and tell luck from skill
    Review(review::ReviewCommand),
    /// Open the study board for Awarchi, Kalah or Oware
    Study(play::Study),
    /// Run Oware's engine for another program, which speaks UCI on standard input and output
    Uci,
    /// Show a daily puzzle
    Puzzle(puzzle::PuzzleCommand),
    /// Run a server for distant games
    Serve(serve::Serve),
    /// Start a distant game, and print its link
    Invite(distant::Invite),
    /// Take a seat in a distant game, watch it, or take in a friend's turn
    Join(distant::Join),
    /// List, start or check packs of art and sound
    #[cfg(feature = "packs")]
    #[command(subcommand)]
    Pack(pack::PackCommand),
    /// List, start or check the game's languages
    #[cfg(feature = "packs")]
    #[command(subcommand)]
    Language(language::LanguageCommand),
    /// Write your settings, games and packs to one new .zip
    #[cfg(feature = "packs")]
    Export {
        file: PathBuf,
        /// Include your seats in distant games: whoever has the file can then play in them
        #[arg(long)]
        with_seats: bool,
    },
    /// Add what an export holds, from any device, to your data here
    #[cfg(feature = "packs")]
    Import { file: PathBuf },
    /// Regenerate the tables that the program embeds
    #[command(hide = true)]
    Tables {
        dir: PathBuf,
        /// Such as kalah-book or awarchi-guide [default: those of the dice games]
        names: Vec<String>,
        #[command(flatten)]
        threads: Threads,
    },
}

#[derive(clap::Args)]
struct Threads {
    /// How many threads to work on, if there is memory for them [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Threads {
    fn count(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(cores, usize::from)
    }
}

pub(crate) fn run(open: OpenWindow) -> ExitCode {
    #[cfg(windows)]
    windows::prepare_to_report();
    dispatch(Arguments::parse(), open).unwrap_or_else(|failure| {
        output::report_error(failure.0);
        ExitCode::from(2)
    })
}

/// Parses a command line into what the window would open, for the test driver.
#[cfg(feature = "window")]
pub(crate) fn parse_launch(words: impl Iterator<Item = std::ffi::OsString>) -> Result<crate::launch::Launch, Failure> {
    let Arguments { command, data_dir, window } = Arguments::try_parse_from(["game".into()].into_iter().chain(words))?;
    match command {
        None => Ok(window.into_launch(data_dir)),
        Some(Command::Play(play)) => play.into_launch(window, data_dir),
        Some(Command::Study(study)) => study.into_launch(window, data_dir),
        Some(_) => Err("this command opens no window".into()),
    }
}

fn dispatch(Arguments { command, data_dir, window }: Arguments, open: OpenWindow) -> Result<ExitCode, Failure> {
    FreeMemory::now().require(LEAST_MEMORY)?;
    let data_folder = || data_dir.clone().map_or_else(pips_store::default_folder, Ok);
    match command {
        None => open(window.into_launch(data_dir))?,
        Some(Command::Play(play)) => open(play.into_launch(window, data_dir)?)?,
        Some(Command::Study(study)) => open(study.into_launch(window, data_dir)?)?,
        Some(Command::Invite(invite)) => return invite.run(distant::Context { window, data_dir, open }),
        Some(Command::Join(join)) => return join.run(distant::Context { window, data_dir, open }),
        Some(_) if window != play::WindowOptions::default() => {
            return Err("options before the command are the window's; put this command's own after its name".into());
        }
        Some(Command::Analyze(analyze)) => output::print(&analyze.run()?)?,
        Some(Command::Simulate(simulate)) => output::print(&simulate.run()?)?,
        Some(Command::Review(review)) => output::print(&review.run()?)?,
        Some(Command::Uci) => uci::run(data_folder().ok())?,
        Some(Command::Serve(serve)) => serve.run(&data_folder()?)?,
        Some(Command::Puzzle(puzzle)) => output::print(&puzzle.run()?)?,
        #[cfg(feature = "packs")]
        Some(Command::Pack(command)) => return pack::run(command, &data_folder()?),
        #[cfg(feature = "packs")]
        Some(Command::Language(command)) => return language::run(command, &data_folder()?),
        #[cfg(feature = "packs")]
        Some(Command::Export { file, with_seats }) => {
            output::print(&backup::export(&file, &data_folder()?, with_seats)?)?
        }
        #[cfg(feature = "packs")]
        Some(Command::Import { file }) => output::print(&backup::import(&file, &data_folder()?)?)?,
        Some(Command::Tables { dir, names, threads }) => write_tables(&dir, names, threads.count())?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Fails unless there is enough free memory to analyse the game, plus `more` bytes.
fn require_memory_to_analyse(game: pips_core::rules::Game, more: u64) -> Result<(), Failure> {
    /// Room for two transposition tables, since a review creates each search before it drops the previous one.
    const SEARCH_MEMORY: u64 = 36 * MEGABYTE;
    Ok(FreeMemory::now().require(more + if game.traits().is_searched { SEARCH_MEMORY } else { LEAST_MEMORY / 2 })?)
}

/// Reads a file of moves or games, if there is memory to decode it.
fn read_text(path: &Path) -> Result<String, Failure> {
    const COPIES: u64 = 6;
    let size = path.metadata().map_or(0, |file| file.len()).min(pips_store::MAX_TEXT_BYTES as u64);
    FreeMemory::now().require(COPIES * size)?;
    Ok(pips_store::read_text(path)?)
}

fn write_tables(dir: &Path, names: Vec<String>, threads: usize) -> Result<(), Failure> {
    std::fs::create_dir_all(dir).map_err(|error| format!("cannot create {}: {error}", dir.display()))?;
    for name in if names.is_empty() { tables::dice_tables() } else { names } {
        let bytes =
            tables::make_table(&name, threads).ok_or_else(|| format!("there is no table called {name:?}"))??;
        let path = dir.join(name + ".bin");
        std::fs::write(&path, &bytes).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        output::print(&format!("Wrote {}, {} bytes", path.display(), bytes.len()))?;
    }
    Ok(())
}
