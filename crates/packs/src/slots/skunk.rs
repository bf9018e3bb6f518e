//! The slots that only Skunk uses.

use super::Picture;
use crate::cards::{Piece};

slots! {
    Picture {
        MENU_PLAYERS "menu_players" "Loops over the menu of who plays: a wave; 3:1",
        MENU_SKILL "menu_skill" "Loops over the menu of skill: moving dots; 3:1",
        MENU_TARGET "menu_target" "Loops over the menu of target scores: bouncing balls; 3:1",
        SKUNK_TABLE_WIDE "skunk_table_wide" "Skunk's table in landscape, stretched to 1132 × 364",
        SKUNK_TABLE_TALL "skunk_table_tall" "Skunk's table in portrait, stretched to 390 × 436",
        FLOWERPOT "flowerpot" "Skunk's pot, with room for a number on its side; 5:4",
        PLANT "plant" "The plant from seedling to full bloom, rooted at the bottom centre; 4:5",
        PLANT_WILT "plant_wilt" "The grown plant wilting, played once; 4:5",
        SKUNK_CALM "skunk_calm" "The skunk beside a small pot, looping; square",
        SKUNK_WATCH "skunk_watch" "The skunk beside a growing pot, looping; square",
        SKUNK_KEEN "skunk_keen" "The skunk beside a large pot, looping; square",
        SKUNK_SULK "skunk_sulk" "The skunk when a pot is banked, looping; square",
        SHOW_SKUNK "show_skunk" "The cloud in which SKUNK rises, played once across the stage",
        SHOW_DOUBLE_SKUNK "show_double_skunk" "The larger cloud of two 1s, played once across the stage",
        SHOW_MYTH "show_myth" "The picture in the show of a secret; square",
        PROP_SKUNK_TROT "prop_skunk_trot" "The skunk trotting to the left, looping; square",
        PROP_SKUNK_SPRAY "prop_skunk_spray" "The skunk turning its tail to the left, played once; square",
        PROP_CLOUD "prop_cloud" "A puff of the skunk's spray; each frame is another variety; square",
    }
    Sound {
        SKUNK "skunk" "The skunk sprays",
        DOUBLE_SKUNK "double_skunk" "Two 1s, and the score drains",
        MYTH "myth" "A secret",
        TROT "trot" "The skunk trots in",
    }
    ShowKind {
        SKUNK "skunk" "A 1 loses a pot",
        SMALL_SKUNK "small_skunk" "A 1 loses only the turn",
        DOUBLE_SKUNK "double_skunk" "Two 1s lose the score, which drains during the show",
        MYTH "myth" "A secret",
    }
    SceneId {
        MENU_PLAYERS "menu_players" "The menu of who plays",
        MENU_SKILL "menu_skill" "The menu of skill",
        MENU_TARGET "menu_target" "The menu of target scores",
    }
}

pub(super) fn card() -> Vec<Piece> {
vec![Piece::table(Picture::SKUNK_TABLE_WIDE), Piece::new(Picture::SKUNK_WATCH, 0, [305, 200], 270),
Piece::new(Picture::DIE, 5, [115, 125], 135), Piece::new(Picture::DIE, 0, [125, 275], 135)]
}
