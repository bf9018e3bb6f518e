//! Fast sowing: a move is one addition to each packed row, looked up in tables built at compile time.

use super::board::{Board, HOLES, MAX_BEANS, Row};
use crate::rules::HouseRules;

/// Where a last bean can land, one bit each.
const NEAR_ROW: u8 = 1;
const FAR_ROW: u8 = 2;
const NEAR_HOME: u8 = 4;
const FAR_HOME: u8 = 8;

/// What sowing some number of beans from some hole does.
#[derive(Clone, Copy)]
pub(super) struct Trail {
    /// Added to the mover's row with wrapping, so that the same addition also empties the sown hole.
    near: u64,
    far: u64,
    /// Beans dropped in the mover's home, less those in the opponent's.
    pub(super) gain: i8,
    landing: u8,
    /// The mover's hole that the last bean lands in, or opposite.
    column: u8,
}

impl Trail {
    #[inline(always)]
    pub(super) fn sow_near(&self, near: Row) -> Row {
        Row(near.0.wrapping_add(self.near))
    }

    #[inline(always)]
    pub(super) fn sow_far(&self, far: Row) -> Row {
        Row(far.0 + self.far)
    }

    /// The near and far holes that a capture would empty.
    #[inline(always)]
    pub(super) fn column(&self) -> (usize, usize) {
        (self.column as usize, HOLES - 1 - self.column as usize)
    }

    #[inline(always)]
    pub(super) fn ends_at_home(&self) -> bool {
        self.landing == NEAR_HOME
    }
}

type Trails = [[Trail; MAX_BEANS + 1]; HOLES];

static SKIPPING_FAR_HOME: Trails = trails(13);
static SOWING_FAR_HOME: Trails = trails(14);

/// The effect of every possible sowing, when one lap of the board has `lap` pits.
const fn trails(lap: usize) -> Trails {
    let mut trails = [[Trail { near: 0, far: 0, gain: 0, landing: 0, column: 0 }; MAX_BEANS + 1]; HOLES];
    let mut hole = 0;
    while hole < HOLES {
        let mut beans = 1;
        while beans <= MAX_BEANS {
            let mut trail = trails[hole][beans - 1];
            trail.near = trail.near.wrapping_sub(1 << (8 * hole));
            match (hole + beans) % lap {
                pit @ 0..6 => {
                    trail.near = trail.near.wrapping_add(1 << (8 * pit));
                    (trail.landing, trail.column) = (NEAR_ROW, pit as u8);
                }
                6 => (trail.landing, trail.gain) = (NEAR_HOME, trail.gain + 1),
                pit @ 7..13 => {
                    trail.far += 1 << (8 * (pit - 7));
                    (trail.landing, trail.column) = (FAR_ROW, 12 - pit as u8);
                }
                _ => (trail.landing, trail.gain) = (FAR_HOME, trail.gain - 1),
            }
            trails[hole][beans] = trail;
            beans += 1;
        }
        hole += 1;
    }
    trails
}

/// The result of playing a move.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Step {
    /// The board after the move, from the side of whoever moves next.
    pub(super) board: Board,
    /// What the move adds to its player's margin.
    pub(super) gain: i32,
    /// The same player moves next.
    pub(super) again: bool,
}

impl Step {
    /// The move's value to its player, given the value of the board that it leaves.
    #[inline(always)]
    pub(super) fn value(&self, onward: i32) -> i32 {
        if self.again { self.gain + onward } else { self.gain - onward }
    }

    /// Converts a goal for this move into the equivalent goal for the board after it.
    #[inline(always)]
    pub(super) fn onward_goal(&self, goal: i32) -> i32 {
        self.onward(goal - 1, goal).1
    }

    /// Converts a search window for this move into the window for the board after it.
    #[inline(always)]
    pub(super) fn onward(&self, low: i32, high: i32) -> (i32, i32) {
        if self.again { (low - self.gain, high - self.gain) } else { (self.gain - high, self.gain - low) }
    }
}

/// Plays moves under one set of house rules.
#[derive(Clone, Copy)]
pub(super) struct Sower {
    trails: &'static Trails,
    capturing_rows: u8,
    pub(super) rules: HouseRules,
}

impl Sower {
    pub(super) fn new(rules: HouseRules) -> Self {
        Self {
            trails: if rules.sow_far_home { &SOWING_FAR_HOME } else { &SKIPPING_FAR_HOME },
            capturing_rows: if rules.far_capture { NEAR_ROW | FAR_ROW } else { NEAR_ROW },
            rules,
        }
    }

    #[inline(always)]
    pub(super) fn trail(&self, row: Row, hole: usize) -> &'static Trail {
        &self.trails[hole][row.hole(hole) as usize]
    }

    /// Whether the last bean captures, given what its column holds after the sowing.
    #[inline(always)]
    pub(super) fn captures(&self, trail: &Trail, own: u8, across: u8) -> bool {
        let landed = if trail.landing == NEAR_ROW { own } else { across };
        let has_prey = (own + across > 1) | self.rules.empty_capture;
        (trail.landing & self.capturing_rows != 0) & (landed == 1) & has_prey
    }

    /// What the mover gains from the rows once one of them is empty.
    #[inline(always)]
    pub(super) fn leftovers(&self, near: Row, far: Row) -> i32 {
        if self.rules.count_leftovers { near.beans() - far.beans() } else { 0 }
    }

    /// Sows a hole that is not empty.
    #[inline(always)]
    pub(super) fn play(&self, board: Board, hole: usize) -> Step {
        let trail = self.trail(board.near, hole);
        let (mut near, mut far) = (trail.sow_near(board.near), trail.sow_far(board.far));

        // Captures defeat branch prediction, so this is branchless: it removes the column's beans times 0 or 1.
        let (near_hole, far_hole) = trail.column();
        let (own, across) = (near.hole(near_hole), far.hole(far_hole));
        let taken = self.captures(trail, own, across) as u8;
        let (own, across) = (own * taken, across * taken);
        near.0 -= (own as u64) << (8 * near_hole);
        far.0 -= (across as u64) << (8 * far_hole);
        let gain = trail.gain as i32 + (own + across) as i32;

        if near.0 == 0 || far.0 == 0 {
            return Step { board: Board::default(), gain: gain + self.leftovers(near, far), again: false };
        }
        let again = trail.ends_at_home() & !board.on_last_move;
        let (near, far) = if again { (near, far) } else { (far, near) };
        Step { board: Board { near, far, on_last_move: again & self.rules.two_move_limit }, gain, again }
    }
}
