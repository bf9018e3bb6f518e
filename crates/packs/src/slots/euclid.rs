//! The slots that only Euclid uses.

use super::Picture;
use crate::cards::{Piece};

slots! {
    Picture {
        EUCLID_TABLE_WIDE "euclid_table_wide" "Euclid's table in landscape, stretched to 960 × 500",
        EUCLID_TABLE_TALL "euclid_table_tall" "Euclid's table in portrait, stretched to 390 × 376",
        STONE "stone" "A stone of Euclid's first pile; each frame is another variety; square",
        OTHER_STONE "other_stone" "A stone of Euclid's second pile; each frame is another variety; square",
        FACE_CALM "face_calm" "Euclid's computer at ease, looping; square",
        FACE_THINKING "face_thinking" "Euclid's computer choosing, looping; square",
        FACE_SMUG "face_smug" "Euclid's computer pleased with itself, looping; square",
        FACE_ANNOYED "face_annoyed" "Euclid's computer a little frustrated, looping; square",
        FACE_FURIOUS "face_furious" "Euclid's computer very frustrated, looping; square",
        FACE_TANTRUM "face_tantrum" "Euclid's computer in a tantrum, looping; square",
    }
    Sound {
        GRUMBLE "grumble" "Euclid's computer is annoyed",
        TANTRUM "tantrum" "Euclid's computer scatters the stones",
    }
    ShowKind {
        TANTRUM "tantrum" "Euclid's computer scatters the stones, which move for as long as the show lasts",
    }
}

pub(super) fn card() -> Vec<Piece> {
let larger = (0..9).map(|n| Piece::new(Picture::STONE, n, [85 + n % 3 * 56, 150 + n / 3 * 56], 60));
let smaller = (0..3).map(|n| Piece::new(Picture::OTHER_STONE, n, [270 + n * 56, 300], 60));
let face = Piece::new(Picture::FACE_CALM, 0, [330, 160], 210);
[Piece::table(Picture::EUCLID_TABLE_WIDE), face].into_iter().chain(larger).chain(smaller).collect()
}
