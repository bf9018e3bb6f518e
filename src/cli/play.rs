//! `play` and the launcher: from options to what the window opens.

use std::path::PathBuf;

use super::Failure;
use super::options::{self, GameOptions, number};
use crate::launch::{Launch, Opening};
use pips_core::ai;
use pips_core::rules::{Player, Record, Variant, fresh_seed};
use pips_store::Speed;

/// A window's side ranges from the smallest that fits a game to the largest texture that most GPUs allow.
const SIDES: std::ops::RangeInclusive<u32> = 200..=8192;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Window options")]
pub(super) struct WindowOptions {
    /// The pack of art and sound to play with
    #[arg(long, value_name = "NAME_OR_PATH")]
    pack: Option<String>,
    /// The language to play in, such as de or pt-BR [default: the one chosen, or the system's]
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// The window's size, such as 1280x720
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(u32, u32)>,
    /// Play without sound
    #[arg(long)]
    mute: bool,
    /// How fast moves are shown
    #[arg(long, value_name = "normal|fast|instant", value_parser = speed)]
    speed: Option<Speed>,
    /// Decides the dice, the deal and the computer's random choices [default: a fresh one]
    #[arg(long, value_name = "N", value_parser = number::<u64>)]
    seed: Option<u64>,
}

#[derive(clap::Args)]
pub(super) struct Play {
    #[arg(value_parser = options::game, help = options::game_names())]
    game: Variant,
    /// Who sits in each seat: human, human:NAME, or a strategy as for `simulate`
    #[arg(long, value_name = "P,P")]
    players: Option<String>,
    #[command(flatten)]
    window: WindowOptions,
    #[command(flatten)]
    options: GameOptions,
}

#[derive(clap::Args)]
pub(super) struct Study {
    /// awarchi, kalah or oware; an OGN or PGN file; or a link, a position or moves [default: the list of your studies]
    #[arg(value_name = "GAME|FILE|TEXT")]
    source: Option<PathBuf>,
    #[command(flatten)]
    window: WindowOptions,
}

impl Study {
    pub(super) fn into_launch(self, earlier: WindowOptions, data_dir: Option<PathBuf>) -> Result<Launch, Failure> {
        let text = match self.source.as_ref().map(|source| (source, source.to_string_lossy())) {
            None => String::new(),
            Some((_, name)) if Variant::named(&name).is_some() => format!("study={name}"),
            Some((file, name)) if file.exists() || name.ends_with(".ogn") || name.ends_with(".pgn") => {
                super::read_text(file)?
            }
            Some((_, text)) => text.into(),
        };
        Ok(Launch { opening: Opening::Study(text), ..self.window.or(earlier).into_launch(data_dir) })
    }
}

impl WindowOptions {
    pub(super) fn into_launch(self, data_dir: Option<PathBuf>) -> Launch {
        let Self { pack, language, size, mute, speed, seed } = self;
        Launch { opening: Opening::Launcher, pack, language, data_dir, size, mute, speed, seed }
    }

    pub(super) fn seed(&self) -> Option<u64> {
        self.seed
    }

    pub(super) fn or(self, other: Self) -> Self {
        Self {
            pack: self.pack.or(other.pack),
            language: self.language.or(other.language),
            size: self.size.or(other.size),
            mute: self.mute || other.mute,
            speed: self.speed.or(other.speed),
            seed: self.seed.or(other.seed),
        }
    }
}

impl Play {
    /// `earlier` holds the options typed before `play`.
    pub(super) fn into_launch(self, earlier: WindowOptions, data_dir: Option<PathBuf>) -> Result<Launch, Failure> {
        let Self { game, players, window, options } = self;
        let mut launch = window.or(earlier).into_launch(data_dir);
        launch.opening = if players.is_none() && options.is_empty() {
            Opening::Game(game)
        } else {
            let seed = launch.seed.unwrap_or_else(fresh_seed);
            Opening::Table(Box::new(new_game(game, players.as_deref(), &options, seed)?))
        };
        Ok(launch)
    }
}

