//! Brings the table to the moves that a review or a study wants to show.

use bevy::ecs::system::SystemParam;

use crate::app::turns::prelude::*;
use crate::app::turns::{Restore, Rewind};

/// A table that is further behind than this jumps, so that quick presses do not queue up animations.
const MOST_ANIMATED: usize = 2;

#[derive(SystemParam)]
pub(crate) struct TableMover<'w> {
    choices: MessageWriter<'w, Choose>,
    restores: MessageWriter<'w, Restore>,
    rewinds: MessageWriter<'w, Rewind>,
}

impl TableMover<'_> {
    /// Call it in every frame. With `animates`, the next move or two are played on the table. Otherwise it jumps.
    pub(crate) fn show(&mut self, table: &Match, wanted: &[Move], animates: bool) {
        match wanted.strip_prefix(table.record().moves()) {
            Some([]) => {}
            Some(missing) if animates && missing.len() <= MOST_ANIMATED => {
                self.choices.write_batch((!table.is_performing()).then_some(Choose::Scripted(missing[0])));
            }
            _ => {
                self.restores.write(Restore(wanted.to_vec()));
                self.rewinds.write(Rewind(wanted.len()));
            }
        }
    }
}
