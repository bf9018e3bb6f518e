//! Depth-limited alpha-beta search, which pauses when its node budget runs out and later resumes from the same node.

use super::board::{Board, HOLES, UNBOUNDED};
use super::cache::{Cache, Entry};
use super::rank::key;
use super::sowing::{Sower, Step};

/// The [`Score::proof_depth`] of a score that is not proven, because it depends on a line that the depth limit cut off.
const UNPROVEN: u8 = u8::MAX;
/// Shallower searches are quicker to repeat than to look up.
const MIN_CACHED_DEPTH: u8 = 3;

/// A value, or a bound on it if it lies outside the window searched.
#[derive(Clone, Copy)]
pub(super) struct Score {
    pub(super) value: i32,
    /// The search depth that proves this value for the rest of the game, or [`UNPROVEN`].
    pub(super) proof_depth: u8,
}

impl Score {
    pub(super) fn is_proven(self) -> bool {
        self.proof_depth != UNPROVEN
    }
}

/// Which transposition table entries a search may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CacheUse {
    Nothing,
    /// Only the entries that keep the result identical to plain minimax at the search's depth.
    SameDepth,
    /// Entries from deeper searches too.
    Everything,
}

/// Holes in the order in which to try them: their numbers from 1, four bits each, the first lowest.
#[derive(Clone, Copy)]
struct HoleQueue(u32);

impl HoleQueue {
    const EMPTY: Self = Self(0);
    const BITS: u32 = 4;

    #[inline(always)]
    fn first(self) -> Option<usize> {
        if self.0 == 0 { None } else { Some((self.0 & 0xf) as usize - 1) }
    }

    #[inline(always)]
    fn drop_first(&mut self) {
        self.0 >>= Self::BITS;
    }

    #[inline(always)]
    fn insert(&mut self, place: u32, hole: usize) {
        let shift = Self::BITS * place;
        let ahead = self.0 & ((1 << shift) - 1);
        let behind = self.0 - ahead;
        self.0 = ahead | (hole as u32 + 1) << shift | behind << Self::BITS;
    }
}

/// A node whose moves are being tried.
#[derive(Clone, Copy)]
struct Node {
    key: u64,
    untried: HoleQueue,
    best: Score,
    best_hole: u8,
}

pub(super) struct Lookahead {
    sower: Sower,
    cache_use: CacheUse,
    cache: Option<Cache>,
    /// Nodes left in this slice.
    nodes_left: i32,
    /// The stack of nodes at which the search paused, with the root last.
    suspended: Vec<Node>,
}

impl Lookahead {
    pub(super) fn new(sower: Sower, cache_use: CacheUse) -> Self {
        let cache = (cache_use != CacheUse::Nothing).then(Cache::new);
        Self { sower, cache_use, cache, nodes_left: 0, suspended: Vec::new() }
    }

    pub(super) fn start_slice(&mut self, nodes: i32) {
        self.nodes_left = nodes;
        if let Some(cache) = &mut self.cache {
            cache.grow();
        }
    }

    /// The value of a move that is the first of `depth` sowings.
    ///
    /// `None` means that the node budget ran out: call [`Self::start_slice`], then retry with the same arguments.
    #[inline(always)]
    pub(super) fn follow(&mut self, step: &Step, depth: u8, alpha: i32, beta: i32) -> Option<Score> {
        let (alpha, beta) = step.onward(alpha, beta);
        let beans = step.board.beans();
        let onward = if beans <= alpha || beans == 0 {
            Score { value: beans, proof_depth: 0 }
        } else if -beans >= beta {
            Score { value: -beans, proof_depth: 0 }
        } else if depth == 1 {
            Score { value: 0, proof_depth: UNPROVEN }
        } else if depth == 2 {
            self.last_sowing(step.board, beta)
        } else {
            self.search(step.board, depth - 1, alpha, beta)?
        };
        Some(Score { value: step.value(onward.value), proof_depth: onward.proof_depth.saturating_add(1) })
    }

    /// The best move that the cache knows on this board.
    pub(super) fn best_move(&self, board: Board) -> Option<(usize, Step)> {
        let hole = self.cache.as_ref().filter(|_| board.beans() > 0)?.get(key(board))?.best_hole.into();
        Some((hole, self.sower.play(board, hole)))
    }

