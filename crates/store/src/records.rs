//! Statistics over the finished games.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::summary::Outcome;
use super::{Achievement, Summary, achievements};
use pips_core::rules::{Game, Player, Seat, Strategy, Variant};

const HIGH_SCORES: usize = 10;

/// The finished games. Only those that count go into the statistics.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    games: Vec<Summary>,
    high_scores: BTreeMap<Game, Vec<HighScore>>,
    /// The best total of a person here, which the computers' totals may have pushed off the list.
    personal_bests: BTreeMap<Game, u32>,
    /// Each achievement earned, with the id of the game that earned it.
    earned: Vec<(Achievement, u64)>,
}

/// Which finished games a statistic covers: a [`Game`] with all its variants, or one [`Variant`] alone.
pub trait Scope: Copy {
    fn covers(self, summary: &Summary) -> bool;
}

impl Scope for Game {
    fn covers(self, summary: &Summary) -> bool {
        summary.game == self
    }
}

impl Scope for Variant {
    fn covers(self, summary: &Summary) -> bool {
        summary.variant == self
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub played: u32,
    pub won: u32,
    pub drawn: u32,
    /// Wins in a row, up to the latest game.
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HighScore {
    /// The game's id.
    pub id: u64,
    pub score: u32,
    pub date: u64,
    pub seat: Seat,
    pub player: Player,
}

/// Who rolled the dice. An unnamed person is `You` if no other person played on this device, or else is known by seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Roller<'a> {
    Computer,
    Named(&'a str),
    You,
    In(Seat),
    Friend,
    /// In a game in which all share the same dice.
    Everyone,
}

/// One seat's totals over the games that a group of players has played together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatTotals {
    pub games: u32,
    pub total: u32,
    /// A shared win counts for each who shares it.
    pub wins: u32,
}

impl Standing {
    pub(super) fn after(self, game: &Summary) -> Self {
        let outcome = game.outcome();
        let streak = if outcome == Outcome::Won { self.streak + 1 } else { 0 };
        Self {
            played: self.played + 1,
            won: self.won + u32::from(outcome == Outcome::Won),
            drawn: self.drawn + u32::from(outcome == Outcome::Drawn),
            streak,
            best_streak: self.best_streak.max(streak),
        }
    }
}

impl Records {
    /// Of several games with one id, the earliest is kept. `retired` games set no high score.
    pub(super) fn new(mut games: Vec<Summary>, retired: &BTreeSet<u64>) -> Self {
        games.sort_by_key(|game| game.date);
        let mut seen = HashSet::with_capacity(games.len());
        games.retain(|game| seen.insert(game.id));
        let earned = achievements::earned(&Vec::from_iter(games.iter().filter(|game| game.counts)));
        let mut records = Self { games, earned, ..Self::default() };
        for game in Game::ALL.into_iter().filter(|game| game.traits().keeps_high_scores) {
            let games = || records.counted(game).filter(|game| !retired.contains(&game.id));
            let (best, personal_best) =
                (top_scores(games()), games().filter_map(Summary::best_score_of_a_person).max());
            records.personal_bests.extend(personal_best.map(|score| (game, score)));
            records.high_scores.extend((!best.is_empty()).then_some((game, best)));
        }
        records
    }

    /// Every finished game, oldest first, whether it counts or not.
    pub fn games(&self) -> &[Summary] {
        &self.games
    }

    /// As [`Self::games`], of one game or variant.
    pub fn games_of(&self, scope: impl Scope) -> impl DoubleEndedIterator<Item = &Summary> {
        self.games.iter().filter(move |summary| scope.covers(summary))
    }

    /// The people's results against computers.
    pub fn standing(&self, scope: impl Scope) -> Standing {
        self.counted(scope)
            .filter(|game| game.opponent().is_some() && game.is_personal())
            .fold(Standing::default(), Standing::after)
    }

    /// The results against each computer played, weakest first. Last, under `None`, are player 1's results in games
    /// between people on this device.
    pub fn by_opponent(&self, scope: impl Scope) -> Vec<(Option<Strategy>, Standing)> {
        let mut standings = BTreeMap::<_, Standing>::new();
        for summary in self.counted(scope).filter(|game| !game.is_distant() && game.is_personal()) {
            let opponents = summary.game.opponents();
            let strength = summary.opponent().map(|plays| (opponents.rung(plays), plays.number()));
            let standing = standings.entry((strength.is_none(), strength, summary.opponent())).or_default();
            *standing = standing.after(summary);
        }
        standings.into_iter().map(|((.., opponent), standing)| (opponent, standing)).collect()
    }

