//! The options that describe a game, and how they are turned into a `Record`.

use std::num::{IntErrorKind, ParseIntError};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Failure;
use super::moves::Moves;
use pips_core::rules::{
    Game, HouseRuleChanges, Player, Record, RuleError, Rules, Seat, Setup, SetupOption, Variant, WrittenPosition,
};

/// One argument with commas or spaces. The alias stops clap from reading it as a repeated option.
type List<T> = Vec<T>;

pub(super) const OWN_OPTIONS: &str = "a recorded game takes no game options: it has its own position and moves";
const COMMA_IN_NAME: &str = "a comma separates players, so a name cannot hold one";

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Game options", allow_negative_numbers = true)]
pub(super) struct GameOptions {
    /// Moves played on from the position, such as "3-4 pass", "3 6" or "CE bd"
    #[arg(long, allow_hyphen_values = true)]
    moves: Option<String>,
    /// The same from a text file, of 2 MiB at most; for a mancala, also an OGN or PGN file
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    moves_file: Option<PathBuf>,
    /// Which game to read from a file of several, from 1
    #[arg(long = "game", value_name = "N", value_parser = number::<usize>)]
    game_number: Option<usize>,
    /// The seat to move [default: 1]
    #[arg(long, value_name = "SEAT", value_parser = number::<usize>)]
    turn: Option<usize>,
    /// Each seat's banked points; in a mancala, the homes
    #[arg(long, value_name = "N,N", value_parser = numbers::<u32>, allow_hyphen_values = true)]
    scores: Option<List<u32>>,
    /// Skunk and Dicegame: the mover's unbanked points
    #[arg(long, value_name = "N", value_parser = number::<u32>)]
    pot: Option<u32>,
    /// Skunk: the destination, 100, 200 or 300 [default: 200]
    #[arg(long, value_name = "N", value_parser = number::<u32>)]
    target: Option<u32>,
    /// Dicegame: the round, 1 to 10
    #[arg(long, value_name = "N", value_parser = number::<u8>)]
    round: Option<u8>,
    /// Dicegame: the sum of the mover's first roll
    #[arg(long, value_name = "N", value_parser = number::<u8>)]
    point: Option<u8>,
    /// Euclid: the two piles, 999 stones each at most
    #[arg(long, value_name = "N,N", value_parser = numbers::<u16>, allow_hyphen_values = true)]
    piles: Option<List<u16>>,
    /// Awarchi: the rules that the house rules start from [default: awarchi]
    #[arg(long, ignore_case = true, value_parser = rule_books())]
    rules: Option<Variant>,
    /// Awarchi: beans a hole at the start, 1 to 6 [default: 4]
    #[arg(long, value_name = "N", value_parser = number::<u8>)]
    beans: Option<u8>,
    /// A mancala: twelve counts, player 1's holes then player 2's, each in sowing order; or a whole position, such as
    /// 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S
    #[arg(long, value_name = "N,...", value_parser = board, allow_hyphen_values = true)]
    board: Option<Board>,
    #[command(flatten)]
    house: HouseOptions,
}

#[derive(Clone, PartialEq)]
enum Board {
    Holes(List<u8>),
    /// A whole position: the holes, the homes and the turn.
    Whole(WrittenPosition),
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Awarchi's house rules (--RULE turns one on, --RULE=no turns it off)")]
struct HouseOptions {
    /// A last bean opposite an empty hole goes home alone
    #[arg(long, value_parser = switch, num_args = 0..=1, require_equals = true, default_missing_value = "yes")]
    #[arg(value_name = "yes|no")]
    empty_capture: Option<bool>,
    /// The opponent's home is sown like any hole
    #[arg(long, value_parser = switch, num_args = 0..=1, require_equals = true, default_missing_value = "yes")]
    #[arg(value_name = "yes|no")]
    sow_far_home: Option<bool>,
    /// A turn has two moves at most
    #[arg(long, value_parser = switch, num_args = 0..=1, require_equals = true, default_missing_value = "yes")]
    #[arg(value_name = "yes|no")]
    two_move_limit: Option<bool>,
    /// The last bean captures in the opponent's row too
    #[arg(long, value_parser = switch, num_args = 0..=1, require_equals = true, default_missing_value = "yes")]
    #[arg(value_name = "yes|no")]
    far_capture: Option<bool>,
    /// Beans left in a row at the end go to that row's owner
    #[arg(long, value_parser = switch, num_args = 0..=1, require_equals = true, default_missing_value = "yes")]
    #[arg(value_name = "yes|no")]
    count_leftovers: Option<bool>,
}

impl GameOptions {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether a position or moves were typed, as opposed to rules alone.
    pub(super) fn is_typed(&self) -> bool {
        let moves = [self.moves.is_some(), self.moves_file.is_some()];
        let lists = [self.scores.is_some(), self.piles.is_some(), self.board.is_some()];
        let numbers = [self.turn.is_some(), self.pot.is_some(), self.round.is_some(), self.point.is_some()];
        moves.contains(&true) || lists.contains(&true) || numbers.contains(&true)
    }

