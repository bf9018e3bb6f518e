//! Skunk: roll two dice to build a pot, and lose the pot if either die shows a 1.

use super::pot::{POT, score_card};
use super::{
    Choice, DiceEvent, DiceMove, Game, GameEvent, Move, Opponents, Registered, Roll, RuleError, Rules, SCORES, Seat,
    Setup, SetupOption, Strategy, Traits, Worth, highest_scorers, require, require_points,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkunkEvent {
    /// One 1: the pot is lost.
    Skunked { seat: Seat, pot: u32 },
    /// Two 1s: the pot and the whole score are lost.
    DoubleSkunked { seat: Seat, pot: u32, score: u32 },
    /// Player 1 has reached the target, and player 2 has one turn to answer.
    LastTurn,
    /// Both have reached the target with equal scores.
    Overtime,
}

impl Skunk {
    pub const TARGETS: [u32; 3] = [100, 200, 300];
    pub const TARGET: SetupOption =
        SetupOption::number("target", "Skunk: the target, 100, 200 or 300 [default: 200]").as_rule();

    pub const EASY: Strategy = Strategy::named("easy");
    pub const AVERAGE: Strategy = Strategy::named("average");
    pub const CHALLENGING: Strategy = Strategy::named("challenging");
    /// Rolls as often as its number says, and then passes.
    pub const ROLLS: Strategy = Strategy::named("rolls");
    /// Passes when the pot reaches its number.
    pub const HOLD: Strategy = Strategy::named("hold");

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

    /// How often the mover has rolled in this turn.
    pub fn rolls(&self) -> u32 {
        self.rolls
    }

    /// Who wins if the mover passes now, where that ends the game.
    pub fn winner_after_pass(&self) -> Option<Seat> {
        let mut after = *self;
        after.play(Move::PASS, |_| {}).ok()?;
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
    fn roll(&mut self, roll: Roll, tell: &mut impl FnMut(&dyn GameEvent)) -> bool {
        tell(&DiceEvent::Rolled(roll));
        let (seat, pot) = (self.mover, self.pot);
        match roll.faces() {
            [1, 1] => {
                let score = std::mem::take(&mut self.scores[seat.index()]);
                tell(&SkunkEvent::DoubleSkunked { seat, pot, score });
                false
            }
            [1, _] | [_, 1] => {
                tell(&SkunkEvent::Skunked { seat, pot });
                false
            }
            _ => {
                self.pot += u32::from(roll.sum());
                self.rolls += 1;
                tell(&DiceEvent::PotGrew { pot: self.pot });
                true
            }
        }
    }

    fn end_turn(&mut self, tell: &mut impl FnMut(&dyn GameEvent)) {
        (self.pot, self.rolls, self.mover) = (0, 0, self.mover.other());
        if self.is_last_turn() {
            tell(&SkunkEvent::LastTurn);
        } else if self.mover == Seat::FIRST && self.is_overtime() {
            tell(&SkunkEvent::Overtime);
        }
    }
}

impl Registered for Skunk {
    type Move = DiceMove;

    const TRAITS: &'static Traits = &Traits {
        has_dice: true,
        most_seats: 2,
        is_simultaneous: false,
        allows_undo: false,
        keeps_score: true,
        keeps_high_scores: false,
        is_searched: false,
        worth: Worth::Chance,
        opponents: Opponents {
            ladder: &[Self::EASY, Self::AVERAGE, Self::CHALLENGING],
            usual: Self::AVERAGE,
            rivals: [
                &[Self::EASY, Strategy::RANDOM],
                &[Self::HOLD.with(6)],
                &[Self::AVERAGE],
                &[Self::HOLD.with(18)],
                &[Self::CHALLENGING],
            ],
            numbered: &[Self::ROLLS.with(10), Self::HOLD.with(100)],
        },
        options: &[SCORES, POT, Self::TARGET],
        variants: &[],
    };

    fn set_up(setup: &Setup) -> Result<Self, RuleError> {
        let (target, pot) = (setup.number(Self::TARGET)?, setup.number(POT)?);
        Self::at(target.unwrap_or(200), setup.two_scores()?, pot.unwrap_or(0), setup.turn())
    }

    fn to_setup(&self) -> Setup {
        Setup::default().with(Self::TARGET, [self.target]).with(SCORES, self.scores).with(POT, [self.pot])
    }

    fn short_setup() -> Setup {
        Self::ladder_setup().with(SCORES, [40_u32, 40])
    }

    /// The lowest target, so that a lost game is quick to try again.
    fn ladder_setup() -> Setup {
        Setup::default().with(Self::TARGET, [Self::TARGETS[0]])
    }

    fn is_an_opening(&self) -> bool {
        (self.scores, self.pot) == ([0, 0], 0)
    }

    fn heading(&self) -> String {
        format!("Skunk to {}", self.target)
    }

    fn diagram(&self, name: &dyn Fn(Seat) -> String) -> String {
        format!("{}\n\n{}", self.heading(), score_card(self, name, &format!("pot {}", self.pot)))
    }

    fn pot(&self) -> u32 {
        self.pot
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
        if self.is_over() { Vec::new() } else { vec![Choice::ROLL, Choice::PASS] }
    }

    #[inline]
    fn play(&mut self, played: Move, mut tell: impl FnMut(&dyn GameEvent)) -> Result<(), RuleError> {
        let seat = self.turn().ok_or_else(RuleError::game_over)?;
        match DiceMove::of(played, Game::Skunk)? {
            DiceMove::Roll(roll) => {
                if self.roll(roll, &mut tell) {
                    return Ok(());
                }
            }
            DiceMove::Skip => {}
            DiceMove::Pass => {
                self.scores[seat.index()] += self.pot;
                tell(&DiceEvent::Banked { seat, pot: self.pot });
            }
        }
        self.end_turn(&mut tell);
        Ok(())
    }
}
