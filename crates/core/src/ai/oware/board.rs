//! Oware's board packed into a `u128`, as the player to move sees it.

use crate::rules::{Choice, Hole, Oware, Rules, Seat};

pub(super) const HOLES: usize = 6;
const MOST_BEANS: usize = Oware::MAX_BEANS as usize;
const ONES: u64 = 0x0101_0101_0101;
const TOP_BITS: u64 = ONES << 7;

/// A byte for each hole in sowing order: the mover's row in the low half, and the other in the high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Board(u128);

/// By hole and by beans: what a sowing adds to the board, and the last of the twelve holes that it reaches.
static SOWINGS: [[(u128, u8); MOST_BEANS + 1]; HOLES] = {
    let mut sowings = [[(0_u128, 0); MOST_BEANS + 1]; HOLES];
    let mut index = 0;
    while index < HOLES * MOST_BEANS {
        let (hole, beans) = (index / MOST_BEANS, index % MOST_BEANS + 1);
        let last = landing(hole, beans);
        // One more bean leaves the hole, and one more lands.
        let change = (sowings[hole][beans - 1].0.wrapping_sub(one_bean(hole))).wrapping_add(one_bean(last));
        sowings[hole][beans] = (change, last as u8);
        index += 1;
    }
    sowings
};

const fn one_bean(hole: usize) -> u128 {
    1 << (8 * (hole + hole / HOLES * 2))
}

/// Where the last of some beans lands, of the twelve holes.
pub(super) const fn landing(hole: usize, beans: usize) -> usize {
    (hole + 1 + (beans + 10) % 11) % 12
}

pub(super) fn choice(hole: usize) -> Choice {
    Choice::from(Hole::new(hole as u8 + 1).expect("a row has six holes"))
}

fn sum(row: u64) -> i32 {
    (row.wrapping_mul(ONES) >> 40 & 0xff) as i32
}

impl Board {
    pub(super) fn new(holes: [u8; 12]) -> Self {
        Self((0..12).map(|hole| one_bean(hole) * u128::from(holes[hole])).sum())
    }

    #[inline(always)]
    pub(super) fn holes(self) -> [u8; 12] {
        let bytes = self.0.to_le_bytes();
        std::array::from_fn(|hole| bytes[hole + hole / HOLES * 2])
    }

    #[inline(always)]
    fn rows(self) -> [u64; 2] {
        [self.0 as u64, (self.0 >> 64) as u64]
    }

    /// The beans in the mover's row, and in the opponent's.
    #[inline(always)]
    pub(super) fn row_beans(self) -> [i32; 2] {
        self.rows().map(sum)
    }

    #[inline(always)]
    pub(super) fn beans(self) -> i32 {
        let [near, far] = self.rows();
        sum(near + far)
    }

    /// What the mover gains if each now takes their own row.
    pub(super) fn leftovers(self) -> i32 {
        let [near, far] = self.row_beans();
        near - far
    }

    pub(super) fn turned(self) -> Self {
        Self(self.0.rotate_left(64))
    }

    /// The holes that may be sown.
    #[inline(always)]
    pub(super) fn moves(self) -> Moves {
        let [near, far] = self.rows();
        // A hole's top bit gets set if it has at least `shortfall` beans: one, or enough to reach the opponent's row if
        // that is empty.
        let shortfall = if far == 0 { 0x0102_0304_0506 } else { ONES };
        Moves((near + TOP_BITS - shortfall) & TOP_BITS)
    }

    /// The board as the other player then sees it, and the beans captured.
    #[inline(always)]
    pub(super) fn play(self, hole: usize) -> (Self, i32) {
        let (change, last) = SOWINGS[hole][usize::from((self.0 as u64 >> (8 * hole)) as u8)];
        let sown = Self(self.0.wrapping_add(change));
        let [near, far] = sown.rows();
        let mut left = far;
        for hole in (0..usize::from(last + 1).saturating_sub(HOLES)).rev() {
            if far >> (8 * hole) & 0xfe != 2 {
                break;
            }
            left &= !(0xff << (8 * hole));
        }
        // A grand slam captures nothing.
        if left == far || left == 0 {
            return (sown.turned(), 0);
        }
        (Self(u128::from(near) << 64 | u128::from(left)), sum(far - left))
    }

