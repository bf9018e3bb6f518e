//! Trains a guide by temporal-difference learning: the target is its own estimate one move later, or the exact value
//! once the endgame table is reached.
//!
//! Samples come from random walks down the trees that the solver would search from random boards. Training needs no
//! solved positions beyond the endgame table.

use rand::RngExt;

use super::features::{self, COLUMN_LINES, LINES};
use super::{FEATURE_SCALE, OUTPUT_SCALE, TRAINED_ENDGAME, WIDTH, chance};
use crate::ai::ShortOfMemory;
use crate::ai::awarchi::board::{Board, HOLES, ONES, Row};
use crate::ai::awarchi::solver::{Bounds, Endgame};
use crate::ai::awarchi::sowing::Sower;
use crate::rules::{Generator, HouseRules};

const SAMPLES: usize = 20_000_000;
/// This many walks are interleaved, so that consecutive training samples are unrelated.
const WALKS: usize = 512;
const FIRST_RATE: f32 = 0.005;
/// Scales the learning rate of the size's output weights. Every sample updates them, so they must learn more slowly.
const OUTPUT_RATE: f32 = 0.002;
/// How often a side that expects to reach its goal tries another move than its best.
const EXPLORATION_RATE: f64 = 0.15;
const LARGEST_WEIGHT: f32 = i8::MAX as f32 / FEATURE_SCALE as f32;

type LayerVector = [f32; WIDTH];

#[derive(Clone, Copy)]
struct Test {
    board: Board,
    goal: i32,
}

/// A move that would have to be searched.
struct Branch {
    test: Test,
    chance: f32,
    nodes: f32,
}

struct Network {
    lines: Vec<LayerVector>,
    value: LayerVector,
    size: LayerVector,
}

/// The network's outputs for a test, with the features and hidden sums that backpropagation needs.
struct Reading {
    of_board: [usize; 10],
    of_goal: [usize; 3],
    board_sums: LayerVector,
    goal_sums: LayerVector,
    value: f32,
    size: f32,
}

/// Trains a guide for these rules, and returns its file.
pub(in crate::ai::awarchi) fn train(rules: HouseRules) -> Result<Vec<u8>, ShortOfMemory> {
    let (sower, mut random) = (Sower::new(rules), Generator::new(1));
    let mut endgame = Endgame::new(sower, TRAINED_ENDGAME)?;
    endgame.grow_to(TRAINED_ENDGAME, 1);
    let (mut network, mut walks) = (Network::new(&mut random), [None; WALKS]);
    for sample in 0..SAMPLES {
        let test = walks[sample % WALKS].unwrap_or_else(|| first_test(&network, &mut random));
        let (value, branches) = look_ahead(&network, sower, &endgame, test);
        let rate = FIRST_RATE * (1.0 - sample as f32 / SAMPLES as f32);
        network.learn(test, value, nodes_to_settle(&branches).log2(), rate);
        let expects_success = value > test.goal as f32 - 0.5;
        walks[sample % WALKS] = next_test(&branches, expects_success, &mut random);
    }
    Ok(network.to_bytes())
}

/// The start of a walk: an opening or a random board, with a goal near its estimated value.
fn first_test(network: &Network, random: &mut Generator) -> Test {
    let rows = if random.random_ratio(1, 3) {
        [Row(random.random_range(3..=6) * ONES); 2]
    } else {
        [(); 2].map(|()| Row((0..random.random_range(14..=32)).map(|_| 1 << (8 * random.random_range(0..HOLES))).sum()))
    };
    let board = Board { near: rows[0], far: rows[1], on_last_move: false };
    let value = network.read(Test { board, goal: 0 }).value.round() as i32;
    Test { board, goal: value + random.random_range(-2..=2) + random.random_range(-2..=2) }
}

/// The best move's value, and the moves that a search would go into, the most promising first.
fn look_ahead(network: &Network, sower: Sower, endgame: &Endgame, Test { board, goal }: Test) -> (f32, Vec<Branch>) {
    let (mut best, mut is_settled, mut branches) = (f32::MIN, false, Vec::with_capacity(HOLES));
    for step in board.near.filled().map(|hole| sower.play(board, hole)) {
        if let Some(slot) = endgame.find(step.board) {
            let value = step.value(slot.value());
            (best, is_settled) = (best.max(value as f32), is_settled || value >= goal);
            continue;
        }
        let test = Test { board: step.board, goal: step.onward_goal(goal) };
        let Reading { value, size, .. } = network.read(test);
        let value = step.gain as f32 + if step.again { value } else { -value };
        best = best.max(value);
        match Bounds::of(step.board).before(&step).settle(goal) {
            Some(bound) => is_settled |= bound >= goal,
            None => {
                let nodes = size.clamp(0.0, 60.0).exp2();
                branches.push(Branch { test, chance: chance(value - goal as f32 + 0.5), nodes });
            }
        }
    }
    branches.sort_unstable_by(|a, b| (b.chance / b.nodes).total_cmp(&(a.chance / a.nodes)));
    (best, if is_settled { Vec::new() } else { branches })
}

