//! Awarchi and Kalah: one mancala, with a switch for each rule in which they differ.

use super::mancala::{self, BOARD, GREEDY, HUNGRY, MASTER, TIMID, level};
use super::pit_counts::PitCounts;
use super::{
    Choice, Game, GameEvent, Hole, MancalaEvent, Move, Opponents, Pit, Registered, RuleError, Rules, SCORES, Seat,
    Setup, SetupOption, Strategy, Traits, highest_scorers, require,
};

const KALAH: &str = "kalah";

const SOW_FAR_HOME: SetupOption =
    SetupOption::switch("sow-far-home", "Awarchi: the opponent's home is sown like any hole");
const TWO_MOVE_LIMIT: SetupOption = SetupOption::switch("two-move-limit", "Awarchi: a turn has two moves at most");
const FAR_CAPTURE: SetupOption = SetupOption::switch("far-capture", "Awarchi: the last bean captures in either row");
const EMPTY_CAPTURE: SetupOption =
    SetupOption::switch("empty-capture", "Awarchi: a last bean opposite an empty hole goes home alone");
const COUNT_LEFTOVERS: SetupOption =
    SetupOption::switch("count-leftovers", "Awarchi: beans left in a row at the end go to that row's owner");

/// Only files and links have it. On the command line, `--moves` leads to such a position.
const SECOND_MOVE: SetupOption = SetupOption { is_rule: false, ..SetupOption::switch("second-move", "") };

const OPPONENTS: Opponents = {
    const fn skill(number: u8) -> Strategy {
        Awarchi::SKILL.with(number)
    }
    Opponents {
        ladder: &[
            skill(1),
            skill(2),
            skill(3),
            skill(4),
            skill(5),
            skill(6),
            skill(7),
            skill(8),
            MASTER,
            Awarchi::PERFECT,
        ],
        usual: skill(4),
        rivals: [
            &[skill(1), Strategy::RANDOM, skill(2)],
            &[TIMID, skill(3), level(1)],
            &[GREEDY, skill(4), skill(5), level(2), level(3), level(4)],
            &[HUNGRY, skill(6), skill(7), skill(8), level(5), level(6), level(7), level(8), level(9), level(10)],
            &[Awarchi::PERFECT, MASTER],
        ],
        numbered: &[skill(8), level(10)],
    }
};

/// The rules in which Awarchi and Kalah differ. Start from a constant and set fields.
///
/// Saves and settings hold the names of the fields, so those must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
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

    /// The five rules in the order of their fields, which shared games rely on.
    pub fn switches(self) -> [bool; 5] {
        [self.sow_far_home, self.two_move_limit, self.far_capture, self.empty_capture, self.count_leftovers]
    }

    pub fn from_switches(switches: [bool; 5]) -> Self {
        let [sow_far_home, two_move_limit, far_capture, empty_capture, count_leftovers] = switches;
        Self { sow_far_home, two_move_limit, far_capture, empty_capture, count_leftovers }
    }

    /// Whether most of the four rules in which the two games differ are Kalah's.
    pub fn are_nearer_kalah(self) -> bool {
        let as_in_kalah = [!self.sow_far_home, !self.two_move_limit, !self.far_capture, self.count_leftovers];
        as_in_kalah.into_iter().filter(|&agrees| agrees).count() > 2
    }
}

/// A position of Awarchi or Kalah.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Awarchi {
    rules: HouseRules,
    pits: PitCounts,
    mover: Seat,
    on_last_move: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AwarchiEvent {
    /// The last bean landed at home, and the mover goes again.
    ExtraMove(Seat),
    /// The last bean landed at home, but the mover has had two moves already.
    MoveLimit(Seat),
    /// This seat's row is empty, which ends the game.
    RowEmptied(Seat),
}

impl Awarchi {
    pub const BEANS: SetupOption =
        SetupOption::number("beans", "Awarchi: beans a hole at the start, 1 to 6 [default: 4]").as_rule();
    /// Adds random error to its move values. A higher number has a smaller error.
    pub const SKILL: Strategy = Strategy::named("skill");
    pub const PERFECT: Strategy = Strategy::named("perfect");

    pub const MAX_BEANS: u32 = PitCounts::MAX_BEANS;
    /// With this many beans in play or fewer, a proof takes a few seconds at most.
    pub const QUICKLY_SOLVED: usize = 41;

    /// A new game.
    ///
    /// # Errors
    /// A hole starts with 1 to 6 beans.
    pub fn new(rules: HouseRules, beans: u8) -> Result<Self, RuleError> {
        require((1..=6).contains(&beans), || say!("awarchi-rule-bad-start", beans))?;
        Self::at(rules, [beans; 12], [0, 0], Seat::FIRST)
    }

    /// A game in progress. `board` is player 1's holes then player 2's, each in sowing order.
    ///
    /// # Errors
    /// There may be 72 beans at most, and the turn must be seat 1 or 2.
    pub fn at(rules: HouseRules, board: [u8; 12], homes: [u8; 2], turn: Seat) -> Result<Self, RuleError> {
        let pits = PitCounts::new(board, homes)?;
        turn.require_within(2)?;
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
        self.pits.board()
    }

    pub fn beans(&self, pit: Pit) -> u8 {
        self.pits.beans(pit)
    }

    /// Whether the two-move limit denies the mover a further move in this turn.
    pub fn on_last_move(&self) -> bool {
        self.on_last_move
    }

    /// The same position, as the second move of a turn where the rules limit a turn to two.
    pub fn as_last_move(self) -> Self {
        Self { on_last_move: self.rules.two_move_limit, ..self }
    }

