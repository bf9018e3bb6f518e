//! What the store has to tell the player.

use super::{Achievement, Exported, Imported};
use pips_words::Message;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Problem(Message),
    Earned(Achievement),
    Exported(Result<Exported, Message>),
    Imported(Box<Imported>),
}

impl Notice {
    pub(super) fn cannot_save(why: Message) -> Self {
        Self::Problem(say!("saving-failed", why = why.without_full_stop()))
    }
}