    pub fn against_friends(&self, scope: impl Scope) -> Standing {
        self.counted(scope).filter(|game| game.is_distant()).fold(Standing::default(), Standing::after)
    }

    /// How often each roller made each sum from 2 to 12. The computer comes first, then whoever has rolled most.
    pub fn dice(&self, scope: impl Scope) -> Vec<(Roller<'_>, [u32; 11])> {
        let mut totals = BTreeMap::<Roller, [u32; 11]>::new();
        for summary in self.counted(scope) {
            let people = summary.players.iter().filter(|player| player.is_human()).count();
            for ((seat, player), sums) in summary.seats().zip(&summary.sums) {
                let roller = match player {
                    _ if !summary.game.is_in_turns() => Roller::Everyone,
                    Player::Computer(_) => Roller::Computer,
                    Player::Human(name) | Player::Friend(name) if !name.is_empty() => Roller::Named(name),
                    Player::Friend(_) => Roller::Friend,
                    Player::Human(_) if people == 1 => Roller::You,
                    Player::Human(_) => Roller::In(seat),
                };
                for (total, &rolled) in totals.entry(roller).or_default().iter_mut().zip(sums) {
                    *total = total.saturating_add(rolled);
                }
            }
        }
        let rolls = |sums: &[u32; 11]| sums.iter().copied().map(u64::from).sum::<u64>();
        let mut totals: Vec<_> = totals.into_iter().collect();
        totals.sort_by_key(|(roller, sums)| (*roller != Roller::Computer, Reverse(rolls(sums))));
        totals
    }

    /// The ten best totals, in a game that keeps them. Of equal ones, the earlier ranks higher.
    pub fn high_scores(&self, game: Game) -> &[HighScore] {
        self.high_scores.get(&game).map_or(&[], Vec::as_slice)
    }

    /// The best total of a person at this device, in a game that keeps high scores.
    pub fn personal_best(&self, game: Game) -> Option<u32> {
        self.personal_bests.get(&game).copied()
    }

    /// The totals for each seat, over the games with exactly these players in this order.
    pub fn group(&self, scope: impl Scope, players: &[Player]) -> Vec<SeatTotals> {
        let mut lines = vec![SeatTotals::default(); players.len()];
        for game in self.counted(scope).filter(|game| game.players == players) {
            for (seat, line) in Seat::all(players.len()).zip(&mut lines) {
                line.games += 1;
                line.total = line.total.saturating_add(game.scores[seat.index()]);
                line.wins += u32::from(game.winners.contains(&seat));
            }
        }
        lines
    }

    /// Every achievement, and whether it has been earned.
    pub fn earned(&self) -> Vec<(Achievement, bool)> {
        let is_earned = |achievement| self.earned.iter().any(|&(earned, _)| earned == achievement);
        Achievement::all().map(|achievement| (achievement, is_earned(achievement))).collect()
    }

    /// The achievements that one of these games was the first to earn.
    pub(super) fn earned_in(&self, ids: &[u64]) -> Vec<Achievement> {
        self.earned.iter().filter(|(_, id)| ids.contains(id)).map(|&(achievement, _)| achievement).collect()
    }

    fn counted(&self, scope: impl Scope) -> impl Iterator<Item = &Summary> {
        self.games_of(scope).filter(|summary| summary.counts)
    }
}

fn top_scores<'a>(games: impl Iterator<Item = &'a Summary>) -> Vec<HighScore> {
    let mut seats: Vec<_> = games.flat_map(|game| game.seats().map(move |(seat, _)| (game, seat))).collect();
    seats.sort_by_key(|(game, seat)| Reverse(game.scores[seat.index()]));
    let high_score = |(game, seat): (&Summary, Seat)| {
        let (score, player) = (game.scores[seat.index()], game.players[seat.index()].clone());
        HighScore { id: game.id, score, date: game.date, seat, player }
    };
    seats.into_iter().take(HIGH_SCORES).map(high_score).filter(|high| high.score > 0).collect()
}
