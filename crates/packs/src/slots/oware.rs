//! The slots that only Oware uses.

use super::Picture;
use crate::cards::{Piece, mancala};

slots! {
    Picture {
        OWARE_BOARD_WIDE "oware_board_wide" "Oware's board in landscape, like Awarchi's",
        OWARE_BOARD_TALL "oware_board_tall" "Oware's board in portrait, like Awarchi's",
    }
}

pub(super) fn card() -> Vec<Piece> {
mancala(Picture::OWARE_BOARD_WIDE)
}
