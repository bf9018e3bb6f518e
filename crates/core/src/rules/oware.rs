//! Oware by the abapa rules, as it is played in tournaments.

use super::mancala::{self, BOARD, GREEDY, HUNGRY, MASTER, TIMID, level};
use super::pit_counts::PitCounts;
use super::{
    Choice, Game, GameEvent, Hole, MancalaEvent, Move, Opponents, Pit, Registered, RuleError, Rules, SCORES, Seat,
    Setup, Strategy, Traits, highest_scorers, require,
};

const OPPONENTS: Opponents = Opponents {
    ladder: &[
        level(1),
        level(2),
        level(3),
        level(4),
        level(5),
        level(6),
        level(7),
        level(8),
        level(9),
        level(10),
        MASTER,
    ],
    usual: level(2),
    rivals: [
        &[GREEDY, Strategy::RANDOM, level(1)],
        &[TIMID],
        &[level(3), level(2), level(4)],
        &[HUNGRY, level(5), level(6), level(7), level(8), level(9), level(10)],
        &[MASTER],
    ],
    numbered: &[level(10)],
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwareEvent {
    /// This seat's move would have captured the whole of the other row, and so captures nothing.
    GrandSlam(Seat),
    /// This seat must sow into the other row, which is empty.
    MustFeed(Seat),
    /// This seat's home holds more than half of the beans, which ends the game.
    Majority(Seat),
    /// This seat's row is empty and cannot be fed, which ends the game.
    Starved(Seat),
    /// The position has come up before, which ends the game.
    Recurred,
    /// Nobody has captured for a hundred sowings, which ends the game.
    Stalled,
}

/// A position of Oware. It remembers the sowings since the last capture, since a position that recurs with beans in
/// both rows ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Oware {
    now: Turn,
    /// The state right after the last capture, or at the start. No earlier position can recur.
    anchor: Turn,
    since: Sowings,
    /// In the first releases a position that recurred ended the game even if one row was empty.
    has_old_cycle_rule: bool,
}

/// The beans, and who is to sow them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
struct Turn {
    pits: PitCounts,
    mover: Seat,
}

/// The holes sown since the last capture. They are packed because Oware is the largest variant of
/// `Position`, and so sets its size for every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
struct Sowings {
    count: u8,
    /// Ten holes to a word, at three bits each.
    holes: [u32; Oware::MOST_QUIET_SOWINGS.div_ceil(10) as usize],
}

impl Sowings {
    const NONE: Self = Self { count: 0, holes: [0; _] };

    fn push(&mut self, hole: Hole) {
        self.holes[usize::from(self.count / 10)] |= u32::from(hole.number()) << (self.count % 10 * 3);
        self.count += 1;
    }

    fn iter(self) -> impl Iterator<Item = Hole> {
        (0..self.count).flat_map(move |at| Hole::new((self.holes[usize::from(at / 10)] >> (at % 10 * 3)) as u8 & 7))
    }
}

impl Turn {
    /// Whether the hole may be sown. If the opponent's row is empty, the sowing must reach it.
    fn allows(&self, hole: Hole) -> bool {
        let beans = self.pits.beans(Pit::of(self.mover, hole));
        beans > 0 && (hole.number() + beans > 6 || self.pits.in_row(self.mover.other()) > 0)
    }

    /// Sows a hole, passes the turn, and returns where the last bean lands.
    fn sow(&mut self, hole: Hole, tell: &mut impl FnMut(&dyn GameEvent)) -> Pit {
        let from = Pit::of(self.mover, hole);
        self.mover = self.mover.other();
        self.pits.sow(from, |pit| pit == from || pit.hole().is_none(), tell)
    }

    /// Returns whether `seat` captured anything.
    fn capture(&mut self, seat: Seat, landed: Pit, tell: &mut impl FnMut(&dyn GameEvent)) -> bool {
        let pits = self.pits;
        let backwards = Pit::row(seat.other()).rev().skip_while(|&pit| pit != landed);
        let chain = backwards.take_while(|&pit| matches!(pits.beans(pit), 2 | 3));
        let beans: u8 = chain.clone().map(|pit| pits.beans(pit)).sum();
        if beans > 0 && beans == pits.in_row(seat.other()) {
            tell(&OwareEvent::GrandSlam(seat));
            return false;
        }
        for landed in chain {
            tell(&MancalaEvent::Captured { seat, landed, beans: self.pits.take_home(seat, [landed]) });
        }
        beans > 0
    }
}

impl Oware {
    pub const MAX_BEANS: u32 = PitCounts::MAX_BEANS;
    /// The game ends after this many sowings in a row without a capture.
    pub const MOST_QUIET_SOWINGS: u8 = 100;

    /// A new game.
    pub fn new() -> Self {
        Self::at([4; 12], [0, 0], Seat::FIRST).expect("the opening is within the rules")
    }

    /// A game in progress, with no history. `board` is player 1's holes then player 2's, each in sowing order.
    ///
    /// # Errors
    /// There may be 72 beans at most, and the turn must be seat 1 or 2.
    pub fn at(board: [u8; 12], homes: [u8; 2], turn: Seat) -> Result<Self, RuleError> {
        let now = Turn { pits: PitCounts::new(board, homes)?, mover: turn };
        turn.require_within(2)?;
        let mut game = Self { now, anchor: now, since: Sowings::NONE, has_old_cycle_rule: false };
        game.settle_ending(&mut |_| {});
        Ok(game)
    }

