//! Turns the one list of games into [`Game`], [`Position`], and the ways to reach each game's own code.

use super::{
    Choice, Game, GameEvent, Move, Opponents, Position, Registered, RuleError, Rules, Seat, Setup, Traits, for_game,
    in_any_game,
};

/// Takes each game's position type and its name. Every layer asks those types for a trait of its own, so the
/// compiler points to all that a new game still lacks.
macro_rules! games {
    ($($(#[$doc:meta])* $Game:ident $name:ident,)*) => {
        /// One of the games.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Game {
            $($(#[$doc])* $Game,)*
        }

        /// A position of any game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum Position {
            $($(#[$doc])* $Game($Game),)*
        }

        impl Game {
            pub const ALL: [Self; [$(Game::$Game),*].len()] = [$(Self::$Game),*];

            /// The name on the command line and in files.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$Game => stringify!($name),)*
                }
            }

            /// The name on screen.
            pub fn title(self) -> &'static str {
                match self {
                    $(Self::$Game => stringify!($Game),)*
                }
            }
        }

        impl Position {
            /// Which game this is.
            pub fn game(&self) -> Game {
                match self {
                    $(Self::$Game(_) => Game::$Game,)*
                }
            }
        }

        $(impl From<$Game> for Position {
            fn from(game: $Game) -> Self {
                Self::$Game(game)
            }
        })*

        /// `in_any_game!(position, game => …)` runs the body on the position as its own type.
        #[macro_export]
        macro_rules! in_any_game_macro {
            ($position:expr, $game:ident => $body:expr) => {
                match $position {
                    $($crate::rules::Position::$Game($game) => $body,)*
                }
            };
        }

        /// `for_game!(game, G => …)` runs the body with `G` as the type of that game's positions.
        #[macro_export]
        macro_rules! for_game_macro {
            ($game:expr, $Type:ident => $body:expr) => {
                match $game {
                    $($crate::rules::Game::$Game => {
                        type $Type = $crate::rules::$Game;
                        $body
                    })*
                }
            };
        }

        /// Hands the list to another macro, for a type that has a part for each game.
        #[macro_export]
        macro_rules! with_games_macro {
            ($then:ident) => {
                $then! { $($Game $name,)* }
            };
        }

        // A macro that a macro defines cannot be named by its path in its own crate, but an alias of it can.
        pub use {for_game_macro as for_game, in_any_game_macro as in_any_game, with_games_macro as with_games};
    };
}
pub(super) use games;

impl Game {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.name().eq_ignore_ascii_case(name))
    }

    /// The games that are played in turns. Only they have rivals, puzzles, a place in the cup and distant play.
    pub fn in_turns() -> Vec<Self> {
        Self::ALL.into_iter().filter(|game| game.is_in_turns()).collect()
    }

    pub fn is_in_turns(self) -> bool {
        !self.traits().is_simultaneous
    }

    pub fn traits(self) -> &'static Traits {
        for_game!(self, G => G::TRAITS)
    }

    pub fn opponents(self) -> &'static Opponents {
        &self.traits().opponents
    }

    pub fn has_dice(self) -> bool {
        self.traits().has_dice
    }

    pub fn short_setup(self) -> Setup {
        for_game!(self, G => G::short_setup())
    }

    pub fn ladder_setup(self) -> Setup {
        for_game!(self, G => G::ladder_setup())
    }

    /// The position that these options describe.
    pub fn set_up(self, setup: &Setup) -> Result<Position, RuleError> {
        for_game!(self, G => G::set_up(setup).map(Position::from))
    }
}

/// Each of these calls the method of [`Registered`] with the same name.
impl Position {
    pub fn is_an_opening(&self) -> bool {
        in_any_game!(self, game => game.is_an_opening())
    }

    pub fn heading(&self) -> String {
        in_any_game!(self, game => game.heading())
    }

    pub fn diagram(&self, name: &dyn Fn(Seat) -> String) -> String {
        in_any_game!(self, game => game.diagram(name))
    }

    pub fn admit(&self, strategy: super::Strategy) -> Result<(), RuleError> {
        in_any_game!(self, game => game.admit(strategy))
    }

    pub(super) fn under_old_rules(&self) -> Option<Self> {
        in_any_game!(self, game => game.under_old_rules().map(Self::from))
    }

    pub fn pass_loses(&self) -> bool {
        in_any_game!(self, game => game.pass_loses())
    }

    pub fn holes(&self) -> Option<[u8; 12]> {
        in_any_game!(self, game => game.holes())
    }

    pub fn switches(&self) -> Vec<(super::SetupOption, bool)> {
        in_any_game!(self, game => game.switches())
    }

    pub(super) fn without_history(&self) -> (Self, Vec<Choice>) {
        in_any_game!(self, game => {
            let (earlier, moves) = game.without_history();
            (earlier.into(), moves)
        })
    }

    pub fn point(&self) -> Option<u8> {
        in_any_game!(self, game => game.point())
    }

    pub fn pot(&self) -> u32 {
        in_any_game!(self, game => game.pot())
    }
}

impl Rules for Position {
    fn seats(&self) -> usize {
        in_any_game!(self, game => game.seats())
    }

    fn turn(&self) -> Option<Seat> {
        in_any_game!(self, game => game.turn())
    }

    fn mover(&self, played: Move) -> Option<Seat> {
        in_any_game!(self, game => game.mover(played))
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

    fn play(&mut self, played: Move, tell: impl FnMut(&dyn GameEvent)) -> Result<(), RuleError> {
        in_any_game!(self, game => game.play(played, tell))
    }
}
