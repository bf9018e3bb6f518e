//! Alpha-beta search under the full rules, which tracks the boards since the last capture to detect repetition. A value
//! is the mover's final margin, in [`UNIT`]s.

use super::board::{Board, HOLES, State, choice};
use super::endgame::{self, Endgame};
use super::judge::{self, UNIT};
use super::table::{Entry, TranspositionTable};
use crate::ai::evaluation::LONGEST_LINE;
use crate::rules::Choice;

pub(super) const UNBOUNDED: i32 = 200 * UNIT;
/// What Master adds to the margin of a game that is decided.
const DECIDED: i32 = 100 * UNIT;
const SEEN_BITS: u32 = 12;

/// A value of [`Horizon::Contest`] as a plain margin.
pub(super) fn without_bonus(value: i32) -> i32 {
    if value.abs() >= DECIDED { value - value.signum() * DECIDED } else { value }
}

/// How a position is evaluated at the depth limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Horizon {
    /// The current difference between the homes.
    Lead,
    /// The lead plus the learnt evaluation, [`judge::guess`].
    Judged,
    /// As `Judged`, but playing to win: a finished game outweighs any evaluation, and late moves are searched less
    /// deeply.
    Contest,
    /// Every bean in play is lost to the player at the root, so that a value is a proven lower bound.
    Worst,
    /// Every bean in play goes to the player at the root, so that a value is a proven upper bound.
    Best,
}

impl Horizon {
    fn is_a_guess(self) -> bool {
        matches!(self, Self::Judged | Self::Contest)
    }
}

pub(super) struct Search {
    pub(super) horizon: Horizon,
    root: State,
    pub(super) table: TranspositionTable,
    /// It takes the small table's place. A search whose result must not depend on what has been built has none.
    pub(super) large_endgame: Option<&'static Endgame>,
    /// The boards from the last capture before the root down to the current node.
    path: Vec<Board>,
    root_ply: usize,
    /// How many boards of the path have each hash, so that most repetition checks need not scan the path.
    seen: Box<[u16; 1 << SEEN_BITS]>,
    pub(super) nodes: u64,
    /// The search stops when `nodes` reaches this.
    pub(super) limit: u64,
    /// Whether any line was cut off before the game's end. While this is false, every value is proven.
    pub(super) has_met_horizon: bool,
}

impl Search {
    pub(super) fn new((root, earlier): (State, Vec<Board>), horizon: Horizon, table_bits: u32) -> Self {
        let mut search = Self {
            horizon,
            root,
            table: TranspositionTable::new(table_bits),
            large_endgame: None,
            path: Vec::new(),
            root_ply: earlier.len(),
            seen: Box::new([0; _]),
            nodes: 0,
            limit: u64::MAX,
            has_met_horizon: false,
        };
        for board in earlier.into_iter().chain([root.board]) {
            *search.seen(board) += 1;
            search.path.push(board);
        }
        search
    }

    /// What a hole at the root is worth, if that lies between `alpha` and `beta`, and else a bound on it.
    ///
    /// `None` if the node limit is reached. A heuristic search can then be called again, and resumes quickly because
    /// its finished subtrees are in the transposition table.
    pub(super) fn value(&mut self, hole: usize, depth: u16, alpha: i32, beta: i32) -> Option<i32> {
        self.follow(self.root.play(hole), depth - 1, alpha, beta)
    }

    /// The line that begins with this hole, as far as the transposition table remembers it.
    pub(super) fn line(&self, hole: usize) -> Vec<Choice> {
        let next = |&(state, hole): &(State, usize)| {
            let next = state.play(hole);
            let best = self.table.get(key(next, 0))?.hole.into();
            next.board.moves().contains(best).then_some((next, best))
        };
        std::iter::successors(Some((self.root, hole)), next).take(LONGEST_LINE).map(|(_, hole)| choice(hole)).collect()
    }

    #[inline(always)]
    fn seen(&mut self, board: Board) -> &mut u16 {
        &mut self.seen[(board.hash(0) >> (64 - SEEN_BITS)) as usize]
    }

    #[inline(always)]
    fn has_recurred(&mut self, state: State) -> bool {
        let is_possible = state.quiet > 0 && *self.seen(state.board) > 0 && state.ends_if_repeated();
        let since_capture = self.path.iter().rev().take(state.quiet.into());
        is_possible && since_capture.skip(1).step_by(2).any(|&board| board == state.board)
    }

    /// The value of the move that led here, to the player who made it.
    #[inline(always)]
    fn follow(&mut self, state: State, depth: u16, alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        if state.has_ended() || self.has_recurred(state) {
            let margin = state.lead + state.board.leftovers();
            return Some(-margin * UNIT - if self.horizon == Horizon::Contest { margin.signum() * DECIDED } else { 0 });
        }
        if depth == 0 || self.leaves_to_endgame(state) {
            self.has_met_horizon = true;
            return Some(-state.lead * UNIT - self.yet_to_gain(state.board));
        }
        self.search(state, depth, -beta, -alpha).map(|value| -value)
    }

