//! The options that describe a game, and how they are turned into a `Record`.

use std::num::{IntErrorKind, ParseIntError};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Failure;
use super::moves::Moves;
use super::setup_options::{SetupOptions, Typed};
use pips_core::rules::{Game, GameList, Player, Record, RuleError, Rules, SCORES, Seat, Setup, Study, Variant};

pub(super) const OWN_OPTIONS: &str = "a recorded game takes no game options: it has its own position and moves";
const COMMA_IN_NAME: &str = "a comma separates players, so a name cannot hold one";

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Game options", allow_negative_numbers = true)]
pub(super) struct GameOptions {
    /// Moves played on from the position, such as "3-4 pass", "3 6" or "CE bd"
    #[arg(long, allow_hyphen_values = true)]
    moves: Option<String>,
    /// The same from a text file, of 16 MiB at most; for a mancala, also an OGN or PGN file
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    moves_file: Option<PathBuf>,
    /// Which game to read from a file of several, from 1
    #[arg(long = "game", value_name = "N", value_parser = number::<usize>)]
    game_number: Option<usize>,
    /// The seat to move [default: 1]
    #[arg(long, value_name = "SEAT", value_parser = number::<usize>)]
    turn: Option<usize>,
    /// Awarchi: the rules that the house rules start from [default: awarchi]
    #[arg(long, ignore_case = true, value_parser = rule_books())]
    rules: Option<Variant>,
    #[command(flatten)]
    own: SetupOptions,
}

impl GameOptions {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether a position or moves were typed, as opposed to rules alone.
    pub(super) fn is_typed(&self) -> bool {
        let has_moves = self.moves.is_some() || self.moves_file.is_some();
        has_moves || self.turn.is_some() || self.own.0.iter().any(|(option, _)| !option.is_rule)
    }

    /// The number of seats: one for each value of `--scores`, or else two.
    pub(super) fn seats(&self) -> usize {
        match self.own.0.iter().find(|(option, _)| *option == SCORES) {
            Some((_, Typed::Numbers(scores))) => scores.len(),
            _ => 2,
        }
    }

    /// The record that starts from `setup` and has the given moves played.
    pub(super) fn record(&self, game: Game, setup: Setup, players: Vec<Player>, seed: u64) -> Result<Record, Failure> {
        self.record_with(&self.moves(game)?, game, setup, players, seed)
    }

    /// The record that the options describe, with a human in every seat.
    /// The players have names only if a file gives them.
    pub(super) fn typed_record(&self, variant: Variant) -> Result<Record, Failure> {
        self.record_of_people(variant, &self.moves(variant.game())?)
    }

    /// As [`Self::typed_record`], for an OGN or PGN file. The file's tags name the game, which is Oware by default.
    pub(super) fn record_in_file(&self, path: &Path, text: String) -> Result<Record, Failure> {
        if *self != (Self { game_number: self.game_number, ..Self::default() }) {
            return Err(OWN_OPTIONS.into());
        }
        let moves = Moves::read(Game::Oware, text, Some(path), self.game_number)?;
        self.record_of_people(moves.variant()?.unwrap_or(Game::Oware.into()), &moves)
    }

    /// The game with its comments and variations, if the options or the file `source` hold a written one.
    pub(super) fn study(&self, source: &Path, variant: Variant) -> Option<Study> {
        let text =
            self.moves.clone().or_else(|| super::read_text(self.moves_file.as_deref().unwrap_or(source)).ok())?;
        let game = GameList::whole(&text).ok()?.game(self.game_number.unwrap_or(1) - 1)?;
        game.study(variant).ok().map(|(study, _)| study)
    }

    fn record_of_people(&self, variant: Variant, moves: &Moves) -> Result<Record, Failure> {
        let people = vec![Player::human(""); self.seats()];
        Ok(moves.name_players(self.record_with(moves, variant.game(), self.setup(variant)?, people, 0)?))
    }

    fn moves(&self, game: Game) -> Result<Moves, Failure> {
        let text = match &self.moves_file {
            Some(path) => super::read_text(path)?,
            None => self.moves.clone().unwrap_or_default(),
        };
        Moves::read(game, text, self.moves_file.as_deref(), self.game_number)
    }

