//! Skunk: roll two dice to build a pot, and lose the pot if either die shows a 1.

use super::{
    Choice, Game, Happening, Layout, Move, Notation, Opponents, Registered, Roll, RuleError, Rules, Seat, Setup,
    SetupOption, Strategy, Traits, Worth, highest_scorers, require, require_points,
};

/// A position of Skunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Skunk {
    target: u32,
    scores: [u32; 2],
    pot: u32,
    mover: Seat,
    rolls: u32,
}

impl Skunk {
    pub const TARGETS: [u32; 3] = [100, 200, 300];

    /// A new game with this target score, which the rules call the destination.
    ///
    /// # Errors
    /// The destination must be 100, 200 or 300.
    pub fn new(target: u32) -> Result<Self, RuleError> {
        Self::at(target, [0, 0], 0, Seat::FIRST)
    }

    /// A game in progress.
    ///
    /// # Errors
    /// Says what is out of range or impossible.
    pub fn at(target: u32, scores: [u32; 2], pot: u32, turn: Seat) -> Result<Self, RuleError> {
        require(Self::TARGETS.contains(&target), || say!("skunk-rule-bad-target", target))?;
        require_points([scores[0], scores[1], pot])?;
        turn.require_within(2)?;
        let position = Self { target, scores, pot, mover: turn, rolls: 0 };
        require(pot == 0 || !position.is_over(), || {
            say!("skunk-rule-pot-after-end", first = scores[0], second = scores[1])
        })?;
        Ok(position)
    }

    /// The target score, which the rules call the destination.
    pub fn target(&self) -> u32 {
        self.target
    }

    /// The mover's unbanked points.
    pub fn pot(&self) -> u32 {
        self.pot
    }

    /// How often the mover has rolled in this turn.
    pub fn rolls(&self) -> u32 {
        self.rolls
    }

    /// Who wins if the mover passes now, where that ends the game.
    pub fn winner_after_pass(&self) -> Option<Seat> {
        let mut after = *self;
        after.play(Move::Pass, |_| {}).ok()?;
        after.winners()?.first().copied()
    }

    pub fn is_last_turn(&self) -> bool {
        self.mover == Seat::SECOND && self.scores[0] >= self.target
    }

    pub fn is_overtime(&self) -> bool {
        !self.is_over() && self.scores[1] >= self.target
    }

    fn is_over(&self) -> bool {
        let [first, second] = self.scores;
        self.mover == Seat::FIRST && first.max(second) >= self.target && first != second
    }

    /// Returns whether the turn goes on.
    fn roll(&mut self, roll: Roll, tell: &mut impl FnMut(Happening)) -> bool {
        tell(Happening::Rolled(roll));
        let (seat, pot) = (self.mover, self.pot);
        match roll.faces() {
            [1, 1] => {
                let score = std::mem::take(&mut self.scores[seat.index()]);
                tell(Happening::DoubleSkunked { seat, pot, score });
                false
            }
            [1, _] | [_, 1] => {
                tell(Happening::Skunked { seat, pot });
                false
            }
            _ => {
                self.pot += u32::from(roll.sum());
                self.rolls += 1;
                tell(Happening::PotGrew { pot: self.pot });
                true
            }
        }
    }

    fn end_turn(&mut self, tell: &mut impl FnMut(Happening)) {
        (self.pot, self.rolls, self.mover) = (0, 0, self.mover.other());
        if self.is_last_turn() {
            tell(Happening::LastTurn);
        } else if self.mover == Seat::FIRST && self.is_overtime() {
            tell(Happening::Overtime);
        }
    }
}

impl Registered for Skunk {
    const TRAITS: &'static Traits = &Traits {
        has_dice: true,
        most_seats: 2,
        allows_undo: false,
        keeps_score: true,
        keeps_high_scores: false,
        is_searched: false,
        worth: Worth::Chance,
        notation: Notation::Dice,
        opponents: Opponents {
            ladder: &[Strategy::Easy, Strategy::Average, Strategy::Challenging],
            usual: Strategy::Average,
            rivals: [
                &[Strategy::Easy, Strategy::Random],
                &[Strategy::Hold(6)],
                &[Strategy::Average],
                &[Strategy::Hold(18)],
                &[Strategy::Challenging],
            ],
            numbered: &[(Strategy::Rolls, 10), (Strategy::Hold, 100)],
        },
        options: &[SetupOption::Scores, SetupOption::Pot, SetupOption::Target],
        variants: &[],
    };

    fn set_up(setup: &Setup) -> Result<Self, RuleError> {
        Self::at(setup.target.unwrap_or(200), setup.two_scores()?, setup.pot.unwrap_or(0), setup.turn())
    }

    fn short_setup() -> Setup {
        Setup { target: Some(100), scores: Some(vec![40, 40]), ..Setup::default() }
    }

    fn layout(&self) -> Layout {
        Layout::Race { target: self.target, pot: self.pot }
    }

    fn heading(&self) -> String {
        format!("Skunk to {}", self.target)
    }

    fn variant_name(&self) -> Option<&'static str> {
        None
    }

    fn pass_loses(&self) -> bool {
        let rival = self.scores[self.mover.other().index()];
        rival >= self.target && self.scores[self.mover.index()] + self.pot < rival
    }
}

impl Rules for Skunk {
    fn seats(&self) -> usize {
        2
    }

    fn turn(&self) -> Option<Seat> {
        (!self.is_over()).then_some(self.mover)
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.is_over().then(|| highest_scorers(self))
    }

    fn score(&self, seat: Seat) -> u32 {
        self.scores.get(seat.index()).copied().unwrap_or(0)
    }

    fn choices(&self) -> Vec<Choice> {
        if self.is_over() { Vec::new() } else { vec![Choice::Roll, Choice::Pass] }
    }

    #[inline]
    fn play(&mut self, played: Move, mut tell: impl FnMut(Happening)) -> Result<(), RuleError> {
        let seat = self.turn().ok_or_else(RuleError::game_over)?;
        match played {
            Move::Roll(roll) => {
                if self.roll(roll, &mut tell) {
                    return Ok(());
                }
            }
            Move::Pass => {
                self.scores[seat.index()] += self.pot;
                tell(Happening::Banked { seat, pot: self.pot });
            }
            other => return Err(RuleError::foreign(other, Game::Skunk)),
        }
        self.end_turn(&mut tell);
        Ok(())
    }
}
