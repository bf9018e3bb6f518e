//! A game's options and starting position, as they are written down.

use serde::{Deserialize, Serialize};

use crate::rules::{Awarchi, Dicegame, Euclid, HouseRules, Position, RuleError, Rules, Seat, Skunk};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::store) enum Start {
    Skunk { target: u32, scores: [u32; 2], pot: u32, turn: u8 },
    Euclid { piles: [u16; 2], turn: u8 },
    Dicegame { round: u8, scores: Vec<u32>, turn: u8, point: Option<u8>, pot: u32 },
    Awarchi { rules: House, board: [u8; 12], homes: [u8; 2], turn: u8, second_move: bool },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::store) struct House {
    sow_far_home: bool,
    two_move_limit: bool,
    far_capture: bool,
    empty_capture: bool,
    count_leftovers: bool,
}

impl Start {
    pub(in crate::store) fn of(position: &Position) -> Self {
        let turn = position.turn().unwrap_or(Seat::FIRST).number() as u8;
        let scores = [Seat::FIRST, Seat::SECOND].map(|seat| position.score(seat));
        match position {
            Position::Skunk(game) => Self::Skunk { target: game.target(), scores, pot: game.pot(), turn },
            Position::Euclid(game) => Self::Euclid { piles: game.piles(), turn },
            Position::Dicegame(game) => {
                let scores = Seat::all(game.seats()).map(|seat| game.score(seat)).collect();
                Self::Dicegame { round: game.round(), scores, turn, point: game.point(), pot: game.pot() }
            }
            Position::Awarchi(game) => Self::Awarchi {
                rules: House::of(game.house_rules()),
                board: game.board(),
                homes: scores.map(|beans| beans as u8),
                turn,
                second_move: game.on_last_move(),
            },
        }
    }

    pub(in crate::store) fn position(self) -> Result<Position, RuleError> {
        let seat = |turn: u8| Seat::try_from(usize::from(turn));
        Ok(match self {
            Self::Skunk { target, scores, pot, turn } => Position::Skunk(Skunk::at(target, scores, pot, seat(turn)?)?),
            Self::Euclid { piles, turn } => Position::Euclid(Euclid::new(piles, seat(turn)?)?),
            Self::Dicegame { round, scores, turn, point, pot } => {
                Position::Dicegame(Dicegame::at(round, &scores, seat(turn)?, point, pot)?)
            }
            Self::Awarchi { rules, board, homes, turn, second_move } => {
                let game = Awarchi::at(rules.rules(), board, homes, seat(turn)?)?;
                Position::Awarchi(if second_move { game.as_last_move() } else { game })
            }
        })
    }
}

impl House {
    pub(super) fn of(rules: HouseRules) -> Self {
        let HouseRules { sow_far_home, two_move_limit, far_capture, empty_capture, count_leftovers } = rules;
        Self { sow_far_home, two_move_limit, far_capture, empty_capture, count_leftovers }
    }

    pub(super) fn rules(self) -> HouseRules {
        let Self { sow_far_home, two_move_limit, far_capture, empty_capture, count_leftovers } = self;
        HouseRules { sow_far_home, two_move_limit, far_capture, empty_capture, count_leftovers }
    }

    pub(in crate::store) fn with(switches: [bool; 5]) -> Self {
        let [sow_far_home, two_move_limit, far_capture, empty_capture, count_leftovers] = switches;
        Self { sow_far_home, two_move_limit, far_capture, empty_capture, count_leftovers }
    }

    pub(in crate::store) fn switches(self) -> [bool; 5] {
        [self.sow_far_home, self.two_move_limit, self.far_capture, self.empty_capture, self.count_leftovers]
    }
}
