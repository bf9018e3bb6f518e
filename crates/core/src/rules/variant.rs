//! Games and their variants, by the names that players know. For example, Kalah is Awarchi with other rules.

use super::{Game, Position, Registered, in_any_game};
use pips_words::Message;

/// A game itself, or one of its [variants](super::Traits::variants).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variant {
    game: Game,
    name: &'static str,
}

/// The game of a file or a position that names none, since OGN is Oware's format.
pub const USUAL_MANCALA: Variant = Variant { game: Game::Oware, name: "oware" };

impl Variant {
    /// Each game, followed by its variants.
    pub fn all() -> impl Iterator<Item = Self> {
        Game::ALL.into_iter().flat_map(Game::variants)
    }

    /// Those of [`Game::in_turns`].
    pub fn in_turns() -> impl Iterator<Item = Self> {
        Self::all().filter(|variant| variant.game.is_in_turns())
    }

    /// Looks a variant up by name, ignoring case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|variant| variant.name.eq_ignore_ascii_case(name.trim()))
    }

    pub fn game(self) -> Game {
        self.game
    }

    /// The name on the command line and in files.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// The name on screen.
    pub fn title(self) -> Message {
        pips_words::message(&format!("game-title-{}", self.name), &[])
    }

    /// A few words for its card.
    pub fn tagline(self) -> Message {
        pips_words::message(&format!("{}-tagline", self.name), &[])
    }

    /// The rules in a sentence or two.
    pub fn summary(self) -> Message {
        pips_words::message(&format!("{}-summary", self.name), &[])
    }

    /// The usual start.
    ///
    /// # Panics
    /// In a game that starts from a deal.
    pub fn start(self) -> Position {
        self.game.set_up(&self.into()).expect("the game has a usual start")
    }

    /// Whether this is the game itself.
    pub fn is_plain(self) -> bool {
        self == self.game.into()
    }
}

impl From<Game> for Variant {
    fn from(game: Game) -> Self {
        Self { game, name: game.name() }
    }
}

impl Game {
    /// The game itself, and then its variants.
    pub fn variants(self) -> impl Iterator<Item = Variant> {
        let others = self.traits().variants.iter().map(move |&name| Variant { game: self, name });
        std::iter::once(self.into()).chain(others)
    }
}

impl Position {
    pub fn variant(&self) -> Variant {
        let game = self.game();
        Variant { game, name: in_any_game!(self, position => position.variant_name()).unwrap_or(game.name()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Awarchi, HouseRules};

    #[test]
    fn every_variant_has_a_title() {
        for variant in Variant::all() {
            assert_eq!(variant.title().english().to_lowercase().split(' ').next(), Some(variant.name()));
        }
    }

    #[test]
    fn house_rules_go_by_the_name_of_the_rules_that_they_are_nearer() {
        for (rules, title) in [
            (HouseRules::AWARCHI, "Awarchi"),
            (HouseRules { count_leftovers: true, empty_capture: true, ..HouseRules::AWARCHI }, "Awarchi"),
            (HouseRules { count_leftovers: true, far_capture: false, ..HouseRules::AWARCHI }, "Awarchi"),
            (HouseRules::KALAH, "Kalah"),
            (HouseRules { two_move_limit: true, empty_capture: true, ..HouseRules::KALAH }, "Kalah"),
        ] {
            assert_eq!(Position::from(Awarchi::new(rules, 4).unwrap()).variant().title().english(), title, "{rules:?}");
        }
    }
}
