//! The properties that each game declares. Shared code reads these instead of checking which game it has.

use super::{Notation, Opponents, RuleError, Rules, Setup, SetupOption, Strategy};

/// Nothing here has a default, so that a new game must answer every question.
#[derive(Debug)]
pub struct Traits {
    pub has_dice: bool,
    pub most_seats: usize,
    pub allows_undo: bool,
    /// Whether [`Rules::score`] means anything.
    pub keeps_score: bool,
    pub keeps_high_scores: bool,
    /// Whether valuing a position needs a search, which is slow and may only give an estimate. The other games use a
    /// precomputed table or a formula.
    pub is_searched: bool,
    pub worth: Worth,
    pub notation: Notation,
    pub opponents: Opponents,
    /// What [`Registered::set_up`] reads, besides the turn.
    pub options: &'static [SetupOption],
    /// The names of the rules that players know as games of their own.
    pub variants: &'static [&'static str],
}

/// The unit in which a game's positions are valued.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    /// The chance to win, from 0 to 1.
    Chance,
    /// 1 for a win that can be forced, or else 0.
    SureWin,
    /// The final margin between two players.
    Beans,
}

/// The visible state of a game, apart from the scores and the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Race {
        target: u32,
        pot: u32,
    },
    Rounds {
        round: u8,
        point: Option<u8>,
        pot: u32,
    },
    Piles([u16; 2]),
    /// Player 1's holes then player 2's, each in sowing order.
    Mancala([u8; 12]),
}

/// What a position type must provide for its game to be listed in [`Game`](super::Game).
pub trait Registered: Rules {
    const TRAITS: &'static Traits;

    /// The position that these options describe. With no options it is the usual start.
    fn set_up(setup: &Setup) -> Result<Self, RuleError>;

    /// The options for a game of about three minutes, as the cup plays it.
    fn short_setup() -> Setup;

    fn layout(&self) -> Layout;

    /// The game and its rules, as a heading for command-line output.
    fn heading(&self) -> String;

    /// Which of [`Traits::variants`] is being played; `None` for the game itself.
    fn variant_name(&self) -> Option<&'static str>;

    /// Whether the mover may pass, and is certain to lose by it.
    fn pass_loses(&self) -> bool;

    /// Refuses an opponent that cannot play as promised from this start, such as Perfect on a board too large to solve.
    fn admit(&self, _: Strategy) -> Result<(), RuleError> {
        Ok(())
    }

    /// This position under the rules of format 1 of saves and shared texts, if those differ from today's.
    fn under_old_rules(&self) -> Option<Self> {
        None
    }
}
