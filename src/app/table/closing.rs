//! What a game leaves for the result panel.

use crate::app::ui::prelude::*;

/// The computer's last remark, for the result panel. A component of the match entity.
#[derive(Component)]
pub(crate) struct Remark {
    pub(crate) face: (Picture, Frame),
    pub(crate) text: Message,
}