    /// Visits each board from which a move that captures nothing leads here.
    #[inline(always)]
    pub(super) fn for_each_quiet_predecessor(self, mut visit: impl FnMut(Self)) {
        let sown = self.turned();
        for hole in (0..HOLES).filter(|&hole| sown.holes()[hole] == 0) {
            let mut earlier = sown;
            // Take the sown beans back one by one, until a hole has none to give.
            for last in (1..).map(|beans| landing(hole, beans)) {
                if earlier.0 & (0xff * one_bean(last)) == 0 {
                    break;
                }
                earlier.0 = earlier.0 - one_bean(last) + one_bean(hole);
                if earlier.moves().contains(hole) && earlier.play(hole).1 == 0 {
                    visit(earlier);
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn hash(self, salt: u64) -> u64 {
        let [near, far] = self.rows();
        let mixed = u128::from(near ^ 0x9e37_79b9_7f4a_7c15) * u128::from(far ^ salt << 48 ^ 0xd1b5_4a32_d192_ed03);
        (mixed as u64 ^ (mixed >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

/// Some of the mover's holes, as the top bit of a byte each.
#[derive(Clone, Copy)]
pub(super) struct Moves(u64);

impl Moves {
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn contains(self, hole: usize) -> bool {
        self.0 >> (8 * hole) & 0xff != 0
    }
}

impl Iterator for Moves {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let hole = (self.0 != 0).then(|| self.0.trailing_zeros() as usize / 8)?;
        self.0 &= self.0 - 1;
        Some(hole)
    }
}

/// A position without its history of earlier boards.
#[derive(Clone, Copy, Debug)]
pub(super) struct State {
    pub(super) board: Board,
    /// The beans in the mover's home, minus those in the opponent's.
    pub(super) lead: i32,
    /// The sowings since the last capture.
    pub(super) quiet: u8,
    /// As [`Oware::has_old_cycle_rule`].
    has_old_cycle_rule: bool,
}

impl State {
    /// A position with no history, under today's rules.
    pub(super) fn new(board: Board, lead: i32) -> Self {
        Self { board, lead, quiet: 0, has_old_cycle_rule: false }
    }

    /// A position, and each board before it since the last capture.
    pub(super) fn of(game: &Oware) -> (Self, Vec<Board>) {
        let (anchor, sown) = game.history();
        let (seat, board) = (anchor.turn().unwrap_or(Seat::FIRST), Board::new(anchor.board()));
        let board = if seat == Seat::FIRST { board } else { board.turned() };
        let mut state = Self { has_old_cycle_rule: game.has_old_cycle_rule(), ..Self::new(board, anchor.lead(seat)) };
        let earlier = sown.map(|hole| {
            let next = state.play(hole.index());
            std::mem::replace(&mut state, next).board
        });
        let earlier = earlier.collect();
        (state, earlier)
    }

    #[inline(always)]
    pub(super) fn play(self, hole: usize) -> Self {
        let (board, captured) = self.board.play(hole);
        Self { board, lead: -self.lead - captured, quiet: if captured > 0 { 0 } else { self.quiet + 1 }, ..self }
    }

    /// The same board with level homes.
    pub(super) fn levelled(self) -> Self {
        Self { lead: 0, ..self }
    }

    /// Whether the game would end if this position had come up before. Only the opponent's row is checked, because the
    /// game has ended anyway if the mover's row is empty.
    #[inline(always)]
    pub(super) fn ends_if_repeated(self) -> bool {
        self.board.rows()[1] != 0 || self.has_old_cycle_rule
    }

    /// Whether the game has ended by any rule except repetition.
    #[inline(always)]
    pub(super) fn has_ended(self) -> bool {
        self.lead.abs() > self.board.beans() || self.board.moves().is_empty() || self.quiet >= Oware::MOST_QUIET_SOWINGS
    }
}
