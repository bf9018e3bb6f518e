//! What the records need to know of one finished game.

use super::games::Stored;
use pips_core::rules::{Ending, Game, Player, Record, Rules, Seat, Strategy, Variant, for_game, in_any_game};

/// Every list but `winners` has an item for each seat.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub id: u64,
    pub date: u64,
    pub game: Game,
    /// The variant that was played, such as Kalah.
    pub variant: Variant,
    pub players: Vec<Player>,
    pub scores: Vec<u32>,
    pub winners: Vec<Seat>,
    pub assisted: bool,
    pub counts: bool,
    pub in_cup: bool,
    /// Whether it is a variant's game that counts on that variant's ladder alone. See [`Record::shares_ladder`].
    pub(super) own_ladder: bool,
    pub ending: Ending,
    /// How often each sum from 2 to 12 was rolled.
    pub sums: Vec<[u32; 11]>,
    /// Each seat's total errors: the worth that its choices lost against the best ones.
    /// `None` until the game is reviewed.
    pub errors: Option<Vec<f64>>,
    /// Whether the player left the review before its proofs were finished.
    pub(super) errors_are_estimates: bool,
    /// The score to reach, in a game that is a race.
    pub target: Option<u32>,
    pub(super) feats: Vec<Feats>,
}

/// Three numbers about one seat's game, for the achievements. Each game gives them its own meaning.
pub(super) type Feats = [u32; 3];

/// The result for the people on this device, against a computer or an online friend.
/// If every player is on this device, it is player 1's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Won,
    Drawn,
    Lost,
}

impl Summary {
    pub(super) fn of(record: &Record) -> Self {
        let end = record.position();
        let mut sums = vec![[0; 11]; end.seats()];
        let mut feats = vec![Feats::default(); end.seats()];
        for step in record.steps() {
            if let Some(roll) = step.played.roll() {
                sums[step.seat.index()][usize::from(roll.sum() - 2)] += 1;
            }
            for_game!(record.game(), G => G::note_feats(&step.happenings(), &mut feats[step.seat.index()]));
        }
        Self {
            id: record.id,
            date: record.date,
            game: record.game(),
            variant: record.variant(),
            players: record.players().to_vec(),
            scores: end.scores(),
            winners: record.winners().unwrap_or_default(),
            assisted: record.assisted,
            counts: record.counts && record.players().iter().any(Player::is_human),
            in_cup: record.in_cup,
            own_ladder: !record.variant().is_plain() && !record.shares_ladder,
            ending: record.ending,
            sums,
            errors: None,
            errors_are_estimates: false,
            target: in_any_game!(end, game => Stored::target(game)),
            feats,
        }
    }

    pub(super) fn take_errors_of(&mut self, other: &Self) {
        (self.errors, self.errors_are_estimates) = (other.errors.clone(), other.errors_are_estimates);
    }

    /// The computer opponent, or the last one if there are several.
    pub fn opponent(&self) -> Option<Strategy> {
        self.players.iter().rev().find_map(Player::strategy)
    }

    /// Whether its result says anything about one person. That of a roomful does not.
    pub(super) fn is_personal(&self) -> bool {
        self.game.is_in_turns() || self.players.iter().filter(|player| player.is_human()).count() == 1
    }

    pub fn is_distant(&self) -> bool {
        self.players.iter().any(Player::is_friend)
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = (Seat, &Player)> {
        Seat::all(self.players.len()).zip(&self.players)
    }

    pub(super) fn best_score_of_a_person(&self) -> Option<u32> {
        self.seats().filter(|(_, player)| player.is_human()).map(|(seat, _)| self.scores[seat.index()]).max()
    }

    pub(super) fn feats(&self, seat: Seat) -> Feats {
        self.feats[seat.index()]
    }

    pub(super) fn is_won_by(&self, seat: Seat) -> bool {
        self.winners == [seat]
    }

    /// Whether no help was used, and `did` is true of some person's seat.
    pub(super) fn by_a_person(&self, did: impl Fn(Seat) -> bool) -> bool {
        !self.assisted && self.seats().any(|(seat, player)| player.is_human() && did(seat))
    }

    pub(super) fn is_unaided_win(&self) -> bool {
        !self.assisted && self.outcome() == Outcome::Won
    }

    pub(super) fn outcome(&self) -> Outcome {
        let between_people = self.players.iter().all(Player::is_human);
        let is_ours =
            |seat: Seat| if between_people { seat == Seat::FIRST } else { self.players[seat.index()].is_human() };
        match self.winners.iter().filter(|&&seat| is_ours(seat)).count() {
            0 => Outcome::Lost,
            ours if ours == self.winners.len() => Outcome::Won,
            _ => Outcome::Drawn,
        }
    }
}
