//! The rules of the games: positions, legal choices, and what a move does.
//!
//! The rules hold no RNG. A roll's faces are part of the move.

mod awarchi;
mod dice;
mod dicegame;
mod euclid;
mod generator;
mod moves;
mod notation;
mod oware;
mod pit_counts;
mod pits;
mod player;
mod record;
mod register;
mod seat;
mod setup;
mod skunk;
mod traits;
mod variant;

pub use awarchi::{Awarchi, HouseRules};
pub use dice::Roll;
pub use dicegame::Dicegame;
pub use euclid::Euclid;
pub use moves::{Choice, Happening, Move};
pub use oware::Oware;
pub use pits::{Hole, Pit};
pub use seat::Seat;
pub use skunk::Skunk;

pub use awarchi::HouseRuleChanges;
pub use generator::{Generator, fresh_seed, next_seed, scramble};
pub use notation::{Notation, WrittenGame, WrittenPosition};
pub use player::{Opponents, Player, RIVALS, Strategy};
pub use record::{Record, Step};
pub use setup::{Setup, SetupOption};
pub use traits::{Layout, Registered, Traits, Worth};
pub use variant::Variant;

// In the order of the launcher's cards.
register::games! {
    /// Two dice and a pot.
    Skunk skunk,
    /// Two piles of stones.
    Euclid euclid,
    /// Ten rounds of dice.
    Dicegame dicegame,
    /// A mancala, with Kalah as a variant.
    Awarchi awarchi,
    /// The mancala of tournaments.
    Oware oware,
}

/// The highest score or pot that a typed position may hold.
const MAX_TYPED_POINTS: u32 = 99_999;

/// Why a position or a move was refused, in words for a player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RuleError(String);

impl RuleError {
    pub fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }

    /// The reason as a full sentence, for the screen.
    pub fn sentence(&self) -> String {
        say!("rule-sentence", reason = pips_words::capitalised(&self.0))
    }

    fn game_over() -> Self {
        Self(say!("rule-game-over"))
    }

    fn foreign(played: Move, game: Game) -> Self {
        Self(say!("rule-foreign-move", played = played.to_string(), game = Variant::from(game).title()))
    }
}

fn require(holds: bool, reason: impl FnOnce() -> String) -> Result<(), RuleError> {
    if holds { Ok(()) } else { Err(RuleError(reason())) }
}

fn require_points(points: impl IntoIterator<Item = u32>) -> Result<(), RuleError> {
    points.into_iter().try_for_each(|points| {
        require(points <= MAX_TYPED_POINTS, || say!("rule-too-many-points", most = MAX_TYPED_POINTS, points))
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
