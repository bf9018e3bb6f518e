//! Awarchi and Kalah: one mancala, with a switch for each rule in which they differ.

use super::{Choice, Game, Happening, Move, RuleError, Rules, Seat, highest_scorers, require};

/// One of the mover's six holes, in sowing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(u8);

impl Hole {
    /// # Errors
    /// The number must be 1 to 6.
    pub fn new(number: u8) -> Result<Self, RuleError> {
        require((1..=6).contains(&number), || format!("a hole is 1 to 6, not {number}"))?;
        Ok(Self(number - 1))
    }

    /// The six holes.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..6).map(Self)
    }

    /// The hole's number, from 1.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// Any of the fourteen hollows: a hole of either row, or a home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pit(u8);

impl Pit {
    pub(crate) const COUNT: usize = 14;

    /// Every pit in sowing order, from player 1's first hole.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub(crate) fn of(seat: Seat, hole: Hole) -> Self {
        Self(Self::home(seat).0 - 6 + hole.0)
    }

    pub(crate) fn home(seat: Seat) -> Self {
        Self(if seat == Seat::FIRST { 6 } else { 13 })
    }

    /// Whose row or home this is.
    pub fn owner(self) -> Seat {
        if self.0 < 7 { Seat::FIRST } else { Seat::SECOND }
    }

    /// Which of its owner's holes this is; `None` for a home.
    pub fn hole(self) -> Option<Hole> {
        (self.0 % 7 < 6).then_some(Hole(self.0 % 7))
    }

    /// The hole across the board; `None` for a home.
    pub(crate) fn opposite(self) -> Option<Self> {
        self.hole().map(|_| Self(12 - self.0))
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    fn next(self) -> Self {
        Self((self.0 + 1) % Self::COUNT as u8)
    }
}

/// The rules in which Awarchi and Kalah differ. Start from a constant and set fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct HouseRules {
    /// The opponent's home is sown like any hole.
    pub sow_far_home: bool,
    /// A turn has two moves at most.
    pub two_move_limit: bool,
    /// The last bean captures in the opponent's row too.
    pub far_capture: bool,
    /// A last bean opposite an empty hole goes home alone.
    pub empty_capture: bool,
    /// Beans left in a row at the end go to that row's owner.
    pub count_leftovers: bool,
}

impl HouseRules {
    /// The rules of the RISC OS game.
    pub const AWARCHI: Self = Self {
        sow_far_home: true,
        two_move_limit: true,
        far_capture: true,
        empty_capture: false,
        count_leftovers: false,
    };
    /// What most people call mancala.
    pub const KALAH: Self = Self {
        sow_far_home: false,
        two_move_limit: false,
        far_capture: false,
        empty_capture: false,
        count_leftovers: true,
    };
}

/// A position of Awarchi or Kalah.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Awarchi {
    rules: HouseRules,
    pits: [u8; Pit::COUNT],
    mover: Seat,
    on_last_move: bool,
}

impl Awarchi {
    pub(crate) const MAX_BEANS: u32 = 72;

    /// A new game.
    ///
    /// # Errors
    /// A hole starts with 1 to 6 beans.
    pub fn new(rules: HouseRules, beans: u8) -> Result<Self, RuleError> {
        require((1..=6).contains(&beans), || format!("a hole starts with 1 to 6 beans, not {beans}"))?;
        Self::at(rules, [beans; 12], [0, 0], Seat::FIRST)
    }

    /// A game in progress. `board` is player 1's holes then player 2's, each in sowing order.
    ///
    /// # Errors
    /// There may be 72 beans at most, and the turn must be seat 1 or 2.
    pub fn at(rules: HouseRules, board: [u8; 12], homes: [u8; 2], turn: Seat) -> Result<Self, RuleError> {
        let total: u32 = board.iter().chain(&homes).map(|&beans| u32::from(beans)).sum();
        require(total <= Self::MAX_BEANS, || format!("a game has 72 beans at most, not {total}"))?;
        turn.require_within(2)?;
        let mut pits = [0; Pit::COUNT];
        for pit in Pit::all() {
            let seat = pit.owner().index();
            pits[pit.index()] = pit.hole().map_or(homes[seat], |hole| board[6 * seat + hole.index()]);
        }
        let mut position = Self { rules, pits, mover: turn, on_last_move: false };
        position.settle_ending(&mut |_| {});
        Ok(position)
    }

    /// The rules in force.
    pub fn house_rules(&self) -> HouseRules {
        self.rules
    }

