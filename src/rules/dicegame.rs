//! Dicegame: ten rounds, in which the first roll of a turn must never come again.

use super::{Choice, Game, Happening, Move, Roll, RuleError, Rules, Seat, highest_scorers, require, require_points};

/// A position of Dicegame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub(crate) const ROUNDS: u8 = 10;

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
        require((1..=Self::ROUNDS).contains(&round), || format!("the round is 1 to 10, not {round}"))?;
        require_points(scores.iter().copied().chain([pot]))?;
        turn.require_within(seats)?;
        match point {
            None => require(pot == 0, || format!("a pot of {pot} needs a point, which the first roll sets"))?,
            Some(point) => {
                require((2..=12).contains(&point), || format!("the point is 2 to 12, not {point}"))?;
                require(pot >= point.into(), || {
                    format!("the pot starts at the point, {point}, so it cannot be {pot}")
                })?;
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
    pub(crate) fn rolls(&self) -> u32 {
        self.rolls
    }

    /// The highest total among the other seats.
    pub(crate) fn best_rival(&self, seat: Seat) -> u32 {
        Seat::all(self.seats).filter(|&rival| rival != seat).map(|rival| self.score(rival)).max().unwrap_or(0)
    }

    fn require_seats(seats: usize) -> Result<(), RuleError> {
        require((2..=Seat::MAX).contains(&seats), || format!("Dicegame seats 2 to 4 players, not {seats}"))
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
                require(self.point.is_some(), || "nobody may pass before the first roll".into())?;
                self.scores[seat.index()] += self.pot;
                tell(Happening::Banked { seat, pot: self.pot });
                self.end_turn(seat, &mut tell);
            }
            other => return Err(RuleError::foreign(other, Game::Dicegame)),
        }
        Ok(())
    }
}
