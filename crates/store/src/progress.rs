//! A player's progress outside the records: daily puzzles, mistakes to retry, and cup trophies.

use std::collections::{BTreeMap, BTreeSet};

use jiff::ToSpan;
use jiff::civil::Date;

use pips_core::ai::{Grade, Review};
use pips_core::rules::{Position, Record, Variant};

/// The most mistakes that are kept from one game.
const MOST_MISTAKES: usize = 3;
/// A mancala mistake with more beans on the board is not kept, since judging a retry would take too long.
const MOST_BEANS: u8 = 30;

/// Nothing is ever removed from the progress, so two copies merge without losing anything.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub(super) puzzles: BTreeMap<(Date, Variant), Attempts>,
    pub(super) mistakes: BTreeMap<MistakeId, Mistake>,
    /// The seeds of the cups that a person has won.
    pub(super) trophies: BTreeSet<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Attempts {
    /// The wrong attempts before the puzzle was solved. Asking for the answer counts as one.
    pub misses: u32,
    pub solved: bool,
    /// Whether the puzzle was solved within a day of its date, by the player's own clock.
    pub in_time: bool,
}

/// A game's id, and the index of a move in it.
pub type MistakeId = (u64, usize);

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub position: Position,
    /// When the game was played, in seconds since 1970.
    pub date: u64,
    pub(super) is_blunder: bool,
    pub(super) misses: u32,
    pub(super) mended: bool,
}

impl Progress {
    pub fn attempts(&self, date: Date, variant: Variant) -> Attempts {
        self.puzzles.get(&(date, variant)).copied().unwrap_or_default()
    }

    pub fn solved_on(&self, date: Date) -> usize {
        Variant::in_turns().filter(|&variant| self.attempts(date, variant).solved).count()
    }

    /// Notes an attempt at a puzzle. Attempts after it has been solved change nothing.
    pub fn note_attempt(&mut self, date: Date, variant: Variant, solved: bool, today: Date) {
        let attempts = self.puzzles.entry((date, variant)).or_default();
        if !attempts.solved {
            // A day early or late is still in time, for a player who finishes after midnight or changes time zone.
            let in_time = solved && date.duration_since(today).as_hours().abs() <= 24;
            *attempts = Attempts { misses: attempts.misses.saturating_add((!solved).into()), solved, in_time };
        }
    }

    /// The days in a row with a puzzle solved in time. The streak is not stored, so a wrong clock cannot destroy it.
    pub fn streak(&self, today: Date) -> usize {
        // The streak may end tomorrow, for a player who has flown west, or yesterday, since today is not over.
        let latest = today.saturating_add(1.day()).series(-1.day()).take(3).find(|&date| self.is_in_time(date));
        latest.map_or(0, |latest| self.streak_ending_on(latest))
    }

    /// If yesterday was missed: the streak before it, which solving one of yesterday's puzzles today would bring back.
    pub fn streak_to_rescue(&self, today: Date) -> usize {
        let [yesterday, day_before] = [1, 2].map(|days| today.saturating_sub(days.days()));
        if self.is_in_time(yesterday) { 0 } else { self.streak_ending_on(day_before) }
    }

    fn streak_ending_on(&self, date: Date) -> usize {
        date.series(-1.day()).take_while(|&date| self.is_in_time(date)).count()
    }

    fn is_in_time(&self, date: Date) -> bool {
        Variant::in_turns().any(|variant| self.attempts(date, variant).in_time)
    }

    /// The mistakes that have yet to be corrected: fewest failed retries first, then blunders, then the most recent.
    pub fn mistakes(&self) -> Vec<MistakeId> {
        let mut open: Vec<_> = self.mistakes.iter().filter(|(_, mistake)| !mistake.mended).collect();
        open.sort_by_key(|(_, mistake)| (mistake.misses, !mistake.is_blunder, std::cmp::Reverse(mistake.date)));
        open.into_iter().map(|(&id, _)| id).collect()
    }

    pub fn mistake(&self, id: MistakeId) -> Option<&Mistake> {
        self.mistakes.get(&id)
    }

    /// Keeps the worst proven mistakes that people made in a game, to be retried later.
    pub fn note_review(&mut self, record: &Record, review: &Review) {
        let is_small = |position: &Position| position.beans_in_play() <= Some(MOST_BEANS);
        let mut worst: Vec<_> = review.moves.iter().enumerate().collect();
        worst.retain(|&(index, reviewed)| {
            let is_own = record.player(reviewed.step.seat).is_human()
                && record.players().len() == 2
                && record.game().is_in_turns();
            is_own && reviewed.grade >= Grade::Mistake && review.is_move_exact(index) && is_small(&reviewed.step.before)
        });
        worst.sort_by(|(_, a), (_, b)| b.error.total_cmp(&a.error));
        for (index, reviewed) in worst.into_iter().take(MOST_MISTAKES) {
            let (position, is_blunder) = (reviewed.step.before, reviewed.grade == Grade::Blunder);
            let mistake = Mistake { position, date: record.date, is_blunder, misses: 0, mended: false };
            self.mistakes.entry((record.id, index)).or_insert(mistake);
        }
    }

    pub fn note_retry(&mut self, id: MistakeId, is_right: bool) {
        if let Some(mistake) = self.mistakes.get_mut(&id) {
            mistake.misses = mistake.misses.saturating_add((!is_right).into());
            mistake.mended |= is_right;
        }
    }

    pub fn trophies(&self) -> usize {
        self.trophies.len()
    }

    pub(super) fn merge(&mut self, other: Self) {
        for (key, theirs) in other.puzzles {
            let own = self.puzzles.entry(key).or_default();
            let misses = match (own.solved, theirs.solved) {
                (true, true) => own.misses.min(theirs.misses),
                (true, false) => own.misses,
                (false, true) => theirs.misses,
                (false, false) => own.misses.max(theirs.misses),
            };
            *own = Attempts { misses, solved: own.solved || theirs.solved, in_time: own.in_time || theirs.in_time };
        }
        for (id, theirs) in other.mistakes {
            let (misses, mended) = (theirs.misses, theirs.mended);
            let own = self.mistakes.entry(id).or_insert(theirs);
            (own.misses, own.mended) = (own.misses.max(misses), own.mended || mended);
        }
        self.trophies.extend(other.trophies);
    }
}
