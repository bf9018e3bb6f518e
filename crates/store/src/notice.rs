//! What the store has to tell the player.

use super::{Achievement, Exported, Imported};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Problem(String),
    Earned(Achievement),
    Exported(Result<Exported, String>),
    Imported(Box<Imported>),
}

impl Notice {
    pub(super) fn cannot_save(why: &str) -> Self {
        Self::Problem(say!("saving-failed", why = why.trim_end_matches('.')))
    }
}
