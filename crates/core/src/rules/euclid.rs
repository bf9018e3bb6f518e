//! Euclid: take a multiple of the smaller pile from the larger, and empty a pile to win.

use super::{
    Choice, Game, Happening, Layout, Move, Notation, Opponents, Registered, RuleError, Rules, Seat, Setup, SetupOption,
    Strategy, Traits, Worth, require,
};

/// A position of Euclid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Euclid {
    piles: [u16; 2],
    mover: Seat,
}

impl Euclid {
    pub const MAX_PILE: u16 = 999;

    /// A game from these piles.
    ///
    /// # Errors
    /// Each pile must hold 1 to 999 stones, and the turn must be seat 1 or 2.
    pub fn new(piles: [u16; 2], turn: Seat) -> Result<Self, RuleError> {
        for pile in piles {
            require((1..=Self::MAX_PILE).contains(&pile), || say!("euclid-rule-bad-pile", pile))?;
        }
        turn.require_within(2)?;
        Ok(Self { piles, mover: turn })
    }

    /// Both piles, in the order in which they were dealt.
    pub fn piles(&self) -> [u16; 2] {
        self.piles
    }

    /// The index of the pile that the next move takes from: the larger, or the first if they are equal.
    pub fn larger_pile(&self) -> usize {
        usize::from(self.piles[1] > self.piles[0])
    }

    pub fn larger(&self) -> u16 {
        self.piles[0].max(self.piles[1])
    }

    pub fn smaller(&self) -> u16 {
        self.piles[0].min(self.piles[1])
    }

    /// The largest legal multiple; 0 once the game is over.
    pub fn most(&self) -> u16 {
        self.larger().checked_div(self.smaller()).unwrap_or(0)
    }

    /// Whether a single multiple fits, and it leaves the game unfinished.
    pub fn is_forced(&self) -> bool {
        self.most() == 1 && self.piles[0] != self.piles[1]
    }
}

impl Registered for Euclid {
    const TRAITS: &'static Traits = &Traits {
        has_dice: false,
        most_seats: 2,
        allows_undo: true,
        keeps_score: false,
        keeps_high_scores: false,
        is_searched: false,
        worth: Worth::SureWin,
        notation: Notation::Multiples,
        opponents: Opponents {
            ladder: &[Strategy::Easy, Strategy::Average, Strategy::Challenging, Strategy::Perfect],
            usual: Strategy::Average,
            rivals: [
                &[Strategy::Greedy, Strategy::Random],
                &[Strategy::Timid, Strategy::Easy],
                &[Strategy::Average],
                &[Strategy::Challenging],
                &[Strategy::Perfect],
            ],
            numbered: &[],
        },
        options: &[SetupOption::Piles],
        variants: &[],
    };

    /// There is no usual start: the piles are given or dealt.
    fn set_up(setup: &Setup) -> Result<Self, RuleError> {
        let piles = setup.piles.ok_or_else(|| RuleError::new("Euclid needs its piles, such as --piles 34,21"))?;
        Self::new(piles, setup.turn())
    }

    fn short_setup() -> Setup {
        Setup::default()
    }

    fn layout(&self) -> Layout {
        Layout::Piles(self.piles)
    }

    fn heading(&self) -> String {
        Game::Euclid.title().into()
    }

    fn variant_name(&self) -> Option<&'static str> {
        None
    }

    fn pass_loses(&self) -> bool {
        false
    }
}

impl Rules for Euclid {
    fn seats(&self) -> usize {
        2
    }

    fn turn(&self) -> Option<Seat> {
        (self.smaller() > 0).then_some(self.mover)
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        (self.smaller() == 0).then(|| vec![self.mover.other()])
    }

    fn score(&self, _: Seat) -> u32 {
        0
    }

    fn choices(&self) -> Vec<Choice> {
        (1..=self.most()).map(Choice::Take).collect()
    }

    fn play(&mut self, played: Move, mut tell: impl FnMut(Happening)) -> Result<(), RuleError> {
        let seat = self.turn().ok_or_else(RuleError::game_over)?;
        let Move::Take(multiple) = played else {
            return Err(RuleError::foreign(played, Game::Euclid));
        };
        require((1..=self.most()).contains(&multiple), || {
            let [first, second] = self.piles;
            say!("euclid-rule-bad-multiple", first, second, most = self.most())
        })?;
        let (pile, stones) = (self.larger_pile(), multiple * self.smaller());
        self.piles[pile] -= stones;
        self.mover = seat.other();
        tell(Happening::Took { pile, stones });
        if self.is_forced() {
            tell(Happening::Forced(self.mover));
        }
        Ok(())
    }
}
