//! The slots that only Awarchi uses.

use super::Picture;
use crate::cards::{Piece, mancala};

slots! {
    Picture {
        CARD_KALAH "card_kalah" "Kalah on the launcher; 23:20, cropped to fit",
        AWARCHI_BOARD_WIDE "awarchi_board_wide" "Awarchi's board in landscape, without holes, stretched to 1192 × 412",
        AWARCHI_BOARD_TALL "awarchi_board_tall" "Awarchi's board in portrait, without holes, stretched to 270 × 592",
    }
    Sound {
        EXTRA_MOVE "extra_move" "A move earns another",
    }
}

pub(super) fn card() -> Vec<Piece> {
mancala(Picture::AWARCHI_BOARD_WIDE)
}
