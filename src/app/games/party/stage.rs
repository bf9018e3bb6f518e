//! What the room sees at this moment, and where each player is on the screen.

use super::flow::Flow;
use crate::app::turns::prelude::*;
use pips_core::rules::{DiceEvent, Party, PartyEvent, Registered};

/// The share of the spraying after which its clouds have arrived.
pub(super) const SPRAY_ARRIVES: f32 = 0.5;
const NERVOUS_POT: u32 = 15;
const CHARACTERS: usize = 8;
/// A player's cell is this much wider than high, at best, and no higher than `TALLEST_CELL`.
const CELL_SHAPE: f32 = 1.2;
const TALLEST_CELL: f32 = 230.0;

/// In the order of each character's frames.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pose {
    Cheerful,
    Nervous,
    Seated,
    Sprayed,
}

impl Pose {
    pub(super) fn frame(self, seat: Seat) -> Frame {
        Frame::Nth(seat.index() % CHARACTERS * 4 + self as usize)
    }
}

pub(super) struct Moment {
    /// The position before a move, for as long as the move's end of a round would hide what it did.
    pub(super) game: Party,
    /// The progress of the spraying from 0 to 1, and whether it is for two 1s.
    pub(super) spray: Option<(f32, bool)>,
    sitting: Vec<Seat>,
}

impl Moment {
    pub(super) fn of(table: &Match, flow: &Flow, performance: Option<&Performance>) -> Option<Self> {
        let before = performance.and_then(|performance| Party::of(&performance.step.before));
        let sitting = Vec::from_iter(flow.sitting.iter().copied());
        let now = performance.and_then(Performance::now).map(|(what, progress)| (what.get(), what.get(), progress));
        Some(match now {
            Some((Some(PartyEvent::Skunked { is_double, .. }), _, progress)) => {
                Self { game: before?, spray: Some((progress, is_double)), sitting }
            }
            Some((_, Some(DiceEvent::Banked { seat, .. }), _)) => {
                Self { game: before?, spray: None, sitting: [sitting, vec![seat]].concat() }
            }
            _ => Self { game: Party::of(table.position())?, spray: None, sitting },
        })
    }

    /// Whether this seat has chosen to sit, and its move is yet to be shown as made.
    pub(super) fn is_sitting_down(&self, seat: Seat) -> bool {
        self.game.may_sit(seat) && self.sitting.contains(&seat)
    }

    pub(super) fn stands(&self, seat: Seat) -> bool {
        self.game.stands(seat) && !self.is_sitting_down(seat)
    }

    pub(super) fn pose(&self, seat: Seat) -> Pose {
        match self.spray {
            _ if self.game.winners().is_some_and(|winners| winners.contains(&seat)) => Pose::Cheerful,
            _ if !self.stands(seat) => Pose::Seated,
            Some((SPRAY_ARRIVES.., _)) => Pose::Sprayed,
            Some(_) => Pose::Nervous,
            None if self.game.pot() >= NERVOUS_POT => Pose::Nervous,
            None => Pose::Cheerful,
        }
    }

    pub(super) fn score(&self, seat: Seat) -> u32 {
        match self.spray {
            Some((_, true)) if self.pose(seat) == Pose::Sprayed => 0,
            _ => self.game.score(seat) + if self.is_sitting_down(seat) { self.game.pot() } else { 0 },
        }
    }

    pub(super) fn pot(&self) -> u32 {
        if matches!(self.spray, Some((SPRAY_ARRIVES.., _))) { 0 } else { self.game.pot() }
    }
}

/// One player's part of the screen.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub(super) whole: Rect,
    pub(super) character: Rect,
    pub(super) score: Rect,
    pub(super) name: Rect,
}

/// Rows of cells, as large as fit, centred in `room`.
pub(super) fn cells(room: Rect, seats: usize) -> Vec<(Seat, Cell)> {
    let size_with = |columns: usize| room.size() / vec2(columns as f32, seats.div_ceil(columns) as f32);
    let scale = |&columns: &usize| size_with(columns).y.min(size_with(columns).x / CELL_SHAPE);
    let most = (1..=seats).max_by(|a, b| scale(a).total_cmp(&scale(b))).unwrap_or(1);
    let rows = seats.div_ceil(most);
    let columns = seats.div_ceil(rows);
    let height = size_with(columns).y.min(TALLEST_CELL).min(size_with(columns).x * 1.1);
    let size = vec2(size_with(columns).x.min(height * 1.5), height);
    let cell = |seat: Seat| {
        let (row, column) = (seat.index() / columns, seat.index() % columns);
        let in_row = (seats - row * columns).min(columns);
        let corner = room.center() + size * vec2(column as f32 - in_row as f32 / 2.0, row as f32 - rows as f32 / 2.0);
        let whole = Rect::from_min_size(corner, size);
        let mut rest = whole.shrink((height * 0.025).max(1.0));
        let name = rest.cut_bottom((height * 0.28).clamp(16.0, 44.0));
        let character = rest.cut_left((rest.height() * 0.78).min(rest.width() * 0.56));
        let score = Rect::from_center_size(rest.center(), vec2(rest.width(), rest.height().min(rest.width() * 0.85)));
        (seat, Cell { whole, character, score, name })
    };
    Seat::all(seats).map(cell).collect()
}
