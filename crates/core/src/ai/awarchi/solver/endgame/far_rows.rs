//! What each kind of move does to all the far rows with a given bean count, computed on first use and cached.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::lanes::{Pairing, Run};
use super::rows;
use crate::ai::awarchi::board::{HOLES, Row};
use crate::ai::awarchi::sowing::Sower;

/// What a move does to the far row.
#[derive(Clone, Copy)]
pub(super) struct Effect {
    /// The beans that are sown into the row.
    pub(super) dropped: Row,
    /// The hole that may be captured. `takes` says whether it is captured when it ends up with no bean, one, or more.
    pub(super) hole: usize,
    pub(super) takes: [bool; 3],
}

impl Effect {
    const KINDS_A_BEAN: usize = HOLES * 8;

    fn number(self) -> usize {
        let takes = self.takes.iter().fold(0, |bits, &takes| 2 * bits + usize::from(takes));
        let capture = if takes == 0 { 0 } else { 8 * self.hole + takes };
        self.dropped.beans() as usize * Self::KINDS_A_BEAN + capture
    }
}

/// The far rows that a move leaves with the same number of beans, each paired with its number after the move.
pub(super) struct Outcome {
    pub(super) beans: usize,
    /// The beans that they lose, if the move captures.
    pub(super) captured: Option<u8>,
    pub(super) rows: Pairing,
}

/// A move that stays in its row, as the numbers of the row before and after.
pub(super) type Shift = (u32, u32);

pub(super) struct FarRows {
    pub(super) rows: Vec<Row>,
    outcomes: Vec<OnceLock<Vec<Outcome>>>,
    shifts: OnceLock<[Vec<Shift>; HOLES + 1]>,
}

impl FarRows {
    /// The rows that hold `beans` beans, for moves that drop at most `most_sown` beans into them.
    pub(super) fn new(beans: usize, most_sown: usize) -> Self {
        let outcomes = std::iter::repeat_with(OnceLock::new).take((most_sown + 1) * Effect::KINDS_A_BEAN).collect();
        Self { rows: rows::holding(beans), outcomes, shifts: OnceLock::new() }
    }

    pub(super) fn outcomes(&self, effect: Effect) -> &[Outcome] {
        self.outcomes[effect.number()].get_or_init(|| {
            let play = |(to, row): (u32, &Row)| {
                let sown = Row(row.0 + effect.dropped.0);
                let across = sown.hole(effect.hole);
                let captured = effect.takes[across.min(2) as usize].then_some(across);
                let (beans, from) = rows::place(if captured.is_some() { sown.emptied(effect.hole) } else { sown });
                ((beans, captured), to, from as u32)
            };
            let played: Vec<_> = (0..).zip(&self.rows).map(play).collect();
            let mut outcomes = BTreeMap::<_, Pairing>::new();
            for run in played.chunk_by(|(kind, _, from), (next_kind, _, next)| kind == next_kind && from + 1 == *next) {
                let (kind, to, from) = run[0];
                outcomes.entry(kind).or_default().add(Run { to, from, length: run.len() as u32 });
            }
            outcomes.into_iter().map(|((beans, captured), rows)| Outcome { beans, captured, rows }).collect()
        })
    }

    /// These rows' own moves that send no bean home, when `opposite` is the other row.
    pub(super) fn shifts(&self, sower: Sower, opposite: Row) -> impl Iterator<Item = &[Shift]> {
        // One list for each opposite hole, with the moves that would capture unless it is empty. The last list holds
        // the moves that never capture.
        let lists = self.shifts.get_or_init(|| {
            let mut lists = [const { Vec::new() }; HOLES + 1];
            for (number, &row) in (0..).zip(&self.rows) {
                for hole in row.filled().filter(|&hole| hole + (row.hole(hole) as usize) < HOLES) {
                    let trail = sower.trail(row, hole);
                    let (after, (landed, across)) = (trail.sow_near(row), trail.column());
                    let list = match [0, 1].map(|beans| sower.captures(trail, after.hole(landed), beans)) {
                        [true, _] => continue,
                        [false, true] => across,
                        [false, false] => HOLES,
                    };
                    lists[list].push((number, rows::place(after).1 as u32));
                }
            }
            lists
        });
        (0..=HOLES).filter(move |&hole| opposite.hole(hole) == 0).map(|hole| &lists[hole][..])
    }
}
