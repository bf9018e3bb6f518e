//! The rules of the four games: positions, legal choices, and what a move does.
//!
//! Rules hold no random generator. A roll's faces are part of the move.

mod awarchi;
mod dice;
mod dicegame;
mod euclid;
mod moves;
mod player;
mod position;
mod record;
mod seat;
mod skunk;

pub use awarchi::{Awarchi, Hole, HouseRules, Pit};
pub use dice::Roll;
pub use dicegame::Dicegame;
pub use euclid::Euclid;
pub use moves::{Choice, Happening, Move};
pub use position::{Game, Position};
pub use seat::Seat;
pub use skunk::Skunk;

pub(crate) use dice::scramble;
pub(crate) use player::{Player, Strategy};
pub(crate) use record::{Record, Step, fresh_seed};

/// The highest score or pot that a typed position may hold.
const MAX_TYPED_POINTS: u32 = 99_999;

/// Why a position or a move was refused, in words for a player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RuleError(String);

impl RuleError {
    pub(crate) fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }

    fn game_over() -> Self {
        Self::new("the game is already over")
    }

    fn foreign(played: Move, game: Game) -> Self {
        Self(format!("{played} is not a move of {}", game.title()))
    }
}

fn require(holds: bool, reason: impl FnOnce() -> String) -> Result<(), RuleError> {
    if holds { Ok(()) } else { Err(RuleError(reason())) }
}

fn require_points(points: impl IntoIterator<Item = u32>) -> Result<(), RuleError> {
    points.into_iter().try_for_each(|points| {
        require(points <= MAX_TYPED_POINTS, || format!("a score or pot is {MAX_TYPED_POINTS} at most, not {points}"))
    })
}

/// What every game's position can do.
pub trait Rules: Copy {
    /// How many play.
    fn seats(&self) -> usize;

    /// The seat to move, or `None` once the game is over.
    fn turn(&self) -> Option<Seat>;

    /// `None` until the game is over, then the seats that won: several for a draw.
    fn winners(&self) -> Option<Vec<Seat>>;

    /// A seat's banked points or beans. Euclid keeps no score, and gives 0.
    fn score(&self, seat: Seat) -> u32;

    /// What the mover may choose. Empty once the game is over.
    fn choices(&self) -> Vec<Choice>;

    /// Plays a move, and tells `tell` each thing that happens, in order.
    ///
    /// # Errors
    /// An illegal move is refused, and leaves the position as it was.
    fn play(&mut self, played: Move, tell: impl FnMut(Happening)) -> Result<(), RuleError>;
}

fn highest_scorers(position: &impl Rules) -> Vec<Seat> {
    let seats = || Seat::all(position.seats());
    let best = seats().map(|seat| position.score(seat)).max();
    seats().filter(|&seat| Some(position.score(seat)) == best).collect()
}
