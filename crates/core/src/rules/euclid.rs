//! Euclid: take a multiple of the smaller pile from the larger, and empty a pile to win.

use pips_words::{Message, columns, row};

use super::{
    Choice, Game, GameEvent, Move, Notation, Opponents, Registered, RuleError, Rules, Seat, Setup, SetupOption,
    Strategy, Traits, Worth, require,
};

/// A position of Euclid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Euclid {
    piles: [u16; 2],
    mover: Seat,
}

/// A move: take this multiple of the smaller pile from the larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take(pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EuclidEvent {
    /// Stones left the pile with this index.
    Took { pile: usize, stones: u16 },
    /// This seat is left with a single legal move, and it does not win.
    Forced(Seat),
}

impl From<Take> for Choice {
    fn from(Take(multiple): Take) -> Self {
        Self::numbered(multiple)
    }
}

impl From<Take> for Move {
    fn from(take: Take) -> Self {
        Self::Plain(take.into())
    }
}

impl Notation for Take {
    const HEADING: &'static str = "Multiple";
    const IS_AMOUNT: bool = true;

    fn parse(word: &str) -> Option<Self> {
        word.parse().ok().map(Self)
    }

    fn refusal(game: Game, _: &str) -> RuleError {
        RuleError::new(say!("notation-multiples", game = super::Variant::from(game).title()))
    }

    fn phrase(choice: Choice) -> Message {
        say!("comment-take", multiple = choice.get().map_or(0, |Self(multiple)| multiple))
    }

    fn code(self) -> u64 {
        self.0.into()
    }
}

impl Euclid {
    pub const MAX_PILE: u16 = 999;
    pub const PILES: SetupOption = SetupOption::list("piles", "Euclid: the two piles, 999 stones each at most");

    /// Takes one multiple whenever there is a real choice.
    pub const TIMID: Strategy = Strategy::named("timid");
    /// Takes all that fits.
    pub const GREEDY: Strategy = Strategy::named("greedy");
    pub const EASY: Strategy = Strategy::named("easy");
    pub const AVERAGE: Strategy = Strategy::named("average");
    pub const CHALLENGING: Strategy = Strategy::named("challenging");
    pub const PERFECT: Strategy = Strategy::named("perfect");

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
    type Move = Take;

    const TRAITS: &'static Traits = &Traits {
        has_dice: false,
        most_seats: 2,
        is_simultaneous: false,
        allows_undo: true,
        keeps_score: false,
        keeps_high_scores: false,
        is_searched: false,
        worth: Worth::SureWin,
        opponents: Opponents {
            ladder: &[Self::EASY, Self::AVERAGE, Self::CHALLENGING, Self::PERFECT],
            usual: Self::AVERAGE,
            rivals: [
                &[Self::GREEDY, Strategy::RANDOM],
                &[Self::TIMID, Self::EASY],
                &[Self::AVERAGE],
                &[Self::CHALLENGING],
                &[Self::PERFECT],
            ],
            numbered: &[],
        },
        options: &[Self::PILES],
        variants: &[],
    };

    /// There is no usual start: the piles are given or dealt.
    fn set_up(setup: &Setup) -> Result<Self, RuleError> {
        let piles = setup.array(Self::PILES)?.ok_or_else(|| Self::PILES.refusal("is needed, such as 34,21"))?;
        Self::new(piles, setup.turn())
    }

    fn to_setup(&self) -> Setup {
        Setup::default().with(Self::PILES, self.piles)
    }

    fn is_an_opening(&self) -> bool {
        true
    }

    fn heading(&self) -> String {
        Game::Euclid.title().into()
    }

    /// Draws the stones in groups the size of the smaller pile. If they do not fit on a line, shows the division.
    fn diagram(&self, _: &dyn Fn(Seat) -> String) -> String {
        const ROOM: usize = 68;
        let smaller = self.smaller();
        let grouped = |pile: u16| {
            let stones = vec!["o"; pile.into()];
            stones.chunks(smaller.max(1).into()).map(<[_]>::concat).collect::<Vec<_>>().join(" ")
        };
        let picture = |pile: u16| match pile {
            _ if smaller == 0 => String::new(),
            _ if grouped(self.larger()).len() <= ROOM => grouped(pile),
            _ if pile == smaller => String::new(),
            _ => format!("= {} x {smaller} + {}", pile / smaller, pile % smaller),
        };
        format!("{}\n\n{}", self.heading(), columns("<><", self.piles.map(|pile| row!["", pile, picture(pile)])))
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
        (1..=self.most()).map(|multiple| Take(multiple).into()).collect()
    }

    fn play(&mut self, played: Move, mut tell: impl FnMut(&dyn GameEvent)) -> Result<(), RuleError> {
        let seat = self.turn().ok_or_else(RuleError::game_over)?;
        let Take(multiple) = played.own(Game::Euclid)?;
        require((1..=self.most()).contains(&multiple), || {
            let [first, second] = self.piles;
            say!("euclid-rule-bad-multiple", first, second, most = self.most())
        })?;
        let (pile, stones) = (self.larger_pile(), multiple * self.smaller());
        self.piles[pile] -= stones;
        self.mover = seat.other();
        tell(&EuclidEvent::Took { pile, stones });
        if self.is_forced() {
            tell(&EuclidEvent::Forced(self.mover));
        }
        Ok(())
    }
}
