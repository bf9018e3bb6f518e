//! The evaluation function, which estimates the margin that the mover will still gain. It is a sum of feature weights,
//! learnt by self-play.

use super::board::{Board, landing};
use super::endgame::{self, Endgame};

/// Values are fixed-point, with this many units to a bean.
pub(super) const UNIT: i32 = 32;

/// The game is split into stages of eight beans in play, each with its own weights.
const STAGES: usize = 5;
/// Features for each pair of neighbouring holes, with their counts capped at 15.
const PAIRS: usize = 12 * 16 * 16;
/// Features for each hole's count, capped at 23, paired with the count where its last bean would land, capped at 3.
const AIMS: usize = 12 * 24 * 4;
/// One feature pairs the totals of the two rows, each capped below this.
const ROW: usize = 40;
const COUNT: usize = STAGES * (PAIRS + AIMS) + ROW * ROW;

static WEIGHTS: &[u8] = include_bytes!("../tables/oware-judge.bin");

/// Where the last bean lands, indexed by hole and by bean count.
const LANDINGS: [[u8; 24]; 12] = {
    let mut landings = [[0; 24]; 12];
    let mut index = 0;
    while index < 12 * 24 {
        landings[index / 24][index % 24] = landing(index / 24, index % 24) as u8;
        index += 1;
    }
    landings
};

/// The indices of the weights that apply to a board too large for the endgame table.
#[inline(always)]
fn features(board: Board) -> [usize; 25] {
    let holes = board.holes().map(usize::from);
    let [near, far] = board.row_beans().map(|beans| beans as usize);
    let stage = ((near + far - endgame::BEANS as usize - 1) / 8).min(STAGES - 1) * (PAIRS + AIMS);
    let mut features = [STAGES * (PAIRS + AIMS) + near.min(ROW - 1) * ROW + far.min(ROW - 1); 25];
    for hole in 0..12 {
        let beans = holes[hole].min(23);
        let target = holes[usize::from(LANDINGS[hole][beans])];
        features[2 * hole] = stage + (hole * 16 + beans.min(15)) * 16 + holes[(hole + 1) % 12].min(15);
        features[2 * hole + 1] = stage + PAIRS + (hole * 24 + beans) * 4 + target.min(3);
    }
    features
}

/// Looks the board up in the endgame table, which is the small one unless `large` is given, or else sums its weights.
#[inline(always)]
pub(super) fn guess(board: Board, large: Option<&Endgame>) -> i32 {
    let beans = board.beans();
    if beans <= large.map_or(endgame::BEANS, |large| large.beans) {
        // Future gains count slightly less than beans already at home, or the search would put captures off for ever.
        return large.unwrap_or_else(|| Endgame::small()).value(board) * (UNIT - 2);
    }
    let sum: i32 = features(board).into_iter().map(|feature| i32::from(WEIGHTS[feature].cast_signed())).sum();
    sum.clamp(-beans * UNIT, beans * UNIT)
}

pub(super) mod training {
    use super::*;
    use crate::ai::oware::board::State;
    use crate::rules::{Generator, Oware};

    const SAMPLES: usize = 16_000_000;
    /// This many games are interleaved, so that consecutive training samples are unrelated.
    const GAMES: usize = 1024;
    const DEPTH: u8 = 4;
    const FIRST_RATE: f32 = 0.004;
    /// One move in this many is random, for exploration.
    const EXPLORE_ONE_IN: u64 = 8;
    /// The discount factor. It stops a cycle of positions from inflating its own value.
    const DISCOUNT: f32 = 0.995;

    struct Model(Vec<f32>);

    impl Model {
        fn guess(&self, board: Board) -> f32 {
            features(board).into_iter().map(|feature| self.0[feature]).sum()
        }

        /// The board's value by an alpha-beta search of `depth` sowings, and its best hole.
        fn look_ahead(&self, board: Board, depth: u8, alpha: f32, beta: f32) -> (f32, usize) {
            if board.beans() <= endgame::BEANS {
                return (Endgame::small().value(board) as f32, 0);
            } else if board.moves().is_empty() {
                return (board.leftovers() as f32, 0);
            } else if depth == 0 {
                return (DISCOUNT * self.guess(board), 0);
            }
            let mut best = (f32::MIN, 0);
            for hole in board.moves() {
                let (next, captured) = board.play(hole);
                let gain = captured as f32;
                let value = gain - self.look_ahead(next, depth - 1, gain - beta, gain - alpha.max(best.0)).0;
                if value > best.0 {
                    best = (value, hole);
                }
                if value >= beta {
                    break;
                }
            }
            best
        }
    }

    /// Trains by moving each board's evaluation towards the result of a short search. Returns the file of weights.
    pub(in crate::ai::oware) fn train() -> Vec<u8> {
        let (opening, _) = State::of(&Oware::new());
        let (mut model, mut games, mut chance) = (Model(vec![0.0; COUNT]), [opening; GAMES], Generator::new(1));
        for sample in 0..SAMPLES {
            let game = &mut games[sample % GAMES];
            let (value, best) = model.look_ahead(game.board, DEPTH, -100.0, 100.0);
            let step = FIRST_RATE * (1.0 - sample as f32 / SAMPLES as f32) * (value - model.guess(game.board));
            features(game.board).into_iter().for_each(|feature| model.0[feature] += step);

            let holes: Vec<usize> = game.board.moves().collect();
            let hole = chance.pick(&holes).filter(|_| chance.below(EXPLORE_ONE_IN) == 0).map_or(best, |&hole| hole);
            // Reset the lead, so that a majority does not end the game early.
            let next = game.play(hole).levelled();
            *game = if next.has_ended() || next.board.beans() <= endgame::BEANS { opening } else { next };
        }
        model.0.into_iter().map(|weight| ((weight * UNIT as f32).round() as i8).cast_unsigned()).collect()
    }
}
