//! Dicegame: ten rounds of dice. The first roll of a turn sets the point, and rolling that sum again loses the pot.

use super::{
    Choice, Game, Happening, Layout, Move, Notation, Opponents, Registered, Roll, RuleError, Rules, Seat, Setup,
    SetupOption, Strategy, Traits, Worth, highest_scorers, require, require_points,
};

/// A position of Dicegame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Dicegame {
    seats: usize,
    scores: [u32; Seat::MAX],
    round: u8,
    turn: Option<Seat>,
    point: Option<u8>,
    pot: u32,
    rolls: u32,
}

impl Dicegame {
    pub const ROUNDS: u8 = 10;

    /// A new game.
    ///
    /// # Errors
    /// There must be two to four seats.
    pub fn new(seats: usize) -> Result<Self, RuleError> {
        Self::require_seats(seats)?;
        Self::at(1, &[0; Seat::MAX][..seats], Seat::FIRST, None, 0)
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

    /// The sum that the mover must not roll again; `None` before the first roll.
    pub fn point(&self) -> Option<u8> {
        self.point
    }

    /// The mover's unbanked points.
    pub fn pot(&self) -> u32 {
        self.pot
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
        require((2..=Seat::MAX).contains(&seats), || say!("dicegame-rule-bad-seats", seats))
    }

    fn roll(&mut self, seat: Seat, roll: Roll, tell: &mut impl FnMut(Happening)) {
        tell(Happening::Rolled(roll));
        if self.point == Some(roll.sum()) {
            tell(Happening::Busted { seat, pot: self.pot });
            return self.end_turn(seat, tell);
        }
        if self.point.is_none() {
            self.point = Some(roll.sum());
            tell(Happening::PointSet(roll.sum()));
        }
        self.pot += u32::from(roll.sum());
        self.rolls += 1;
        tell(Happening::PotGrew { pot: self.pot });
    }

    fn end_turn(&mut self, seat: Seat, tell: &mut impl FnMut(Happening)) {
        let next = seat.next(self.seats);
        (self.point, self.pot, self.rolls, self.turn) = (None, 0, 0, Some(next));
        if next == Seat::FIRST && self.round == Self::ROUNDS {
            self.turn = None;
        } else if next == Seat::FIRST {
            self.round += 1;
            tell(Happening::RoundBegan(self.round));
        }
    }
}

impl Registered for Dicegame {
    const TRAITS: &'static Traits = &Traits {
        has_dice: true,
        most_seats: Seat::MAX,
        allows_undo: false,
        keeps_score: true,
        keeps_high_scores: true,
        is_searched: false,
        worth: Worth::Chance,
        notation: Notation::Dice,
        opponents: Opponents {
            ladder: &[Strategy::Easy, Strategy::Classic, Strategy::Expert],
            usual: Strategy::Classic,
            rivals: [
                &[Strategy::Hold(12), Strategy::Random],
                &[Strategy::Easy],
                &[Strategy::Hold(45)],
                &[Strategy::Classic],
                &[Strategy::Expert],
            ],
            numbered: &[(Strategy::Hold, 250)],
        },
        options: &[SetupOption::Scores, SetupOption::Pot, SetupOption::Round, SetupOption::Point],
        variants: &[],
    };

    fn set_up(setup: &Setup) -> Result<Self, RuleError> {
        let scores = setup.scores.clone().unwrap_or_else(|| vec![0; setup.seats.unwrap_or(2)]);
        let pot = setup.pot.or(setup.point.map(u32::from)).unwrap_or(0);
        Self::at(setup.round.unwrap_or(1), &scores, setup.turn(), setup.point, pot)
    }

    fn short_setup() -> Setup {
        Setup { round: Some(7), ..Setup::default() }
    }

    fn layout(&self) -> Layout {
        Layout::Rounds { round: self.round, point: self.point, pot: self.pot }
    }

    fn heading(&self) -> String {
        Game::Dicegame.title().into()
    }

    fn variant_name(&self) -> Option<&'static str> {
        None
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
            (_, None) => vec![Choice::Roll],
            _ => vec![Choice::Roll, Choice::Pass],
        }
    }

    #[inline]
    fn play(&mut self, played: Move, mut tell: impl FnMut(Happening)) -> Result<(), RuleError> {
        let seat = self.turn.ok_or_else(RuleError::game_over)?;
        match played {
            Move::Roll(roll) => self.roll(seat, roll, &mut tell),
            Move::Pass => {
                require(self.point.is_some(), || say!("dicegame-rule-early-pass"))?;
                self.scores[seat.index()] += self.pot;
                tell(Happening::Banked { seat, pot: self.pot });
                self.end_turn(seat, &mut tell);
            }
            other => return Err(RuleError::foreign(other, Game::Dicegame)),
        }
        Ok(())
    }
}