/// The expected nodes to decide a test. A move is searched only if all before it fail, and their failures are assumed
/// to be fully correlated.
fn nodes_to_settle(branches: &[Branch]) -> f32 {
    let add = |(nodes, is_reached): (f32, f32), branch: &Branch| {
        (nodes + is_reached * branch.nodes, is_reached.min(1.0 - branch.chance))
    };
    branches.iter().fold((1.0, 1.0), add).0
}

/// Picks the walk's next test, favouring the branches in which a search would spend its time.
fn next_test(branches: &[Branch], expects_success: bool, random: &mut Generator) -> Option<Test> {
    if expects_success && !random.random_bool(EXPLORATION_RATE) {
        return Some(branches.first()?.test);
    }
    let (one, other) = (random.pick(branches)?, random.pick(branches)?);
    Some(if one.nodes > other.nodes { one.test } else { other.test })
}

impl Network {
    /// Each hidden unit starts as a random linear function of the holes' counts, so that rarely seen counts start with
    /// weights close to those of similar counts.
    fn new(random: &mut Generator) -> Self {
        let mut lines = vec![[0.0; WIDTH]; LINES];
        for column in lines.chunks_mut(COLUMN_LINES).take(HOLES) {
            for unit in 0..WIDTH {
                let holes = [(); 2].map(|()| (random.random_range(-0.15..0.15), random.random_range(-0.4..0.4)));
                let part = |beans: usize, (slope, if_empty): (f32, f32)| {
                    slope * (beans as f32 - 2.5) + if beans == 0 { if_empty } else { 0.0 }
                };
                for (counts, line) in column.iter_mut().enumerate() {
                    line[unit] = part(counts / 16, holes[0]) + part(counts % 16, holes[1]);
                }
            }
        }
        let value = std::array::from_fn(|unit| if unit % 2 == 0 { 0.5 } else { -0.5 });
        Self { lines, value, size: std::array::from_fn(|unit| if unit % 4 < 2 { 0.3 } else { -0.3 }) }
    }

    #[inline(always)]
    fn read(&self, Test { board, goal }: Test) -> Reading {
        let add =
            |sums: LayerVector, &feature: &usize| std::array::from_fn(|unit| sums[unit] + self.lines[feature][unit]);
        let of_board = features::of_board(board);
        let board_sums = of_board.iter().fold([0.0; WIDTH], add);
        let value = output(&board_sums, &self.value);
        let of_goal = features::of_goal(board, goal, (2.0 * value).floor() as i32);
        let goal_sums = of_goal.iter().fold(board_sums, add);
        Reading { of_board, of_goal, board_sums, goal_sums, value, size: output(&goal_sums, &self.size) }
    }

    /// One step of gradient descent on the squared errors. The value's output weights stay fixed.
    fn learn(&mut self, test: Test, value: f32, size: f32, rate: f32) {
        let read = self.read(test);
        let (value_step, size_step) =
            ((value - read.value).clamp(-4.0, 4.0) * rate, (size - read.size).clamp(-3.0, 3.0) * rate);
        let if_active = |sum: f32, step: f32| if sum > 0.0 { step } else { 0.0 };
        let for_goal: LayerVector =
            std::array::from_fn(|unit| if_active(read.goal_sums[unit], size_step * self.size[unit]));
        let for_board: LayerVector = std::array::from_fn(|unit| {
            for_goal[unit] + if_active(read.board_sums[unit], value_step * self.value[unit])
        });
        for (features, steps) in [(&read.of_board[..], for_board), (&read.of_goal[..], for_goal)] {
            for &feature in features {
                for (weight, step) in self.lines[feature].iter_mut().zip(steps) {
                    *weight = (*weight + step).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
                }
            }
        }
        for (weight, sum) in self.size.iter_mut().zip(read.goal_sums) {
            *weight += size_step * OUTPUT_RATE * sum.max(0.0);
        }
    }

    fn to_bytes(&self) -> Vec<u8> {
        let scaled =
            |line: &LayerVector, scale: i32| line.map(|weight| ((weight * scale as f32).round() as i8).cast_unsigned());
        let outputs = [&self.value, &self.size].map(|line| scaled(line, OUTPUT_SCALE));
        self.lines.iter().map(|line| scaled(line, FEATURE_SCALE)).chain(outputs).flatten().collect()
    }
}

/// Eight sums side by side compile to vector instructions.
#[inline(always)]
fn output(sums: &LayerVector, weights: &LayerVector) -> f32 {
    let mut parts = [0.0; 8];
    for unit in 0..WIDTH {
        parts[unit % 8] += sums[unit].max(0.0) * weights[unit];
    }
    parts.iter().sum()
}
