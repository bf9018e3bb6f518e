//! The rules of the games: positions, legal choices, and what a move does.
//!
//! The rules hold no RNG. A roll's faces are part of the move.

mod awarchi;
mod dice;
mod dicegame;
mod euclid;
mod generator;
pub mod mancala;
mod moves;
mod notation;
mod oware;
mod party;
mod pit_counts;
mod pits;
mod player;
mod pot;
mod record;
mod register;
mod seat;
mod setup;
mod skunk;
mod study;
mod traits;
mod variant;

use pips_words::Message;

pub use awarchi::{Awarchi, AwarchiEvent, HouseRules};
pub use dice::Roll;
pub use dicegame::{Dicegame, DicegameEvent};
pub use euclid::{Euclid, EuclidEvent, Take};
pub use generator::{Generator, fresh_seed, next_seed, scramble};
pub use mancala::MancalaEvent;
pub use moves::{Choice, GameEvent, Happening, Move};
pub use notation::{GameList, Heading, Notation, WrittenGame, WrittenPosition};
pub use oware::{Oware, OwareEvent};
pub use party::{Party, PartyEvent, PartyMove};
pub use pits::{Hole, Pit};
pub use player::{Opponents, Player, RIVALS, Strategy};
pub use pot::{DiceEvent, DiceMove, POT};
pub use record::{Ending, Record, Step};
pub use seat::Seat;
pub use setup::{OptionKind, SCORES, Setup, SetupOption};
pub use skunk::{Skunk, SkunkEvent};
pub use study::{Node, NodeId, Study, StudyEntry};
pub use traits::{Registered, Traits, Worth};
pub use variant::{USUAL_MANCALA, Variant};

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
    /// Skunk for a whole room.
    Party party,
}

/// The highest score or pot that a typed position may hold.
const MAX_TYPED_POINTS: u32 = 99_999;

/// Why a position or a move was refused, in words for a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleError {
    pub reason: Message,
    /// The name of the [`SetupOption`] that the reason is about.
    pub option: Option<&'static str>,
}

impl RuleError {
    pub fn new(reason: impl Into<Message>) -> Self {
        Self { reason: reason.into(), option: None }
    }

    /// The reason as a full sentence, for the screen.
    pub fn sentence(&self) -> Message {
        say!("rule-sentence", reason = pips_words::capitalised(&self.reason))
    }

    fn game_over() -> Self {
        Self::new(say!("rule-game-over"))
    }

    fn foreign(played: Move, game: Game) -> Self {
        Self::new(say!("rule-foreign-move", played = played.to_string(), game = Variant::from(game).title()))
    }
}

impl From<RuleError> for Message {
    fn from(error: RuleError) -> Self {
        error.reason
    }
}

fn require(holds: bool, reason: impl FnOnce() -> Message) -> Result<(), RuleError> {
    if holds { Ok(()) } else { Err(RuleError::new(reason())) }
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

    /// The seat to move, or `None` once the game is over. Where all choose at once, it is one of those who choose.
    fn turn(&self) -> Option<Seat>;

    /// The seat whose move this would be.
    fn mover(&self, _: Move) -> Option<Seat> {
        self.turn()
    }

    /// `None` until the game is over, then the seats that won: several for a draw.
    fn winners(&self) -> Option<Vec<Seat>>;

    /// A seat's banked points or beans. Euclid keeps no score, and gives 0.
    fn score(&self, seat: Seat) -> u32;

    fn scores(&self) -> Vec<u32> {
        Seat::all(self.seats()).map(|seat| self.score(seat)).collect()
    }

    /// By how much a seat is ahead, at a table of two.
    fn lead(&self, seat: Seat) -> i32 {
        self.score(seat) as i32 - self.score(seat.other()) as i32
    }

    /// What the mover may choose. Empty once the game is over.
    fn choices(&self) -> Vec<Choice>;

    /// Plays a move, and tells `tell` each thing that happens, in order.
    ///
    /// # Errors
    /// An illegal move is refused, and leaves the position as it was.
    fn play(&mut self, played: Move, tell: impl FnMut(&dyn GameEvent)) -> Result<(), RuleError>;
}

fn highest_scorers(position: &impl Rules) -> Vec<Seat> {
    let seats = || Seat::all(position.seats());
    let best = seats().map(|seat| position.score(seat)).max();
    seats().filter(|&seat| Some(position.score(seat)) == best).collect()
}
