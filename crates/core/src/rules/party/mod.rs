//! Party Skunk: everyone stands, the same dice score for all who do, and each sits down when their nerve goes.

mod notation;
mod seating;
#[cfg(test)]
mod tests;

use pips_words::{columns, row};

pub use self::notation::PartyMove;
use super::pot::{POT, ROUND};
use super::{
    Choice, DiceEvent, Game, GameEvent, Move, Opponents, Registered, Roll, RuleError, Rules, SCORES, Seat, Setup,
    SetupOption, Strategy, Traits, Worth, highest_scorers, require,
};

const STANDING: SetupOption = SetupOption::list("standing", "Party: the seats that still stand [default: all]");

/// A position of Party Skunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Party {
    seats: u8,
    /// In two halves, because serde has no arrays of 40. They are small, because every game's position is as large as
    /// the largest.
    scores: [[u16; Seat::MAX / 2]; 2],
    round: u8,
    pot: u16,
    /// A bit for each seat that stands. Nobody stands once the game is over.
    standing: u64,
    /// How many rolls have added to the pot.
    rolls: u16,
    /// Whose choice is asked about, if that seat stands.
    focus: Seat,
    has_safe_start: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartyEvent {
    /// With a safe start, a round's first roll had a 1, and does not count.
    ThrownAgain,
    /// A 1 took the pot from all who stood. Two 1s took their scores too, each of which is told as a `Wiped`.
    Skunked {
        pot: u32,
        is_double: bool,
    },
    Wiped {
        seat: Seat,
        score: u32,
    },
    /// Everyone stands up for this round.
    RoundBegan(u8),
}

impl Party {
    /// The letter of each round.
    pub const ROUNDS: [char; 5] = ['S', 'K', 'U', 'N', 'K'];
    /// The highest pot, and the highest score that a game may start from. So no score passes `u16::MAX`.
    pub const MAX_POINTS: u32 = 9_999;
    pub const SAFE_START: SetupOption =
        SetupOption::switch("safe-start", "Party: a round's first roll is thrown again until it has no 1");

    /// Plays for the highest average score.
    pub const BEST: Strategy = Strategy::named("best");
    /// Sits after as many rolls as its number says.
    pub const ROLLS: Strategy = Strategy::named("rolls");
    /// Sits when the pot reaches its number.
    pub const HOLD: Strategy = Strategy::named("hold");

    /// A new game.
    ///
    /// # Errors
    /// There must be 1 to 40 seats.
    pub fn new(seats: usize, has_safe_start: bool) -> Result<Self, RuleError> {
        Self::set_up(&Setup { seats: Some(seats), ..Setup::default() }.with(Self::SAFE_START, [has_safe_start]))
    }

    /// A game in progress, with a seat for each score.
    ///
    /// # Errors
    /// Says what is out of range or impossible.
    pub fn at(round: u8, scores: &[u32], pot: u32, standing: &[Seat], has_safe_start: bool) -> Result<Self, RuleError> {
        let seats = scores.len();
        Self::require_seats(seats)?;
        require((1..=Self::ROUNDS.len()).contains(&round.into()), || say!("party-rule-bad-round", round))?;
        let mut game = Self {
            seats: seats as u8,
            scores: Default::default(),
            round,
            pot: within_limit(pot)?,
            standing: 0,
            rolls: (pot > 0).into(),
            focus: Seat::FIRST,
            has_safe_start,
        };
        for (seat, &score) in Seat::all(seats).zip(scores) {
            *game.score_mut(seat) = within_limit(score)?;
        }
        for &seat in standing {
            game.require_seat(seat)?;
            require(!game.stands(seat), || say!("party-rule-stands-twice", seat = seat.number()))?;
            game.standing |= 1 << seat.index();
        }
        require(!standing.is_empty(), || say!("party-rule-nobody-stands"))?;
        require(pot > 0 || standing.len() == seats, || say!("party-rule-all-stand"))?;
        Ok(game.seen_by(game.turn().unwrap_or(Seat::FIRST)))
    }

    /// The same position, in which [`Rules::turn`] is this seat for as long as it stands.
    pub fn seen_by(self, seat: Seat) -> Self {
        Self { focus: seat, ..self }
    }