    /// Player 1's holes then player 2's, each in sowing order.
    pub fn board(&self) -> [u8; 12] {
        self.now.pits.board()
    }

    /// The position that the last capture left, and the sowings since.
    pub fn history(&self) -> (Self, impl Iterator<Item = Hole> + use<>) {
        (self.anchored_at(self.anchor), self.since.iter())
    }

    pub fn has_old_cycle_rule(&self) -> bool {
        self.has_old_cycle_rule
    }

    fn anchored_at(&self, now: Turn) -> Self {
        Self { now, anchor: now, since: Sowings::NONE, ..*self }
    }

    fn has_recurred(&self) -> bool {
        let mut earlier = self.anchor;
        self.since.iter().any(|hole| {
            let is_same = earlier == self.now;
            earlier.sow(hole, &mut |_| {});
            is_same
        })
    }

    fn ending(&self) -> Option<OwareEvent> {
        let Turn { pits, mover } = self.now;
        let all: u32 = Pit::all().map(|pit| u32::from(pits.beans(pit))).sum();
        if let Some(seat) = Seat::all(2).find(|&seat| 2 * pits.score(seat) > all) {
            Some(OwareEvent::Majority(seat))
        } else if self.turn().is_none() {
            Some(OwareEvent::Starved(if pits.in_row(mover) == 0 { mover } else { mover.other() }))
        } else if (pits.in_row(mover.other()) > 0 || self.has_old_cycle_rule) && self.has_recurred() {
            Some(OwareEvent::Recurred)
        } else {
            (self.since.count == Self::MOST_QUIET_SOWINGS).then_some(OwareEvent::Stalled)
        }
    }

    fn settle_ending(&mut self, tell: &mut impl FnMut(&dyn GameEvent)) {
        if let Some(ending) = self.ending() {
            tell(&ending);
            Seat::all(2).for_each(|seat| self.now.pits.sweep(seat, tell));
            *self = self.anchored_at(Turn { mover: Seat::FIRST, ..self.now });
        }
    }
}

impl Default for Oware {
    fn default() -> Self {
        Self::new()
    }
}

impl Registered for Oware {
    type Move = Hole;

    const TRAITS: &'static Traits = &mancala::traits(OPPONENTS, &[SCORES, BOARD]);

    fn set_up(setup: &Setup) -> Result<Self, RuleError> {
        Self::at(setup.array(BOARD)?.unwrap_or([4; 12]), PitCounts::typed_homes(setup)?, setup.turn())
    }

    fn short_setup() -> Setup {
        Setup::default().with(BOARD, [2_u8; 12])
    }

    fn to_setup(&self) -> Setup {
        mancala::to_setup(self, self.board())
    }

    fn is_an_opening(&self) -> bool {
        mancala::is_an_opening(self, self.board())
    }

    fn diagram(&self, name: &dyn Fn(Seat) -> String) -> String {
        mancala::diagram(self, self.board(), name)
    }

    fn holes(&self) -> Option<[u8; 12]> {
        Some(self.board())
    }

    fn without_history(&self) -> (Self, Vec<Choice>) {
        let (anchor, sown) = self.history();
        (Self { has_old_cycle_rule: false, ..anchor }, sown.map(Choice::from).collect())
    }

    fn heading(&self) -> String {
        Game::Oware.title().into()
    }

    fn under_old_rules(&self) -> Option<Self> {
        Some(Self { has_old_cycle_rule: true, ..*self })
    }
}

impl Rules for Oware {
    fn seats(&self) -> usize {
        2
    }

    // Every ending clears the board, so having no legal move is the same as the game being over.
    fn turn(&self) -> Option<Seat> {
        Hole::all().any(|hole| self.now.allows(hole)).then_some(self.now.mover)
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.turn().is_none().then(|| highest_scorers(self))
    }

    fn score(&self, seat: Seat) -> u32 {
        self.now.pits.score(seat)
    }

    fn choices(&self) -> Vec<Choice> {
        Hole::all().filter(|&hole| self.now.allows(hole)).map(Choice::from).collect()
    }

    fn play(&mut self, played: Move, mut tell: impl FnMut(&dyn GameEvent)) -> Result<(), RuleError> {
        let seat = self.turn().ok_or_else(RuleError::game_over)?;
        let hole: Hole = played.own(Game::Oware)?;
        self.now.pits.filled(seat, hole)?;
        require(self.now.allows(hole), || say!("oware-rule-must-feed", hole = hole.number()))?;
        let landed = self.now.sow(hole, &mut tell);
        if self.now.capture(seat, landed, &mut tell) {
            *self = self.anchored_at(self.now);
        } else {
            self.since.push(hole);
        }
        self.settle_ending(&mut tell);
        if self.turn().is_some() && self.now.pits.in_row(seat) == 0 {
            tell(&OwareEvent::MustFeed(seat.other()));
        }
        Ok(())
    }
}
