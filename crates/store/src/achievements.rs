//! Achievements, all computed from the summaries of finished games. Each game defines its own.

use std::collections::BTreeSet;
use std::fmt;

use super::Summary;
use super::games::Stored;
use pips_core::rules::{Game, for_game};
use pips_words::Message;

/// The number is fixed, so that adding a game does not take the grand tour from players who have earned it.
const GAMES_IN_A_TOUR: usize = 4;
const STREAK: usize = 5;
const OF_ANY_GAME: [Achievement; 2] =
    [Achievement::new("grand-tour", completes_tour), Achievement::new("unstoppable", completes_streak)];

/// Whether a game earns an achievement, given the games before it, oldest first.
type Test = fn(&Summary, &[&Summary]) -> bool;

#[derive(Clone, Copy)]
pub struct Achievement {
    name: &'static str,
    is_earned_by: Test,
}

impl Achievement {
    /// The title and the description are the messages `achievement-NAME` and `achievement-NAME-description`.
    pub(super) const fn new(name: &'static str, is_earned_by: Test) -> Self {
        Self { name, is_earned_by }
    }

    /// Every achievement, with the game that it belongs to, if any.
    fn with_games() -> impl Iterator<Item = (Self, Option<Game>)> {
        let own = |game| for_game!(game, G => G::ACHIEVEMENTS).iter().map(move |&own| (own, Some(game)));
        OF_ANY_GAME.into_iter().map(|shared| (shared, None)).chain(Game::ALL.into_iter().flat_map(own))
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        Self::with_games().map(|(achievement, _)| achievement)
    }

    /// The achievement's id, which is the same in every language.
    #[cfg(test)]
    pub fn name(self) -> &'static str {
        self.name
    }

    pub fn title(self) -> Message {
        pips_words::message(&format!("achievement-{}", self.name), &[])
    }

    pub fn description(self) -> Message {
        pips_words::message(&format!("achievement-{}-description", self.name), &[])
    }
}

impl PartialEq for Achievement {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Achievement {}

impl fmt::Debug for Achievement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

/// Each achievement earned in these games, which come oldest first, with the id of the game that earned it.
pub(super) fn earned(games: &[&Summary]) -> Vec<(Achievement, u64)> {
    let first_to_earn = |(achievement, owner): (Achievement, Option<Game>)| {
        let mut own = games.iter().enumerate().filter(|(_, game)| owner.is_none_or(|owner| owner == game.game));
        let (_, game) = own.find(|&(index, game)| (achievement.is_earned_by)(game, &games[..index]))?;
        Some((achievement, game.id))
    };
    Achievement::with_games().filter_map(first_to_earn).collect()
}

fn completes_tour(game: &Summary, earlier: &[&Summary]) -> bool {
    let is_first_of_its_kind = earlier.iter().rev().all(|other| other.game != game.game);
    is_first_of_its_kind && BTreeSet::from_iter(earlier.iter().map(|other| other.game)).len() + 1 >= GAMES_IN_A_TOUR
}

fn completes_streak(game: &Summary, earlier: &[&Summary]) -> bool {
    let is_against_a_computer = |game: &Summary| game.opponent().is_some() && game.game.is_in_turns();
    let latest_first = std::iter::once(game).chain(earlier.iter().rev().copied());
    let against_computers = latest_first.filter(|game| is_against_a_computer(game));
    is_against_a_computer(game) && against_computers.take(STREAK).filter(|game| game.is_unaided_win()).count() == STREAK
}
