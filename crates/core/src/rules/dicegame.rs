//! Dicegame: ten rounds of dice. The first roll of a turn sets the point, and rolling that sum again loses the pot.

use super::pot::{POT, ROUND, score_card};
use super::{
    Choice, DiceEvent, DiceMove, Game, GameEvent, Move, Opponents, Registered, Roll, RuleError, Rules, SCORES, Seat,
    Setup, SetupOption, Strategy, Traits, Worth, highest_scorers, require, require_points,
};

const POINT: SetupOption = SetupOption::number("point", "Dicegame: the sum of the mover's first roll");

/// A position of Dicegame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Dicegame {
    seats: usize,
    scores: [u32; Seat::MAX_IN_TURNS],
    round: u8,
    turn: Option<Seat>,
    point: Option<u8>,
    pot: u32,
    rolls: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DicegameEvent {
    /// The first roll of a turn set the sum to avoid.
    PointSet(u8),
    /// The point came up again: the pot is lost.
    Busted { seat: Seat, pot: u32 },
    /// Everyone has played, and this round begins.
    RoundBegan(u8),
}

impl Dicegame {
    pub const ROUNDS: u8 = 10;

    pub const EASY: Strategy = Strategy::named("easy");
    pub const CLASSIC: Strategy = Strategy::named("classic");
    pub const EXPERT: Strategy = Strategy::named("expert");
    /// Passes when the pot reaches its number.
    pub const HOLD: Strategy = Strategy::named("hold");

    /// A new game.
    ///
    /// # Errors
    /// There must be two to four seats.
    pub fn new(seats: usize) -> Result<Self, RuleError> {
        Self::require_seats(seats)?;
        Self::at(1, &[0; Seat::MAX_IN_TURNS][..seats], Seat::FIRST, None, 0)
    }

    /// A game in progress, with a seat for each score.
    ///
    /// # Errors
    /// Says what is out of range or impossible.
    pub fn at(round: u8, scores: &[u32], turn: Seat, point: Option<u8>, pot: u32) -> Result<Self, RuleError> {
        let seats = scores.len();
        Self::require_seats(seats)?;
        require((1..=Self::ROUNDS).contains(&round), || say!("dicegame-rule-bad-round", round))?;
        require_points(scores.iter().copied().chain([pot]))?;
        turn.require_within(seats)?;
        match point {
            None => require(pot == 0, || say!("dicegame-rule-pot-without-point", pot))?,
            Some(point) => {
                require((2..=12).contains(&point), || say!("dicegame-rule-bad-point", point))?;
                require(pot >= point.into(), || say!("dicegame-rule-pot-below-point", point, pot))?;
            }
        }
        let scores = std::array::from_fn(|index| scores.get(index).copied().unwrap_or(0));
        Ok(Self { seats, scores, round, turn: Some(turn), point, pot, rolls: point.is_some().into() })
    }

    /// The round, from 1 to 10.
    pub fn round(&self) -> u8 {
        self.round
    }

    /// How often the mover has rolled in this turn, the point included.
    pub fn rolls(&self) -> u32 {
        self.rolls
    }

    /// The highest total among the other seats.
    pub fn best_rival(&self, seat: Seat) -> u32 {
        Seat::all(self.seats).filter(|&rival| rival != seat).map(|rival| self.score(rival)).max().unwrap_or(0)
    }

    fn require_seats(seats: usize) -> Result<(), RuleError> {
        require((2..=Seat::MAX_IN_TURNS).contains(&seats), || say!("dicegame-rule-bad-seats", seats))
    }

    fn roll(&mut self, seat: Seat, roll: Roll, tell: &mut impl FnMut(&dyn GameEvent)) {
        tell(&DiceEvent::Rolled(roll));
        if self.point == Some(roll.sum()) {
            tell(&DicegameEvent::Busted { seat, pot: self.pot });
            return self.end_turn(seat, tell);
        }
        if self.point.is_none() {
            self.point = Some(roll.sum());
            tell(&DicegameEvent::PointSet(roll.sum()));
        }
        self.pot += u32::from(roll.sum());
        self.rolls += 1;
        tell(&DiceEvent::PotGrew { pot: self.pot });
    }