    /// Player 1's holes then player 2's, each in sowing order.
    pub fn board(&self) -> [u8; 12] {
        std::array::from_fn(|hole| self.pits[hole + hole / 6])
    }

    pub(crate) fn beans(&self, pit: Pit) -> u8 {
        self.pits[pit.index()]
    }

    /// Whether the two-move limit denies the mover a further move in this turn.
    pub(crate) fn on_last_move(&self) -> bool {
        self.on_last_move
    }

    /// The same position, as the second move of a turn where the rules limit a turn to two.
    pub(crate) fn as_last_move(self) -> Self {
        Self { on_last_move: self.rules.two_move_limit, ..self }
    }

    fn row(seat: Seat) -> impl Iterator<Item = Pit> {
        Hole::all().map(move |hole| Pit::of(seat, hole))
    }

    fn empty_row(&self) -> Option<Seat> {
        Seat::all(2).find(|&seat| Self::row(seat).all(|pit| self.beans(pit) == 0))
    }

    fn lift(&mut self, pit: Pit) -> u8 {
        std::mem::take(&mut self.pits[pit.index()])
    }

    /// Returns where the last bean lands.
    fn sow(&mut self, from: Pit, tell: &mut impl FnMut(Happening)) -> Pit {
        let beans = self.lift(from);
        tell(Happening::Lifted { from, beans });
        let mut pit = from;
        for _ in 0..beans {
            pit = pit.next();
            if pit == Pit::home(self.mover.other()) && !self.rules.sow_far_home {
                pit = pit.next();
            }
            self.pits[pit.index()] += 1;
            tell(Happening::Sowed(pit));
        }
        pit
    }

    fn capture(&mut self, landed: Pit, tell: &mut impl FnMut(Happening)) {
        let Some(opposite) = landed.opposite() else { return };
        let in_reach = self.rules.far_capture || landed.owner() == self.mover;
        if in_reach && self.beans(landed) == 1 && (self.beans(opposite) > 0 || self.rules.empty_capture) {
            let beans = self.lift(landed) + self.lift(opposite);
            self.pits[Pit::home(self.mover).index()] += beans;
            tell(Happening::Captured { seat: self.mover, landed, beans });
        }
    }

    /// Returns whether the game is over.
    fn settle_ending(&mut self, tell: &mut impl FnMut(Happening)) -> bool {
        let Some(emptied) = self.empty_row() else { return false };
        tell(Happening::RowEmptied(emptied));
        if self.rules.count_leftovers {
            let seat = emptied.other();
            let beans: u8 = Self::row(seat).map(|pit| self.lift(pit)).sum();
            self.pits[Pit::home(seat).index()] += beans;
            if beans > 0 {
                tell(Happening::Swept { seat, beans });
            }
        }
        true
    }
}

impl Rules for Awarchi {
    fn seats(&self) -> usize {
        2
    }

    fn turn(&self) -> Option<Seat> {
        self.empty_row().is_none().then_some(self.mover)
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.empty_row().map(|_| highest_scorers(self))
    }

    fn score(&self, seat: Seat) -> u32 {
        if seat.index() < 2 { self.beans(Pit::home(seat)).into() } else { 0 }
    }

    fn choices(&self) -> Vec<Choice> {
        let Some(seat) = self.turn() else { return Vec::new() };
        Hole::all().filter(|&hole| self.beans(Pit::of(seat, hole)) > 0).map(Choice::Sow).collect()
    }

    fn play(&mut self, played: Move, mut tell: impl FnMut(Happening)) -> Result<(), RuleError> {
        let seat = self.turn().ok_or_else(RuleError::game_over)?;
        let Move::Sow(hole) = played else {
            return Err(RuleError::foreign(played, Game::Awarchi));
        };
        let from = Pit::of(seat, hole);
        require(self.beans(from) > 0, || format!("player {seat}'s hole {} is empty", hole.number()))?;
        let landed = self.sow(from, &mut tell);
        self.capture(landed, &mut tell);
        if self.settle_ending(&mut tell) {
            return Ok(());
        }
        let at_home = landed == Pit::home(seat);
        if at_home && !self.on_last_move {
            *self = self.as_last_move();
            tell(Happening::ExtraMove(seat));
            return Ok(());
        }
        if at_home {
            tell(Happening::MoveLimit(seat));
        }
        (self.mover, self.on_last_move) = (seat.other(), false);
        Ok(())
    }
}