    /// As [`Self::seen_by`], but refuses a seat that does not stand.
    pub fn with_turn(self, seat: Seat) -> Result<Self, RuleError> {
        self.require_standing(seat).map(|()| self.seen_by(seat))
    }

    /// The round, from 1 to 5.
    pub fn round(&self) -> u8 {
        self.round
    }

    /// How many rolls have added to the pot.
    pub fn rolls(&self) -> u32 {
        self.rolls.into()
    }

    pub fn has_safe_start(&self) -> bool {
        self.has_safe_start
    }

    pub fn stands(&self, seat: Seat) -> bool {
        self.standing >> seat.index() & 1 == 1
    }

    pub fn standing(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.seats()).filter(|&seat| self.stands(seat))
    }

    /// Nobody may sit before a round's first roll.
    pub fn may_sit(&self, seat: Seat) -> bool {
        self.pot > 0 && self.stands(seat)
    }

    fn score_mut(&mut self, seat: Seat) -> &mut u16 {
        &mut self.scores.as_flattened_mut()[seat.index()]
    }

    fn require_seats(seats: usize) -> Result<(), RuleError> {
        require((1..=Seat::MAX).contains(&seats), || say!("party-rule-bad-seats", most = Seat::MAX, seats))
    }

    fn require_seat(&self, seat: Seat) -> Result<(), RuleError> {
        require(seat.index() < self.seats(), || say!("rule-no-seat", number = seat.number()))
    }

    fn require_standing(&self, seat: Seat) -> Result<(), RuleError> {
        self.require_seat(seat)?;
        require(self.stands(seat), || say!("party-rule-seated", seat = seat.number()))
    }

    fn roll(&mut self, roll: Roll, tell: &mut impl FnMut(&dyn GameEvent)) -> Result<(), RuleError> {
        if !roll.faces().contains(&1) {
            self.pot = within_limit(self.pot() + u32::from(roll.sum()))?;
            self.rolls += 1;
            tell(&DiceEvent::Rolled(roll));
            tell(&DiceEvent::PotGrew { pot: self.pot() });
            return Ok(());
        }
        tell(&DiceEvent::Rolled(roll));
        if self.has_safe_start && self.pot == 0 {
            tell(&PartyEvent::ThrownAgain);
            return Ok(());
        }
        let (is_double, before) = (roll.faces() == [1, 1], *self);
        tell(&PartyEvent::Skunked { pot: self.pot(), is_double });
        for seat in before.standing().filter(|_| is_double) {
            tell(&PartyEvent::Wiped { seat, score: std::mem::take(self.score_mut(seat)).into() });
        }
        self.end_round(tell);
        Ok(())
    }

    fn sit(&mut self, seat: Seat, tell: &mut impl FnMut(&dyn GameEvent)) -> Result<(), RuleError> {
        self.require_standing(seat)?;
        require(self.pot > 0, || say!("party-rule-all-stand"))?;
        *self.score_mut(seat) += self.pot;
        self.standing ^= 1 << seat.index();
        tell(&DiceEvent::Banked { seat, pot: self.pot() });
        if self.standing == 0 {
            self.end_round(tell);
        }
        Ok(())
    }

    fn end_round(&mut self, tell: &mut impl FnMut(&dyn GameEvent)) {
        (self.pot, self.rolls, self.standing) = (0, 0, 0);
        if usize::from(self.round) < Self::ROUNDS.len() {
            (self.round, self.standing) = (self.round + 1, (1 << self.seats) - 1);
            tell(&PartyEvent::RoundBegan(self.round));
        }
    }
}

fn within_limit(points: u32) -> Result<u16, RuleError> {
    require(points <= Party::MAX_POINTS, || say!("rule-too-many-points", most = Party::MAX_POINTS, points))?;
    Ok(points as u16)
}

impl Registered for Party {
    type Move = PartyMove;

