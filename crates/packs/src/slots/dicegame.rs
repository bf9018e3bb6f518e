//! The slots that only Dicegame uses.

use super::Picture;
use crate::cards::{Piece};

slots! {
    Picture {
        DICEGAME_TABLE_WIDE "dicegame_table_wide" "Dicegame's table in landscape, stretched to 640 × 330",
        DICEGAME_TABLE_TALL "dicegame_table_tall" "Dicegame's table in portrait, stretched to 290 × 194",
        SHOW_BUST "show_bust" "The bang behind the title of a bust, played once across the stage",
        PROP_CROSS "prop_cross" "A cross being struck, played once; square",
        PROP_PENCIL "prop_pencil" "A pencil, with its tip at the bottom left; square",
    }
    Sound {
        BUST "bust" "The point comes up again",
        PENCIL "pencil" "The pencil writes on the score card",
    }
    ShowKind {
        BUST "bust" "The point comes up again",
    }
}

pub(super) fn card() -> Vec<Piece> {
vec![Piece::table(Picture::DICEGAME_TABLE_WIDE), Piece::new(Picture::DIE, 2, [145, 130], 170), Piece::new(Picture::DIE, 3, [320, 270], 170)]
}