    fn empty_row(&self) -> Option<Seat> {
        Seat::all(2).find(|&seat| self.pits.in_row(seat) == 0)
    }

    fn capture(&mut self, landed: Pit, tell: &mut impl FnMut(&dyn GameEvent)) {
        let Some(opposite) = landed.opposite() else { return };
        let in_reach = self.rules.far_capture || landed.owner() == self.mover;
        if in_reach && self.beans(landed) == 1 && (self.beans(opposite) > 0 || self.rules.empty_capture) {
            let beans = self.pits.take_home(self.mover, [landed, opposite]);
            tell(&MancalaEvent::Captured { seat: self.mover, landed, beans });
        }
    }

    /// Returns whether the game is over.
    fn settle_ending(&mut self, tell: &mut impl FnMut(&dyn GameEvent)) -> bool {
        let Some(emptied) = self.empty_row() else { return false };
        tell(&AwarchiEvent::RowEmptied(emptied));
        if self.rules.count_leftovers {
            self.pits.sweep(emptied.other(), tell);
        }
        true
    }
}

impl Registered for Awarchi {
    type Move = Hole;

    const TRAITS: &'static Traits = &Traits {
        variants: &[KALAH],
        ..mancala::traits(
            OPPONENTS,
            &[SCORES, Self::BEANS, BOARD, EMPTY_CAPTURE, SOW_FAR_HOME, TWO_MOVE_LIMIT, FAR_CAPTURE, COUNT_LEFTOVERS],
        )
    };

    fn set_up(setup: &Setup) -> Result<Self, RuleError> {
        let is_kalah = setup.variant.is_some_and(|variant| variant.name() == KALAH);
        let usual = if is_kalah { HouseRules::KALAH } else { HouseRules::AWARCHI };
        let is_on = |rule, usually| setup.list(rule).map_or(usually, |switch| switch == [1]);
        let rules = HouseRules {
            sow_far_home: is_on(SOW_FAR_HOME, usual.sow_far_home),
            two_move_limit: is_on(TWO_MOVE_LIMIT, usual.two_move_limit),
            far_capture: is_on(FAR_CAPTURE, usual.far_capture),
            empty_capture: is_on(EMPTY_CAPTURE, usual.empty_capture),
            count_leftovers: is_on(COUNT_LEFTOVERS, usual.count_leftovers),
        };
        let fresh = Self::new(rules, setup.number(Self::BEANS)?.unwrap_or(4))?;
        let board = setup.array(BOARD)?.unwrap_or(fresh.board());
        let game = Self::at(rules, board, PitCounts::typed_homes(setup)?, setup.turn())?;
        Ok(if is_on(SECOND_MOVE, false) { game.as_last_move() } else { game })
    }

    fn switches(&self) -> Vec<(SetupOption, bool)> {
        let rules = [SOW_FAR_HOME, TWO_MOVE_LIMIT, FAR_CAPTURE, EMPTY_CAPTURE, COUNT_LEFTOVERS];
        rules.into_iter().zip(self.rules.switches()).chain([(SECOND_MOVE, self.on_last_move)]).collect()
    }

    fn short_setup() -> Setup {
        Setup::default().with(Self::BEANS, [3_u8])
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

    fn heading(&self) -> String {
        const WITH_EMPTY_CAPTURE: HouseRules = HouseRules { empty_capture: true, ..HouseRules::KALAH };
        match self.rules {
            HouseRules::AWARCHI => "Awarchi",
            HouseRules::KALAH => "Kalah",
            WITH_EMPTY_CAPTURE => "Kalah with empty capture",
            _ => "Awarchi with house rules",
        }
        .into()
    }

    fn variant_name(&self) -> Option<&'static str> {
        self.rules.are_nearer_kalah().then_some(KALAH)
    }

    fn admit(&self, strategy: Strategy) -> Result<(), RuleError> {
        let has_book = matches!(self.rules, HouseRules::AWARCHI | HouseRules::KALAH) && self.board() == [4; 12];
        let beans: usize = self.board().map(usize::from).iter().sum();
        require(strategy != Self::PERFECT || has_book || beans <= Self::QUICKLY_SOLVED, || {
            say!("awarchi-rule-no-perfect", most = Self::QUICKLY_SOLVED)
        })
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
        self.pits.score(seat)
    }

    fn choices(&self) -> Vec<Choice> {
        let Some(seat) = self.turn() else { return Vec::new() };
        Hole::all().filter(|&hole| self.beans(Pit::of(seat, hole)) > 0).map(Choice::from).collect()
    }

    fn play(&mut self, played: Move, mut tell: impl FnMut(&dyn GameEvent)) -> Result<(), RuleError> {
        let seat = self.turn().ok_or_else(RuleError::game_over)?;
        let hole: Hole = played.own(Game::Awarchi)?;
        let skipped = (!self.rules.sow_far_home).then_some(Pit::home(seat.other()));
        let landed = self.pits.sow(self.pits.filled(seat, hole)?, |pit| Some(pit) == skipped, &mut tell);
        self.capture(landed, &mut tell);
        if self.settle_ending(&mut tell) {
            return Ok(());
        }
        let at_home = landed == Pit::home(seat);
        if at_home && !self.on_last_move {
            *self = self.as_last_move();
            tell(&AwarchiEvent::ExtraMove(seat));
            return Ok(());
        }
        if at_home {
            tell(&AwarchiEvent::MoveLimit(seat));
        }
        (self.mover, self.on_last_move) = (seat.other(), false);
        Ok(())
    }
}
