//! The options that describe a game, and the record that they stand for.

use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;

use super::Failure;
use crate::rules::{Awarchi, Dicegame, Euclid, Game, HouseRules, Player, Position, Record, Seat, Skunk};

/// One argument with commas. The alias stops clap from reading it as a repeated option.
type List<T> = Vec<T>;

pub(super) const GAME_HELP: &str = "skunk, euclid, dicegame or awarchi";

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Game options", allow_negative_numbers = true)]
pub(super) struct GameOptions {
    /// Moves played on from the position, such as "3-4 pass" or "3 6"
    #[arg(long, allow_hyphen_values = true)]
    moves: Option<String>,
    /// The seat to move [default: 1]
    #[arg(long, value_name = "SEAT", value_parser = number::<usize>)]
    turn: Option<usize>,
    /// Each seat's banked points; in Awarchi, the homes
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
    #[arg(long, ignore_case = true)]
    rules: Option<RuleBook>,
    /// Awarchi: beans a hole at the start, 1 to 6 [default: 4]
    #[arg(long, value_name = "N", value_parser = number::<u8>)]
    beans: Option<u8>,
    /// Awarchi: twelve counts, player 1's holes then player 2's, each in sowing order
    #[arg(long, value_name = "N,...", value_parser = numbers::<u8>, allow_hyphen_values = true)]
    board: Option<List<u8>>,
    #[command(flatten)]
    house: HouseOptions,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum RuleBook {
    Awarchi,
    Kalah,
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
        let lists = [self.moves.is_some(), self.scores.is_some(), self.piles.is_some(), self.board.is_some()];
        let numbers = [self.turn.is_some(), self.pot.is_some(), self.round.is_some(), self.point.is_some()];
        lists.contains(&true) || numbers.contains(&true)
    }

    /// Gives Euclid these piles, unless some were typed.
    pub(super) fn deal(&mut self, piles: [u16; 2]) {
        self.piles.get_or_insert_with(|| piles.into());
    }

    /// The seats that the scores name, or the usual two.
    pub(super) fn seats(&self) -> usize {
        self.scores.as_ref().map_or(2, Vec::len)
    }

    /// The position, and the moves played on from it.
    pub(super) fn record(&self, game: Game, players: Vec<Player>, seed: u64) -> Result<Record, Failure> {
        self.refuse_foreign(game)?;
        let mut record = Record::new(self.start(game, players.len())?, players, seed)?;
        record.play_text(self.moves.as_deref().unwrap_or_default())?;
        Ok(record)
    }

    /// The game as played by people with no names.
    pub(super) fn typed_record(&self, game: Game) -> Result<Record, Failure> {
        self.record(game, vec![Player::human(""); self.seats()], 0)
    }

    fn refuse_foreign(&self, game: Game) -> Result<(), Failure> {
        let (skunk, dicegame, awarchi) = (game == Game::Skunk, game == Game::Dicegame, game == Game::Awarchi);
        let options = [
            ("scores", self.scores.is_some(), game != Game::Euclid),
            ("pot", self.pot.is_some(), skunk || dicegame),
            ("target", self.target.is_some(), skunk),
            ("round", self.round.is_some(), dicegame),
            ("point", self.point.is_some(), dicegame),
            ("piles", self.piles.is_some(), game == Game::Euclid),
            ("rules", self.rules.is_some(), awarchi),
            ("beans", self.beans.is_some(), awarchi),
            ("board", self.board.is_some(), awarchi),
            ("empty-capture", self.house.empty_capture.is_some(), awarchi),
            ("sow-far-home", self.house.sow_far_home.is_some(), awarchi),
            ("two-move-limit", self.house.two_move_limit.is_some(), awarchi),
            ("far-capture", self.house.far_capture.is_some(), awarchi),
            ("count-leftovers", self.house.count_leftovers.is_some(), awarchi),
        ];
        match options.into_iter().find(|&(_, given, belongs)| given && !belongs) {
            Some((name, ..)) => Err(format!("--{name} is not an option of {}", game.title()).into()),
            None => Ok(()),
        }
    }

    fn start(&self, game: Game, seats: usize) -> Result<Position, Failure> {
        let turn = Seat::try_from(self.turn.unwrap_or(1)).map_err(|why| format!("--turn: {why}"))?;
        let scores = || exactly::<_, 2>("scores", &self.scores).map(Option::unwrap_or_default);
        Ok(match game {
            Game::Skunk => {
                Position::Skunk(Skunk::at(self.target.unwrap_or(200), scores()?, self.pot.unwrap_or(0), turn)?)
            }
            Game::Dicegame => {
                let scores = self.scores.clone().unwrap_or_else(|| vec![0; seats]);
                let pot = self.pot.or(self.point.map(u32::from)).unwrap_or(0);
                Position::Dicegame(Dicegame::at(self.round.unwrap_or(1), &scores, turn, self.point, pot)?)
            }
            Game::Euclid => {
                let piles = exactly("piles", &self.piles)?.ok_or("Euclid needs its piles, such as --piles 34,21")?;
                Position::Euclid(Euclid::new(piles, turn)?)
            }
            Game::Awarchi => Position::Awarchi(self.mancala(scores()?, turn)?),
        })
    }

    fn mancala(&self, [first, second]: [u32; 2], turn: Seat) -> Result<Awarchi, Failure> {
        let rules = self.house.amend(match self.rules {
            Some(RuleBook::Kalah) => HouseRules::KALAH,
            Some(RuleBook::Awarchi) | None => HouseRules::AWARCHI,
        });
        let fresh = Awarchi::new(rules, self.beans.unwrap_or(4))?;
        let board = exactly("board", &self.board)?.unwrap_or(fresh.board());
        let home = |beans| {
            u8::try_from(beans).map_err(|_| format!("a game has {} beans at most, not {beans}", Awarchi::MAX_BEANS))
        };
        Ok(Awarchi::at(rules, board, [home(first)?, home(second)?], turn)?)
    }
}

impl HouseOptions {
    fn amend(&self, book: HouseRules) -> HouseRules {
        HouseRules {
            sow_far_home: self.sow_far_home.unwrap_or(book.sow_far_home),
            two_move_limit: self.two_move_limit.unwrap_or(book.two_move_limit),
            far_capture: self.far_capture.unwrap_or(book.far_capture),
            empty_capture: self.empty_capture.unwrap_or(book.empty_capture),
            count_leftovers: self.count_leftovers.unwrap_or(book.count_leftovers),
        }
    }
}

pub(super) fn game(name: &str) -> Result<Game, String> {
    Game::named(name).ok_or_else(|| format!("choose {GAME_HELP}"))
}

pub(super) fn players(game: Game, list: &str) -> Result<Vec<Player>, Failure> {
    Ok(list.split(',').map(|player| Player::parse(game, player)).collect::<Result<_, _>>()?)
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
    text.split(',').map(number).collect()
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
