//! The bean count of each pit, and the operations that all the mancala games share.

use super::{GameEvent, Hole, MancalaEvent, Pit, RuleError, Seat, Setup, require};
use pips_words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct PitCounts([u8; Pit::COUNT]);

impl PitCounts {
    pub(super) const MAX_BEANS: u32 = 72;

    /// `board` is player 1's holes then player 2's, each in sowing order.
    pub(super) fn new(board: [u8; 12], homes: [u8; 2]) -> Result<Self, RuleError> {
        let total: u32 = board.iter().chain(&homes).map(|&beans| u32::from(beans)).sum();
        Self::require_few_enough(total)?;
        let mut pits = [0; Pit::COUNT];
        for pit in Pit::all() {
            let seat = pit.owner().index();
            pits[pit.index()] = pit.hole().map_or(homes[seat], |hole| board[6 * seat + hole.index()]);
        }
        Ok(Self(pits))
    }

    pub(super) fn require_few_enough(beans: u32) -> Result<(), RuleError> {
        require(beans <= Self::MAX_BEANS, || too_many(beans))
    }

    pub(super) fn typed_homes(setup: &Setup) -> Result<[u8; 2], RuleError> {
        let home = |beans| u8::try_from(beans).map_err(|_| RuleError::new(too_many(beans)));
        let [first, second] = setup.two_scores()?.map(home);
        Ok([first?, second?])
    }

    pub(super) fn board(&self) -> [u8; 12] {
        std::array::from_fn(|hole| self.0[hole + hole / 6])
    }

    pub(super) fn beans(&self, pit: Pit) -> u8 {
        self.0[pit.index()]
    }

    pub(super) fn in_row(&self, seat: Seat) -> u8 {
        Pit::row(seat).map(|pit| self.beans(pit)).sum()
    }

    pub(super) fn score(&self, seat: Seat) -> u32 {
        if seat.index() < 2 { self.beans(Pit::home(seat)).into() } else { 0 }
    }

    /// The pit of a seat's hole, or an error if it is empty.
    pub(super) fn filled(&self, seat: Seat, hole: Hole) -> Result<Pit, RuleError> {
        let pit = Pit::of(seat, hole);
        require(self.beans(pit) > 0, || say!("rule-empty-hole", seat = seat.number(), hole = hole.number()))?;
        Ok(pit)
    }

    /// Returns where the last bean lands.
    pub(super) fn sow(&mut self, from: Pit, skips: impl Fn(Pit) -> bool, tell: &mut impl FnMut(&dyn GameEvent)) -> Pit {
        let beans = std::mem::take(&mut self.0[from.index()]);
        tell(&MancalaEvent::Lifted { from, beans });
        let mut pit = from;
        for _ in 0..beans {
            pit = pit.next();
            while skips(pit) {
                if pit == from {
                    tell(&MancalaEvent::Skipped(pit));
                }
                pit = pit.next();
            }
            self.0[pit.index()] += 1;
            tell(&MancalaEvent::Sowed(pit));
        }
        pit
    }

    /// Moves every bean of these holes to a seat's home, and counts them.
    pub(super) fn take_home(&mut self, seat: Seat, holes: impl IntoIterator<Item = Pit>) -> u8 {
        let beans = holes.into_iter().map(|pit| std::mem::take(&mut self.0[pit.index()])).sum();
        self.0[Pit::home(seat).index()] += beans;
        beans
    }

    /// Gives a seat the beans in its own row.
    pub(super) fn sweep(&mut self, seat: Seat, tell: &mut impl FnMut(&dyn GameEvent)) {
        let beans = self.take_home(seat, Pit::row(seat));
        if beans > 0 {
            tell(&MancalaEvent::Swept { seat, beans });
        }
    }
}

fn too_many(beans: u32) -> Message {
    say!("rule-too-many-beans", most = PitCounts::MAX_BEANS, beans)
}
