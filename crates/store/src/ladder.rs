//! A player's results against the rivals, with medals and a rating, all computed from the records.

use super::records::{Records, Standing};
use super::summary::{Outcome, Summary};
use pips_core::rules::{Game, Player, RIVALS, Record, Variant, Worth};

/// A rating averages this many games. Its trend compares it with the rating half this many games earlier.
const RATED_GAMES: usize = 10;

/// The player's history with one rival at one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rivalry {
    pub standing: Standing,
    /// The id of the first game that was won without help.
    pub beaten_in: Option<u64>,
    /// The id of the first game that was played well: without help, and within [`errors_allowed`].
    pub well_played_in: Option<u64>,
    /// Whether the ladder has introduced this rival.
    pub is_met: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// 100 is flawless.
    pub points: u8,
    /// The change over the last five rated games, or `None` if there are too few.
    pub change: Option<i16>,
}

/// The largest total of errors that still counts as well played, in the game's unit of worth.
pub fn errors_allowed(game: Game) -> f64 {
    match game.traits().worth {
        Worth::Chance => 0.02,
        Worth::SureWin => 0.0,
        Worth::Beans | Worth::Points => 8.0,
    }
}

/// The average errors per game that give a rating of 50.
fn errors_for_half_marks(game: Game) -> f64 {
    match game.traits().worth {
        Worth::Chance => 0.1,
        Worth::SureWin => 0.5,
        Worth::Beans | Worth::Points => 24.0,
    }
}

fn rung(game: Game, players: &[Player], counts: bool) -> Option<usize> {
    let is_duel = counts && players.len() == 2 && game.is_in_turns();
    game.opponents().rung(players.iter().find_map(Player::strategy).filter(|_| is_duel)?)
}

impl Summary {
    /// The rival's place on the ladder, in a game of one person against one rival.
    pub fn rung(&self) -> Option<usize> {
        rung(self.game, &self.players, self.counts)
    }

    /// The total errors of the first human player, once the game has been reviewed.
    pub fn own_errors(&self) -> Option<f64> {
        self.errors
            .as_ref()
            .filter(|_| self.is_personal())?
            .get(self.players.iter().position(|player| player.is_human())?)
            .copied()
    }

    /// Whether the game still needs a review to decide if it earns a medal.
    pub fn awaits_review(&self) -> bool {
        self.rung().is_some() && !self.assisted && (self.errors.is_none() || self.errors_are_estimates)
    }

    fn is_well_played(&self) -> bool {
        // Where a position is simply won or lost, no move from a lost start is an error, so only a win counts.
        let had_a_chance = self.game.traits().worth != Worth::SureWin || self.outcome() == Outcome::Won;
        let is_sound = self.own_errors().is_some_and(|errors| errors <= errors_allowed(self.game));
        is_sound && had_a_chance && !self.assisted && !self.errors_are_estimates
    }
}

impl Records {
    /// The player's history with each rival, from the weakest up.
    pub fn ladder(&self, variant: impl Into<Variant>) -> [Rivalry; RIVALS] {
        let (variant, mut ladder) = (variant.into(), [Rivalry::default(); RIVALS]);
        let earns_medals = |played: &&Summary| played.variant == variant || (variant.is_plain() && !played.own_ladder);
        for played in self.games_of(variant.game()).filter(earns_medals) {
            let Some(rivalry) = played.rung().map(|rung| &mut ladder[rung]) else { continue };
            if played.variant == variant {
                rivalry.standing = rivalry.standing.after(played);
            }
            rivalry.beaten_in = rivalry.beaten_in.or(played.is_unaided_win().then_some(played.id));
            rivalry.well_played_in = rivalry.well_played_in.or(played.is_well_played().then_some(played.id));
        }
        let next = ladder.iter().rposition(|rivalry| rivalry.beaten_in.is_some()).map_or(0, |beaten| beaten + 1);
        for (rung, rivalry) in ladder.iter_mut().enumerate() {
            rivalry.is_met = rung <= next || rivalry.standing.played > 0;
        }
        ladder
    }

    /// Whether this game is against a rival with a medal that the player has yet to earn.
    /// It ignores whether the player had help.
    pub fn has_medal_for(&self, record: &Record) -> bool {
        let rung = rung(record.game(), record.players(), record.counts);
        let rivalry = rung.map(|rung| self.ladder(record.variant())[rung]);
        rivalry.is_some_and(|rivalry| rivalry.beaten_in.is_none() || rivalry.well_played_in.is_none())
    }

    /// The rating, computed from the errors in the latest games that one person played against a rival without help.
    pub fn rating(&self, variant: Variant) -> Option<Rating> {
        let rated = self.games_of(variant).rev().filter(|played| played.rung().is_some() && !played.assisted);
        let errors: Vec<f64> = rated.filter_map(Summary::own_errors).take(RATED_GAMES * 3 / 2).collect();
        let points = |games_ago: usize| {
            let latest = errors.get(games_ago..)?.chunks(RATED_GAMES).next()?;
            let (average, half) =
                (latest.iter().sum::<f64>() / latest.len() as f64, errors_for_half_marks(variant.game()));
            Some((100.0 * half / (half + average.max(0.0))).round() as u8)
        };
        let now = points(0)?;
        Some(Rating { points: now, change: points(RATED_GAMES / 2).map(|before| i16::from(now) - i16::from(before)) })
    }
}