    /// Whether a capture has led to a board in the endgame table, whose value the search takes without going on.
    #[inline(always)]
    fn leaves_to_endgame(&self, state: State) -> bool {
        let in_table = match self.large_endgame {
            Some(large) => large.beans,
            None if self.horizon == Horizon::Contest => endgame::BEANS,
            None => return false,
        };
        state.quiet == 0 && state.board.beans() <= in_table
    }

    /// Whether the player at the root is to move in the position that follows the path.
    fn is_roots_turn(&self) -> bool {
        (self.path.len() - self.root_ply).is_multiple_of(2)
    }

    #[inline(always)]
    fn yet_to_gain(&self, board: Board) -> i32 {
        match (self.horizon, self.is_roots_turn()) {
            (Horizon::Lead, _) => 0,
            (Horizon::Judged | Horizon::Contest, _) => judge::guess(board, self.large_endgame),
            (Horizon::Worst, true) | (Horizon::Best, false) => -board.beans() * UNIT,
            (Horizon::Worst, false) | (Horizon::Best, true) => board.beans() * UNIT,
        }
    }

    fn search(&mut self, state: State, depth: u16, alpha: i32, beta: i32) -> Option<i32> {
        let (least, most) = ((state.lead - state.board.beans()) * UNIT, (state.lead + state.board.beans()) * UNIT);
        if self.horizon != Horizon::Contest && (least >= beta || most <= alpha) {
            return Some(if least >= beta { least } else { most });
        }
        let kind =
            if self.horizon.is_a_guess() { 0 } else { 2 * self.horizon as u64 + u64::from(self.is_roots_turn()) };
        let key = key(state, kind);
        let entry = self.table.get(key);
        if let Some(value) =
            entry.filter(|entry| self.may_trust(entry, state, depth)).and_then(|e| e.settle(alpha, beta))
        {
            return Some(value);
        }
        if self.nodes >= self.limit {
            return None;
        }
        let (moves, count) = self.in_order(state, depth, entry.map(|entry| entry.hole.into()));
        *self.seen(state.board) += 1;
        self.path.push(state.board);
        let found = self.try_in_turn(state, &moves[..count], depth, alpha, beta);
        self.path.pop();
        *self.seen(state.board) -= 1;
        let (value, hole) = found?;
        self.table.put(Entry::new(key, depth, hole, value, alpha, beta));
        Some(value)
    }

    /// Whether a table entry may be used. Because of the repetition rule a value depends on the earlier boards, except
    /// right after a capture. Only a heuristic search may ignore that.
    fn may_trust(&self, entry: &Entry, state: State, depth: u16) -> bool {
        if self.horizon.is_a_guess() { entry.depth >= depth } else { state.quiet == 0 && entry.depth == depth }
    }

    /// The holes, most promising first, and how many there are.
    #[inline(always)]
    fn in_order(&self, state: State, depth: u16, favourite: Option<usize>) -> ([(i32, usize); HOLES], usize) {
        let (mut moves, mut count) = ([(0, 0); HOLES], 0);
        for hole in state.board.moves() {
            let (next, captured) = state.board.play(hole);
            let promise = match depth {
                _ if favourite == Some(hole) => UNBOUNDED,
                ..=2 => captured * UNIT + hole as i32,
                _ => captured * UNIT - judge::guess(next, self.large_endgame),
            };
            let mut place = count;
            while place > 0 && moves[place - 1].0 < promise {
                moves[place] = moves[place - 1];
                place -= 1;
            }
            (moves[place], count) = ((promise, hole), count + 1);
        }
        (moves, count)
    }

    /// The best value and its hole.
    #[inline(always)]
    fn try_in_turn(
        &mut self,
        state: State,
        moves: &[(i32, usize)],
        depth: u16,
        alpha: i32,
        beta: i32,
    ) -> Option<(i32, usize)> {
        let mut best = (-UNBOUNDED, moves[0].1);
        for (index, &(_, hole)) in moves.iter().enumerate() {
            let (next, floor) = (state.play(hole), alpha.max(best.0));
            let is_unlikely = self.horizon == Horizon::Contest && index > 0 && depth >= 4 && next.quiet > 0;
            let reduction = if is_unlikely { 1 + u16::from(index > 1 && depth >= 6) } else { 0 };
            // After the first move, a null-window search, perhaps at reduced depth, decides whether a move needs a full
            // search.
            let is_tested = index > 0 && depth > 1 && (reduction > 0 || floor + 1 < beta);
            let mut value =
                if is_tested { self.follow(next, depth - 1 - reduction, floor, floor + 1)? } else { UNBOUNDED };
            if value > floor {
                value = self.follow(next, depth - 1, floor, beta)?;
            }
            if value > best.0 {
                best = (value, hole);
            }
            if value >= beta {
                break;
            }
        }
        Some(best)
    }
}

/// The transposition table's key. `kind` keeps apart the entries of searches that evaluate differently.
#[inline(always)]
fn key(state: State, kind: u64) -> u64 {
    state.board.hash(kind << 8 | u64::from(state.lead as u8))
}