    fn last_sowing(&mut self, board: Board, beta: i32) -> Score {
        self.nodes_left -= 1;
        let mut value = -UNBOUNDED;
        let mut all_end = true;
        for hole in board.near.filled() {
            let step = self.sower.play(board, hole);
            let ends = step.board.near.0 == 0;
            if step.gain >= beta {
                return Score { value: step.gain, proof_depth: if ends { 1 } else { UNPROVEN } };
            }
            value = value.max(step.gain);
            all_end &= ends;
        }
        Score { value, proof_depth: if all_end { 1 } else { UNPROVEN } }
    }

    fn search(&mut self, board: Board, depth: u8, alpha: i32, beta: i32) -> Option<Score> {
        let mut node = match self.suspended.pop() {
            Some(node) => node,
            None if self.nodes_left <= 0 => return None,
            None => match self.open(board, depth, alpha, beta) {
                Ok(node) => node,
                Err(known) => return Some(known),
            },
        };
        while let Some(hole) = node.untried.first() {
            let step = self.sower.play(board, hole);
            let Some(score) = self.follow(&step, depth, alpha.max(node.best.value), beta) else {
                self.suspended.push(node);
                return None;
            };
            if score.value >= beta {
                (node.best, node.best_hole) = (score, hole as u8);
                break;
            }
            if score.value > node.best.value {
                (node.best.value, node.best_hole) = (score.value, hole as u8);
            }
            node.best.proof_depth = node.best.proof_depth.max(score.proof_depth);
            node.untried.drop_first();
        }
        if let Some(cache) = &mut self.cache
            && depth >= MIN_CACHED_DEPTH
        {
            let Node { key, best: Score { value, proof_depth }, best_hole, .. } = node;
            let lower = if value > alpha { value } else { -UNBOUNDED } as i16;
            let upper = if value < beta { value } else { UNBOUNDED } as i16;
            // A search that fails low cannot tell which hole is best, so the one found before is kept for the line.
            let best_hole = cache.get(key).filter(|_| value <= alpha).map_or(best_hole, |entry| entry.best_hole);
            cache.put(Entry { key, lower, upper, depth, proof_depth, best_hole });
        }
        Some(node.best)
    }

    /// A node ready to search, or else its score, if the cache settles it.
    #[inline(always)]
    fn open(&mut self, board: Board, depth: u8, alpha: i32, beta: i32) -> Result<Node, Score> {
        self.nodes_left -= 1;
        let mut node =
            Node { key: 0, untried: HoleQueue::EMPTY, best: Score { value: -UNBOUNDED, proof_depth: 0 }, best_hole: 0 };
        let mut favourite = HOLES;
        if let Some(cache) = &self.cache
            && depth >= MIN_CACHED_DEPTH
        {
            node.key = key(board);
            if let Some(entry) = cache.get(node.key) {
                let (lower, upper) = (entry.lower as i32, entry.upper as i32);
                if self.may_use(&entry, depth) && (lower >= beta || upper <= alpha || lower == upper) {
                    let value = if lower >= beta { lower } else { upper };
                    return Err(Score { value, proof_depth: entry.proof_depth });
                }
                if lower > -UNBOUNDED {
                    favourite = entry.best_hole as usize;
                }
            }
        }
        node.untried = self.order(board, favourite);
        Ok(node)
    }

    #[inline(always)]
    fn may_use(&self, entry: &Entry, depth: u8) -> bool {
        let proven = entry.proof_depth != UNPROVEN;
        match self.cache_use {
            CacheUse::Everything => proven || entry.depth >= depth,
            _ => entry.depth == depth || (proven && entry.proof_depth <= depth),
        }
    }

    /// Move ordering: the cached best move, then extra moves, then larger gains. Among equals the hole nearer home is
    /// first.
    #[inline(always)]
    fn order(&self, board: Board, favourite: usize) -> HoleQueue {
        let mut merits = [i32::MIN; HOLES];
        let (mut order, mut count) = (HoleQueue::EMPTY, 0);
        for hole in board.near.filled() {
            let step = self.sower.play(board, hole);
            let tier = step.again as i32 + 2 * (hole == favourite) as i32;
            let merit = tier * UNBOUNDED + step.gain;
            order.insert(how_many_reach(merits, merit), hole);
            merits[count] = merit;
            count += 1;
        }
        order
    }
}

/// How many of the earlier moves, five at most, have this merit or more. It is unrolled, so that it has no branches.
#[inline(always)]
fn how_many_reach([a, b, c, d, e, _]: [i32; HOLES], merit: i32) -> u32 {
    (a >= merit) as u32 + (b >= merit) as u32 + (c >= merit) as u32 + (d >= merit) as u32 + (e >= merit) as u32
}