    fn record_with(
        &self,
        moves: &Moves,
        game: Game,
        setup: Setup,
        players: Vec<Player>,
        seed: u64,
    ) -> Result<Record, Failure> {
        let setup = moves.amend(game, setup, self.rules.is_some())?;
        let start = game.set_up(&Setup { seats: Some(players.len()), ..setup })?;
        let may_be_split_name = players.len() > start.seats() && players.iter().rev().skip(1).any(has_name);
        let mut record = Record::new(start, players, seed).map_err(|why| with_comma_note(why, may_be_split_name))?;
        moves.play(&mut record)?;
        Ok(record)
    }

    /// The setup that the options give for this variant, without the moves.
    pub(super) fn setup(&self, variant: Variant) -> Result<Setup, Failure> {
        self.refuse_foreign(variant)?;
        if let Some(rules) = self.rules.filter(|&rules| rules != variant && !variant.is_plain()) {
            let (name, game) = (variant.name(), variant.game().name());
            return Err(
                format!("{name} means {game} --rules {name}, so it cannot take --rules {}", rules.name()).into()
            );
        }
        let turn =
            self.turn.map(Seat::try_from).transpose().map_err(|why| format!("--turn: {}", why.reason.english()))?;
        let setup = Setup { turn, variant: self.rules.or(Some(variant)), ..Setup::default() };
        let has_turn_or_scores = turn.is_some() || self.own.0.iter().any(|(option, _)| *option == SCORES);
        self.own.0.iter().try_fold(setup, |setup, (option, typed)| match typed {
            Typed::Numbers(numbers) => Ok(setup.with(*option, numbers.iter().copied())),
            Typed::WholePosition(_) if has_turn_or_scores => {
                Err("this --board gives the homes and the turn too: leave out --scores and --turn".into())
            }
            Typed::WholePosition(position) => Ok(position.laid_over(setup)),
        })
    }

    fn refuse_foreign(&self, variant: Variant) -> Result<(), Failure> {
        let traits = variant.game().traits();
        let foreign =
            self.own.0.iter().find(|(option, _)| !traits.options.contains(option)).map(|(option, _)| option.name);
        match foreign.or((self.rules.is_some() && traits.variants.is_empty()).then_some("rules")) {
            Some(name) => Err(format!("--{name} is not an option of {}", variant.title().english()).into()),
            None => Ok(()),
        }
    }
}

/// The names of the games, and then of their variants.
pub(super) fn game_names() -> String {
    names_of(&Game::ALL)
}

pub(super) fn names_of(games: &[Game]) -> String {
    let variants: Vec<&str> = Variant::all().filter(|variant| !variant.is_plain()).map(Variant::name).collect();
    let [games, variants] =
        [games.iter().map(|game| game.name()).collect(), variants].map(|names| pips_words::one_of(&names).english());
    format!("{games} (or {variants})")
}

pub(super) fn game(name: &str) -> Result<Variant, String> {
    Variant::named(name).ok_or_else(|| format!("choose {}", game_names()))
}

/// As [`game`], for the commands that need a game that is played in turns.
pub(super) fn game_in_turns(name: &str) -> Result<Variant, String> {
    let names = names_of(&Game::in_turns());
    match Variant::named(name) {
        Some(variant) if variant.game().is_in_turns() => Ok(variant),
        Some(variant) => Err(format!("{} is for a room at one screen: choose {names}", variant.title().english())),
        None => Err(format!("choose {names}")),
    }
}

fn rule_books() -> impl TypedValueParser<Value = Variant> {
    let books = Variant::all().filter(|variant| !variant.game().traits().variants.is_empty());
    PossibleValuesParser::new(books.map(Variant::name)).try_map(|name| game(&name))
}

pub(super) fn players(game: Game, list: &str) -> Result<Vec<Player>, Failure> {
    let mut players = Vec::new();
    for typed in list.split(',') {
        let follows_name = players.last().is_some_and(has_name);
        players.push(Player::parse(game, typed).map_err(|why| with_comma_note(why, follows_name))?);
    }
    Ok(players)
}

fn has_name(player: &Player) -> bool {
    matches!(player, Player::Human(name) if !name.is_empty())
}

fn with_comma_note(why: RuleError, may_be_split_name: bool) -> Failure {
    if may_be_split_name { format!("{} ({COMMA_IN_NAME})", why.reason.english()).into() } else { why.into() }
}

pub(super) fn number<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<T, String> {
    let text = text.trim();
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => format!("{text} is far too large"),
        IntErrorKind::Empty => "a number is missing".into(),
        _ => format!("{text:?} is not a whole number of 0 or more"),
    })
}
