//! The properties that each game declares. Shared code reads these instead of checking which game it has.

use super::{Choice, Notation, Opponents, RuleError, Rules, Seat, Setup, SetupOption, Strategy};

/// Nothing here has a default, so that a new game must answer every question.
#[derive(Debug)]
pub struct Traits {
    pub has_dice: bool,
    pub most_seats: usize,
    /// Whether all players choose at once, as opposed to taking turns.
    pub is_simultaneous: bool,
    pub allows_undo: bool,
    /// Whether [`Rules::score`] means anything.
    pub keeps_score: bool,
    pub keeps_high_scores: bool,
    /// Whether valuing a position needs a search, which is slow and may only give an estimate. The other games use a
    /// precomputed table or a formula.
    pub is_searched: bool,
    pub worth: Worth,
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
    /// A player's own expected final score.
    Points,
}

/// What a position type must provide for its game to be listed in [`Game`](super::Game).
pub trait Registered: Rules {
    type Move: Notation;

    const TRAITS: &'static Traits;

    /// The position that these options describe. With no options it is the usual start.
    fn set_up(setup: &Setup) -> Result<Self, RuleError>;

    /// The options that describe this position, in the order in which JSON lists them.
    fn to_setup(&self) -> Setup;

    /// The options for a game of about three minutes, as the cup plays it.
    fn short_setup() -> Setup {
        Setup::default()
    }

    /// The options for a game against a rival on the ladder.
    fn ladder_setup() -> Setup {
        Setup::default()
    }

    /// Whether a game can begin here with nobody ahead.
    fn is_an_opening(&self) -> bool;

    /// The position in plain text, under a heading. `name` gives each seat's player.
    fn diagram(&self, name: &dyn Fn(Seat) -> String) -> String;

    /// The game and its rules, as a heading for command-line output.
    fn heading(&self) -> String;

    /// Which of [`Traits::variants`] is being played; `None` for the game itself.
    fn variant_name(&self) -> Option<&'static str> {
        None
    }

    /// A mancala's holes: player 1's then player 2's, each in sowing order.
    fn holes(&self) -> Option<[u8; 12]> {
        None
    }

    /// Each switch that [`Self::set_up`] reads, and whether it is on.
    fn switches(&self) -> Vec<(SetupOption, bool)> {
        Vec::new()
    }

    /// The latest position that depends on no earlier moves, and the moves from there to this one.
    fn without_history(&self) -> (Self, Vec<Choice>) {
        (*self, Vec::new())
    }

    /// The mover's unbanked points.
    fn pot(&self) -> u32 {
        0
    }

    /// The sum that the mover must not roll again, once the turn has one.
    fn point(&self) -> Option<u8> {
        None
    }

    /// Whether the mover may pass, and is certain to lose by it.
    fn pass_loses(&self) -> bool {
        false
    }

    /// Refuses an opponent that cannot play as promised from this start, such as Perfect on a board too large to solve.
    fn admit(&self, _: Strategy) -> Result<(), RuleError> {
        Ok(())
    }

    /// This position under the rules of format 1 of saves and shared texts, if those differ from today's.
    fn under_old_rules(&self) -> Option<Self> {
        None
    }
}