    fn end_turn(&mut self, seat: Seat, tell: &mut impl FnMut(&dyn GameEvent)) {
        let next = seat.next(self.seats);
        (self.point, self.pot, self.rolls, self.turn) = (None, 0, 0, Some(next));
        if next == Seat::FIRST && self.round == Self::ROUNDS {
            self.turn = None;
        } else if next == Seat::FIRST {
            self.round += 1;
            tell(&DicegameEvent::RoundBegan(self.round));
        }
    }
}

impl Registered for Dicegame {
    type Move = DiceMove;

    const TRAITS: &'static Traits = &Traits {
        has_dice: true,
        most_seats: Seat::MAX_IN_TURNS,
        is_simultaneous: false,
        allows_undo: false,
        keeps_score: true,
        keeps_high_scores: true,
        is_searched: false,
        worth: Worth::Chance,
        opponents: Opponents {
            ladder: &[Self::EASY, Self::CLASSIC, Self::EXPERT],
            usual: Self::CLASSIC,
            rivals: [
                &[Self::HOLD.with(12), Strategy::RANDOM],
                &[Self::EASY],
                &[Self::HOLD.with(45)],
                &[Self::CLASSIC],
                &[Self::EXPERT],
            ],
            numbered: &[Self::HOLD.with(250)],
        },
        options: &[SCORES, POT, ROUND, POINT],
        variants: &[],
    };

    fn set_up(setup: &Setup) -> Result<Self, RuleError> {
        let scores = setup.list(SCORES).map_or_else(|| vec![0; setup.seats.unwrap_or(2)], Vec::from);
        let point: Option<u8> = setup.number(POINT)?;
        let pot = setup.number(POT)?.or(point.map(u32::from)).unwrap_or(0);
        Self::at(setup.number(ROUND)?.unwrap_or(1), &scores, setup.turn(), point, pot)
    }

    fn to_setup(&self) -> Setup {
        Setup::default()
            .with(ROUND, [self.round])
            .with(SCORES, self.scores())
            .with(POINT, self.point)
            .with(POT, [self.pot])
    }

    fn short_setup() -> Setup {
        Setup::default().with(ROUND, [7_u8])
    }

    fn is_an_opening(&self) -> bool {
        (self.round, self.point, self.scores) == (1, None, [0; _])
    }

    fn heading(&self) -> String {
        Game::Dicegame.title().into()
    }

    fn diagram(&self, name: &dyn Fn(Seat) -> String) -> String {
        let point = self.point.map(|point| format!(", point {point}")).unwrap_or_default();
        let card = score_card(self, name, &format!("pot {}{point}", self.pot));
        format!("{}, round {}\n\n{card}", self.heading(), self.round)
    }

    fn pot(&self) -> u32 {
        self.pot
    }

    fn point(&self) -> Option<u8> {
        self.point
    }

    fn pass_loses(&self) -> bool {
        let falls_short = |seat| self.score(seat) + self.pot < self.best_rival(seat);
        self.round == Self::ROUNDS && self.turn.is_some_and(falls_short)
    }
}

impl Rules for Dicegame {
    fn seats(&self) -> usize {
        self.seats
    }

    fn turn(&self) -> Option<Seat> {
        self.turn
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.turn.is_none().then(|| highest_scorers(self))
    }

    fn score(&self, seat: Seat) -> u32 {
        self.scores[seat.index()]
    }

    fn choices(&self) -> Vec<Choice> {
        match (self.turn, self.point) {
            (None, _) => Vec::new(),
            (_, None) => vec![Choice::ROLL],
            _ => vec![Choice::ROLL, Choice::PASS],
        }
    }

    #[inline]
    fn play(&mut self, played: Move, mut tell: impl FnMut(&dyn GameEvent)) -> Result<(), RuleError> {
        let seat = self.turn.ok_or_else(RuleError::game_over)?;
        match DiceMove::of(played, Game::Dicegame)? {
            DiceMove::Roll(roll) => self.roll(seat, roll, &mut tell),
            DiceMove::Skip => self.end_turn(seat, &mut tell),
            DiceMove::Pass => {
                require(self.point.is_some(), || say!("dicegame-rule-early-pass"))?;
                self.scores[seat.index()] += self.pot;
                tell(&DiceEvent::Banked { seat, pot: self.pot });
                self.end_turn(seat, &mut tell);
            }
        }
        Ok(())
    }
}
