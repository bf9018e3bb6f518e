//! The endgame tables: the margin that the mover will still gain on each board with few beans.
//!
//! A table cannot know which positions have come up before. It counts a game that cycles for ever as an even split, so
//! it guides the search, but its values are not proofs.

use std::sync::{LazyLock, OnceLock};

use super::board::Board;
use super::retrograde::Retrograde;
use crate::ai::Work;

/// The beans in the small table, which every search uses.
pub(super) const BEANS: i32 = 10;
/// The beans in the large table. A browser has less memory to spare.
pub const LARGE_TABLE_BEANS: u8 = if cfg!(target_family = "wasm") { 14 } else { 16 };
/// Begins the large table's file. The number is the format's version.
const SIGNATURE: &[u8; 16] = b"oware endgame 1\n";

static SMALL: LazyLock<Endgame> = LazyLock::new(|| Retrograde::new(BEANS as u8).finish());
static LARGE: OnceLock<Endgame> = OnceLock::new();

/// Each hole's term in a board's index, by the hole and by the running total of beans up to and including it.
const PLACES: [[u32; LARGE_TABLE_BEANS as usize + 2]; 12] = {
    let mut places = [[0; LARGE_TABLE_BEANS as usize + 2]; 12];
    let mut index = 0;
    while index < 12 * (LARGE_TABLE_BEANS as usize + 1) {
        let (hole, beans) = (index % 12, index / 12 + 1);
        // Pascal's triangle.
        places[hole][beans] = places[hole][beans - 1] + if hole == 0 { 1 } else { places[hole - 1][beans] };
        index += 1;
    }
    places
};

/// The board's index in a table. Boards with fewer beans come first.
#[inline(always)]
pub(super) fn index_of(board: Board) -> usize {
    let (mut beans, mut index) = (0, 0);
    for (places, in_hole) in PLACES.iter().zip(board.holes()) {
        beans += usize::from(in_hole);
        index += places[beans];
    }
    index as usize
}

/// The board with this index, which has this many beans.
pub(super) fn board_at(index: usize, beans: u8) -> Board {
    let (mut holes, mut total) = ([0; 12], usize::from(beans));
    let mut rest = index as u32 - PLACES[11][total];
    for hole in (0..11).rev() {
        while PLACES[hole][total] > rest {
            (total, holes[hole + 1]) = (total - 1, holes[hole + 1] + 1);
        }
        rest -= PLACES[hole][total];
    }
    holes[0] = total as u8;
    Board::new(holes)
}

/// How many boards have fewer beans than this.
pub(super) fn boards_below(beans: u8) -> usize {
    PLACES[11][usize::from(beans)] as usize
}

/// The values of all boards with up to some number of beans.
pub struct Endgame {
    pub(super) beans: i32,
    pub(super) values: Vec<i8>,
}

impl Endgame {
    /// The small table. The first call builds it.
    pub(super) fn small() -> &'static Self {
        &SMALL
    }

    /// The large table, once one has been installed.
    pub fn large() -> Option<&'static Self> {
        LARGE.get()
    }

    /// Makes this the large table, for the rest of the run.
    pub fn install(self) -> &'static Self {
        LARGE.get_or_init(|| self)
    }

    #[inline(always)]
    pub(super) fn value(&self, board: Board) -> i32 {
        self.values[index_of(board)].into()
    }

    /// The table's file: a signature, a checksum and the values.
    pub fn to_bytes(&self) -> Vec<u8> {
        let values = bytemuck::cast_slice(&self.values);
        [SIGNATURE, &checksum(values).to_le_bytes()[..], values].concat()
    }

    /// `None` unless the file is whole, and holds the boards of up to this many beans.
    pub fn from_bytes(file: &[u8], beans: u8) -> Option<Self> {
        let (sum, values) = file.strip_prefix(SIGNATURE)?.split_first_chunk()?;
        let is_whole = values.len() == boards_below(beans + 1) && u64::from_le_bytes(*sum) == checksum(values);
        is_whole.then(|| Self { beans: beans.into(), values: bytemuck::cast_slice(values).to_vec() })
    }
}

fn checksum(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |sum: u64, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}
