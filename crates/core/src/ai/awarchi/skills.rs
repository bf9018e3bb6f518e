//! The skill levels that the window's menus offer. They play by the guide's estimates plus random noise.

use super::board::{Board, choice};
use super::guide::{Guide, UNIT};
use super::sowing::Sower;
use crate::ai::Work;
use crate::rules::{Awarchi, Choice, Generator};

struct Skill {
    /// How many sowings it looks beyond its own.
    depth: u8,
    /// The largest random error in a move's value, in beans.
    blur: i32,
}

const SKILLS: [Skill; 8] = [
    Skill { depth: 0, blur: 40 },
    Skill { depth: 0, blur: 40 },
    Skill { depth: 0, blur: 16 },
    Skill { depth: 0, blur: 9 },
    Skill { depth: 0, blur: 5 },
    Skill { depth: 1, blur: 3 },
    Skill { depth: 3, blur: 2 },
    Skill { depth: 5, blur: 1 },
];

/// Chooses a move at a skill level, counted from 1, in a game that is not over.
pub(super) struct Skilled {
    pub(super) position: Awarchi,
    pub(super) skill: u8,
    pub(super) rng: Generator,
}

impl Work for Skilled {
    type Answer = Choice;

    fn slice(&mut self) -> Option<Choice> {
        let Skill { depth, blur } = SKILLS[usize::from(self.skill).clamp(1, SKILLS.len()) - 1];
        let (sower, (board, _)) = (Sower::new(self.position.house_rules()), Board::of(&self.position));
        // The first skill leans towards its worst move, so that a beginner wins.
        let sense = if self.skill <= 1 { -1 } else { 1 };
        let mut misjudgement = || self.rng.below((blur * UNIT) as u64) as i32;
        let judged = board.near.filled().map(|hole| {
            let value = Guide::of(sower.rules).estimate(sower, &sower.play(board, hole), depth);
            (sense * value + misjudgement() - misjudgement(), hole)
        });
        Some(judged.max().map_or(Choice::PASS, |(_, hole)| choice(hole)))
    }
}