pub(super) fn new_game(
    variant: Variant,
    players: Option<&str>,
    options: &GameOptions,
    seed: u64,
) -> Result<Record, Failure> {
    let game = variant.game();
    let (typed, usual) = (options.is_typed(), game.opponents().usual);
    let players = match players {
        Some(list) => options::players(game, list)?,
        None => [vec![Player::human(""); options.seats() - 1], vec![Player::Computer(usual)]].concat(),
    };
    let rung = |strategy: &_| game.opponents().ladder.iter().position(|rung| rung == strategy);
    let (mut setup, strongest) =
        (options.setup(variant)?, players.iter().filter_map(Player::strategy).max_by_key(rung));
    ai::deal(game, &mut setup, strongest.unwrap_or(usual), seed);
    let mut record = options.record(game, setup, players, seed)?;
    record.counts &= !typed;
    Ok(record)
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let (width, height) = text.split_once(['x', 'X']).ok_or("a size is written like 1280x720")?;
    let (width, height) = (number(width)?, number(height)?);
    if SIDES.contains(&width) && SIDES.contains(&height) {
        return Ok((width, height));
    }
    Err(format!("a side is {} to {} pixels", SIDES.start(), SIDES.end()))
}

fn speed(text: &str) -> Result<Speed, &'static str> {
    Speed::named(text).ok_or("choose normal, fast or instant")
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::cli::{Arguments, Command};
    use pips_core::rules::{Dicegame, Game, Position};

    fn launch(line: &str) -> Launch {
        let arguments = Arguments::try_parse_from(["pips-and-pebbles"].into_iter().chain(line.split(' '))).unwrap();
        let Some(Command::Play(play)) = arguments.command else { panic!("{line} is not `play`") };
        play.into_launch(arguments.window, arguments.data_dir).unwrap()
    }

    fn table(line: &str) -> Record {
        let Opening::Table(record) = launch(line).opening else { panic!("{line} opens no table") };
        *record
    }

    #[test]
    fn window_options_go_on_either_side_of_play_and_still_resume_the_save() {
        let launch = launch("--mute --pack pocket play Skunk --size 390x844 --speed instant --seed 4 --data-dir here");
        assert!(matches!(launch.opening, Opening::Game(game) if game == Game::Skunk.into()) && launch.mute);
        assert_eq!((launch.size, launch.speed, launch.seed), (Some((390, 844)), Some(Speed::Instant), Some(4)));
        assert_eq!((launch.pack, launch.data_dir), (Some("pocket".into()), Some("here".into())));
    }

    #[test]
    fn the_players_set_the_size_of_a_dicegame() {
        let record = table("play dicegame --players human:Zoë,human,expert --seed 9");
        assert_eq!(record.players(), [Player::human("Zoë"), Player::human(""), Player::Computer(Dicegame::EXPERT)]);
        assert_eq!(record.seed, 9);
    }

    #[test]
    fn game_options_alone_seat_the_usual_opponent_last() {
        let (person, classic) = (Player::human(""), Player::Computer(Dicegame::CLASSIC));
        assert_eq!(table("play dicegame --scores 1,2,3").players(), [person.clone(), person, classic]);
    }

    #[test]
    fn only_a_persons_game_from_the_start_counts() {
        for line in ["skunk --target 100", "euclid --players human,easy", "awarchi --rules kalah --beans 3"] {
            assert!(table(&format!("play {line}")).counts, "{line}");
        }
        for line in ["skunk --scores 90,0", "skunk --moves 6-6", "euclid --piles 9,2", "skunk --players easy,easy"] {
            assert!(!table(&format!("play {line}")).counts, "{line}");
        }
    }

    #[test]
    fn kalah_resumes_its_own_save_unless_it_is_given_options() {
        assert!(matches!(launch("play KALAH").opening, Opening::Game(game) if game.name() == "kalah"));
        let record = table("play kalah --beans 4");
        assert_eq!((record.start(), record.counts), (table("play awarchi --rules kalah").start(), true));
    }

    #[test]
    fn euclid_is_dealt_by_the_seed_and_the_opponent() {
        let Position::Euclid(game) = *table("play euclid --players human,perfect --seed 3").start() else { panic!() };
        assert_eq!(game.piles(), ai::euclid::deal(pips_core::rules::Euclid::PERFECT, 3));
    }
}
