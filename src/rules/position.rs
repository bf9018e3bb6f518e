//! The list of games, and a position of any of them.

use super::{Awarchi, Choice, Dicegame, Euclid, Happening, Move, RuleError, Rules, Seat, Skunk};

/// One of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Game {
    /// Two dice and a pot.
    Skunk,
    /// Two piles of stones.
    Euclid,
    /// Ten rounds of dice.
    Dicegame,
    /// A mancala.
    Awarchi,
}

impl Game {
    pub(crate) const ALL: [Self; 4] = [Self::Skunk, Self::Euclid, Self::Dicegame, Self::Awarchi];

    /// The name on the command line and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Skunk => "skunk",
            Self::Euclid => "euclid",
            Self::Dicegame => "dicegame",
            Self::Awarchi => "awarchi",
        }
    }

    /// The name on screen.
    pub fn title(self) -> &'static str {
        match self {
            Self::Skunk => "Skunk",
            Self::Euclid => "Euclid",
            Self::Dicegame => "Dicegame",
            Self::Awarchi => "Awarchi",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.name().eq_ignore_ascii_case(name))
    }

    pub(crate) fn has_dice(self) -> bool {
        matches!(self, Self::Skunk | Self::Dicegame)
    }
}

/// A position of any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Position {
    /// A position of Skunk.
    Skunk(Skunk),
    /// A position of Euclid.
    Euclid(Euclid),
    /// A position of Dicegame.
    Dicegame(Dicegame),
    /// A position of Awarchi or Kalah.
    Awarchi(Awarchi),
}

macro_rules! in_any_game {
    ($position:expr, $game:ident => $body:expr) => {
        match $position {
            Position::Skunk($game) => $body,
            Position::Euclid($game) => $body,
            Position::Dicegame($game) => $body,
            Position::Awarchi($game) => $body,
        }
    };
}

impl Position {
    /// Which game this is.
    pub fn game(&self) -> Game {
        match self {
            Self::Skunk(_) => Game::Skunk,
            Self::Euclid(_) => Game::Euclid,
            Self::Dicegame(_) => Game::Dicegame,
            Self::Awarchi(_) => Game::Awarchi,
        }
    }

    /// The mover's unbanked points; 0 in a game without dice.
    pub(crate) fn pot(&self) -> u32 {
        match self {
            Self::Skunk(game) => game.pot(),
            Self::Dicegame(game) => game.pot(),
            Self::Euclid(_) | Self::Awarchi(_) => 0,
        }
    }
}

impl Rules for Position {
    fn seats(&self) -> usize {
        in_any_game!(self, game => game.seats())
    }

    fn turn(&self) -> Option<Seat> {
        in_any_game!(self, game => game.turn())
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        in_any_game!(self, game => game.winners())
    }

    fn score(&self, seat: Seat) -> u32 {
        in_any_game!(self, game => game.score(seat))
    }

    fn choices(&self) -> Vec<Choice> {
        in_any_game!(self, game => game.choices())
    }

    fn play(&mut self, played: Move, tell: impl FnMut(Happening)) -> Result<(), RuleError> {
        in_any_game!(self, game => game.play(played, tell))
    }
}
