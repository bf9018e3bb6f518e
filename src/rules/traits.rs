//! What a game says of itself. Shared code asks for these, and never which game it has.

use super::{Notation, Opponents, RuleError, Rules, Setup, SetupOption, Strategy};

/// Nothing here has a default, so that a new game must answer every question.
#[derive(Debug)]
pub(crate) struct Traits {
    pub(crate) has_dice: bool,
    pub(crate) most_seats: usize,
    pub(crate) allows_undo: bool,
    /// Whether [`Rules::score`] means anything.
    pub(crate) keeps_score: bool,
    pub(crate) keeps_high_scores: bool,
    /// Its positions take a search, which is slow and may only estimate, where others are looked up.
    pub(crate) is_searched: bool,
    pub(crate) worth: Worth,
    pub(crate) notation: Notation,
    pub(crate) opponents: Opponents,
    /// What [`Registered::set_up`] reads, besides the turn.
    pub(crate) options: &'static [SetupOption],
    /// The names of the rules that players know as games of their own.
    pub(crate) variants: &'static [&'static str],
}

/// What a game's positions are valued in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Worth {
    /// The chance to win, from 0 to 1.
    Chance,
    /// 1 for a win that can be forced, or else 0.
    SureWin,
    /// The final margin between two players.
    Beans,
}

/// What lies on the table, apart from the scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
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

/// A position whose game is in the list of games.
pub(crate) trait Registered: Rules {
    const TRAITS: &'static Traits;

    /// The position that these options describe. Without any, the usual start.
    fn set_up(setup: &Setup) -> Result<Self, RuleError>;

    /// The options for a game of about three minutes, as the cup plays it.
    fn short_setup() -> Setup;

    fn layout(&self) -> Layout;

    /// The game and its rules, as the command line heads a table.
    fn heading(&self) -> String;

    /// Which of [`Traits::variants`] is being played; `None` for the game itself.
    fn variant_name(&self) -> Option<&'static str>;

    /// Whether the mover may pass, and is certain to lose by it.
    fn pass_loses(&self) -> bool;

    /// Refuses one of the game's opponents that could not live up to its name from this start.
    fn admit(&self, _: Strategy) -> Result<(), RuleError> {
        Ok(())
    }

    /// This position under the rules of format 1 of saves and shared texts, if those differ from today's.
    fn under_old_rules(&self) -> Option<Self> {
        None
    }
}