    const TRAITS: &'static Traits = &Traits {
        has_dice: true,
        most_seats: Seat::MAX,
        is_simultaneous: true,
        allows_undo: false,
        keeps_score: true,
        keeps_high_scores: false,
        is_searched: false,
        worth: Worth::Points,
        opponents: Opponents {
            ladder: &[Self::ROLLS.with(1), Self::HOLD.with(20), Self::BEST],
            usual: Self::HOLD.with(20),
            rivals: [
                &[Self::ROLLS.with(1), Strategy::RANDOM],
                &[Self::HOLD.with(30)],
                &[Self::ROLLS.with(2)],
                &[Self::HOLD.with(20)],
                &[Self::BEST],
            ],
            numbered: &[Self::ROLLS.with(30), Self::HOLD.with(250)],
        },
        options: &[SCORES, POT, ROUND, STANDING, Self::SAFE_START],
        variants: &[],
    };

    fn set_up(setup: &Setup) -> Result<Self, RuleError> {
        let seats = setup.list(SCORES).map_or(setup.seats.unwrap_or(2), <[u32]>::len);
        Self::require_seats(seats)?;
        let scores = setup.list(SCORES).map_or_else(|| vec![0; seats], Vec::from);
        let standing = match setup.list(STANDING) {
            Some(numbers) => numbers.iter().map(|&number| Seat::try_from(number as usize)).collect::<Result<_, _>>()?,
            None => Vec::from_iter(Seat::all(seats)),
        };
        let (round, pot) = (setup.number(ROUND)?.unwrap_or(1), setup.number(POT)?.unwrap_or(0));
        let game = Self::at(round, &scores, pot, &standing, setup.number(Self::SAFE_START)? == Some(1_u8))?;
        setup.turn.map_or(Ok(game), |seat| game.with_turn(seat))
    }

    fn to_setup(&self) -> Setup {
        let setup = Setup::default().with(ROUND, [self.round]).with(SCORES, self.scores()).with(POT, [self.pot]);
        setup.with(STANDING, self.standing().map(|seat| seat.number() as u32))
    }

    fn switches(&self) -> Vec<(SetupOption, bool)> {
        vec![(Self::SAFE_START, self.has_safe_start)]
    }

    fn is_an_opening(&self) -> bool {
        Self::new(self.seats(), self.has_safe_start) == Ok(*self)
    }

    fn heading(&self) -> String {
        format!("Party Skunk{}", if self.has_safe_start { " with a safe start" } else { "" })
    }

    fn diagram(&self, name: &dyn Fn(Seat) -> String) -> String {
        let at_stake = |seat| if self.stands(seat) { format!("stands, pot {}", self.pot) } else { String::new() };
        let lines = Seat::all(self.seats()).map(|seat| row!["", name(seat), self.score(seat), at_stake(seat)]);
        format!("{}, round {} of {}\n\n{}", self.heading(), self.round, Self::ROUNDS.len(), columns("<<><", lines))
    }

    fn pot(&self) -> u32 {
        self.pot.into()
    }
}

impl Rules for Party {
    fn seats(&self) -> usize {
        self.seats.into()
    }

    fn turn(&self) -> Option<Seat> {
        if self.stands(self.focus) { Some(self.focus) } else { self.standing().next() }
    }

    fn mover(&self, played: Move) -> Option<Seat> {
        if let Some(PartyMove::Sit(seat)) = played.choice().get() { Some(seat) } else { self.turn() }
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        (self.standing == 0).then(|| highest_scorers(self))
    }

    fn score(&self, seat: Seat) -> u32 {
        self.scores.as_flattened()[seat.index()].into()
    }

    fn choices(&self) -> Vec<Choice> {
        let Some(seat) = self.turn() else { return Vec::new() };
        [Choice::ROLL].into_iter().chain(self.may_sit(seat).then(|| PartyMove::sit(seat))).collect()
    }

    fn play(&mut self, played: Move, mut tell: impl FnMut(&dyn GameEvent)) -> Result<(), RuleError> {
        self.turn().ok_or_else(RuleError::game_over)?;
        match played.roll().map_or_else(|| played.own(Game::Party), |roll| Ok(PartyMove::Roll(roll)))? {
            PartyMove::Roll(roll) => self.roll(roll, &mut tell),
            PartyMove::Sit(seat) => self.sit(seat, &mut tell),
        }
    }
}