    /// The number of seats: one for each value of `--scores`, or else two.
    pub(super) fn seats(&self) -> usize {
        self.scores.as_ref().map_or(2, Vec::len)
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

    fn record_of_people(&self, variant: Variant, moves: &Moves) -> Result<Record, Failure> {
        let people = vec![Player::human(""); self.seats()];
        Ok(moves.name_players(self.record_with(moves, variant.game(), self.setup(variant)?, people, 0)?))
    }

    fn moves(&self, game: Game) -> Result<Moves, Failure> {
        let text = match &self.moves_file {
            Some(path) => pips_store::read_text(path)?,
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
        let HouseOptions { sow_far_home, two_move_limit, far_capture, empty_capture, count_leftovers } = self.house;
        let setup = Setup {
            seats: None,
            turn: self.turn.map(Seat::try_from).transpose().map_err(|why| format!("--turn: {why}"))?,
            scores: self.scores.clone(),
            pot: self.pot,
            target: self.target,
            round: self.round,
            point: self.point,
            piles: exactly("piles", &self.piles)?,
            variant: self.rules.or(Some(variant)),
            house_rules: HouseRuleChanges { sow_far_home, two_move_limit, far_capture, empty_capture, count_leftovers },
            beans: self.beans,
            board: None,
        };
        match &self.board {
            None => Ok(setup),
            Some(Board::Holes(holes)) => Ok(Setup { board: exactly("board", &Some(holes.clone()))?, ..setup }),
            Some(Board::Whole(_)) if self.scores.is_some() || self.turn.is_some() => {
                Err("this --board gives the homes and the turn too: leave out --scores and --turn".into())
            }
            Some(Board::Whole(position)) => Ok(position.laid_over(setup)),
        }
    }

    fn refuse_foreign(&self, variant: Variant) -> Result<(), Failure> {
        let options = [
            ("scores", self.scores.is_some(), SetupOption::Scores),
            ("pot", self.pot.is_some(), SetupOption::Pot),
            ("target", self.target.is_some(), SetupOption::Target),
            ("round", self.round.is_some(), SetupOption::Round),
            ("point", self.point.is_some(), SetupOption::Point),
            ("piles", self.piles.is_some(), SetupOption::Piles),
            ("rules", self.rules.is_some(), SetupOption::Variant),
            ("beans", self.beans.is_some(), SetupOption::Beans),
            ("board", self.board.is_some(), SetupOption::Board),
            ("empty-capture", self.house.empty_capture.is_some(), SetupOption::HouseRules),
            ("sow-far-home", self.house.sow_far_home.is_some(), SetupOption::HouseRules),
            ("two-move-limit", self.house.two_move_limit.is_some(), SetupOption::HouseRules),
            ("far-capture", self.house.far_capture.is_some(), SetupOption::HouseRules),
            ("count-leftovers", self.house.count_leftovers.is_some(), SetupOption::HouseRules),
        ];
        let own = variant.game().traits().options;
        match options.into_iter().find(|(_, given, option)| *given && !own.contains(option)) {
            Some((name, ..)) => Err(format!("--{name} is not an option of {}", variant.title()).into()),
            None => Ok(()),
        }
    }
}

/// The names of the games, and then of their variants.
pub(super) fn game_names() -> String {
    let variants = Variant::all().filter(|variant| !variant.is_plain()).map(|variant| variant.name().to_owned());
    let games = Game::ALL.map(|game| game.name().to_owned());
    format!("{} (or {})", pips_words::one_of(&games), pips_words::one_of(&Vec::from_iter(variants)))
}

pub(super) fn game(name: &str) -> Result<Variant, String> {
    Variant::named(name).ok_or_else(|| format!("choose {}", game_names()))
}

fn rule_books() -> impl TypedValueParser<Value = Variant> {
    let books = Variant::all().filter(|variant| variant.game().traits().options.contains(&SetupOption::Variant));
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

fn with_comma_note(why: RuleError, may_be_split_name: bool) -> String {
    if may_be_split_name { format!("{why} ({COMMA_IN_NAME})") } else { why.to_string() }
}

pub(super) fn number<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<T, String> {
    let text = text.trim();
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => format!("{text} is far too large"),
        IntErrorKind::Empty => "a number is missing".into(),
        _ => format!("{text:?} is not a whole number of 0 or more"),
    })
}

fn numbers<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<List<T>, String> {
    let between_commas = text.split(',').map(str::trim);
    // Keep an empty item between commas, so that it is reported as a missing number.
    between_commas
        .flat_map(|place| place.split_whitespace().chain(place.is_empty().then_some("")))
        .map(number)
        .collect()
}

fn board(text: &str) -> Result<Board, String> {
    let is_whole = text.contains(['/', 'S', 's', 'N', 'n']) || text.matches('-').count() >= 11;
    match is_whole {
        true => text.parse().map(Board::Whole).map_err(|why: RuleError| why.to_string()),
        false => numbers(text).map(Board::Holes),
    }
}

fn switch(text: &str) -> Result<bool, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "yes" | "on" | "true" => Ok(true),
        "no" | "off" | "false" => Ok(false),
        _ => Err("choose yes or no"),
    }
}

fn exactly<T: Copy, const N: usize>(option: &str, list: &Option<List<T>>) -> Result<Option<[T; N]>, String> {
    let fit = |list: &[T]| list.try_into().map_err(|_| format!("--{option} takes {N} numbers, not {}", list.len()));
    list.as_deref().map(fit).transpose()
}
